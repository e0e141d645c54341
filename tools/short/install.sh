# The test build, packed as a .deb and unpacked elsewhere, plays and simulates.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh
source tools/installed.sh
if has_command apt-get && need deb; then
  unpack_deb "$root/build/test"
  plays 'the .deb' pitched-battle "$scratch/deb/usr/bin/hexumpire" serve
  simulates 'the .deb' "$scratch/deb/usr/bin/hexumpire"
else
  skip 'the .deb' "it needs Debian's packaging tools"
fi
