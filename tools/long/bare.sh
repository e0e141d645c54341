# On a bare Debian 12, ./run and ./test work, and so do the .deb and the Dockerfile's steps. Needs root.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh
source tools/installed.sh
[[ $(id -u) == 0 ]] || { say 'This suite needs root, for debootstrap and chroot.'; exit 1; }
need run test bare clone || exit 1

# build/bare/base is kept for the next run. The Dockerfile's two stages are fresh copies of it.
bare=$root/build/bare
ccache=$(ccache --get-config cache_dir)
mkdir -p "$bare" "$ccache"

# shellcheck disable=SC2016 # these are apt's variables
debian_sources() { apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' "$@" | sort -u; }

bootstrap() {
  local mirror
  apt-get update -qq
  read -r _ mirror _ < <(debian_sources 'Label: Debian')
  [[ -n $mirror ]] || { say 'This suite takes its mirror from apt, which knows no Debian mirror here.'; return 1; }
  rm -rf "$bare/unfinished"
  unshare --mount debootstrap --variant=minbase bookworm "$bare/unfinished" "$mirror" >"$bare/debootstrap.log" &&
    mv "$bare/unfinished" "$bare/base"
}

# A new system, which reaches apt's and npm's packages as this machine does.
fresh() {
  local system=$bare/$1
  rm -rf "$system" && cp -a "$bare/base" "$system" && mkdir "$system"/{src,ccache} || exit 1
  cp --remove-destination /etc/hosts /etc/resolv.conf "$system/etc/"
  debian_sources | grep ' bookworm-' >>"$system/etc/apt/sources.list"
  apt-config dump | grep -E '^Acquire::(https?::|Check-)' >"$system/etc/apt/apt.conf.d/50machine"
  echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throwaway"
  cp /etc/ssl/certs/ca-certificates.crt "$system/etc/machine-ca.crt"
}

# "${enter[@]}" SYSTEM USER COMMAND...: its mounts are in a namespace of its own, and end with it. The compiler's cache
# is shared to save time: it serves only a unit whose every header is there, and the same.
# shellcheck disable=SC2016 # the inner shell expands these
enter=(env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG="${LANG:-C}" DEBIAN_FRONTEND=noninteractive
  CCACHE_DIR=/ccache NODE_EXTRA_CA_CERTS=/etc/machine-ca.crt npm_config_registry="$(npm config get registry)"
  ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"}
  unshare --mount --propagation private sh -ec '
    system=$1/$3 cache=$2 user=$4 && shift 4
    mount --bind "$system" "$system"
    mount -t proc proc "$system/proc"
    mount -t devpts -o newinstance devpts "$system/dev/pts"
    mount --bind "$cache" "$system/ccache"
    exec chroot --userspec "$user" "$system" env --chdir /src "$@"' sh "$bare" "$ccache")

# docker_lines STAGE INSTRUCTION
docker_lines() {
  sed -e ':a' -e '/\\$/ { N; s/\\\n//; ba }' Dockerfile |
    awk -v stage="$1" '$1 == "FROM" { within = $NF == stage } within' | sed -n "s/^$2 //p"
}

replay() {
  local steps step
  mapfile -t steps < <(docker_lines "$1" RUN)
  for step in "${steps[@]}"; do check "Dockerfile: ${step:0:40}" "${enter[@]}" "$1" 0:0 sh -c "$step"; done
}

[[ -d $bare/base ]] || bootstrap || exit 1

fresh build
git clone --quiet "file://$root" "$bare/build/src" || exit 1
check './run on a bare system' "${enter[@]}" build 0:0 ./run --version
plays ./run convoy-ambush "${enter[@]}" build 0:0 ./run serve
replay build

# No -dev package ever comes here, so the .deb has only what it asks for.
fresh serve
cp "$bare"/build/src/build/release/hexumpire_*.deb "$bare/serve/tmp/" || exit 1
replay serve
read -ra image <<<"$(docker_lines serve USER) $(docker_lines serve ENV) $(docker_lines serve ENTRYPOINT | tr -d '[]",')"
read -ra serve <<<"$(docker_lines serve CMD | tr -d '[]",')"
plays 'the image' "$one_of_each_game" "${enter[@]}" serve "${image[@]}" "${serve[@]}"
simulates 'the image' "${enter[@]}" serve "${image[@]}"
check 'the games are in the volume' test -s "$bare/serve$(docker_lines serve VOLUME)/games.db"

count_tally() { tail -n 1 | awk '$2 == "passed," { print $1, $3, $5 + 0 }'; }
bare_test() { "${enter[@]}" build 0:0 ./test >"$bare/test.log" 2>&1; local status=$?; cat "$bare/test.log"; return $status; }
counted './test on a bare system' count_tally bare_test
grep '^skipped' "$bare/test.log" || true
