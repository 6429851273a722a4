# Makes container images without a Docker engine or a registry. Source it from a recipe.
# shellcheck shell=bash

# bootstrap_debian PACKAGE,...: fills root/ with this machine's Debian release, from apt's own mirror.
bootstrap_debian() {
  local release mirror
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  apt-get update -qq
  # shellcheck disable=SC2016  # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" 'Label: Debian' | sed -n 1p)
  : "${mirror:?apt has no source for Debian $release}"
  # In its own mount namespace, an interrupted run leaves no /proc mounted in the cache.
  unshare --mount debootstrap --variant=minbase --include="$1" "$release" root "$mirror"
  rm -rf root/var/cache/apt root/var/lib/apt/lists root/usr/share/{doc,info,locale,man} root/dev/*
}

# write_image NAME CONFIG: packs root/ into image.tar, in the format of `docker save`, which both
# containerd and Jib read. CONFIG is the image's "config" object. The one layer is left
# uncompressed, since every fresh cluster unpacks it.
write_image() {
  local name=$1 config=$2 digest
  tar --create --file layer.tar --numeric-owner --sort=name --directory root .
  digest=$(sha256sum layer.tar | cut -d ' ' -f 1)
  jq --null-input --argjson config "$config" --arg layer "sha256:$digest" \
    --arg architecture "$(dpkg --print-architecture)" \
    '{$architecture, os: "linux", $config, rootfs: {type: "layers", diff_ids: [$layer]}}' >config.json
  jq --null-input --arg name "$name" \
    '[{Config: "config.json", RepoTags: [$name], Layers: ["layer.tar"]}]' >manifest.json
  tar --create --file image.tar --remove-files manifest.json config.json layer.tar
  rm -rf --one-file-system root
}
