#pragma once

#include <string_view>

namespace hexumpire::play {

/// A log entry that has this key is what one seat saw of a happening. The umpire, who is told the whole of it in
/// another entry, is spared it.
constexpr std::string_view partial_key = "partial";

}  // namespace hexumpire::play
