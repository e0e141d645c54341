// Legal actions with what a player needs to choose between them: words, paths, costs and odds.

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/abilities.hpp"
#include "games/skirmish/io/notation.hpp"
#include "games/skirmish/io/points_game_text.hpp"
#include "games/skirmish/io/prompt.hpp"
#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

void caption(Json& choice, const std::string& label, std::string_view rule = {}, std::string_view detail = {}) {
  choice["label"] = capitalised(label);
  if (!rule.empty()) choice["rule"] = rule;
  if (!detail.empty()) choice["detail"] = detail;
}

void describe_ability(const View& view, Json& choice, const Action& action, Ability ability) {
  const AbilityText& text = text_of(ability);
  const std::string aim = words_for_aim(view, ability, action.target);
  caption(choice, fmt::format("{}: {}{}", text.name, words_for(view, action.piece), aim), text.rule, text.effect);
  choice["ap"] = *view.price(action.piece.figure(), ability);
}

void describe_place(const View& view, Json& choice, const Action& action) {
  caption(choice, fmt::format("Place {} at {}", words_for(view, action.piece), view.grid().name(action.hex)));
  choice["hexes"] = {view.grid().name(action.hex)};
  if (action.piece.is_cart()) choice["hexes"].push_back(view.grid().name(*action.tail));
  if (action.piece.is_figure()) choice["facing"] = name_of(placed_facing(view, view.seat(), action.hex));
  if (!action.piece.is_roadblock()) return;
  const RoadblockSite& site = view.route().roadblock_sites[*site_of(view, action)];
  choice["hexes"] = write_hexes(view.grid(), site.hexes);
  choice["barriers"] = write_barriers(view.grid(), site);
}

/// K2, A12: what the viewer's figure could attack, if it stood so.
std::vector<Piece> faced_from(const View& view, Hex hex, Direction facing) {
  std::vector<Piece> faced;
  const bool protects = view.protects(view.seat());
  for (const Direction side : view.map().open_sides(hex) & front_sides(facing)) {
    const Cell& beyond = view.cell(view.grid().neighbour(hex, side));
    const bool hostile =
        view.is_figure_of(other(view.seat()), beyond.occupant) || (!protects && beyond.occupant.is_cart());
    const auto add = [&](Piece piece) {
      if (std::ranges::find(faced, piece) == faced.end()) faced.push_back(piece);
    };
    if (hostile && view.open_sides(hex).contains(side)) add(beyond.occupant);
    if (protects && beyond.under_roadblock) add(Piece::roadblock());
  }
  return faced;
}

void describe_move(const View& view, Json& choice, const Action& action, const Reach& reach) {
  const Stop& stop = *stop_of(reach, action);
  choice["path"] = write_hexes(view.grid(), reach.path_to(stop));
  if (action.verb == Verb::exit) {
    caption(choice, "Drive off the map", "A14");
    choice["cost"] = stop.cost + view.settings().exit_cost;
  } else {
    caption(choice, fmt::format("{} to {}", action.sneak ? "Sneak" : "Move", view.grid().name(stop.hex)), "K7");
    choice["cost"] = stop.cost;
    choice["hexes"] = {view.grid().name(stop.hex)};
    if (view.in_enemy_kill_zone(view.seat(), stop.hex)) choice["engages"] = true;
    if (action.piece.is_cart()) choice["hexes"].push_back(view.grid().name(stop.from));
  }
  if (action.piece.is_figure()) {
    const Direction facing = natural_facing(view, action.piece.figure(), stop);
    choice["facing"] = name_of(facing);
    if (const auto faced = faced_from(view, stop.hex, facing); !faced.empty()) choice["faces"] = write_ids(view, faced);
    choice["ap"] = reach.ap_for(stop);
    if (action.sneak) choice["sneak"] = true;
  }
  if (const auto enemies = reach.free_attackers(); !enemies.empty()) {
    const int dice = reach.free_attack_dice();
    choice["free_attack"] = {{"from", write_ids(view, enemies)}, {"odds", write_odds(view, dice, action.piece)}};
  }
}

void describe_set_up(const View& view, Json& choice, const Action& action) {
  const bool first = action.number == 0;
  if (action.verb == Verb::army) {
    const Army& army = view.scenario().armies[action.number];
    caption(choice, army.name, view.settings().rule("A1"), army.summary);
    choice["number"] = action.number + 1;
  } else if (action.verb == Verb::role) {
    caption(choice, first ? "Be the Protector" : "Be the Destroyer", "A2",
            first ? "Escort the carts down the road, and get them off the far end."
                  : "Hide your troops, block the road, and stop the carts.");
  } else if (action.verb == Verb::entry) {
    const RoadEnd& end = view.map().road_ends[action.number];
    caption(choice, "Enter from the " + end.name, "A3");
    choice["hexes"] = write_hexes(view.grid(), end.hexes);
  } else if (action.verb == Verb::zone) {
    const Zone& zone = view.map().zones[action.number];
    caption(choice, "Take " + words_for(zone), "G2", about_zone(view.scenario(), action.number));
    choice["hexes"] = write_hexes(view.grid(), zone.hexes);
  } else if (action.verb == Verb::group) {
    caption(choice, fmt::format("Group {}", action.number + 1), "A4");
    choice["number"] = action.number + 1;
  } else {
    caption(choice, first ? "Act first (attacker)" : "Act second (defender)", "K5",
            first ? "Move before the enemy can stop you; they then get the last word before combat."
                  : "See the enemy's moves, then answer them just before combat.");
  }
}

/// All but a move, which needs its Reach.
void describe(const View& view, Json& choice, const Action& action) {
  const std::string piece = words_for(view, action.piece);
  const std::string target = words_for(view, action.target);
  const FigureId id = action.piece.figure();
  switch (action.verb) {
    case Verb::place: return describe_place(view, choice, action);
    case Verb::lift: return caption(choice, "Take back " + piece);
    case Verb::turn:
    case Verb::face:
      choice["facing"] = name_of(action.facing);
      return caption(choice,
                     fmt::format("{} {}", action.verb == Verb::turn ? "Turn to face" : "Face", name_of(action.facing)));
    case Verb::shoot:
      choice["odds"] = write_odds(view, shot_dice(view, id, action.target.figure()), action.target);
      return caption(choice, "Shoot at " + target, "K12");
    case Verb::strike:
      choice["odds"] = write_odds(view, strike_dice(view, id, action.target.figure()), action.target);
      return describe_ability(view, choice, action, Ability::fast_strike);
    case Verb::activate:
      choice["hexes"] = {view.grid().name(view.token(action.piece).hex)};
      if (view.progress().step == Step::second_token) return caption(choice, "Roll for " + piece, "A10");
      return caption(choice, "Activate " + piece, "A9",
                     "Its group comes out and may act at once. This cannot be undone.");
    case Verb::use: return describe_ability(view, choice, action, action.ability);
    case Verb::attack:
      choice["odds"] = write_odds(view, view.profile(id).attacks, action.target);
      return caption(choice, fmt::format("{} attacks {}", piece, target), "A12");
    case Verb::glance:
      choice["ap"] = view.settings().glancing_cost;
      return caption(choice, piece + " buys a hit", "K10");
    case Verb::critical:
      choice["ap"] = view.settings().critical_cost;
      return caption(choice, piece + " buys a critical", "K11");
    case Verb::mark: return caption(choice, "Mark " + piece + " for a reroll", "K19");
    case Verb::reroll: return describe_ability(view, choice, action, Ability::aggressive_strategy);
    case Verb::put: return caption(choice, fmt::format("Put {} on {}", piece, target), "K17");
    case Verb::done: return caption(choice, done_label(view));
    default: return describe_set_up(view, choice, action);
  }
}

Json write_choice(const View& view, const Action& action, const Reach* reach = nullptr) {
  Json choice = {{"action", write_action(view, action)}, {"verb", word_for(action.verb)}};
  if (action.piece) choice["piece"] = id_of(view, action.piece);
  if (action.target) choice["target"] = id_of(view, action.target);
  if (reach != nullptr) {
    describe_move(view, choice, action, *reach);
  } else {
    describe(view, choice, action);
  }
  return choice;
}

/// Lower is more sensible, among the choices that put a piece on one hex.
int sort_key(const View& view, const Action& action, const Json& choice) {
  if (action.piece.is_roadblock()) return 0;
  // A cart should point down the road, and straight.
  if (action.piece.is_cart() && action.tail) {
    const ByHex<int>& to_exit = view.route().road_to_exit;
    return 100 * (to_exit[action.hex] - to_exit[*action.tail]) + choice.value("cost", 0);
  }
  return 2 * choice.value("ap", 0) + (choice.contains("free_attack") ? 100 : 0) + (action.sneak ? 1 : 0);
}

/// Why a piece that the player picked has no move.
Verdict why_it_stays(const View& view, Piece piece) {
  if (!view.viewer().seat) return std::nullopt;
  const Verdict verdict = refusal(view, Actor::of(view.seat()), {Verb::exit, piece});
  if (view.progress().step != Step::action || !is_to_decide(view) || !action_step.is_ready(view, piece)) return verdict;
  return is_held(view, piece) ? no::held : no::hemmed_in;
}

}  // namespace

Json write_choices(const View& view) {
  std::vector<Action> actions;
  list_choices(view, actions);
  return play::json_array(actions, [&](const Action& action) { return write_choice(view, action); });
}

Json preview(const View& view, std::string_view id) {
  const Piece piece = read_piece(view, id);
  std::vector<Action> actions;
  list_actions_of(view, piece, actions);

  std::array<std::unique_ptr<Reach>, 2> reaches;  // without and with Sneak
  std::vector<std::pair<int, Json>> ranked;
  for (const Action& action : actions) {
    const bool moves = action.verb == Verb::move || action.verb == Verb::exit;
    std::unique_ptr<Reach>& reach = reaches[action.sneak ? 1 : 0];
    if (moves && !reach) reach = std::make_unique<Reach>(view, piece, reach_options_for(view, action));
    Json choice = write_choice(view, action, moves ? reach.get() : nullptr);
    ranked.emplace_back(sort_key(view, action, choice), std::move(choice));
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Json>::first);

  Json json = {{"piece", id_of(view, piece)}, {"choices", Json::array()}};
  for (auto& [rank, choice] : ranked) json["choices"].push_back(std::move(choice));
  const bool stays = actions.empty() || (view.progress().step == Step::action && !reaches[0] && !reaches[1]);
  if (const Verdict why = stays ? why_it_stays(view, piece) : std::nullopt) {
    json["why"] = {{"rule", why->rule}, {"message", why->message}};
  }
  return json;
}

Json advise(const View& view, const Action& action) {
  if (action.verb == Verb::turn && view.figure(action.piece.figure()).facing == action.facing)
    return {{"text", capitalised(words_for(view, action.piece)) + ": Stand fast"}};
  std::optional<Reach> reach;
  if (action.verb == Verb::move || action.verb == Verb::exit)
    reach.emplace(view, action.piece, reach_options_for(view, action));
  const Json choice = write_choice(view, action, reach ? &*reach : nullptr);
  const std::string label = choice.at("label");
  const std::string piece = action.piece ? words_for(view, action.piece) : "";
  const bool names_it = lower_case(label).find(lower_case(piece)) != std::string::npos;
  Json step = {{"text", names_it ? label : fmt::format("{}: {}", capitalised(piece), label)}};
  if (choice.contains("path")) step["paths"] = Json::array({choice["path"]});
  if (action.verb == Verb::shoot || action.verb == Verb::strike) {
    const std::array line = {view.figure(action.piece.figure()).hex, view.figure(action.target.figure()).hex};
    step["paths"] = Json::array({write_hexes(view.grid(), line)});
  }
  if (action.verb == Verb::place || action.verb == Verb::activate) step["paths"] = Json::array({choice.at("hexes")});
  return step;
}

}  // namespace hexumpire::skirmish
