find_package(tomlplusplus REQUIRED)
hexumpire_layer(formats
  SOURCES csv.cpp document.cpp folder.cpp json_text.cpp sheet.cpp text.cpp toml.cpp
  USES core
  HIDES tomlplusplus::tomlplusplus)
