find_package(SQLiteCpp REQUIRED)
hexumpire_tests(host_tests
  SOURCES host_test.cpp store_test.cpp
  USES host toy SQLiteCpp)
