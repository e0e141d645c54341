# The Windows program under Wine: the rule cases, kills, every command, and a double click.
# shellcheck disable=SC2154 # scratch and root are from tools/checks.sh, and windows_* from tools/wine.sh
# shellcheck source=tools/wine.sh
source tools/wine.sh
build_tests cli_tests
umask 022
start_wine

awkward="$scratch/Mes parties ($windows_user)"
data="$root/build/wine/drive_c/users/$windows_user/AppData/Local/hexumpire"
rm -rf "$data"
mkdir "$awkward"
# As Windows writes it.
there=Z:${awkward//\//\\}

# strictly FUNCTION: it fails at its first command that does, and names that. Only a new shell heeds -e within `check`.
strictly() {
  bash -eEuo pipefail -c "$(declare -f && declare -p root scratch awkward there data pages "${!windows_@}")
    trap 'echo \"Failed: \$BASH_COMMAND\" >&2' ERR
    $1"
}
windows() { timeout 300 "$windows_program" "$@"; }
native() { XDG_DATA_HOME=$scratch/data "$root/build/test/hexumpire" "$@"; }
# refuses TEXT ARGUMENT...
refuses() {
  local status=0
  windows "${@:2}" 2>"$scratch/refusal" || status=$?
  cat "$scratch/refusal"
  [[ $status == 1 ]] && grep -qF -- "$1" "$scratch/refusal"
}
# alike ARGUMENT...: it prints the very bytes that the native program does.
alike() { windows "$@" >"$scratch/theirs" && native "$@" | cmp - "$scratch/theirs"; }
eventually() {
  local until=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < until)) || return 1
    sleep 0.1
  done
}

needs_only_windows() {
  x86_64-w64-mingw32-objdump -p "$windows_exe" | awk '/DLL Name:/ { print tolower($3) }' >"$scratch/dlls"
  grep -x kernel32.dll "$scratch/dlls"
  grep -vxE '(advapi32|bcrypt|iphlpapi|kernel32|msvcrt|mswsock|ole32|shell32|user32|ws2_32)\.dll' "$scratch/dlls" && return 1
  wrestool --list "$windows_exe" >"$scratch/resources"
  for kind in type=group_icon type=version type=24; do grep -- "$kind" "$scratch/resources"; done
}

designs() {
  alike --version
  alike scenarios --json
  alike odds skirmish --dice 4 --toughness 4 --wounds 2
  alike odds battle knights spears --json
  windows new convoy-ambush "$there\\new\\copy" | grep -F "$there\\new\\copy"
  diff -r "$root/scenarios/convoy-ambush" "$awkward/new/copy"
  windows check "$there\\new\\copy\\"
  (cd "$awkward/new" && mv copy/map.toml 'copy/carte 東.toml' && sed -i 's/"map.toml"/"Carte 東.toml"/' copy/scenario.toml &&
    zip -qr 'jeu é.zip' copy && windows check 'copy\scenario.toml' && windows check 'jeu é.zip')
  refuses "$there\\none.toml: there is no such file" verify "$there\\none.toml"
  printf '3 \xca\xee\xef\xfc\xff, 2 knights' >"$awkward/list.txt"
  refuses 'Копья' check "$there\\list.txt" --scenario pitched-battle --encoding windows-1251
}

studies() {
  local study=(convoy-ambush --games 40 --better-games 0 --threads 4)
  native simulate "${study[@]}" --csv "$scratch/native.csv"
  for _ in new replaced; do windows simulate "${study[@]}" --csv "$there\\é.csv" --report "$there\\é.html"; done
  cmp "$scratch/native.csv" "$awkward/é.csv"
  grep -q '</html>' "$awkward/é.html"
  refuses 'not a CSV as the lab writes it' simulate "${study[@]}" --csv "$there\\é.html"
  windows sweep "${study[@]}" --vary rounds=6,8 --csv /dev/stdout --report NUL | grep -c ,6,
  windows balance "${study[@]}" --vary rounds=6..8 --json | grep -c '"verdict"'
  [[ -z $(find "$awkward" -name '*.part') ]]
}

records() {
  local db="$there\\old games.db" game
  gzip -dc tests/fixtures/format-1/games.db.gz >"$awkward/old games.db"
  game=$(windows games --db "$db" | awk 'NR == 1 { print $1 }')
  alike export "$game" --with-secrets --db "$awkward/old games.db"
  windows export "$game" --with-secrets --db "$db" --out "$there\\é.json"
  cmp "$scratch/theirs" "$awkward/é.json"
  refuses 'exists already' export "$game" --with-secrets --db "$db" --out "$there\\É.JSON"
  refuses 'NUL: Windows keeps this name for a device' export "$game" --with-secrets --db "$db" --out NUL
  windows verify "$there\\é.json"
  windows backup "$there\\é.db" --db "$db"
  # Wine keeps what an access list grants to everyone in the last digit of the mode.
  [[ -z $(find "$awkward"/{é.json,é.db,'old games.db'} -perm /007) ]]
  windows rehost "$game" --db "$db"
  windows remove "$game" --db "$db"
  refuses "$game" export "$game" --db "$db"
  windows restore "$there\\é.db" --db "$db" | grep -F 'old games.db.replaced-1'
  windows export "$game" --with-secrets --db "$db" | cmp - "$awkward/é.json"
  windows import "$there\\é.json"
  native games --db "$data/games.db" | grep "^$game"
}

# The desktop, and the browser that Windows asks to open a page.
desktop() { in_wine timeout 300 wine "$scratch/desktop.exe" "$@"; }
pages=$scratch/pages
set_up_a_desktop() {
  x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Werror -municode -static tests/windows/desktop.cpp -o "$scratch/desktop.exe"
  in_wine wine reg add 'HKCR\http\shell\open\command' /ve /f /d "\"Z:$scratch/desktop.exe\" browse \"Z:$pages\" \"%1\""
  in_wine wine reg delete 'HKCR\http\shell\open\ddeexec' /f || true
  cp "$windows_exe" "$awkward/"
}
# launch [ARGUMENT...]: sets `window`, and `job`, which ends with the program's exit status.
launch() {
  rm -f "$scratch/window"
  desktop start "$there\\hexumpire.exe" "$@" >"$scratch/window" &
  job=$!
  eventually test -s "$scratch/window"
  window=$(<"$scratch/window")
}
shows() { desktop read "$window" | tr -s ' ' >"$scratch/shown" && grep -qF -- "$1" "$scratch/shown"; }
exits_with() {
  local status=0
  wait "$job" || status=$?
  echo "It exited with $status."
  [[ $status == "$1" ]]
}
has_opened() { [[ $(wc -l <"$pages") == "$1" ]]; }
# ask PATH [BODY]: of the server whose page was opened last.
ask() {
  node --input-type=module -e '
    const [page, path, body] = process.argv.slice(1);
    const post = body && { method: "POST", body, headers: { "Content-Type": "application/json" } };
    const reply = await fetch(new URL(path, page), post);
    console.log(await reply.text());
    process.exitCode = reply.ok ? 0 : 1;' "$(tail -n 1 "$pages")" "$@"
}

double_clicks() {
  : >"$pages"
  launch
  eventually has_opened 1
  ask / | grep '<script'
  eventually shows "$windows_user"
  grep -x 'a click does nothing' "$scratch/shown"
  grep -o 'Keep it open' "$scratch/shown"
  ask /api/v1/games '{"scenario": "pitched-battle"}' >"$scratch/created"

  desktop start "$there\\hexumpire.exe"
  eventually has_opened 2
  [[ $(cut -d/ -f3 "$pages" | sort -u | wc -l) == 1 ]]
  refuses 'it is in use' serve --port "$(cut -d/ -f3 "$pages" | sed -n '1s/.*://p')" --db "$there\\other.db"
  refuses 'another server is using this database' serve --port 0 --db "C:/USERS/$windows_user/appdata/local/hexumpire/GAMES.DB"
  refuses 'stop it first' restore "$there\\é.db"

  desktop close "$window"
  exits_with 0
  windows games | grep "^$(node -p 'JSON.parse(fs.readFileSync(0)).id' <"$scratch/created")"
}

drops_a_file() {
  : >"$pages"
  launch "$there\\hexumpire.exe"
  eventually shows 'Press Enter to open the front page'
  desktop enter "$window"
  eventually has_opened 1
  ask / | grep '<script'
  desktop ctrl-c "$window"
  exits_with 0
}

organises() {
  : >"$pages"
  launch
  eventually has_opened 1
  node tests/windows/organiser.mjs "$(<"$pages")"
  exits_with 0
  [[ ! -e $data/games.db-transfers ]]
}

fails_to_start() {
  rm -f "$data"/games.db*
  echo 'This is no database.' >"$data/games.db"
  launch
  eventually shows 'Press Enter to close this window'
  grep -o 'not a database' "$scratch/shown"
  desktop enter "$window"
  exits_with 1
  # A scheduled command has a window too, and must not wait in it.
  launch games
  exits_with 1
}

has_a_checkpoint() { compgen -G "$data/lab/*/ledger.json"; }
stops_a_study() {
  local study=(simulate convoy-ambush --games 2000000000 --threads 1)
  launch "${study[@]}" --csv "$there\\stopped.csv"
  eventually shows 'quick games'
  desktop close "$window"
  exits_with 130
  has_a_checkpoint
  launch "${study[@]}" --csv "$there\\longer.csv"
  eventually shows 'Going on after'
  desktop ctrl-c "$window"
  exits_with 130
  cmp -n "$(wc -c <"$awkward/stopped.csv")" "$awkward"/{stopped,longer}.csv
}

check 'hexumpire.exe needs only Windows, and has its icon, version and manifest' strictly needs_only_windows
counted 'Wine: rule cases' count_cases windows adjudicate 'tests\cases'
HEXUMPIRE_UNDER_TEST=$windows_program counted 'Wine: kills, locks and damage' count_gtest build/test/tests/cli_tests --gtest_color=no \
  --gtest_filter='Kills.*:Mishaps.ASecondServer*:DatabaseCommands.ABackupNamesEachDamagedGame*'
check 'Wine: scenarios, odds, new and check' strictly designs
check 'Wine: simulate, sweep and balance' strictly studies
check 'Wine: the commands for records and databases' strictly records
check 'Wine: a desktop to test on' strictly set_up_a_desktop
check 'Wine: a double click, a second one, and closing the window' strictly double_clicks
check 'Wine: a dropped file, and Ctrl-C' strictly drops_a_file
check 'Wine: the organiser backs up, restores and stops' strictly organises
check 'Wine: a failed start stays on the screen' strictly fails_to_start
check 'Wine: a study whose window is closed goes on later' strictly stops_a_study
stop_wine
