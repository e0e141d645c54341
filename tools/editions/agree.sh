# The native program, hexumpire.exe and the browser's engine play the same games, and take one another's records.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh, and windows_program from tools/wine.sh
source tools/wine.sh
# Node cannot interrupt an engine that hangs.
limit=10m
[[ -z ${HEXUMPIRE_LONG-} ]] || limit=1h
start_wine
counted 'the three builds agree' count_tap timeout "$limit" node --test-reporter=tap tools/editions/agree.mjs \
  "$root/build/test/hexumpire" "$windows_program" "$root/build/web/engine" "$(mktemp -d "$scratch/agree.XXXXXX")"
stop_wine
