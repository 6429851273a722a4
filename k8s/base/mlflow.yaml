# The tracking server. It has no login, so it is not exposed outside the cluster. To open it:
#   kubectl --namespace yall port-forward service/mlflow 5000
apiVersion: v1
kind: Service
metadata:
  name: mlflow
spec:
  selector: {app.kubernetes.io/name: mlflow}
  ports:
    - {name: http, port: 5000, targetPort: http}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: mlflow
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 50Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mlflow
spec:
  # One SQLite file on a ReadWriteOnce volume: never two pods at once.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: mlflow}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mlflow}
    spec:
      automountServiceAccountToken: false
      # The Service would set MLFLOW_PORT=tcp://..., which the server reads as its own option.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mlflow
          image: ghcr.io/mlflow/mlflow:v3.19.0
          command: [mlflow, server]
          args:
            - --host=0.0.0.0
            - --port=5000
            - --workers=1
            - --backend-store-uri=sqlite:////data/mlflow.db
            - --serve-artifacts
            - --artifacts-destination=/data/artifacts
            # Any other Host header gets 403, although /health still answers.
            - --allowed-hosts=mlflow:5000,mlflow.$(NAMESPACE):5000,mlflow.$(NAMESPACE).svc:5000,mlflow.$(NAMESPACE).svc.cluster.local:5000,localhost:*,127.0.0.1:*
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
            - {name: HOME, value: /tmp}
            - {name: MLFLOW_DISABLE_TELEMETRY, value: "true"}
            # Saves nine idle processes and 1.3 GB.
            - {name: MLFLOW_SERVER_ENABLE_JOB_EXECUTION, value: "false"}
          ports:
            - {name: http, containerPort: 5000}
          # The first start creates the database.
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          # Patient, because a server that is busy with a large upload is not dead.
          livenessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
          # Measured: 3m of CPU when idle, and 370 MiB after a 1.3 GiB upload and 20,000 metrics.
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: mlflow}
        - name: tmp
          emptyDir: {}
