#pragma once

// A scenario's settings as users see and change them, whatever the game.

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/errors.hpp"
#include "core/json.hpp"
#include "core/words.hpp"
#include "play/mapped.hpp"

namespace hexumpire::play {

struct Setting {
  std::string key;
  std::string_view rule;
  std::string help;
  int value = 0;  ///< for a setting with words, the place of the one in force
  int least = 0;
  int most = 0;
  std::vector<std::string> words;
  std::string_view mechanic;  ///< the key of the setting that switches it on, which may be its own; or empty
};

/// A member of a game's Settings, as a number.
template <class Settings>
struct Member {
  int (*get)(const Settings&);
  void (*set)(Settings&, int);
};

template <class Settings, class Value>
Settings owner_of(Value Settings::*);

template <auto pointer, class Settings = decltype(owner_of(pointer))>
constexpr Member<Settings> member = {[](const Settings& settings) { return static_cast<int>(settings.*pointer); },
                                     [](Settings& settings, int value) {
                                       settings.*pointer =
                                           static_cast<std::remove_reference_t<decltype(settings.*pointer)>>(value);
                                     }};

/// A row of a game's table of settings.
template <class Settings>
struct SettingSpec {
  std::string_view key;
  Member<Settings> member;
  std::string_view rule;
  std::string_view help;
  int least = 0;
  int most = 0;
  std::string_view words;  ///< with spaces between
  std::string_view mechanic;

  [[nodiscard]] Setting in(const Settings& settings) const {
    const std::vector<std::string_view> choices = words_of(words);
    return {
        std::string(key), rule, std::string(help), member.get(settings), least, most, {choices.begin(), choices.end()},
        mechanic};
  }
};

/// Which of a scenario's armies a seat brings.
template <class Army>
Setting army_setting(const std::string& seat, std::string_view rule, const std::vector<Army>& armies, int value) {
  return {seat + "_army", rule, capitalised(seat) + "'s army", value, 0, 0, mapped(armies, &Army::id)};
}

/// The value that `text` gives the setting `key`. Throws InputError for an unknown key or a value out of range.
int read_setting(const std::vector<Setting>& settings, std::string_view key, std::string_view text, const Place& place);
/// A value from a request, as read_setting() takes it.
std::string setting_text(const Json& value);

/// For players.
Json describe_settings(const std::vector<Setting>& settings);
/// Each value by its key.
Json save_settings(const std::vector<Setting>& settings);

}  // namespace hexumpire::play
