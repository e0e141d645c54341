# shellcheck shell=bash
# Installing and building, for the scripts that source this. It writes only to standard error, and suits the Bash 3.2
# of a Mac.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { echo "$*" >&2; }

has_command() {
  local name
  for name in ${1//|/ }; do command -v "$name" >/dev/null && return; done
  return 1
}

has_debian_package() {
  local wanted version
  for wanted in ${1//|/ }; do
    version=$(dpkg-query --show --showformat '${db:Status-Status} ${Version}\n' "${wanted%>=*}" 2>/dev/null |
      sed -n 's/^installed //p' | head -n 1)
    [[ -z $version ]] && continue
    if [[ $wanted != *'>='* ]] || dpkg --compare-versions "$version" ge "${wanted#*>=}"; then return; fi
  done
  return 1
}

# The first of a row's names that this system's release has.
offered_package() {
  local wanted
  for wanted in ${1//|/ }; do
    if LC_ALL=C apt-cache policy "${wanted%>=*}" | grep 'Candidate: [0-9]' >/dev/null; then break; fi
  done
  echo "${wanted%>=*}"
}

rows_for() {
  local purpose
  for purpose in "$@"; do grep "^$purpose " "$root/tools/packages.txt"; done
}

install_with_apt() {
  local wanted answer sudo='' names=()
  say "These Debian packages are missing: ${*%%|*}"
  if [[ -t 0 ]]; then
    read -r -p 'Install them with apt-get? [Y/n] ' answer || answer=no
    [[ -z $answer || $answer == [Yy]* ]] || { say 'Nothing was installed.'; return 1; }
  fi
  [[ $(id -u) == 0 ]] || sudo=sudo
  if [[ -n $sudo ]] && ! has_command sudo; then
    say 'There is no sudo here. Install them as root, and try again.'
    return 1
  fi
  # One broken source fails the update, though the packages may well be in another.
  $sudo apt-get update -qq >&2 </dev/null || say 'Not every package list could be updated.'
  for wanted in "$@"; do names+=("$(offered_package "$wanted")"); done
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}" >&2 </dev/null
}

name_packages() {
  say "Hexumpire needs a C++20 compiler (on a Mac: xcode-select --install) and the packages in tools/packages.txt."
  say "With Homebrew: brew install $(rows_for "$@" | awk '$4 != "-" && !seen[$4]++ { printf "%s ", $4 }')"
}

# need PURPOSE...: installs what is missing of those rows of packages.txt.
need() {
  local command debian missing=()
  while read -r _ command debian _; do
    if [[ $command != - ]] && has_command "$command"; then continue; fi
    if has_command apt-get; then
      has_debian_package "$debian" || missing+=("$debian")
    elif [[ $command != - ]]; then
      missing+=("${command%%|*}") # elsewhere, a missing library is left for CMake to find
    fi
  done < <(rows_for "$@")
  [[ ${#missing[@]} == 0 ]] && return
  if has_command apt-get; then
    install_with_apt "${missing[@]}"
  else
    say "These programs are missing: ${missing[*]}"
    name_packages "$@"
    return 1
  fi
}

# configure PRESET FOLDER [CMAKE_OPTION...]: sets up build/FOLDER, unless it is newer than the presets.
configure() {
  local preset=$1 folder=$root/build/$2
  shift 2
  [[ $folder/build.ninja -nt $root/CMakePresets.json ]] && return
  cmake -S "$root" -B "$folder" --preset "$preset" --log-level WARNING "$@" >&2 </dev/null && return
  has_command apt-get || name_packages run test
  return 1
}

# build FOLDER TARGET...
build() {
  local folder=$root/build/$1
  shift
  cmake --build "$folder" --target "$@" >&2 </dev/null
}
