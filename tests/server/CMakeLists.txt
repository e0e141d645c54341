hexumpire_tests(server_tests
  SOURCES bundled_test.cpp client.cpp server_test.cpp
  USES games server toy)
