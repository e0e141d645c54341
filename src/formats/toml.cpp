#include "formats/toml.hpp"

#include <algorithm>
#include <cctype>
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

/// Before the parser is let at it: that recurses through brackets and through the dots of keys, and takes time by the
/// square of the number of tables.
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

std::string text_of(std::string_view bytes, const std::string& file) {
  std::string text = decode_text(bytes, file);
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.size() > longest_line) {
      throw InputError({file, number}, fmt::format("this line is longer than {} characters", longest_line));
    }
  }
  return text;
}

Node parse_text(const std::string& text, const std::string& file) {
  require_within_limits(text, file);
  try {
    return convert(toml::parse(text), {}, file, 0);
  } catch (const toml::parse_error& error) {
    throw InputError(place_of(error.source(), file), std::string(error.description()));
  }
}

/// Whether it is a whole key and value, or some items of a list.
bool stands_alone(const std::string& line) {
  Findings discarded;
  return discarded.attempt([&] { parse_text(line, {}); }) ||
         discarded.attempt([&] { parse_text("a = [\n" + line + "\n]", {}); });
}

struct Repair {
  std::string line;
  std::string_view cause;
};

std::string replaced(std::string text, std::initializer_list<std::string_view> marks, std::string_view with) {
  for (const std::string_view mark : marks) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += with.size())
      text.replace(at, mark.size(), with);
  }
  return text;
}

/// Each run of four digits, or two joined by a hyphen, that is not in quotes already.
std::string with_hexes_quoted(std::string_view line) {
  std::string mended;
  while (!line.empty()) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789-"), line.size());
    const std::string_view piece = line.substr(0, std::max(digits, length_of_first(line)));
    mended += digits == 4 || digits == 9 ? fmt::format("\"{}\"", piece) : std::string(piece);
    line.remove_prefix(piece.size());
  }
  return mended;
}

/// The usual slips of people who have never seen TOML.
std::optional<Repair> repair_of(const std::string& line) {
  std::vector<Repair> repairs = {{replaced(line, {"\u201C", "\u201D", "\u201E"}, "\""), "quotes must be straight ones"},
                                 {replaced(line, {"\u2018", "\u2019"}, "\""), "quotes must be straight ones"},
                                 {replaced(line, {"\\"}, "/"), "a path takes forward slashes"},
                                 {with_hexes_quoted(line), "hex numbers go in quotes"}};
  if (const std::size_t sign = line.find('=');
      sign != std::string::npos && line.find_first_of("\"[{") == std::string::npos) {
    const std::string_view value = trimmed(std::string_view(line).substr(sign + 1, line.find(" #", sign) - sign - 1));
    if (std::ranges::any_of(value, [](unsigned char letter) { return std::isalpha(letter) != 0; }))
      repairs.push_back({fmt::format("{}= \"{}\"", line.substr(0, sign), value), "words go in quotes"});
  }
  for (Repair& repair : repairs) {
    if (repair.line != line && stands_alone(repair.line)) return std::move(repair);
  }
  return std::nullopt;
}

/// Whether it is one key with its whole value, and so means nothing to the lines round it.
bool can_be_struck_out(std::string_view line) {
  const auto count = [&](char mark) { return std::ranges::count(line, mark); };
  const std::vector<std::string_view> words = words_of(line);
  return !words.empty() && std::isalpha(static_cast<unsigned char>(words[0][0])) != 0 && count('[') == count(']') &&
         line.find(R"(""")") == std::string_view::npos && line.find("'''") == std::string_view::npos;
}

/// Tells the error, and mends or blanks its line. False if the rest cannot be read.
bool get_past(std::string& text, const InputError& error, Findings& findings) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const int number = error.place().line;
  const std::string_view line =
      number < 1 || number > std::ssize(lines) ? "" : lines[static_cast<std::size_t>(number - 1)];
  const std::optional<Repair> repair = repair_of(std::string(line));
  findings.error(error.place(),
                 repair ? fmt::format("{}: write {}", repair->cause, trimmed(repair->line)) : error.cause());
  if (!repair && !can_be_struck_out(line)) return false;
  text.replace(static_cast<std::size_t>(line.data() - text.data()), line.size(), repair ? repair->line : "");
  return true;
}

}  // namespace

Node parse_toml(std::string_view bytes, const std::string& file) { return parse_text(text_of(bytes, file), file); }

std::optional<Node> parse_toml(std::string_view bytes, const std::string& file, Findings& findings) {
  constexpr int most_bad_lines = 20;
  std::string text;
  if (!findings.attempt([&] { text = text_of(bytes, file); })) return std::nullopt;
  for (int bad_lines = 0; bad_lines <= most_bad_lines; ++bad_lines) {
    try {
      return parse_text(text, file);
    } catch (const InputError& error) {
      if (!get_past(text, error, findings)) break;
    }
  }
  return std::nullopt;
}

}  // namespace hexumpire::formats
