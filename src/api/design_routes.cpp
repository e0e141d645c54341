// The routes that need no game: scenarios, odds, and checking what designers send.

#include <array>

#include "api/route.hpp"
#include "api/uploads.hpp"
#include "play/bots.hpp"

namespace hexumpire::api {
namespace {

Result list_scenarios(const Call& call) {
  return Json{{"scenarios", call.host.scenarios()},
              {"bots", play::bot_names()},
              {"needs_key", !call.policy.key_for(call.request.peer).empty()}};
}

Result check_scenario(const Call& call) {
  const Body body = call.body();
  body.allow_only({"scenario"});
  return call.host.catalogue().check(source_in(body));
}

Result make_draft(const Call& call) {
  const Body body = call.body();
  body.allow_only({"scenario", "map", "game"});
  const play::Catalogue& catalogue = call.host.catalogue();
  return body.has("map") ? catalogue.draft_map(body.text("game"), upload_in(body, "map"))
                         : catalogue.draft(source_in(body));
}

/// Any player may build an army for a bundled scenario.
Result check_army(const Call& call) {
  const Body body = call.body();
  body.allow_only({"scenario", "settings", "list", "file", "name"});
  const play::Source source = source_in(body);
  if (source.upload) call.require_key("Sending a scenario");
  const Json settings = body.has("settings") ? body.object("settings") : Json::object();
  return call.host.catalogue().check_army(source, settings, army_list_in(body).file);
}

}  // namespace

std::span<const Route> design_routes() {
  static constexpr std::array routes{
      Route{"GET", "scenarios", anybody, list_scenarios},
      Route{
          "GET", "odds/ID", anybody,
          [](const Call& call) -> Result { return call.host.catalogue().odds(call.caller.game, call.target.query()); }},
      Route{"GET", "vocabulary/ID", anybody,
            [](const Call& call) -> Result { return call.host.catalogue().vocabulary(call.caller.game); }},
      Route{"POST", "check", [](const Call& call) { return call.require_key("Checking a scenario"); }, check_scenario,
            200, true},
      Route{"POST", "drafts", [](const Call& call) { return call.require_key("Designing a scenario"); }, make_draft,
            200, true},
      Route{"POST", "armies/check", anybody, check_army, 200, true},
  };
  return routes;
}

}  // namespace hexumpire::api
