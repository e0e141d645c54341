// The keys of C31 to C39 in a scenario's file and in its stored form, and the checks of what comes from a record.

#include <bit>

#include <fmt/format.h>

#include "games/campaign/io/map_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/supply.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

constexpr std::size_t most_seasons = 52;
/// In the battle rules' AP: an army and a half.
constexpr int usual_stack = 36;

/// A table, or only a name.
void read_season(Scenario& scenario, const formats::Node& node, Findings& findings) {
  const bool is_table = node.kind != formats::Node::Kind::text;
  if (is_table) node.allow_only({"name", "winter"}, findings);
  const formats::Node& name = is_table ? node.at("name") : node;
  Season season{read_name(name), lower_case(name.text()) == "winter"};
  for (const Season& other : scenario.seasons) {
    if (lower_case(other.name) == lower_case(season.name))
      name.fail("two seasons have the name " + in_quotes(season.name), "C31");
  }
  if (is_table) findings.attempt([&] { season.is_winter = node.flag_or("winter", season.is_winter); });
  scenario.seasons.push_back(std::move(season));
}

void read_victory_tag(Scenario& scenario, const formats::Node& node) {
  Tags on_sites = 0;
  for (const Site& site : scenario.map.sites) on_sites |= site.tags;
  std::vector<std::string> tags;
  for (std::size_t number = 0; number < scenario.tags.size(); ++number) {
    if ((on_sites >> number & 1U) != 0) tags.push_back(scenario.tags[number]);
  }
  if (tags.empty()) node.fail("no site has any tags, so none has " + in_quotes(node.text()), "C39");
  scenario.victory_tag = Tags{1} << index_in(scenario.tags, tags[node.choice("tag of a site", tags)]);
  scenario.settings.sudden_victory = true;
}

int largest_starting_stack(const Scenario& scenario) {
  int largest = 0;
  for (const Nation& nation : scenario.nations) {
    for (const Levy& levy : nation.army) {
      int ap = 0;
      for (const Levy& other : nation.army) ap += other.hex == levy.hex ? scenario.ap(other.troops) : 0;
      if (!nation.neutral) largest = std::max(largest, ap);
    }
  }
  return largest;
}

}  // namespace

void read_seasons_and_victory(Scenario& scenario, const formats::Node& file, Findings& findings) {
  if (const formats::Node* list = file.find("season")) {
    findings.attempt([&] {
      if (list->items().empty() || list->items().size() > most_seasons)
        list->fail(fmt::format("a year has 1 to {} seasons", most_seasons), "C31");
      scenario.settings.seasons = true;
      for (const formats::Node& node : list->items()) findings.attempt([&] { read_season(scenario, node, findings); });
    });
  }
  if (const formats::Node* tag = file.find("victory_tag")) findings.attempt([&] { read_victory_tag(scenario, *tag); });
}

void read_walls_and_supplies(Site& site, const formats::Node& node, Findings& findings) {
  if (const formats::Node* walls = node.find("walls")) findings.attempt([&] { site.walls = walls->flag(); });
  findings.attempt([&] { site.supplies = node.flag_or("supplies", false); });
}

std::vector<Season> usual_seasons() {
  return {Season{"Spring"}, Season{"Summer"}, Season{"Autumn"}, Season{"Winter", true}};
}

void fill_season_defaults(Scenario& scenario) {
  Settings& settings = scenario.settings;
  if (!settings.seasons) scenario.seasons.clear();
  if (settings.seasons && scenario.seasons.empty()) scenario.seasons = usual_seasons();
  if (settings.supply && settings.supply_range == 0) settings.supply_range = range_to_suit(scenario.map);
  if (settings.stacking && settings.stack_ap == 0 && settings.most_groups == 0 && settings.most_ap == 0)
    settings.stack_ap =
        std::min(std::max(usual_stack * scenario.scale, largest_starting_stack(scenario)), largest_limit);
}

Json write_seasons(const std::vector<Season>& seasons) {
  return play::json_array(
      seasons, [](const Season& season) { return Json{{"name", season.name}, {"winter", season.is_winter}}; });
}

void save_seasons_and_victory(const Scenario& scenario, Json& json) {
  if (!scenario.seasons.empty()) json["seasons"] = write_seasons(scenario.seasons);
  if (scenario.victory_tag != 0)
    json["victory_tag"] = scenario.tags[static_cast<std::size_t>(std::countr_zero(scenario.victory_tag))];
  for (std::size_t number = 0; const Site& site : scenario.map.sites) {
    Json& saved = json["map"]["sites"][number++];
    if (site.walls) saved["walls"] = *site.walls;
    if (site.supplies) saved["supplies"] = true;
  }
}

void load_seasons_and_victory(Scenario& scenario, const Json& json) {
  for (const Json& season : json.value("seasons", Json::array()))
    scenario.seasons.push_back(Season{season.at("name"), season.at("winter")});
  if (json.contains("victory_tag")) {
    const auto tag = std::ranges::find(scenario.tags, json.at("victory_tag").get<std::string>());
    play::require(tag != scenario.tags.end() && scenario.tags.size() <= most_tags, "there is no such tag to win by");
    scenario.victory_tag = Tags{1} << static_cast<unsigned>(tag - scenario.tags.begin());
  }
  for (std::size_t number = 0; Site & site : scenario.map.sites) {
    const Json& saved = json.at("map").at("sites").at(number++);
    if (saved.contains("walls")) site.walls = saved.at("walls").get<bool>();
    site.supplies = saved.value("supplies", false);
  }
}

void validate_seasons_and_victory(const Scenario& scenario) {
  const bool is_on = scenario.settings.seasons;
  play::require_range("the number of seasons", std::ssize(scenario.seasons), is_on ? 1 : 0, is_on ? most_seasons : 0);
  for (const Season& season : scenario.seasons) play::require(!trimmed(season.name).empty(), "a name cannot be blank");
}

void validate_moves_and_sieges(const Position& position) {
  using play::require;
  const SeatSet seats = position.scenario().seats();
  const Progress& progress = position.progress();
  const std::vector<Seat>& order = position.open().move_order;
  const auto has_a_seat = [&](Seat nation) { return index(nation) < most_nations && seats.contains(nation); };
  require((progress.knocked_out - seats).empty() && std::ranges::all_of(order, has_a_seat),
          "it names a nation that does not exist");
  require(play::all_differ(order) && (!progress.mover || std::ranges::count(order, *progress.mover) > 0),
          "the nations have no such order of moves");
  require(position.stage() == Stage::over ||
              progress.mover.has_value() == (moves_in_turn(position) && position.stage() >= Stage::orders),
          "whose move it is does not suit the stage");

  const std::vector<Siege>& sieges = position.open().sieges;
  require((sieges.empty() || position.settings().sieges) && play::all_differ(sieges, &Siege::hex),
          "a siege is there twice, or in a campaign that has none");
  for (const Siege& siege : sieges) {
    require(index(siege.hex) < position.map().size() && position.map().site_at(siege.hex) != nullptr,
            "a siege is of no site");
    require(has_a_seat(siege.besieger) && (siege.inside - position.nations()).empty(),
            "it names a nation that does not exist");
    play::require_range("the turns of a siege", siege.turns, 0, most_turns);
  }
}

}  // namespace hexumpire::campaign
