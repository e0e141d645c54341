#pragma once

#include "core/json.hpp"

namespace hexumpire::play {

/// Makes `value` equal to `fresh`, but for the parts that are `unchanged` there, and returns the JSON Patch that does
/// the same. Unlike Json::diff() it costs nothing for those parts, and takes an item out of a list in one step.
Json update(Json& value, Json fresh);

}  // namespace hexumpire::play
