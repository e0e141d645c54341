# ./run on a make-believe Mac, whose brew, xcode-select and cmake only note what they are asked.
# shellcheck disable=SC2154,SC2016 # root and scratch are from tools/checks.sh; the mocks expand their own variables

mac=$scratch/mac

mock() { printf '#!/bin/sh\n%s\n' "$2" >"$mac/bin/$1" && chmod +x "$mac/bin/$1"; }

# new_mac FORMULA...: with Xcode's tools, CMake, Homebrew and those formulae.
new_mac() {
  local tool
  rm -rf "$mac" && mkdir -p "$mac"/{bin,checkout/tools,checkout/build/release}
  cp run "$mac/checkout/" && cp tools/setup.sh tools/packages.txt "$mac/checkout/tools/"
  for tool in awk bash cat dirname grep ln; do ln -s "$(command -v $tool)" "$mac/bin/"; done
  printf '%s\n' "$@" >"$mac/formulae"
  touch "$mac/asked"
  mock uname 'echo Darwin'
  mock xcode-select true
  mock c++ true
  mock cmake 'echo "cmake $*" >>"$MAC/asked"'
  mock brew 'case $1 in
    --prefix) echo /opt/homebrew ;;
    list) cat "$MAC/formulae" ;;
    install) echo "brew $*" >>"$MAC/asked" && cd "$MAC/bin" && for new in ninja pkg-config node npm; do ln -s c++ $new; done ;;
    *) exit 1 ;;
  esac'
  mock ../checkout/build/release/hexumpire 'echo "hexumpire $*" >>"$MAC/asked"'
}

run_on_mac() { MAC=$mac PATH=$mac/bin "$mac/checkout/run" "$@"; }
asked() { grep -F -- "$1" "$mac/asked"; }
# stops_saying TEXT: and builds nothing.
stops_saying() { ! run_on_mac 2>"$mac/said" && grep -F -- "$1" "$mac/said" && ! asked cmake; }

installs_what_is_missing() {
  new_mac boost fmt sqlitecpp
  run_on_mac scenarios &&
    asked 'brew install --formula ninja pkgconf node cli11 libcsv pugixml libsodium sqlite tomlplusplus utf8proc libzip' |
    grep ' libzip zstd nlohmann-json zlib$' &&
    asked -DCMAKE_PREFIX_PATH= | grep -F '/opt/homebrew/opt/sqlite;' | grep -F '/opt/homebrew/opt/zlib;' &&
    asked 'hexumpire scenarios'
}

installs_nothing_twice() {
  local formulae tool
  read -ra formulae < <(awk '$1 == "run" { printf "%s ", $4 }' tools/packages.txt)
  new_mac "${formulae[@]}"
  for tool in ninja pkg-config node npm; do mock $tool true; done
  run_on_mac && asked hexumpire | grep -x 'hexumpire ' && ! asked 'brew install'
}

names_xcode() { new_mac && mock xcode-select 'exit 2' && stops_saying 'xcode-select --install'; }
names_homebrew() { new_mac && rm "$mac/bin/brew" && stops_saying 'needs Homebrew'; }
stops_if_brew_fails() { new_mac && mock brew '[ "$1" = list ]' && stops_saying 'formulae are missing: ninja'; }
names_an_unlinked_program() { new_mac node && mock brew 'cat "$MAC/formulae"' && stops_saying 'not on PATH: ninja'; }

answer() { script -qec "MAC='$mac' PATH='$mac/bin' '$mac/checkout/run'" /dev/null <<<"$1"; }
asks_first() { new_mac && ! answer n && ! asked 'brew install' && answer y && asked 'brew install'; }

for trial in installs_what_is_missing installs_nothing_twice names_xcode names_homebrew stops_if_brew_fails \
  names_an_unlinked_program; do
  check "on a Mac, ./run ${trial//_/ }" "$trial"
done
if script --version >/dev/null 2>&1; then
  check 'on a Mac, ./run asks first' asks_first
else
  skip 'the question on a terminal' "it needs util-linux's script"
fi
