hexumpire_layer(core
  SOURCES errors.cpp findings.cpp os.cpp os_files.cpp output_file.cpp words.cpp
  USES fmt::fmt nlohmann_json::nlohmann_json)
