// The odds of one roll, for a player at a real table. docs/api.md has the keys.

#include <fmt/format.h>

#include "games/battle/io/wire.hpp"
#include "games/battle/kind.hpp"
#include "play/settings.hpp"

namespace hexumpire::battle {
namespace {

/// A fighter, and what only the board would otherwise know.
struct Circumstances : Fighter {
  bool trapped = false;
};

template <auto pointer>
constexpr auto of_fighter = play::member<pointer, Circumstances>;

constexpr auto circumstances = std::to_array<play::SettingSpec<Circumstances>>({
    {.key = "bonus", .member = of_fighter<&Fighter::bonus>, .least = -20, .most = 20},
    {.key = "terrain", .member = of_fighter<&Fighter::terrain>, .words = "open road hill wood town rough"},
    {.key = "flanks", .member = of_fighter<&Fighter::flanks>, .most = 2},
    {.key = "aid", .member = of_fighter<&Fighter::aid_against>, .most = 2},
    {.key = "general", .member = of_fighter<&Fighter::general>, .words = "no yes"},
    {.key = "demoralised", .member = of_fighter<&Fighter::demoralised>, .words = "no yes"},
    {.key = "charged", .member = of_fighter<&Fighter::charged>, .words = "no yes"},
    {.key = "supported", .member = of_fighter<&Fighter::supported>, .words = "no yes"},
    {.key = "rear", .member = of_fighter<&Fighter::rear>, .words = "no yes"},
    {.key = "warded", .member = of_fighter<&Fighter::warded>, .words = "no yes"},
    {.key = "at_home", .member = of_fighter<&Fighter::at_home>, .words = "no yes"},
    {.key = "trapped", .member = of_fighter<&Circumstances::trapped>, .words = "no yes"},
});

std::vector<play::Setting> known_keys() {
  std::vector<play::Setting> keys = {{.key = "mode", .words = names_for(Mode{})}};
  for (const auto& spec : circumstances) {
    for (const char* suffix : {"_a", "_b"}) keys.emplace_back(spec.in({})).key += suffix;
  }
  return keys;
}

using Sides = std::array<Circumstances, 2>;

/// Why there can be no such roll.
std::optional<InputError> fault_in(Mode mode, const Sides& sides) {
  using enum TroopType;
  const auto& [a, b] = sides;
  const auto shoots = [](const Fighter& fighter) { return is_any(fighter.type, shooters, artillery); };
  if (a.type == stronghold && b.type == stronghold)
    return InputError({}, "a stronghold cannot attack a stronghold", "B16");
  for (const Fighter& fighter : sides) {
    if (fighter.general && (fighter.type == stronghold || !can_be_general(fighter.type)))
      return InputError({}, name_of(fighter.type) + " cannot be a general", "B2");
  }
  if (mode == Mode::close_combat) return std::nullopt;
  if (b.type == stronghold) return InputError({}, "only close combat harms a stronghold", "B21");
  if (mode == Mode::spell && a.type != magician) return InputError({}, "only a magician bespells", "B18");
  if ((mode != Mode::spell && !shoots(a)) || (mode == Mode::exchange && !shoots(b)))
    return InputError({}, "only shooters and artillery shoot", "B17");
  return std::nullopt;
}

/// By the first fighter's die, then the second's: what each suffers.
Json write_rolls(const TroopTable& troops, const Clash& clash, std::array<bool, 2> trapped) {
  const auto effect_name = [&](std::size_t fighter, int own, int enemys) {
    const Effect effect = effect_on(troops, clash, fighter, own, enemys);
    return name_of(trapped[fighter] && (effect == Effect::recoils || effect == Effect::flees) ? Effect::destroyed
                                                                                              : effect);
  };
  const int a = sum_of(factors_of(troops, clash, 0));
  const int b = sum_of(factors_of(troops, clash, 1));
  Json rows = Json::array();
  for (int first = a + 1; first <= a + 6; ++first) {
    Json& row = rows.emplace_back(Json::array());
    for (int second = b + 1; second <= b + 6; ++second)
      row.push_back({{"a", effect_name(0, first, second)},
                     {"b", effect_name(1, second, first)},
                     {"doubled", is_doubled(first, second)}});
  }
  return rows;
}

Json write_roll_odds(Mode mode, Sides sides) {
  const TroopTable troops;
  Clash clash{mode};
  for (const std::size_t fighter : {0U, 1U}) {
    // Whoever aids against a stronghold is taken to be on the ground.
    sides[fighter].by_air_alone = troops[sides[1 - fighter].type].arm == Arm::aerial && sides[fighter].aid_against == 0;
    clash.fighters[fighter] = static_cast<const Fighter&>(sides[fighter]);
  }
  const std::array trapped = {sides[0].trapped || sides[0].rear, sides[1].trapped || sides[1].rear};
  Json json = write_clash(troops, clash, trapped);
  json["rolls"] = write_rolls(troops, clash, trapped);
  return json;
}

/// Each circumstance, like "flanks_a=1", that changes a total or what some roll does. A bonus always would.
Json keys_that_matter(Mode mode, const Sides& sides) {
  const auto summary = [&](const Sides& these) {
    const Json json = write_roll_odds(mode, these);
    return Json::array({json["a"]["total"], json["b"]["total"], json["rolls"]});
  };
  Json keys = Json::array();
  for (const auto& spec : circumstances) {
    if (spec.key == "bonus") continue;
    const std::vector<std::string_view> words = words_of(spec.words);
    for (const std::size_t fighter : {0U, 1U}) {
      Sides changed = sides;
      spec.member.set(changed[fighter], 0);
      const Json without = summary(changed);
      for (int value = 1; value <= std::max(spec.most, static_cast<int>(words.size()) - 1); ++value) {
        spec.member.set(changed[fighter], value);
        if (fault_in(mode, changed) || summary(changed) == without) continue;
        const std::string word =
            words.empty() ? std::to_string(value) : std::string(words[static_cast<std::size_t>(value)]);
        keys.push_back(fmt::format("{}_{}={}", spec.key, fighter == 0 ? 'a' : 'b', word));
      }
    }
  }
  return keys;
}

std::vector<std::string> combat_lines(const Json& combat) {
  std::vector<std::string> lines;
  for (const Json& side : {combat["a"], combat["b"]}) {
    lines.push_back(fmt::format("{}, at {:+}:", side["name"].get<std::string>(), side["total"].get<int>()));
    for (const Json& factor : side["factors"])
      lines.push_back(fmt::format("  {:+3} {}", factor["value"].get<int>(), factor["why"].get<std::string>()));
    for (const char* result : {"wins", "recoils", "flees", "leaves", "ensorcelled", "destroyed", "captured"}) {
      const int rolls = side[result];
      if (rolls > 0) lines.push_back(fmt::format("  {:12} {:2} in 36 {:5.1f}%", result, rolls, rolls / 0.36));
    }
  }
  lines.push_back(fmt::format("A tie: {} in 36.", combat["ties"].get<int>()));
  return lines;
}

}  // namespace

Json calculate(const play::OddsQuery& question) {
  if (!question.contains("a") || !question.contains("b")) throw InputError("name two troop types, as a and b");
  const std::vector<play::Setting> keys = known_keys();
  Sides sides;
  Mode mode = Mode::close_combat;
  for (const auto& [key, text] : question) {
    Circumstances& side = sides[key.ends_with('a') ? 0 : 1];
    if (key == "a" || key == "b") {
      side.type = fighter_named(text);
    } else if (const int value = play::read_setting(keys, key, text, {}); key == "mode") {
      mode = static_cast<Mode>(value);
    } else {
      const auto is_it = [name = key.substr(0, key.size() - 2)](const auto& spec) { return spec.key == name; };
      std::ranges::find_if(circumstances, is_it)->member.set(side, value);
    }
  }
  if (const std::optional<InputError> fault = fault_in(mode, sides)) throw InputError(*fault);
  Json json = write_roll_odds(mode, sides);
  json["matters"] = keys_that_matter(mode, sides);
  for (std::size_t number = 0; number < names_for(Mode{}).size(); ++number) {
    if (!fault_in(static_cast<Mode>(number), sides)) json["modes"].push_back(names_for(Mode{})[number]);
  }
  return json;
}

play::OddsCommand odds_command() {
  using Option = play::OddsCommand::Option;
  return {"Two troop types, front to front in good going",
          {Option{Option::Kind::word, "A", "a", "A troop type, such as knights"},
           Option{Option::Kind::word, "B", "b", "Its opponent: a troop type, or stronghold"},
           Option{Option::Kind::modifier, "--bonus-a", "bonus_a", "Added to A's total"},
           Option{Option::Kind::modifier, "--bonus-b", "bonus_b", "Added to B's total"},
           Option{Option::Kind::key_value, "--with", "", "Another circumstance, such as terrain_b=wood or mode=shot"}},
          calculate,
          combat_lines};
}

}  // namespace hexumpire::battle
