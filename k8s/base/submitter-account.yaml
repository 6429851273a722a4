# What it takes to submit, follow and stop workflows. Put people in the group yall-submitters, or
# give them a token: kubectl --namespace yall create token yall-submitter
#
# A workflow can mount any Secret or volume in its namespace, so keep nothing else in this one.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: yall-submitter
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: yall-submitter
rules:
  # Stopping a workflow is a patch.
  - apiGroups: [argoproj.io]
    resources: [workflows]
    verbs: [create, get, list, watch, patch, delete]
  - apiGroups: [argoproj.io]
    resources: [workflowtemplates]
    verbs: [get, list]
  # To read logs, and to say why a task cannot start.
  - apiGroups: [""]
    resources: [pods, pods/log, events, persistentvolumeclaims]
    verbs: [get, list, watch]
  # To upload inputs to a store on a volume, through a workflow's first pod.
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [create, get]
  # To open MLflow. Over WebSockets a port-forward starts as a get.
  - apiGroups: [""]
    resources: [services]
    resourceNames: [mlflow]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods/portforward]
    verbs: [create, get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: yall-submitter
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: yall-submitter}
subjects:
  - {kind: ServiceAccount, name: yall-submitter}
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: yall-submitters}
