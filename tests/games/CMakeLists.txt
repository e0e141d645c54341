find_package(ZLIB REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp ../lab/*_test.cpp)
hexumpire_tests(games_tests
  SOURCES ${sources} scenario_check_test.cpp playthrough_test.cpp stored_keys_test.cpp strong_test.cpp tiled_test.cpp
  USES games workers battle campaign skirmish ZLIB::ZLIB)
