#include "games/campaign/io/mechanics/powers_json.hpp"

#include <fmt/format.h>

#include "games/campaign/rules/mechanics/garrisons.hpp"

namespace hexumpire::campaign {
namespace {

void describe_comings_and_goings(const Scenario& scenario, RuleBook& book) {
  std::string text;
  for (const Nation& nation : scenario.nations) {
    if (nation.joins == joins_later) {
      text += fmt::format("{} will join when the host says. ", nation.name);
    } else if (nation.joins > 1) {
      text += fmt::format("{} will join as turn {} begins. ", nation.name, nation.joins);
    }
    if (nation.leaves) text += fmt::format("{} will leave as turn {} begins. ", nation.name, *nation.leaves);
  }
  if (text.empty()) return;
  // In the order of Latecomer.
  constexpr std::array scores = {" Its score is raised to the lowest of the others'.",
                                 " Its score is raised to the average of the others'.", ""};
  book.push_back({"Joining and leaving", "C56",
                  fmt::format("{}A nation that joins gets its starting army, its centres whoever holds them, and its "
                              "other sites if nobody does.{} "
                              "One that leaves takes its troops away, nobody holds its sites, and it cannot win.",
                              text, scores.at(static_cast<std::size_t>(scenario.settings.latecomer_score)))});
}

}  // namespace

void add_standing_of_power(const Position& position, Seat nation, Json& json) {
  const Scenario& scenario = position.scenario();
  if (scenario.nation(nation).neutral) json["neutral"] = true;
  if (position.progress().absent.contains(nation)) json["absent"] = true;
  if (position.open().treaties.empty()) return;
  const Treaties treaties = position.treaties_of(nation);
  json["war"] = write_nations(scenario, position.at_war_with(nation));
  json["peace"] = write_nations(scenario, treaties.peace - treaties.allies);
  json["allies"] = write_nations(scenario, treaties.allies);
  json["passage"] = write_nations(scenario, treaties.passage);
  if (treaties.overlord) json["overlord"] = write_nation(scenario, treaties.overlord);
}

void add_garrisons(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  for (std::size_t site = 0; site < scenario.garrisons.size(); ++site) {
    const std::optional<Troops>& whole = scenario.garrisons[site];
    if (!whole || whole->empty()) continue;
    const Hex hex = view.map().sites[site].hex;
    const Troops left = garrison_of(view, hex);
    affairs.data()["garrisons"][view.map().name(hex)] = write_troops(scenario, left);
    const std::optional<Seat> holder = garrison_holder(view, hex);
    if (!holder) continue;
    affairs.mark(
        hex, "garrison",
        fmt::format(
            "Garrison: {}{}", words_for(scenario, *holder, left),
            left.size() < whole->size() ? ", of " + ap_words(scenario, scenario.ap(*whole)) + " at full strength" : ""),
        holder);
  }
}

std::string words_for_absence(const Position& position, Seat nation) {
  const Progress& progress = position.progress();
  const int joins = position.scenario().nation(nation).joins;
  if (progress.joining.contains(nation)) return "You join the campaign when the next turn begins.";
  if (joins > progress.turn && joins != joins_later)
    return fmt::format("You join the campaign in turn {}. Until then you can watch.", joins);
  return "You are not in the campaign now. The host can bring you in, and until then you can watch.";
}

Json write_membership(const Scenario& scenario, const event::Membership& change) {
  using What = event::Membership::What;
  const std::string& name = scenario.nation(change.nation).name;
  Json json = {{"type", "membership"}, {"rule", "C56"}, {"nation", write_nation(scenario, change.nation)}};
  if (change.what == What::joined) {
    json["text"] = fmt::format("{} joined the campaign{}.", name,
                               change.score > 0 ? fmt::format(", with a score of {}", change.score) : "");
  } else {
    json["text"] = name + (change.what == What::left ? " left the campaign." : " will join when the next turn begins.");
  }
  return json;
}

void describe_powers(const Scenario& scenario, RuleBook& book) {
  if (const SeatSet neutrals = scenario.all_nations() - scenario.seats(); !neutrals.empty()) {
    book.push_back(
        {"Neutral powers", "C54",
         fmt::format(
             "Nobody plays {}. A neutral power has no score, makes no treaties and marches only when a rule says so. "
             "It fights any enemy that it meets, and the computer fights its battles.",
             words_for(scenario, neutrals))});
  }
  if (scenario.locals) {
    const int recovery = scenario.settings.garrison_recovery;
    book.push_back(
        {"Garrisons", "C55",
         fmt::format(
             "A garrison never leaves its site, and defends it for whoever holds it, or for {} if nobody does. "
             "Everybody knows "
             "its strength. One that is beaten is lost, and one that wins keeps its losses. {}",
             scenario.nation(*scenario.locals).name,
             recovery == 0
                 ? "They are never made good."
                 : fmt::format("It gets back {} each turn that begins with no enemy there, also for a new holder.",
                               counted(recovery, "element")))});
  }
  describe_comings_and_goings(scenario, book);
}

}  // namespace hexumpire::campaign
