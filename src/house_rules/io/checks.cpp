// What a designer is told of rules that read well, but would do nothing or give a secret away.

#include <fmt/format.h>

#include "core/words.hpp"
#include "house_rules/io/compiler.hpp"

namespace hexumpire::house_rules {
namespace {

/// A condition that must hold, or must fail, for a rule to fire.
struct Demand {
  const Clause* clause;
  bool is_denied;
};

/// A reason, and the clause to blame.
struct Obstacle {
  const Clause* clause;
  std::string reason;
};

bool is_same_value(const Value& one, const Value& other) {
  const auto id = [](const Value& value) { return value.option == nullptr ? "" : value.option->id; };
  return one.is_given == other.is_given && id(one) == id(other) && one.number == other.number;
}

/// They ask about the same thing, though they may want different answers.
bool have_same_subject(const Clause& one, const Clause& other) {
  for (std::size_t number = slot::amount; number < slot::count; ++number) {
    if (!is_same_value(one[number], other[number])) return false;
  }
  return one.word == other.word;
}

bool contradict(const Demand& first, const Demand& second) {
  const Clause& one = *first.clause;
  const Clause& other = *second.clause;
  if (one.word->role != Role::plain || !have_same_subject(one, other)) return false;
  if (one.word->main.type == Type::flag || is_same_value(one.main(), other.main())) {
    if (first.is_denied && second.is_denied) return false;
    const Range both = one.wanted() & other.wanted();
    if (!first.is_denied && !second.is_denied) return both.empty();
    const Range allowed = (first.is_denied ? other : one).wanted();
    return both.least == allowed.least && both.most == allowed.most;
  }
  const auto is_one_thing = [](const Clause& clause) {
    const bool is_a_stretch = clause.word->main.type == Type::number && (clause[slot::to] || clause[slot::every]);
    return !is_a_stretch && (clause.main().option == nullptr || clause.word->main.type == Type::choice);
  };
  const auto is_several = [](const Value& value) { return value.option != nullptr && value.option->is_several; };
  return one.word->is_exclusive && !first.is_denied && !second.is_denied && is_one_thing(one) && is_one_thing(other) &&
         std::ranges::none_of(one.values, is_several);
}

class Checker {
 public:
  Checker(const Manuscript& script, const Lexicon& lexicon, Findings& findings)
      : script_(script), book_(script.book), lexicon_(lexicon), findings_(findings) {
    for (const Counter& counter : book_.counters)
      reach_.push_back(counter.is_by_hand ? counter.range : Range{counter.start, counter.start});
    for (const Rule& rule : book_.rules) {
      note_changes(rule.effects, &rule);
      if (rule.when.word != nullptr) note_spending(rule.when);
    }
    for (const Table& table : book_.tables) {
      for (const Row& row : table.rows) note_changes(row.effects, nullptr);
    }
  }

  void check_rule(const Rule& rule, const formats::Node& node) const {
    if (rule.when.word == nullptr) return;
    const std::string what =
        fmt::format("{} can never {}", in_quotes(rule.name), rule.when.word->is_standing ? "apply" : "fire");
    std::vector<Demand> demands;
    gather(rule.conditions, false, demands);
    std::vector<const Clause*> beside = affirmed(demands);
    beside.push_back(&rule.when);
    if (const std::string reason = why_never(rule.when, beside); !reason.empty()) {
      spoil(node.at("when"), what + ": " + reason);
    } else if (const std::optional<Obstacle> obstacle = obstacle_in(demands, beside)) {
      spoil(node_for(script_, *obstacle->clause), what + ": " + obstacle->reason);
    }
    check_effects(rule.effects);
    if (!rule.when.word->is_standing) check_secrets(rule);
  }

  void check_effects(Span effects) const {
    walk(book_, effects, true, [&](const Clause& effect, bool is_effect) {
      if (!is_effect) return;
      const formats::Node& node = node_for(script_, effect);
      if (const std::string reason = why_never(effect, {}); !reason.empty())
        spoil(node, fmt::format("{} does nothing: {}", in_quotes(effect.word->id), reason));
      for (const Clause& count : book_[effect[slot::per].items]) {
        if (const std::string reason = why_never(count, {}); !reason.empty())
          spoil(node_for(script_, count), "this count is always 0: " + reason);
      }
      std::vector<Demand> demands;
      gather(effect.word->main.type == Type::conditions ? effect.main().items : effect[slot::where].items, false,
             demands);
      if (const std::optional<Obstacle> obstacle = obstacle_in(demands, affirmed(demands)))
        spoil(node_for(script_, *obstacle->clause), "this can never hold: " + obstacle->reason);
    });
  }

  void check_tables() const {
    std::vector<bool> are_rolled(book_.tables.size());
    std::vector<std::size_t> open;
    const auto reach = [&](std::size_t table) {
      if (!are_rolled[table]) open.push_back(table);
      are_rolled[table] = true;
    };
    const auto follow = [&](Span effects) {
      walk(book_, effects, true, [&](const Clause& clause, bool /*is_effect*/) {
        if (clause.word->main.type == Type::table) reach(static_cast<std::size_t>(clause.main().number));
      });
    };
    for (const GameRoll& roll : lexicon_.rolls()) {
      if (const std::optional<std::size_t> table = book_.table_named(roll.table)) reach(*table);
    }
    for (std::size_t table = 0; table < are_rolled.size(); ++table) {
      if (book_.tables[table].is_by_hand) reach(table);
    }
    for (const Rule& rule : book_.rules) follow(rule.effects);
    while (!open.empty()) {
      const std::size_t table = open.back();
      open.pop_back();
      for (const Row& row : book_.tables[table].rows) follow(row.effects);
    }
    for (std::size_t table = 0; table < are_rolled.size(); ++table) {
      for (const Row& row : book_.tables[table].rows) check_effects(row.effects);
      if (are_rolled[table]) continue;
      spoil(script_.tables[table]->at("id"),
            fmt::format("nothing rolls on the table {}; if the umpire is to, write by_hand = true",
                        in_quotes(book_.tables[table].id)));
    }
  }

 private:
  void spoil(const formats::Node& node, const std::string& cause) const {
    findings_.spoils(node.place, cause, std::string(lexicon_.vocabulary().rule));
  }

  /// How often an effect of the rule's own list can change any one value of the counter; nothing if there is no
  /// telling.
  [[nodiscard]] std::optional<int> most_changes(const Rule* rule, const Clause& effect) const {
    if (rule == nullptr || effect[slot::per]) return std::nullopt;
    if (rule->times > 0 && rule->times_for == 0 && !rule->when.word->is_foreseen) return rule->times;
    const About about = about_under(book_, rule->when, 0);
    const auto is_the_subjects = [&](const Value& value) { return value.option == nullptr || value.option->is_own; };
    const bool is_once_each = about == 0 || (about == book_.counter_of(effect)->owner->supplies &&
                                             std::ranges::all_of(effect.values, is_the_subjects) &&
                                             std::ranges::any_of(effect.values, &Value::option));
    return is_once_each ? lexicon_.occasions(rule->when) : std::nullopt;
  }

  /// A trigger's counter, but for one that it watches, is what it is paid from.
  void note_spending(const Clause& trigger) {
    for (const Param* param : trigger.word->all_params()) {
      if (param->type != Type::counter || param->slot == slot::main || !trigger[param->slot]) continue;
      const auto number = static_cast<std::size_t>(trigger[param->slot].number);
      reach_[number].least = book_.counters[number].range.least;
    }
  }

  void note_changes(Span effects, const Rule* rule) {
    const std::span<const Clause> outermost = book_[effects];
    walk(book_, effects, true, [&](const Clause& effect, bool /*is_effect*/) {
      const Role role = effect.word->role;
      if (role != Role::add && role != Role::set) return;
      const auto number = static_cast<std::size_t>(effect.main().number);
      const Range bounds = book_.counters[number].range;
      const bool is_outermost = &effect >= outermost.data() && &effect < outermost.data() + outermost.size();
      const std::int64_t times = role == Role::set && !effect[slot::per]
                                     ? 1
                                     : most_changes(is_outermost ? rule : nullptr, effect).value_or(2 * largest_number);
      // A value that is set may be added to afterwards, so it counts as a change from the start.
      const int from = role == Role::set ? book_.counters[number].start : 0;
      const std::int64_t falls = std::min<std::int64_t>(0, times * effect[slot::amount].lowest() - from);
      const std::int64_t rises = std::max<std::int64_t>(0, times * effect[slot::amount].highest() - from);
      Range& reach = reach_[number];
      reach.least = static_cast<int>(std::max<std::int64_t>(bounds.least, reach.least + falls));
      reach.most = static_cast<int>(std::min<std::int64_t>(bounds.most, reach.most + rises));
    });
  }

  /// What must all hold or fail, as far as that can be said one condition at a time.
  void gather(Span conditions, bool is_denied, std::vector<Demand>& demands) const {
    for (const Clause& clause : book_[conditions]) {
      const Role role = clause.word->role;
      const bool is_a_conjunction = clause.main().items.count == 1 || (role == Role::any_of) == is_denied;
      if (clause.word->main.type == Type::conditions && is_a_conjunction) {
        gather(clause.main().items, (role == Role::none_of) != is_denied, demands);
      } else {
        demands.push_back({&clause, is_denied != clause.is_denied});
      }
    }
  }

  static std::vector<const Clause*> affirmed(const std::vector<Demand>& demands) {
    std::vector<const Clause*> clauses;
    for (const Demand& demand : demands) {
      if (!demand.is_denied) clauses.push_back(demand.clause);
    }
    return clauses;
  }

  [[nodiscard]] std::string why_unchanged(int number) const {
    const Counter& counter = book_.counters[static_cast<std::size_t>(number)];
    const Range reach = reach_[static_cast<std::size_t>(number)];
    if (reach.least != reach.most) return "";
    return fmt::format("nothing changes {} from {}; if the umpire is to, give it by_hand = true", in_quotes(counter.id),
                       counter.start);
  }

  [[nodiscard]] std::string why_never(const Clause& clause, std::span<const Clause* const> beside) const {
    std::vector<std::string_view> mechanics = {clause.word->mechanic};
    for (const Value& value : clause.values) mechanics.push_back(value.option == nullptr ? "" : value.option->mechanic);
    for (const std::string_view mechanic : mechanics) {
      if (!mechanic.empty() && !lexicon_.is_on(mechanic))
        return fmt::format("the setting {} is off", in_quotes(mechanic));
    }
    const std::vector<const Param*> params = clause.word->all_params();
    const bool watches_a_counter =
        clause.word->main.type == Type::none && !params.empty() && params[0]->type == Type::counter;
    return watches_a_counter ? why_unchanged(clause.main().number) : lexicon_.why_never(book_, clause, beside);
  }

  [[nodiscard]] std::string why_false(const Clause& clause, std::span<const Clause* const> beside) const {
    if (clause.wanted().empty()) return "no number is both so high and so low";
    if (clause.word->role == Role::die && clause.chance == 0)
      return fmt::format("the roll is always from {} to {}", clause.main().lowest(), clause.main().highest());
    if (clause.word->role == Role::any_of) {
      const std::span<const Clause> ways = book_[clause.main().items];
      const auto is_barred = [&](const Clause& way) { return !way.is_denied && !why_false(way, beside).empty(); };
      return std::ranges::all_of(ways, is_barred) ? why_false(ways[0], beside) : "";
    }
    const Option* who = clause[slot::who].option;
    if (const Counter* counter = book_.counter_of(clause); counter != nullptr && (who == nullptr || !who->is_several)) {
      const Range reach = reach_[static_cast<std::size_t>(clause.main().number)];
      if (!(reach & clause.wanted()).empty()) return "";
      return reach.least == reach.most
                 ? why_unchanged(clause.main().number)
                 : fmt::format("{} can only be from {} to {}", in_quotes(counter->id), reach.least, reach.most);
    }
    return why_never(clause, beside);
  }

  [[nodiscard]] std::optional<Obstacle> obstacle_in(const std::vector<Demand>& demands,
                                                    std::span<const Clause* const> beside) const {
    for (auto demand = demands.begin(); demand != demands.end(); ++demand) {
      if (std::string reason = demand->is_denied ? "" : why_false(*demand->clause, beside); !reason.empty())
        return Obstacle{demand->clause, std::move(reason)};
      if (std::any_of(demands.begin(), demand, [&](const Demand& earlier) { return contradict(earlier, *demand); }))
        return Obstacle{demand->clause,
                        fmt::format("this contradicts an earlier {}", in_quotes(demand->clause->word->id))};
    }
    return std::nullopt;
  }

  void check_secrets(const Rule& rule) const {
    std::string secret;
    const auto read = [&](const Clause& clause, bool is_effect) {
      if (is_effect || !secret.empty() || !book_.is_secret(clause)) return;
      const Counter* counter = book_.counter_of(clause);
      const Option* what = clause.word->counts ? clause.main().option : nullptr;
      secret = in_quotes(counter != nullptr ? counter->id : what != nullptr ? what->id : clause.word->id);
    };
    walk(book_, rule.conditions, false, read);
    bool has_noted = false;
    walk(book_, rule.effects, true, [&](const Clause& clause, bool is_effect) {
      read(clause, is_effect);
      if (!is_effect || clause[slot::then] || clause.word->main.type == Type::table) return;
      walk(book_, clause[slot::per].items, false, read);
      if (secret.empty() || book_.is_secret(clause) || std::exchange(has_noted, true)) return;
      findings_.note(
          node_for(script_, clause).place,
          fmt::format("{} hangs on {}, which is secret, but everybody sees what {} does, and may work it out",
                      in_quotes(rule.name), secret, in_quotes(clause.word->id)),
          std::string(lexicon_.vocabulary().rule));
    });
  }

  const Manuscript& script_;
  const Book& book_;
  const Lexicon& lexicon_;
  Findings& findings_;
  std::vector<Range> reach_;  ///< by counter: no value outside this can come about
};

}  // namespace

void check_book(const Manuscript& script, const Lexicon& lexicon, Findings& findings) {
  const Checker checker(script, lexicon, findings);
  for (std::size_t rule = 0; rule < script.rules.size(); ++rule)
    checker.check_rule(script.book.rules[rule], *script.rules[rule]);
  checker.check_tables();
  check_loops(script, lexicon, findings);
}

}  // namespace hexumpire::house_rules
