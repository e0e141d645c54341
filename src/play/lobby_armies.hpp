#pragma once

// An army that is brought to a lobby has a fixed place after the scenario's own, by its seat. A placeholder fills the
// place of a seat that brought none. It is no army of the game, so players are never shown it.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace hexumpire::play {

constexpr std::string_view placeholder_prefix = "unused-";

/// A copy of the first army, so that it passes every check.
template <class Army>
void add_placeholder(std::vector<Army>& armies, const std::string& seat) {
  armies.push_back(armies.at(0));
  armies.back().id = std::string(placeholder_prefix) + seat;
}

template <class Army>
bool is_placeholder(const std::vector<Army>& armies, std::size_t place) {
  return place > 0 && armies[place].id.starts_with(placeholder_prefix) && armies[place].name == armies[0].name;
}

/// An army's place among those that players are shown.
template <class Army>
std::size_t shown_place(const std::vector<Army>& armies, std::size_t place) {
  std::size_t shown = 0;
  for (std::size_t before = 0; before < std::min(place, armies.size()); ++before)
    shown += is_placeholder(armies, before) ? 0U : 1U;
  return shown;
}

/// From the `armies` of a scenario's description, and from the choices of its settings.
template <class Army>
void hide_placeholders(const std::vector<Army>& armies, Json& described) {
  for (std::size_t place = armies.size(); place-- > 0;) {
    if (!is_placeholder(armies, place)) continue;
    described.at("armies").erase(place);
    for (Json& setting : described.at("settings")) {
      if (setting.contains("choices")) std::erase(setting["choices"].get_ref<Json::array_t&>(), Json(armies[place].id));
    }
  }
}

}  // namespace hexumpire::play
