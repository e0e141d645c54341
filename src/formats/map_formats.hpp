#pragma once

// Telling the maps that are read from those that are not.

#include "formats/folder.hpp"

namespace hexumpire::formats {

constexpr std::string_view maps_that_are_read =
    "a map is a hexagonal one from Tiled, as TMX or JSON (.tmx, .tmj, .json), or a map.toml";

/// By its name, or else by its `format` key, since Notepad may have added ".txt".
bool is_toml(const File& file);

/// Whether its name or its markup shows it to be another program's map, and no list.
bool is_foreign_map(const File& file);

/// Throws InputError, naming the formats that are read, unless it is Tiled's or TOML.
void require_known_map_format(const File& file);

}  // namespace hexumpire::formats
