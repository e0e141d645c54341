# The load benchmark, small and held to no target: no request is refused and no WebSocket dropped.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
if [[ $(uname) == Linux ]]; then
  check 'a small crowd' build/test/bench/load build/test/hexumpire "$scratch/load" --short
else
  skip 'the load benchmark' 'it needs Linux'
fi
