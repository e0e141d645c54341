#include "house_rules/io/reader.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "house_rules/io/compiler.hpp"
#include "house_rules/io/sentences.hpp"

namespace hexumpire::house_rules {
namespace {

using formats::Node;

constexpr std::size_t longest_name = 80;

std::string read_label(const Node& node) {
  const std::string_view name = trimmed(node.text());
  if (name.empty() || name.size() > longest_name)
    node.fail(fmt::format("{} needs 1 to {} characters", in_quotes(node.key), longest_name));
  return std::string(name);
}

/// "Stir up revolt!" as "stir-up-revolt", for actions.
std::string id_from(std::string_view name) {
  std::string text = lower_case(name);
  std::erase(text, '\'');
  const auto is_a_mark = [](char letter) {
    return static_cast<unsigned char>(letter) < 0x80 && (letter < 'a' || letter > 'z') &&
           (letter < '0' || letter > '9');
  };
  std::ranges::replace_if(text, is_a_mark, ' ');
  return fmt::format("{}", fmt::join(words_of(text), "-"));
}

/// Calls `read` for each item of the list, up to the most that it may have.
template <class Read>
void read_list(const Node& file, std::string_view key, std::size_t most, Findings& findings, const Read& read) {
  findings.attempt([&] {
    std::size_t count = 0;
    for (const Node& item : file.items_of(key)) {
      if (++count > most) item.fail(fmt::format("{} may be given at most {} times", in_quotes(key), most));
      findings.attempt([&] { read(item); });
    }
  });
}

/// Of the last of `items`.
template <class Item>
void read_id_and_name(std::vector<Item>& items, const Node& node, std::string_view what) {
  Item& item = items.back();
  item.name = read_label(node.at("id"));
  item.id = hyphenated(item.name);
  if (node.find("name") != nullptr) item.name = read_label(node.at("name"));
  if (std::ranges::count(items, item.id, &Item::id) > 1)
    node.at("id").fail(fmt::format("two {}s have the id {}", what, in_quotes(item.id)));
}

void read_counter(Compiler& compiler, const Node& node) {
  const std::span<const Option> owners = compiler.vocabulary.owners;
  Counter& counter = compiler.book.counters.emplace_back(Counter{.owner = owners.data()});
  node.allow_only({"id", "name", "of", "start", "least", "most", "secret", "by_hand"}, compiler.findings);
  compiler.findings.attempt([&] {
    read_id_and_name(compiler.book.counters, node, "counter");
    if (std::ranges::count(compiler.vocabulary.things, counter.id, &Option::id) > 0)
      node.at("id").fail(
          fmt::format("{{{}}} means something else in a text, so it cannot be a counter's id", counter.id));
  });
  compiler.findings.attempt([&] {
    if (const Node* of = node.find("of")) counter.owner = &owners[of->choice("owner of a counter", ids_of(owners))];
    counter.is_secret = node.flag_or("secret", false);
    counter.is_by_hand = node.flag_or("by_hand", false);
  });
  const int start = node.integer_or("start", 0, -largest_number, largest_number);
  counter.range.least = node.integer_or("least", std::min(0, start), -largest_number, largest_number);
  counter.range.most = node.integer_or("most", largest_number, counter.range.least, largest_number);
  counter.start = node.integer_or("start", std::clamp(0, counter.range.least, counter.range.most), counter.range.least,
                                  counter.range.most);
}

/// False if it has a mistake. A row is kept either way, so that its number stays that of the file.
bool read_row(Compiler& compiler, Table& table, const Node& node) {
  Row& row = table.rows.emplace_back();
  return compiler.findings.attempt([&] {
    node.allow_only({"text", "faces", "do"}, compiler.findings);
    compiler.findings.attempt([&] { row.faces = node.integer_or("faces", 1, 1, static_cast<int>(most_rows)); });
    table.faces += row.faces;
    if (const Node* effects = node.find("do")) row.effects = read_clauses(compiler, *effects, Part::effects);
    if (const Node* text = node.find("text")) row.text = read_text(compiler, *text);
  });
}

void read_times(const Compiler& compiler, Rule& rule, const Node& node) {
  rule.times = node.integer_or("times", 0, 1, largest_number);
  if (rule.times > 0 && rule.when.word != nullptr && rule.when.word->is_standing)
    node.at("times").fail("a rule that always applies does not fire, so its times cannot be counted");
  const Node* each = node.find("times_for");
  if (each == nullptr) return;
  if (rule.times == 0) each->fail(R"("times_for" goes with "times")");
  About countable = 0;
  for (const Option& owner : compiler.vocabulary.owners) countable |= owner.supplies;
  std::vector<Option> things(compiler.vocabulary.things.begin(), compiler.vocabulary.things.end());
  std::erase_if(things, [&](const Option& thing) { return (thing.supplies & countable) == 0; });
  rule.times_for = things[each->choice("thing to count for", ids_of(things))].supplies;
  if (rule.when.word != nullptr && (about_under(compiler.book, rule.when, 0) & rule.times_for) == 0)
    each->fail(fmt::format("the rule's trigger supplies no {}", each->written));
}

void read_rule(Compiler& compiler, Rule& rule, const Node& node) {
  Findings& findings = compiler.findings;
  findings.attempt([&] {
    rule.name = node.find("name") != nullptr ? read_label(node.at("name")) : "House rule " + rule.number;
    rule.id = id_from(rule.name);
    if (rule.id.empty() || std::ranges::count(compiler.book.rules, rule.id, &Rule::id) > 1)
      rule.id += (rule.id.empty() ? "" : "-") + lower_case(rule.number);
  });
  findings.attempt([&] {
    rule.text = trimmed(node.text_or("text", ""));
    if (rule.text.size() > 5 * longest_text)
      node.at("text").fail(fmt::format("a rule's text has at most {} characters", 5 * longest_text));
  });
  const std::vector<std::string> keys = {"name", "text", "when", "if", "do", "times", "times_for"};
  if (node.find("when") == nullptr) {
    node.allow_only(keys, findings);
    if (rule.text.empty() || std::ranges::any_of(keys.begin() + 2, keys.end(),
                                                 [&](const std::string& key) { return node.find(key) != nullptr; }))
      node.fail(R"(a rule needs "when" and "do", or else only a "text")");
    return;
  }
  findings.attempt([&] {
    const std::vector<const Word*>& triggers = compiler.vocabulary.triggers;
    rule.when = read_values(compiler, *triggers[node.at("when").choice("trigger", ids_of(triggers))], node, keys);
    if (rule.when.word != nullptr) compiler.lexicon.validate(compiler.book, rule.when, node);
  });
  findings.attempt([&] { read_times(compiler, rule, node); });
  if (const Node* conditions = node.find("if")) rule.conditions = read_clauses(compiler, *conditions, Part::conditions);
  rule.effects = read_clauses(compiler, node.at("do"), Part::effects);
  if (rule.effects.count == 0) node.at("do").fail("a rule needs something to do");
}

/// Tables are named before anything is read that may roll on them.
void name_tables(Compiler& compiler, const Node& file) {
  read_list(file, "table", most_tables, compiler.findings, [&](const Node& node) {
    Table& table = compiler.book.tables.emplace_back();
    compiler.script.tables.push_back(&node);
    node.allow_only({"id", "name", "rows", "secret", "by_hand"}, compiler.findings);
    read_id_and_name(compiler.book.tables, node, "table");
    table.name = capitalised(table.name);
    table.is_secret = node.flag_or("secret", false);
    table.is_by_hand = node.flag_or("by_hand", false);
  });
}

void read_rules(Compiler& compiler, const Node& file) {
  read_list(file, "rule", most_rules, compiler.findings, [&](const Node& node) {
    Rule& rule = compiler.book.rules.emplace_back(Rule{.number = fmt::format("H{}", compiler.book.rules.size() + 1)});
    compiler.script.rules.push_back(&node);
    bool is_whole = compiler.findings.attempt([&] { read_rule(compiler, rule, node); });
    if (rule.when.word != nullptr) is_whole &= compiler.findings.attempt([&] { bind_rule(compiler, rule); });
    if (is_whole) rule.sentence = sentence_for(compiler.vocabulary, compiler.book, rule);
  });
}

void read_tables(Compiler& compiler) {
  std::vector<std::vector<bool>> are_whole;
  for (Table& table : compiler.book.tables) {
    const Node& node = *compiler.script.tables[are_whole.size()];
    std::vector<bool>& rows = are_whole.emplace_back();
    compiler.findings.attempt([&] {
      if (node.at("rows").items().empty()) node.at("rows").fail("a table needs a row");
      read_list(node, "rows", most_rows, compiler.findings,
                [&](const Node& row) { rows.push_back(read_row(compiler, table, row)); });
    });
  }
  const std::vector<About> about = about_tables(compiler.book, compiler.lexicon);
  for (std::size_t table = 0; table < about.size(); ++table) {
    for (std::size_t at = 0; at < are_whole[table].size(); ++at) {
      Row& row = compiler.book.tables[table].rows[at];
      const Node& node = compiler.script.tables[table]->at("rows").children[at];
      if (compiler.findings.attempt([&] { bind_row(compiler, row, node, about[table]); }) && are_whole[table][at])
        row.sentence = sentence_for(compiler.vocabulary, compiler.book, row);
    }
  }
}

}  // namespace

Node node_of(const Json& json, const std::string& key) {
  Node node{.key = key};
  if (json.is_object()) {
    for (const auto& [name, value] : json.items()) node.children.push_back(node_of(value, name));
  } else if (json.is_array()) {
    node.kind = Node::Kind::list;
    for (const Json& item : json) node.children.push_back(node_of(item, key));
  } else {
    node.kind = json.is_string()           ? Node::Kind::text
                : json.is_boolean()        ? Node::Kind::flag
                : json.is_number_integer() ? Node::Kind::integer
                                           : Node::Kind::real;
    node.written = json.is_string() ? json.get<std::string>() : json.dump();
  }
  return node;
}

Manuscript read_book(const Node& file, const Lexicon& lexicon, Findings& findings) {
  Manuscript script;
  Compiler compiler{lexicon, findings, script};
  script.book.is_veiled = lexicon.is_veiled();
  read_list(file, "counter", most_counters, findings, [&](const Node& node) { read_counter(compiler, node); });
  name_tables(compiler, file);
  read_rules(compiler, file);
  read_tables(compiler);
  Json source;
  for (const char* key : {"counter", "rule", "table"}) {
    if (const Node* list = file.find(key)) source[key] = list->json();
  }
  if (!source.is_null()) script.book.source = source.dump(-1, ' ', false, Json::error_handler_t::replace);
  return script;
}

Book load_book(const Json& source, const Lexicon& lexicon) {
  const Node file = node_of(source);
  return read_or_throw([&](Findings& findings) { return read_book(file, lexicon, findings).book; });
}

Book read_correction(const Json& effects, const Book& rules, const Lexicon& lexicon) {
  const Node node = node_of(effects, "rule");
  return read_or_throw([&](Findings& findings) {
    Manuscript script;
    script.book.counters = rules.counters;
    for (const Table& table : rules.tables) script.book.tables.push_back({table.id, table.name});
    script.book.is_veiled = rules.is_veiled;
    script.book.source = effects.dump();
    Compiler compiler{lexicon, findings, script};
    const Rule rule{.effects = read_clauses(compiler, node, Part::effects, 1)};
    bind_rule(compiler, rule);
    script.book.rules = {rule};
    return script.book;
  });
}

}  // namespace hexumpire::house_rules
