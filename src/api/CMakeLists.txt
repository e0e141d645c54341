set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(ZLIB REQUIRED)
hexumpire_layer(api
  SOURCES access_policy.cpp design_routes.cpp game_routes.cpp gzip.cpp host_commands.cpp lab_routes.cpp replies.cpp
          record_routes.cpp router.cpp server_routes.cpp target.cpp uploads.cpp
          lab_service.cpp study_repository.cpp study_request.cpp study_run.cpp
  USES host
  HIDES lab Boost::url PkgConfig::sodium ZLIB::ZLIB)
