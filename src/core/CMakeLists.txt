hexumpire_layer(core
  SOURCES errors.cpp findings.cpp spelling.cpp words.cpp
  USES fmt::fmt nlohmann_json::nlohmann_json)
