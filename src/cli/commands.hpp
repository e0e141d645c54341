#pragma once

// Each command prints its result on standard output and returns the exit code. A refused input throws InputError.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "server/serve.hpp"

namespace hexumpire {
Bundle bundled_client();
}

namespace hexumpire::cli {

enum class Style : std::uint8_t { words, json };
using Pairs = std::map<std::string, std::string>;

int serve(const server::ServeOptions& options);
int list_scenarios(Style style);
/// A folder stands for every .toml file under it.
int adjudicate(const std::vector<std::string>& paths, const std::string& encoding, Style style);

struct SkirmishRoll {
  int dice = 0;
  int toughness = 0;
  int wounds = 0;
};
int skirmish_odds(const SkirmishRoll& roll, Style style);
/// `question` has the keys of the calculator's route.
int battle_odds(const Pairs& question, Style style);

}  // namespace hexumpire::cli
