// A scenario as it is described to players, and stored in the same shape.

#include "games/battle/io/settings.hpp"
#include "games/battle/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::battle {
namespace {

constexpr int saved_format = 1;
/// In the order of Terrain.
constexpr std::string_view terrain_marks = ".=^wt:~#";

/// B8: the extra PIP goes with the aerial class, which a scenario can take from a type.
std::string special_of(const Troop& troop, TroopType type) {
  constexpr std::string_view extra_pip = "Costs 1 more PIP to move.";
  std::string special(text_of(type).special);
  if (troop.arm != Arm::aerial && type != TroopType::magician && special.starts_with(extra_pip))
    special.erase(0, extra_pip.size() + 1);
  return special;
}

Json write_troop(const TroopTable& troops, TroopType type) {
  const Troop& troop = troops[type];
  const TroopText& text = text_of(type);
  return {{"type", name_of(type)},
          {"name", text.title},
          {"ap", troop.ap},
          {"class", name_of(troop.arm)},
          {"v_foot", troop.v_foot},
          {"v_others", troop.v_others},
          {"road", troop.speeds.road},
          {"good", troop.speeds.good},
          {"bad", troop.speeds.bad},
          {"beaten", text.beaten},
          {"special", special_of(troop, type)},
          {"aliases", words_of(text.also)}};
}

/// What describing and storing share.
Json write_scenario(const Scenario& scenario) {
  Json json = play::write_heading(scenario);
  json["armies"] = json["sides"] = Json::array();
  for (std::size_t type = 0; type <= troop_types; ++type)
    json["troops"].push_back(write_troop(scenario.troops, static_cast<TroopType>(type)));
  for (const Army& army : scenario.armies) json["armies"].push_back(write_army(scenario, army));
  for (const Contingent& contingent : scenario.contingents)
    json["sides"].push_back({{"seat", contingent.seat}, {"side", name_of(contingent.side)}});
  return json;
}

}  // namespace

Json write_army(const Scenario& scenario, const Army& army) {
  Json elements = Json::array();
  for (const Recruit& recruit : army.recruits) {
    Json& element = elements.emplace_back(Json{{"name", recruit.name}, {"type", name_of(recruit.type)}});
    if (recruit.general) element["general"] = true;
    if (recruit.command) element["command"] = *recruit.command;
    if (recruit.due > 0) element["arrives"] = recruit.due;
    if (recruit.militia) element["militia"] = true;
  }
  return {{"id", army.id},
          {"name", army.name},
          {"summary", army.summary},
          {"points", points_of(scenario.troops, army)},
          {"elements", elements}};
}

Army load_army(const Json& json) {
  Army army{json.at("id"), json.at("name"), json.at("summary"), {}};
  for (const Json& element : json.at("elements")) {
    army.recruits.push_back({element.at("name"), play::enum_named<TroopType>(element.at("type")),
                             element.value("general", false), std::nullopt, element.value("arrives", 0),
                             element.value("militia", false)});
    if (element.contains("command")) army.recruits.back().command = element.at("command").get<int>();
  }
  return army;
}

Json write_field(const Field& field) {
  std::vector<std::string> rows(field.size() == 0 ? 0 : field_depth);
  for (std::size_t number = 0; number < field.size(); ++number) {
    const Square square = field.square(number);
    rows[static_cast<std::size_t>(square.row)] += terrain_marks[static_cast<std::size_t>(field.terrain(square))];
  }
  return rows;
}

Field load_field(const Json& rows) {
  std::vector<Terrain> terrain;
  for (const Json& row : rows) {
    for (const char mark : row.get_ref<const std::string&>()) {
      if (terrain_marks.find(mark) == std::string_view::npos) throw InputError("the field has an unknown terrain");
      terrain.push_back(static_cast<Terrain>(terrain_marks.find(mark)));
    }
  }
  if (terrain.size() % field_depth != 0 || terrain.size() > most_squares)
    throw InputError("the field is no rectangle of a size that the rules allow");
  return Field(terrain);
}

Json describe(const Scenario& scenario) {
  Json json = write_scenario(scenario);
  json["settings"] = play::describe_settings(settings_of(scenario));
  json["fixed_field"] = scenario.field.has_value();
  json["likeness"] = write_field(scenario.field ? *scenario.field : draw_field(scenario.settings.terrain, 24, Rng{1}));
  if (!scenario.field) json["sample_field"] = write_field(draw_field_for(scenario, Rng{1}));
  return json;
}

Json save_scenario(const Scenario& scenario) {
  Json json = write_scenario(scenario);
  json.update({{"format", saved_format}, {"lobby", scenario.lobby}});
  json["settings"] = play::save_settings(settings_of(scenario));
  if (scenario.field) json["field"] = write_field(*scenario.field);
  for (Json& troop : json["troops"]) {
    for (const char* words : {"name", "beaten", "special", "aliases"}) troop.erase(words);
  }
  return json;
}

Scenario load_scenario(const Json& saved) {
  auto scenario = play::load_heading<Scenario>(saved, saved_format);
  scenario.lobby = saved.at("lobby");
  for (const Json& troop : saved.at("troops")) {
    scenario.troops[play::enum_named<TroopType>(troop.at("type"))] = {
        troop.at("ap"),
        play::enum_named<Arm>(troop.at("class")),
        troop.at("v_foot"),
        troop.at("v_others"),
        {troop.at("road"), troop.at("good"), troop.at("bad")}};
  }
  for (const Json& seat : saved.at("sides"))
    scenario.contingents.push_back({seat.at("seat"), play::enum_named<Side>(seat.at("side"))});
  if (saved.contains("field")) scenario.field = load_field(saved.at("field"));
  for (const auto& [key, value] : saved.at("settings").items()) restore_setting(scenario, key, value);
  for (const Json& army : saved.at("armies")) scenario.armies.push_back(load_army(army));
  return scenario;
}

}  // namespace hexumpire::battle
