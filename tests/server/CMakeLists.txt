hexumpire_tests(server_tests
  SOURCES client.cpp server_test.cpp
  USES server toy)
