# shellcheck shell=bash disable=SC2154 # root is from tools/setup.sh
# What the `web` and `windows` presets need: a toolchain, and the libraries built with it. Both are kept in a cache that
# all checkouts share, and linked into build/. Each function stops at its first failure only under `set -e`.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hexumpire
library_sources='fmtlib glib2.0 libcsv libsodium libzip libzstd pugixml sqlite3 sqlitecpp utf8proc zlib'

# cached FOLDER COMMAND...: runs the command, which fills the folder, unless it has done so before.
cached() (
  mkdir -p "$cache"
  exec 9>"$1.lock"
  flock 9
  [[ -f $1/.complete ]] && return
  rm -rf "$1"
  "${@:2}" >&2 </dev/null 9>&-
  touch "$1/.complete"
)

# conda_package NAME VERSION
conda_package() {
  has_command micromamba || {
    say "The browser edition needs $1 $2 from conda-forge, and there is no micromamba on PATH to install it."
    say 'Install that as https://mamba.readthedocs.io says, and try again.'
    return 1
  }
  say "Installing $1 $2 into $cache."
  micromamba create --quiet --yes --prefix "$cache/$1-$2" --override-channels --channel conda-forge "$1=$2"
}

need_emscripten() {
  local emscripten=$cache/emscripten-4.0.9 binaryen=$cache/binaryen-121
  cached "$emscripten" conda_package emscripten 4.0.9
  # The Binaryen that comes with it is too old for the code that it makes.
  cached "$binaryen" conda_package binaryen 121
  ln -sfn "$emscripten/lib/emscripten-4.0.9" "$root/build/emscripten"
  printf "LLVM_ROOT = '%s'\nNODE_JS = '%s'\nBINARYEN_ROOT = '%s'\n" "$emscripten/bin" "$emscripten/bin/node" "$binaryen" \
    >"$root/build/emscripten/.emscripten.$$"
  mv "$root/build/emscripten/.emscripten"{.$$,}
}

# source_apt PROGRAM ARGUMENT...: apt, with lists of its own in the current folder, so that the system's stay as they are.
source_apt() {
  "$1" -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null -o Dir::State::Lists="$PWD/apt/lists" \
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# fetch_source NAME: the newest version that the mirror has, into NAME/ with Debian's patches, and as it came into packed/.
fetch_source() {
  local version
  for version in $(source_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
    if source_apt apt-get source -qq --download-only --only-source "$1=$version" >/dev/null; then
      dpkg-source --no-check --no-copy --extract "$1"_*.dsc "$1" >/dev/null
      mv "$1"_* packed/
      return
    fi
    rm -f "$1"_*
    echo "Warning: the mirror lacks $1 $version. An older version is used, without that one's security fixes." >>warnings
  done
  say "Debian's source of $1 could not be fetched."
  return 1
}

# fetch_sources FOLDER
fetch_sources() {
  local name
  say "Fetching the libraries' sources from Debian."
  mkdir -p "$1"/{apt/lists/partial,packed} && cd "$1" || return
  # shellcheck disable=SC2016 # apt expands these
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep -E ' bookworm(-updates|-security)? main$' | sort -u -k 3 >apt/sources.list
  source_apt apt-get update -qq
  for name in $library_sources; do fetch_source "$name"; done
  rm -r apt
  mkdir sqlite3/amalgamation
  make --silent -C sqlite3/amalgamation -f ../Makefile.linux-gcc TOP=.. OPTS= sqlite3.c >/dev/null
}

# build_libraries EDITION PREFIX
build_libraries() {
  say "Building the libraries for the $1 edition."
  cmake -S "$root/packaging/libraries" -B "$2/build" -G Ninja --log-level WARNING -DSOURCES="$root/build/libraries/sources" \
    --toolchain "$root/cmake/toolchains/$1.cmake" --install-prefix "$2" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_MESSAGE=NEVER
  cmake --build "$2/build" --target install -- -k 0
  rm -r "$2/build"
}

short_hash() { sha256sum | cut -c-12; }

# need_libraries EDITION: they are built again when the recipe changes, or Debian updates one of them on this system.
need_libraries() {
  local sources libraries watched=${library_sources/glib2.0 /}
  # shellcheck disable=SC2016 # dpkg-query expands these
  sources=$cache/sources-$({
    declare -fp fetch_source fetch_sources
    echo "$library_sources"
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' | LC_ALL=C sort -u |
      grep -E "^(${watched// /|}|boost1.81|tomlplusplus) "
  } | short_hash)
  cached "$sources" fetch_sources "$sources"
  ln -sfn "$sources" "$root/build/libraries/sources"
  [[ ! -f $sources/warnings ]] || say "$(<"$sources/warnings")"$'\n'"To ask the mirror again, delete $sources."

  libraries=$cache/$1-$({
    declare -fp build_libraries
    echo "${sources##*/}"
    cat "$sources"/packed/*.dsc "$root"/packaging/libraries/* "$root"/cmake/toolchains/{"$1",libraries}.cmake
  } | short_hash)
  cached "$libraries" build_libraries "$1" "$libraries"
  ln -sfn "$libraries" "$root/build/libraries/$1"
}

# prepare EDITION: after this, CMake's preset of that name works.
prepare() (
  grep -qsx VERSION_CODENAME=bookworm /etc/os-release || {
    say "This edition is built from Debian 12's packages, so it needs Debian 12."
    return 1
  }
  need run cross "$1"
  mkdir -p "$root/build/libraries"
  exec 8>"$root/build/libraries/lock"
  flock 8
  if [[ $1 == web ]]; then need_emscripten; fi
  need_libraries "$1"
  configure "$1"
)
