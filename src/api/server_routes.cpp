// The routes by which the organiser runs the server itself.

#include <array>

#include "api/replies.hpp"
#include "api/route.hpp"
#include "api/server_control.hpp"

namespace hexumpire::api {
namespace {

ServerControl& control_of(const Call& call) {
  if (call.server != nullptr) return *call.server;
  throw host::Rejection(host::Rejection::Kind::not_found, "no_server", "This referee is not a server.");
}

Result describe_server(const Call& call) {
  const ServerControl& control = control_of(call);
  Json reply = {{"link_origin", call.link_origin()}, {"is_local", call.policy.is_local(call.request)}};
  if (call.is_organiser()) {
    reply["organiser"] = control.status();
    reply["organiser"]["key"] = call.policy.key_for(Peer::phone);
  }
  return reply;
}

/// Its token is a ticket, which only this can check.
Result redeem_ticket(const Call& call) {
  const std::optional<std::string> key = call.policy.is_local(call.request)
                                             ? control_of(call).redeem(call.caller.token, call.request.peer_port)
                                             : std::nullopt;
  if (key) return Json{{"key", *key}};
  throw host::Rejection(host::Rejection::Kind::unidentified, "wrong_ticket",
                        "The organiser's link opens once, and only on the computer that Hexumpire runs on.");
}

Result switch_phones(const Call& call) {
  const Body body = call.body();
  body.allow_only({"allowed", "address"});
  body.flag("allowed") ? control_of(call).admit_phones(body.text_if_any("address"))
                       : control_of(call).shut_out_phones();
  return describe_server(call);
}

Result send_backup(const Call& call) {
  ServerControl::Backup backup = control_of(call).back_up();
  return database_reply(backup.summary, std::move(backup.file));
}

Result take_upload_part(const Call& call) {
  const std::string id = call.target.text("upload");
  control_of(call).add_to_upload(id, call.target.count("part").value_or(0), call.request.body);
  return Json{{"upload", id}};
}

/// The server ends only once it has said so.
Response reply_and_then(const Json& reply, std::function<void()> next) {
  Response response = json_reply(200, formats::json_text(reply));
  response.when_sent = std::move(next);
  return response;
}

Result restore_upload(const Call& call) {
  ServerControl& control = control_of(call);
  control.restore_at_restart(call.body().text("upload"));
  return reply_and_then({{"restoring", true}}, [&control] { control.restart(); });
}

Result stop_server(const Call& call) {
  return reply_and_then({{"stopping", true}}, [&control = control_of(call)] { control.stop(); });
}

}  // namespace

std::span<const Route> server_routes() {
  static constexpr std::array routes{
      Route{"GET", "server", anybody, describe_server},
      Route{"POST", "server/organiser", anybody, redeem_ticket},
      Route{"POST", "server/phones", the_organiser, switch_phones},
      Route{"POST", "server/backup", the_organiser, send_backup},
      Route{"POST", "server/upload", the_organiser,
            [](const Call& call) -> Result { return Json{{"upload", control_of(call).begin_upload()}}; }, 201},
      Route{"POST", "server/upload/part", the_organiser, take_upload_part, 200, true},
      Route{"POST", "server/upload/check", the_organiser,
            [](const Call& call) -> Result { return control_of(call).check_upload(call.body().text("upload")); }},
      Route{"POST", "server/restore", the_organiser, restore_upload},
      Route{"POST", "server/stop", the_organiser, stop_server},
  };
  return routes;
}

}  // namespace hexumpire::api
