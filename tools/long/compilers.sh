# All the code builds with clang, and reads well against a Mac's libc++. Games go alike under g++ and clang.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
source tools/sanitized.sh
need clang lint || exit 1
build_tests games_tests hexumpire
# That preset is clang with warnings as errors, and the sanitizers suite needs it built anyway.
build_sanitized asan all

gtest build/test/tests/games_tests --gtest_filter='Playthroughs.*'
sanitized asan games_tests --gtest_filter='Playthroughs.*'

digest() { "build/$1/hexumpire" simulate "${@:2}" | grep -o 'digest .*'; }
alike() { local one && one=$(digest test "$@") && [[ $one == "$(digest asan "$@")" ]]; }
for bot in quick random; do
  for scenario in convoy-ambush pitched-battle; do
    check "$scenario: quick against $bot" alike "$scenario" --games 200 --bot red=$bot
  done
  check "uprising: quick against $bot" alike uprising --games 5 --bot orcs=$bot
done
for scenario in convoy-ambush pitched-battle; do
  check "$scenario: quick against strong" alike "$scenario" --games 4 --bot red=strong:20
done
check 'uprising: quick against strong' alike uprising --games 1 --set turns=3 --bot orcs=strong:20

# Debian's C++ libraries are built for libstdc++, so this cannot link. The headers are only unpacked, because installing
# them would remove any other version of libc++.
(cd "$scratch" && apt-get download -qq libc++-19-dev && dpkg-deb --extract libc++-19-dev_*.deb libc++) || exit 1
libcxx="-fsyntax-only -nostdinc++ -isystem $scratch/libc++/usr/lib/llvm-19/include/c++/v1"
read_with_libcxx() {
  jq -j --arg flags "$libcxx" '.[] | (.command | sub(" -o .*"; "")) + " \($flags) \(.file | @sh)\u0000"' \
    build/asan/compile_commands.json | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c
}
check 'every unit against libc++' read_with_libcxx
