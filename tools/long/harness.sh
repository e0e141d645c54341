# Many more random games through the harness.
build_tests harness_tests
HEXUMPIRE_LONG=1 gtest build/test/tests/harness_tests
