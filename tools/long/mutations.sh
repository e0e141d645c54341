# Many more records that were changed at random: each is refused, or plays on.
build_tests server_tests
HEXUMPIRE_LONG=1 gtest build/test/tests/server_tests --gtest_filter='*/Mutating.*'
