# The quick bot beats the random one, and Convoy Ambush is even between its roles.
build_tests games_tests
HEXUMPIRE_LONG=1 gtest build/test/tests/games_tests --gtest_filter='QuickBot.*'
