apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: yall
labels:
  - pairs: {app.kubernetes.io/part-of: yall}
resources:
  - namespace.yaml
  - workflow-account.yaml
  - submitter-account.yaml
  - settings.yaml
  - store.yaml
  - mlflow.yaml
