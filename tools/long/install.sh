# From a fresh clone, and from its .deb, Hexumpire plays and simulates with the checkout gone.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh
source tools/installed.sh
need run deb clone || exit 1

clone=$scratch/clone
git clone --quiet "file://$root" "$clone" && "$clone/run" --version || exit 1
plays ./run convoy-ambush "$clone/run" serve
unpack_deb "$clone/build/release"
check 'cmake --install' cmake --install "$clone/build/release" --prefix "$scratch/prefix"
rm -rf "$clone"

plays 'the .deb' "$one_of_each_game" "$scratch/deb/usr/bin/hexumpire" serve
simulates 'the .deb' "$scratch/deb/usr/bin/hexumpire"
plays 'the installed clone' "$one_of_each_game" "$scratch/prefix/bin/hexumpire" serve
simulates 'the installed clone' "$scratch/prefix/bin/hexumpire"
