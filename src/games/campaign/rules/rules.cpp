#include "games/campaign/rules/rules.hpp"

#include "core/people.hpp"
#include "core/words.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/membership.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/postures.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"
#include "games/campaign/rules/mechanics/spending.hpp"

namespace hexumpire::campaign {
namespace {

constexpr std::array handlers = {&recruitment_handler, &spotting_handler, &orders_handler,   &ruses_handler,
                                 &detach_handler,      &spending_handler, &standing_handler, &postures_handler,
                                 &dealings_handler,    &meetings_handler, &battles_handler,  &tabletop_handler,
                                 &witnesses_handler,   &retreats_handler, &acts_handler,     &officials_handler,
                                 &membership_handler};
constexpr std::string_view look_prefix = "look-";

const ActionHandler& handler_of(Verb verb) {
  return **(std::ranges::upper_bound(handlers, verb, {}, &ActionHandler::first) - 1);
}

bool is_open_to(const ActionHandler& handler, Viewer viewer) {
  const bool is_for_officials = &handler == &officials_handler || &handler == &membership_handler;
  if (viewer.seat) return !is_for_officials;
  return viewer != Viewer::spectator() && (is_for_officials || &handler == &tabletop_handler);
}

bool is_on_a_screen(const Battle& battle) {
  return !battle.over && (battle.way == Way::screen || battle.way == Way::automatic);
}

Verdict check_system_action(const View& view, const Action& action) {
  switch (action.verb) {
    case Verb::begin: return unless(view.stage() == Stage::unbegun, no::not_now);
    case Verb::deadline: return unless(deadline_in(view).has_value(), no::not_now);
    case Verb::time: return unless(view.progress().looks[index(*action.nation)] == Look::looking, no::not_looking);
    case Verb::people: return unless(view.progress().people != action.nations, no::no_change);
    case Verb::outcome: {
      const LineUp* line_up = view.line_up(action.battle);
      return unless(line_up != nullptr && is_on_a_screen(*view.battle(action.battle)) &&
                        action.fates.size() == line_up->combatants.size() && action.claim != Claim::time,
                    no::not_now);
    }
    default: return no::not_now;
  }
}

void apply_system_action(Referee& referee, const Action& action) {
  if (action.verb == Verb::begin) return begin_campaign(referee);
  if (action.verb == Verb::time) return end_look(referee, *action.nation);
  if (action.verb == Verb::people) {
    referee.progress().people = action.nations;
    return;
  }
  if (action.verb == Verb::deadline) {
    referee.announce(event::Ruled{Actor::Kind::system, action});
    return hurry(referee);
  }
  LineUp& line_up = referee.line_up(action.battle);
  for (std::size_t place = 0; place < action.fates.size(); ++place)
    line_up.combatants[place].fate = action.fates[place];
  if (action.yes) line_up.feats[index(Role::attacker)] = camp_feat(referee.scenario());
  end_battle(referee, referee.battle_numbered(action.battle), winner_by(referee.scenario(), line_up, action.claim));
}

/// While a nation is the computer's or is late, whatever it does to move the game on is a bot's doing.
void note_who_answers(Referee& referee, Seat nation, const Action& action) {
  if (!referee.progress().people || !advances(referee.view_of(nation), action)) return;
  const bool is_computers = referee.computers().contains(nation);
  const bool is_hurried = referee.progress().hurried;
  note_stand_in(referee, nation, action, {.late = is_hurried && !is_computers, .computer = is_hurried || is_computers});
}

/// C57: a march may be allowed or forbidden by what is in the nation's groups.
bool regroups(const Action& action) {
  return action.verb == Verb::split || action.verb == Verb::merge || action.verb == Verb::detach;
}

bool answer_for_one(Referee& referee) {
  for (const Seat nation : referee.nations()) {
    if (question_for(referee, nation, referee.dossier(nation)) == Question::none) continue;
    if (const std::optional<Action> answer = standing_answer(referee.view_of(nation))) {
      if (referee.progress().people && referee.progress().hurried && referee.players().contains(nation) &&
          would_be_asked(referee.view_of(nation)))
        note_stand_in(referee, nation, *answer, {.late = true});
      handler_of(answer->verb).apply(referee, Actor::of(nation), *answer);
      return true;
    }
  }
  return false;
}

void list_if(const View& view, bool advancing, Actions& actions) {
  for (Action& action : legal_actions(view)) {
    if (advances(view, action) == advancing) actions.push_back(std::move(action));
  }
}

}  // namespace

State start(const Scenario& scenario) {
  State state{.dossiers = std::vector<Dossier>(scenario.nations.size())};
  state.open.progress.turns = scenario.settings.turns;
  for (const Site& site : scenario.map.sites) state.open.control.push_back(site.owner);
  for (Dossier& dossier : state.dossiers) dossier.standing.militia = scenario.settings.militia;
  state.open.garrisons.resize(scenario.garrisons.size());
  open_treaties(scenario, state.open);
  keep_out_latecomers(scenario, state);
  for (const Seat nation : scenario.seats()) {
    const Nation& given = scenario.nation(nation);
    state.dossiers[index(nation)].gold = given.gold.value_or(scenario.settings.starting_gold);
    state.dossiers[index(nation)].reserve.assign(given.reserve.begin(), given.reserve.end());
  }
  for (std::size_t type = 0; type < scenario.buildings.size(); ++type) {
    for (const Hex hex : scenario.buildings[type].stands_at)
      state.open.buildings.push_back({hex, static_cast<BuildingType>(type)});
  }
  return state;
}

void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events) {
  Referee referee(scenario, state, dice, events);
  if (referee.stage() != Stage::orders) referee.tell(Audience::only({}), event::SecretEffect{});
  if (actor.seat) note_who_answers(referee, *actor.seat, action);
  actor == Actor::system() ? apply_system_action(referee, action)
                           : handler_of(action.verb).apply(referee, actor, action);
  if (has_rules_for(scenario, Trigger::always) && referee.stage() == Stage::orders && regroups(action))
    review_orders(referee);
  while (answer_for_one(referee) || (waiting_for(scenario, state).empty() && move_on(referee))) {
  }
}

SeatSet waiting_for(const Scenario& scenario, const State& state) {
  return nations_where(scenario.seats() - state.open.progress.absent, [&](Seat nation) {
    return question_for({scenario, state.open}, nation, state.dossiers[index(nation)]) != Question::none;
  });
}

SeatSet automatic(const Scenario& scenario, const State& state) {
  return state.open.progress.hurried ? scenario.seats() : state.open.progress.resigned;
}

std::string look_key(Seat nation) { return std::string(look_prefix) + std::to_string(index(nation)); }

std::string move_key(const Position& position) {
  const std::optional<Seat> mover = position.progress().mover;
  return std::to_string(position.progress().turn) + (mover ? "-" + position.scenario().nation(*mover).id : "");
}

std::optional<TimerRequest> deadline_in(const Position& position) {
  const Progress& progress = position.progress();
  const Settings& settings = position.settings();
  const auto lasting = [&](int minutes, const std::string& what) -> std::optional<TimerRequest> {
    if (minutes == 0 || !can_be_hurried(position)) return std::nullopt;
    return TimerRequest{what + "-of-turn-" + move_key(position), 60 * minutes};
  };
  switch (progress.stage) {
    case Stage::unbegun:
    case Stage::over: return std::nullopt;
    case Stage::recruitment: return lasting(settings.choice_minutes, "recruits");
    case Stage::orders: return lasting(settings.order_minutes, "orders");
    case Stage::sides: return lasting(settings.choice_minutes, "sides");
    case Stage::battles: return lasting(settings.battle_minutes, "battles");
    case Stage::retreats: return lasting(settings.choice_minutes, "retreats");
    // One for a whole step, as a new one for each question would tell that one had been answered (C2).
    default: return lasting(settings.choice_minutes, "step-" + std::to_string(progress.step));
  }
}

std::vector<TimerRequest> timers(const Scenario& scenario, const State& state) {
  std::vector<TimerRequest> requests;
  if (std::optional<TimerRequest> deadline = deadline_in({scenario, state.open})) requests.push_back(*deadline);
  for (const Seat nation : scenario.seats()) {
    if (state.open.progress.looks[index(nation)] == Look::looking)
      requests.push_back({look_key(nation), scenario.settings.spotting_seconds});
  }
  return requests;
}

Action time_up(std::string_view key) {
  if (!key.starts_with(look_prefix)) return {Verb::deadline};
  return {.verb = Verb::time,
          .nation = seat_at(static_cast<std::size_t>(integer_in(key.substr(look_prefix.size())).value()))};
}

std::vector<ChildRequest<battle::Scenario>> children(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  std::vector<ChildRequest<battle::Scenario>> requests;
  // Resignations can end the campaign in the middle of its battles.
  if (position.stage() == Stage::over) return requests;
  for (const LineUp& line_up : state.line_ups) {
    const Battle& battle = *position.battle(line_up.battle);
    if (!is_on_a_screen(battle)) continue;
    std::vector<Seat> players = nations_in(line_up);
    std::ranges::replace_if(players, [&](Seat nation) { return scenario.nation(nation).neutral; }, no_seat);
    battle::Scenario fought = battle::scenario_for(battle_spec_for(position, battle, line_up));
    if (scenario.settings.prestige && camp_feat(scenario) != 0) fought.summary = stronghold_is_the_camp;
    requests.push_back(
        {battle.key, std::make_shared<const battle::Scenario>(std::move(fought)), std::move(players),
         (battle.automatic | position.progress().resigned | position.progress().absent) & scenario.seats()});
  }
  return requests;
}

Action child_result(int key, const battle::Scenario& scenario, const battle::State& state) {
  const battle::Result result = battle::result_of(scenario, state);
  Action action{.verb = Verb::outcome, .battle = key, .claim = Claim::draw};
  if (result.winner) action.claim = result.winner == side_of(Role::defender) ? Claim::defender : Claim::attacker;
  action.yes = state.open.stronghold.captured && scenario.summary == stronghold_is_the_camp;
  for (const std::vector<battle::RecruitStatus>& force : result.statuses) {
    for (const battle::RecruitStatus fate : force) {
      const bool left = fate == battle::RecruitStatus::left || fate == battle::RecruitStatus::ensorcelled;
      action.fates.push_back(fate == battle::RecruitStatus::destroyed ? Fate::destroyed
                             : left                                   ? Fate::left
                                                                      : Fate::stands);
    }
  }
  return action;
}

Verdict refusal(const View& view, Actor actor, const Action& action) {
  if (view.stage() == Stage::over) return no::game_over;
  if (actor == Actor::system()) return check_system_action(view, action);
  if (view.stage() == Stage::unbegun) return no::not_now;
  if (action.verb >= Verb::begin) return actor.seat ? no::not_for_players : no::not_now;
  const ActionHandler& handler = handler_of(action.verb);
  if (!is_open_to(handler, view.viewer())) return actor.seat ? no::not_for_players : no::not_for_officials;
  return worded_for(view.map(), handler.check(view, action));
}

bool advances(const View& view, const Action& action) {
  const Question question = question_in(view);
  if (question == Question::none) return false;
  switch (action.verb) {
    case Verb::discharge:
    case Verb::unpick:
    case Verb::unact:
    case Verb::unbuy:
    case Verb::unbuild:
    case Verb::keep:
    case Verb::manual:
    case Verb::show:
    case Verb::dispute: return false;
    case Verb::merge: return !view.own().has_split;
    case Verb::move:
    case Verb::hold:
    case Verb::ship: return !piece_named(view, action)->ordered;
    case Verb::scrap: return false;
    case Verb::deploy: return !piece_named(view, action)->ordered && !piece_named(view, action)->placed;
    case Verb::stance:
      return question == Question::orders && action.group && action.nation &&
             !group_named(view, action)->instructed.contains(*action.nation);
    case Verb::shelter:
    case Verb::guard: return posture_advances(view, action);
    case Verb::relation:
    case Verb::passage:
    case Verb::aid:
    case Verb::demand: return question == Question::orders && !has_addressed(view.own(), action);
    case Verb::halt: return question == Question::orders || question == Question::meeting;
    case Verb::way: return view.battle(action.battle)->votes[index(view.seat())] == Way::ask;
    case Verb::hits:
    case Verb::losses:
    case Verb::feat: return adds_to_the_form(view, action);
    case Verb::fate: return fate_named(*view.line_up(action.battle), action) == Fate::stands;
    default: return &handler_of(action.verb) != &standing_handler;
  }
}

Actions legal_actions(const View& view) {
  Actions actions;
  if (view.stage() == Stage::unbegun || view.stage() == Stage::over) return actions;
  for (const ActionHandler* handler : handlers) {
    if (is_open_to(*handler, view.viewer())) handler->offer(view, actions);
  }
  std::erase_if(actions, [&](const Action& action) { return handler_of(action.verb).check(view, action).has_value(); });
  return actions;
}

void list_actions(const View& view, Actions& actions) { list_if(view, true, actions); }
void list_reversals(const View& view, Actions& actions) { list_if(view, false, actions); }

}  // namespace hexumpire::campaign
