#pragma once

#include <nlohmann/json.hpp>

namespace hexumpire {

/// Keys are sorted, so equal values give equal bytes.
using Json = nlohmann::json;

}  // namespace hexumpire
