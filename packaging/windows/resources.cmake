# Gives TARGET the icon, which is drawn from the client's favicon, the manifest and the version.
function(hexumpire_windows_resources target)
  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  find_program(ICOTOOL icotool REQUIRED)
  set(favicon ${PROJECT_SOURCE_DIR}/web/src/art/favicon.svg)
  set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hexumpire.manifest)
  set(icon ${CMAKE_CURRENT_BINARY_DIR}/hexumpire.ico)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/hexumpire.rc)

  foreach(size 16 24 32 48 256)
    list(APPEND drawing COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon-${size}.png ${favicon})
  endforeach()
  add_custom_command(
    OUTPUT ${icon}
    ${drawing}
    COMMAND ${ICOTOOL} --create --output ${icon} icon-16.png icon-24.png icon-32.png icon-48.png --raw icon-256.png
    DEPENDS ${favicon}
    COMMENT "Drawing the icon"
    VERBATIM)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hexumpire.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  target_sources(${target} PRIVATE ${script})
endfunction()
