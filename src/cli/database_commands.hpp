#pragma once

// The commands that look after a database and the games in it.

#include "cli/record_commands.hpp"

namespace hexumpire::cli {

int list_games(const RecordCall& call, OutputFormat format);
/// Fails if any game or page is damaged, though the copy is made.
int back_up(const RecordCall& call, OutputFormat format);
int restore_backup(const RecordCall& call, OutputFormat format);
int rehost_game(const RecordCall& call, OutputFormat format);
int remove_game(const RecordCall& call, OutputFormat format);

}  // namespace hexumpire::cli
