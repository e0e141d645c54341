// Spells and shooting (B17, B18).

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

Verdict check_cast(const Position& position, ElementId id, ElementId target) {
  if (const Verdict refusal = check_spell(position, id, target)) return refusal;
  return pips_to_cast(position, id) > position.command(id).pips ? Verdict{no::too_few_pips} : std::nullopt;
}

Verdict check_shot(const Position& position, ElementId id, ElementId target) {
  if (const Verdict refusal = check_shooter(position, id)) return refusal;
  if (const Verdict refusal = check_line_of_fire(position, id, target)) return refusal;
  return position.element(target).doings.shot_at ? Verdict{no::already_shot_at} : std::nullopt;
}

/// The step in which the active side casts, or the one in which both sides shoot.
template <Verb verb>
struct Missiles {
  static constexpr bool is_spell = verb == Verb::cast;
  static constexpr auto check_target = is_spell ? check_cast : check_shot;

  static bool is_armed(const Position& position, ElementId id) {
    return is_spell
               ? position.type(id) == TroopType::magician && position.element(id).side == position.progress().active
               : !check_shooter(position, id);
  }

  static bool concerns(const Position& position, Seat seat) {
    return any_of_its(position, seat, [&](ElementId id) {
      return is_armed(position, id) && position.elements(other(position.side_of(seat))).any([&](ElementId target) {
        return !check_target(position, id, target);
      });
    });
  }

  static Verdict check(const View& view, const Action& action) {
    if (action.verb == Verb::done) return std::nullopt;
    if (action.verb != verb) return rules_of(view.progress().step).purpose;
    const Verdict refusal = check_own(view, action.element);
    return refusal ? refusal : check_target(view, action.element, action.other);
  }

  static void apply(Referee& referee, Seat seat, const Action& action) {
    if (action.verb == Verb::done) return referee.progress().finished.add(seat);
    if (is_spell) referee.spend(action.element, pips_to_cast(referee, action.element));
    BoundFlags& doings = referee.element(action.element).doings;
    (is_spell ? doings.has_cast : doings.has_shot) = true;
    referee.progress().volley = {is_spell, action.element, action.other};
    referee.progress().step = Step::aiding;
  }

  static void offer_for(const View& view, ElementId id, Actions& actions) {
    if (!is_armed(view, id)) return;
    for (const ElementId target : view.elements(other(view.side()))) consider(view, {verb, id, target}, actions);
  }

  static constexpr StepRules rules(Refusal purpose, void (*finish)(Referee&)) {
    return {purpose, concerns, finish, check, apply, offer_for, offer_done};
  }
};

/// B17, B18: the element could join the shot or spell, as things stand.
Verdict check_aid(const Position& position, const Volley& volley, ElementId id) {
  if (!volley.is_spell) {
    const Verdict refusal = id == volley.by ? no::has_shot : check_shooter(position, id);
    return refusal ? refusal : check_line_of_fire(position, id, volley.at);
  }
  if (position.owner(id) != position.owner(volley.by)) return no::not_yours;
  if (const Verdict refusal = id == volley.by ? no::has_cast : check_spell(position, id, volley.at)) return refusal;
  return pips_to_aid(position, id) > position.command(id).pips ? Verdict{no::too_few_pips} : std::nullopt;
}

void loose(Referee& referee) {
  const Volley volley = std::exchange(referee.progress().volley, {});
  const Engagement engagement = engagement_of(referee, volley, aiders_of_volley(referee));
  for (const ElementId id : engagement.aiders) referee.element(id).doings.aiding = false;
  BoundFlags& targets = referee.element(volley.at).doings;
  targets.shot_at = targets.shot_at || !volley.is_spell;
  targets.has_shot = targets.has_shot || engagement.clash.mode == Mode::exchange;
  referee.progress().step = volley.is_spell ? Step::spells : Step::shooting;
  referee.resolve(engagement);
}

void aid(Referee& referee, Seat /*seat*/, const Action& action) {
  if (action.verb == Verb::done) return loose(referee);
  const bool is_spell = referee.progress().volley.is_spell;
  if (is_spell) referee.spend(action.element, pips_to_aid(referee, action.element));
  BoundFlags& doings = referee.element(action.element).doings;
  doings.aiding = true;
  (is_spell ? doings.has_cast : doings.has_shot) = true;
}

}  // namespace

int pips_to_aid(const Position& position, ElementId id) { return position.is_out_of_command(id) ? 2 : 1; }
int pips_to_cast(const Position& position, ElementId id) { return pips_to_aid(position, id) + 1; }

Elements aiders_of_volley(const Position& position) {
  return position.elements().those([&](ElementId id) { return position.element(id).doings.aiding; });
}

const StepRules spells_step = Missiles<Verb::cast>::rules({"wrong_step", "B18", "Cast your spells, then say done."},
                                                          [](Referee& referee) { referee.go_to(Step::shooting); });

const StepRules shooting_step = Missiles<Verb::shoot>::rules({"wrong_step", "B17", "Shoot, then say done."},
                                                             [](Referee& referee) { referee.go_to(Step::fights); });

const StepRules aiding_step = {
    .purpose = {"wrong_step", "B19", "Name those who aid, then say done."},
    .concerns =
        [](const Position& position, Seat seat) {
          const Volley& volley = position.progress().volley;
          return seat == position.owner(volley.by) && position.elements(position.side_of(seat)).any([&](ElementId id) {
            return !check_aid(position, volley, id);
          });
        },
    .finish = loose,
    .check = [](const View& view, const Action& action) -> Verdict {
      if (action.verb == Verb::done) return std::nullopt;
      return action.verb == Verb::aid ? check_aid(view, view.progress().volley, action.element) : aiding_step.purpose;
    },
    .apply = aid,
    .offer_for = [](const View& view, ElementId id, Actions& actions) { consider(view, {Verb::aid, id}, actions); },
    .offer = offer_done,
};

}  // namespace hexumpire::battle
