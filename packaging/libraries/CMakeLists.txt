# The libraries of tools/packages.txt, for a system that Debian has no packages for. SOURCES holds Debian's source
# packages. Their own build scripts spend minutes on finding out about the compiler, so they are not run.
cmake_minimum_required(VERSION 3.25)
project(libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-w)
include(CMakePackageConfigHelpers)

# library(NAME SOURCES glob... [EXCEPT regex] [HEADERS path...] [INCLUDES folder...] [DEFINES ...] [USER_DEFINES ...])
# Installs libNAME.a with its headers. Paths are under SOURCES. USER_DEFINES are also for whoever includes it.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT "SOURCES;HEADERS;INCLUDES;DEFINES;USER_DEFINES")
  foreach(paths SOURCES HEADERS INCLUDES)
    list(TRANSFORM arg_${paths} PREPEND ${SOURCES}/ REGEX "^[^/]")
  endforeach()
  file(GLOB_RECURSE files ${arg_SOURCES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${arg_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES} PUBLIC ${arg_USER_DEFINES})
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
  file(COPY ${arg_HEADERS} DESTINATION ${CMAKE_INSTALL_PREFIX}/include)
endfunction()

# headers(NAME FOLDER): a library of headers alone, which are the same on every system.
function(headers name folder)
  add_library(${name} INTERFACE)
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
  file(CREATE_LINK /usr/include/${folder} ${CMAKE_INSTALL_PREFIX}/include/${folder} SYMBOLIC)
endfunction()

# for_find_package(NAME): find_package(NAME) gives NAME::NAME.
function(for_find_package name)
  install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endfunction()

# for_pkg_config(MODULE LINK_FLAGS [COMPILE_FLAGS])
function(for_pkg_config module flags)
  file(WRITE ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${module}.pc
    "Name: ${module}\nDescription:\nVersion:\n"
    "Cflags: -I\${pcfiledir}/../../include ${ARGN}\nLibs: -L\${pcfiledir}/.. ${flags}\n")
endfunction()

file(MAKE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/include)
include_directories(${CMAKE_INSTALL_PREFIX}/include)

headers(nlohmann_json nlohmann)
for_find_package(nlohmann_json)

headers(CLI11 CLI)
for_find_package(CLI11)

file(CREATE_LINK /usr/include/toml++ ${CMAKE_INSTALL_PREFIX}/include/toml++ SYMBOLIC)
file(CONFIGURE OUTPUT toml.cpp CONTENT "#include <toml++/toml.h>\n")
library(tomlplusplus SOURCES ${PROJECT_BINARY_DIR}/toml.cpp DEFINES TOML_IMPLEMENTATION USER_DEFINES TOML_HEADER_ONLY=0)
for_find_package(tomlplusplus)

headers(headers boost)
file(CONFIGURE OUTPUT url.cpp CONTENT "#include <boost/url/src.hpp>\n")
library(url SOURCES ${PROJECT_BINARY_DIR}/url.cpp)
install(TARGETS headers url EXPORT Boost INCLUDES DESTINATION include)
for_find_package(Boost)
write_basic_package_version_file(${CMAKE_INSTALL_PREFIX}/lib/cmake/Boost/BoostConfigVersion.cmake
  VERSION 1.81 COMPATIBILITY AnyNewerVersion)

library(fmt SOURCES fmtlib/src/format.cc HEADERS fmtlib/include/fmt)
for_find_package(fmt)

library(csv SOURCES libcsv/libcsv.c HEADERS libcsv/csv.h)

library(pugixml SOURCES pugixml/src/pugixml.cpp HEADERS pugixml/src/pugixml.hpp pugixml/src/pugiconfig.hpp)
for_pkg_config(pugixml -lpugixml)

library(utf8proc SOURCES utf8proc/utf8proc.c HEADERS utf8proc/utf8proc.h USER_DEFINES UTF8PROC_STATIC)
for_pkg_config(libutf8proc -lutf8proc -DUTF8PROC_STATIC)

file(GLOB zlib_files ${SOURCES}/zlib/*.c)
library(z SOURCES ${zlib_files} EXCEPT /gz HEADERS zlib/zlib.h zlib/zconf.h)

library(zstd SOURCES libzstd/lib/common/*.c libzstd/lib/decompress/*.c HEADERS libzstd/lib/zstd.h
  DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE)
for_pkg_config(libzstd -lzstd)

# Only the portable C of each algorithm. The others are empty unless its configure script has found the processor's headers.
set(sodium libsodium/src/libsodium)
file(COPY ${SOURCES}/libsodium/builds/msvc/version.h DESTINATION ${CMAKE_INSTALL_PREFIX}/include/sodium)
library(sodium SOURCES ${sodium}/*.c EXCEPT "avx|sse|aesni|xmm|sandy2x|scrypt"
  HEADERS ${sodium}/include/sodium.h ${sodium}/include/sodium INCLUDES ${CMAKE_INSTALL_PREFIX}/include/sodium
  DEFINES CONFIGURED NATIVE_LITTLE_ENDIAN USER_DEFINES SODIUM_STATIC)
for_pkg_config(libsodium -lsodium -DSODIUM_STATIC)

# libzip's lib/ is given the answers that its top folder would have looked for.
block()
  set(PROJECT_SOURCE_DIR ${SOURCES}/libzip)
  foreach(present FILENO FSEEKO FTELLO SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL STDBOOL_H STRINGS_H UNISTD_H)
    set(HAVE_${present} ON)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  configure_file(${SOURCES}/libzip/cmake-config.h.in config.h)
  file(COPY ${SOURCES}/libzip/lib/zip.h /usr/include/zipconf.h DESTINATION ${CMAKE_INSTALL_PREFIX}/include)
  add_library(ZLIB::ZLIB ALIAS z)
  add_subdirectory(${SOURCES}/libzip/lib libzip)
  target_compile_definitions(zip PRIVATE ZIP_STATIC _FILE_OFFSET_BITS=64)
  install(TARGETS zip)
endblock()
for_pkg_config(libzip "-lzip -lz" -DZIP_STATIC)

# The options that change behaviour are as in Debian's own build.
library(sqlite3 SOURCES sqlite3/amalgamation/sqlite3.c HEADERS sqlite3/amalgamation/sqlite3.h
  DEFINES SQLITE_SECURE_DELETE SQLITE_USE_URI SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED
          SQLITE_THREADSAFE=$<NOT:$<BOOL:${EMSCRIPTEN}>>)
library(SQLiteCpp SOURCES sqlitecpp/src/*.cpp HEADERS sqlitecpp/include/SQLiteCpp DEFINES SQLITE_OMIT_LOAD_EXTENSION)
target_link_libraries(SQLiteCpp PUBLIC sqlite3)
install(TARGETS sqlite3 SQLiteCpp EXPORT sqlite INCLUDES DESTINATION include)
install(EXPORT sqlite FILE SQLiteCppConfig.cmake DESTINATION lib/cmake/SQLiteCpp)

# Emscripten's C library has an iconv, and MinGW's has none. Debian 12's only copy of win-iconv is a file of GLib.
if(WIN32)
  library(iconv SOURCES glib2.0/glib/win_iconv.c HEADERS ${PROJECT_SOURCE_DIR}/iconv.h)
endif()
