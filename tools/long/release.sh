# The release files match their checksums, and the Windows program links with a changed libcsv from the source among them.
# shellcheck disable=SC2154 # root and scratch are from tools/checks.sh
source tools/installed.sh
./package release || exit 1
release=$root/build/package/release

sums_cover_all() (
  cd "$release" && sha256sum --check SHA256SUMS && printf '%s\n' * | grep -vx SHA256SUMS | diff - <(cut -c67- SHA256SUMS)
)
check 'the checksums' sums_cover_all

unzip -q "$release/hexumpire-web.zip" -d "$scratch/site"
check 'the site holds its licences, the Windows program and the source' \
  ls "$scratch"/site/{index.html,licences.txt,hexumpire-windows.zip,hexumpire-source.tar.gz}

dpkg-deb --extract "$release"/hexumpire_*.deb "$scratch/deb"
simulates 'the .deb' "$scratch/deb/usr/bin/hexumpire"

# As docs/packaging.md says.
relinks() (
  tar -xzf "$release/hexumpire-source.tar.gz" -C "$scratch" && cd "$scratch/hexumpire" &&
    echo 'const char mark[] = "a changed libcsv";' >>libcsv/libcsv.c &&
    ./package prepare windows &&
    x86_64-w64-mingw32-gcc-posix -O2 -c libcsv/libcsv.c &&
    cmake --preset windows -DCSV_LIBRARY="$PWD/libcsv.o" &&
    ./package windows &&
    grep -c 'a changed libcsv' build/package/windows/hexumpire.exe
)
check 'linking with another libcsv' relinks
