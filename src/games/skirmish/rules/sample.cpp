// Draws what a viewer cannot see.

#include <algorithm>

#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish {
namespace {

using Groups = StaticVector<std::uint8_t, most_groups>;

Groups groups_still_hidden(const Position& position) {
  Groups groups;
  for (int group = 1; group <= position.settings().groups; ++group) {
    const auto& tokens = position.open().tokens;
    if (std::ranges::find(tokens, group, &Token::group) == tokens.end())
      groups.push_back(static_cast<std::uint8_t>(group));
  }
  return groups;
}

/// A4: any division of the hidden figures that keeps each group within its limits.
std::vector<std::uint8_t> draw_division(const Position& position, Rng& rng) {
  std::vector<std::uint8_t> group_of(position.figures().size(), 0);
  if (!position.progress().route) return group_of;
  std::vector<FigureId> hidden;
  for (const FigureId id : position.figures(position.destroyer())) {
    if (position.figure(id).status == Status::hidden) hidden.push_back(id);
  }
  rng.shuffle(hidden);

  const Settings& settings = position.settings();
  std::vector<std::uint8_t> places;
  std::vector<std::uint8_t> spare_places;
  for (const std::uint8_t group : groups_still_hidden(position)) {
    places.insert(places.end(), static_cast<std::size_t>(settings.group_least), group);
    spare_places.insert(spare_places.end(), static_cast<std::size_t>(settings.group_most - settings.group_least),
                        group);
  }
  rng.shuffle(spare_places);
  places.insert(places.end(), spare_places.begin(), spare_places.end());

  // While the Destroyer is at it, any number of them may have been grouped.
  const bool under_way = position.progress().step == Step::groups;
  const std::size_t grouped = std::min(places.size(), under_way ? rng.below(hidden.size() + 1) : hidden.size());
  for (std::size_t at = 0; at < grouped; ++at) group_of[index(hidden[at])] = places[at];
  return group_of;
}

Secrets draw_secrets(const Position& position, Seat seat, Rng& rng) {
  Secrets secrets;
  const Progress& progress = position.progress();
  if (progress.step == Step::lobby && !progress.in_lobby.contains(seat)) {
    secrets.army = static_cast<std::uint8_t>(rng.below(position.scenario().armies.size()));
  }
  if (position.settings().groups > 0 && progress.protector == other(seat))
    secrets.group_of = draw_division(position, rng);
  return secrets;
}

Sealed draw_sealed(const Position& position, Rng& rng) {
  Sealed sealed;
  if (position.progress().step <= Step::groups) return sealed;
  Groups groups = groups_still_hidden(position);
  rng.shuffle(groups);
  for (std::size_t number = 0; number < position.open().tokens.size(); ++number) {
    if (position.open().tokens[number].status == Status::dead) continue;
    sealed.group_under[number] = groups.back();
    groups.pop_back();
  }
  return sealed;
}

}  // namespace

State sample(const View& view, Rng& rng) {
  State state{.open = view.open()};
  for (const Seat seat : {blue, red}) {
    const Secrets* known = view.secrets_of(seat);
    state.secrets[index(seat)] = known != nullptr ? *known : draw_secrets(view, seat, rng);
  }
  state.sealed = view.sealed() != nullptr ? *view.sealed() : draw_sealed(view, rng);
  return state;
}

}  // namespace hexumpire::skirmish
