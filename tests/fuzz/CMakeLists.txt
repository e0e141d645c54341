find_package(ZLIB REQUIRED)

# hexumpire_fuzzer(NAME SOURCES ... USES ...) makes fuzz_NAME from NAME.cpp.
function(hexumpire_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(fuzz_${name} ${name}.cpp ${arg_SOURCES})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(fuzz_${name} PRIVATE ${HEXUMPIRE_FLAGS})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE formats ${arg_USES})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
endfunction()

set(games ${PROJECT_SOURCE_DIR}/src/games)
hexumpire_fuzzer(sheet)
hexumpire_fuzzer(scenario USES games)
hexumpire_fuzzer(archive USES ZLIB::ZLIB)
# Two files of the games, so as not to wait for all the rest.
hexumpire_fuzzer(tiled SOURCES ${games}/skirmish/io/tiled_map.cpp ${games}/campaign/io/tiled_map.cpp)
