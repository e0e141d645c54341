cmake_minimum_required(VERSION 3.25)
project(hexumpire VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(HEXUMPIRE_TESTS "Build the tests" OFF)
option(HEXUMPIRE_FUZZ "Build the libFuzzer targets" OFF)

# Most of the time of compiling or linting a file goes on library headers, so a target's sources are read as one unit.
option(CMAKE_UNITY_BUILD "Compile each target's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

if(CMAKE_CROSSCOMPILING)
  # From this, tools/editions/licences.sh learns what the program contains.
  add_link_options(LINKER:-Map=${PROJECT_BINARY_DIR}/link.map)
endif()

include(cmake/layer.cmake)
include(cmake/bundle.cmake)

# From the bottom up: a folder links only folders named before it.
add_subdirectory(src/core)
add_subdirectory(src/runtime)
add_subdirectory(src/grid)
add_subdirectory(src/formats)
add_subdirectory(src/play)
add_subdirectory(src/search)
add_subdirectory(src/games)
add_subdirectory(src/lab)
add_subdirectory(src/host)
add_subdirectory(src/api)
add_subdirectory(src/os)
add_subdirectory(src/storage)
add_subdirectory(src/browser)
if(EMSCRIPTEN)
  return()
endif()
add_subdirectory(src/workers)
add_subdirectory(src/server)
add_subdirectory(src/cli)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

include(cmake/package.cmake)

if(HEXUMPIRE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(HEXUMPIRE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
add_subdirectory(bench)
