#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/game.hpp"
#include "core/words.hpp"
#include "formats/folder.hpp"
#include "play/team_duty.hpp"

namespace hexumpire::play {

/// An army list that was sent, not named.
struct ArmyList {
  formats::File file;
  std::string name;  ///< of the army
};

/// What the creator of a game or a simulation changes about its scenario.
struct ScenarioOptions {
  Json settings = Json::object();
  std::map<std::string, std::filesystem::path> army_files;   ///< by seat; from the command line only
  std::map<std::string, std::map<std::string, int>> counts;  ///< by seat and unit, as in Matchup::counts
  bool lobby = false;                                        ///< seats bring their armies first
  bool all_people = false;                                   ///< no seat is a bot
  std::map<std::string, ArmyList> army_lists;                ///< by seat
  bool thorough = false;  ///< for a designer: the armies that no seat has are looked at too
  std::string encoding;   ///< of the files on disk that are not UTF-8; from the command line only

  /// The lists with the files, read. Throws InputError.
  [[nodiscard]] std::map<std::string, ArmyList> own_armies() const;
};

/// A bundled scenario, or one that was sent.
struct Source {
  std::string name;
  std::optional<formats::Files> upload;
};

/// The parameters of a game's odds calculator, by key.
using OddsQuery = std::map<std::string, std::string>;

/// The games and scenarios on offer, for the layers that must not know any game. games::Registry is the real one.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  [[nodiscard]] virtual std::vector<std::string> bundled_names() const = 0;
  /// A bundled scenario, never a path. Throws InputError for an unknown name or a bad option.
  [[nodiscard]] virtual std::shared_ptr<const Scenario> open(std::string_view name,
                                                             const ScenarioOptions& options) const = 0;
  /// From Scenario::game() and Scenario::save(). Nothing is validated again.
  [[nodiscard]] virtual std::shared_ptr<const Scenario> restore(std::string_view game, const Json& saved) const = 0;
  // For a game that comes from outside. Each throws, with the cause, unless the rules can safely play on from it.
  /// One that restore() has given.
  virtual void validate_scenario(const Scenario& /*scenario*/) const {}
  /// What Game::save() is said to have given, in a scenario that has passed.
  virtual void validate_state(const Scenario& /*scenario*/, const Json& /*saved*/) const {}
  /// Of all its games, since the API gives every team the same keys.
  [[nodiscard]] virtual TeamDuties team_duties() const { return {}; }
  /// Asks a game's calculator. Throws InputError.
  [[nodiscard]] virtual Json odds(std::string_view game, const OddsQuery& /*question*/) const {
    throw InputError("the game " + in_quotes(game) + " has no calculator");
  }

  /// Throws InputError, with a line for each mistake.
  [[nodiscard]] virtual std::shared_ptr<const Scenario> open_source(const Source& source,
                                                                    const ScenarioOptions& options) const {
    return open(source.name, options);
  }
  // For designers: the replies of docs/api.md. What is wrong with the files is among their findings, and is not thrown.
  [[nodiscard]] virtual Json check(const Source& /*source*/) const { throw no_designs(); }
  [[nodiscard]] virtual Json check_army(const Source& /*source*/, const Json& /*settings*/,
                                        const formats::File& /*list*/) const {
    throw no_designs();
  }
  [[nodiscard]] virtual Json vocabulary(std::string_view /*game*/) const { throw no_designs(); }
  [[nodiscard]] virtual Json draft(const Source& /*source*/) const { throw no_designs(); }
  [[nodiscard]] virtual Json draft_map(std::string_view /*game*/, const formats::Files& /*upload*/) const {
    throw no_designs();
  }

 private:
  static InputError no_designs() { return InputError("these games cannot be redesigned"); }
};

}  // namespace hexumpire::play
