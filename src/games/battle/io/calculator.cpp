// The odds of one roll, for a player at a real table. docs/api.md has the keys.

#include <fmt/core.h>

#include "games/battle/io/wire.hpp"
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

void check_clash(const Clash& clash) {
  using enum TroopType;
  const auto [a, b] = clash.fighters;
  const auto shoots = [](const Fighter& fighter) { return is_any(fighter.type, shooters, artillery); };
  if (a.type == stronghold && b.type == stronghold)
    throw InputError({}, "a stronghold cannot attack a stronghold", "B16");
  for (const Fighter& fighter : clash.fighters) {
    if (fighter.general && (fighter.type == stronghold || !can_be_general(fighter.type)))
      throw InputError({}, name_of(fighter.type) + " cannot be a general", "B2");
  }
  if (clash.mode == Mode::close_combat) return;
  if (b.type == stronghold) throw InputError({}, "only close combat harms a stronghold", "B21");
  if (clash.mode == Mode::spell && a.type != magician) throw InputError({}, "only a magician bespells", "B18");
  if ((clash.mode != Mode::spell && !shoots(a)) || (clash.mode == Mode::exchange && !shoots(b)))
    throw InputError({}, "only shooters and artillery shoot", "B17");
}

/// By the first fighter's die, then the second's: what each suffers.
Json write_rolls(const TroopTable& troops, const Clash& clash, std::array<bool, 2> trapped) {
  const auto fate = [&](std::size_t fighter, int own, int enemys) {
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
      row.push_back({{"a", fate(0, first, second)}, {"b", fate(1, second, first)}});
  }
  return rows;
}

}  // namespace

Json calculate(const play::Question& question) {
  if (!question.contains("a") || !question.contains("b")) throw InputError("name two troop types, as a and b");
  const std::vector<play::Setting> keys = known_keys();
  std::array<Circumstances, 2> sides;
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
  const TroopTable troops;
  Clash clash{mode};
  for (const std::size_t fighter : {0U, 1U}) {
    // Whoever aids against a stronghold is taken to be on the ground.
    sides[fighter].by_air_alone = troops[sides[1 - fighter].type].arm == Arm::aerial && sides[fighter].aid_against == 0;
    clash.fighters[fighter] = static_cast<const Fighter&>(sides[fighter]);
  }
  check_clash(clash);
  const std::array trapped = {sides[0].trapped || sides[0].rear, sides[1].trapped || sides[1].rear};
  Json json = write_clash(troops, clash, trapped);
  json["rolls"] = write_rolls(troops, clash, trapped);
  return json;
}

}  // namespace hexumpire::battle
