# For test-cluster/with-cluster, which cannot pull images.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../base]
images:
  - {name: ghcr.io/mlflow/mlflow, newName: localhost/yall-test/mlflow}
