#include "formats/json_text.hpp"

#include <vector>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "formats/long_json.hpp"

namespace hexumpire::formats {
namespace {

/// Finds the brackets and braces outside strings. Copying or printing a deeply nested value would overflow the stack.
/// The parser's own hook could count the depth, but with it a list of objects takes time by the square of its length.
class BracketScanner {
 public:
  explicit BracketScanner(std::string_view text) : text_(text) {}

  /// Goes to just after the next. False if there is none. Throws InputError past max_nesting.
  bool next() {
    for (bool in_string = false; at_ < text_.size();) {
      const char letter = text_[at_++];
      if (letter == '"') {
        in_string = !in_string;
      } else if (in_string) {
        at_ += letter == '\\' ? 1 : 0;
      } else if (letter == ']' || letter == '}') {
        --depth_;
        return true;
      } else if (letter == '[' || letter == '{') {
        if (++depth_ > max_nesting) throw InputError(fmt::format("the JSON is nested more than {} deep", max_nesting));
        return true;
      }
    }
    return false;
  }
  [[nodiscard]] std::size_t at() const { return at_; }
  [[nodiscard]] int depth() const { return depth_; }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

void require_shallow(std::string_view text) {
  for (BracketScanner scanner(text); scanner.next();) {
  }
}

Json parse_or_discard(std::string_view text) { return Json::parse(text, nullptr, false); }

}  // namespace

Json parse_json(std::string_view text) {
  require_shallow(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    // Drop the library's own error number, and its echo of the input.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    constexpr std::size_t longest = 200;
    throw InputError(fmt::format("malformed JSON: {}", cause.substr(0, std::min(cause.find("; last read"), longest))));
  }
}

Task<Json> parse_long_json(std::string_view text) {
  constexpr int depth_of_items = 3;
  std::vector<Json> items;
  std::string outline;  // the text, with [N] in place of the Nth item
  std::size_t done = 0;
  BracketScanner scanner(text);
  while (scanner.next()) {
    if (scanner.depth() < depth_of_items) continue;
    const std::size_t start = scanner.at() - 1;
    while (scanner.depth() >= depth_of_items && scanner.next()) {
    }
    if (scanner.depth() >= depth_of_items) break;
    // Only the whole text gives a fault its line.
    if (items.emplace_back(parse_or_discard(text.substr(start, scanner.at() - start))).is_discarded())
      co_return parse_json(text);
    outline.append(text.substr(done, start - done)).append(fmt::format("[{}]", items.size() - 1));
    done = scanner.at();
    co_await checkpoint;
  }
  if (scanner.depth() > 0) throw InputError("malformed JSON: it ends too soon, so it has been cut short or is damaged");

  Json whole = parse_or_discard(outline.append(text.substr(done)));
  if (whole.is_discarded()) co_return parse_json(text);
  for (Json& member : whole) {
    for (Json& item : member) {
      if (item.is_array()) item = std::move(items.at(item.at(0).get<std::size_t>()));
    }
  }
  co_return whole;
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace hexumpire::formats
