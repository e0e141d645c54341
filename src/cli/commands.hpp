#pragma once

// Each command prints its result on standard output and returns the exit code. A refused input throws InputError.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "play/odds_command.hpp"
#include "server/serve.hpp"

namespace hexumpire {
Bundle bundled_client();
}

namespace hexumpire::cli {

enum class OutputFormat : std::uint8_t { words, json };
using KeyValues = std::map<std::string, std::string>;

int serve(const server::ServeOptions& options);
int list_scenarios(OutputFormat format);
/// A folder stands for every .toml file under it.
int adjudicate(const std::vector<std::string>& paths, const std::string& encoding, OutputFormat format);
int odds(const play::OddsCommand& command, const play::OddsQuery& query, OutputFormat format);

}  // namespace hexumpire::cli
