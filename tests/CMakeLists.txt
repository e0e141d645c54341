find_package(GTest REQUIRED)

# Adds to the list RESULT those of our own libraries that the others name, and all that they link in turn.
function(layers_under result)
  foreach(name IN LISTS ARGN)
    if(NOT TARGET ${name} OR name IN_LIST ${result})
      continue()
    endif()
    get_target_property(imported ${name} IMPORTED)
    get_target_property(type ${name} TYPE)
    if(NOT imported AND type STREQUAL STATIC_LIBRARY)
      list(APPEND ${result} ${name})
      get_target_property(linked ${name} LINK_LIBRARIES)
      layers_under(${result} ${linked})
    endif()
  endforeach()
  return(PROPAGATE ${result})
endfunction()

# One test program for a folder of src/: hexumpire_tests(NAME SOURCES ... USES ...). ./test runs every *_tests.
function(hexumpire_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Optimising GoogleTest's macros takes longer than running them.
  target_compile_options(${name} PRIVATE ${HEXUMPIRE_FLAGS} -O0)
  target_link_libraries(${name} PRIVATE ${arg_USES} GTest::gtest_main)
  # The linker keeps the first copy of a template. Were that the test's unoptimised one, all JSON would be five times slower.
  set(layers "")
  layers_under(layers ${arg_USES})
  foreach(layer IN LISTS layers)
    target_link_options(${name} PRIVATE $<TARGET_OBJECTS:${layer}>)
  endforeach()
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
          runtime/awake_clock_test.cpp
          formats/folder_test.cpp formats/tiled_test.cpp formats/workbook_test.cpp formats/sheet_test.cpp
  USES grid formats search ZLIB::ZLIB PkgConfig::sodium)
