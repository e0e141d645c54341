// The routes of the balance lab.

#include <array>

#include "api/lab_service.hpp"
#include "api/route.hpp"

namespace hexumpire::api {
namespace {

bool study_token(const Call& call) {
  call.lab.authenticate(call.caller.game, call.caller.token);
  return true;
}

Result start_study(const Call& call) {
  const Body body = call.body();
  if (!body.has("from")) return call.lab.start(body);
  const RecordPoint point(body.part("from"));
  const auto start = [&lab = call.lab, body](StartPosition games) {
    return lab.start(body, std::make_shared<const StartPosition>(std::move(games)));
  };
  return {TaskKind::read, point.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.start_position(point.caller, point.entry), start, out);
          }};
}

Result watch_study(const Call& call) { return call.lab.watch(call.caller.game, call.caller.token, call.body()); }

template <auto question>
Result ask_lab(const Call& call) {
  return (call.lab.*question)(call.caller.game, call.caller.token);
}

}  // namespace

std::span<const Route> lab_routes() {
  static constexpr std::array routes{
      Route{"POST", "lab", [](const Call& call) { return call.require_key("Using the lab"); }, start_study, 201, true},
      Route{"GET", "lab/ID", study_token, ask_lab<&LabService::status>},
      Route{"POST", "lab/ID/stop", study_token, ask_lab<&LabService::stop>},
      Route{"POST", "lab/ID/remove", study_token, ask_lab<&LabService::remove>},
      Route{"POST", "lab/ID/watch", study_token, watch_study, 201},
      Route{"GET", "lab/ID/summary", study_token, ask_lab<&LabService::summary>},
      Route{"GET", "lab/ID/report", study_token, ask_lab<&LabService::report>},
      Route{"GET", "lab/ID/csv", study_token, ask_lab<&LabService::csv>},
  };
  return routes;
}

}  // namespace hexumpire::api
