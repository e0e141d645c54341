# The three builds agree, over many more games and at every level of the computer.
build_tests hexumpire
need wine && ./package web && ./package windows || exit 1
export HEXUMPIRE_LONG=1
source tools/editions/agree.sh
