#include "host/film.hpp"

#include <array>

#include "host/history.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "play/reel.hpp"

namespace hexumpire::host {
namespace {

Json lines_told(const Match& match, const Json& entry, Viewer viewer) {
  Json lines = Json::array();
  if (!entry.contains("events")) return lines;
  for (const Json& told : entry.at("events")) {
    if (audience_of(match, told).includes(viewer)) lines.push_back(told.at("event"));
  }
  return lines;
}

bool by_the_same_actor(const Json& entry, const Json& next) {
  return entry.at("actor") == next.at("actor") && entry.value("seat", "") == next.value("seat", "");
}

Json reel_of(const Match& match, const play::Table& table, const History& history, Viewer viewer) {
  const Scenario& scenario = table.game->scenario();
  play::Reel reel(table.key, scenario);
  play::Table then{.key = table.key, .players = table.players};
  Json state;
  Json lines = Json::array();
  for (std::size_t at = 0; at < history.size(); ++at) {
    const Json& entry = history[at].json;
    if (!history[at].is_announcement()) advance_state(state, entry);
    for (Json& line : lines_told(match, entry, viewer)) lines.push_back(std::move(line));
    // A glimpse is in no log, and is gone by the spotter's next step.
    const bool goes_on_unheard = lines.empty() && entry.at("action") != spot_action && at + 1 < history.size() &&
                                 by_the_same_actor(entry, history[at + 1].json);
    if (state.is_null() || goes_on_unheard) continue;
    then.game = scenario.restore(state);
    const auto view = then.seen_by(viewer);
    reel.add({then.game->round(), view->phase(), view->json(), std::exchange(lines, Json::array()), entry.at("n")});
  }
  return reel.finish(table.game->outcome());
}

/// How often each face has come up, by the seats whose dice they were.
class Luck {
 public:
  explicit Luck(bool parts_allies) : parts_allies_(parts_allies) {}

  void count(const play::Table& table, const History& history) {
    for (const StoredEntry& entry : history) {
      for (const play::Roll& roll : rolls_in(entry.json)) {
        if (roll.sides == sides) count(table, table.game->scenario().rollers(roll.stream), roll.face);
      }
    }
  }

  [[nodiscard]] Json json(const Match& match) const {
    Json rows = Json::array();
    for (const auto& [bits, faces] : faces_)
      rows.push_back({{"seats", names_of(match, SeatSet::from_bits(bits))}, {"faces", faces}});
    return rows;
  }

 private:
  static constexpr int sides = 6;

  void count(const play::Table& table, SeatSet places, int face) {
    const auto add = [&](SeatSet seats) { ++faces_[seats.bits()].at(static_cast<std::size_t>(face - 1)); };
    SeatSet allies;
    for (const Seat place : places) allies.add(table.players.at(index(place)));
    if (!parts_allies_ && !allies.empty()) return add(allies);
    for (const Seat seat : allies) add({seat});
  }

  bool parts_allies_;
  std::map<std::uint16_t, std::array<int, sides>> faces_;
};

}  // namespace

Json film_of(const Store& store, const Match& match, const play::Table& table, Viewer viewer) {
  const History own = history_of(store, match, table.key);
  Json film = reel_of(match, table, own, viewer);
  film.update({{"over", !table.in_play()},
               {"seat", viewer.seat ? Json(match.seats[index(*viewer.seat)]) : Json()},
               {"players", players_of(match)},
               {"battles", Json::array()}});
  if (viewer.seat && table.key != play::main_table)
    film["battle_seat"] = table.game->scenario().seats()[index(*table.place_of(*viewer.seat))];

  // Allies in one battle may be foes in the next.
  const bool holds_battles = table.key == play::main_table && match.driver.tables().size() > 1;
  Luck luck(holds_battles);
  luck.count(table, own);
  for (const auto& [key, battle] : match.driver.tables()) {
    if (key == play::main_table) continue;
    const History fought = history_of(store, match, key);
    if (holds_battles) luck.count(*battle, fought);
    if (!battle->onlookers().includes(viewer)) continue;
    film["battles"].push_back({{"battle", key},
                               {"title", battle->game->scenario().describe().value("title", "")},
                               {"seats", names_of(match, battle->onlookers().seats)},
                               {"entry", fought.at(0).json.at("n")}});
  }
  film["dice"] = luck.json(match);
  return film;
}

}  // namespace hexumpire::host
