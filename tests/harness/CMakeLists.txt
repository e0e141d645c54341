hexumpire_tests(harness_tests
  SOURCES portrait.cpp skirmish_test.cpp toy_test.cpp
  USES games skirmish toy)
