hexumpire_tests(play_tests
  SOURCES driver_test.cpp
  USES toy)
