# Run at build time, with NPM and WEB set: installs the client's packages if the lock file is newer than they are.
if(${WEB}/package-lock.json IS_NEWER_THAN ${WEB}/node_modules/.package-lock.json)
  message(STATUS "Installing the client's npm packages into web/node_modules")
  execute_process(COMMAND ${NPM} ci --no-audit --no-fund --loglevel error WORKING_DIRECTORY ${WEB} COMMAND_ERROR_IS_FATAL ANY)
endif()
