# Every system header and library that the build used comes with the compiler or a library of tools/packages.txt.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh
source tools/installed.sh

# brought_by PURPOSE...: the packages that those rows' libraries, and the compiler, depend on.
brought_by() {
  {
    sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' build/test/CMakeCache.txt | owners
    rows_for "$@" | awk '$2 == "-" { gsub(/>=[0-9.]*/, "", $3); gsub(/\|/, "\n", $3); print $3 }'
  } | xargs apt-cache depends --recurse --installed --important | grep '^[a-z]' | sort -u
}

# used_by TARGET: the files outside the checkout that were included in it or linked.
used_by() {
  ninja -C build/test -t inputs "$1" >"$scratch/inputs"
  { grep '\.o$' "$scratch/inputs" | xargs ninja -C build/test -t deps | sed -n 's|^ *\(/.*\)|\1|p'
    grep -E '^/.*\.(a|so[.0-9]*)$' "$scratch/inputs"; } | grep -vF "$root/" | sort -u
}

# only_listed TARGET PURPOSE...
only_listed() {
  used_by "$1" | owners >"$scratch/used"
  brought_by "${@:2}" >"$scratch/brought"
  echo 'Used, but not brought by tools/packages.txt:'
  grep -qx libsodium-dev "$scratch/used" && ! grep -vxFf "$scratch/brought" "$scratch/used"
}

if has_command apt-get; then
  check 'the program uses only listed packages' only_listed hexumpire run mpi
  check 'the tests use only listed packages' only_listed all run test mpi
else
  skip 'the check of tools/packages.txt' 'it needs apt'
fi
