// The routes that create and play a game.

#include <algorithm>
#include <array>
#include <limits>

#include "api/host_commands.hpp"
#include "api/route.hpp"
#include "api/uploads.hpp"

namespace hexumpire::api {
namespace {

bool game_token(const Call& call) {
  call.host.identify(call.caller);
  return true;
}

bool lockable_token(const Call& call) {
  call.host.identify_for_lock(call.caller);
  return true;
}

template <auto question>
Result ask_host(const Call& call) {
  return (call.host.*question)(call.caller);
}

std::map<std::string, std::string> seats_in(const Body& body) {
  std::map<std::string, std::string> seats;
  if (!body.has("seats")) return seats;
  for (const auto& [seat, player] : body.object("seats").items()) {
    if (!player.is_string()) throw malformed("bad_field", R"(Each of "seats" must be "human" or "bot:NAME".)");
    seats[seat] = player.get<std::string>();
  }
  return seats;
}

Json links_of(const host::Created& created, const std::string& origin) {
  const auto link = [&](const std::string& token) {
    return Json{{"token", token}, {"url", game_link(origin, created.id, token)}};
  };
  Json reply = {{"id", created.id},
                {"host_token", created.host_token},
                {"host_url", game_link(origin, created.id, created.host_token)},
                {"seats", Json::object()}};
  for (const auto& [seat, token] : created.tokens) reply["seats"][seat] = link(token);
  if (!created.sandbox_token.empty()) reply["sandbox"] = link(created.sandbox_token);
  return reply;
}

host::NewGame new_game_in(const Body& body) {
  body.allow_only({"scenario", "seats", "settings", "lobby", "seed", "armies", "sandbox", "from"});
  play::Source source = source_in(body);
  host::NewGame game{.scenario = source.name, .upload = std::move(source.upload), .armies = army_lists_in(body)};
  if (body.has("settings")) game.settings = body.object("settings");
  if (body.has("lobby")) game.lobby = body.flag("lobby");
  if (body.has("seed")) game.seed = body.integer("seed").dump();
  if (body.has("sandbox")) game.sandbox = body.flag("sandbox");
  game.seats = seats_in(body);
  return game;
}

Result create_game(const Call& call) {
  const Body body = call.body();
  const auto links = [origin = call.link_origin()](const host::Created& created) { return links_of(created, origin); };
  if (!body.has("from")) return links(call.host.create(new_game_in(body)));
  body.allow_only({"from", "seats"});
  const RecordPoint point(body.part("from"));
  return {TaskKind::read, point.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.branch(point.caller, point.entry, seats_in(body)), links, out);
          }};
}

Result get_advice(const Call& call) {
  return {TaskKind::advice, call.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.advice(call.caller), [](Json advice) { return advice; }, out);
          }};
}

Result get_record(const Call& call) {
  return {TaskKind::read, call.caller.game,
          [&](const host::TextSink& out) { return call.host.record(call.caller, out); }};
}

Result get_replay(const Call& call) {
  return {TaskKind::read, call.caller.game, [&](const host::TextSink& out) {
            return call.host.replay(call.caller, call.target.text_if_any("seat"), out);
          }};
}

Result check_army_for_game(const Call& call) {
  return call.host.check_army(call.caller, army_list_in(call.body()).file);
}

Result bring_army(const Call& call) {
  const Body body = call.body();
  const auto revision = body.integer("revision").get<std::int64_t>();
  return call.host.bring(call.caller, revision, army_list_in(body));
}

Result get_log(const Call& call) {
  return call.host.log(call.caller, static_cast<std::size_t>(call.target.count("after").value_or(0)));
}

Result post_action(const Call& call) {
  const Body body = call.body();
  const auto revision = body.integer("revision").get<std::int64_t>();
  const bool is_exact = body.has("exact") && body.flag("exact");
  return call.host.post(call.caller, revision, body.text("action"),
                        is_exact ? host::StaleAfter::any_change : host::StaleAfter::change_of_actions);
}

Result delegate(const Call& call) {
  return call.host.delegate(call.caller, call.body().integer("revision").get<std::int64_t>());
}

Result set_preferences(const Call& call) { return call.host.set_automatic(call.caller, call.body().flag("automatic")); }

Result edit_team(const Call& call) {
  const Body body = call.body();
  std::map<std::string, std::optional<std::string>> duties;
  std::vector<std::string> fields{"name", "notes"};
  for (const play::TeamDuty& duty : call.host.catalogue().team_duties()) {
    const char* field = fields.emplace_back(duty.name).c_str();
    if (body.mentions(field)) duties[field] = body.text_if_any(field);
  }
  fields.insert(fields.end(), {"accept_link", "end_link"});
  body.allow_only(fields);
  const auto link_in = [&](const char* field) -> std::optional<int> {
    if (!body.has(field)) return std::nullopt;
    return static_cast<int>(
        std::clamp<std::int64_t>(body.integer(field).get<std::int64_t>(), 0, std::numeric_limits<int>::max()));
  };
  return call.host.edit_team(call.caller, {body.text_if_any("name"), body.text_if_any("notes"), duties,
                                           link_in("accept_link"), link_in("end_link")});
}

Result refuse_plain_http(const Call& /*call*/) {
  throw malformed("websocket_only", "Open this address as a WebSocket.");
}

}  // namespace

std::span<const Route> game_routes() {
  static constexpr std::array routes{
      Route{"POST", "games", [](const Call& call) { return call.require_key("Creating a game"); }, create_game, 201,
            true},
      Route{"GET", "games/ID", game_token, ask_host<&host::Host::picture>},
      Route{"GET", "games/ID/log", game_token, get_log},
      Route{"GET", "games/ID/actions", game_token, ask_host<&host::Host::actions>},
      Route{"POST", "games/ID/actions", game_token, post_action},
      Route{"GET", "games/ID/hint", game_token, ask_host<&host::Host::hint>},
      Route{"GET", "games/ID/advice", game_token, get_advice},
      Route{"GET", "games/ID/record", game_token, get_record},
      Route{"GET", "games/ID/replay", game_token, get_replay},
      Route{"GET", "games/ID/scenario", game_token, ask_host<&host::Host::scenario>},
      Route{"GET", "games/ID/preview", game_token,
            [](const Call& call) -> Result { return call.host.preview(call.caller, call.target.text("piece")); }},
      Route{"POST", "games/ID/army", game_token, bring_army, 200, true},
      Route{"POST", "games/ID/army/check", game_token, check_army_for_game, 200, true},
      Route{"POST", "games/ID/delegate", game_token, delegate},
      Route{"POST", "games/ID/preferences", game_token, set_preferences},
      Route{"POST", "games/ID/team", game_token, edit_team},
      Route{"POST", "games/ID/lock", lockable_token,
            [](const Call& call) -> Result { return call.invitation(call.host.lock(call.caller)); }},
      Route{"POST", "games/ID/host", game_token, run_host_command},
      Route{"GET", live_route, anybody, refuse_plain_http},
  };
  return routes;
}

}  // namespace hexumpire::api
