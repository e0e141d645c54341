file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
hexumpire_tests(games_tests
  SOURCES ${sources} ../lab/simulation_test.cpp
  USES games lab skirmish)
