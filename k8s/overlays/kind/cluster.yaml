# Read by kind, not by kustomize.
apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
nodes:
  - role: control-plane
    extraPortMappings:
      # MLflow has no login, so only this machine may reach it.
      - {containerPort: 30500, hostPort: 30500, listenAddress: 127.0.0.1}
