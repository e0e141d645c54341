find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(unpackers REQUIRED IMPORTED_TARGET libzip libzstd pugixml libutf8proc)
hexumpire_layer(formats
  SOURCES aligned.cpp cells.cpp csv.cpp document.cpp folder.cpp hex_picture.cpp image.cpp json_text.cpp key_path.cpp
          legend.cpp list_file.cpp list_rows.cpp map_formats.cpp markup.cpp paths.cpp printable.cpp remarks.cpp
          sheet.cpp slug.cpp text.cpp tiled.cpp tiled/element.cpp tiled/lattice.cpp tiled/resources.cpp
          tiled/tiles.cpp toml.cpp typed_counts.cpp typed_item.cpp typed_line.cpp typed_list.cpp upload.cpp
          workbook.cpp workbook/ods.cpp workbook/xlsx.cpp zip.cpp
  USES core grid
  HIDES tomlplusplus::tomlplusplus ZLIB::ZLIB Iconv::Iconv PkgConfig::sodium PkgConfig::unpackers ${CSV_LIBRARY})
target_include_directories(formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
