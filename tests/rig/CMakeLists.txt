# The program as a process of its own, for the tests and benchmarks that kill it, starve it or crowd it.
find_package(ZLIB REQUIRED)
hexumpire_layer(rig
  SOURCES ../server/client.cpp running_server.cpp api_client.cpp
  USES os storage
  HIDES ZLIB::ZLIB)
target_include_directories(rig PUBLIC ${PROJECT_SOURCE_DIR}/tests)
