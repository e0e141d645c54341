# Run at install time, with NPM, WEB and LICENCES set: the notices of others' code and fonts that are inside the binary.
cmake_path(ABSOLUTE_PATH LICENCES BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})

execute_process(COMMAND ${NPM} ls --omit=dev --all --parseable
  WORKING_DIRECTORY ${WEB} OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" folders "${folders}")
list(POP_FRONT folders) # the client itself
foreach(folder IN LISTS folders)
  string(REGEX REPLACE ".*/node_modules/@?" "" name ${folder})
  string(REPLACE / - name ${name})
  file(GLOB licence ${folder}/LICENSE*)
  list(GET licence 0 licence)
  file(INSTALL ${licence} DESTINATION ${LICENCES} RENAME ${name})
endforeach()

# These are compiled in, so no dependency brings their notices.
foreach(package libcli11-dev libsqlitecpp-dev nlohmann-json3-dev)
  file(INSTALL /usr/share/doc/${package}/copyright DESTINATION ${LICENCES} RENAME ${package} OPTIONAL)
endforeach()
