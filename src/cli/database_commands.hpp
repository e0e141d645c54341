#pragma once

// The commands that look after a database and the games in it.

#include "cli/record_commands.hpp"

namespace hexumpire::cli {

int list_games(const RecordCall& call, Style style);
/// Fails if any game or page is damaged, though the copy is made.
int back_up(const RecordCall& call, Style style);
int restore_backup(const RecordCall& call, Style style);
int rehost_game(const RecordCall& call, Style style);
int remove_game(const RecordCall& call, Style style);

}  // namespace hexumpire::cli
