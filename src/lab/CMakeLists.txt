find_package(Boost 1.81 REQUIRED CONFIG)
hexumpire_layer(lab
  SOURCES balance.cpp batch_queue.cpp conclusion.cpp csv_columns.cpp dispatcher.cpp fairness.cpp intervals.cpp
          pool_executor.cpp remote_worker.cpp report.cpp results.cpp serialization.cpp skill_check.cpp study.cpp
          study_spec.cpp tally.cpp variation.cpp verdict.cpp
  USES play runtime
  HIDES Boost::headers)
