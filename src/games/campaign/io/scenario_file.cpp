#include "games/campaign/io/scenario_file.hpp"

#include <fmt/format.h>

#include "formats/hex_picture.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/settings.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

constexpr int newest_format = 1;
constexpr std::size_t most_sites = 200;
constexpr std::size_t most_faces = 100;
constexpr std::size_t most_groups = 50;
constexpr std::array<const char*, most_nations> usual_colours = {"#24569b", "#b3261e", "#2e7040", "#7a3f9d",
                                                                 "#a85a00", "#0f6f78", "#a8306c", "#4d4a45"};

/// The rows of a table that a die is rolled on.
const std::vector<Node>& faces_of(const Node& table, const std::string& rule) {
  if (table.items().empty() || table.items().size() > most_faces)
    table.fail(fmt::format("{} needs 1 to {} rows, one for each face of its die", table.key, most_faces), rule);
  return table.items();
}

Hex on_land(const Map& map, Hex hex, const Node& node) {
  if (!map.is_land(hex)) node.fail(map.grid.name(hex) + " is in the sea", "C1");
  return hex;
}

const std::string& read_name(const Node& node) {
  if (trimmed(node.text()).empty()) node.fail("a name cannot be blank");
  return node.text();
}

/// "0202 0303 0403".
void read_road(Map& map, const Node& node) {
  const std::vector<std::string_view> words = words_of(node.text());
  if (words.size() < 2) node.fail(R"(a road is two or more hexes, like "0202 0303")", "C1");
  for (std::size_t next = 1; next < words.size(); ++next) {
    const Hex from = on_land(map, formats::hex_named(map.grid, words[next - 1], node), node);
    const Hex to = on_land(map, formats::hex_named(map.grid, words[next], node), node);
    const std::optional<grid::Direction> side = map.grid.side_between(from, to);
    if (!side)
      node.fail(fmt::format("a road cannot join {} and {}, which do not touch", words[next - 1], words[next]), "C1");
    map.roads[from].add(*side);
    map.roads[to].add(opposite(*side));
  }
}

Site read_site(const Scenario& scenario, const Node& node) {
  node.allow_only({"name", "hex", "port", "points", "points_for", "control"});
  const Map& map = scenario.map;
  Site site{read_name(node.at("name")),
            on_land(map, formats::hex_named(map.grid, node.at("hex").text(), node.at("hex")), node.at("hex")),
            node.flag_or("port", false)};
  if (integer_in(site.name)) node.at("name").fail("a site's name cannot be a number, which is read as a hex", "C1");
  for (const Site& other : map.sites) {
    if (other.hex == site.hex || lower_case(other.name) == lower_case(site.name))
      node.fail(fmt::format("{} has the name or the hex of {}", in_quotes(site.name), in_quotes(other.name)), "C1");
  }
  const std::vector<std::string> ids = nation_ids(scenario);
  std::fill_n(site.points.begin(), ids.size(), node.integer_or("points", 0, 0, 999));
  if (const Node* worth = node.find("points_for")) {
    worth->allow_only(ids);
    for (const Node& entry : worth->entries()) site.points[place_in(ids, entry.key)] = entry.integer(0, 999);
  }
  if (const Node* owner = node.find("control")) site.owner = seat_at(owner->choice("nation", ids));
  return site;
}

/// C4: a text, or a list with one for each centre.
std::vector<Levy> read_row(const Nation& nation, const Node& node) {
  const std::vector<Node> parts = node.kind == Node::Kind::list ? node.items() : std::vector{node};
  if (parts.size() != nation.centres.size())
    node.fail(fmt::format("this row needs {}, one for each centre", counted(std::ssize(nation.centres), "part")), "C4");
  std::vector<Levy> row;
  std::size_t elements = 0;
  for (const Node& part : parts)
    elements += row.emplace_back(Levy{nation.centres[row.size()], read_troops(part)}).troops.size();
  if (elements > longest_row) node.fail(fmt::format("a row may have at most {} elements", longest_row), "C4");
  return row;
}

void read_nation(const Map& map, Nation& nation, const Node& node) {
  nation.centres.clear();
  for (const Node& centre : node.at("centres").items()) {
    const Hex hex = read_place(map, centre);
    if (map.site_at(hex) == nullptr) centre.fail("a centre is a site, and " + centre.text() + " is none", "C1");
    if (std::ranges::count(nation.centres, hex) > 0) centre.fail("this centre is named twice", "C4");
    nation.centres.push_back(hex);
  }
  if (nation.centres.empty()) node.at("centres").fail("a nation needs a recruitment centre", "C4");
  nation.rows.clear();
  for (const Node& row : faces_of(node.at("recruits"), "C4")) nation.rows.push_back(read_row(nation, row));
  for (const Node& group : node.items_of("army")) {
    group.allow_only({"at", "troops"});
    if (nation.army.size() == most_groups)
      group.fail(fmt::format("a nation starts with at most {} groups", most_groups));
    nation.army.push_back({read_place(map, group.at("at")), read_troops(group.at("troops"))});
  }
  if (const Node* figures = node.find("figures")) nation.figures = Figures::of(read_troops(*figures));
  if (const Node* names = node.find("names")) {
    for (const Node& entry : names->entries())
      nation.troop_names[static_cast<std::size_t>(battle::troop_named(entry.key, entry.place))] = read_name(entry);
  }
}

void check_id(const Scenario& scenario, const Node& node) {
  const std::string& id = node.text();
  if (id.empty() || id.size() > 24 || id[0] < 'a' ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    node.fail("a nation's id is a small letter, then up to 23 small letters, digits and hyphens");
  for (const char* word : {"all", "none", "host", "umpire", "system", "public"}) {
    if (id == word) node.fail(in_quotes(id) + " means something else in actions, so it cannot be a nation's id");
  }
  if (nation_named(scenario, id)) node.fail("two nations have the id " + in_quotes(id));
}

void refuse_fixed_settings(const Node& battle_settings) {
  for (const char* key : {"points", "half_small", "terrain", "defender"}) {
    if (const Node* entry = battle_settings.find(key))
      entry->fail(in_quotes(key) + " cannot be set here: a battle's armies, country and defender come from the map");
  }
}

void warn_of_oddities(Scenario& scenario, const Node& file) {
  const std::vector<Site>& sites = scenario.map.sites;
  if (std::ranges::none_of(sites, &Site::is_victory_hex))
    scenario.warnings.push_back(located(file.place, "no site is worth any points, so nobody can score"));
  if (std::ranges::count(sites, true, &Site::port) == 1)
    scenario.warnings.push_back(located(file.place, "there is only one port, so nobody can sail"));
}

}  // namespace

Troops read_troops(const Node& node) {
  Troops troops;
  std::string text = node.text();
  std::ranges::replace(text, '+', ',');
  for (const std::string_view item : split(text, ',')) {
    const std::vector<std::string_view> words = words_of(item);
    if (words.empty()) continue;
    const std::optional<int> count = words.size() > 1 ? integer_in(words[0]) : std::nullopt;
    if (count.value_or(1) < 0 || troops.size() + static_cast<std::size_t>(count.value_or(1)) > battle::most_recruits)
      node.fail(fmt::format("troops are counted from 0 to {} in all", battle::most_recruits));
    const std::string_view type = trimmed(count ? trimmed(item).substr(words[0].size()) : item);
    // A type is known by its letters alone, so "spears x3" would pass for one element.
    if (type.find_first_of("0123456789") != std::string_view::npos)
      node.fail(in_quotes(trimmed(item)) + R"( is not a count and a type; write troops like "3 spears, 1 hero")");
    troops.insert(troops.end(), static_cast<std::size_t>(count.value_or(1)), battle::troop_named(type, node.place));
  }
  return troops;
}

Hex read_place(const Map& map, const Node& node) {
  if (integer_in(node.text())) return on_land(map, formats::hex_named(map.grid, node.text(), node), node);
  std::vector<std::string> names(map.sites.size());
  std::ranges::transform(map.sites, names.begin(), &Site::name);
  return map.sites[node.choice("site", names)].hex;
}

Map read_map(const Node& node) {
  node.allow_only({"terrain", "roads"});
  Map map{formats::grid_of(node.at("terrain"))};
  map.land.reset(map.grid);
  map.roads.reset(map.grid);
  formats::read_picture(map.grid, node.at("terrain"), land_marks, [&](Hex hex, std::size_t mark) {
    if (mark + 1 < land_marks.size()) map.land[hex] = static_cast<Landscape>(mark);
  });
  for (const Node& road : node.items_of("roads")) read_road(map, road);
  return map;
}

void read_sites(Scenario& scenario, const Node& file) {
  for (const Node& node : file.items_of("site")) {
    if (scenario.map.sites.size() == most_sites) node.fail(fmt::format("a map may have at most {} sites", most_sites));
    scenario.map.sites.push_back(read_site(scenario, node));
  }
  survey(scenario.map);
}

Nation plain_nation(const std::string& id, std::size_t number) {
  Nation nation{.id = id, .name = capitalised(id), .colour = usual_colours.at(number)};
  for (std::size_t type = 0; type < battle::troop_types; ++type)
    nation.troop_names[type] = battle::text_of(static_cast<TroopType>(type)).title;
  return nation;
}

void name_nations(Scenario& scenario, const Node& file) {
  const std::vector<Node>& nodes = file.at("nation").items();
  if (nodes.size() < 2 || nodes.size() > most_nations)
    file.at("nation").fail(fmt::format("a campaign needs 2 to {} nations", most_nations));
  for (const Node& node : nodes) {
    node.allow_only({"id", "name", "summary", "colour", "centres", "names", "army", "recruits", "figures"});
    check_id(scenario, node.at("id"));
    Nation& nation = scenario.nations.emplace_back(plain_nation(node.at("id").text(), scenario.nations.size()));
    if (const Node* name = node.find("name")) nation.name = read_name(*name);
    if (std::ranges::count(scenario.nations, nation.name, &Nation::name) > 1)
      node.fail("two nations have the name " + in_quotes(nation.name));
    nation.summary = node.text_or("summary", "");
    nation.colour = lower_case(node.text_or("colour", nation.colour));
    if (nation.colour.size() != 7 || nation.colour[0] != '#' ||
        nation.colour.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
      node.at("colour").fail(R"(a colour is written like "#24569b")");
  }
}

void read_nations(Scenario& scenario, const Node& file) {
  for (std::size_t number = 0; const Node& node : file.at("nation").items())
    read_nation(scenario.map, scenario.nations[number++], node);
}

void read_tables(Scenario& scenario, const Node& file) {
  if (const Node* changes = file.find("battle")) {
    changes->allow_only({"troops", "settings"});
    if (const Node* settings = changes->find("settings")) refuse_fixed_settings(*settings);
    battle::Scenario changed;
    battle::read_changes(changed, *changes);
    scenario.troops = changed.troops;
    scenario.battle_settings = changed.settings;
    scenario.silhouettes = silhouettes_in(scenario.troops);
  }
  if (const Node* silhouettes = file.find("silhouettes")) {
    for (const Node& entry : silhouettes->entries()) {
      scenario.silhouettes[static_cast<std::size_t>(battle::troop_named(entry.key, entry.place))] =
          static_cast<Silhouette>(entry.choice("silhouette", names_for(Silhouette{})));
    }
  }
  if (const Node* sights = file.find("sights")) {
    scenario.sights.clear();
    for (const Node& row : faces_of(*sights, "C8"))
      scenario.sights.push_back(static_cast<Sight>(row.choice("sight", names_for(Sight{}))));
  }
  if (const Node* storms = file.find("storms")) {
    scenario.storms.clear();
    for (const Node& row : faces_of(*storms, "C12")) {
      row.allow_only({"dice", "crosses"});
      scenario.storms.push_back({row.integer_or("dice", 0, 0, 20), row.at("crosses").flag()});
    }
  }
}

void read_settings(Scenario& scenario, const Node& file) {
  if (const Node* settings = file.find("settings")) {
    for (const Node& entry : settings->entries()) change_setting(scenario, entry.key, entry.written, entry.place);
  }
}

Scenario read_scenario(const Node& file) {
  file.require_format(newest_format);
  file.allow_only({"format", "game", "name", "title", "summary", "sights", "storms", "settings", "map", "site",
                   "nation", "silhouettes", "battle"});
  const std::string& name = file.at("name").text();
  Scenario scenario{.name = name, .title = file.text_or("title", name), .summary = file.text_or("summary", "")};
  scenario.map = read_map(file.at("map"));
  name_nations(scenario, file);
  read_sites(scenario, file);
  read_nations(scenario, file);
  read_tables(scenario, file);
  read_settings(scenario, file);
  warn_of_oddities(scenario, file);
  return scenario;
}

void bring_army(Scenario& scenario, const std::string& nation, const std::filesystem::path& list) {
  const std::optional<Seat> seat = nation_named(scenario, nation);
  if (!seat) throw InputError(unknown_word("seat", nation, nation_ids(scenario)));
  Nation& owner = scenario.nations[index(*seat)];
  owner.army = {{owner.centres[0]}};
  for (const battle::Recruit& recruit : battle::read_army_list(formats::read_file(list), scenario.warnings))
    owner.army[0].troops.push_back(recruit.type);
}

}  // namespace hexumpire::campaign
