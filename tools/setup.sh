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

# agreed QUESTION: asks only on a terminal.
agreed() {
  local answer
  [[ -t 0 ]] || return 0
  read -r -p "$1 [Y/n] " answer || answer=no
  [[ -z $answer || $answer == [Yy]* ]] || { say 'Nothing was installed.'; return 1; }
}

need_with_apt() {
  local command debian wanted sudo='' missing=() names=()
  while read -r _ command debian _; do
    if [[ $command != - ]] && has_command "$command"; then continue; fi
    has_debian_package "$debian" || missing+=("$debian")
  done < <(rows_for "$@")
  [[ ${#missing[@]} == 0 ]] && return

  say "These Debian packages are missing: ${missing[*]%%|*}"
  agreed 'Install them with apt-get?' || return 1
  [[ $(id -u) == 0 ]] || sudo=sudo
  if [[ -n $sudo ]] && ! has_command sudo; then
    say 'There is no sudo here. Install them as root, and try again.'
    return 1
  fi
  # One broken source fails the update, though the packages may well be in another.
  $sudo apt-get update -qq >&2 </dev/null || say 'Not every package list could be updated.'
  for wanted in "${missing[@]}"; do names+=("$(offered_package "$wanted")"); done
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}" >&2 </dev/null
}

need_with_brew() {
  local command formula known missing=()
  # Without Xcode's tools a Mac still has a c++, which only offers to install them.
  if ! xcode-select -p >/dev/null 2>&1; then
    say "Hexumpire needs Apple's compiler. Run: xcode-select --install, and then try again."
    return 1
  fi
  if ! has_command brew; then
    say 'Hexumpire needs Homebrew, and there is no brew on PATH. Install it as https://brew.sh says, and try again.'
    return 1
  fi
  known=$(brew list --formula -1 </dev/null) || return 1
  while read -r _ command _ formula; do
    if [[ $formula == - ]] || { [[ $command != - ]] && has_command "$command"; }; then continue; fi
    grep -qxF "$formula" <<<"$known" && continue
    missing+=("$formula")
    known+=$'\n'$formula
  done < <(rows_for "$@")
  if [[ ${#missing[@]} != 0 ]]; then
    say "These Homebrew formulae are missing: ${missing[*]}"
    agreed 'Install them with brew?' && brew install --formula "${missing[@]}" >&2 </dev/null || return 1
  fi
  need_programs "$@"
}

# This installs nothing, and leaves a missing library for CMake to find.
need_programs() {
  local command absent=''
  while read -r _ command _; do
    [[ $command == - ]] || has_command "$command" || absent+=" ${command%%|*}"
  done < <(rows_for "$@")
  [[ -z $absent ]] && return
  say "These programs are not on PATH:$absent. tools/packages.txt lists all that Hexumpire needs."
  return 1
}

on_a_mac() { [[ $(uname -s) == Darwin ]]; }

# need PURPOSE...: installs what is missing of those rows of packages.txt.
need() {
  if on_a_mac; then
    need_with_brew "$@"
  elif has_command apt-get; then
    need_with_apt "$@"
  else
    need_programs "$@"
  fi
}

# Each library's own folder, because Homebrew links neither sqlite nor zlib into its prefix.
brew_prefixes() {
  rows_for run test | awk -v brew="$(brew --prefix)" \
    '$2 == "-" && $4 != "-" { printf "%s/opt/%s;", brew, $4 } END { print brew }'
}

# mpi_is_new PRESET: whether MPI was installed after build/PRESET was set up.
mpi_is_new() { has_command mpicxx && grep -qs '^MPI_CXX_COMPILER:.*NOTFOUND' "$root/build/$1/CMakeCache.txt"; }

# configure PRESET: sets up build/PRESET, unless it is newer than the presets.
configure() {
  local options=(--preset "$1" --log-level WARNING)
  [[ $root/build/$1/build.ninja -nt $root/CMakePresets.json ]] && ! mpi_is_new "$1" && return
  if on_a_mac; then options+=("-DCMAKE_PREFIX_PATH=$(brew_prefixes)"); fi
  cmake -S "$root" "${options[@]}" >&2 </dev/null && return
  say 'CMake could not set up the build. tools/packages.txt lists all that Hexumpire needs.'
  return 1
}

# build PRESET TARGET...
build() {
  local folder=$root/build/$1
  shift
  cmake --build "$folder" --target "$@" >&2 </dev/null
}
