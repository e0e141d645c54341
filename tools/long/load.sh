# The load benchmark, on the release build. It wants a quiet machine.
build_tests load
configure release release && build release hexumpire || exit 1
# Not in the scratch folder, which may be in memory, where writing costs nothing.
rm -rf build/load
build/test/bench/load build/release/hexumpire build/load
missed=$(($? != 0))
record 'the load benchmark' $((1 - missed)) "$missed"
rm -rf build/load
