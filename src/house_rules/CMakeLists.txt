hexumpire_layer(house_rules SOURCES book.cpp judge.cpp vocabulary.cpp USES core)
hexumpire_layer(house_rules_io
  SOURCES io/binding.cpp io/checks.cpp io/clauses.cpp io/json.cpp io/loops.cpp io/reader.cpp io/sentences.cpp
  USES house_rules formats)
