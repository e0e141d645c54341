find_package(SQLiteCpp REQUIRED)
hexumpire_tests(cli_tests
  SOURCES cli_test.cpp database_test.cpp design_test.cpp lab_test.cpp mishap_test.cpp organiser_test.cpp output_test.cpp
          stopping_test.cpp terminal_test.cpp
  USES formats rig SQLiteCpp)
target_compile_definitions(cli_tests PRIVATE HEXUMPIRE_PROGRAM="$<TARGET_FILE:hexumpire>")
if(TARGET hexumpire_without_mpi)
  target_compile_definitions(cli_tests PRIVATE HEXUMPIRE_WITHOUT_MPI="$<TARGET_FILE:hexumpire_without_mpi>")
endif()
add_dependencies(cli_tests hexumpire)
