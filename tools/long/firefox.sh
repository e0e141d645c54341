# A whole game of each kind, played by clicks in Firefox.
build_tests hexumpire
need firefox || exit 1
HEXUMPIRE=$PWD/build/test/hexumpire vitest e2e:firefox
