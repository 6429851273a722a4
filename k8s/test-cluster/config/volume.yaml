apiVersion: v1
kind: PersistentVolume
metadata:
  name: local-NUMBER
spec:
  storageClassName: local
  capacity: {storage: 1Ti} # Nominal: nothing enforces it.
  accessModes: [ReadWriteOnce, ReadWriteMany]
  local: {path: /run/yall/volumes/NUMBER}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/hostname, operator: In, values: [yall-test]}
