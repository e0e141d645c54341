#include "games/campaign/io/mechanics/diplomacy_json.hpp"

#include <fmt/format.h>

#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"
#include "games/campaign/rules/refusals.hpp"

namespace hexumpire::campaign {
namespace {

constexpr std::array all_relations = {Relation::war, Relation::peace, Relation::alliance};

std::string a_treaty_of(Relation relation) { return relation == Relation::peace ? "peace" : "an alliance"; }

/// Its overlord or its allies, for those who are neither.
std::string words_for_ties(const Position& position, Seat nation, SeatSet but) {
  const Treaties treaties = position.treaties_of(nation);
  if (treaties.overlord) return fmt::format(" Vassal of {}.", position.scenario().nation(*treaties.overlord).name);
  const SeatSet allies = (treaties.allies & position.present()) - but;
  return allies.empty() ? "" : fmt::format(" Allied with {}.", words_for(position.scenario(), allies));
}

std::string words_for_relation(const View& view, Seat other) {
  const Dealings& dealings = view.own().dealings;
  const Treaties own = view.treaties_of(view.seat());
  const Relation now = relation_between(view, view.seat(), other);
  // In the order of Relation.
  constexpr std::array states = {"At war.", "At peace.", "Your ally."};
  std::string text = own.overlord == other ? "Your overlord."
                     : view.treaties_of(other).overlord == view.seat()
                         ? "Your vassal."
                         : states.at(static_cast<std::size_t>(now)) + words_for_ties(view, other, {view.seat()});
  if (own.threatened.contains(other)) text += " War begins next turn.";
  if (const std::optional<Relation> offer = dealings.offers_had.of(other))
    text += fmt::format(" They offer {}.", a_treaty_of(*offer));
  if (const std::optional<Relation> offer = dealings.offers_made.of(other))
    text += fmt::format(" Your offer of {} stands.", a_treaty_of(*offer));
  if (view.settings().passage && now == Relation::peace)
    text += view.treaties_of(other).passage.contains(view.seat()) ? " You may enter their sites."
                                                                  : " Their sites are closed to you.";
  return text;
}

std::string label_of_wish(const View& view, Seat other, Relation wish) {
  const Relation now = relation_between(view, view.seat(), other);
  if (wish == now) return capitalised(name_of(now));
  if (wish == Relation::war) return view.treaties_of(view.seat()).overlord ? "Rebel" : "Declare war";
  if (wish < now) return view.treaties_of(other).overlord ? "Set free" : "End the alliance";
  const bool is_offered = view.own().dealings.offers_had.of(other).value_or(now) >= wish;
  return (is_offered ? "Accept " : "Offer ") + name_of(wish);
}

/// Only those that are open, or will be in time.
Json options_for_relation(const View& view, Seat other) {
  const Relation now = relation_between(view, view.seat(), other);
  Json options = Json::array();
  for (const Relation wish : all_relations) {
    const Verdict refusal = wish == now ? std::nullopt : check_wish(view, view.own(), view.seat(), other, wish);
    if (refusal && std::ranges::count(std::array{no::no_diplomacy.code, no::is_a_vassal.code, no::has_an_overlord.code,
                                                 no::no_rebellion.code, no::neutral_does_not_treat.code},
                                      refusal->code) > 0)
      continue;
    options.push_back(option_for(view, label_of_wish(view, other, wish),
                                 {.verb = Verb::relation, .nation = other, .relation = wish},
                                 view.own().dealings.wishes.of(other).value_or(now) == wish));
  }
  return options.size() > 1 ? options : Json::array();
}

void add_switch(const View& view, Affairs& affairs, Verb verb, Seat other, AffairRow row) {
  row.nation = other;
  for (const bool yes : {true, false})
    row.options.push_back(option_for(view, yes ? "Yes" : "No", {.verb = verb, .nation = other, .yes = yes},
                                     stands_at_yes(view, verb, other) == yes));
  affairs.add(std::move(row));
}

void add_rows_for(const View& view, Affairs& affairs, Seat other) {
  const Settings& settings = view.settings();
  const Relation now = relation_between(view, view.seat(), other);
  affairs.add({.label = "Relation",
               .text = words_for_relation(view, other),
               .nation = other,
               .options = options_for_relation(view, other)});
  if (const std::optional<Relation> offer = view.own().dealings.offers_had.of(other))
    affairs.alert(fmt::format("{}: an offer of {}", view.scenario().nation(other).name, a_treaty_of(*offer)));
  if (view.treaties_of(view.seat()).threatened.contains(other))
    affairs.alert(view.scenario().nation(other).name + ": war next turn");
  if (settings.passage && now == Relation::peace)
    add_switch(view, affairs, Verb::passage, other, {"Passage", "May they enter your sites?"});
  if (!settings.contingents || now != Relation::alliance) return;
  add_switch(view, affairs, Verb::aid, other,
             {"Aid", view.treaties_of(view.seat()).overlord == other
                         ? "Send troops to their battles, even if they do not demand it?"
                         : "Send troops to their battles?"});
  if (view.treaties_of(other).overlord == view.seat())
    add_switch(view, affairs, Verb::demand, other, {"Demand", "Must they send troops to your battles?"});
}

std::string summary_of_relations(const View& view, SeatSet others) {
  const Treaties own = view.treaties_of(view.seat());
  std::vector<std::string> parts;
  const auto add = [&](const char* words, SeatSet nations) {
    if (nations.empty()) return;
    parts.push_back(words +
                    (nations.size() > 3 ? counted(nations.size(), "nation") : words_for(view.scenario(), nations)));
  };
  const SeatSet overlord = own.overlord ? SeatSet{*own.overlord} : SeatSet{};
  add("vassal of ", overlord);
  add("overlord of ", vassals_of(view, view.seat()));
  add("at war with ", others - own.peace);
  add("at peace with ", (others & own.peace) - own.allies);
  add("allied with ", (others & own.allies) - overlord - vassals_of(view, view.seat()));
  std::string summary;
  for (const std::string& part : parts) summary += (summary.empty() ? "" : "; ") + part;
  return capitalised(summary);
}

/// C50: the viewer could start a war now, and could not in the next turn.
bool is_the_season_for_war(const View& view, SeatSet others) {
  if (!view.settings().war_at_new_year || view.ends_a_year()) return false;
  const auto may_be_attacked = [&](Seat other) {
    return !check_wish(view, view.own(), view.seat(), other, Relation::war);
  };
  return !nations_where(others - view.at_war_with(view.seat()), may_be_attacked).empty();
}

Json write_by_relation(const Scenario& scenario, const ByRelation& relations) {
  Json json = Json::object();
  for (const Seat other : scenario.all_nations()) {
    if (const std::optional<Relation> relation = relations.of(other))
      json[scenario.nation(other).id] = name_of(*relation);
  }
  return json;
}

Json write_dealings(const Scenario& scenario, const Dealings& dealings) {
  return {{"wishes", write_by_relation(scenario, dealings.wishes)},
          {"passage_changes", write_nations(scenario, dealings.passage_changes)},
          {"offers_had", write_by_relation(scenario, dealings.offers_had)},
          {"offers_made", write_by_relation(scenario, dealings.offers_made)},
          {"unaided", write_nations(scenario, dealings.unaided)},
          {"excused", write_nations(scenario, dealings.excused)}};
}

/// For one who has no part in them.
void add_all_relations(const View& view, Affairs& affairs) {
  affairs.open("diplomacy", "Diplomacy", "C50", "Who is at war, and who is allied");
  for (const Seat nation : view.players()) {
    const SeatSet enemies = view.at_war_with(nation) & view.players();
    const std::string wars = enemies.empty() ? "At peace with all."
                             : enemies.size() + 1 == view.players().size()
                                 ? "At war with all."
                                 : fmt::format("At war with {}.", words_for(view.scenario(), enemies));
    affairs.add({.label = "Relations", .text = wars + words_for_ties(view, nation, {}), .nation = nation});
  }
}

}  // namespace

void add_diplomacy(const View& view, Affairs& affairs) {
  if (view.open().treaties.empty()) return;
  for (const Seat nation : view.scenario().seats()) {
    if (const Dossier* known = view.dossier(nation))
      affairs.data()["forces"][view.scenario().nation(nation).id]["dealings"] =
          write_dealings(view.scenario(), known->dealings);
  }
  if (!view.viewer().seat || !view.players().contains(view.seat())) return add_all_relations(view, affairs);
  // There is nothing to say of a neutral that is at war with it.
  const SeatSet others =
      (view.players() | (view.present() & view.treaties_of(view.seat()).peace)) - SeatSet{view.seat()};
  if (others.empty()) return;
  affairs.open("diplomacy", "Diplomacy", "C50", summary_of_relations(view, others));
  if (is_the_season_for_war(view, others)) affairs.alert("War can be declared now, and then not until next year");
  for (const Seat other : others) add_rows_for(view, affairs, other);
}

}  // namespace hexumpire::campaign
