#include "games/campaign/io/mechanics/units_file.hpp"

#include <fmt/format.h>

#include "formats/slug.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

constexpr std::size_t longest_word = 40;

Silhouette silhouette_by_class(battle::Arm arm) {
  if (arm == battle::Arm::aerial) return Silhouette::flying;
  return arm == battle::Arm::mounted ? Silhouette::mounted : Silhouette::foot;
}

Tags obvious_tags(Scenario& scenario, const Unit& unit) {
  Tags tags = declare_tag(scenario, unit.carries > 0 ? "ship" : name_of(silhouette_by_class(unit.arm)));
  if (unit.silhouette == Silhouette::large) tags |= declare_tag(scenario, "large");
  return tags;
}

/// Each key is read by itself, so that every mistake is told.
void read_unit_numbers(Unit& unit, const Node& node, Findings& findings) {
  const auto read = [&](int& number, const char* key, int usual, int least, int most) {
    number = usual;
    findings.attempt([&] { number = node.integer_or(key, usual, least, most); });
  };
  findings.attempt([&] { static_cast<void>(node.at("cost")); });
  read(unit.ap, "cost", 1, 1, dearest_unit);
  read(unit.hits, "hits", 1, 1, most_hits);
  read(unit.carries, "carries", 0, 0, largest_amount);
  read(unit.strength, "strength", unit.carries > 0 ? 0 : unit.ap, 0, dearest_unit);
  read(unit.price, "price", unit.ap, 1, largest_amount);
  if (node.find("upkeep") != nullptr) read(unit.upkeep.emplace(), "upkeep", 0, 0, largest_amount);
}

void read_own_unit(Scenario& scenario, const Node& node, Findings& findings) {
  node.allow_only({"id", "name", "cost", "mounted", "flying", "tags", "hits", "strength", "price", "upkeep",
                   "silhouette", "leads", "carries", "militia"},
                  findings);
  if (scenario.units.size() == most_own_units)
    node.fail(fmt::format("a campaign may have at most {} units", most_own_units), "C40");
  Unit read{.id = read_id(node)};
  read.name = node.find("name") != nullptr ? read_name(node.at("name")) : capitalised(trimmed(node.at("id").text()));
  for (const Unit& other : scenario.units) {
    if (other.id == read.id || formats::slug_of(other.name) == formats::slug_of(read.name))
      node.fail(fmt::format("{} has the id or the name of another unit", in_quotes(read.name)), "C40");
  }
  Unit& unit = scenario.units.emplace_back(std::move(read));
  read_unit_numbers(unit, node, findings);
  findings.attempt([&] { unit.arm = node.flag_or("mounted", false) ? battle::Arm::mounted : unit.arm; });
  findings.attempt([&] { unit.arm = node.flag_or("flying", false) ? battle::Arm::aerial : unit.arm; });
  // Ships do not slow the group that they leave behind.
  if (unit.carries > 0 && unit.arm == battle::Arm::foot) unit.arm = battle::Arm::mounted;
  findings.attempt([&] { unit.can_lead = node.flag_or("leads", unit.carries == 0); });
  unit.silhouette = unit.carries > 0 ? Silhouette::large : silhouette_by_class(unit.arm);
  findings.attempt([&] {
    if (const Node* seen = node.find("silhouette"))
      unit.silhouette = static_cast<Silhouette>(seen->choice("silhouette", names_for(Silhouette{})));
  });
  findings.attempt([&] {
    unit.tags = obvious_tags(scenario, unit);
    unit.tags |= declare_tags(scenario, node);
  });
  if (!node.flag_or("militia", false)) return;
  if (scenario.has(scenario.militia_unit)) node.at("militia").fail("only one unit can be the militia", "C40");
  scenario.militia_unit = scenario.unit_types().back();
}

void use_own_units(Scenario& scenario, const Node& file, Findings& findings) {
  scenario.units.clear();
  scenario.tags.clear();
  scenario.first_unit = first_own_unit;
  file.read_items("unit", findings, [&](const Node& node) { read_own_unit(scenario, node, findings); });
  if (scenario.units.empty()) {
    if (!findings.has_errors()) findings.error(file.at("unit").place, "a list of units needs one at least", "C40");
    scenario.units.push_back({.id = "unit", .name = "Unit", .ap = 1});
  }
  if (scenario.has(scenario.militia_unit)) return;
  // Other battle rules know no militia, unless the scenario asks for them.
  scenario.settings.militia = 0;
  scenario.militia_unit = std::ranges::min(scenario.unit_types(), {}, [&](UnitType type) {
    const Unit& unit = scenario.unit(type);
    return std::tuple{unit.carries > 0, unit.arm != battle::Arm::foot, unit.ap};
  });
}

/// The points in all the texts and numbers under a node, but for names of places.
int points_under(const Scenario& price_list, const Node& node) {
  int points = 0;
  Findings discarded;
  if (node.children.empty()) discarded.attempt([&] { points = read_points(price_list, node, discarded); });
  for (const Node& child : node.children) {
    if (child.key != "at") points = std::min(points + points_under(price_list, child), largest_amount);
  }
  return points;
}

/// The most that a nation starts with, recruits in one turn or could buy.
int largest_force(const Scenario& price_list, const Node& file) {
  int largest = 0;
  Findings discarded;
  file.read_items("nation", discarded, [&](const Node& nation) {
    for (const Node& entry : nation.entries()) {
      if (entry.key == "army" || entry.key == "gold") largest = std::max(largest, points_under(price_list, entry));
    }
    for (const Node& row : nation.items_of("recruits")) largest = std::max(largest, points_under(price_list, row));
  });
  return largest;
}

/// C40: a block is the greatest of 1, 2, 5, 10, 20 and so on that goes twelve times into the largest force.
void use_bare_points(Scenario& scenario, const Node& file) {
  scenario.price_list = std::make_shared<const Scenario>(scenario);
  const int force = largest_force(*scenario.price_list, file);
  const int largest = force == 0 ? 100 : std::clamp(force / 12, 1, dearest_unit);
  scenario.units.clear();
  scenario.tags.clear();
  scenario.first_unit = scenario.militia_unit = first_own_unit;
  scenario.settings.militia = 0;
  for (int power = dearest_unit; power > 0; power /= 10) {
    for (const int points : {5 * power, 2 * power, power}) {
      if (points > largest) continue;
      scenario.units.push_back({.id = scenario.units.empty() ? "points" : fmt::format("points-{}", points),
                                .name = counted(points, "point"),
                                .ap = points,
                                .tags = declare_tag(scenario, "foot"),
                                .hits = points,
                                .strength = points,
                                .price = points,
                                .is_points = true});
    }
  }
}

/// What an ordinary element is worth: a block, or the middle cost of the units that march.
int ordinary_ap(const Scenario& scenario) {
  if (!scenario.has_own_units()) return 2;
  if (scenario.units[0].is_points) return scenario.units[0].ap;
  std::vector<int> costs;
  for (const Unit& unit : scenario.units) {
    if (unit.carries == 0) costs.push_back(unit.ap);
  }
  std::ranges::sort(costs);
  return costs.empty() ? 2 : costs[(costs.size() - 1) / 2];
}

void scale_settings(Scenario& scenario) {
  if (!scenario.has_own_units()) return;
  Settings& settings = scenario.settings;
  scenario.scale = settings.loss_pip = (ordinary_ap(scenario) + 1) / 2;
  for (int Settings::* ap :
       {&Settings::min_group, &Settings::sea_lift, &Settings::general_ap, &Settings::site_gold, &Settings::centre_gold})
    settings.*ap = scaled(scenario, settings.*ap);
  // A pip cannot stand for half a point.
  if (ordinary_ap(scenario) == 1) settings.desertion /= 2;
  settings.militia =
      std::min(settings.militia, scaled(scenario, settings.militia) / scenario.ap(scenario.militia_unit));
}

}  // namespace

int scaled(const Scenario& scenario, int ap) { return (ap * ordinary_ap(scenario) + 1) / 2; }

std::string read_id(const Node& table) {
  const Node& node = table.find("id") == nullptr && table.find("name") != nullptr ? table.at("name") : table.at("id");
  std::string id = formats::slug_of(node.text());
  if (id.empty() || id.size() > longest_word || integer_in(id))
    node.fail(fmt::format("an id needs a letter, and has at most {} characters", longest_word));
  return id;
}

Tags declare_tag(Scenario& scenario, std::string_view name, const Place& place) {
  const std::string tag = formats::slug_of(name);
  if (tag.empty() || tag.size() > longest_word)
    throw InputError(place, fmt::format("a tag has from 1 to {} letters or digits", longest_word));
  if (std::ranges::count(scenario.tags, tag) == 0) {
    if (scenario.tags.size() == most_tags)
      throw InputError(place, fmt::format("a campaign may have at most {} tags", most_tags));
    scenario.tags.push_back(tag);
  }
  return Tags{1} << index_in(scenario.tags, tag);
}

Tags declare_tags(Scenario& scenario, const Node& table) {
  Tags tags = 0;
  for (const Node& tag : table.items_of("tags")) tags |= declare_tag(scenario, tag.text(), tag.place);
  return tags;
}

Tags read_tag(const Scenario& scenario, const Node& node) {
  const std::string tag = formats::slug_of(node.text());
  if (std::ranges::count(scenario.tags, tag) == 0) node.fail(unknown_word("tag", node.text(), scenario.tags));
  return Tags{1} << index_in(scenario.tags, tag);
}

void use_battle_troops(Scenario& scenario) {
  scenario.units.clear();
  for (std::size_t number = 0; number < battle::troop_types; ++number) {
    const auto type = static_cast<TroopType>(number);
    const battle::Troop& troop = scenario.troops[type];
    // C8: the obvious silhouette.
    const bool is_large = is_any(type, TroopType::behemoth, TroopType::artillery, TroopType::god);
    Unit unit{.id = battle::name_of(type),
              .name = std::string(battle::text_of(type).title),
              .ap = troop.ap,
              .arm = troop.arm,
              .silhouette = is_large ? Silhouette::large : silhouette_by_class(troop.arm),
              .can_lead = battle::can_be_general(type),
              .strength = troop.ap,
              .price = troop.ap};
    unit.tags = obvious_tags(scenario, unit);
    scenario.units.push_back(std::move(unit));
  }
}

void set_bare_points(Node& file, const std::string& value) {
  if (file.find("settings") == nullptr) file.children.push_back(formats::table_node("settings", file.place));
  std::vector<Node>& settings = find_by(file.children, &Node::key, "settings")->children;
  std::erase_if(settings, [](const Node& entry) { return entry.key == "bare_points"; });
  settings.push_back(formats::text_node("bare_points", value, {}));
}

void read_units(Scenario& scenario, const Node& file, Findings& findings) {
  read_battle_changes(scenario, file, findings);
  use_battle_troops(scenario);
  if (file.find("unit") != nullptr) {
    use_own_units(scenario, file, findings);
    if (const Node* changes = file.find("battle"))
      findings.note(changes->place, "[battle] does nothing in a campaign with its own units", "C40");
  }
  // A mistake in this setting is told when the others are read.
  Findings discarded;
  Scenario asked;
  read_settings(asked, file, discarded);
  if (asked.settings.bare_points) use_bare_points(scenario, file);
  scenario.settings.bare_points = asked.settings.bare_points;
  scale_settings(scenario);
}

}  // namespace hexumpire::campaign
