find_package(CLI11 REQUIRED)

add_executable(hexumpire commands.cpp main.cpp record_commands.cpp)
target_compile_options(hexumpire PRIVATE ${HEXUMPIRE_FLAGS})
target_compile_definitions(hexumpire PRIVATE HEXUMPIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(hexumpire PRIVATE server lab games skirmish_rules CLI11::CLI11)
set_target_properties(hexumpire PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Parsing a command line needs no speed, and optimising CLI11 takes half a minute.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
hexumpire_client(hexumpire)
