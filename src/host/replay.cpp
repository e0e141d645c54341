#include "host/replay.hpp"

#include <array>

#include "formats/json_text.hpp"
#include "host/entry_reader.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "play/partial_entry.hpp"
#include "play/replay_builder.hpp"

namespace hexumpire::host {
namespace {

Json lines_told(const Match& match, const Json& entry, Viewer viewer) {
  Json lines = Json::array();
  if (!entry.contains("events")) return lines;
  for (const Json& told : entry.at("events")) {
    if (viewer == Viewer::umpire() && told.at("event").contains(play::partial_key)) continue;
    if (audience_of(match, told).includes(viewer)) lines.push_back(told.at("event"));
  }
  return lines;
}

bool by_the_same_actor(const Json& entry, const Json& next) {
  return entry.at("actor") == next.at("actor") && entry.value("seat", "") == next.value("seat", "");
}

/// Follows a table's entries, and redraws only what they have changed.
class FrameMaker {
 public:
  FrameMaker(const Match& match, const play::Table& table, Viewer viewer)
      : match_(match),
        scenario_(table.game->scenario()),
        viewer_(viewer),
        then_{.key = table.key, .players = table.players} {}

  /// `next` is null after the last. There is no frame for a step that the viewer could not have seen by itself.
  std::optional<play::ReplayBuilder::Frame> follow(const Json& entry, const Json& next) {
    if (!is_announcement(entry)) advance(entry);
    for (Json& line : lines_told(match_, entry, viewer_)) lines_.push_back(std::move(line));
    // What a duty's action shows is in no log, and is gone by the seat's next step.
    const bool is_duty =
        std::ranges::count(match_.duties, entry.at("action").get<std::string>(), &play::TeamDuty::action) > 0;
    const bool is_mid_run = lines_.empty() && !is_duty && !next.is_null() && by_the_same_actor(entry, next);
    if (state_.is_null() || is_mid_run) return std::nullopt;

    const play::Table before = then_;
    then_.game = before.game == nullptr ? scenario_.restore(state_) : before.game->changed_to(state_, changed_);
    changed_.clear();
    const auto view = then_.seen_by(viewer_);
    const bool is_the_same_seat =
        before.game != nullptr && (!viewer_.seat || before.place_of(*viewer_.seat) == then_.place_of(*viewer_.seat));
    Json seen = is_the_same_seat ? view->json_since(*before.seen_by(viewer_)) : view->json();
    return play::ReplayBuilder::Frame{then_.game->round(), view->phase(), std::move(seen),
                                      std::exchange(lines_, Json::array()), entry.at("n")};
  }

 private:
  void advance(const Json& entry) {
    advance_state(state_, entry);
    if (entry.contains("state")) {
      changed_.emplace_back();
    } else {
      for (const Json& step : entry.at("change")) changed_.push_back(step.at("path"));
    }
  }

  const Match& match_;
  const Scenario& scenario_;
  Viewer viewer_;
  play::Table then_;  ///< as in the last frame
  Json state_;
  std::vector<std::string> changed_;  ///< JSON Pointers into the state, since the last frame
  Json lines_ = Json::array();
};

/// Null past the last that this copy of the match has.
Json next_entry(TableReader& entries, const Match& match) {
  const std::optional<std::string> text = entries.next();
  Json entry = text ? Json::parse(*text) : Json();
  return text && entry.at("n") <= match.entries ? std::move(entry) : Json();
}

/// How often each face has come up, by the seats whose dice they were.
class DiceCounts {
 public:
  explicit DiceCounts(bool splits_allies) : splits_allies_(splits_allies) {}

  void count(const play::Table& table, const Json& entry) {
    for (const play::Roll& roll : rolls_in(entry)) {
      if (roll.sides == sides) count(table, table.game->scenario().rollers(roll.stream), roll.face);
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
    allies.remove(no_seat);
    if (!splits_allies_ && !allies.empty()) return add(allies);
    for (const Seat seat : allies) add({seat});
  }

  bool splits_allies_;
  std::map<std::uint32_t, std::array<int, sides>> faces_;
};

Task<> count_dice(DiceCounts& counts, const Store& store, const Match& match, const play::Table& battle) {
  TableReader entries(store.chunks(match.id, battle.key, {}));
  for (std::optional<std::string> text = entries.next(); text; text = entries.next()) {
    if (text->find(R"("dice":[[)") == std::string::npos) continue;
    if (const Json entry = number_and_dice(*text); entry.at("n") <= match.entries) counts.count(battle, entry);
    co_await checkpoint;
  }
}

Json battle_listing(const Store& store, const Match& match, const play::Table& battle) {
  return {{"battle", battle.key},
          {"title", battle.game->scenario().describe().value("title", "")},
          {"seats", names_of(match, battle.onlookers().seats)},
          {"entry", number_and_dice(TableReader(store.chunks(match.id, battle.key, 1)).next().value()).at("n")}};
}

Json with_viewer(Json replay, const Match& match, const play::Table& table, Viewer viewer) {
  replay.erase("frames");
  replay.update({{"over", !table.in_play()},
                 {"seat", viewer.seat ? Json(match.seats[index(*viewer.seat)]) : Json()},
                 {"players", players_of(match)}});
  if (viewer.seat && table.key != play::main_table)
    replay["battle_seat"] = table.game->scenario().seats()[index(*table.place_of(*viewer.seat))];
  return replay;
}

}  // namespace

Task<> write_replay(const Store& store, const Match& match, const play::Table& table, Viewer viewer,
                    const TextSink& out) {
  // Allies in one battle may be foes in the next.
  const bool holds_battles = table.key == play::main_table && match.driver.tables().size() > 1;
  DiceCounts counts(holds_battles);
  ObjectWriter replay(out);

  replay.begin_list("frames");
  play::ReplayBuilder builder(table.key, table.game->scenario());
  FrameMaker frames(match, table, viewer);
  TableReader entries(store.chunks(match.id, table.key, {}));
  for (Json next = next_entry(entries, match); !next.is_null();) {
    const Json entry = std::exchange(next, next_entry(entries, match));
    counts.count(table, entry);
    if (std::optional<play::ReplayBuilder::Frame> frame = frames.follow(entry, next)) builder.add(std::move(*frame));
    for (const Json& frame : builder.take_frames()) replay.add(formats::json_text(frame));
    co_await checkpoint;
  }

  replay.begin_list("battles");
  for (const auto& keyed : match.driver.tables()) {
    const play::Table& battle = *keyed.second;
    if (battle.key == play::main_table) continue;
    if (holds_battles) co_await count_dice(counts, store, match, battle);
    if (battle.onlookers().includes(viewer)) replay.add(formats::json_text(battle_listing(store, match, battle)));
    co_await checkpoint;
  }
  Json rest = with_viewer(builder.finish(table.game->outcome()), match, table, viewer);
  rest["dice"] = counts.json(match);
  replay.finish({formats::json_text(rest)});
}

}  // namespace hexumpire::host
