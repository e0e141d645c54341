find_package(SQLiteCpp REQUIRED)
hexumpire_tests(host_tests
  SOURCES host_test.cpp links_test.cpp officials_test.cpp bot_moves_test.cpp ../runtime/scheduler_test.cpp store_test.cpp team_test.cpp
          upkeep_test.cpp ../os/network_test.cpp ../browser/engine_test.cpp
  USES browser os storage toy SQLiteCpp)
