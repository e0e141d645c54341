# 200 kills in mid-play lose nothing, and neither does a disk that is really full.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
build_tests cli_tests
HEXUMPIRE_LONG=1 gtest build/test/tests/cli_tests --gtest_filter='Kills.*' --gtest_output="json:$scratch/kills.json"
sed -n 's/.*"summary": "\(.*\)".*/\1/p' "$scratch/kills.json"

# The small disk is mounted for this test alone, and goes when it ends.
mkdir "$scratch/disk"
# shellcheck disable=SC2016 # the inner shell expands them
counted 'a full disk' count_gtest unshare --map-root-user --mount sh -c \
  'mount -t tmpfs -o size=16m tmpfs "$0" && TEST_TMPDIR="$0/" exec "$@"' "$scratch/disk" \
  build/test/tests/cli_tests --gtest_color=no --gtest_also_run_disabled_tests --gtest_filter='*OnAFullDisk*'
