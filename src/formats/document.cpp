#include "formats/document.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats {

void Node::fail(const std::string& cause, const std::string& rule) const { throw InputError(place, cause, rule); }

void Node::require(Kind wanted) const {
  constexpr std::array<std::string_view, 6> names = {"a table",        "a list",     "text in quotes",
                                                     "a whole number", "a fraction", "true or false"};
  if (kind == wanted) return;
  fail(fmt::format("{} must be {}, not {}", in_quotes(key), names[static_cast<std::size_t>(wanted)],
                   names[static_cast<std::size_t>(kind)]));
}

const std::vector<Node>& Node::entries() const {
  require(Kind::table);
  return children;
}

const Node* Node::find(std::string_view name) const {
  const auto found = std::ranges::find(entries(), name, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

const Node& Node::at(std::string_view name) const {
  const Node* found = find(name);
  if (found == nullptr) fail(fmt::format("\"{}\" is missing", name));
  return *found;
}

void Node::allow_only(const std::vector<std::string>& names) const {
  read_or_throw([&](Findings& findings) { allow_only(names, findings); });
}

void Node::allow_only(const std::vector<std::string>& names, Findings& findings) const {
  for (const Node& entry : entries()) {
    if (std::ranges::find(names, entry.key) == names.end())
      findings.attempt([&] { entry.fail(unknown_word("key", entry.key, names)); });
  }
}

const std::vector<Node>& Node::items() const {
  require(Kind::list);
  return children;
}

const std::vector<Node>& Node::items_of(std::string_view name) const {
  static const std::vector<Node> none;
  const Node* list = find(name);
  return list == nullptr ? none : list->items();
}

const std::string& Node::text() const {
  require(Kind::text);
  return written;
}

int Node::integer(int least, int most) const {
  require(Kind::integer);
  const std::optional<int> value = integer_in(written);
  if (!value || *value < least || *value > most) {
    fail(fmt::format("{} must be from {} to {}, not {}", in_quotes(key), least, most, written));
  }
  return *value;
}

bool Node::flag() const {
  require(Kind::flag);
  return written == "true";
}

std::size_t Node::choice(std::string_view what, const std::vector<std::string>& words) const {
  const auto found = std::ranges::find(words, lower_case(text()), lower_case);
  if (found == words.end()) fail(unknown_word(what, written, words));
  return static_cast<std::size_t>(found - words.begin());
}

std::string Node::text_or(std::string_view name, std::string_view fallback) const {
  const Node* found = find(name);
  return found == nullptr ? std::string(fallback) : found->text();
}

int Node::integer_or(std::string_view name, int fallback, int least, int most) const {
  const Node* found = find(name);
  return found == nullptr ? fallback : found->integer(least, most);
}

bool Node::flag_or(std::string_view name, bool fallback) const {
  const Node* found = find(name);
  return found == nullptr ? fallback : found->flag();
}

void Node::require_format(int newest) const {
  const Node& format = at("format");
  if (const int version = format.integer(1, std::numeric_limits<int>::max()); version > newest) {
    format.fail(
        fmt::format("this file has format {}, but this version of Hexumpire reads up to format {}", version, newest));
  }
}

Json Node::json() const {
  Json value = kind == Kind::table ? Json::object() : Json::array();
  switch (kind) {
    case Kind::table:
      for (const Node& entry : children) value[entry.key] = entry.json();
      return value;
    case Kind::list:
      for (const Node& item : children) value.push_back(item.json());
      return value;
    case Kind::text: return written;
    case Kind::flag: return flag();
    case Kind::integer:
    case Kind::real: break;
  }
  // JSON has no infinity.
  return Json::accept(written) ? Json::parse(written) : Json(written);
}

Node text_node(std::string key, std::string text, const Place& place) {
  return {Node::Kind::text, place, std::move(key), std::move(text)};
}

Node table_node(std::string key, const Place& place, std::vector<Node> entries) {
  return {Node::Kind::table, place, std::move(key), {}, std::move(entries)};
}

Node typed_node(Node property) {
  const std::string word = lower_case(property.written);
  if (const std::optional<int> number = integer_in(word)) {
    property.kind = Node::Kind::integer;
    property.written = std::to_string(*number);
  } else if (word == "true" || word == "yes" || word == "false" || word == "no") {
    property.kind = Node::Kind::flag;
    property.written = word == "true" || word == "yes" ? "true" : "false";
  }
  return property;
}

void append(Node& table, Node item) {
  auto list = std::ranges::find(table.children, item.key, &Node::key);
  if (list == table.children.end()) list = table.children.insert(list, {Node::Kind::list, item.place, item.key});
  list->children.push_back(std::move(item));
}

}  // namespace hexumpire::formats
