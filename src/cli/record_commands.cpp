#include "cli/record_commands.hpp"

#include <fmt/format.h>

#include "api/import_links.hpp"
#include "cli/terminal.hpp"
#include "core/words.hpp"
#include "formats/folder.hpp"
#include "formats/json_text.hpp"
#include "games/registry.hpp"
#include "os/output_file.hpp"
#include "os/system.hpp"
#include "storage/admin.hpp"

namespace hexumpire::cli {
namespace {

/// A campaign's record, indented and in UTF-16, fits.
constexpr std::size_t largest_record_mib = 1024;

using Refuse = std::function<int(const std::string& cause)>;

/// Hands the file's record, verified, to `use`.
int with_verified(const RecordCall& call, const std::function<void(const host::Verified&)>& use,
                  const Refuse& refuse) try {
  std::string bytes = formats::read_bytes(call.file, largest_record_mib);
  const auto name = [&] { return call.file; };
  const Json record =
      host::within(name, [&] { return run_to_end(host::read_record_file(std::move(bytes), call.encoding)); });
  use(host::within(name, [&] { return host::verify(games::Registry{}, record); }));
  return 0;
} catch (const std::exception& error) {
  return refuse(error.what());
}

int say_refused(const std::string& cause) {
  print_message(cause);
  return 1;
}

void warn_about(const host::Verified& verified) {
  for (const std::string& warning : verified.warnings) print_warning(warning);
}

void print_findings(const Json& found) {
  const auto line = [](const char* what, const std::string& text) { print_line(fmt::format("  {:<7}{}", what, text)); };
  const std::string entries = counted(found["entries"], "entry", "entries");
  const bool whole = found["rules_replayed"];
  const std::string ending = found["over"] == false               ? "not over"
                             : found["winners"].empty() || !whole ? "over"
                                                                  : "won by " + listed(found["winners"]);
  print_line(fmt::format("Verified{}: game {}, {}, {}.", whole ? "" : " in part", found["id"].get<std::string>(),
                         formats::json_text(found["title"]), ending));
  if (found["first_id"] != found["id"])
    line("id", "it began as " + found["first_id"].get<std::string>() + ", which is the id that the chain holds");
  line("seed", "matches its hash, " + found["seed_hash"].get<std::string>());
  line("dice", counted(found["dice"], "die", "dice") + ", each as the seed gives it, none skipped or repeated");
  line("chain", entries + ", unbroken, ending in " + found["last_hash"].get<std::string>());
  line("rules", whole ? "replayed: every action is lawful, and leads to the dice, events and state recorded"
                      : fmt::format("NOT replayed from entry {} on: another version judged it",
                                    found["replayed"].get<int>() + 1));
  if (found["practice"] == true)
    print_line("This is a practice game: its creator may have known the dice, or played every seat.");
  print_line(
      "A game made up afresh would pass too. Compare the seed's hash with the one that players saw at the start.");
}

void print_links(const Json& links) {
  const auto line = [](const std::string& who, const Json& url) {
    print_line(fmt::format("  {:<24} {}", who, url.get<std::string>()));
  };
  print_line(
      fmt::format("Imported as game {}. Keep these links: they are shown only once.", links["id"].get<std::string>()));
  line("host", links["host_url"]);
  if (links.contains("sandbox")) line("every seat", links["sandbox"]["url"]);
  for (const auto& [seat, team] : links["seats"].items()) {
    for (const Json& member : team["members"]) {
      line(team["members"].size() == 1 ? seat : fmt::format("{} ({})", seat, member["name"].get<std::string>()),
           member["url"]);
    }
  }
}

}  // namespace

std::string ascii_json(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

std::string link_origin(const RecordCall& call) {
  return call.public_url.empty() ? fmt::format("http://127.0.0.1:{}", server::default_port)
                                 : api::public_origin(call.public_url);
}

int export_record(const RecordCall& call, OutputFormat format) {
  const Json record = storage::export_game(games::Registry{}, server::database_to_read(call.db), call.game);
  const bool over = !record.contains("unfinished");
  if (!over && !call.with_secrets) {
    throw InputError(fmt::format(
        "game {} is not over, and its record holds every secret and the dice to come; add --with-secrets to export it",
        call.game));
  }
  os::survive_failed_writes();
  if (call.file.empty()) {
    print_line(ascii_json(record));
  } else {
    const OutputKind kind{.refusal = "this exists already, and an export never replaces anything; name a new file",
                          .is_private = true};
    write_output(call.file, kind, ascii_json(record) + '\n');
    const Json summary = {
        {"id", call.game}, {"file", call.file}, {"over", over}, {"entries", record["entries"].size()}};
    print_line(format == OutputFormat::json ? ascii_json(summary)
                                            : fmt::format("Game {} is in {}.", call.game, call.file));
  }
  if (!over) print_message("This record holds every secret and the dice to come. Keep it from the players.");
  return 0;
}

int import_record(const RecordCall& call, OutputFormat format) {
  const std::string origin = link_origin(call);
  os::survive_failed_writes();
  const auto take_in = [&](const host::Verified& verified) {
    const host::Imported imported =
        storage::import_game(games::Registry{}, server::database_to_write(call.db), verified);
    warn_about(verified);
    if (imported.id != verified.parsed.id) {
      print_message(fmt::format("There is a game {} here already, so this one has a new id.", verified.parsed.id));
    }
    const Json links = api::links_of_import(imported, origin);
    format == OutputFormat::json ? print_line(ascii_json(links)) : print_links(links);
  };
  return with_verified(call, take_in, say_refused);
}

int verify_record(const RecordCall& call, OutputFormat format) {
  const auto report = [&](const host::Verified& verified) {
    const Json found = findings_of(verified);
    format == OutputFormat::json ? print_line(ascii_json(found)) : print_findings(found);
    warn_about(verified);
  };
  return with_verified(call, report, [&](const std::string& cause) {
    if (format == OutputFormat::json) print_line(ascii_json({{"verified", false}, {"fault", cause}}));
    return say_refused(cause);
  });
}

}  // namespace hexumpire::cli
