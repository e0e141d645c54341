#include "formats/markup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/json.hpp"
#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "formats/text.hpp"

namespace hexumpire::formats {
namespace {

/// Holds the offset of an element that was made from JSON. No XML can have it.
constexpr const char* offset_key = "@";

/// A SAX handler for nlohmann's parser, which builds the same tree as pugixml would.
class JsonToXml {
 public:
  JsonToXml(pugi::xml_node top, std::string_view text) : text_(text), open_{{top, "json"}} {}

  bool key(const std::string& name) {
    open_.back().key = name.substr(0, 100);
    return true;
  }
  bool start_object(std::size_t /*size*/) {
    pugi::xml_node element = open_.back().element.append_child(open_.back().key.c_str());
    element.append_attribute(offset_key).set_value(next_brace());
    open_.push_back({element});
    return is_shallow();
  }
  bool start_array(std::size_t /*size*/) {
    open_.push_back({open_.back().element, open_.back().key, true});
    return is_shallow();
  }
  bool end_object() {
    open_.pop_back();
    return true;
  }
  bool end_array() {
    const std::string items = std::move(open_.back().items);
    open_.pop_back();
    return items.empty() || open_.back().is_list || string(items);
  }
  bool string(const std::string& text) {
    Open& open = open_.back();
    if (open.is_list) {
      (open.items += text) += ',';
    } else {
      open.element.append_attribute(open.key.c_str()).set_value(text.c_str());
    }
    return true;
  }
  bool boolean(bool value) { return string(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return string(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return string(std::to_string(value)); }
  bool number_float(double value, const std::string& /*written*/) { return string(fmt::format("{}", value)); }
  static bool null() { return true; }
  static bool binary(const Json::binary_t& /*bytes*/) { return true; }
  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) {
    offset = static_cast<std::ptrdiff_t>(position) - 1;
    return false;
  }

  /// Where it stopped, and why.
  std::ptrdiff_t offset = -1;
  std::string cause = "this is not well-formed JSON";

 private:
  struct Open {
    pugi::xml_node element;
    std::string key;
    bool is_list = false;
    std::string items;
  };

  /// The parser does not say where it is, but it meets the braces in order.
  std::ptrdiff_t next_brace() {
    for (bool in_string = false; ++offset < std::ssize(text_);) {
      const char letter = text_[static_cast<std::size_t>(offset)];
      if (letter == '{' && !in_string) break;
      if (letter == '"') in_string = !in_string;
      if (letter == '\\') ++offset;
    }
    return offset;
  }
  bool is_shallow() {
    if (std::ssize(open_) <= max_nesting + 1) return true;
    cause = fmt::format("this is nested more than {} deep", max_nesting);
    return false;
  }

  std::string_view text_;
  std::vector<Open> open_;
};

}  // namespace

Markup::Markup(std::string file, std::string_view text) : file_(std::move(file)), line_starts_{0} {
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    line_starts_.push_back(static_cast<std::ptrdiff_t>(at) + 1);
}

Markup Markup::from_xml(const File& file) {
  const std::string text = decode_text(file.bytes, file.name);
  Markup markup(file.name, text);
  const pugi::xml_parse_result result = markup.tree_.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  if (!result) {
    throw InputError(markup.place_at(result.offset),
                     "this is not well-formed XML: " + lower_case(result.description()));
  }
  return markup;
}

Markup Markup::from_json(const File& file) {
  const std::string text = decode_text(file.bytes, file.name);
  Markup markup(file.name, text);
  JsonToXml maker(markup.tree_.root(), text);
  if (!Json::sax_parse(text, &maker)) throw InputError(markup.place_at(maker.offset), maker.cause);
  return markup;
}

Place Markup::place_of(pugi::xml_node node) const {
  const pugi::xml_attribute first = node.first_attribute();
  // The library's own offset is that of the name, after the bracket.
  return place_at(std::string_view(first.name()) == offset_key ? first.as_int() : node.offset_debug() - 1);
}

Place Markup::place_at(std::ptrdiff_t offset) const {
  if (offset < 0) return {file_};
  const auto next = std::ranges::upper_bound(line_starts_, offset);
  return {file_, static_cast<int>(next - line_starts_.begin()), static_cast<int>(offset - *(next - 1)) + 1};
}

std::string_view local_name(std::string_view name) { return name.substr(name.rfind(':') + 1); }

}  // namespace hexumpire::formats
