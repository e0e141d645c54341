#include "formats/tiled/element.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/text.hpp"

namespace hexumpire::formats::tiled {
namespace {

constexpr std::size_t longest_text = 500;

/// One line of UTF-8, whatever was written or escaped.
std::string one_line(std::string_view written) {
  std::string text = well_formed(written);
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return std::string(trimmed(text));
}

Node property_of(const Element& element) {
  Node node{.kind = Node::Kind::text, .place = element.place(), .key = lower_case(element.text("name"))};
  // Other programs keep long texts in properties. None of ours is long.
  node.written = one_line((element.has("value") ? element.raw("value") : element.content()).substr(0, longest_text));
  return node;
}

}  // namespace

Markup markup_of(const File& file) {
  return trimmed(text_or_bytes(file.bytes)).starts_with('{') ? Markup::from_json(file) : Markup::from_xml(file);
}

std::string_view Element::kind() const {
  const std::string_view name = node_.name();
  if (name == "layers") return raw("type") == "tilelayer" ? "layer" : raw("type");
  const bool is_plural = name == "tilesets" || name == "tiles" || name == "objects" || name == "chunks";
  return is_plural ? name.substr(0, name.size() - 1) : name;
}

std::vector<Element> Element::children() const {
  std::vector<Element> all;
  for (const pugi::xml_node node : node_.children()) {
    if (node.type() == pugi::node_element) all.push_back({markup_, node});
  }
  return all;
}

std::vector<Element> Element::children(std::string_view wanted) const {
  std::vector<Element> all = children();
  std::erase_if(all, [&](const Element& each) { return each.kind() != wanted; });
  return all;
}

Element Element::child(std::string_view wanted) const {
  return {markup_, node_.find_child([&](pugi::xml_node node) { return Element{markup_, node}.kind() == wanted; })};
}

std::string Element::text(const char* key) const {
  if (raw(key).size() > longest_text) fail(fmt::format("the {} may have at most {} characters", key, longest_text));
  return one_line(raw(key));
}

int Element::integer(const char* key, int least, int most) const {
  if (!has(key)) fail(fmt::format("\"{}\" is missing", key));
  const std::optional<int> value = integer_in(trimmed(raw(key)));
  if (!value || *value < least || *value > most)
    fail(fmt::format("\"{}\" must be a whole number from {} to {}, not {}", key, least, most, in_quotes(text(key))));
  return *value;
}

double Element::real(const char* key, double fallback) const { return has(key) ? real_in(raw(key)) : fallback; }

double Element::real_in(std::string_view written) const {
  const std::optional<double> value = hexumpire::real_in(trimmed(written));
  if (!value || std::isnan(*value) || std::abs(*value) > 1e9)
    fail(in_quotes(one_line(written)) + " is not a number of pixels");
  return *value;
}

std::uint32_t Element::tile_in(std::string_view written) const {
  written = trimmed(written);
  std::uint32_t id = 0;
  const auto [end, error] = std::from_chars(written.data(), written.data() + written.size(), id);
  if (error != std::errc{} || end != written.data() + written.size())
    fail(in_quotes(one_line(written)) + " is not the number of a tile");
  return id & tile_bits;
}

std::shared_ptr<const Tag> Element::tag() const {
  const bool is_layer = kind() == "layer" || kind() == "objectgroup" || kind() == "group";
  Tag tag{place(), text("name"), text(has("class") || is_layer ? "class" : "type"), {}, is_layer};
  if (const Element words = child("text")) {
    const std::string_view written = words.has("text") ? words.raw("text") : words.content();
    tag.name = one_line(written.substr(0, longest_text));
  }
  // TMX has one element that holds them all, and JSON has one for each.
  for (const Element& group : children("properties")) {
    for (const Element& each : group.has("name") ? std::vector{group} : group.children("property")) {
      Node property = property_of(each);
      if (!property.written.empty()) tag.properties[lower_case(each.text("name"))] = std::move(property);
    }
  }
  return std::make_shared<const Tag>(std::move(tag));
}

}  // namespace hexumpire::formats::tiled
