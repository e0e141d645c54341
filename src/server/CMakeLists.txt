find_package(Boost 1.81 REQUIRED CONFIG)
hexumpire_layer(server
  SOURCES backup_transfers.cpp connection_limiter.cpp controls.cpp fair_queue.cpp launch.cpp listener.cpp
          organiser_file.cpp phone_access.cpp serve.cpp
  USES api os storage workers
  HIDES Boost::headers)
# Optimising Beast doubles the time that it takes to build, and a test gains nothing by it.
set_source_files_properties(listener.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O0>)
