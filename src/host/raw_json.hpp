#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hexumpire::host {

/// A JSON object as text, so that parts which are text already need not be read and written again.
struct RawJson {
  std::string text = "{}";

  /// `key` is a plain word that it lacks, and `value` is JSON.
  void add(std::string_view key, std::string_view value) {
    text.pop_back();
    text.append(text.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value).push_back('}');
  }
  bool operator==(const RawJson&) const = default;
};

/// Takes a long text piece by piece.
using TextSink = std::function<void(std::string_view piece)>;

/// Writes a JSON object that has one or more long lists, an item at a time.
class ObjectWriter {
 public:
  explicit ObjectWriter(const TextSink& out) : out_(out) {}

  /// `key` is a plain word.
  void begin_list(std::string_view key) {
    out_(std::string(has_list_ ? "],\"" : "{\"").append(key).append("\":["));
    has_list_ = true;
    has_item_ = false;
  }
  void add(std::string_view item) {
    if (has_item_) out_(",");
    has_item_ = true;
    out_(item);
  }
  /// With the members of an object that is not empty.
  void finish(const RawJson& rest) const {
    out_("],");
    out_(std::string_view(rest.text).substr(1));
  }

 private:
  const TextSink& out_;
  bool has_list_ = false;
  bool has_item_ = false;
};

}  // namespace hexumpire::host
