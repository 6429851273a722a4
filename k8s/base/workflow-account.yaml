# What workflow pods run as. The steps never call Kubernetes; Argo's executor reports their results.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: yall-workflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: yall-workflow
rules:
  - apiGroups: [argoproj.io]
    resources: [workflowtaskresults]
    verbs: [create, patch]
  # The exit handler records whether the workflow was stopped, and each task's image.
  - apiGroups: [argoproj.io]
    resources: [workflows]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: yall-workflow
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: yall-workflow}
subjects:
  - {kind: ServiceAccount, name: yall-workflow}
