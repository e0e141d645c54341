find_package(CLI11 REQUIRED)

add_library(cli OBJECT adjudicate_command.cpp design_commands.cpp lab_commands.cpp lab_outputs.cpp lab_text.cpp
                       main.cpp progress_bar.cpp study_checkpoint.cpp database_commands.cpp record_commands.cpp terminal.cpp
                       window.cpp)
target_compile_options(cli PRIVATE ${HEXUMPIRE_FLAGS})
target_compile_definitions(cli PRIVATE HEXUMPIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PRIVATE server workers games CLI11::CLI11)
# Keep it optimised, though CLI11 takes half a minute: the linker gives the whole program its copy of std::string.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# With glibc's own allocator, a busy server spends a third of its time allocating JSON. A sanitizer brings its own.
if(LINUX AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  find_library(MIMALLOC mimalloc)
  if(MIMALLOC)
    target_link_libraries(cli PRIVATE ${MIMALLOC})
  endif()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
hexumpire_client(cli)

function(hexumpire_program target channel folder)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE cli ${channel})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME hexumpire RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

if(TARGET mpi_channel)
  hexumpire_program(hexumpire mpi_channel ${PROJECT_BINARY_DIR})
  # For the .deb, which should not bring MPI to a club's laptop.
  hexumpire_program(hexumpire_without_mpi no_mpi_channel ${PROJECT_BINARY_DIR}/without-mpi)
  add_dependencies(hexumpire hexumpire_without_mpi)
else()
  hexumpire_program(hexumpire no_mpi_channel ${PROJECT_BINARY_DIR})
endif()

if(WIN32)
  enable_language(RC)
  include(${PROJECT_SOURCE_DIR}/packaging/windows/resources.cmake)
  hexumpire_windows_resources(hexumpire)
endif()
