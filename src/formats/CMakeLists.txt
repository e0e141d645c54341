find_package(tomlplusplus REQUIRED)
hexumpire_layer(formats
  SOURCES bytes.cpp csv.cpp document.cpp folder.cpp hex_picture.cpp json_text.cpp sheet.cpp text.cpp toml.cpp
  USES core grid
  HIDES tomlplusplus::tomlplusplus)
