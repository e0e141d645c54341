# In a fresh clone, ./run alone leads to a whole game against the computer, with a winner.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
git clone --quiet . "$scratch/clone" || exit 1
"$scratch/clone/run" --version || exit 1
check 'a whole game by hints' node tools/long/whole_game.mjs "$scratch/clone/run" "$scratch/games.db"
