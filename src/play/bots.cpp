#include "play/bots.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::play {

std::vector<std::string> bot_names() { return {"random", "quick"}; }

std::string name_of(Bot bot) { return bot_names()[static_cast<std::size_t>(bot)]; }

Bot bot_named(std::string_view name) {
  const std::vector<std::string> names = bot_names();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError(unknown_word("bot", name, names));
  return static_cast<Bot>(found - names.begin());
}

}  // namespace hexumpire::play
