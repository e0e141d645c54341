#include "games/campaign/io/scenario_file.hpp"

#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/settings.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

constexpr std::array<const char*, most_nations> usual_colours = {
    "#24569b", "#b3261e", "#2e7040", "#7a3f9d", "#8f4a00", "#0f6f78", "#a8306c", "#4d4a45",
    "#5c5c00", "#1b2a5e", "#6e1423", "#005f94", "#5c3a1e", "#a8380a", "#4f46c8", "#14452f"};
/// Duller than any of those.
constexpr std::array<const char*, most_neutrals> neutral_colours = {"#6f6a60", "#56646e", "#77604f", "#5d6b57",
                                                                    "#6c5a6b", "#3d3d3d", "#7a5c5c", "#4c6664"};

/// The rows of a table that a die is rolled on.
template <class Row, class Read>
void read_faces(std::vector<Row>& rows, const Node& table, const std::string& rule, Findings& findings,
                const Read& read) {
  if (table.items().empty() || table.items().size() > most_faces)
    table.fail(fmt::format("{} needs 1 to {} rows, one for each face of its die", table.key, most_faces), rule);
  rows.clear();
  for (const Node& row : table.items()) findings.attempt([&] { rows.push_back(read(row)); });
}

/// C4: a text, or a list with one for each centre.
std::vector<Levy> read_row(const Scenario& scenario, const Nation& nation, const Node& node, Findings& findings) {
  const std::vector<Node> parts = node.kind == Node::Kind::list ? node.items() : std::vector{node};
  std::vector<Levy> row(parts.size());
  std::size_t elements = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (part < nation.centres.size()) row[part].hex = nation.centres[part];
    findings.attempt([&] { row[part].troops = read_troops(scenario, parts[part], findings); });
    elements += row[part].troops.size();
  }
  if (parts.size() != nation.centres.size() && !nation.centres.empty())
    node.fail(fmt::format("this row needs {}, one for each centre", counted(std::ssize(nation.centres), "part")), "C4");
  if (elements > longest_row) node.fail(fmt::format("a row may have at most {} elements", longest_row), "C4");
  return row;
}

void read_centres(const Map& map, Nation& nation, const Node& list, Findings& findings) {
  if (list.items().empty()) list.fail("a nation needs a recruitment centre", "C4");
  for (const Node& centre : list.items()) {
    Hex hex{};
    findings.attempt([&] {
      hex = read_place(map, centre);
      if (map.site_at(hex) == nullptr) centre.fail("a centre is a site, and " + centre.text() + " is none", "C1");
      if (!findings.has_errors() && nation.has_centre(hex)) centre.fail("this centre is named twice", "C4");
    });
    nation.centres.push_back(hex);
  }
}

void read_nation(const Scenario& scenario, Nation& nation, const Node& node, Findings& findings) {
  const Map& map = scenario.map;
  const bool has_map = map.size() > 0;
  nation.centres.clear();
  // C54: a neutral power needs neither centres nor recruits.
  if (has_map && (!nation.neutral || node.find("centres") != nullptr || node.find("recruits") != nullptr))
    findings.attempt([&] { read_centres(map, nation, node.at("centres"), findings); });
  findings.attempt([&] {
    if (node.find("recruits") == nullptr) {
      nation.rows = {play::mapped(nation.centres, [](Hex centre) { return Levy{centre}; })};
      return;
    }
    read_faces(nation.rows, node.at("recruits"), "C4", findings,
               [&](const Node& row) { return read_row(scenario, nation, row, findings); });
  });
  node.read_items("army", findings, [&](const Node& group) {
    group.allow_only({"at", "troops"}, findings);
    if (nation.army.size() == most_starting_groups)
      node.at("army").fail(fmt::format("a nation starts with at most {} groups", most_starting_groups));
    Levy& levy = nation.army.emplace_back();
    if (has_map) findings.attempt([&] { levy.hex = read_place(map, group.at("at")); });
    levy.troops = read_troops(scenario, group.at("troops"), findings);
  });
  read_means(scenario, nation, node, findings);
  // C40: bare points have neither types nor figures.
  if (scenario.settings.bare_points) return;
  node.read_entries("names", findings, [&](const Node& entry) {
    nation.unit_names[unit_named(scenario, entry.key, entry.place)] = read_name(entry);
  });
  if (const Node* figures = node.find("figures"))
    nation.figures = Figures::of(read_troops(scenario, *figures, findings));
}

void check_id(const Scenario& scenario, const Node& node) {
  const std::string& id = node.text();
  if (const std::optional<std::string> fault = fault_in_nation_id(id)) node.fail(*fault);
  if (nation_named(scenario, id)) node.fail("two nations have the id " + in_quotes(id));
}

void name_nation(Scenario& scenario, const Node& node, Findings& findings) {
  std::string id;
  findings.attempt([&] {
    id = node.at("id").text();
    check_id(scenario, node.at("id"));
  });
  Nation& nation = scenario.nations.emplace_back(is_neutral(node) ? plain_neutral(scenario, id)
                                                                  : plain_nation(id, scenario.nations.size()));
  findings.attempt([&] { std::ignore = node.flag_or("neutral", false); });
  node.allow_only(
      {"id",      "name",  "summary", "colour", "centres", "names",  "army",  "recruits", "figures", "gold",
       "reserve", "units", "neutral", "joins",  "leaves",  "allies", "peace", "war",      "passage", "overlord"},
      findings);
  findings.attempt([&] {
    if (const Node* name = node.find("name")) nation.name = read_name(*name);
    if (std::ranges::count(scenario.nations, nation.name, &Nation::name) > 1 &&
        std::ranges::count(scenario.nations, id, &Nation::id) == 1)
      node.fail("two nations have the name " + in_quotes(nation.name));
  });
  findings.attempt([&] { nation.summary = node.text_or("summary", ""); });
  nation.colour = lower_case(node.text_or("colour", nation.colour));
  if (!is_colour(nation.colour)) node.at("colour").fail(R"(a colour is written like "#24569b")");
}

void change_battles(Scenario& scenario, const Node& changes, Findings& findings) {
  changes.allow_only({"troops", "settings"}, findings);
  changes.read_entries("settings", findings, [](const Node& entry) {
    for (const char* key : {"points", "half_small", "terrain", "defender"}) {
      if (entry.key == key)
        entry.fail(in_quotes(key) + " cannot be set here: a battle's armies, country and defender come from the map");
    }
  });
  battle::Scenario changed;
  battle::read_changes(changed, changes, findings);
  scenario.troops = changed.troops;
  scenario.battle_settings = changed.settings;
}

Sight read_sight(const Node& row) { return static_cast<Sight>(row.choice("sight", names_for(Sight{}))); }

Storm read_storm(const Node& row) {
  row.allow_only({"dice", "crosses"});
  return {row.integer_or("dice", 0, 0, most_storm_dice), row.at("crosses").flag()};
}

}  // namespace

std::optional<std::string> fault_in_nation_id(const std::string& id) {
  if (id.size() > 24 || !battle::is_seat_name(id) || id[0] < 'a')
    return "a nation's id is a small letter, then up to 23 small letters, digits and hyphens";
  for (const char* word : {"all", "none", "host", "umpire", "system", "public"}) {
    if (id == word) return in_quotes(id) + " means something else in actions, so it cannot be a nation's id";
  }
  return std::nullopt;
}

bool is_colour(std::string_view text) {
  return text.size() == 7 && text[0] == '#' && text.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

Nation plain_nation(const std::string& id, std::size_t number) {
  return {.id = id, .name = capitalised(id), .colour = usual_colours.at(number)};
}

Nation plain_neutral(const Scenario& scenario, const std::string& id) {
  const auto neutrals = static_cast<std::size_t>((scenario.all_nations() - scenario.seats()).size());
  return {.id = id, .name = capitalised(id), .colour = neutral_colours.at(neutrals), .rows = {{}}, .neutral = true};
}

void name_nations(Scenario& scenario, const Node& file, Findings& findings) {
  findings.attempt([&] {
    const std::vector<Node>& nations = file.at("nation").items();
    const auto neutrals = static_cast<std::size_t>(std::ranges::count_if(nations, is_neutral));
    if (const std::size_t count = nations.size() - neutrals; count < 2 || count > most_nations)
      file.at("nation").fail(
          fmt::format("a campaign needs 2 to {} nations{}", most_nations, neutrals > 0 ? " that are not neutral" : ""));
    if (neutrals > most_neutrals)
      file.at("nation").fail(fmt::format("a campaign may have at most {} neutral powers", most_neutrals), "C54");
  });
  bool is_full = false;
  file.read_items("nation", findings, [&](const Node& node) {
    is_full =
        is_full || (is_neutral(node) ? std::cmp_equal((scenario.all_nations() - scenario.seats()).size(), most_neutrals)
                                     : scenario.nations.size() == most_nations);
    if (!is_full) name_nation(scenario, node, findings);
  });
}

void read_nations(Scenario& scenario, const Node& file, Findings& findings) {
  for (std::size_t number = 0; number < scenario.nations.size(); ++number) {
    findings.attempt(
        [&] { read_nation(scenario, scenario.nations[number], file.at("nation").items()[number], findings); });
  }
  read_powers(scenario, file, findings);
}

void read_battle_changes(Scenario& scenario, const Node& file, Findings& findings) {
  if (const Node* changes = file.find("battle"))
    findings.attempt([&] { change_battles(scenario, *changes, findings); });
}

void read_tables(Scenario& scenario, const Node& file, Findings& findings) {
  file.read_entries("silhouettes", findings, [&](const Node& entry) {
    if (scenario.settings.bare_points) return;
    scenario.unit(unit_named(scenario, entry.key, entry.place)).silhouette =
        static_cast<Silhouette>(entry.choice("silhouette", names_for(Silhouette{})));
  });
  if (const Node* sights = file.find("sights"))
    findings.attempt([&] { read_faces(scenario.sights, *sights, "C8", findings, read_sight); });
  if (const Node* storms = file.find("storms"))
    findings.attempt([&] { read_faces(scenario.storms, *storms, "C12", findings, read_storm); });
}

void read_settings(Scenario& scenario, const Node& file, Findings& findings) {
  play::read_file_settings(file, findings, [&](const auto&... setting) { change_setting(scenario, setting...); });
}

Scenario read_scenario(const Node& written, Findings& findings) {
  const Node file = with_neutrals_last(
      play::with_known_keys(written,
                            {"sights", "storms", "map", "site", "nation", "silhouettes", "battle", "season",
                             "victory_tag", "counter", "rule", "table", "unit", "building", "feat"},
                            findings));
  Scenario scenario;
  play::read_heading(scenario, file, findings);
  read_units(scenario, file, findings);
  findings.attempt([&] { scenario.map = read_map(file.at("map"), findings); });
  name_nations(scenario, file, findings);
  read_sites(scenario, file, findings);
  read_tables(scenario, file, findings);
  read_nations(scenario, file, findings);
  read_economy(scenario, file, findings);
  read_seasons_and_victory(scenario, file, findings);
  read_garrisons(scenario, file, findings);
  read_settings(scenario, file, findings);
  return scenario;
}

void bring_army(Scenario& scenario, const std::string& nation, const formats::File& list, Findings& findings) {
  const std::optional<Seat> seat = nation_named(scenario, nation);
  if (!seat || scenario.nation(*seat).neutral) throw InputError(unknown_word("seat", nation, seat_ids(scenario)));
  Nation& owner = scenario.nations[index(*seat)];
  owner.army = {Levy{owner.centres[0], read_troop_list(scenario, list, findings)}};
}

}  // namespace hexumpire::campaign
