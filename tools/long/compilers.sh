# Golden games and seeded bots go alike under g++ and clang.
need compilers || exit 1
build_tests games_tests hexumpire
configure release clang -DCMAKE_CXX_COMPILER=clang++-19 -DHEXUMPIRE_TESTS=ON || exit 1
build clang games_tests hexumpire || exit 1

for folder in test clang; do gtest "build/$folder/tests/games_tests" --gtest_filter='Golden*'; done

digest() { "build/$1/hexumpire" simulate convoy-ambush --games 200 --bot red="$2" | grep -o 'digest .*'; }
alike() { local one && one=$(digest test "$1") && [[ $one == "$(digest clang "$1")" ]]; }
for bot in quick random; do check "quick against $bot" alike "$bot"; done
