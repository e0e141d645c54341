# Builds every file under FOLDER into TARGET, as `hexumpire::Bundle hexumpire::FUNCTION()` (src/core/bundle.hpp).
# The bundle is made again when one of DEPENDS changes, or leaves the list.
function(hexumpire_bundle target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;FOLDER" "DEPENDS")
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_bundle.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.cpp)
  set(list ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.list)
  file(CONFIGURE OUTPUT ${list} CONTENT "${arg_DEPENDS}" @ONLY)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${arg_FUNCTION} -DFOLDER=${arg_FOLDER} -DOUTPUT=${output} -P ${script}
    DEPENDS ${script} ${list} ${arg_DEPENDS}
    COMMENT "Bundling ${arg_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
