#include <fmt/format.h>

#include "games/campaign/io/mechanics/secrets.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"

namespace hexumpire::campaign {
namespace {

std::string words_for_sight(const Scenario& scenario) {
  const int sight = scenario.settings.sight;
  return scenario.map.has_hexes() ? counted(sight, "hex", "hexes") : counted(sight, "link");
}

void add_sight(const View& view, Affairs& affairs) {
  if (view.viewer() == Viewer::umpire()) return;
  const std::optional<Seat> seat = view.viewer().seat;
  const HexSet seen = seat ? places_seen_by(view, *seat) : HexSet{};
  Json places = Json::array();
  for (std::size_t number = 0; number < view.map().size(); ++number) {
    if (seen[number]) places.push_back(view.map().name(static_cast<Hex>(number)));
  }
  affairs.data()["in_sight"] = std::move(places);
  affairs.open("hidden_counters", "Hidden counters", "C28",
               seat ? "You see " + words_for_sight(view.scenario()) + " around" : "Only the nations see counters");
  affairs.add({"In sight", seat ? "Counters within " + words_for_sight(view.scenario()) +
                                      " of your groups, sites and centres, or of your allies'. Others may be anywhere."
                                : "Battles, sieges and the control of sites. No counter is shown here."});
}

AffairRow row_about(const View& view, const Group& group) {
  return {.label = fmt::format("{} {}", view.own().dummy(group.id) != nullptr ? "Dummy" : "Group",
                               static_cast<int>(group.id)),
          .text = "At " + words_for(view.map(), group.hex) + ".",
          .group = group.id};
}

void add_dummies(const View& view, Affairs& affairs) {
  const int left = dummies_left(view, view.own());
  const bool may_change = !check_drafting(view);
  const std::vector<Group> pieces = pieces_of(view.own());
  if (pieces.empty() || (!may_change && left == view.settings().most_dummies)) return;
  affairs.open("dummies", "Dummies", "C29",
               fmt::format("{} of {} in use", view.settings().most_dummies - left, view.settings().most_dummies));
  for (const Group& group : pieces) {
    AffairRow row = row_about(view, group);
    if (const Dummy* dummy = view.own().dummy(group.id)) {
      const Troops look(dummy->look.begin(), dummy->look.end());
      row.text += " It passes for " + words_for(view.scenario(), view.seat(), look) + ".";
      if (may_change) row.options.push_back(option_for(view, "Scrap it", about(view, Verb::scrap, group.id)));
    } else if (may_change) {
      row.options.push_back(option_for(view, "Add a dummy here", about(view, Verb::dummy, group.id)));
    } else {
      continue;
    }
    affairs.add(std::move(row));
  }
}

void add_placing(const View& view, Affairs& affairs) {
  // With more, they are picked on the map.
  constexpr std::size_t most_buttons = 12;
  const Hexes bases = bases_of(view, view.seat());
  std::vector<Group> pieces = pieces_of(view.own());
  std::erase_if(pieces, [&](const Group& group) {
    return std::ranges::count(bases, group.hex) == std::ssize(bases) &&
           shown_at(view, group).value_or(group.hex) == group.hex;
  });
  if (pieces.empty()) return;
  affairs.open("placing", "Placing in secret", "C30", "Put each group in any site of yours");
  affairs.alert("You may place your groups in secret");
  for (const Group& group : pieces) {
    AffairRow row = row_about(view, group);
    const std::optional<Hex> shown = shown_at(view, group);
    if (shown && shown != group.hex) row.text += " Its counter stays at " + words_for(view.map(), *shown) + " for now.";
    Hexes places = bases.size() <= most_buttons ? bases : Hexes{};
    for (const Hex hex : {shown.value_or(group.hex), group.hex}) {
      if (std::ranges::count(places, hex) == 0) places.push_back(hex);
    }
    Action action = about(view, Verb::deploy, group.id);
    for (const Hex hex : places) {
      action.hex = hex;
      row.options.push_back(option_for(view, words_for(view.map(), hex), action, hex == group.hex));
    }
    affairs.add(std::move(row));
  }
}

}  // namespace

void add_secrecy_rules(const Scenario& scenario, RuleBook& book) {
  const Settings& settings = scenario.settings;
  if (settings.hidden_counters) {
    book.push_back({"Hidden counters", "C28",
                    fmt::format("You see, and can spot, only the counters within {} of your groups, sites and centres, "
                                "or of your allies'. Everybody still hears of battles, sieges and changes of control.",
                                words_for_sight(scenario))});
  }
  if (settings.dummies) {
    book.push_back({"Dummies", "C29",
                    fmt::format("You may have {} at once. A dummy copies one of your groups: it marches and is spotted "
                                "as that was, and may take its number. It goes when it meets another nation's counter, "
                                "or ends its march alone in a site that is an enemy's or nobody's.",
                                counted(settings.most_dummies, "dummy", "dummies"))});
  }
  if (settings.secret_placing) {
    const std::string when = !scenario.seasons.empty() ? "In each " + scenario.seasons[0].name
                             : settings.placing_turns == 1
                                 ? "In every turn"
                                 : fmt::format("In turn 1, and every {} turns after it", settings.placing_turns);
    book.push_back({"Placing in secret", "C30",
                    when +
                        ", you may put each group in any site that you control, and march from there. Others see "
                        "it only when execution starts. None is placed into or out of a siege, or where an enemy is."});
  }
}

void add_secrecy_affairs(const View& view, Affairs& affairs) {
  if (view.settings().hidden_counters) add_sight(view, affairs);
  if (!view.viewer().seat) return;
  if (is_a_turn_for_placing(view) && !check_drafting(view)) add_placing(view, affairs);
  if (view.settings().dummies) add_dummies(view, affairs);
}

std::string words_for_sighted(const Scenario& scenario, const event::Sighted& sighted) {
  const auto names = [&](const std::vector<Counter>& counters, const char* joint) {
    return listed(play::mapped(counters, [&](const Counter& counter) {
      return words_for(scenario, counter.nation, counter.group) + joint + words_for(scenario.map, counter.hex);
    }));
  };
  std::string text;
  if (!sighted.come.empty())
    text = (sighted.nation ? "In sight: " : "On the map: ") + names(sighted.come, " at ") + ". ";
  if (!sighted.gone.empty()) text += "No longer seen: " + names(sighted.gone, ", last at ") + ".";
  return text.empty() ? "No foreign counter has come into sight." : std::string(trimmed(text));
}

std::string words_for_regrouped(const event::Regrouped& regrouped) {
  const int group = static_cast<int>(regrouped.group);
  const int other = static_cast<int>(regrouped.other);
  if (regrouped.how == event::Regrouped::rejoined)
    return fmt::format("Neither part sailed, so group {}, which was too small, rejoined group {}.", group, other);
  return fmt::format("The dummy took the number {}, and the troops that it copies are now group {}.", other, group);
}

}  // namespace hexumpire::campaign
