# No reader of users' files fails in ten minutes of libFuzzer. FUZZ_SECONDS and FUZZ_TARGETS change the time and the readers.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
source tools/sanitized.sh
need run test clang || exit 1

# joined FOLDER: its files as one input, in the form that tests/fuzz/fuzz.hpp takes apart.
joined() (
  cd "$1" && find . -type f | sort | while read -r file; do echo "==> ${file#./}" && cat "$file"; done
)

# seed TARGET FOLDER
seed() {
  local file
  [[ ! -d tests/fuzz/seeds/$1 ]] || cp tests/fuzz/seeds/"$1"/* "$2"
  case $1 in
    sheet) find scenarios tests/games -name '*.csv' | while read -r file; do cp "$file" "$2/${file//\//-}"; done ;;
    archive) (cd scenarios && cmake -E tar cf "$2/zip" --format=zip pitched-battle/armies) ;;
    scenario)
      cp scenarios/convoy-ambush/profiles.csv scenarios/pitched-battle/armies/*.csv "$2"
      find scenarios tests/games -name scenario.toml | while read -r file; do joined "${file%/*}" >"$2/${file//\//-}"; done
      ;;
  esac
}

# fuzz TARGET: what it learns, its log and any input that fails are kept under build/fuzz/TARGET.
fuzz() {
  local kept=build/fuzz/$1
  mkdir -p "$kept/corpus" "$scratch/$1" && seed "$1" "$scratch/$1" || return 1
  "build/fuzz/fuzz_$1" -max_total_time="${FUZZ_SECONDS:-600}" -timeout=30 -max_len=16384 -dict=tests/fuzz/words.dict \
    -artifact_prefix="$kept/" "$kept/corpus" "$scratch/$1" 2>"$kept/log" && return
  tail -n 60 "$kept/log"
  return 1
}

for target in ${FUZZ_TARGETS:-sheet archive tiled scenario}; do
  build_sanitized fuzz "fuzz_$target"
  check "fuzzing $target" fuzz "$target"
  grep -a DONE "build/fuzz/$target/log"
done
