# The strong bot beats the careful one in all three games. It takes about 20 minutes of one core.
need run lint || exit 1
configure release && build release hexumpire || exit 1

# series SCENARIO BOT GAMES SEATS [OPTION...]: the bot takes each seat for so many games, on the same seeds.
series() {
  local seat other bots won=0
  for seat in $4; do
    bots=()
    for other in $4; do bots+=(--bot "$other=$([[ $other == "$seat" ]] && echo "$2" || echo careful)"); done
    read -r wins seconds < <(build/release/hexumpire simulate "$1" --games "$3" --threads 1 --json "${bots[@]}" "${@:5}" |
      jq -r ".wins.$seat, (.seconds | round)" | xargs)
    echo "$1: $2 as $seat wins $wins of $3, in $seconds s" >&2
    won=$((won + wins))
  done
  echo "$won"
}

check 'at least 70% of 200 ambushes' test "$(series convoy-ambush strong:300 100 'blue red' --set protector=blue)" -ge 140
check 'at least 65% of 200 games for points' test "$(series harrow-cross strong:100 100 'blue red')" -ge 130
check 'at least 65% of 200 battles' test "$(series pitched-battle strong:600 100 'blue red')" -ge 130
check 'at least 40% of 60 campaigns' test "$(series uprising strong:200 15 'arabia barbarians lizards orcs')" -ge 24
