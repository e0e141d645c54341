#pragma once

#include <string>

#include "core/json.hpp"

namespace hexumpire::play {

/// Makes `value` equal to `fresh`, but for the parts that are `unchanged` there, and returns the JSON Patch that does
/// the same. Unlike Json::diff() it costs nothing for those parts, and takes an item out of a list in one step.
/// `path` is the JSON Pointer to the value in whatever the patch is for.
Json update(Json& value, Json fresh, const std::string& path = "");

}  // namespace hexumpire::play
