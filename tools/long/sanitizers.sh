# Every C++ test and rule case passes under ASan and UBSan, and those with threads under TSan.
source tools/sanitized.sh
need run test clang || exit 1
build_sanitized asan all
build_sanitized tsan host_tests server_tests games_tests

# They run ten to thirty times slower than usual, so in two lanes.
{
  sanitized tsan host_tests
  sanitized tsan server_tests
  sanitized tsan games_tests --gtest_filter='Simulation*:Study*:Ranks*'
  sanitized asan harness_tests
} &
lane=$!
for program in build/asan/tests/*_tests; do
  [[ $program == */harness_tests ]] || sanitized asan "${program##*/}"
done
counted 'rule cases under asan' count_cases build/asan/hexumpire adjudicate tests/cases
wait "$lane"
