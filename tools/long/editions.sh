# Packages the browser edition and the Windows program, and runs the short tests of each.
build_tests hexumpire cli_tests
need browser firefox wine && ./package web && ./package windows || exit 1

# edition_tests NAME...
edition_tests() {
  local name
  for name in "$@"; do
    # shellcheck source=/dev/null
    source "tools/editions/$name.sh"
  done
}

# Each half keeps about one core busy.
edition_tests web &
browsers=$!
edition_tests licences windows agree
wait "$browsers"
