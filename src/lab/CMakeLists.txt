find_package(Boost 1.81 REQUIRED CONFIG)
hexumpire_layer(lab
  SOURCES conclusion.cpp balance.cpp fairness.cpp results.cpp intervals.cpp study_checkpoint.cpp outputs.cpp serialization.cpp study_spec.cpp
          ranks.cpp batch_queue.cpp csv_columns.cpp batch.cpp simulation.cpp skill_check.cpp study.cpp tally.cpp variation.cpp
          verdict.cpp
  USES core os play
  HIDES Boost::headers Threads::Threads)

# Apart, so that only the program itself is linked with MPI, whose libraries are not built for a sanitizer.
hexumpire_layer(no_post SOURCES mpi_channel.cpp USES os)
option(HEXUMPIRE_MPI "Share the lab's games among MPI ranks, if MPI is installed" ON)
if(HEXUMPIRE_MPI AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_CXX_FOUND)
    hexumpire_layer(mpi_post SOURCES mpi_channel.cpp USES os HIDES MPI::MPI_CXX)
    target_compile_definitions(mpi_post PRIVATE HEXUMPIRE_MPI)
  endif()
endif()
