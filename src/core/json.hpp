#pragma once

#include <nlohmann/json.hpp>

namespace hexumpire {

/// Keys are sorted, so equal values give equal bytes.
using Json = nlohmann::json;

/// Stands for a part of a value that is as it was before, and so was not worked out again.
constexpr Json::value_t unchanged = Json::value_t::discarded;

}  // namespace hexumpire
