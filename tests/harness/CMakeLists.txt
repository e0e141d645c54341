hexumpire_tests(harness_tests
  SOURCES battle_test.cpp campaign_test.cpp campaign_mechanics_test.cpp observation.cpp skirmish_test.cpp toy_test.cpp
  USES os games battle campaign skirmish toy)
