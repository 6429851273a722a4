apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
tlsCertFile: /run/yall/pki/server.crt
tlsPrivateKeyFile: /run/yall/pki/server.key
authentication:
  x509: {clientCAFile: /run/yall/pki/ca.crt}
clusterDNS: [10.88.0.1]
clusterDomain: cluster.local
resolvConf: ""
podLogsDir: /run/yall/logs/pods
volumePluginDir: /run/yall/volume-plugins
makeIPTablesUtilChains: false

# The machine is not the kubelet's to manage. Each container's own limits still hold.
cgroupsPerQOS: false
enforceNodeAllocatable: []
oomScoreAdj: 0
failSwapOn: false

# The defaults are shares of the whole disk, and an image that is collected cannot be pulled again.
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 100Mi}

# Shortens start-up and fake-gpu, which both wait for a status update.
nodeStatusUpdateFrequency: 2s
