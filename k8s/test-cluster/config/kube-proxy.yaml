apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: {kubeconfig: /run/yall/pki/proxy.kubeconfig}
mode: nftables
clusterCIDR: 10.88.0.0/24
# Zero leaves the machine's own settings as they are.
oomScoreAdj: 0
conntrack: {maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s}
