#pragma once

#include "formats/tiled.hpp"

namespace hexumpire::skirmish {

/// The map as its map.toml would have it. Mistakes become findings, and the rest is still given.
formats::Node document_of(const formats::TiledMap& map, Findings& findings);

}  // namespace hexumpire::skirmish
