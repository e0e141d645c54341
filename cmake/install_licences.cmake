# Run with NPM, WEB and LICENCES set: puts the notices of others' code and fonts that are inside the program into that
# folder, one file for each. EDITION is web or windows, or unset for a program that uses this system's libraries.
cmake_path(ABSOLUTE_PATH LICENCES BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

function(licence name path)
  file(INSTALL ${path} DESTINATION ${LICENCES} RENAME ${name} ${ARGN})
endfunction()

execute_process(COMMAND ${NPM} ls --omit=dev --all --parseable
  WORKING_DIRECTORY ${WEB} OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" folders "${folders}")
list(POP_FRONT folders) # the client itself
foreach(folder IN LISTS folders)
  string(REGEX REPLACE ".*/node_modules/@?" "" name ${folder})
  string(REPLACE / - name ${name})
  # A package that has no such file has its notice in packaging/licences.
  file(GLOB paths ${folder}/LICENSE* ${root}/packaging/licences/${name}.txt)
  list(GET paths 0 path)
  licence(${name} ${path})
endforeach()

licence(boost ${root}/packaging/licences/boost.txt)
if(NOT EDITION)
  # These are compiled in, so no dependency brings their notices. A system that is not Debian keeps them elsewhere.
  foreach(package libcli11-dev libsqlitecpp-dev nlohmann-json3-dev)
    licence(${package} /usr/share/doc/${package}/copyright OPTIONAL)
  endforeach()
  return()
endif()

set(sources ${root}/build/libraries/sources)
licence(fmt ${sources}/fmtlib/LICENSE.rst)
licence(libcsv ${sources}/libcsv/COPYING.LESSER)
licence(libsodium ${sources}/libsodium/LICENSE)
licence(libzip ${sources}/libzip/LICENSE)
licence(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
licence(pugixml ${sources}/pugixml/LICENSE.md)
licence(sqlite3 ${sources}/sqlite3/LICENSE.md)
licence(sqlitecpp ${sources}/sqlitecpp/LICENSE.txt)
licence(tomlplusplus /usr/share/doc/libtomlplusplus-dev/copyright)
licence(utf8proc ${sources}/utf8proc/LICENSE.md)
licence(zlib ${sources}/zlib/LICENSE)
licence(zstd ${sources}/libzstd/LICENSE)

if(EDITION STREQUAL web)
  licence(emscripten ${root}/build/emscripten/LICENSE)
  licence(musl ${root}/build/emscripten/system/lib/libc/musl/COPYRIGHT)
  foreach(name compiler-rt libcxx libcxxabi libunwind)
    licence(${name} ${root}/build/emscripten/system/lib/${name}/LICENSE.TXT)
  endforeach()
else()
  licence(cli11 /usr/share/doc/libcli11-dev/copyright)
  licence(gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright)
  licence(gcc-runtime-gpl /usr/share/common-licenses/GPL-3)
  licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
  licence(win-iconv ${root}/packaging/licences/win-iconv.txt)
endif()
