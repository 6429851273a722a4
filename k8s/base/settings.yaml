# Environment variables of every task. Others, such as HF_ENDPOINT, may be added. Credentials go
# into the Secret yall-secrets, which every task also reads if it exists.
apiVersion: v1
kind: ConfigMap
metadata:
  name: yall-settings
data:
  MLFLOW_TRACKING_URI: http://mlflow:5000
