// One attack, from its attack dice to its wounds: K10, K11, K17, K19 and K20.

#include <algorithm>

#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

const Attack& attack_of(const Position& position) { return position.progress().attack; }

Die roll_die(Referee& referee, const Attack& attack) {
  const bool in_combat = attack.kind == AttackKind::chain || attack.kind == AttackKind::wrecking;
  return {static_cast<std::uint8_t>(referee.roll(in_combat ? RollPurpose::combat : RollPurpose::action, attack.seat))};
}

void roll_to_hit(Referee& referee, const Attack& attack, int dice) {
  for (int rolled = 0; rolled < dice; ++rolled) referee.open().attack_dice.push_back(roll_die(referee, attack));
  if (!referee.heard()) return;
  event::Attacked attacked{.kind = attack.kind, .seat = attack.seat, .dice = referee.open().attack_dice};
  for_each_striker(referee, attack, [&](FigureId id) { attacked.by.emplace_back(id); });
  for (const FigureId id : referee.figures(attack.seat)) {
    if (attack.kind == AttackKind::chain && supports_chain(referee, id, attack.chain)) attacked.by.emplace_back(id);
  }
  for (const Piece target : targets_of(referee, attack)) attacked.targets.push_back(target);
  referee.tell(std::move(attacked));
}

void tell_damage(Referee& referee, const Attack& attack, bool reroll) {
  const std::vector<Die>& dice = referee.open().damage_dice;
  if (referee.heard() && !dice.empty()) {
    referee.tell(event::RolledDamage{attack.seat, dice, least_toughness(referee, attack), reroll});
  }
}

/// K11: each hit gives a damage die.
void roll_damage(Referee& referee, const Attack& attack) {
  for (const Die& die : referee.open().attack_dice) {
    if (is_hit(referee.settings(), die)) referee.open().damage_dice.push_back(roll_die(referee, attack));
  }
  tell_damage(referee, attack, false);
}

void put_dice_away(Referee& referee) {
  referee.open().attack_dice.clear();
  referee.open().damage_dice.clear();
}

/// K10, K11: glancing blows and criticals are bought in the same way, by any figure in the attack.
struct Sale {
  Verb verb;
  std::vector<Die> Public::* dice;
  bool (*is_for_sale)(const Settings&, const Die&);
  int Settings::* price;
  Refusal sold_out;
};
constexpr Sale glancing_sale{Verb::glance, &Public::attack_dice, is_glancing, &Settings::glancing_cost,
                             no::no_glancing_blow};
constexpr Sale critical_sale{Verb::critical, &Public::damage_dice, could_be_critical, &Settings::critical_cost,
                             no::no_critical};

bool has_stock(const Position& position, const Sale& sale) {
  return std::ranges::any_of(position.open().*sale.dice,
                             [&](const Die& die) { return sale.is_for_sale(position.settings(), die); });
}

Verdict check_takes_part(const View& view, Piece piece) {
  if (!view.is_figure_of(view.seat(), piece)) return no::not_yours;
  return takes_part(view, attack_of(view), piece.figure()) ? std::nullopt : Verdict{no::not_in_this_attack};
}

template <const Sale& sale>
Verdict check_purchase(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != sale.verb) return rules_of(view).purpose;
  if (const Verdict refusal = check_takes_part(view, action.piece)) return refusal;
  if (view.figure(action.piece.figure()).ap < view.settings().*sale.price) return no::lacks_ap;
  return has_stock(view, sale) ? std::nullopt : Verdict{sale.sold_out};
}

template <const Sale& sale>
void offer_purchases(Offers& offers) {
  if (has_stock(offers.view(), sale)) {
    for_each_striker(offers.view(), attack_of(offers.view()), [&](FigureId id) { offers.consider({sale.verb, id}); });
  }
  offers.consider({Verb::done});
}

void buy(Referee& referee, const Sale& sale, FigureId payer) {
  const auto is_for_sale = [&](const Die& die) { return sale.is_for_sale(referee.settings(), die); };
  std::ranges::find_if(referee.open().*sale.dice, is_for_sale)->bought = true;
  referee.spend(payer, referee.settings().*sale.price);
  referee.tell(event::Bought{payer, sale.verb == Verb::critical});
}

void apply_glancing(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::glance) return buy(referee, glancing_sale, action.piece.figure());
  roll_damage(referee, attack_of(referee));
  referee.ask(Step::rerolls, seat);
}

const Die* damage_die(const Position& position, Piece piece) {
  const std::vector<Die>& dice = position.open().damage_dice;
  return piece.is_die() && piece.number() < dice.size() ? &dice[piece.number()] : nullptr;
}

/// K19: a figure in this chain can still use Aggressive Strategy.
bool has_reroll(const Position& position) {
  if (attack_of(position).kind != AttackKind::chain || position.open().damage_dice.empty()) return false;
  bool found = false;
  for_each_striker(position, attack_of(position),
                   [&](FigureId id) { found = found || position.can_use(id, Ability::aggressive_strategy); });
  return found;
}

Verdict check_reroll(const View& view, const Action& action) {
  const Die* die = damage_die(view, action.piece);
  switch (action.verb) {
    case Verb::done: return std::nullopt;
    case Verb::lift: return die != nullptr && die->marked ? std::nullopt : Verdict{no::nothing_to_lift};
    case Verb::mark:
      if (die == nullptr) return no::no_such_die;
      if (!has_reroll(view)) return no::no_reroll;
      return die->marked ? Verdict{no::already_marked} : std::nullopt;
    case Verb::reroll:
      if (const Verdict refusal = check_ability(view, action.piece, Ability::aggressive_strategy)) return refusal;
      if (const Verdict refusal = check_takes_part(view, action.piece)) return refusal;
      return std::ranges::any_of(view.open().damage_dice, &Die::marked) ? std::nullopt : Verdict{no::nothing_marked};
    default: return rerolls_step.purpose;
  }
}

void apply_reroll(Referee& referee, Seat seat, const Action& action) {
  std::vector<Die>& dice = referee.open().damage_dice;
  if (action.verb == Verb::reroll) {
    referee.use(action.piece.figure(), Ability::aggressive_strategy);
    for (Die& die : dice) {
      if (die.marked) die = roll_die(referee, attack_of(referee));
    }
    tell_damage(referee, attack_of(referee), true);
  } else if (action.verb == Verb::done) {
    for (Die& die : dice) die.marked = false;
    referee.ask(Step::criticals, seat);
  } else {
    dice[action.piece.number()].marked = action.verb == Verb::mark;
  }
}

void offer_rerolls(Offers& offers) {
  const View& view = offers.view();
  if (has_reroll(view)) {
    for (std::size_t number = 0; number < view.open().damage_dice.size(); ++number) {
      offers.consider({view.open().damage_dice[number].marked ? Verb::lift : Verb::mark, Piece::die(number)});
    }
    for_each_striker(view, attack_of(view), [&](FigureId id) { offers.consider({Verb::reroll, id}); });
  }
  offers.consider({Verb::done});
}

void apply_criticals(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::critical) return buy(referee, critical_sale, action.piece.figure());
  // K4: with one target there is nothing to ask.
  const Targets targets = targets_of(referee, attack_of(referee));
  for (Die& die : referee.open().damage_dice) {
    if (targets.size() == 1 && can_wound(die, referee.toughness(targets[0]))) die.on = targets[0];
  }
  referee.ask(Step::wounds, seat);
}

/// K20: switching on an Assassin that costs AP.
Verdict check_assassin(const View& view, const Action& action) {
  if (action.ability != Ability::assassin || attack_of(view).kind != AttackKind::chain) return no::ability_out_of_time;
  if (action.target) return no::takes_no_target;
  if (const Verdict refusal = check_ability(view, action.piece, action.ability)) return refusal;
  if (view.profile(action.piece.figure()).has_free(action.ability)) return no::always_on;
  if (const Verdict refusal = check_takes_part(view, action.piece)) return refusal;
  return std::ranges::any_of(view.open().damage_dice, &Die::bought) ? std::nullopt : Verdict{no::assassin_idle};
}

Verdict check_wounds_on(const View& view, const Targets& targets, int toughness, const Action& action) {
  const Die* die = damage_die(view, action.piece);
  switch (action.verb) {
    case Verb::use: return check_assassin(view, action);
    case Verb::lift:
      return die != nullptr && die->on && targets.size() != 1 ? std::nullopt : Verdict{no::nothing_to_lift};
    case Verb::put:
      if (die == nullptr) return no::no_such_die;
      if (std::ranges::find(targets, action.target) == targets.end()) return no::not_a_target;
      if (die->on) return no::die_placed;
      return can_wound(*die, toughness) ? std::nullopt : Verdict{no::die_useless};
    case Verb::done: {
      const auto is_unplaced = [&](const Die& each) { return !each.on && can_wound(each, toughness); };
      return std::ranges::any_of(view.open().damage_dice, is_unplaced) ? Verdict{no::dice_unplaced} : std::nullopt;
    }
    default: return wounds_step.purpose;
  }
}

Verdict check_wounds(const View& view, const Action& action) {
  const Targets targets = targets_of(view, attack_of(view));
  return check_wounds_on(view, targets, least_toughness(view, targets), action);
}

void finish_attack(Referee& referee) {
  const Attack attack = attack_of(referee);
  for (const Piece target : targets_of(referee, attack)) {
    int wounds = 0;
    for (const Die& die : referee.open().damage_dice)
      wounds += die.on == target ? wounds_from(referee, die, target) : 0;
    referee.inflict(target, wounds);
  }
  put_dice_away(referee);
  if (attack.kind == AttackKind::chain || attack.kind == AttackKind::wrecking) return continue_combat(referee);
  referee.progress().attack = {};
  referee.ask(Step::action, attack.seat);
  referee.remove_if_dead(attack.target);  // K6: outside the combat phase the dead leave at once
}

void apply_wounds(Referee& referee, Seat /*seat*/, const Action& action) {
  if (action.verb == Verb::done) return finish_attack(referee);
  if (action.verb == Verb::use) return referee.use(action.piece.figure(), action.ability);
  referee.open().damage_dice[action.piece.number()].on = action.target;
}

void offer_wounds(Offers& offers) {
  const View& view = offers.view();
  const std::vector<Die>& dice = view.open().damage_dice;
  if (dice.empty()) return offers.add({Verb::done});
  const Targets targets = targets_of(view, attack_of(view));
  const int toughness = least_toughness(view, targets);
  const auto consider = [&](const Action& action) {
    if (!check_wounds_on(view, targets, toughness, action)) offers.add(action);
  };
  for (std::size_t number = 0; number < dice.size(); ++number) {
    if (offers.has_enough()) return;
    if (dice[number].on) {
      consider({Verb::lift, Piece::die(number)});
    } else if (can_wound(dice[number], toughness)) {
      for (const Piece target : targets) consider({Verb::put, Piece::die(number), target});
    }
  }
  if (std::ranges::any_of(dice, &Die::bought)) {
    for_each_striker(view, attack_of(view),
                     [&](FigureId id) { consider({.verb = Verb::use, .piece = id, .ability = Ability::assassin}); });
  }
  consider({Verb::done});
}

}  // namespace

const StepRules glancing_step{
    .purpose = {"wrong_step", "K10", "The side that is rolling must first buy its glancing blows, or roll for damage."},
    .check = check_purchase<glancing_sale>,
    .apply = apply_glancing,
    .offer = offer_purchases<glancing_sale>,
};

const StepRules rerolls_step{
    .purpose = {"wrong_step", "K19", "The side that is rolling must first reroll its damage dice, or keep them."},
    .check = check_reroll,
    .apply = apply_reroll,
    .offer = offer_rerolls,
};

const StepRules criticals_step{
    .purpose = {"wrong_step", "K11", "The side that is rolling must first buy its criticals, or pass."},
    .check = check_purchase<critical_sale>,
    .apply = apply_criticals,
    .offer = offer_purchases<critical_sale>,
};

const StepRules wounds_step{
    .purpose = {"wrong_step", "K17", "The side that is rolling must first place its damage dice."},
    .check = check_wounds,
    .apply = apply_wounds,
    .offer = offer_wounds,
};

void begin_attack(Referee& referee, const Attack& attack, int dice) {
  referee.progress().attack = attack;
  roll_to_hit(referee, attack, dice);
  referee.ask(Step::glancing, attack.seat);
}

void free_attack(Referee& referee, FigureId striker, Piece target) {
  const Attack attack{
      .kind = AttackKind::free, .seat = referee.figure(striker).seat, .striker = striker, .target = target};
  roll_to_hit(referee, attack, referee.profile(striker).attacks);
  roll_damage(referee, attack);
  const auto wounds = [&](const Die& die) { return die.face >= referee.toughness(target); };
  referee.inflict(target, static_cast<int>(std::ranges::count_if(referee.open().damage_dice, wounds)));
  put_dice_away(referee);
}

bool is_hit(const Settings& settings, const Die& die) { return die.bought || die.face >= settings.hit_on; }

bool is_glancing(const Settings& settings, const Die& die) {
  return die.face == settings.glancing_face && !is_hit(settings, die);
}

bool could_be_critical(const Settings& settings, const Die& die) {
  return die.face == settings.critical_face && !die.bought;
}

}  // namespace hexumpire::skirmish
