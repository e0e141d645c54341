#include "games/campaign/rules/mechanics/prestige.hpp"

#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

/// What a side has lost for good.
struct Fallen {
  int elements = 0;  ///< of bare points, whole blocks
  int generals = 0;
};

Fallen fallen_of(const Scenario& scenario, const LineUp& line_up, Role role) {
  Fallen fallen;
  int points = 0;
  for (const Combatant& each : line_up.combatants) {
    if (each.role != role || each.is_militia()) continue;
    const bool is_destroyed = each.fate == Fate::destroyed;
    fallen.generals += is_destroyed && each.general ? 1 : 0;
    if (scenario.unit(each.type).is_points) {
      points += ap_fallen(scenario, each);
    } else if (is_destroyed) {
      ++fallen.elements;
    }
  }
  if (points > 0) fallen.elements += points / scenario.ap(points_block);
  return fallen;
}

/// By its nations' standing choices. A winner keeps its last.
void lose_more(Referee& referee, const Battle& battle, Role role, int count) {
  SmallVector<Combatant*, 160> liable;
  for (Combatant& each : referee.line_up(battle.key).combatants) {
    if (each.role == role && each.element && each.fate != Fate::destroyed) liable.push_back(&each);
  }
  std::ranges::sort(liable, {}, [&](const Combatant* each) {
    const Dossier& own = referee.dossier(each->nation);
    return std::tuple{each->general, each->nation != battle.principals[index(role)], each->nation,
                      rank_for_loss(referee.scenario(), own, *own.find(*each->element))};
  });
  if (battle.winner == role && !liable.empty()) liable.pop_back();
  liable.resize(std::min(liable.size(), static_cast<std::size_t>(count)));
  for (Combatant* each : liable) each->fate = Fate::destroyed;
}

}  // namespace

Feats camp_feat(const Scenario& scenario) {
  const auto camp = std::ranges::find(scenario.feats, "camp", &Feat::id);
  return camp == scenario.feats.end() ? Feats{0} : feat_bit(static_cast<std::size_t>(camp - scenario.feats.begin()));
}

void award_prestige(Referee& referee, const Battle& battle) {
  const Scenario& scenario = referee.scenario();
  const Settings& settings = scenario.settings;
  const LineUp& line_up = referee.line_up(battle.key);
  const std::array fallen = {fallen_of(scenario, line_up, Role::defender),
                             fallen_of(scenario, line_up, Role::attacker)};
  for (const Role role : both_roles) {
    const Fallen& enemys = fallen[index(other(role))];
    const int offset = settings.prestige_kills == Kills::net ? fallen[index(role)].elements : 0;
    event::Honoured honoured{battle.principals[index(role)],
                             battle.hex,
                             std::max(0, enemys.elements - offset),
                             enemys.generals,
                             battle.winner == role,
                             line_up.feats[index(role)]};
    honoured.points = honoured.kills * settings.prestige_kill + honoured.generals * settings.prestige_general +
                      (honoured.won ? settings.prestige_win : 0);
    int losses = enemys.generals > 0 ? settings.extra_losses : 0;
    for (std::size_t feat = 0; feat < scenario.feats.size(); ++feat) {
      if ((honoured.feats & feat_bit(feat)) == 0) continue;
      honoured.points += scenario.feats[feat].points;
      losses += scenario.feats[feat].losses;
    }
    if (losses > 0) lose_more(referee, battle, other(role), losses);
    if (honoured.points == 0 || referee.unplayed().contains(honoured.nation)) continue;
    referee.progress().scores[index(honoured.nation)] += honoured.points;
    referee.announce(honoured);
  }
}

}  // namespace hexumpire::campaign
