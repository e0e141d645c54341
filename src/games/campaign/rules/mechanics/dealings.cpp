// C50 to C53: the orders and standing choices that one nation gives about another.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"

namespace hexumpire::campaign {
namespace {

std::size_t place_among_dealings(Verb verb) {
  return static_cast<std::size_t>(verb) - static_cast<std::size_t>(Verb::relation);
}

Verdict check_declaration(const Position& position, const Dossier& own, Seat nation, Seat other) {
  if (position.settings().war_at_new_year && !position.begins_a_year()) return no::not_a_new_year;
  return forbidden(position, own, Deed::declare_war, {.nation = nation, .other = other});
}

/// C52: a vassal's one choice is to rebel.
Verdict check_vassals_wish(const Position& position, const Dossier& own, Seat nation, Seat other, Relation wish) {
  const Treaties treaties = position.treaties_of(nation);
  const Settings& settings = position.settings();
  if (other != treaties.overlord || wish != Relation::war) return no::is_a_vassal;
  if (!settings.vassals || settings.rebellion == 0) return no::no_rebellion;
  if (position.progress().turn <= treaties.vassal_since + settings.rebellion) return no::too_soon_to_rebel;
  return check_declaration(position, own, nation, other);
}

Verdict check_draft(const View& view, const Action& action) {
  if (const Verdict refusal = check_plotting(view)) return refusal;
  if (question_in(view) != Question::orders) return no::committed;
  const Seat other = *action.nation;
  const Relation now = relation_between(view, view.seat(), other);
  if (action.verb == Verb::passage)
    return view.settings().passage ? unless(now == Relation::peace, no::not_at_peace) : no::no_passage_rule;
  if (action.relation == view.own().dealings.wishes.of(other).value_or(now)) return no::no_change;
  return action.relation == now ? std::nullopt : check_wish(view, view.own(), view.seat(), other, action.relation);
}

Verdict check_help(const View& view, const Action& action) {
  if (!view.settings().contingents) return no::no_contingents;
  if (action.verb == Verb::aid) return unless(view.friends_of(view.seat()).contains(*action.nation), no::not_an_ally);
  return unless(view.treaties_of(*action.nation).overlord == view.seat(), no::not_your_vassal);
}

Verdict check_dealings(const View& view, const Action& action) {
  if (view.progress().absent.contains(view.seat())) return no::is_absent;
  if (action.nation == view.seat() || !view.present().contains(*action.nation)) return no::not_another_nation;
  const bool is_draft = action.verb == Verb::relation || action.verb == Verb::passage;
  if (const Verdict refusal = is_draft ? check_draft(view, action) : check_help(view, action)) return refusal;
  return unless(action.verb == Verb::relation || action.yes != stands_at_yes(view, action.verb, *action.nation),
                no::no_change);
}

void apply_dealings(Referee& referee, Actor actor, const Action& action) {
  const Seat other = *action.nation;
  Dealings& dealings = referee.dossier(*actor.seat).dealings;
  if (referee.stage() == Stage::orders) dealings.addressed[place_among_dealings(action.verb)].add(other);
  if (action.verb == Verb::relation) {
    const bool is_as_now = action.relation == relation_between(referee, *actor.seat, other);
    dealings.wishes.set(other, is_as_now ? std::nullopt : std::optional(action.relation));
    // C51: a march may have counted on a war.
    return review_orders(referee);
  }
  SeatSet& changed = action.verb == Verb::passage ? dealings.passage_changes
                     : action.verb == Verb::aid   ? dealings.unaided
                                                  : dealings.excused;
  changed.contains(other) ? changed.remove(other) : changed.add(other);
}

void offer_dealings(const View& view, Actions& actions) {
  if (view.open().treaties.empty()) return;
  for (const Seat other : view.present()) {
    for (const Relation relation : {Relation::war, Relation::peace, Relation::alliance})
      actions.push_back({.verb = Verb::relation, .nation = other, .relation = relation});
    for (const Verb verb : {Verb::passage, Verb::aid, Verb::demand})
      actions.push_back({.verb = verb, .nation = other, .yes = !stands_at_yes(view, verb, other)});
  }
}

}  // namespace

const ActionHandler dealings_handler{Verb::relation, check_dealings, apply_dealings, offer_dealings};

Verdict check_wish(const Position& position, const Dossier& own, Seat nation, Seat other, Relation wish) {
  if (!position.present().contains(other)) return no::not_another_nation;
  const std::optional<Seat> its_overlord = position.treaties_of(other).overlord;
  // C52: an overlord may let its vassal go.
  if (its_overlord == nation && wish == Relation::peace && position.settings().vassals) return std::nullopt;
  if (position.treaties_of(nation).overlord) return check_vassals_wish(position, own, nation, other, wish);
  if (!has_free_diplomacy(position.settings())) return no::no_diplomacy;
  if (its_overlord) return no::has_an_overlord;
  if (wish == Relation::war) return check_declaration(position, own, nation, other);
  return unless(!position.scenario().nation(other).neutral || wish < relation_between(position, nation, other),
                no::neutral_does_not_treat);
}

bool has_addressed(const Dossier& own, const Action& action) {
  return own.dealings.addressed[place_among_dealings(action.verb)].contains(*action.nation);
}

bool stands_at_yes(const View& view, Verb verb, Seat other) {
  const Dealings& dealings = view.own().dealings;
  if (verb == Verb::passage)
    return view.treaties_of(view.seat()).passage.contains(other) != dealings.passage_changes.contains(other);
  return !(verb == Verb::aid ? dealings.unaided : dealings.excused).contains(other);
}

}  // namespace hexumpire::campaign
