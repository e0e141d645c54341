// The answers that are given for a nation, by its standing choices or because it is late.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/passage.hpp"

namespace hexumpire::campaign {
namespace {

/// Whether any of the nation's groups in the hex has that stance towards any of those enemies.
bool has_stance(const View& view, Hex hex, SeatSet enemies, Stance stance) {
  for (const Seat enemy : enemies) {
    for (const Group& group : view.own().groups) {
      if (group.hex == hex && !group.at_sea && group.stances[index(enemy)] == stance) return true;
    }
  }
  return false;
}

SeatSet enemies_met(const View& view, Hex hex) { return view.forces_in(hex) & view.at_war_with(view.seat()); }

Action answer_recruits(const View& view) {
  const Troops row = view.scenario().whole_row(view.seat(), view.own().row);
  std::optional<std::size_t> dearest;
  for (std::size_t place = 0; place < row.size(); ++place) {
    const int ap = view.scenario().ap(row[place]);
    if (view.own().has_enlisted(place) || ap > ap_left_to_enlist(view)) continue;
    if (!dearest || ap > view.scenario().ap(row[*dearest])) dearest = place;
  }
  if (dearest) return {.verb = Verb::enlist, .number = static_cast<int>(*dearest + 1)};
  if (view.own().enlisted == 0) return {Verb::forgo};
  return {.verb = Verb::place, .hex = safest_of(view, view.hexes_for_recruits(view.seat()))};
}

/// One "ask me" has the nation asked, and else one "fight" makes it fight. Unasked, "ask me" counts as a truce.
std::optional<Action> answer_meeting(const View& view, bool may_ask) {
  for (const Parley& parley : view.own().parleys) {
    const SeatSet enemies = enemies_met(view, parley.hex);
    if (parley.choice != Choice::open || (may_ask && has_stance(view, parley.hex, enemies, Stance::ask))) continue;
    // C55: a garrison that is alone always fights.
    const bool fights =
        has_stance(view, parley.hex, enemies, Stance::fight) || !view.nations_in(parley.hex).contains(view.seat());
    return Action{.verb = fights ? Verb::fight : Verb::truce, .hex = parley.hex};
  }
  return std::nullopt;
}

/// It withdraws only if all its groups there would, from one at least of those who chose to fight.
std::optional<Action> answer_attack(const View& view, bool may_ask) {
  const Parley& parley = *view.own().first_attack();
  if (may_ask && has_stance(view, parley.hex, enemies_met(view, parley.hex), Stance::ask)) return std::nullopt;
  for (const Seat fighter : parley.fighters) {
    const auto would = [&](Stance stance) { return has_stance(view, parley.hex, {fighter}, stance); };
    if (would(Stance::fight) || would(Stance::truce) || would(Stance::ask)) continue;
    return Action{.verb = Verb::withdraw,
                  .hex = parley.hex,
                  .to = safest_of(view, view.hexes_to_withdraw_to(view.seat(), parley.hex))};
  }
  return Action{.verb = Verb::stand, .hex = parley.hex};
}

std::optional<Action> answer_losses(const View& view, bool may_ask) {
  const Dossier& own = view.own();
  SmallVector<Element, 160> liable(own.elements.begin(), own.elements.end());
  drop_if(liable, [&](const Element& element) { return element.picked || !own.find(element.group)->liable; });
  int all = 0;
  for (const Element& element : liable) all += ap_of(view.scenario(), element);
  if (may_ask && own.standing.deserters == Deserters::ask && all > own.debt) return std::nullopt;

  const Element first = std::ranges::min(
      liable, {}, [&](const Element& element) { return rank_for_loss(view.scenario(), own, element); });
  return Action{.verb = Verb::desert, .element = first.id};
}

/// It joins whichever of the two has the lower score.
Action answer_side(const View& view) {
  const Battle& battle = *battle_without_side(view, view.seat());
  const auto score = [&](Role role) { return view.progress().scores[index(battle.principals[index(role)])]; };
  return {.verb = Verb::side, .battle = battle.key, .role = std::ranges::min(both_roles, {}, score)};
}

std::optional<Action> answer_battles(const View& view, bool may_ask) {
  const Way preferred = view.own().standing.way;
  for (const Battle& battle : view.open().battles) {
    if (!awaited_for(view, battle).contains(view.seat())) continue;
    if (battle.way == Way::ask && preferred != Way::ask)
      return Action{.verb = Verb::way, .battle = battle.key, .way = preferred};
    if (may_ask) continue;
    if (battle.way == Way::ask) return Action{.verb = Verb::way, .battle = battle.key, .way = Way::any};
    // C25: the referee never vouches in a nation's name.
    if (battle.needs_witness)
      return Action{.verb = battle.claimant == view.seat() ? Verb::automatic : Verb::abstain, .battle = battle.key};
    return Action{.verb = battle.claimant ? Verb::confirm : Verb::automatic, .battle = battle.key};
  }
  return std::nullopt;
}

Action answer_retreat(const View& view) {
  const Group& group =
      *std::ranges::find_if(view.own().groups, [](const Group& each) { return each.routed && !each.retreat; });
  Action action = about(view, Verb::retreat, group.id);
  action.hex = safest_of(view, view.hexes_to_retreat_to(view.seat(), group));
  return action;
}

std::optional<Action> answer(const View& view, bool may_ask) {
  const auto unless_asked = [](bool asked, const auto& make) { return asked ? std::nullopt : std::optional(make()); };
  switch (question_in(view)) {
    case Question::recruits: return unless_asked(may_ask, [&] { return answer_recruits(view); });
    case Question::orders: return unless_asked(may_ask, [] { return Action{Verb::commit}; });
    case Question::meeting: return answer_meeting(view, may_ask);
    case Question::withdrawal: return answer_attack(view, may_ask);
    case Question::losses: return answer_losses(view, may_ask);
    case Question::side: return unless_asked(may_ask, [&] { return answer_side(view); });
    case Question::battles: return answer_battles(view, may_ask);
    case Question::retreats:
      return unless_asked(may_ask && view.own().standing.asks_retreats, [&] { return answer_retreat(view); });
    default: return std::nullopt;
  }
}

/// Each decision is told once, however many actions it takes. Orders are told by their `commit`.
bool is_worth_telling(const Dossier& dossier, Verb verb) {
  if (verb == Verb::desert) return std::ranges::none_of(dossier.elements, &Element::picked);
  constexpr std::array told = {Verb::place,    Verb::forgo, Verb::fight, Verb::truce,     Verb::stand,
                               Verb::withdraw, Verb::side,  Verb::way,   Verb::automatic, Verb::retreat};
  return std::ranges::count(told, verb) > 0;
}

}  // namespace

Hex safest_of(const View& view, const Hexes& hexes) {
  const Map& map = view.map();
  const std::vector<Hex>& centres = view.scenario().nation(view.seat()).centres;
  return std::ranges::min(hexes, {}, [&](Hex hex) {
    int held = grid::unreachable;
    for (std::size_t site = 0; site < map.sites.size(); ++site) {
      if (view.open().control[site] == view.seat() && view.enemies_in(map.sites[site].hex, view.seat()).empty())
        held = std::min(held, map.distances[site][hex]);
    }
    return std::tuple{(view.forces_in(hex) & view.at_war_with(view.seat())).size(),
                      lacks_passage(view, view.seat(), hex), held, centres.empty() ? 0 : map.apart(hex, centres[0])};
  });
}

std::optional<Action> standing_answer(const View& view) {
  if (view.unplayed().contains(view.seat())) return answer(view, false);
  return answer(view, !view.progress().hurried || view.settings().missing == Missing::quick);
}

Action default_answer(const View& view) { return answer(view, false).value(); }

bool would_be_asked(const View& view) { return !answer(view, true); }

void note_stand_in(Referee& referee, Seat nation, const Action& answer, event::StandIn stand_in) {
  Progress& progress = referee.progress();
  if (answer.verb == Verb::commit) {
    stand_in.late ? progress.committed_late.add(nation) : progress.committed_late.remove(nation);
    stand_in.computer ? progress.committed_by_computer.add(nation) : progress.committed_by_computer.remove(nation);
    // Who has committed is public. Who is waited for at any other time is not (C2).
    if (stand_in.late) referee.announce(event::DecidedFor{nation, answer, stand_in});
  } else if ((stand_in.late || stand_in.computer) && progress.people->contains(nation) &&
             is_worth_telling(referee.dossier(nation), answer.verb)) {
    referee.tell(nation, event::DecidedFor{nation, answer, stand_in});
  }
}

}  // namespace hexumpire::campaign
