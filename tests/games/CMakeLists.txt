file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
hexumpire_tests(games_tests
  SOURCES ${sources} golden_test.cpp strong_test.cpp ../lab/simulation_test.cpp
  USES games lab battle campaign skirmish)
