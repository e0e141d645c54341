// Whom and what each clause is about.

#include <fmt/format.h>

#include "core/words.hpp"
#include "house_rules/io/compiler.hpp"
#include "house_rules/io/sentences.hpp"

namespace hexumpire::house_rules {
namespace {

using formats::Node;

struct Scope {
  About about = 0;
  bool is_standing = false;
  bool is_foreseen = false;  ///< its conditions are judged by a side, from what that side knows
};

/// "this rule is about no place".
std::string lack_of(const Vocabulary& vocabulary, About missing) {
  const auto thing =
      std::ranges::find_if(vocabulary.things, [&](const Option& each) { return (each.supplies & missing) != 0; });
  return fmt::format("there is no {} here", thing->label);
}

About lacking(About needs, About about) { return static_cast<About>(needs & ~unsigned{about}); }

void require_about(const Compiler& compiler, const Node& node, std::string_view word, About needs, About about) {
  if (lacking(needs, about) == 0) return;
  node.fail(fmt::format("{} for {} to mean: this rule is not about one{}",
                        lack_of(compiler.vocabulary, lacking(needs, about)), in_quotes(word), compiler.hint),
            std::string(compiler.vocabulary.rule));
}

void bind_text(const Compiler& compiler, const Value& text, const Node& node, About about) {
  with_blanks_filled(compiler.book.text_of(text), [&](const std::string& key) {
    const auto thing = std::ranges::find(compiler.vocabulary.things, key, &Option::id);
    const auto counter = std::ranges::find(compiler.book.counters, key, &Counter::id);
    const About needs = thing != compiler.vocabulary.things.end() ? thing->supplies
                        : counter != compiler.book.counters.end() ? counter->owner->supplies
                                                                  : About{0};
    require_about(compiler, node, "{" + key + "}", needs, about);
    return std::nullopt;
  });
}

void fall_back(const Compiler& compiler, Clause& clause, const Param& param, const Node& node, About about) {
  About needs = 0;
  for (const std::string_view id : words_of(param.fallback)) {
    const Option& option = *std::ranges::find(param.options, id, &Option::id);
    if (needs == 0) needs = option.needs;
    if (lacking(option.needs, about) != 0) continue;
    clause[param.slot] = {.is_given = true, .option = &option};
    return;
  }
  if (needs == 0 || param.is_optional) return;
  node.fail(
      fmt::format("{} for {} to be about: name one with {}{}", lack_of(compiler.vocabulary, lacking(needs, about)),
                  in_quotes(clause.word->id), in_quotes(param.key), compiler.hint),
      std::string(compiler.vocabulary.rule));
}

void bind_values(const Compiler& compiler, Clause& clause, const Node& node, About about) {
  require_about(compiler, node, clause.word->id, clause.word->needs, about);
  const Counter* counter = compiler.book.counter_of(clause);
  std::uint32_t written = 0;
  for (std::size_t number = 0; number < slot::count; ++number) written |= clause[number] ? 1U << number : 0;
  for (const Param* param : clause.word->all_params()) {
    const Value& value = clause[param->slot];
    const Node* entry = node.find(clause.word->key_of(*param));
    if (param->only_for != 0 && (counter->owner->supplies & param->only_for) == 0) {
      if (entry != nullptr)
        entry->fail(fmt::format("{} is a counter of {}", in_quotes(counter->id), counter->owner->label));
    } else if (!value) {
      if ((written & param->implied) == 0) fall_back(compiler, clause, *param, node, about);
    } else if (value.option != nullptr) {
      require_about(compiler, *entry, value.option->id, value.option->needs, about);
    } else if (param->type == Type::text) {
      bind_text(compiler, value, *entry, about);
    }
  }
}

void require_foreseeable(const Compiler& compiler, const Clause& condition, const Node& node) {
  const Option* who = condition[slot::who].option;
  const Option* what = condition.main().option;
  const auto is = [&](Secrecy secrecy) {
    return condition.word->secrecy == secrecy || (what != nullptr && what->secrecy == secrecy);
  };
  const bool is_known = !compiler.book.is_secret(condition) || is(Secrecy::veiled) ||
                        (who != nullptr && who->is_own && !is(Secrecy::hidden));
  if (condition.word->role != Role::die && is_known) return;
  node.fail(fmt::format("a player must be able to tell whether this rule applies, so it cannot hang on {}",
                        is_known ? "a die" : "what is secret from them"),
            std::string(compiler.vocabulary.rule));
}

void bind_clauses(Compiler& compiler, Span span, bool are_effects, Scope scope) {
  for (std::size_t at = span.first; at < span.first + span.count; ++at) {
    Clause& clause = compiler.book.clauses[at];
    const Node& node = *compiler.script.clauses[at];
    if (clause.word == nullptr) continue;
    compiler.findings.attempt([&] {
      if (are_effects && clause.word->is_standing != scope.is_standing) {
        node.fail(fmt::format(R"({} {} with when = "always")", in_quotes(clause.word->id),
                              scope.is_standing ? "is done at some moment, so it cannot go" : "goes only"));
      }
      bind_values(compiler, clause, node, scope.about);
      if (!are_effects && scope.is_foreseen) require_foreseeable(compiler, clause, node);
    });
    Scope inner = scope;
    inner.about = about_under(compiler.book, clause, scope.about);
    if (clause.word->main.type == Type::conditions) bind_clauses(compiler, clause.main().items, false, scope);
    bind_clauses(compiler, clause[slot::per].items, false, scope);
    bind_clauses(compiler, clause[slot::where].items, false, inner);
    for (const std::size_t under : {slot::then, slot::otherwise})
      bind_clauses(compiler, clause[under].items, true, inner);
  }
}

/// True if any table is now about less.
bool narrow_tables(const Book& book, Span effects, About about, std::vector<About>& tables) {
  bool has_changed = false;
  for (const Clause& effect : book[effects]) {
    if (effect.word == nullptr) continue;
    const About inner = about_under(book, effect, about);
    if (effect.word->main.type == Type::table) {
      About& table = tables[static_cast<std::size_t>(effect.main().number)];
      has_changed |= lacking(table, inner) != 0;
      table &= inner;
    }
    for (const std::size_t under : {slot::then, slot::otherwise})
      has_changed |= narrow_tables(book, effect[under].items, inner, tables);
  }
  return has_changed;
}

}  // namespace

About about_under(const Book& book, const Clause& clause, About outer) {
  About about = outer | clause.word->supplies;
  for (const Param* param : clause.word->all_params()) {
    const Value& value = clause[param->slot];
    if (!value) continue;
    about |= param->supplies;
    if (value.option != nullptr) about |= value.option->supplies;
    // A trigger that watches a counter is about the counter's owner.
    if (param->type == Type::counter && param->slot == slot::main && clause.word->main.type == Type::none)
      about |= book.counters[static_cast<std::size_t>(value.number)].owner->supplies;
  }
  return about;
}

std::vector<About> about_tables(const Book& book, const Lexicon& lexicon) {
  std::vector<About> tables(book.tables.size(), any_subject);
  for (const GameRoll& roll : lexicon.rolls()) {
    if (const std::optional<std::size_t> table = book.table_named(roll.table)) tables[*table] &= roll.about;
  }
  for (const Rule& rule : book.rules) {
    if (rule.when.word != nullptr) narrow_tables(book, rule.effects, about_under(book, rule.when, 0), tables);
  }
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t table = 0; table < tables.size(); ++table) {
      for (const Row& row : book.tables[table].rows)
        has_changed |= narrow_tables(book, row.effects, tables[table], tables);
    }
  }
  // An umpire can say what has an owner of counters, and no more.
  About by_hand = 0;
  for (const Option& owner : lexicon.vocabulary().owners) by_hand |= owner.supplies;
  std::ranges::replace(tables, any_subject, by_hand);
  return tables;
}

void bind_rule(Compiler& compiler, const Rule& rule) {
  const Word* trigger = rule.when.word;
  About about = trigger == nullptr ? About{0} : about_under(compiler.book, rule.when, 0);
  const bool is_standing = trigger != nullptr && trigger->is_standing;
  // A standing rule is about what the game has in hand when it consults each of its effects.
  for (const Clause& effect : compiler.book[rule.effects]) {
    if (is_standing && effect.word != nullptr && effect.word->is_standing)
      about &= about_under(compiler.book, effect, 0);
  }
  bind_clauses(compiler, rule.conditions, false, {about, is_standing, trigger != nullptr && trigger->is_foreseen});
  bind_clauses(compiler, rule.effects, true, {about, is_standing, is_standing});
}

void bind_row(Compiler& compiler, const Row& row, const Node& node, About about) {
  compiler.hint = compiler.vocabulary.hint_for_rows;
  if (row.text) compiler.findings.attempt([&] { bind_text(compiler, row.text, node.at("text"), about); });
  bind_clauses(compiler, row.effects, true, {about});
}

}  // namespace hexumpire::house_rules
