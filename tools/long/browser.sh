# Every browser test, with the whole games that are too slow for each change.
build_tests hexumpire
need browser || exit 1
HEXUMPIRE_LONG=1 HEXUMPIRE=$PWD/build/test/hexumpire vitest e2e
