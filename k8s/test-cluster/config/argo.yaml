# Argo's own cluster install, without its pods: their images cannot be pulled.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [stock]
replicas:
  - {name: workflow-controller, count: 0}
  - {name: argo-server, count: 0}
