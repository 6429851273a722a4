apiVersion: v1
kind: Namespace
metadata:
  name: yall
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement sees only pods. This also warns about a Deployment whose pods would be refused.
    pod-security.kubernetes.io/warn: restricted
