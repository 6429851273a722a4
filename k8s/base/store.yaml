# Tasks' outputs and the run records. Every storage class offers ReadWriteOnce, but it ties all
# steps to one node: to spread them, patch in a ReadWriteMany class or keep the store on S3.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: yall-store
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 100Gi}
