#include "cli/database_commands.hpp"

#include <fmt/format.h>

#include "api/access_policy.hpp"
#include "cli/terminal.hpp"
#include "core/words.hpp"
#include "games/registry.hpp"
#include "os/system.hpp"
#include "storage/admin.hpp"
#include "storage/backup.hpp"

namespace hexumpire::cli {
namespace {

void name_damaged(const std::string& id, const std::string& fault) {
  print_message(fmt::format("game {} is damaged: {}", id, fault));
}

/// Tells of all damage on standard error, and returns the keys that `backup` and `restore` share.
Json summary_of(const storage::Backup& backup, const std::string& file) {
  Json summary = {
      {"file", file}, {"games", backup.games.sound}, {"damaged", Json::array()}, {"salvaged", backup.salvaged}};
  if (backup.salvaged) print_message("Some pages of the file are damaged. The copy has every row that could be read.");
  for (const auto& [id, fault] : backup.games.damaged) {
    name_damaged(id, fault);
    summary["damaged"].push_back({{"id", id}, {"fault", fault}});
  }
  return summary;
}

std::string contents_of(const storage::Inventory& games) {
  std::string sound = counted(static_cast<long long>(games.sound), "game");
  if (games.damaged.empty()) return sound;
  return fmt::format("{}, and what is left of {},", sound, counted(std::ssize(games.damaged), "damaged one"));
}

}  // namespace

int list_games(const RecordCall& call, OutputFormat format) {
  const Json games = storage::stored_games(server::database_to_read(call.db));
  for (const Json& game : games) {
    if (game.contains("damaged")) name_damaged(game["id"], game["damaged"]);
  }
  if (format == OutputFormat::json) {
    print_line(ascii_json({{"games", games}}));
    return 0;
  }
  if (games.empty()) print_message("This database holds no game.");
  for (const Json& game : games) {
    const char* standing = game.contains("damaged") ? "damaged" : game["over"] == true ? "over" : "in play";
    print_line(fmt::format("{}  {:<7}  {:>13}  {}", game["id"].get<std::string>(), standing,
                           counted(game["entries"], "entry", "entries"), game["title"].get<std::string>()));
  }
  return 0;
}

int back_up(const RecordCall& call, OutputFormat format) {
  os::survive_failed_writes();
  const storage::Backup backup = storage::back_up(games::Registry{}, server::database_to_read(call.db), call.file);
  const Json summary = summary_of(backup, call.file);
  print_line(format == OutputFormat::json ? ascii_json(summary)
                                          : fmt::format("Copied {} to {}.", contents_of(backup.games), call.file));
  return backup.salvaged || !backup.games.damaged.empty() ? 1 : 0;
}

int restore_backup(const RecordCall& call, OutputFormat format) {
  os::survive_failed_writes();
  const std::string database = server::database_to_read(call.db).string();
  const storage::Restored restored = storage::restore(games::Registry{}, call.file, database);
  Json summary = summary_of(restored, database);
  summary["replaced"] = restored.replaced.empty() ? Json() : Json(restored.replaced.string());
  if (format == OutputFormat::json) {
    print_line(ascii_json(summary));
    return 0;
  }
  print_line(fmt::format("Restored {} to {}.", contents_of(restored.games), database));
  if (!restored.replaced.empty()) print_line(fmt::format("What was there is now {}.", restored.replaced.string()));
  return 0;
}

int rehost_game(const RecordCall& call, OutputFormat format) {
  const std::string origin = link_origin(call);
  os::survive_failed_writes();
  const std::string token = storage::rehost(games::Registry{}, server::database_to_read(call.db), call.game);
  const std::string url = api::game_link(origin, call.game, token);
  if (format == OutputFormat::json) {
    print_line(ascii_json({{"id", call.game}, {"host_token", token}, {"host_url", url}}));
    return 0;
  }
  print_line("The old host link no longer works, and the players are told. Keep this one: it is shown only once.");
  print_line("  " + url);
  return 0;
}

int remove_game(const RecordCall& call, OutputFormat format) {
  os::survive_failed_writes();
  if (!storage::remove_game(server::database_to_read(call.db), call.game))
    print_warning("some of its rows are on damaged pages, and stay in the file; back that up, and restore the backup");
  print_line(format == OutputFormat::json ? ascii_json({{"id", call.game}, {"removed", true}})
                                          : fmt::format("Removed game {}.", call.game));
  return 0;
}

}  // namespace hexumpire::cli
