hexumpire_tests(server_tests
  SOURCES ambush_test.cpp client.cpp server_test.cpp
  USES games server toy)
