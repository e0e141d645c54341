# Builds web/ with npm and bundles it into TARGET as bundled_client().
function(hexumpire_client target)
  find_program(NPM npm REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(built ${PROJECT_BINARY_DIR}/client)

  # Not a custom command's OUTPUT, or each build folder would install afresh.
  add_custom_target(client_packages
    COMMAND ${CMAKE_COMMAND} -DNPM=${NPM} -DWEB=${web} -P ${PROJECT_SOURCE_DIR}/cmake/install_packages.cmake
    COMMENT "Checking the client's packages"
    VERBATIM)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/* ${web}/tools/* ${PROJECT_SOURCE_DIR}/docs/rules/*.md)
  file(GLOB configuration CONFIGURE_DEPENDS ${web}/*.json ${web}/*.ts ${web}/*.html)
  add_custom_command(
    OUTPUT ${built}/index.html
    COMMAND ${NPM} run --silent build -- --outDir ${built} --emptyOutDir --logLevel warn
    COMMAND ${NPM} run --silent build:report -- --outDir ${built} --logLevel warn
    DEPENDS ${sources} ${configuration}
    WORKING_DIRECTORY ${web}
    COMMENT "Building the client"
    VERBATIM)
  add_dependencies(${target} client_packages)
  hexumpire_bundle(${target} FUNCTION bundled_client FOLDER ${built} DEPENDS ${built}/index.html)
endfunction()
