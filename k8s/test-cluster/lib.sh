# What the test cluster's scripts share. Source it; do not run it.
# shellcheck shell=bash disable=SC2034

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/yall/test-cluster

# Inside a cluster its state always has this path and its node this address,
# so the files in config/ need no templating.
state=/run/yall
node=yall-test
node_address=10.88.0.1

say() { echo "test-cluster: $*" >&2; }

die() {
  say "$@"
  exit 1
}

# start NAME COMMAND...: runs a server in its own session, out of reach of the terminal's signals.
start() {
  local name=$1
  shift
  setsid "$@" </dev/null >"$state/logs/$name.log" 2>&1 &
  echo $! >"/run/$name.pid"
}

# await NAME COMMAND...: repeats a check of the server NAME until it passes, or the server is gone.
await() {
  local name=$1 patience=180 answer
  local deadline=$((SECONDS + patience))
  shift
  until answer=$("$@" 2>&1); do
    if ((SECONDS > deadline)) || [[ ! -d /proc/$(<"/run/$name.pid") ]]; then
      tail -n 20 "$state/logs/$name.log" >&2
      die "$name (log above) has exited, or was not ready in $patience s. The last check said: $answer"
    fi
    sleep 0.5
  done
}

# write_kubeconfig NAME TOKEN
write_kubeconfig() {
  cat >"$state/pki/$1.kubeconfig" <<END
apiVersion: v1
kind: Config
current-context: $node
contexts: [{name: $node, context: {cluster: $node, user: $1}}]
clusters: [{name: $node, cluster: {server: "https://$node_address:6443", certificate-authority: $state/pki/ca.crt}}]
users: [{name: $1, user: {token: "$2"}}]
END
}

# Outside with-cluster, kubectl and ctr would reach whatever real cluster or runtime the user has.
require_cluster() {
  [[ -d $state/pki ]] || die "${0##*/} works only inside with-cluster."
}
