# The benchmarks of the rules and the bots, on the release build. They want a quiet machine.
need run test || exit 1
configure release && build release speed || exit 1
build/release/bench/speed --benchmark_min_time=3
failed=$(($? != 0))
record 'the benchmarks ran' $((1 - failed)) "$failed"
