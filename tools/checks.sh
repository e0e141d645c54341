# shellcheck shell=bash
# Running checks and counting them. Scripts that call one another share one tally, and the outermost one reports it.

# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root" || exit 1

scratch=$(mktemp -d)
tally=${HEXUMPIRE_TALLY:-$scratch/tally}
export HEXUMPIRE_TALLY=$tally
touch "$tally"

# record NAME PASSED FAILED [SKIPPED]
record() {
  echo "$2 $3 ${4:-0}" >>"$tally"
  if [[ $3 == 0 ]]; then echo "ok      $1 ($2)"; else echo "FAILED  $1 ($3 of $(($2 + $3)))"; fi
}

# skip WHAT WHY: for checks that this machine cannot run. CI must run them all.
skip() {
  if [[ -n ${CI:-} ]]; then
    record "$1, which CI may not skip: $2" 0 1
  else
    echo '0 0 1' >>"$tally"
    echo "skipped $1: $2"
  fi
}

# However a script ends, it ends here: one that stops early, or has checked nothing, has failed.
report() {
  local status=$? passed failed skipped
  if [[ $status != 0 ]] && ! grep -qE '^[0-9]+ [1-9]' "$tally"; then record "$0 stopped early" 0 1; fi
  [[ -s $tally ]] || record "$0 checked nothing" 0 1
  read -r passed failed skipped < <(awk '{ p += $1; f += $2; s += $3 } END { print p, f, s }' "$tally")
  if [[ $tally == "$scratch/tally" ]]; then
    echo "$passed passed, $failed failed$([[ $skipped == 0 ]] || echo ", $skipped skipped")"
  fi
  rm -rf "$scratch"
  exit $((failed > 0))
}
trap report EXIT
trap 'exit 1' INT TERM

# counted NAME COUNTER COMMAND...: COUNTER reads the command's output and prints "PASSED FAILED [SKIPPED]". A bad exit,
# or no test at all, is a failure whatever the output says. The output is shown only on failure.
# A COMMAND that is a function sees these locals in place of its script's variables of the same names.
counted() {
  local name=$1 counter=$2 log status=0 passed failed skipped began=$SECONDS
  shift 2
  log=$(mktemp "$scratch/log.XXXXXX")
  "$@" >"$log" 2>&1 </dev/null || status=$?
  read -r passed failed skipped < <("$counter" "$status" <"$log")
  : "${passed:=0}" "${failed:=0}"
  if [[ $failed == 0 && ($status != 0 || $passed == 0) ]]; then failed=1; fi
  [[ $failed == 0 ]] || cat "$log"
  record "$name, $((SECONDS - began)) s" "$passed" "$failed" "$skipped"
}

count_status() { echo $(($1 == 0)) 0; }
count_gtest() {
  awk '/^\[       OK \]/ { p++ } /^\[  FAILED  \].* ms\)$/ { f++ } /^\[  SKIPPED \].* ms\)$/ { s++ }
       END { print p + 0, f + 0, s + 0 }'
}
count_cases() { awk '/^[0-9]+ of [0-9]+ cases? passed/ { print $1, $3 - $1 }'; }
count_tap() { awk '$1 == "#" { n[$2] = $3 } END { print n["pass"] + 0, n["fail"] + n["cancelled"], n["skipped"] + 0 }'; }
count_vitest() {
  awk '$1 == "Tests" { for (i = 3; i <= NF; i++) n[$i] = $(i - 1) }
       END { print n["passed"] + 0, n["failed"] + 0, n["skipped"] + 0 }'
}

# check NAME COMMAND...: one check, which passes if the command does.
check() { counted "$1" count_status "${@:2}"; }
# gtest PROGRAM [OPTION...]
gtest() { counted "${1##*/}" count_gtest "$@" --gtest_color=no; }
# vitest SCRIPT: a script of web/package.json.
vitest() { NO_COLOR=1 counted "web: npm run $1" count_vitest npm --prefix web run "$1"; }

# build_tests TARGET...
build_tests() {
  need run test && configure test && build test "$@" || exit 1
}
