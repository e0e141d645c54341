# A playout hardly ever allocates. Nothing is timed.
allocates_nothing() {
  build/test/bench/speed --benchmark_filter=_playout \
    --benchmark_min_time=0.2 --benchmark_format=csv |
    awk -F, 'NR == 1 { column = NF } /_playout/ { print; seen++; bad += $column >= 0.5 } END { exit seen != 3 || bad }'
}
check 'playouts allocate nothing' allocates_nothing
