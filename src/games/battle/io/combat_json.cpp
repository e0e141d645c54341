// A roll's factors, line by line, and its odds.

#include "games/battle/io/wire.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

std::string reason_for(const TroopTable& troops, const Clash& clash, std::size_t fighter, const Factor& factor) {
  const Fighter& own = clash.fighters[fighter];
  const TroopType enemy = clash.fighters[1 - fighter].type;
  switch (factor.reason) {
    case Reason::factor:
      if (own.type == TroopType::stronghold) return "stronghold";
      return lower_case(text_of(own.type).title) + " against " +
             (enemy == TroopType::stronghold ? "a stronghold" : name_of(troops[enemy].arm));
    case Reason::ward: return "a cleric or paladin is near";
    case Reason::cover: return "in a " + name_of(own.terrain);
    case Reason::general: return "general";
    case Reason::hill: return "uphill";
    case Reason::support: return "rear support";
    case Reason::flanks:
      return own.flanks == 1 ? "one flank overlapped or contacted" : "both flanks overlapped or contacted";
    case Reason::rear: return "rear contacted";
    case Reason::aid: return counted(own.aid_against, "enemy aids", "enemies aid");
    case Reason::bad_going: return is_bad_going(own.terrain) ? "in bad going" : "against an enemy in bad going";
    case Reason::home: return "the target is near its stronghold";
    case Reason::demoralised: return "demoralised";
    case Reason::bonus: break;
  }
  return "other";
}

constexpr std::array<const char*, 2> fighter_keys = {"a", "b"};

Json with_elements(const Position& position, const Engagement& engagement, Json combat) {
  for (const std::size_t fighter : {0U, 1U}) {
    Json& json = combat[fighter_keys[fighter]];
    const std::optional<ElementId> id = engagement.fighter(fighter);
    json["piece"] = id ? id_of(position, *id) : "stronghold";
    json["side"] = name_of(id ? position.element(*id).side : position.progress().defender);
    if (id) json["name"] = position.recruit(*id).name;
  }
  combat["aiders"] = write_ids(position, engagement.aiders);
  return combat;
}

struct Fight {
  Engagement engagement;
  std::array<bool, 2> trapped{};
  bool operator==(const Fight&) const = default;
};

std::vector<Fight> fixed_fights(const Position& position) {
  std::vector<Fight> fights;
  const auto add = [&](const Engagement& engagement) {
    fights.push_back(Fight{engagement, trapped_in(position, engagement)});
  };
  for (const ElementId id : position.elements(position.progress().active)) {
    if (has_fight(position, id)) add(close_combat(position, id));
  }
  if (const Elements attackers = assaulters(position); !attackers.empty()) add(strongest_assault(position, attackers));
  return fights;
}

std::vector<Fight> fights_in(const Position& position) {
  const Step step = position.progress().step;
  if (step < Step::arrivals || step == Step::over) return {};
  if (step > Step::turning) return fixed_fights(position);
  Public open = position.open();
  Board board(position.scenario(), open);
  foresee_fights(board);
  return fixed_fights(board);
}

}  // namespace

bool is_doubled(int total, int another) {
  return margin_of(std::min(total, another), std::max(total, another)) == Margin::doubled;
}

Json write_clash(const TroopTable& troops, const Clash& clash, std::array<bool, 2> trapped) {
  std::array<Chances, 2> chances = chances_in(troops, clash);
  Json json = {{"mode", name_of(clash.mode)}, {"ties", chances[0].of(Margin::ties)}};
  for (const std::size_t fighter : {0U, 1U}) {
    const TroopType type = clash.fighters[fighter].type;
    const Factors factors = factors_of(troops, clash, fighter);
    Chances& own = chances[fighter];
    if (trapped[fighter]) own.trap();
    Json& side = json[fighter_keys[fighter]];
    side = {{"type", name_of(type)},
            {"name", text_of(type).title},
            {"total", sum_of(factors)},
            {"trapped", trapped[fighter]},
            {"wins", own.of(Margin::doubles) + own.of(Margin::beats)},
            {"doubles", own.of(Margin::doubles)}};
    for (const Factor& factor : factors)
      side["factors"].push_back({{"value", factor.value}, {"why", reason_for(troops, clash, fighter, factor)}});
    for (std::size_t effect = 1; effect < effect_count; ++effect)
      side[name_of(static_cast<Effect>(effect))] = own.effects[effect];
  }
  return json;
}

Json write_combat(const Position& position, const Engagement& engagement) {
  return with_elements(position, engagement,
                       write_clash(position.scenario().troops, engagement.clash, trapped_in(position, engagement)));
}

Json write_rolled(const Position& position, const event::Clashed& clashed) {
  Json combat = with_elements(position, clashed.engagement,
                              write_clash(position.scenario().troops, clashed.engagement.clash, clashed.trapped));
  for (const std::size_t fighter : {0U, 1U}) {
    combat[fighter_keys[fighter]]["die"] = clashed.faces[fighter];
    combat[fighter_keys[fighter]]["effect"] = name_of(clashed.effects[fighter]);
  }
  combat["doubled"] = is_doubled(clashed.faces[0] + combat["a"]["total"].get<int>(),
                                 clashed.faces[1] + combat["b"]["total"].get<int>());
  return combat;
}

Json write_fights(const Position& position, const Position* earlier) {
  const std::vector<Fight> before = earlier == nullptr ? std::vector<Fight>{} : fights_in(*earlier);
  Json fights = Json::array();
  for (const Fight& fight : fights_in(position)) {
    if (fights.size() < before.size() && before[fights.size()] == fight) {
      fights.emplace_back(unchanged);
    } else {
      fights.push_back(with_elements(position, fight.engagement,
                                     write_clash(position.scenario().troops, fight.engagement.clash, fight.trapped)));
    }
  }
  return fights;
}

}  // namespace hexumpire::battle
