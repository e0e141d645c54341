// C57: when rules fire.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/firing.hpp"

namespace hexumpire::campaign {
namespace house {

std::span<const Word> triggers() {
  // clang-format off
  static constexpr Param for_each{.key = "for_each", .label = "For each", .type = Type::choice, .slot = own::subject, .options = each_picks, .is_optional = true};
  static constexpr Param season{.key = "season", .label = "Season", .type = Type::name, .kind = "season"};
  static constexpr Param counter{.key = "counter", .label = "Counter", .type = Type::counter};
  static constexpr std::array targets = {
    Option{.id = "site", .code = code(Pick::each_site), .label = "a site", .supplies = has::place},
    Option{.id = "group", .code = code(Pick::each_group), .label = "one of its groups", .supplies = has::place | has::group},
    Option{.id = "nation", .code = code(Pick::each_nation), .label = "another nation", .supplies = has::other},
  };
  static constexpr Param target{.key = "target", .label = "Aimed at", .type = Type::choice, .slot = own::subject, .options = targets, .is_optional = true};
  static constexpr Param cost{.key = "cost", .label = "Cost", .type = Type::number, .slot = slot::amount, .is_optional = true, .least = 0};
  static constexpr Param paid_in{.key = "paid_in", .label = "Paid from a counter, not in gold", .type = Type::counter, .slot = own::second, .is_optional = true, .is_advanced = true};
  static constexpr Param limit{.key = "limit", .label = "Times a turn", .type = Type::number, .slot = own::third, .is_optional = true, .least = 1, .most = most_acts_of_a_rule, .usual = 1};
  constexpr About in_a_march = has::nation | has::place | has::group;
  constexpr About in_a_contest = has::nation | has::other | has::place;

  static constexpr std::array words = {
    Word{.id = "setup", .label = "At set-up", .help = "Once the starting armies are placed, before all else in turn 1.", .says = "at set-up[, for {for_each}]", .params = {&for_each}},
    Word{.id = "year_start", .label = "At the start of each year", .help = "Without seasons, each turn is a year.", .says = "at the start of each year[, for {for_each}]", .params = {&for_each}},
    Word{.id = "season_start", .label = "At the start of a season", .help = "At the start of each turn of that season.", .says = "at the start of each {season}[, for {for_each}]", .params = {&season, &for_each}, .mechanic = "seasons"},
    Word{.id = "turn_start", .label = "At the start of each turn", .help = "Before income and recruits.", .says = "at the start of each turn[, for {for_each}]", .params = {&for_each}},
    Word{.id = "turn_end", .label = "At the end of each turn", .help = "After control has changed and sites have scored.", .says = "at the end of each turn[, for {for_each}]", .params = {&for_each}},
    Word{.id = "season_end", .label = "At the end of a season", .help = "At the end of each turn of that season.", .says = "at the end of each {season}[, for {for_each}]", .params = {&season, &for_each}, .mechanic = "seasons"},
    Word{.id = "year_end", .label = "At the end of each year", .help = "Without seasons, each turn is a year.", .says = "at the end of each year[, for {for_each}]", .params = {&for_each}},
    Word{.id = "campaign_end", .label = "At the end of the last turn", .help = "Just before the winner is found.", .says = "at the end of the last turn[, for {for_each}]", .params = {&for_each}},
    Word{.id = "leaves", .label = "A group leaves a place", .help = "By a march, a voyage, a withdrawal, a retreat or a rule. The group is by then in the next place.", .says = "when a nation's group leaves a place", .supplies = in_a_march},
    Word{.id = "enters", .label = "A group enters a place", .help = "By a march, a voyage, a withdrawal, a retreat or a rule. It comes before any meeting there.", .says = "when a nation's group enters a place", .supplies = in_a_march},
    Word{.id = "battle_ends", .label = "A nation has fought a battle", .help = "For each nation in it, when all battles are over and before retreats. The other nation led the other side.", .says = "when a nation has fought a battle against another", .supplies = in_a_contest},
    Word{.id = "battle_won", .label = "A nation wins a battle", .help = "For each nation on the winning side. A draw has none.", .says = "when a nation wins a battle against another", .supplies = in_a_contest},
    Word{.id = "battle_lost", .label = "A nation loses a battle", .help = "For each nation on the losing side. A draw has none.", .says = "when a nation loses a battle to another", .supplies = in_a_contest},
    Word{.id = "siege_begins", .label = "A siege begins", .help = "The nation is the besieger, and the other holds the site.", .says = "when a nation lays siege to another's site", .supplies = in_a_contest, .mechanic = "sieges"},
    Word{.id = "siege_ends", .label = "A siege ends", .help = "The site falls, or the siege is lifted. The nation is the besieger, and the other held the site.", .says = "when a nation's siege of another's site ends", .supplies = in_a_contest, .mechanic = "sieges"},
    Word{.id = "control_changes", .label = "A site changes hands", .help = "The nation is its new holder, and the other its last. Either may be nobody.", .says = "when a site passes to a nation from another, or from nobody", .supplies = in_a_contest},
    Word{.id = "war_declared", .label = "War is declared", .help = "The nation has declared it on the other.", .says = "when a nation declares war on another", .supplies = has::nation | has::other},
    Word{.id = "counter_changes", .label = "A counter changes", .help = "The rule is about the nation or the site whose counter it is.", .says = "when {counter} changes", .params = {&counter}},
    Word{.id = "order", .label = "A nation gives this order", .help = "A new order, given in secret while plotting. It is paid for and carried out as execution starts, if the conditions still hold.",
         .says = "a nation may give this order {limit#once} a turn[, aimed at {target}][, for {cost} [{paid_in}|gold]]", .params = {&target, &cost, &paid_in, &limit}, .supplies = has::nation, .is_foreseen = true},
    Word{.id = "always", .label = "Always", .help = "For rules that change a number or forbid something, whenever their conditions hold.", .supplies = in_a_march | has::other | has::unit, .is_standing = true, .is_foreseen = true},
  };
  // clang-format on
  static_assert(words.size() == static_cast<std::size_t>(Trigger::hazard));
  return words;
}

}  // namespace house

namespace {

/// One for which conditions held, and who may know that.
struct Qualifier {
  Subject subject;
  Audience audience;
};

/// It is judged for every subject before it is carried out for any, so their order cannot decide who qualifies.
void fire_rule(Referee& referee, Allowance& allowance, const house::Rule& rule, const Happening& happening) {
  SmallVector<Qualifier, 128> qualifiers;
  const auto judge = [&](const Subject& subject) {
    Firing firing(referee, allowance, subject);
    if (happening.trigger == Trigger::counter_changes) {
      const house::Counter& counter = firing.book().counters[static_cast<std::size_t>(happening.number)];
      firing.audience = firing.audience_of(counter, firing.owner_in_subject(counter).value_or(0));
    }
    if (firing.has_its_group() && !firing.is_spent(rule) && firing.passes(rule.conditions))
      qualifiers.push_back(Qualifier{subject, firing.audience});
  };
  for_each_subject(referee, house::pick_of(rule.when[house::own::subject]), happening.subject, judge);
  for (const Qualifier& qualifier : qualifiers) {
    Firing firing(referee, allowance, qualifier.subject);
    firing.audience = qualifier.audience;
    if (firing.has_its_group() && !firing.is_spent(rule)) firing.fire(rule);
  }
}

void fire_rules(Referee& referee, Allowance& allowance, const Happening& happening) {
  if (happening.trigger == Trigger::hazard) {
    Firing firing(referee, allowance, happening.subject);
    if (firing.has_its_group()) firing.roll_on(static_cast<std::size_t>(happening.number));
    return;
  }
  // The first rule to name a winner comes before the rest, which may name one by default.
  const int claims = allowance.claims;
  for (const house::Rule& rule : referee.scenario().house.rules) {
    if (house::is_for(rule, happening.trigger) && rule.when.main().number_or(happening.number) == happening.number &&
        allowance.claims == claims)
      fire_rule(referee, allowance, rule, happening);
  }
}

/// What one sets off comes before the next.
void fire_now(Referee& referee, bool is_due, Trigger trigger) {
  if (!is_due || !has_rules_for(referee.scenario(), trigger)) return;
  const Season* season = referee.season();
  happen(referee, trigger, {}, season == nullptr ? 0 : static_cast<int>(season - referee.scenario().seasons.data()));
  fire_house_rules(referee);
}

}  // namespace

void fire_pending(Referee& referee, Allowance& allowance) {
  std::vector<Happening>& happenings = referee.secrets().happenings;
  std::size_t next = 0;
  for (int link = 0; link <= longest_chain && allowance.claims == 0; ++link) {
    for (const std::size_t end = happenings.size(); next < end && !allowance.is_spent(); ++next)
      fire_rules(referee, allowance, Happening(happenings[next]));
  }
  if (allowance.claims > 0 && allowance.is_one_claim) end_campaign(referee, allowance.claimants, Ending::declared);
  if (!allowance.is_one_claim) end_with_best_of(referee, allowance.claimants, Ending::declared);
  if (referee.stage() != Stage::over && (next < happenings.size() || allowance.is_spent()))
    referee.announce(event::HouseRule{.line = event::HouseRule::Line::stopped});
  happenings.clear();
}

void fire_house_rules(Referee& referee) {
  if (referee.secrets().happenings.empty()) return;
  Allowance allowance;
  fire_pending(referee, allowance);
}

void fire_rules_for_start(Referee& referee) {
  if (referee.scenario().house.triggers == 0) return;
  fire_now(referee, referee.progress().turn == 1, Trigger::setup);
  fire_now(referee, referee.begins_a_year(), Trigger::year_start);
  fire_now(referee, referee.season() != nullptr, Trigger::season_start);
  fire_now(referee, true, Trigger::turn_start);
  if (referee.stage() != Stage::over) return;
  // C4: it may have ended before anybody has rolled.
  for (const Seat nation : referee.nations()) referee.dossier(nation).row = std::max(1, referee.dossier(nation).row);
}

void fire_rules_for_battles(Referee& referee) {
  if (referee.scenario().house.triggers == 0) return;
  for (const Battle& battle : referee.open().battles) {
    for (const Seat nation : battle.nations()) {
      const Role role = battle.role_of(nation);
      const Subject subject{nation, battle.principals[index(other(role))], battle.hex};
      happen(referee, Trigger::battle_ends, subject);
      if (battle.winner) happen(referee, battle.winner == role ? Trigger::battle_won : Trigger::battle_lost, subject);
    }
  }
  fire_house_rules(referee);
}

void fire_rules_for_end(Referee& referee) {
  if (referee.scenario().house.triggers == 0) return;
  const ByNation<int> before = referee.progress().scores;
  fire_now(referee, true, Trigger::turn_end);
  fire_now(referee, referee.season() != nullptr, Trigger::season_end);
  fire_now(referee, referee.ends_a_year(), Trigger::year_end);
  fire_now(referee, referee.progress().turn == referee.progress().turns, Trigger::campaign_end);
  if (!referee.open().past_scores.empty()) referee.open().past_scores.back() = referee.progress().scores;
  if (referee.progress().scores == before || referee.stage() == Stage::over) return;
  ByNation<int> gains{};
  std::ranges::transform(referee.progress().scores, before, gains.begin(), std::minus{});
  referee.announce(event::Scored{gains, referee.progress().scores});
}

void roll_for_hazard(Referee& referee, std::string_view table, const Move& move) {
  if (const std::optional<std::size_t> number = referee.scenario().house.table_named(table);
      number && table != storm_hazard)
    happen(referee, Trigger::hazard, {.nation = move.nation, .hex = move.to, .group = move.group, .from = move.from},
           static_cast<int>(*number));
}

}  // namespace hexumpire::campaign
