# A game is one folder. No other source names it, but for a game whose CMakeLists.txt links it.

# names_of GAME: a pattern for its namespace, its headers and its name in quotes.
names_of() {
  # "battle" is also the API's key for a child game, so only comparing with it counts.
  local quoted="\"$1\""
  [[ $1 != battle ]] || quoted="[=!]= $quoted|$quoted [=!]="
  printf %s "\\b$1::|namespace (hexumpire::)?$1\\b|games/$1/|$quoted"
}

stays_in_its_folder() {
  local build_file allowed=()
  for build_file in src/games/*/CMakeLists.txt; do
    if grep -qE "\\b$1(_rules)?( |\\)|\$)" "$build_file"; then allowed+=(-e "^${build_file%/*}/"); fi
  done
  ! grep -rnE --include='*.[ch]pp' "$(names_of "$1")" src | grep -v -e "^src/games/$1/" "${allowed[@]}"
}

for game in src/games/*/; do
  game=$(basename "$game")
  check "only its own folder names the $game" stays_in_its_folder "$game"
done
