find_package(CLI11 REQUIRED)

add_executable(hexumpire commands.cpp lab_commands.cpp lab_words.cpp main.cpp progress_bar.cpp record_commands.cpp)
target_compile_options(hexumpire PRIVATE ${HEXUMPIRE_FLAGS})
target_compile_definitions(hexumpire PRIVATE HEXUMPIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(hexumpire PRIVATE server lab lab_post games skirmish_rules CLI11::CLI11)
set_target_properties(hexumpire PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Parsing a command line needs no speed, and optimising CLI11 takes half a minute.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# With glibc's own allocator, a busy server spends a third of its time allocating JSON. A sanitizer brings its own.
if(LINUX AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  find_library(MIMALLOC mimalloc)
  if(MIMALLOC)
    target_link_libraries(hexumpire PRIVATE ${MIMALLOC})
  endif()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
hexumpire_client(hexumpire)
