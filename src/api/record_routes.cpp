// The routes that take whole games in and out, as the records of docs/records.md.

#include <array>

#include "api/import_links.hpp"
#include "api/route.hpp"

namespace hexumpire::host {
NLOHMANN_JSON_SERIALIZE_ENUM(RecordAge, {{RecordAge::unknown, "unknown"},
                                         {RecordAge::same, "same"},
                                         {RecordAge::older, "older"},
                                         {RecordAge::newer, "newer"},
                                         {RecordAge::diverged, "diverged"}})
}  // namespace hexumpire::host

namespace hexumpire::api {
namespace {

constexpr std::size_t mib = std::size_t{1024} * 1024;
// Reading a record takes ten times its size in memory, so whoever shows no key gets less.
constexpr std::size_t largest_record_mib = 256;
constexpr std::size_t largest_record_without_a_key_mib = 32;

bool may_load(const Call& call) { return call.is_organiser() || call.require_key("Loading a game"); }

std::string next_piece(GzipReader& reader) try { return reader.read(mib / 4); } catch (const std::runtime_error&) {
  throw InputError("this packed file is damaged, or has been cut short");
}

Task<std::string> file_in(std::string body, std::size_t most_mib) {
  if (!body.starts_with("\x1f\x8b")) co_return std::move(body);
  GzipReader reader(body);
  std::string file;
  for (std::string piece = next_piece(reader); !piece.empty(); piece = next_piece(reader)) {
    if (file.append(piece).size() > most_mib * mib) {
      const char* remedy = most_mib < largest_record_mib ? "the organiser can load a larger one"
                                                         : "the command `import` takes a larger one";
      throw InputError(fmt::format("this file is larger than {} MiB; {}", most_mib, remedy));
    }
    co_await checkpoint;
  }
  co_return file;
}

Json reply_to_load(const host::Loaded& loaded, const std::string& origin) {
  Json reply = {{"loaded", loaded.imported.has_value()}, {"verification", loaded.findings}, {"copies", Json::array()}};
  for (const host::StoredCopy& copy : loaded.copies)
    reply["copies"].push_back({{"id", copy.id}, {"record_is", copy.record_is}});
  if (loaded.imported) reply.update(links_of_import(*loaded.imported, origin));
  return reply;
}

Result load_record(const Call& call) {
  const std::string copy = call.target.text_if_any("copy").value_or("no");
  if (copy != "yes" && copy != "no") throw malformed("bad_query", R"("copy" must be "yes" or "no".)");
  const host::LoadOptions options{.even_if_here = copy == "yes", .may_compare = call.is_organiser()};
  const std::size_t most_mib = may_load(call) ? largest_record_mib : largest_record_without_a_key_mib;
  const auto reply = [origin = call.link_origin()](const host::Loaded& loaded) {
    return reply_to_load(loaded, origin);
  };
  // With one owner, they are read one at a time.
  return {TaskKind::read, "loading a record", [&](const host::TextSink& out) {
            return write_json(call.host.load(file_in(call.request.body, most_mib), options), reply, out);
          }};
}

Result list_games(const Call& call) {
  const auto reply = [](Json games) { return Json{{"games", std::move(games)}}; };
  return {TaskKind::read, "listing the games",
          [&](const host::TextSink& out) { return write_json(call.host.stored_games(), reply, out); }};
}

/// A browser whose storage is full cannot store an announcement, and saving a game is how its user makes room.
host::Announce announce_for(const Call& call) {
  if (!call.policy.everyone_is_organiser) return host::Announce::always;
  return call.target.text_if_any("announce") == "no" ? host::Announce::never : host::Announce::if_shared;
}

Result export_record(const Call& call) {
  const host::Announce announce = announce_for(call);
  return {TaskKind::read, call.caller.game,
          [&](const host::TextSink& out) { return call.host.export_record(call.caller.game, announce, out); }};
}

Result rehost_game(const Call& call) { return call.invitation(call.host.rehost(call.caller.game)); }

Result remove_game(const Call& call) {
  call.host.remove(call.caller.game);
  return Json{{"id", call.caller.game}, {"removed", true}};
}

}  // namespace

std::span<const Route> record_routes() {
  static constexpr std::array routes{
      Route{"POST", load_route, may_load, load_record, 200, true},
      Route{"GET", "games", the_organiser, list_games},
      Route{"POST", "games/ID/export", the_organiser, export_record},
      Route{"POST", "games/ID/rehost", the_organiser, rehost_game},
      Route{"POST", "games/ID/remove", the_organiser, remove_game},
  };
  return routes;
}

}  // namespace hexumpire::api
