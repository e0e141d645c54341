find_package(Boost 1.81 REQUIRED CONFIG)
hexumpire_layer(server
  SOURCES connection_limiter.cpp fair_queue.cpp listener.cpp serve.cpp
  USES api os storage workers
  HIDES Boost::headers)
# Optimising Beast doubles the time that it takes to build, and a test gains nothing by it.
set_source_files_properties(listener.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O0>)
