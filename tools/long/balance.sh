# The quick bot beats the random one, the bundled skirmishes and campaigns are even between quick bots, and battles are decided.
build_tests games_tests hexumpire
HEXUMPIRE_LONG=1 gtest build/test/tests/games_tests --gtest_filter='Quick*Bot.*'

verdict_is() { build/test/hexumpire simulate "$1" --fresh | grep -x "Verdict: $2"; }
check 'by default, the ambush depends on skill' verdict_is convoy-ambush 'depends on skill'
