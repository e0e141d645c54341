# It starts whichever hexumpire it is given, so it need not be optimised itself. It reads memory from /proc.
if(HEXUMPIRE_TESTS AND LINUX)
  add_executable(load load/load_generator.cpp load/growth.cpp load/main.cpp)
  target_compile_options(load PRIVATE ${HEXUMPIRE_FLAGS} -O0)
  target_link_libraries(load PRIVATE rig)
endif()

# Its figures count only from the release build, which makes it on request. The test build keeps it working.
find_package(benchmark QUIET)
if(benchmark_FOUND AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_executable(speed speed/allocations.cpp speed/ambush.cpp speed/battle.cpp speed/campaign.cpp speed/large_campaign.cpp)
  target_compile_options(speed PRIVATE ${HEXUMPIRE_FLAGS} $<$<CONFIG:Debug>:-O0>)
  target_link_libraries(speed PRIVATE games workers battle campaign skirmish benchmark::benchmark_main)
  target_include_directories(speed PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  set_source_files_properties(speed/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(NOT HEXUMPIRE_TESTS)
    set_target_properties(speed PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()
