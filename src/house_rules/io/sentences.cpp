#include "house_rules/io/sentences.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::house_rules {
namespace {

/// A flag that is true shows its bracket, and is not shown itself.
constexpr std::string_view raised_flag = "\n";

/// The bracket that closes the one at `open`, and the bar between them if there is one.
std::pair<std::size_t, std::size_t> bar_and_close(std::string_view pattern, std::size_t open) {
  std::size_t bar = 0;
  int depth = 0;
  for (std::size_t at = open;; ++at) {
    if (pattern[at] == '[' || pattern[at] == '<') ++depth;
    if (pattern[at] == '|' && depth == 1) bar = at;
    if ((pattern[at] == ']' || pattern[at] == '>') && --depth == 0) return {bar == 0 ? at : bar, at};
  }
}

std::string words_for_dice(Value value, bool is_negated) {
  const int sign = is_negated ? -1 : 1;
  if (value.dice == 0) return std::to_string(sign * value.number);
  return fmt::format("{}d{}", sign * value.dice, value.sides) +
         (value.number == 0 ? "" : fmt::format("{:+}", sign * value.number));
}

std::string words_for_comparison(const Clause& clause, bool is_denied) {
  const Range wanted = clause.wanted();
  const auto number = [&](int value) { return fmt::format("{}{}", value, clause.word->unit); };
  const std::string is = is_denied ? "is not " : "is ";
  if (wanted.least == wanted.most) return is + number(wanted.least);
  if (wanted.most > largest_number) return (is_denied ? "is under " : "is at least ") + number(wanted.least);
  if (wanted.least < -largest_number) return (is_denied ? "is over " : "is at most ") + number(wanted.most);
  return fmt::format("{}from {} to {}", is, number(wanted.least), number(wanted.most));
}

class Writer {
 public:
  Writer(const Vocabulary& vocabulary, const Book& book) : vocabulary_(vocabulary), book_(book) {}

  /// One clause, as it is being put into words.
  struct Subject {
    const Clause& clause;
    bool is_flipped = false;
    bool is_each = false;  ///< it follows "for each"
    const Outcomes* outcomes = nullptr;
  };

  /// `is_whole` is cleared if one of its own keys has no words.
  std::string fill(const Subject& subject, std::string_view pattern, bool* is_whole = nullptr) const {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] == '{') {
        const std::size_t close = pattern.find('}', at);
        const std::string words = words_for_key(subject, pattern.substr(at + 1, close - at - 1));
        if (words.empty() && is_whole != nullptr) *is_whole = false;
        if (words != raised_flag) text += words;
        at = close;
      } else if (pattern[at] == '[' || pattern[at] == '<') {
        const auto [bar, close] = bar_and_close(pattern, at);
        bool takes_first = pattern[at] == '[' || !subject.is_flipped;
        const std::string first =
            fill(subject, pattern.substr(at + 1, bar - at - 1), pattern[at] == '[' ? &takes_first : nullptr);
        text += takes_first ? first : bar == close ? "" : fill(subject, pattern.substr(bar + 1, close - bar - 1));
        at = close;
      } else {
        text += pattern[at];
      }
    }
    return text;
  }

  [[nodiscard]] std::string conditions(Span span, bool is_denied = false, bool is_any = false) const {
    std::vector<std::string> parts;
    for (const Clause& each : book_[span]) parts.push_back(condition(each, is_denied, span.count > 1, is_any));
    return listed(parts, is_any ? "or" : "and");
  }

  [[nodiscard]] std::string effects(Span span) const {
    std::vector<std::string> parts;
    for (const Clause& each : book_[span]) parts.push_back(fill({each, is_negative(each)}, each.word->says));
    if (parts.size() < 2) return listed(parts);
    const bool is_long =
        std::ranges::any_of(parts, [](const std::string& part) { return part.find(", ") != std::string::npos; });
    const std::string last = parts.back();
    parts.pop_back();
    return fmt::format("{}{} and {}", fmt::join(parts, is_long ? "; " : ", "), is_long ? ";" : ",", last);
  }

  [[nodiscard]] std::string text(const Value& value) const {
    return with_blanks_filled(book_.text_of(value), [&](const std::string& key) -> std::optional<std::string> {
      const auto thing = std::ranges::find(vocabulary_.things, key, &Option::id);
      if (thing != vocabulary_.things.end()) return fmt::format("(the {})", thing->label);
      const auto counter = std::ranges::find(book_.counters, key, &Counter::id);
      return counter == book_.counters.end() ? std::nullopt : std::optional("(the " + counter->name + ")");
    });
  }

  static bool is_negative(const Clause& effect) {
    const Value& amount = effect[effect.amount_slot()];
    return effect.word->role != Role::set && (effect[slot::amount] || effect.word->main.type == Type::dice) &&
           amount.highest() <= 0 && amount.lowest() < 0;
  }

 private:
  [[nodiscard]] std::string condition(const Clause& clause, bool is_denied, bool is_among_others, bool are_any) const {
    const Role role = clause.word->role;
    if (clause.word->main.type == Type::conditions) {
      const bool is_any = (role == Role::any_of) != is_denied;
      const std::string words = conditions(clause.main().items, (role == Role::none_of) != is_denied, is_any);
      const bool stands_apart = is_among_others && is_any != are_any && clause.main().items.count > 1;
      return stands_apart ? "(" + words + ")" : words;
    }
    const std::string words = fill({clause, is_denied != clause.is_denied}, clause.word->says);
    return clause.word->counts || role == Role::die ? words + " " + words_for_comparison(clause, is_denied) : words;
  }

  [[nodiscard]] std::string words_for_key(const Subject& subject, std::string_view blank) const {
    const std::string_view key = blank.substr(0, blank.find('#'));
    if (subject.outcomes != nullptr && subject.outcomes->contains(key)) return subject.outcomes->find(key)->second;
    for (const Param* param : subject.clause.word->all_params()) {
      if (subject.clause.word->key_of(*param) != key) continue;
      std::string words = words_for_value(subject, *param);
      if (key == blank || words.empty()) return words;
      if (blank.ends_with("#once")) return words == "1" ? "once" : words + " times";
      return fmt::format("{} {}{}", words, blank.substr(key.size() + 1), words == "1" ? "" : "s");
    }
    const auto phrase = std::ranges::find(vocabulary_.phrases, key, &Phrase::key);
    return phrase == vocabulary_.phrases.end() ? "" : fill(subject, phrase->pattern);
  }

  [[nodiscard]] std::string words_for_value(const Subject& subject, const Param& param) const {
    const Clause& clause = subject.clause;
    const Value& value = clause[param.slot];
    if (!value) return "";
    if (value.option != nullptr)
      return fill(subject, subject.is_each && !value.option->each.empty() ? value.option->each : value.option->says);
    switch (param.type) {
      case Type::number:
      case Type::dice:
        if (param.usual != 0 && param.is_advanced && value.dice == 0 && value.number == param.usual) return "";
        return words_for_dice(value, param.slot == clause.amount_slot() && is_negative(clause));
      case Type::flag: return std::string(value.number != 0 ? raised_flag : "");
      case Type::text: return text(value);
      case Type::conditions: return conditions(value.items);
      case Type::effects: return value.items.count > 1 ? "(" + effects(value.items) + ")" : effects(value.items);
      case Type::count: {
        const Clause& count = book_[value.items][0];
        const int lot = clause[slot::every].number_or(1);
        return lot > 1 ? fmt::format(" for each full {} of {}", lot, fill({count}, count.word->says))
                       : " for each " + fill({count, false, true}, count.word->did);
      }
      default: return book_.text_of(value);
    }
  }

  const Vocabulary& vocabulary_;
  const Book& book_;
};

}  // namespace

std::string as_sentence(std::string_view text) {
  const std::string_view bare = text.ends_with("”") ? text.substr(0, text.size() - std::string_view("”").size()) : text;
  const bool has_end = bare.empty() || std::string_view(".!?").find(bare.back()) != std::string_view::npos;
  return capitalised(text) + (has_end ? "" : ".");
}

std::string with_blanks_filled(std::string_view text,
                               const std::function<std::optional<std::string>(const std::string& key)>& fill) {
  std::string filled;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const std::optional<std::string> words =
        open == std::string_view::npos ? std::nullopt : fill(hyphenated(text.substr(open + 1, close - open - 1)));
    filled += words ? std::string(text.substr(0, open)) + *words : std::string(text.substr(0, close + 1));
    text.remove_prefix(close + 1);
  }
  return filled + std::string(text);
}

std::string sentence_for(const Vocabulary& vocabulary, const Book& book, const Rule& rule) {
  if (rule.when.word == nullptr) return rule.text;
  const Writer writer(vocabulary, book);
  std::string text = writer.fill({rule.when}, rule.when.word->says);
  if (rule.conditions.count > 0) text += (text.empty() ? "if " : ", if ") + writer.conditions(rule.conditions);
  text = as_sentence(text + (text.empty() ? "" : ": ") + writer.effects(rule.effects));
  if (rule.times > 0) {
    text += rule.times == 1 ? " This happens only once" : fmt::format(" This happens at most {} times", rule.times);
    const auto thing = std::ranges::find(vocabulary.things, rule.times_for, &Option::supplies);
    const bool is_a_sides_own = rule.when.word->is_foreseen;
    if (is_a_sides_own) text += fmt::format(" for each {}", vocabulary.things[0].label);
    if (rule.times_for != 0 && !(is_a_sides_own && thing == vocabulary.things.begin()))
      text += fmt::format(" {} each {}", is_a_sides_own ? "and" : "for", thing->label);
    text += ".";
  }
  return text;
}

std::string sentence_for(const Vocabulary& vocabulary, const Book& book, const Row& row) {
  const Writer writer(vocabulary, book);
  const std::string text = as_sentence(trimmed(writer.text(row.text)));
  const std::string effects = as_sentence(writer.effects(row.effects));
  if (text.empty() && effects.empty()) return "Nothing happens.";
  return text + (text.empty() || effects.empty() ? "" : " ") + effects;
}

std::string sentence_for(const Counter& counter) {
  const auto [least, most] = counter.range;
  return fmt::format("{} has a {}counter, {}, which starts at {}{}.", capitalised(counter.owner->label),
                     counter.is_secret ? "secret " : "", counter.name, counter.start,
                     most < largest_number     ? fmt::format(" and stays from {} to {}", least, most)
                     : least > -largest_number ? fmt::format(" and never falls below {}", least)
                                               : "");
}

std::string faces_of(const Table& table, const Row& row) {
  int first = 1;
  for (const Row* earlier = table.rows.data(); earlier != &row; ++earlier) first += earlier->faces;
  return row.faces == 1 ? std::to_string(first) : fmt::format("{}-{}", first, first + row.faces - 1);
}

std::string words_for_done(const Vocabulary& vocabulary, const Book& book, const Clause& effect, int amount,
                           const Outcomes& outcomes) {
  Clause done = effect;
  if (done[slot::amount] || done.word->main.type == Type::dice)
    done[done.amount_slot()] = {.is_given = true, .number = amount};
  return Writer(vocabulary, book).fill({done, Writer::is_negative(done), false, &outcomes}, done.word->did);
}

}  // namespace hexumpire::house_rules
