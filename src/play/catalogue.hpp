#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/game.hpp"
#include "core/words.hpp"

namespace hexumpire::play {

/// What the creator of a game or a simulation changes about its scenario.
struct ScenarioOptions {
  Json settings = Json::object();
  std::map<std::string, std::filesystem::path> army_files;   ///< by seat; from the command line only
  std::map<std::string, std::map<std::string, int>> counts;  ///< by seat and unit, as in Contest::counts
  bool lobby = false;                                        ///< seats bring their armies first
  bool all_people = false;                                   ///< no seat is a bot
};

/// What a calculator is asked, by key.
using Question = std::map<std::string, std::string>;

/// The scenarios and games on offer, for those who may name none of them.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  [[nodiscard]] virtual std::vector<std::string> bundled_names() const = 0;
  /// A bundled scenario, never a path. Throws InputError for an unknown name or a bad option.
  [[nodiscard]] virtual std::shared_ptr<const Scenario> open(std::string_view name,
                                                             const ScenarioOptions& options) const = 0;
  /// From Scenario::game() and Scenario::save(). Nothing is validated again.
  [[nodiscard]] virtual std::shared_ptr<const Scenario> restore(std::string_view game, const Json& saved) const = 0;
  /// Asks a game's calculator. Throws InputError.
  [[nodiscard]] virtual Json odds(std::string_view game, const Question& /*question*/) const {
    throw InputError("the game " + in_quotes(game) + " has no calculator");
  }
};

}  // namespace hexumpire::play
