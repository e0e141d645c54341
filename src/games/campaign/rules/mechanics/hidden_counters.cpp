#include "games/campaign/rules/mechanics/hidden_counters.hpp"

namespace hexumpire::campaign {
namespace {

using Counters = std::vector<Counter>;

std::pair<Seat, GroupId> name_on(const Counter& counter) { return {counter.nation, counter.group}; }

const Counter* counter_among(const Counters& counters, Seat nation, GroupId group) {
  const auto found = std::ranges::lower_bound(counters, std::pair{nation, group}, {}, name_on);
  return found != counters.end() && name_on(*found) == std::pair{nation, group} ? &*found : nullptr;
}

/// With no nation, all: the umpire's.
Counters counters_seen_by(const Position& position, std::optional<Seat> nation) {
  Counters counters = position.open().counters;
  if (!nation) return counters;
  const HexSet seen = places_seen_by(position, *nation);
  std::erase_if(counters, [&](const Counter& counter) { return !seen[index(counter.hex)]; });
  return counters;
}

/// The moves of any happening that has some.
Moves* moves_in(EventData& what) {
  return std::visit(
      [](auto& happening) -> Moves* {
        if constexpr (requires { happening.moves; }) return &happening.moves;
        return nullptr;
      },
      what);
}

/// Cuts a happening down to what was seen of it, and does the same to `known`. False if nothing is left. A move is told
/// only if both of its ends were seen.
bool keep_what_was_seen(EventData& what, Counters& known, const Counters& after) {
  const auto update = [&](Seat nation, GroupId group) {
    std::erase_if(known, [&](const Counter& counter) { return name_on(counter) == std::pair{nation, group}; });
    if (const Counter* now = counter_among(after, nation, group)) add_counter(known, *now);
  };
  if (Moves* moves = moves_in(what)) {
    drop_if(*moves, [&](const Move& move) {
      return counter_among(known, move.nation, move.group) == nullptr ||
             counter_among(after, move.nation, move.group) == nullptr;
    });
    for (const Move& move : *moves) update(move.nation, move.group);
    return !moves->empty();
  }
  if (auto* vanished = std::get_if<event::Vanished>(&what)) {
    drop_if(vanished->counters,
            [&](const Counter& counter) { return counter_among(known, counter.nation, counter.group) == nullptr; });
    for (const Counter& counter : vanished->counters) update(counter.nation, counter.group);
    return !vanished->counters.empty();
  }
  const auto* sailed = std::get_if<event::Sailed>(&what);
  if (sailed == nullptr || counter_among(known, sailed->nation, sailed->group) == nullptr) return false;
  update(sailed->nation, sailed->group);
  return true;
}

void show_as_seen(Referee& referee, std::optional<Seat> nation, EventData what, Counters known) {
  const Counters after = counters_seen_by(referee, nation);
  // Recruits and changes of control are not shown as they happen, so plotting starts with a full report.
  const auto* opened = std::get_if<event::OrdersOpened>(&what);
  const bool is_a_report = opened != nullptr && (!opened->mover || opened->after_recruits || opened->mover == nation);
  if (is_a_report) known.clear();
  if (keep_what_was_seen(what, known, after)) referee.show_to(nation, std::move(what), after);
  if (known == after && !is_a_report) return;

  event::Sighted sighted{nation};
  for (const Counter& counter : after) {
    const Counter* before = counter_among(known, counter.nation, counter.group);
    if (counter.nation != nation && (before == nullptr || *before != counter)) sighted.come.push_back(counter);
  }
  for (const Counter& counter : known) {
    if (counter.nation != nation && counter_among(after, counter.nation, counter.group) == nullptr)
      sighted.gone.push_back(counter);
  }
  referee.show_to(nation, std::move(sighted), after);
}

}  // namespace

const Counter* counter_of(const Position& position, Seat nation, GroupId group) {
  return counter_among(position.open().counters, nation, group);
}

void add_counter(Counters& counters, const Counter& counter) {
  counters.insert(std::ranges::upper_bound(counters, name_on(counter), {}, name_on), counter);
}

HexSet places_seen_by(const Position& position, Seat nation) {
  const Map& map = position.map();
  const SeatSet friends = position.friends_of(nation) & (position.present() | position.progress().leaving);
  HexSet seen;
  SmallVector<Hex, 256> reached;
  const auto see = [&](Hex hex) {
    if (!seen[index(hex)]) reached.push_back(hex);
    seen.set(index(hex));
  };
  for (const Counter& counter : position.open().counters) {
    if (friends.contains(counter.nation)) see(counter.hex);
  }
  for (std::size_t number = 0; number < map.sites.size(); ++number) {
    const std::optional<Seat> holder = position.open().control[number];
    if (holder && friends.contains(*holder)) see(map.sites[number].hex);
  }
  // C6 needs to know who stands beside a centre, even one that is lost.
  for (const Seat ally : friends) std::ranges::for_each(position.scenario().nation(ally).centres, see);

  std::size_t next = 0;
  for (int step = 0; step < position.settings().sight; ++step) {
    for (const std::size_t end = reached.size(); next < end; ++next) {
      const Hex from = reached[next];
      for (const Link link : map.links[from]) see(link.to);
      for (const Link link : map.links_in[from]) see(link.to);
    }
  }
  return seen;
}

Public as_seen_by(const Position& position, std::optional<Seat> nation) {
  const HexSet seen = nation ? places_seen_by(position, *nation) : HexSet{};
  Public board = position.open();
  std::erase_if(board.counters, [&](const Counter& counter) { return !seen[index(counter.hex)]; });
  std::erase_if(board.meetings, [&](Hex hex) { return !seen[index(hex)]; });
  return board;
}

void show_as_far_as_seen(Referee& referee, const EventData& what, Counters before) {
  Public board = referee.open();
  board.counters = std::move(before);
  const Position earlier(referee.scenario(), board);
  EventData heading = what;
  if (moves_in(heading) == nullptr && !std::holds_alternative<event::Vanished>(what) &&
      !std::holds_alternative<event::Sailed>(what))
    referee.announce(std::move(heading));
  // Nothing has moved, and the armies that a campaign starts with are in the first report.
  if (std::holds_alternative<event::TurnBegan>(what)) return;
  for (const Seat nation : referee.players()) show_as_seen(referee, nation, what, counters_seen_by(earlier, nation));
  show_as_seen(referee, std::nullopt, what, board.counters);
}

}  // namespace hexumpire::campaign
