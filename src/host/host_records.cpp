// The part of Host that takes whole games in and out: loading, exporting, listing and removing.

#include <algorithm>
#include <span>

#include "host/import.hpp"
#include "host/match_cache.hpp"
#include "host/picture.hpp"
#include "host/record.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// A dormant game's clocks stand still.
Change change_now(const MatchCache& cache, const Match& match) {
  return {match, match.dormant ? match.counted_at : cache.now()};
}

bool is_announced(const Match& match, Announce announce) {
  if (match.over() || announce == Announce::never) return false;
  const auto is_human = [](const ViewerSlot& slot) { return !slot.bot; };
  return announce == Announce::always ||
         std::ranges::count_if(std::span(match.slots).first(match.seats.size()), is_human) > 1;
}

/// It leaves out the number of entries, which would betray secret actions.
Json listing_of(const MatchCache& cache, const std::string& id) try {
  const GameRows rows = cache.store().game(id).value();
  const Json saved = Json::parse(rows.body);
  const Match match = load_match(rows, saved, cache.catalogue().team_duties());
  if (match.slots.size() < match.seats.size()) throw std::runtime_error("its rows disagree about its seats");
  return {{"id", id},
          {"title", match.title},
          {"players", players_of(match)},
          {"over", saved.value("over", false)},
          {"damaged", false}};
} catch (const std::exception&) {
  return {{"id", id}, {"title", ""}, {"players", Json::object()}, {"over", false}, {"damaged", true}};
}

}  // namespace

Task<Loaded> Host::load(Task<std::string> file, const LoadOptions& options) {
  const std::scoped_lock lock(creating_);
  std::erase_if(loads_, [](const auto& permit) { return permit.expired(); });
  if (loads_.size() >= limits_.records_being_loaded) {
    throw Rejection(Rejection::Kind::too_many, "too_many_loads",
                    "Other games are being loaded just now. Try again in a moment.");
  }
  const auto permit = std::make_shared<bool>();
  loads_.emplace_back(permit);
  return load_task(std::move(file), options, permit);
}

Task<Loaded> Host::load_task(Task<std::string> file, LoadOptions options, std::shared_ptr<void> permit) {
  const std::shared_ptr<void> place = std::move(permit);
  std::string bytes = co_await file;
  Task<Json> reading = read_record_file(std::move(bytes));
  const Json record = co_await reading;
  const Verified verified = co_await verify_in_steps(catalogue(), record);
  require_playable(verified);
  Loaded loaded{findings_of(verified)};
  loaded.copies = co_await stored_copies(catalogue(), cache_->store(), verified.parsed, options.may_compare);
  if (!loaded.copies.empty() && !options.even_if_here) co_return loaded;

  {
    // Not held for the write, which may take seconds.
    const std::scoped_lock lock(creating_);
    require_room_for_a_game();
  }
  // Clients key what they remember by the id, so a file cannot choose one of another shape, like "constructor".
  const std::string fresh_id = new_game_id();
  const std::string& id = verified.parsed.id.size() == fresh_id.size() ? verified.parsed.id : fresh_id;
  loaded.imported = import_record(catalogue(), cache_->store(), verified, id);
  co_return loaded;
}

Task<Json> Host::stored_games() {
  Json games = Json::array();
  const std::vector<std::string> ids = cache_->store().game_ids();
  for (const std::string& id : ids) {
    games.push_back(listing_of(*cache_, id));
    co_await checkpoint;
  }
  co_return games;
}

Task<> Host::export_record(const std::string& id, Announce announce, TextSink out) {
  const LockedMatch live = cache_->open(id);
  Change change = change_now(*cache_, live->match);
  if (!is_announced(change.match(), announce)) return write_record(cache_->store(), change.match(), std::move(out));
  change.announce(
      {"export",
       "This game has been saved to a file. Whoever reads that file can see every secret and the dice to come.", true});
  cache_->commit(live, std::move(change));
  return write_record(cache_->store(), live->match, std::move(out));
}

std::string Host::rehost(const std::string& id) {
  const LockedMatch live = cache_->open(id);
  Change change = change_now(*cache_, live->match);
  std::string token = change.replace_host_link();
  cache_->commit(live, std::move(change));
  return token;
}

void Host::remove(const std::string& id) { cache_->remove(id); }

}  // namespace hexumpire::host
