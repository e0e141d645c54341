# The quick bot beats the random one, Convoy Ambush, Harrow Cross and Uprising are even, and battles are decided.
build_tests games_tests
HEXUMPIRE_LONG=1 gtest build/test/tests/games_tests --gtest_filter='Quick*Bot.*'
