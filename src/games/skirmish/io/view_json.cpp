#include "games/skirmish/io/abilities.hpp"
#include "games/skirmish/io/prompt.hpp"
#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/scoring.hpp"
#include "play/lobby_armies.hpp"

namespace hexumpire::skirmish {
namespace {

/// From 1; 0 if it is in none, or the viewer may not know.
int group_of(const View& view, FigureId id) {
  const Secrets* secrets = view.secrets_of(view.figure(id).seat);
  return secrets == nullptr || secrets->group_of.empty() ? 0 : secrets->group_of[index(id)];
}

/// All that write_figure() reads.
bool looks_the_same(const View& view, const View& earlier, FigureId id) {
  return view.figure(id) == earlier.figure(id) && group_of(view, id) == group_of(earlier, id) &&
         view.open().roadblock == earlier.open().roadblock;
}

Json write_figure(const View& view, FigureId id) {
  const Figure& figure = view.figure(id);
  Json in_use = Json::array();
  for (const AbilityText& text : ability_texts) {
    if (figure.used.contains(text.ability)) in_use.push_back(text.name);
  }
  const int group = group_of(view, id);
  Json json = Json::object();
  json["id"] = id_of(view, id);
  json["seat"] = name_of(figure.seat);
  json["profile"] = figure.profile;
  json["status"] = name_of(figure.status);
  json["hex"] = figure.on_map() ? Json(view.grid().name(figure.hex)) : Json();
  json["facing"] = name_of(figure.facing);
  json["wounds"] = figure.wounds;
  json["ap"] = figure.ap;
  json["acted"] = figure.acted;
  json["zone"] = write_hexes(view.grid(), view.kill_zone(id));
  json["using"] = std::move(in_use);
  json["target"] = write_id(view, figure.target);
  json["group"] = group == 0 ? Json() : Json(group);
  return json;
}

Json write_carts(const Position& position) {
  Json carts = Json::array();
  for (const Cart& cart : position.open().carts) {
    carts.push_back(
        {{"id", id_of(position, Piece::cart(carts.size()))},
         {"status", name_of(cart.status)},
         {"hexes", cart.on_map() ? write_hexes(position.grid(), std::array{cart.lead, cart.tail}) : Json::array()},
         {"wounds", cart.wounds},
         {"acted", cart.acted}});
  }
  return carts;
}

Json write_roadblock(const Position& position) {
  if (!position.open().roadblock.on_map()) return {};
  return {{"hexes", write_hexes(position.grid(), position.roadblock_site().hexes)},
          {"barriers", write_barriers(position.grid(), position.roadblock_site())},
          {"wounds", position.open().roadblock.wounds}};
}

Json write_tokens(const View& view) {
  Json tokens = Json::array();
  for (std::size_t number = 0; number < view.open().tokens.size(); ++number) {
    const Token& token = view.open().tokens[number];
    if (!token.on_map()) continue;
    tokens.push_back({{"id", id_of(view, Piece::token(number))}, {"hex", view.grid().name(token.hex)}});
    if (view.sealed() != nullptr) tokens.back()["group"] = view.sealed()->group_under[number];
  }
  return tokens;
}

Json write_score(const Position& position, Seat seat) {
  const Score score = score_of(position, seat);
  return {{"total", score.total()},
          {"ground", score.ground},
          {"kills", score.kills},
          {"heroes", score.heroes},
          {"killed", score.killed}};
}

/// Null but in a game for points.
Json write_field(const Position& position) {
  if (!position.settings().has_zones()) return {};
  const auto by_seat = [](const auto& values) {
    return Json{{"blue", values[index(blue)]}, {"red", values[index(red)]}};
  };
  const std::optional<Seat> first = position.progress().first_zone;
  Json objectives = Json::array();
  for (const Objective& objective : position.map().objectives) {
    const Presence presence = presence_on(position, objective);
    objectives.push_back({{"holder", write_seat(holder_by(position.settings(), presence))},
                          {"figures", by_seat(presence)},
                          {"rounds", by_seat(position.progress().rounds_held[objectives.size()])}});
  }
  return {{"zones", Json::array({write_seat(first), first ? write_seat(other(*first)) : Json()})},
          {"objectives", objectives},
          {"score", by_seat(std::array{write_score(position, blue), write_score(position, red)})}};
}

Json write_ready(const View& view, const View* earlier) {
  std::vector<Piece> ready;
  std::vector<Piece> before;
  list_ready(view, ready);
  if (earlier != nullptr) list_ready(*earlier, before);
  return !ready.empty() && ready == before ? Json(unchanged) : write_ids(view, ready);
}

Json write_armies(const View& view) {
  Json armies = Json::object();
  for (const Seat seat : {blue, red}) {
    std::optional<std::uint8_t> army = view.progress().armies[index(seat)];
    if (!army && view.secrets_of(seat) != nullptr) army = view.secrets_of(seat)->army;
    armies[name_of(seat)] = army ? Json(play::shown_place(view.scenario().armies, *army)) : Json();
  }
  return armies;
}

/// `earlier` may be null.
Json write_changes(const View& view, const View* earlier) {
  const Progress& progress = view.progress();
  Json json = Json::object();
  json["step"] = name_of(progress.step);
  json["phase_name"] = phase_name(view);
  json["round"] = progress.round;
  json["rounds"] = view.settings().rounds;
  json["last_round"] = progress.last_round;
  json["protector"] = write_seat(progress.protector);
  json["attacker"] = write_seat(progress.attacker);
  json["waiting_for"] = write_seats(waiting_for(view));
  json["prompt"] = {{"text", prompt(view)}, {"rule", rule_of_step(view)}};
  json["objective"] = objective(view);
  json["armies"] = write_armies(view);
  json["entry"] = progress.route ? write_hexes(view.grid(), view.route().entry) : Json::array();
  json["exit"] = progress.route ? write_hexes(view.grid(), view.route().exit) : Json::array();
  Json::array_t figures(view.open().figures.size(), unchanged);
  for (const FigureId id : view.figures()) {
    if (earlier == nullptr || !looks_the_same(view, *earlier, id)) figures[index(id)] = write_figure(view, id);
  }
  json["figures"] = std::move(figures);
  json["carts"] = write_carts(view);
  json["roadblock"] = write_roadblock(view);
  json["tokens"] = write_tokens(view);
  json["field"] = write_field(view);
  json["chains"] = write_chains(view, earlier);
  json["roll"] = write_roll(view);
  json["ready"] = write_ready(view, earlier);
  json["choices"] = write_choices(view);
  return json;
}

}  // namespace

Json write_view(const View& view) { return write_changes(view, nullptr); }

Json write_view_since(const View& view, const View& earlier) {
  return write_changes(view, view.open().figures.size() == earlier.open().figures.size() ? &earlier : nullptr);
}

}  // namespace hexumpire::skirmish
