#pragma once

// The commands that move and check whole games.

#include <string>

#include "cli/commands.hpp"
#include "core/json.hpp"

namespace hexumpire::cli {

/// Each command reads what it needs of this.
struct RecordCall {
  std::string db;    ///< empty for the file that `serve` uses
  std::string file;  ///< the record or the backup; for `export`, empty for standard output
  std::string game;
  std::string public_url;
  std::string encoding;  ///< of the record
  bool with_secrets = false;
};

/// In ASCII, which no shell's redirection can garble.
std::string ascii_json(const Json& json);
/// How the links that a command prints begin.
std::string link_origin(const RecordCall& call);

int export_record(const RecordCall& call, OutputFormat format);
int import_record(const RecordCall& call, OutputFormat format);
int verify_record(const RecordCall& call, OutputFormat format);

}  // namespace hexumpire::cli
