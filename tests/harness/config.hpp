#pragma once

// What the random-play harness is asked, and what it answers.

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "os/system.hpp"
#include "play/adapter.hpp"

namespace hexumpire::harness {

/// `./test --long` asks for many more games.
inline int games_for(int short_form, int long_form) {
  return os::environment("HEXUMPIRE_LONG") == "1" ? long_form : short_form;
}

/// Who picks each action. `anyone` draws evenly among the listed ones, with a change of mind now and then.
enum class Player : std::uint8_t { anyone, random_bot, quick_bot };

struct Config {
  Player player = Player::anyone;
  int games = 1;
  std::uint64_t seed = 1;
  /// A running timer runs out before one action in this many; with 0, only when nothing else can happen.
  std::size_t time_up_one_in = 0;
  /// A game that takes more actions counts as endless.
  int longest_game = 20'000;
};

/// How often each thing was really tried, so that a test can assert that its run was not empty.
using Counts = std::map<std::string, int, std::less<>>;

/// A broken promise. what() starts with the name of the check, and ends with the seed and the last actions.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// clang-format off
/// What a game's tests add to its play::GameIo.
template <class Io, class G = typename Io::Rules>
concept Testable = play::GameIo<Io> &&
    requires(const typename G::View& view, const typename G::State& state, const Json& json, Viewer viewer) {
  { Io::load_scenario(json) } -> std::same_as<typename G::Scenario>;
  /// What a player might ask to preview, sensibly or not.
  { Io::subjects(view) } -> std::same_as<std::vector<std::string>>;
  /// Names for the secrets in which a state and its twin differ. Each is counted.
  { Io::secrets_apart(state, state, viewer) } -> std::same_as<std::vector<std::string>>;
  { state == state } -> std::same_as<bool>;
};
// clang-format on

}  // namespace hexumpire::harness
