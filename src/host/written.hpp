#pragma once

#include <string>
#include <string_view>

namespace hexumpire::host {

/// A JSON object as text, so that parts which are text already need not be read and written again.
struct Written {
  std::string text = "{}";

  /// `key` is a plain word that it lacks, and `value` is JSON.
  void add(std::string_view key, std::string_view value) {
    text.pop_back();
    text.append(text.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value).push_back('}');
  }
};

}  // namespace hexumpire::host
