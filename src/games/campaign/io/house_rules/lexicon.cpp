// The names that a campaign's rules may use, and what only a campaign can tell of a rule that comes to nothing.

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;
using house::Clause;

class CampaignLexicon final : public house::Lexicon {
 public:
  explicit CampaignLexicon(const Scenario& scenario) : scenario_(scenario), settings_(settings_of(scenario.settings)) {}

  [[nodiscard]] const house::Vocabulary& vocabulary() const override { return house::vocabulary(); }

  [[nodiscard]] std::vector<std::string> names(std::string_view what) const override {
    if (what == "nation") return nation_ids(scenario_);
    if (what == "place") return play::mapped(scenario_.map.sites, &Site::name);
    if (what == "season") return play::mapped(scenario_.seasons, &Season::name);
    if (what == "building") return play::mapped(scenario_.buildings, &BuildingKind::id);
    return scenario_.tags;
  }

  [[nodiscard]] house::Named named(std::string_view what, const Node& node, Findings& findings) const override {
    if (what == "troops") return named_troops(node, findings);
    if (what == "unit") {
      const UnitType type = read_unit(scenario_, node);
      return {static_cast<int>(type), scenario_.unit(type).name};
    }
    if (what == "place" && scenario_.map.size() > 0) {
      const Hex hex = read_place(scenario_.map, node);
      return {static_cast<int>(hex), words_for(scenario_.map, hex)};
    }
    const std::vector<std::string> known = names(what);
    for (std::size_t number = 0; number < known.size(); ++number) {
      const std::string& title = what == "nation"     ? scenario_.nations[number].name
                                 : what == "building" ? scenario_.buildings[number].name
                                                      : known[number];
      if (hyphenated(node.text()) == hyphenated(known[number]) || hyphenated(node.text()) == hyphenated(title))
        return {static_cast<int>(number), title};
    }
    // Whoever starts a game may switch off what it names. That leaves a rule idle, and is no mistake.
    if (what != "tag" && !known.empty()) node.fail(unknown_word(what, node.text(), known));
    return {-1, node.text()};
  }

  void validate(const house::Book& book, const Clause& clause, const Node& node) const override {
    const std::string_view id = clause.word->id;
    const auto given = [&](std::initializer_list<std::size_t> slots) {
      return std::ranges::count_if(slots, [&](std::size_t slot) { return clause[slot].is_given; });
    };
    if (id == "modify" && given({house::slot::amount, house::own::second, house::slot::to}) != 1)
      node.fail(R"(say how it changes, with one of "by", "percent" and "to")");
    if (id == "modify" && clause[house::slot::per] && !clause[house::slot::amount])
      node.fail(R"("per" goes with "by")");
    if (id == "within" && given({house::slot::to, house::own::second, house::own::third, house::own::tagged}) == 0)
      node.fail(R"(say of what, with "of", "troops_of", "held_by" or "tagged")");
    if (id == "order") validate_order(book, clause, node);
  }

  [[nodiscard]] bool is_on(std::string_view mechanic) const override {
    const auto setting = std::ranges::find(settings_, mechanic, &play::Setting::key);
    return setting != settings_.end() && setting->value != 0;
  }

  [[nodiscard]] bool is_veiled() const override { return is_on("hidden_counters") || is_on("dummies"); }

  [[nodiscard]] std::vector<house::GameRoll> rolls() const override {
    // Whoever starts a game may switch events on.
    std::vector<house::GameRoll> rolled = {house::GameRoll{"events", house::any_subject}};
    for (const KindOfLink& link : scenario_.map.kinds) {
      if (!link.hazard.empty() && link.hazard != storm_hazard)
        rolled.push_back({link.hazard, house::has::nation | house::has::place | house::has::group});
    }
    return rolled;
  }

  [[nodiscard]] std::string why_never(const house::Book& book, const Clause& clause,
                                      std::span<const Clause* const> beside) const override {
    for (const house::Param* param : clause.word->all_params()) {
      if (std::string reason = why_unfit(book, clause, *param); !reason.empty()) return reason;
    }
    const std::string_view id = clause.word->id;
    const bool is_a_condition = std::ranges::count(vocabulary().conditions, clause.word) > 0;
    if (id == "order") return why_unpaid(book, clause);
    if (id == "war_declared" && !is_on("diplomacy") && !is_on("vassals") && !book.has_effect("relation"))
      return R"(the setting "diplomacy" is off)";
    if (id.starts_with("season_") || id == "year_end") return why_no_turn(clause, {});
    if (!is_a_condition) return "";
    if (id == "turn" || id == "from_turn" || id == "year" || id == "season") return why_no_turn(clause, beside);
    if (id == "nation" || id == "other") return why_not_that_nation(clause, beside);
    if (id == "terrain" && !has_terrain(house::pick_of<Landscape>(clause.main()))) return "no place has that terrain";
    if (id == "tag" || id == "site" || id == "control" || id == "terrain" || id == "adjacent")
      return why_not_there(clause, beside);
    return why_uncounted(clause);
  }

  [[nodiscard]] std::optional<int> occasions(const Clause& trigger) const override {
    const auto turns = scenario_.settings.turns;
    switch (house::trigger_of(trigger)) {
      case Trigger::setup:
      case Trigger::campaign_end: return 1;
      case Trigger::turn_start:
      case Trigger::turn_end: return turns;
      case Trigger::year_start:
      case Trigger::year_end:
      case Trigger::season_start:
      case Trigger::season_end: return (turns - 1) / turns_in_a_year() + 1;
      default: return std::nullopt;
    }
  }

 private:
  [[nodiscard]] int turns_in_a_year() const { return std::max(1, static_cast<int>(scenario_.seasons.size())); }

  [[nodiscard]] house::Named named_troops(const Node& node, Findings& findings) const {
    const Troops troops = read_troops(scenario_, node, findings);
    if (troops.empty() && !findings.has_errors())
      node.fail("name some troops, like \"2 " + scenario_.units.at(0).id + "\"");
    std::map<UnitType, int> counts;
    house::Named named;
    for (const UnitType type : troops) {
      ++counts[type];
      named.items.push_back(static_cast<int>(type));
    }
    const auto parts = play::mapped(
        counts, [&](const auto& each) { return fmt::format("{} {}", each.second, scenario_.unit(each.first).name); });
    named.words = scenario_.settings.bare_points ? ap_words(scenario_, scenario_.ap(troops)) : listed(parts);
    return named;
  }

  static void validate_order(const house::Book& book, const Clause& order, const Node& node) {
    const house::Value& currency = order[house::own::second];
    if (!currency) return;
    if (!order[house::slot::amount]) node.at("paid_in").fail(R"("paid_in" goes with "cost")");
    if (book.counters[static_cast<std::size_t>(currency.number)].owner->supplies != house::has::nation)
      node.at("paid_in").fail(R"(an order is paid from a counter with of = "nation")");
  }

  [[nodiscard]] std::string why_unfit(const house::Book& book, const Clause& clause, const house::Param& param) const {
    const house::Value& value = clause[param.slot];
    if (!value || param.type != house::Type::name || value.option != nullptr) return "";
    const std::string& name = book.text_of(value);
    if (param.kind == "tag") {
      const auto has_it = [&](const auto& thing) { return house::has_tag(thing.tags, value); };
      if (value.number < 0) return "nothing has that tag: " + unknown_word("tag", name, scenario_.tags);
      const bool is_for_sites =
          clause.word->id == "tag" || clause.word->id == "within" || param.slot == house::own::among;
      if (is_for_sites && std::ranges::none_of(scenario_.map.sites, has_it))
        return "no site has the tag " + in_quotes(name);
      if (clause.word->id == "unit_tag" && std::ranges::none_of(scenario_.units, has_it))
        return "no unit has the tag " + in_quotes(name);
    }
    if (param.kind == "building" && value.number < 0)
      return R"(there are no buildings, as the setting "building" is off)";
    const bool needs_a_site =
        book.counter_of(clause) != nullptr || clause.word->id == "control" || clause.word->main.kind == "building";
    if (param.slot == house::own::at && needs_a_site &&
        scenario_.map.site_at(static_cast<Hex>(value.number)) == nullptr)
      return name + " is not a site";
    return "";
  }

  [[nodiscard]] std::string why_unpaid(const house::Book& book, const Clause& order) const {
    const auto has_gold = [](const Nation& nation) { return nation.gold.value_or(0) != 0; };
    const bool is_free = order[house::slot::amount].number == 0 || order[house::own::second];
    return is_free || uses_gold(scenario_.settings) || book.has_effect("gold") ||
                   std::ranges::any_of(scenario_.nations, has_gold)
               ? ""
               : "it costs gold, and no nation ever has any";
  }

  [[nodiscard]] bool suits_turn(const Clause& clause, int turn) const {
    const std::string_view id = clause.word->id;
    const int season = (turn - 1) % turns_in_a_year();
    if (id == "turn") return house::is_due(clause, turn);
    if (id == "year") return house::is_due(clause, (turn - 1) / turns_in_a_year() + 1);
    if (id == "from_turn") return turn >= clause.main().number;
    if (id.starts_with("season")) return season == clause.main().number;
    if (id == "year_start" || id == "year_end") return season == (id == "year_start" ? 0 : turns_in_a_year() - 1);
    return id == "setup" ? turn == 1 : id != "campaign_end" || turn == scenario_.settings.turns;
  }

  [[nodiscard]] std::string why_no_turn(const Clause& clause, std::span<const Clause* const> beside) const {
    bool comes = false;
    for (int turn = 1; turn <= scenario_.settings.turns; ++turn) {
      if (!suits_turn(clause, turn)) continue;
      comes = true;
      if (std::ranges::all_of(beside, [&](const Clause* other) { return suits_turn(*other, turn); })) return "";
    }
    return comes ? "no turn suits all that it asks of the time"
                 : fmt::format("that time never comes, as the campaign lasts {}",
                               counted(scenario_.settings.turns, "turn"));
  }

  [[nodiscard]] bool has_terrain(Landscape terrain) const {
    for (std::size_t number = 0; number < scenario_.map.size(); ++number) {
      if (scenario_.map.land[static_cast<Hex>(number)] == terrain) return true;
    }
    return false;
  }

  static std::string why_not_that_nation(const Clause& clause, std::span<const Clause* const> beside) {
    using house::Pick;
    const Pick pick = house::pick_of(clause.main());
    const bool is_the_subject = clause.word->id == "nation";
    if (is_the_subject && (pick == Pick::others || pick == Pick::enemies || pick == Pick::allies ||
                           pick == Pick::vassals || pick == Pick::overlord))
      return "a nation is never that to itself";
    const auto names_the_same = [&](const Clause* each) {
      return each->word->id == "nation" && each->main().option == nullptr &&
             each->main().number == clause.main().number;
    };
    const bool are_one = pick == (is_the_subject ? Pick::other : Pick::subject) ||
                         (!is_the_subject && pick == Pick::named && std::ranges::any_of(beside, names_the_same));
    return are_one ? "the nation and the other nation are never the same" : "";
  }

  /// What never changes about a place that the rule names.
  [[nodiscard]] std::string why_not_there(const Clause& clause, std::span<const Clause* const> beside) const {
    const house::Value* place = &clause[house::own::at];
    for (const Clause* other : beside) {
      if (house::pick_of(*place) == house::Pick::here && other->word->id == "place") place = &other->main();
    }
    if (place->option != nullptr) return "";
    const auto hex = static_cast<Hex>(place->number);
    const Site* site = scenario_.map.site_at(hex);
    const std::string name = words_for(scenario_.map, hex);
    if (clause.word->id == "adjacent") {
      if (clause.main().option != nullptr) return "";
      const auto next = static_cast<Hex>(clause.main().number);
      const bool are_linked = std::ranges::count(scenario_.map.links[hex], next, &Link::to) > 0 ||
                              std::ranges::count(scenario_.map.links[next], hex, &Link::to) > 0;
      return are_linked ? "" : "no link joins " + name + " and " + words_for(scenario_.map, next);
    }
    if (clause.word->id == "terrain")
      return scenario_.map.land[hex] == house::pick_of<Landscape>(clause.main()) ? "" : name + " has other terrain";
    if (site == nullptr) return name + " is not a site";
    return clause.word->id == "tag" && !house::has_tag(site->tags, clause.main()) ? name + " does not have that tag"
                                                                                  : "";
  }

  [[nodiscard]] std::string why_uncounted(const Clause& clause) const {
    if (clause.word->id != "count" && clause.word->id != "share") return "";
    const std::string_view what = clause.main().option->id;
    const auto is_counted = [&](const Site& site) { return house::has_tag(site.tags, clause[house::own::tagged]); };
    house::Range range{what == "score" || what == "gold" ? -house::largest_number : 0, 100 * house::largest_number};
    if (what == "sites") range.most = static_cast<int>(std::ranges::count_if(scenario_.map.sites, is_counted));
    if (what == "turn") range = {1, scenario_.settings.turns};
    if (clause.word->id == "share") range = {0, 100};
    return (range & clause.wanted()).empty() ? fmt::format("it can only be from {} to {}", range.least, range.most)
                                             : "";
  }

  const Scenario& scenario_;
  std::vector<play::Setting> settings_;
};

}  // namespace

std::unique_ptr<house::Lexicon> lexicon_of(const Scenario& scenario) {
  return std::make_unique<CampaignLexicon>(scenario);
}

}  // namespace hexumpire::campaign
