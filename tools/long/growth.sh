# What a long campaign and a crowded skirmish cost, against ordinary ones, on the release build.
build_tests load
configure release && build release hexumpire || exit 1
rm -rf build/growth
build/test/bench/load build/release/hexumpire build/growth --growth
missed=$(($? != 0))
record 'the growth benchmark' $((1 - missed)) "$missed"
rm -rf build/growth
