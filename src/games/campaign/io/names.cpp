#include "games/campaign/io/names.hpp"

#include <map>

#include <fmt/format.h>

#include "formats/slug.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {

std::vector<std::string> nation_ids(const Scenario& scenario) { return play::mapped(scenario.nations, &Nation::id); }

std::vector<std::string> seat_ids(const Scenario& scenario) {
  return play::mapped(scenario.seats(), [&](Seat nation) { return scenario.nation(nation).id; });
}

std::vector<std::string> unit_ids(const Scenario& scenario) { return play::mapped(scenario.units, &Unit::id); }

UnitType unit_with_id(const Scenario& scenario, std::string_view id) {
  const std::vector<std::string> ids = unit_ids(scenario);
  if (std::ranges::count(ids, id) == 0) throw InputError(unknown_word("unit", id, ids));
  return scenario.unit_types()[index_in(ids, id)];
}

std::optional<Seat> nation_named(const Scenario& scenario, std::string_view id) {
  for (const Seat nation : scenario.all_nations()) {
    if (scenario.nation(nation).id == id) return nation;
  }
  return std::nullopt;
}

std::optional<Hex> place_named(const Map& map, std::string_view name) {
  if (const auto exact = map.by_id.find(std::string(name)); exact != map.by_id.end()) return exact->second;
  const std::string id = formats::slug_of(name);
  if (const auto same = map.by_id.find(id); same != map.by_id.end()) return same->second;
  std::optional<Hex> found;
  for (const Site& site : map.sites) {
    if (std::ranges::none_of(site.id, continues_a_character) || formats::without_accents(site.id) != id) continue;
    if (found) return std::nullopt;
    found = site.hex;
  }
  return found;
}

std::string with_places_as_words(const Map& map, std::string_view text) {
  constexpr std::size_t most_words = 60;
  constexpr std::size_t longest_name = 8;
  std::string unquoted;
  for (bool is_quoted = false; const std::string_view part : split(text, '"')) {
    unquoted += (is_quoted ? formats::slug_of(part) : std::string(part)) + " ";
    is_quoted = !is_quoted;
  }
  const std::vector<std::string_view> words = words_of(unquoted);
  if (words.size() > most_words) return std::string(text);
  std::string joined;
  for (std::size_t first = 0; first < words.size();) {
    std::string word(words[first]);
    std::size_t next = first + 1;
    // The longest run that is a name. The first word is the verb.
    for (std::size_t last = next; first > 0 && last < std::min(words.size(), first + longest_name); ++last) {
      const std::optional<Hex> place = place_named(map, {words[first].begin(), words[last].end()});
      if (!place) continue;
      word = map.name(*place);
      next = last + 1;
    }
    joined += (first > 0 ? " " : "") + word;
    first = next;
  }
  return joined;
}

std::string id_of(const Scenario& scenario, Seat nation, GroupId group) {
  return fmt::format("{}-{}", scenario.nation(nation).id, static_cast<int>(group));
}

std::optional<GroupName> group_with_id(const Scenario& scenario, std::string_view id) {
  const std::size_t dash = id.rfind('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<Seat> nation = nation_named(scenario, id.substr(0, dash));
  const int number = integer_in(id.substr(dash + 1)).value_or(0);
  if (!nation || number < 1 || number > 0xFFFF) return std::nullopt;
  return GroupName{*nation, static_cast<GroupId>(number)};
}

std::string id_of(ElementId element) { return fmt::format("e{}", static_cast<int>(element)); }
std::string id_of(Role role, int place) { return fmt::format("{}{}", name_of(role)[0], place); }

std::string words_for(const Map& map, Hex hex) {
  const Site* site = map.site_at(hex);
  return site != nullptr ? site->name : map.name(hex);
}

std::string words_for(const Scenario& scenario, SeatSet nations) {
  const auto names = play::mapped(nations, [&](Seat nation) { return scenario.nation(nation).name; });
  return listed(names);
}

std::string words_for(const Scenario& scenario, Seat nation, GroupId group) {
  return fmt::format("{} {}", scenario.nation(nation).name, static_cast<int>(group));
}

std::string ap_words(const Scenario& scenario, int ap) {
  return scenario.has_own_units() ? counted(ap, "point") : fmt::format("{} AP", ap);
}

std::vector<std::string> counts_of(const Scenario& scenario, Seat nation, const Troops& troops) {
  std::map<UnitType, int> counts;
  for (const UnitType type : troops) {
    if (!scenario.unit(type).is_points) ++counts[type];
  }
  std::vector<std::string> parts;
  if (const int points = points_among(scenario, troops); points > 0) parts.push_back(ap_words(scenario, points));
  for (const auto& [type, count] : counts) parts.push_back(fmt::format("{} {}", count, scenario.name_of(nation, type)));
  return parts;
}

std::string words_for(const Scenario& scenario, Seat nation, const Troops& troops) {
  if (troops.empty()) return "nothing";
  const std::string counts = listed(counts_of(scenario, nation, troops));
  return scenario.settings.bare_points ? counts
                                       : fmt::format("{} ({})", counts, ap_words(scenario, scenario.ap(troops)));
}

std::string words_for(const Map& map, const Battle& battle) {
  return fmt::format("the battle {} {}", map.site_at(battle.hex) != nullptr ? "of" : "in", words_for(map, battle.hex));
}

}  // namespace hexumpire::campaign
