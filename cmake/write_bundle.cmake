# Run by hexumpire_bundle() at build time, with FUNCTION, FOLDER and OUTPUT set.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT paths)
set(rows "")
foreach(path IN LISTS paths)
  file(SIZE ${FOLDER}/${path} size)
  file(READ ${FOLDER}/${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/bundle.hpp\"
namespace hexumpire {
Bundle ${FUNCTION}() {
  static constexpr BundledFile files[] = {
${rows}  };
  return Bundle{files};
}
}
")
