hexumpire_layer(workers SOURCES ranks.cpp run_study.cpp USES lab os)

# Apart, so that only the program itself is linked with MPI, whose libraries are not built for a sanitizer.
hexumpire_layer(no_mpi_channel SOURCES mpi_channel.cpp USES os)
option(HEXUMPIRE_MPI "Share the lab's games among MPI ranks, if MPI is installed" ON)
if(HEXUMPIRE_MPI AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_CXX_FOUND)
    hexumpire_layer(mpi_channel SOURCES mpi_channel.cpp USES os HIDES MPI::MPI_CXX)
    target_compile_definitions(mpi_channel PRIVATE HEXUMPIRE_MPI)
  endif()
endif()
