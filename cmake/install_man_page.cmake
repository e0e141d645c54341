# Run at install time, with PROGRAM, BUILT and MAN1 set: the manual page, which the program writes from its own commands.
cmake_path(ABSOLUTE_PATH MAN1 BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
execute_process(COMMAND ${PROGRAM} --man COMMAND gzip -9n OUTPUT_FILE ${BUILT}/hexumpire.1.gz COMMAND_ERROR_IS_FATAL ANY)
file(INSTALL ${BUILT}/hexumpire.1.gz DESTINATION ${MAN1} FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
