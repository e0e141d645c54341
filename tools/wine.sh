# shellcheck shell=bash disable=SC2154 # root and scratch are from tools/checks.sh
# Runs the packaged Windows program under Wine, in a prefix of the project's own.

windows_exe=$root/build/package/windows/hexumpire.exe
# Runs it, and takes its arguments.
windows_program=$scratch/hexumpire-under-wine
# No ANSI code page has all these letters, and the last needs two units of UTF-16.
windows_user='Zoë Ж 東 🎲'

# in_wine COMMAND...: without the overrides, Wine would offer downloads and add to the desktop's menus.
in_wine() { "$scratch/in-wine" "$@"; }

start_wine() {
  need wine || exit 1
  {
    echo '#!/usr/bin/env bash'
    printf 'export WINEPREFIX=%q USER=%q\n' "$root/build/wine" "$windows_user"
    echo 'export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= LC_ALL=C.UTF-8 DISPLAY='
    echo 'exec "$@"'
  } >"$scratch/in-wine"
  printf '#!/usr/bin/env bash\nexec %q wine %q "$@"\n' "$scratch/in-wine" "$windows_exe" >"$windows_program"
  chmod +x "$scratch/in-wine" "$windows_program"
  mkdir -p "$root/build/wine"
  stop_wine
  # Wine's own processes outlive each command, so they must hold none of our pipes. The null driver needs no display.
  {
    in_wine wineserver -p60 && in_wine wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f
  } >"$scratch/wine.log" 2>&1 </dev/null || { cat "$scratch/wine.log" && exit 1; }
}

# Ends every process of the prefix.
stop_wine() {
  in_wine wineserver -k || true
  in_wine wineserver -w
}
