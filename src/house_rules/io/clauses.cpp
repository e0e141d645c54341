// A clause is a table with one keyword, whose value is its main parameter, and any others by name.

#include <fmt/format.h>

#include "core/words.hpp"
#include "house_rules/io/compiler.hpp"
#include "house_rules/io/sentences.hpp"

namespace hexumpire::house_rules {
namespace {

using formats::Node;

std::uint32_t keep_text(Book& book, std::string text) {
  book.texts.push_back(std::move(text));
  return static_cast<std::uint32_t>(book.texts.size() - 1);
}

Span keep_numbers(Book& book, const std::vector<int>& numbers) {
  const Span span{static_cast<std::uint32_t>(book.numbers.size()), static_cast<std::uint32_t>(numbers.size())};
  book.numbers.insert(book.numbers.end(), numbers.begin(), numbers.end());
  return span;
}

/// "3", "d6", "2d6+1" or "-1d3".
std::optional<Value> dice_in(std::string_view written) {
  std::string text = lower_case(written);
  std::erase(text, ' ');
  const auto signed_number = [](std::string_view part) {
    return integer_in(part.substr(part.starts_with('+') ? 1 : 0));
  };
  const std::size_t letter = text.find('d');
  if (letter == std::string::npos) {
    const std::optional<int> number = signed_number(text);
    return number ? std::optional(Value{.number = *number}) : std::nullopt;
  }
  const std::string count = text.substr(0, letter);
  const std::size_t sign = text.find_first_of("+-", letter);
  const std::optional<int> dice = signed_number(count.empty() || count == "-" || count == "+" ? count + "1" : count);
  const std::optional<int> sides = integer_in(text.substr(0, sign).substr(letter + 1));
  const std::optional<int> plus = sign == std::string::npos ? 0 : signed_number(text.substr(sign));
  if (!dice || !sides || !plus || *dice == 0 || !Range{-most_dice, most_dice}.contains(*dice) ||
      !Range{2, most_sides}.contains(*sides))
    return std::nullopt;
  return Value{.number = *plus, .dice = static_cast<std::int16_t>(*dice), .sides = static_cast<std::int16_t>(*sides)};
}

Value read_dice(const Param& param, const Node& node) {
  if (node.kind != Node::Kind::text) return {.number = node.integer(param.least, param.most)};
  const std::optional<Value> value = dice_in(node.written);
  if (!value || !Range{-largest_number, largest_number}.contains(value->number)) {
    node.fail(fmt::format(R"({} is not a number, or dice like "2d6+1": up to {} dice, with 2 to {} sides)",
                          in_quotes(node.written), most_dice, most_sides));
  }
  if (value->highest() < param.least || value->lowest() > param.most)
    node.fail(fmt::format("{} must be from {} to {}", in_quotes(node.key), param.least, param.most));
  return *value;
}

/// By its id or its name.
template <class Item>
Value read_listed(Book& book, const std::vector<Item>& items, std::string_view what, const Node& node) {
  std::vector<std::string> ids;
  for (const Item& item : items) {
    if (item.id == hyphenated(node.text()) || lower_case(item.name) == lower_case(node.text()))
      return {.number = static_cast<int>(ids.size()), .text = keep_text(book, item.name)};
    ids.push_back(item.id);
  }
  node.fail(unknown_word(what, node.text(), ids) + (ids.empty() ? fmt::format("; the scenario has no {}", what) : ""));
}

/// One of the scenario's own names comes before an option that is spelt the same.
Value read_name_or_option(Compiler& compiler, const Param& param, const Node& node) {
  std::vector<std::string> names;
  if (!param.options.empty()) {
    names = compiler.lexicon.names(param.kind);
    const std::string word = lower_case(node.text());
    const auto option = std::ranges::find(param.options, word, &Option::id);
    if (option != param.options.end() && std::ranges::count(names, word, lower_case) == 0) return {.option = &*option};
  }
  try {
    Named named = compiler.lexicon.named(param.kind, node, compiler.findings);
    return {.number = named.number,
            .text = keep_text(compiler.book, std::move(named.words)),
            .items = keep_numbers(compiler.book, named.items)};
  } catch (const InputError& error) {
    if (param.options.empty() || !error.cause().starts_with("unknown")) throw;
    for (const Option& option : param.options) names.emplace_back(option.id);
    node.fail(unknown_word(param.kind, node.written, names));
  }
}

Value read_value(Compiler& compiler, const Param& param, const Node& node, int depth) {
  switch (param.type) {
    case Type::number: return {.number = node.integer(param.least, param.most)};
    case Type::dice: return read_dice(param, node);
    case Type::flag: return {.number = node.flag() ? 1 : 0};
    case Type::text: return read_text(compiler, node);
    case Type::choice:
      return {.option = &param.options[node.choice(in_quotes(node.key) + " value", ids_of(param.options))]};
    case Type::conditions: return {.items = read_clauses(compiler, node, Part::conditions, depth + 1)};
    case Type::effects: return {.items = read_clauses(compiler, node, Part::effects, depth + 1)};
    case Type::count: return {.items = read_clauses(compiler, node, Part::count, depth + 1)};
    case Type::counter: return read_listed(compiler.book, compiler.book.counters, "counter", node);
    case Type::table: return read_listed(compiler.book, compiler.book.tables, "table", node);
    default: return read_name_or_option(compiler, param, node);
  }
}

/// In thousandths, and never 0 or certain unless it is so.
int chance_of_die(const Clause& die) {
  const Value& dice = die.main();
  constexpr std::int64_t whole = 1'000'000'000'000;
  // By the total of the dice so far, less the least that it can be.
  std::vector<std::int64_t> shares = {whole};
  const auto sides = static_cast<std::size_t>(dice.sides);
  for (int left = std::abs(dice.dice); left > 0; --left) {
    std::vector<std::int64_t> next(shares.size() + sides - 1);
    std::int64_t window = 0;
    for (std::size_t total = 0; total < next.size(); ++total) {
      window += (total < shares.size() ? shares[total] : 0) - (total >= sides ? shares[total - sides] : 0);
      next[total] = window / dice.sides;
    }
    shares = std::move(next);
  }
  const Range hits = die.wanted() & Range{dice.lowest(), dice.highest()};
  if (hits.empty()) return 0;
  if (hits.least == dice.lowest() && hits.most == dice.highest()) return certain;
  std::int64_t sum = 0;
  for (int total = hits.least; total <= hits.most; ++total)
    sum += shares[static_cast<std::size_t>(total - dice.lowest())];
  return std::clamp(static_cast<int>((sum * certain + whole / 2) / whole), 1, certain - 1);
}

void finish_die(Clause& clause, const Node& node) {
  Value& dice = clause[slot::main];
  if (dice.dice == 0) {
    if (!Range{2, most_sides}.contains(dice.number)) node.fail(fmt::format("a die has 2 to {} sides", most_sides));
    dice = {.is_given = true, .dice = 1, .sides = static_cast<std::int16_t>(dice.number)};
  }
  if (!clause[slot::at_least] && !clause[slot::at_most] && !clause[slot::exactly])
    node.fail(R"(say what the die must show, with "at_least", "at_most" or "exactly")");
  clause.chance = chance_of_die(clause);
}

const Word& keyword_of(const Vocabulary& vocabulary, const Node& node, Part part) {
  std::vector<const Word*> words = part == Part::effects ? vocabulary.effects : vocabulary.conditions;
  if (part == Part::count) std::erase_if(words, [](const Word* word) { return !word->counts; });
  const std::string what = part == Part::effects ? "effect" : part == Part::count ? "count" : "condition";
  if (node.kind != Node::Kind::table || node.children.empty())
    node.fail(fmt::format("each {} is written like {{ {} = ... }}", what, words.back()->id));
  const std::vector<std::string> ids = ids_of(words);
  std::vector<std::string> found;
  for (const Node& entry : node.children) {
    if (std::ranges::count(ids, entry.key) > 0) found.push_back(entry.key);
  }
  if (found.size() == 1) return *words[index_in(ids, found[0])];
  if (!found.empty()) {
    node.fail(
        fmt::format("{} and {} are two {}s: give each its own {{ }}", in_quotes(found[0]), in_quotes(found[1]), what));
  }
  // The culprit is the key that is no word's parameter.
  const auto is_a_param = [&](const Node& entry) {
    return std::ranges::any_of(
        words, [&](const Word* word) { return std::ranges::count(word->all_params(), entry.key, &Param::key) > 0; });
  };
  const auto stray = std::ranges::find_if_not(node.children, is_a_param);
  const Node& culprit = stray == node.children.end() ? node.children[0] : *stray;
  if (part == Part::effects && std::ranges::count(ids_of(vocabulary.conditions), culprit.key) > 0)
    culprit.fail(in_quotes(culprit.key) + R"( is a condition, and so goes under "if")");
  if (part == Part::conditions && std::ranges::count(ids_of(vocabulary.effects), culprit.key) > 0)
    culprit.fail(in_quotes(culprit.key) + R"( is an effect, and so goes under "do")");
  culprit.fail(unknown_word(what, culprit.key, ids));
}

Clause read_clause(Compiler& compiler, const Node& node, Part part, int depth) {
  if (depth > deepest_nesting) node.fail(fmt::format("clauses go at most {} deep", deepest_nesting));
  const Word& word = keyword_of(compiler.vocabulary, node, part);
  Clause clause = read_values(compiler, word, node, {}, depth);
  if (clause.word == nullptr) return clause;
  if (word.role == Role::die) finish_die(clause, node);
  clause.is_denied = word.main.type == Type::flag && clause.main().number == 0;
  if (clause.is_denied && part == Part::effects) node.fail(fmt::format("write {} = true, or leave it out", word.id));
  if (part == Part::count && (clause[slot::at_least] || clause[slot::at_most] || clause[slot::exactly]))
    node.fail("a count that an amount is multiplied by is compared with nothing");
  if (part == Part::effects && clause[slot::every] && !clause[slot::per]) node.fail(R"("every" goes with "per")");
  compiler.lexicon.validate(compiler.book, clause, node);
  return clause;
}

}  // namespace

std::vector<std::string> ids_of(std::span<const Word* const> words) {
  std::vector<std::string> ids;
  for (const Word* word : words) ids.emplace_back(word->id);
  return ids;
}

std::vector<std::string> ids_of(std::span<const Option> options) {
  std::vector<std::string> ids;
  for (const Option& option : options) ids.emplace_back(option.id);
  return ids;
}

Value read_text(Compiler& compiler, const Node& node) {
  if (node.text().size() > longest_text) node.fail(fmt::format("a text has at most {} characters", longest_text));
  std::vector<int> counters;
  std::vector<std::string> known = ids_of(compiler.vocabulary.things);
  for (const Counter& counter : compiler.book.counters) known.push_back(counter.id);
  with_blanks_filled(node.written, [&](const std::string& key) {
    const auto found = std::ranges::find(known, key);
    const auto counter = found - known.begin() - std::ssize(compiler.vocabulary.things);
    if (found == known.end()) {
      compiler.findings.note(node.place, "this is shown as it is written: " + unknown_word("blank", key, known));
    } else if (counter >= 0) {
      counters.push_back(static_cast<int>(counter));
    }
    return std::nullopt;
  });
  return {
      .is_given = true, .text = keep_text(compiler.book, node.written), .items = keep_numbers(compiler.book, counters)};
}

Clause read_values(Compiler& compiler, const Word& word, const Node& node, std::vector<std::string> others, int depth) {
  Clause clause;
  bool is_whole = true;
  for (const Param* param : word.all_params()) {
    if (param->implied != 0) continue;
    const std::string& key = others.emplace_back(word.key_of(*param));
    Value& value = clause[param->slot];
    is_whole &= compiler.findings.attempt([&] {
      if (node.find(key) == nullptr && (param->is_optional || !param->fallback.empty())) {
        value = {.is_given = param->usual != 0, .number = param->usual};
      } else {
        value = read_value(compiler, *param, node.at(key), depth);
        value.is_given = true;
      }
    });
  }
  is_whole &= compiler.findings.attempt([&] { node.allow_only(others, compiler.findings); });
  if (is_whole) clause.word = &word;
  return clause;
}

Span read_clauses(Compiler& compiler, const Node& node, Part part, int depth) {
  const bool is_list = node.kind == Node::Kind::list && part != Part::count;
  const std::span<const Node> nodes = is_list ? std::span(node.children) : std::span(&node, 1);
  if (nodes.empty() && depth > 0) node.fail(in_quotes(node.key) + " has nothing in it");
  std::vector<Clause>& clauses = compiler.book.clauses;
  if (clauses.size() + nodes.size() > most_clauses)
    node.fail(fmt::format("a scenario has at most {} conditions and effects", most_clauses));
  const Span span{static_cast<std::uint32_t>(clauses.size()), static_cast<std::uint32_t>(nodes.size())};
  clauses.resize(clauses.size() + nodes.size());
  for (const Node& each : nodes) compiler.script.clauses.push_back(&each);
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    compiler.findings.attempt([&] {
      const Clause clause = read_clause(compiler, nodes[at], part, depth);
      clauses[span.first + at] = clause;
    });
  }
  return span;
}

}  // namespace hexumpire::house_rules
