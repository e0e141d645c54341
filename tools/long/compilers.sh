# Golden games and seeded bots go alike under g++ and clang.
need compilers || exit 1
build_tests games_tests hexumpire
configure release clang -DCMAKE_CXX_COMPILER=clang++-19 -DHEXUMPIRE_TESTS=ON || exit 1
build clang games_tests hexumpire || exit 1

for folder in test clang; do gtest "build/$folder/tests/games_tests" --gtest_filter='Golden*'; done

digest() { "build/$1/hexumpire" simulate "$2" --games 200 --bot red="$3" | grep -o 'digest .*'; }
alike() { local one && one=$(digest test "$@") && [[ $one == "$(digest clang "$@")" ]]; }
for scenario in convoy-ambush pitched-battle; do
  for bot in quick random; do check "$scenario: quick against $bot" alike "$scenario" "$bot"; done
done
