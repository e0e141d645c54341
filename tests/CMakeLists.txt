find_package(GTest REQUIRED)

# One test program for a folder of src/: hexumpire_tests(NAME SOURCES ... USES ...). ./test runs every *_tests.
function(hexumpire_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Optimising GoogleTest's macros takes longer than running them.
  target_compile_options(${name} PRIVATE ${HEXUMPIRE_FLAGS} -O0)
  target_link_libraries(${name} PRIVATE ${arg_USES} GTest::gtest_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(toy)
add_subdirectory(rig)
add_subdirectory(play)
add_subdirectory(host)
add_subdirectory(server)
add_subdirectory(games)
add_subdirectory(harness)
add_subdirectory(cli)

# These are small, and each program costs as much to compile as a hundred tests.
find_package(ZLIB REQUIRED)
hexumpire_tests(base_tests
  SOURCES core/core_test.cpp grid/grid_test.cpp formats/formats_test.cpp search/search_test.cpp
          formats/folder_test.cpp formats/tiled_test.cpp formats/workbook_test.cpp formats/sheet_test.cpp
  USES grid formats search ZLIB::ZLIB PkgConfig::sodium)
