#include "formats/toml.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/words.hpp"
#include "formats/text.hpp"

namespace hexumpire::formats {
namespace {

// A dotted key nests one table for each dot, and the parser recurses through them.
constexpr std::size_t longest_line = 2000;
constexpr int deepest = 32;

Place place_of(const toml::source_region& region, const std::string& file) {
  return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& value, std::string key, const std::string& file, int depth) {
  Node node;
  node.place = place_of(value.source(), file);
  node.key = std::move(key);
  if (depth > deepest) node.fail(fmt::format("this is nested more than {} deep", deepest));
  if (const toml::table* table = value.as_table()) {
    for (const auto& [name, entry] : *table) {
      node.children.push_back(convert(entry, std::string(name.str()), file, depth + 1));
    }
    std::ranges::stable_sort(node.children, {},
                             [](const Node& entry) { return std::pair{entry.place.line, entry.place.column}; });
  } else if (const toml::array* list = value.as_array()) {
    node.kind = Node::Kind::list;
    for (const toml::node& item : *list) node.children.push_back(convert(item, node.key, file, depth + 1));
  } else if (const auto* text = value.as_string()) {
    node.kind = Node::Kind::text;
    node.written = text->get();
  } else if (const auto* integer = value.as_integer()) {
    node.kind = Node::Kind::integer;
    node.written = std::to_string(integer->get());
  } else if (const auto* real = value.as_floating_point()) {
    node.kind = Node::Kind::real;
    node.written = fmt::format("{}", real->get());
  } else if (const auto* flag = value.as_boolean()) {
    node.kind = Node::Kind::flag;
    node.written = flag->get() ? "true" : "false";
  } else {
    node.fail(fmt::format("{} cannot be a date or a time; put it in quotes", in_quotes(node.key)));
  }
  return node;
}

}  // namespace

Node parse_toml(std::string_view bytes, const std::string& file) {
  const std::string text = decode_text(bytes, file);
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.size() > longest_line) {
      throw InputError({file, number}, fmt::format("this line is longer than {} characters", longest_line));
    }
  }
  try {
    return convert(toml::parse(text), {}, file, 0);
  } catch (const toml::parse_error& error) {
    throw InputError(place_of(error.source(), file), std::string(error.description()));
  }
}

}  // namespace hexumpire::formats
