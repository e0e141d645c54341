#pragma once

// C43: prestige.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// The summary of a battle on screen whose stronghold counts as the camp.
constexpr std::string_view stronghold_is_the_camp = "Taking the stronghold counts as taking the camp.";

constexpr Feats feat_bit(std::size_t feat) { return static_cast<Feats>(1U << feat); }
/// The feat with the id "camp", if the scenario has one.
Feats camp_feat(const Scenario& scenario);

/// For a battle that has just been decided: scores it, and adds to the line-up's losses those that go with a general or
/// a feat.
void award_prestige(Referee& referee, const Battle& battle);

}  // namespace hexumpire::campaign
