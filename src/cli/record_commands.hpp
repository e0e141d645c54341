#pragma once

// The commands that move and check whole games.

#include <string>

#include "cli/commands.hpp"

namespace hexumpire::cli {

/// Each command reads what it needs of this.
struct RecordCall {
  std::string db;    ///< empty for the file that `serve` uses
  std::string file;  ///< the record or the backup; for `export`, empty for standard output
  std::string game;
  std::string public_url;
  bool with_secrets = false;
};

int list_games(const RecordCall& call, Style style);
int back_up(const RecordCall& call, Style style);
int export_record(const RecordCall& call, Style style);
int import_record(const RecordCall& call, Style style);
int verify_record(const RecordCall& call, Style style);

}  // namespace hexumpire::cli
