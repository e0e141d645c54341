#pragma once

#include "formats/tiled.hpp"

namespace hexumpire::campaign {

/// The `terrain` and `roads` that [map] would have, and the `site` list beside them. Mistakes become findings, and the
/// rest is still given.
formats::Node document_of(const formats::TiledMap& map, Findings& findings);

}  // namespace hexumpire::campaign
