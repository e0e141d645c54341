#include "play/bots.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::play {

std::vector<std::string> bot_names() { return {"random", "quick", "careful", "strong"}; }

std::string name_of(Bot bot) {
  return name_in(bot_names(), bot.kind) + (bot.playouts > 0 ? ":" + std::to_string(bot.playouts) : "");
}

Bot bot_named(std::string_view name) {
  const std::vector<std::string> names = bot_names();
  const std::string_view kind = name.substr(0, name.find(':'));
  if (std::ranges::count(names, kind) == 0) throw InputError(unknown_word("bot", kind, names));
  const Bot bot{static_cast<Bot::Kind>(index_in(names, kind))};
  if (kind == name) return bot;
  if (bot != Bot::strong)
    throw InputError("only strong takes a number of playouts, so there is no bot " + in_quotes(name));
  const std::optional<int> playouts = integer_in(name.substr(kind.size() + 1));
  if (!playouts || *playouts < 1 || *playouts > most_playouts) {
    throw InputError("in " + in_quotes(name) + ", the playouts must be a whole number from 1 to " +
                     std::to_string(most_playouts));
  }
  return {bot.kind, *playouts};
}

}  // namespace hexumpire::play
