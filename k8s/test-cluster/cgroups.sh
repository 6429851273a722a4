# Cgroups outlive their processes, so each cluster gets its own, to be removed afterwards.
# shellcheck shell=bash

has_cgroup_v2() { [[ -f /sys/fs/cgroup/cgroup.controllers ]]; }

# Prints a line for each mounted cgroup v1 hierarchy: its controllers, then its mount point.
cgroup_v1_hierarchies() {
  local controllers mount
  while IFS=: read -r _ controllers _; do
    mount=/sys/fs/cgroup/${controllers#name=}
    if [[ -n $controllers && -d $mount ]]; then echo "$controllers $mount"; fi
  done </proc/self/cgroup
}

# Prints the folders in which a cluster's cgroups are made. With v1 those are the caller's, so
# that its limits still hold. With v2 a cgroup that has processes cannot delegate, except the root.
parent_cgroups() {
  local controllers mount
  if has_cgroup_v2; then
    echo /sys/fs/cgroup
  else
    cgroup_v1_hierarchies | while read -r controllers mount; do
      echo "$mount$(grep ":$controllers:" /proc/self/cgroup | cut -d : -f 3-)"
    done
  fi
}

# enter_new_cgroups NAME
enter_new_cgroups() {
  local parent parents setting
  mapfile -t parents < <(parent_cgroups)
  for parent in "${parents[@]}"; do
    mkdir "$parent/$1"
    # A v1 cpuset starts with no processors and no memory, and takes no process until it has some.
    for setting in cpuset.cpus cpuset.mems; do
      if [[ -f $parent/$setting ]]; then cat "$parent/$setting" >"$parent/$1/$setting"; fi
    done
    echo "$BASHPID" >"$parent/$1/cgroup.procs"
  done
}

# remove_cgroups NAME: a cgroup is busy until its last process is gone, so this also waits for that.
remove_cgroups() {
  local parent parents deadline=$((SECONDS + 60))
  mapfile -t parents < <(parent_cgroups)
  for parent in "${parents[@]}"; do
    while [[ -d $parent/$1 ]] && ! find "$parent/$1" -type d -delete 2>/dev/null; do
      if ((SECONDS > deadline)); then
        echo "test-cluster: processes are left in $parent/$1" >&2
        break
      fi
      sleep 0.2
    done
  done
}

# In a new cgroup namespace: mounts the cluster's cgroups where runc and the kubelet expect the root.
mount_own_cgroups() {
  local hierarchies controllers mount
  if has_cgroup_v2; then
    umount --lazy /sys/fs/cgroup
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    return
  fi
  hierarchies=$(cgroup_v1_hierarchies)
  umount --lazy /sys/fs/cgroup
  mount -t tmpfs -o mode=755 tmpfs /sys/fs/cgroup
  while read -r controllers mount; do
    mkdir "$mount"
    mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "$mount"
  done <<<"$hierarchies"
}
