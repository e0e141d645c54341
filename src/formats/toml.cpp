#include "formats/toml.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/words.hpp"
#include "formats/text.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t longest_line = 2000;
constexpr std::size_t longest_key = 100;
constexpr int deepest = 32;
constexpr int most_values = 50'000;

std::string too_deep() { return fmt::format("this is nested more than {} deep", deepest); }

/// The length of the comment or string with which `text` begins, or else 1.
std::size_t length_of_first(std::string_view text) {
  const char mark = text[0];
  if (mark == '#') return std::min(text.find('\n'), text.size());
  if (mark != '"' && mark != '\'') return 1;
  const std::string quotes(text.starts_with(std::string(3, mark)) ? 3 : 1, mark);
  std::size_t end = quotes.size();
  while (end < text.size() && !text.substr(end).starts_with(quotes)) end += mark == '"' && text[end] == '\\' ? 2 : 1;
  // A long string may end in quotes of its own.
  return std::min(quotes.size() == 1 ? end + 1 : text.find_first_not_of(mark, end), text.size());
}

/// toml++ recurses through brackets and through the dots of keys, and takes time by the square of the number of tables,
/// so this runs first.
void require_within_limits(std::string_view text, const std::string& file) {
  int line = 1;
  int brackets = 0;
  int dots = 0;
  int values = 0;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, length_of_first(text));
    const auto is = [&](std::string_view marks) { return marks.find(piece[0]) != std::string_view::npos ? 1 : 0; };
    brackets += is("[{") - is("]}");
    dots = is("=,\n") == 1 ? 0 : dots + is(".");
    values += is("=,.[");
    if (brackets > deepest || dots > deepest) throw InputError({file, line}, too_deep());
    if (values > most_values) {
      throw InputError({file, line}, fmt::format("a file may have at most {} keys and values", most_values));
    }
    line += static_cast<int>(std::ranges::count(piece, '\n'));
    text.remove_prefix(piece.size());
  }
}

Place place_of(const toml::source_region& region, const std::string& file) {
  return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& value, std::string key, const std::string& file, int depth) {
  Node node;
  node.place = place_of(value.source(), file);
  node.key = std::move(key);
  if (depth > deepest) node.fail(too_deep());
  if (node.key.size() > longest_key) node.fail(fmt::format("a key may have at most {} characters", longest_key));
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
    node.last_line = static_cast<int>(value.source().end.line);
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

/// The usual mistakes of people who have never seen TOML, by some words of the library's error.
std::string_view hint_for(std::string_view error, std::string_view line) {
  const auto has_any = [](std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
  };
  if (has_any(error, {"escape sequence", "unicode scalar"})) return "; a path takes forward slashes";
  if (has_any(line, {"\u201C", "\u201D", "\u201E", "\u2018"})) return "; quotes must be straight ones";
  if (has_any(error, {"leading zeroes", "parsing date"})) return "; hex numbers go in quotes, as in \"0101\"";
  if (has_any(error, {"value type", "parsing boolean", "expected 'nan'", "expected 'inf'", "comment or whitespace"}))
    return "; words go in quotes, as in name = \"Crow Wood\"";
  return {};
}

}  // namespace

Node parse_toml(std::string_view bytes, const std::string& file) {
  const std::string text = decode_text(bytes, file);
  const std::vector<std::string_view> lines = split(text, '\n');
  for (int number = 1; const std::string_view line : lines) {
    if (line.size() > longest_line)
      throw InputError({file, number}, fmt::format("this line is longer than {} characters", longest_line));
    ++number;
  }
  require_within_limits(text, file);
  try {
    return convert(toml::parse(text), {}, file, 0);
  } catch (const toml::parse_error& error) {
    const std::string_view line = lines[std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1];
    throw InputError(place_of(error.source(), file),
                     fmt::format("{}{}", error.description(), hint_for(error.description(), line)));
  }
}

std::optional<Node> parse_toml(std::string_view bytes, const std::string& file, Findings& findings) {
  std::optional<Node> parsed;
  findings.attempt([&] { parsed = parse_toml(bytes, file); });
  return parsed;
}

bool seems_to_set(std::string_view bytes, std::string_view key) {
  const std::string text = text_or_bytes(bytes);
  return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
    const std::vector<std::string_view> sides = split(line, '=');
    return sides.size() == 2 && trimmed(sides[0]) == key;
  });
}

}  // namespace hexumpire::formats
