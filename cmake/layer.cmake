# Floating-point contraction is off so that seeded bots choose alike on every compiler and processor.
set(HEXUMPIRE_FLAGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
# Clang blames us for a deprecated call inside libstdc++ 12's stable_sort. g++ still reports our own.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  list(APPEND HEXUMPIRE_FLAGS -Wno-deprecated-declarations)
else()
  # g++ imagines an overrun wherever a small_vector is moved, and in a unity build takes a coroutine's frame for a
  # type in a header.
  list(APPEND HEXUMPIRE_FLAGS -Wno-stringop-overread -Wno-subobject-linkage)
endif()

set(HEXUMPIRE_RULES_FLAGS "$<$<CONFIG:Release>:-O3>" CACHE STRING "More flags for the games' rules and bots, where play spends its time")

# One folder of src/ as a library: hexumpire_layer(NAME SOURCES ... USES ... HIDES ...).
# USES are seen in its headers, HIDES only in its sources.
function(hexumpire_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;HIDES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${name} PRIVATE ${HEXUMPIRE_FLAGS})
  if(name MATCHES "_(rules|bots)$")
    target_compile_options(${name} PRIVATE ${HEXUMPIRE_RULES_FLAGS})
  endif()
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()
