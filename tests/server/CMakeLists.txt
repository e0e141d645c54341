find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
hexumpire_tests(server_tests
  SOURCES access_test.cpp bundled_test.cpp client.cpp design_test.cpp lab_test.cpp limits_test.cpp server_test.cpp
          fixtures_test.cpp forgery_test.cpp replay_test.cpp record_test.cpp record_routes_test.cpp
          many_nations_test.cpp mutation_test.cpp settings_test.cpp sharing_test.cpp human_seats_test.cpp
          lab_one_thread_test.cpp nation_names_test.cpp phones_test.cpp stored_studies_test.cpp ../api/one_thread_test.cpp
  USES games server toy SQLiteCpp ZLIB::ZLIB)
