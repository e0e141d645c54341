// House rules as they are described, stored, and checked when they come from a record.

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "house_rules/io/sentences.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

using play::require;
using play::require_range;

void validate_tallies(const Scenario& scenario, const house::Tallies& tallies) {
  const house::Book& book = scenario.house;
  require(std::ranges::adjacent_find(tallies, std::greater_equal{}, &house::Tally::key) == tallies.end(),
          "the counters of house rules are out of order");
  for (const house::Tally& tally : tallies) {
    require(tally.id < book.counters.size() + book.rules.size(), "it keeps a counter that does not exist");
    const house::Range range =
        tally.id < book.counters.size() ? book.counters[tally.id].range : house::Range{0, house::largest_number};
    require_range("a counter", tally.value, range.least, range.most);
  }
}

void validate_subject(const Scenario& scenario, const Subject& subject) {
  const auto is_a_nation = [&](std::optional<Seat> nation) {
    return !nation || index(*nation) < scenario.nations.size();
  };
  const auto is_a_place = [&](std::optional<Hex> hex) {
    return !hex || (index(*hex) < scenario.map.size() && scenario.map.is_land(*hex));
  };
  require(is_a_nation(subject.nation) && is_a_nation(subject.other) && is_a_place(subject.hex) &&
              is_a_place(subject.from) && !subject.unit && (!subject.group || subject.nation),
          "a house rule is about what does not exist");
}

void validate_act(const Scenario& scenario, Seat nation, const Act& act) {
  require(act.rule < scenario.house.rules.size() && house::is_for(scenario.house.rules[act.rule], Trigger::order),
          "a nation has given an order that does not exist");
  const house::Pick target = target_of(scenario.house.rules[act.rule]);
  require(act.hex.has_value() == (target == house::Pick::each_site) &&
              act.group.has_value() == (target == house::Pick::each_group) &&
              act.nation.has_value() == (target == house::Pick::each_nation),
          "an order has the wrong kind of target");
  validate_subject(scenario, {nation, act.nation, act.hex});
}

void validate_happening(const Scenario& scenario, const Happening& happening) {
  validate_subject(scenario, happening.subject);
  const house::Book& book = scenario.house;
  const bool is_an_event = (happening.trigger >= Trigger::leaves && happening.trigger < Trigger::order) ||
                           happening.trigger == Trigger::hazard;
  const auto most = happening.trigger == Trigger::hazard            ? std::ssize(book.tables)
                    : happening.trigger == Trigger::counter_changes ? std::ssize(book.counters)
                                                                    : 1;
  require(is_an_event && happening.number >= 0 && happening.number < most, "a house rule waits for what cannot happen");
}

}  // namespace

void describe_house_rules(const Scenario& scenario, Json& described) {
  described["house_rules"] = house::describe_book(scenario.house);
}

void save_house_rules(const Scenario& scenario, Json& saved) {
  if (!scenario.house.source.empty()) saved["house_rules"] = Json::parse(scenario.house.source);
}

void load_house_rules(Scenario& scenario, const Json& saved) {
  if (saved.contains("house_rules"))
    adopt_rules(scenario, house::load_book(saved.at("house_rules"), *lexicon_of(scenario)));
}

void add_house_paragraphs(const Scenario& scenario, RuleBook& book) {
  for (const house::Counter& counter : scenario.house.counters) {
    const char* who_knows = !counter.is_secret                              ? ""
                            : counter.owner->supplies == house::has::nation ? " Each knows only its own."
                                                                            : " Only an umpire sees it.";
    book.push_back({capitalised(counter.name), "C58", house::sentence_for(counter) + who_knows});
  }
  for (const house::Rule& rule : scenario.house.rules) {
    const bool has_both = rule.when.word != nullptr && !rule.text.empty();
    book.push_back({rule.name, rule.number, has_both ? rule.text + "\n" + rule.sentence : rule.sentence});
  }
  for (const house::Table& table : scenario.house.tables) {
    std::string text =
        fmt::format("Roll a die with {}{}.", counted(table.faces, "side"), table.is_secret ? ", in secret" : "");
    for (const house::Row& row : table.rows) text += fmt::format("\n{}: {}", house::faces_of(table, row), row.sentence);
    book.push_back({"Table: " + table.name, "C59", text});
  }
}

void validate_house_state(const Scenario& scenario, const State& state) {
  validate_tallies(scenario, state.open.tallies);
  validate_tallies(scenario, state.secrets.tallies);
  for (const Happening& happening : state.secrets.happenings) validate_happening(scenario, happening);
  for (const Seat nation : scenario.all_nations()) {
    const Dossier& dossier = state.dossiers[index(nation)];
    validate_tallies(scenario, dossier.tallies);
    require_range("a nation's orders under house rules", std::ssize(dossier.acts), 0,
                  most_acts_of_a_rule * std::ssize(scenario.house.rules));
    for (const Act& act : dossier.acts) validate_act(scenario, nation, act);
    require_range("a score", state.open.progress.scores[index(nation)], -1'000'000'000, 1'000'000'000);
  }
}

}  // namespace hexumpire::campaign
