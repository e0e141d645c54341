# Each edition carries the licence of every library and npm package that went into it.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh

# libraries_in EDITION: the archives that the linker took code from, and the headers that the compiler read, but ours.
libraries_in() {
  {
    grep -oE '[^ (]+\.a\(' "build/$1/link.map" | tr -d '('
    ninja -C "build/$1" -t deps | sed -n 's/^    //p'
  } | sort -u | (cd "build/$1" && xargs -d '\n' realpath --no-symlinks --canonicalize-missing --relative-base "$root") |
    grep -vE "^(src|packaging|build/$1)/"
}

# Names the licence for each path on standard input. A path that no line knows is left as it is, and so is missed.
licence_names() {
  sed -E -e 's,^build/libraries/[a-z]+/(lib/lib([^/]+)\.a|include/([^/.]+).*)$,\2\3,' \
    -e 's,^/usr/include/(boost|nlohmann|CLI|toml\+\+)/.*,\1,' \
    -e 's/^(csv|sodium|zip)(conf)?$/lib\1/; s/^(z|zconf)$/zlib/; s/^pugiconfig$/pugixml/; s/^SQLiteCpp$/sqlitecpp/' \
    -e 's/^url$/boost/; s/^nlohmann$/&-json/; s/^CLI$/cli11/; s/^toml\+\+$/tomlplusplus/; s/^iconv$/win-&/' \
    -e 's,.*/wasm32-emscripten/libc\+\+abi.*,libcxxabi,; s,.*/wasm32-emscripten/libc\+\+.*,libcxx,' \
    -e 's,.*/wasm32-emscripten/libc[-.].*,musl,; s,.*/wasm32-emscripten/libcompiler_rt.*,compiler-rt,' \
    -e 's,.*/wasm32-emscripten/libunwind.*,libunwind,; s,.*/emscripten-[0-9.]+/lib/.*,emscripten,' \
    -e 's,^/usr/lib/gcc/x86_64-w64-mingw32/.*,gcc-runtime,; s,^/usr/(x86_64-w64-mingw32|share/mingw-w64)/.*,mingw-w64,'
}

# The npm packages that the client's sources import, named as their licences are.
imported_packages() {
  grep -rhoP --include '*.ts' --include '*.tsx' --include '*.css' --exclude '*.test.*' --exclude fakeBrowser.ts \
    '^(import|\} from|@import) [^"]*"\K(@[^/"]+/)?[a-z][^/":]*(?=[/"])' web/src | tr -d @ | tr / -
}

# has_licences EDITION TEXT
has_licences() {
  { libraries_in "$1" | licence_names && imported_packages; } | sort -u >"$scratch/contained"
  grep -cxE 'libcsv|nlohmann-json|preact' "$scratch/contained" | grep -qx 3 || return
  grep -q 'GNU LESSER GENERAL PUBLIC LICENSE' "$2" || return
  echo 'In the program, with no licence:'
  ! sed -n 's/^==> \(.*\) <==$/\1/p' "$2" | grep -vxFf - "$scratch/contained"
}

check 'the browser edition has its licences' has_licences web build/package/web/licences.txt
unzip -p build/package/hexumpire-windows.zip licences.txt >"$scratch/licences.txt"
check 'the Windows zip has its licences' has_licences windows "$scratch/licences.txt"
