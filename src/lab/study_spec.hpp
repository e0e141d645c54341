#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab/variation.hpp"

namespace hexumpire::lab {

enum class Command : std::uint8_t { simulate, sweep, balance };
/// In the order of Command.
const std::vector<std::string>& command_names();

/// What a user asks of the lab, in their own words.
struct Request {
  Command command = Command::simulate;
  std::string scenario;
  std::uint64_t games = 1000;  ///< of each variant
  std::uint64_t seed = 1;
  std::map<std::string, std::string> bots;      ///< by seat
  std::map<std::string, std::string> settings;  ///< and counts
  std::map<std::string, std::string> armies;    ///< files, by seat
  std::vector<std::pair<std::string, std::string>> vary;
  std::string between;  ///< "seats" or "roles"; empty for the game's own choice
  double within = 5;    ///< percentage points from even that still count as fair
  bool may_name_files = false;
  bool skips_unplayable = false;  ///< variants that the rules refuse, so long as one is left
  std::size_t most_variants = most_values;
  std::map<std::string, play::ArmyList> army_lists;  ///< by seat: those that were sent, not named
  std::shared_ptr<const StartPosition> from;         ///< a game to play on from, of the scenario that is opened
  /// The most that better players play in all, if not the lab's own bound. With 0 there are none.
  std::optional<std::uint64_t> better_games;
};

/// A level of play: the bots that meet in some of a study's games.
struct Level {
  std::vector<Bot> bots;  ///< by seat

  [[nodiscard]] bool is_uniform() const;
  /// Whether its games can show a scenario to be fair.
  [[nodiscard]] bool is_skilled() const;
  /// "quick", or "strong and quick".
  [[nodiscard]] std::string name() const;
};

/// The scenario with one value of each axis.
struct Variant {
  Json values = Json::object();  ///< by key
  std::shared_ptr<const Scenario> scenario;
};

/// Its roles, or each of its sides once.
std::vector<std::string> contenders_in(const Matchup& matchup, bool between_roles);

/// A request that has been checked, with every scenario that it could need opened.
struct StudySpec {
  using Opener = std::function<std::shared_ptr<const Scenario>(const play::ScenarioOptions&)>;

  /// Throws InputError, with the nearest valid name.
  StudySpec(Request asked, const Opener& open);

  Request request;
  /// The first plays the games that were asked for. Better ones follow, unless the request names a bot.
  std::vector<Level> levels;
  Matchup matchup;
  bool between_roles = false;
  /// The sides or roles whose shares of the wins should be equal.
  std::vector<std::string> contenders;
  std::vector<Axis> axes;
  std::vector<Variant> variants;  ///< the last axis changes fastest
  /// The variant that the others are compared with: the scenario as it stands if that is among them, or the first.
  std::size_t reference = 0;
  bool reference_is_own = false;
  std::vector<std::string> warnings;

  /// "the Protector", "Blue".
  [[nodiscard]] std::string title_of(const std::string& side_or_role) const;
  /// "rounds = 8 and carts = 2".
  [[nodiscard]] std::string label_of(const Json& values) const;
};

}  // namespace hexumpire::lab
