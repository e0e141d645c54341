#include "host/host.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/guest.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "play/scenario_facts.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::host {
namespace {

using Kind = Rejection::Kind;

constexpr std::size_t longest_action = 2000;

void require_unpaused(const Match& match) {
  if (match.is_paused()) throw Rejection(Kind::conflict, "paused", "The host has paused the game.");
}

void require_turn(const Guest& guest) {
  require_unfinished(guest.match());
  require_unpaused(guest.match());
  if (!waits_for(guest.match(), guest.table(), guest.reader.viewer)) {
    throw Rejection(Kind::conflict, "not_your_turn", "The game is not waiting for you.");
  }
}

/// While a bot plays their seat, people have only the changes of mind that are listed.
void require_in_person(const Guest& guest, const std::string& action) {
  if (!guest.table().in_play() || !guest.match().bot_for(guest.turn())) return;
  const Json also = actions_of(guest.match(), guest.table(), guest.reader).at("also");
  if (std::ranges::count(also.get<std::vector<std::string>>(), action) > 0) return;
  throw Rejection(Kind::conflict, "not_your_turn", "The computer is playing this for you.");
}

void require_notation(const std::string& action) {
  const auto readable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (action.size() <= longest_action && std::ranges::all_of(action, readable)) return;
  throw IllegalAction("unreadable_action", "",
                      fmt::format("An action is one line of at most {} ASCII characters.", longest_action));
}

/// The actions that are listed end the game in any run, so they are never refused.
void require_room_for(const Guest& guest, const std::string& action, const Limits& limits) {
  if (guest.match().entries < limits.entries || action == resign_action) return;
  const Json listed = actions_of(guest.match(), guest.table(), guest.reader).at("actions");
  if (std::ranges::count(listed.get<std::vector<std::string>>(), action) > 0) return;
  throw Rejection(Kind::conflict, "game_too_long",
                  fmt::format("This game's record has reached {} entries. It can be played out, but takes no more "
                              "changes of mind.",
                              limits.entries));
}

void require_room_for_officials(const Match& match, const Limits& limits) {
  if (match.entries / 2 < limits.entries) return;
  throw Rejection(Kind::conflict, "game_too_long",
                  fmt::format("This game's record has reached {} entries. It can be played out, but takes nothing more "
                              "from its host or umpire.",
                              2 * limits.entries));
}

/// `what` is a post as accept() takes it.
bool is_resignation(const std::string& what) {
  return words_of(lower_case(what)) == std::vector<std::string_view>{"act", resign_action};
}

Rejection stale(const Guest& guest, Revision seen) {
  return {Kind::conflict, "stale",
          fmt::format("Revision {} is stale: you are at revision {}. Look again.", seen, guest.chair().revision)};
}

/// Makes a viewer's change once, however often it is posted, and only if the viewer saw what it may do now.
template <class Play>
Written accept(Venue& venue, const Guest& guest, Revision seen, const std::string& what, const Play& play) {
  const std::string post = fmt::format("{} {} {}", seen, guest.battle.value_or(-1), what);
  if (post == guest.chair().last_post) return picture_for(venue, guest);
  venue.call_time(guest.room);
  if (guest.reader.viewer.seat && !is_resignation(what)) require_unpaused(guest.match());
  if (!guest.chair().is_fresh(seen, guest.battle)) throw stale(guest, seen);
  Change change(guest.match(), venue.now());
  play(change);
  change.match().chair(guest.reader.viewer).last_post = post;
  venue.commit(guest.room, std::move(change));
  return picture_for(venue, guest);
}

/// For reading a list, which may take too long to keep the game locked.
std::shared_ptr<const Game> game_in_hand(Venue& venue, const Caller& caller) {
  return let_in(venue, caller).match().driver.table(play::main_table).game;
}

Task<Json> advice_task(Match match, Turn turn, Reader reader, std::unique_ptr<Counsel::Hearing> hearing) {
  // Given up as the task ends, and not when it is destroyed, so that whoever has the answer can ask again.
  const std::unique_ptr<Counsel::Hearing> place = std::move(hearing);
  Json advice = Json::object();
  Json steps = co_await advice_for(match, turn);
  require_not_barred(match, reader, steps.at(0).at("action").get<std::string>());
  advice["revision"] = match.chair(reader.viewer).revision;
  advice["steps"] = std::move(steps);
  co_return advice;
}

Match match_for(const NewGame& game, const Scenario& scenario) {
  Match match{.id = new_game_id(), .title = scenario.describe().value("title", game.scenario)};
  match.seats = scenario.seats();
  match.chairs.resize(match.seats.size() + bystanders.size());
  match.sandbox = game.sandbox;
  match.practice = game.sandbox || game.seed.has_value();
  match.driver = play::Driver(game.seed ? sha256(*game.seed) : new_seed());
  // Otherwise the way a bot plays, or a hint, would say something about the dice to come.
  match.bot_secret = in_hex(game.seed ? match.driver.seed() : new_seed());
  return match;
}

/// By key, the settings of one described scenario that another has otherwise.
Json settings_unlike(const Json& described, const Json& other) {
  Json unlike = Json::object();
  const Json others = other.value("settings", Json::array());
  if (!others.is_array()) return unlike;
  for (const Json& setting : described.value("settings", Json::array())) {
    if (std::find(others.begin(), others.end(), setting) == others.end())
      unlike[setting.at("key").get<std::string>()] = setting.at("value");
  }
  return unlike;
}

}  // namespace

Host::Host(const play::Catalogue& catalogue, HostOptions options)
    : limits_(options.limits), venue_(std::make_unique<Venue>(catalogue, std::move(options))) {}

Host::~Host() = default;

Json Host::scenarios() {
  const std::scoped_lock lock(describing_);
  if (scenarios_) return *scenarios_;
  Json offered = Json::array();
  const play::Catalogue& catalogue = venue_->catalogue();
  for (const std::string& name : catalogue.bundled_names()) {
    const auto scenario = catalogue.open(name, {});
    const auto for_people = catalogue.open(name, {.all_people = true});
    offered.emplace_back(scenario->billing())
        .update({{"counts", scenario->contest().counts},
                 {"fingerprint", play::fingerprint_of(*for_people)},
                 {"between_people", settings_unlike(for_people->describe(), scenario->describe())}});
  }
  return scenarios_.emplace(std::move(offered));
}

const play::Catalogue& Host::catalogue() const { return venue_->catalogue(); }

Store& Host::store() { return venue_->store(); }

Json Host::odds(std::string_view game, const play::Question& question) {
  return venue_->catalogue().odds(game, question);
}

Created Host::create(const NewGame& game) {
  if (game.lobby && !game.armies.empty()) throw InputError("in a lobby the seats bring their own armies, so give none");
  const bool all_people = std::ranges::none_of(game.seats, [](const auto& seat) { return seat.second != "human"; });
  const auto open = [&](bool for_people) {
    return venue_->catalogue().open_source(
        {game.scenario, game.upload},
        {.settings = game.settings, .lobby = game.lobby, .all_people = for_people, .army_lists = game.armies});
  };
  const auto scenario = venue_->archive().shared(open(all_people));

  Change change(match_for(game, *scenario), venue_->now());
  // An upload is not kept, so the print kit could not learn this later.
  if (!all_people) change.match().between_people = settings_unlike(open(true)->describe(), scenario->describe());
  Created created = seat_players(change.match(), game.seats);
  if (game.seed) {
    change.announce({"practice", "This is a practice game: its creator chose the seed, and can foretell the dice."});
  }
  if (game.sandbox)
    change.announce({"sandbox", "This is a sandbox: one person may play every seat, and no clock runs."});
  change.begin(*scenario);

  const std::scoped_lock lock(creating_);
  require_room_for_a_game();
  venue_->admit(std::move(change));
  return created;
}

void Host::require_room_for_a_game() const {
  if (venue_->store().game_count() < limits_.games) return;
  throw Rejection(Kind::unavailable, "too_many_games",
                  fmt::format("This server keeps at most {}, and is full. Its owner can raise --max-games.",
                              counted(limits_.games, "game")));
}

void Host::identify(const Caller& caller) { let_in(*venue_, {caller.game, caller.token}); }

Guest Host::let_host_in(const Caller& caller) {
  Guest guest = let_organiser_in(*venue_, caller);
  require_room_for_officials(guest.match(), limits_);
  return guest;
}

Written Host::picture(const Caller& caller) { return picture_for(*venue_, let_in(*venue_, caller)); }

Written Host::log(const Caller& caller, std::size_t after) {
  const Guest guest = let_in(*venue_, caller);
  Written reply;
  reply.add("log", log_of(venue_->log(guest.room, guest.table().key), guest.reader.viewer, after));
  return reply;
}

Json Host::actions(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  return actions_of(guest.match(), guest.table(), guest.reader);
}

Json Host::hint(const Caller& caller) {
  const Guest guest = let_player_in(*venue_, caller);
  require_turn(guest);
  const std::string action = bot_run(guest.match(), guest.turn(), Bot::quick).front();
  require_not_barred(guest.match(), guest.reader, action);
  return {{"revision", guest.chair().revision}, {"action", action}};
}

Task<Json> Host::advice(const Caller& caller) {
  const Guest guest = let_player_in(*venue_, caller);
  require_turn(guest);
  return advice_task(guest.match(), guest.turn(), guest.reader,
                     std::make_unique<Counsel::Hearing>(counsel_, guest.reader.link));
}

Json Host::preview(const Caller& caller, const std::string& piece) {
  const Guest guest = let_in(*venue_, caller);
  Json preview = guest.table().seen_by(guest.reader.viewer)->preview(piece);
  preview["revision"] = guest.chair().revision;
  return preview;
}

Json Host::scenario(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  const int table = caller.battle.value_or(play::main_table);
  Json billing = guest.match().driver.table(table).game->scenario().billing();
  if (const Json& unlike = guest.match().between_people; table == play::main_table && !unlike.empty())
    billing["between_people"] = unlike;
  return billing;
}

Json Host::check_army(const Caller& caller, const formats::File& list) {
  return play::checked_army(game_in_hand(*venue_, caller)->scenario(), list);
}

std::shared_ptr<void> Host::watch(const Caller& caller, Watcher watcher) {
  const Guest guest = let_in(*venue_, caller);
  std::erase_if(guest.room->watches, [](const auto& other) { return other.expired(); });
  const auto by_this_link = [&](const std::weak_ptr<Watch>& kept) {
    const std::shared_ptr<Watch> other = kept.lock();
    return other != nullptr && other->reader.link == guest.reader.link;
  };
  if (std::cmp_greater_equal(std::ranges::count_if(guest.room->watches, by_this_link), limits_.watches_of_a_link)) {
    throw Rejection(Kind::too_many, "too_many_sockets",
                    fmt::format("A link may be open on at most {} pages. Close one.", limits_.watches_of_a_link));
  }
  watcher.show(picture_for(*venue_, guest));
  const auto watch =
      std::make_shared<Watch>(Watch{std::move(watcher), guest.reader, caller.battle, guest.chair().revision});
  guest.room->watches.push_back(watch);
  return watch;
}

Written Host::post(const Caller& caller, std::int64_t revision, const std::string& action, StaleAfter stale_after) {
  const Guest guest = let_in(*venue_, caller);
  const Viewer viewer = guest.reader.viewer;
  if (!viewer.seat && !guest.match().officiates(guest.table(), viewer)) throw not_a_seat();
  require_notation(action);
  require_not_barred(guest.match(), guest.reader, action);
  return accept(*venue_, guest, revision, "act " + action, [&](Change& change) {
    if (stale_after == StaleAfter::any_change && revision != guest.chair().revision) throw stale(guest, revision);
    if (viewer.seat) {
      require_in_person(guest, action);
      require_room_for(guest, action, limits_);
      change.act(guest.turn(), hand_of(guest.reader), action);
    } else {
      require_unfinished(guest.match());
      require_room_for_officials(guest.match(), limits_);
      change.officiate(viewer == Viewer::umpire() ? Actor::umpire() : Actor::organiser(), action);
    }
  });
}

Written Host::bring(const Caller& caller, std::int64_t revision, const play::ArmyList& list) {
  let_player_in(*venue_, caller);
  const Json army = play::army_to_bring(game_in_hand(*venue_, caller)->scenario(), list);
  const Guest guest = let_player_in(*venue_, caller);
  return accept(*venue_, guest, revision, "bring " + hash_of(list.name + "\n" + list.file.bytes), [&](Change& change) {
    require_in_person(guest, std::string(own_army_action));
    change.bring(guest.turn().seat, hand_of(guest.reader), army);
  });
}

Written Host::delegate(const Caller& caller, std::int64_t revision) {
  const Guest guest = let_player_in(*venue_, caller);
  return accept(*venue_, guest, revision, "delegate", [&](Change& change) {
    require_turn(guest);
    change.delegate(guest.turn(), guest.reader);
  });
}

Written Host::set_automatic(const Caller& caller, bool automatic) {
  const Guest guest = let_player_in(*venue_, caller);
  if (guest.chair().automatic != automatic) {
    venue_->call_time(guest.room);
    Change change(guest.match(), venue_->now());
    Chair& chair = change.match().chair(guest.reader.viewer);
    chair.automatic = automatic;
    ++chair.revision;
    venue_->commit(guest.room, std::move(change));
  }
  return picture_for(*venue_, guest);
}

Written Host::set_paused(const Caller& caller, bool paused) {
  // Were resuming refused, a game could never be played out.
  const Guest guest = paused ? let_host_in(caller) : let_organiser_in(*venue_, caller);
  venue_->call_time(guest.room);
  require_unfinished(guest.match());
  if (guest.match().paused != paused) {
    Change change(guest.match(), venue_->now());
    change.match().paused = paused;
    change.announce(paused ? Announcement{"pause", "The host has paused the game."}
                           : Announcement{"resume", "The host has resumed the game."});
    venue_->commit(guest.room, std::move(change));
  }
  return picture_for(*venue_, guest);
}

Scheduler& Host::scheduler() { return venue_->scheduler(); }

void Host::stop_threads() { venue_->stop_threads(); }

void Host::catch_up() { venue_->catch_up(); }

}  // namespace hexumpire::host
