find_package(Boost 1.81 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
hexumpire_layer(server
  SOURCES connection_limiter.cpp gzip.cpp listener.cpp replies.cpp routes.cpp serve.cpp access_policy.cpp study_repository.cpp
          study_request.cpp study_run.cpp fair_queue.cpp uploads.cpp lab_service.cpp
  USES host
  HIDES lab Boost::headers PkgConfig::sodium ZLIB::ZLIB)
# Optimising Beast doubles the time that it takes to build, and a test gains nothing by it.
set_source_files_properties(listener.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O0>)
