# shellcheck shell=bash disable=SC2154 # root and scratch are from tools/checks.sh
# Checks of an installed Hexumpire, for the suites that install it.

one_of_each_game='convoy-ambush pitched-battle three-crowns'

# Away from the checkout, and with a data folder of its own.
elsewhere() (cd "$scratch" && XDG_DATA_HOME=$scratch/data "$@")

# plays NAME SCENARIOS COMMAND...: the command is a `serve`.
plays() {
  local scenario
  for scenario in $2; do
    check "$1 plays $scenario" elsewhere node "$root/tools/long/whole_game.mjs" "$scenario" "${@:3}"
  done
}

simulates_two() { elsewhere "${@:2}" simulate "$1" --games 2 | grep "^$1: 2 games"; }

# simulates NAME COMMAND...
simulates() {
  local scenario
  for scenario in $one_of_each_game; do check "$1 simulates $scenario" simulates_two "$scenario" "${@:2}"; done
}

# owners: the Debian packages that own the paths on standard input. A path that none owns is printed as it is.
owners() {
  # On Debian 12, /lib is /usr/lib, and a package may list a file under either.
  xargs -r realpath | sort -u | awk '
    function plain(path) { sub(/^\/usr\/lib\//, "/lib/", path); return path }
    FILENAME == "-" { wanted[plain($0)] = 1; next }
    plain($0) in wanted { name = FILENAME; gsub(/.*\/|(:.*)?\.list$/, "", name); print name; found[plain($0)] = 1 }
    END { for (path in wanted) if (!(path in found)) print path }' - /var/lib/dpkg/info/*.list | sort -u
}

# depends_on_its_libraries DEB BINARY: on the packages of the libraries that the binary names, and on nothing else.
depends_on_its_libraries() {
  local library
  for library in $(objdump -p "$2" | awk '$1 == "NEEDED" { print $2 }'); do
    ldd "$2" | grep -o '/[^ ]*' | grep -F "/$library"
  done | owners >"$scratch/libraries"
  grep -x libc6 "$scratch/libraries" && ! grep mpi "$scratch/libraries" &&
    dpkg-deb --field "$1" Depends | tr , '\n' | awk '{ print $1 }' | sort -u | diff "$scratch/libraries" -
}

# has_a_man_page ROOT: it renders with no warning, and names each command and option that --help does.
has_a_man_page() {
  local command word
  gzip -dc "$1/usr/share/man/man1/hexumpire.1.gz" |
    groff -man -ww -Tascii -P-cbou -rLL=200n >"$scratch/man" 2>"$scratch/man-warnings" || return
  ! grep . "$scratch/man-warnings" || return
  for command in $("$1/usr/bin/hexumpire" --help | sed -n '/^Subcommands:/I,$s/^  \([a-z][a-z]*\) .*/\1/p'); do
    for word in "hexumpire $command" $("$1/usr/bin/hexumpire" "$command" --help | grep -o -- '--[a-z-]*'); do
      grep -qF -- "$word" "$scratch/man" || { echo "It lacks $word."; return 1; }
    done
  done
  [[ -n ${command-} ]]
}

# unpack_deb BUILD_FOLDER: packs that build, and unpacks the .deb into $scratch/deb.
unpack_deb() {
  check cpack cpack --config "$1/CPackConfig.cmake" -B "$scratch/packed"
  dpkg-deb --extract "$scratch"/packed/hexumpire_*.deb "$scratch/deb" || exit 1
  check 'the .deb depends on its libraries' \
    depends_on_its_libraries "$scratch"/packed/hexumpire_*.deb "$scratch/deb/usr/bin/hexumpire"
  check 'the .deb holds the unit, manual and licences' ls "$scratch"/deb/usr/lib/systemd/system/hexumpire.service \
    "$scratch"/deb/usr/share/doc/hexumpire/{copyright,docs/rules/battle.md,licences/{boost,preact,fontsource-alegreya}}
  check 'the .deb has a menu entry and its icon' \
    ls "$scratch"/deb/usr/share/{applications/hexumpire.desktop,icons/hicolor/scalable/apps/hexumpire.svg}
  check 'the .deb has a man page' has_a_man_page "$scratch/deb"
}
