#include "host/host.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/printable.hpp"
#include "host/authorise.hpp"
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

void require_turn(const AuthorisedCaller& auth) {
  require_unfinished(auth.match());
  require_unpaused(auth.match());
  if (!waits_for(auth.match(), auth.table(), auth.identity.viewer)) {
    throw Rejection(Kind::conflict, "not_your_turn", "The game is not waiting for you.");
  }
}

/// While a bot plays their seat, people have only the changes of mind that are listed.
void require_in_person(const AuthorisedCaller& auth, const std::string& action) {
  if (!auth.table().in_play() || !auth.match().bot_for(auth.turn())) return;
  const Json also = actions_of(auth.match(), auth.table(), auth.identity).at("also");
  if (std::ranges::count(also.get<std::vector<std::string>>(), action) > 0) return;
  throw Rejection(Kind::conflict, "not_your_turn", "The computer is playing this for you.");
}

void require_notation(const std::string& action) {
  if (action.size() <= longest_action && formats::printable(action) == action) return;
  throw IllegalAction("unreadable_action", "",
                      fmt::format("An action is one line of text, of at most {} bytes.", longest_action));
}

/// The actions that are listed end the game in any run, so they are never refused.
void require_room_for(const AuthorisedCaller& auth, const std::string& action, const Limits& limits) {
  if (auth.match().entries < limits.entries || action == resign_action) return;
  const Json listed = actions_of(auth.match(), auth.table(), auth.identity).at("actions");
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

Rejection stale(const AuthorisedCaller& auth, Revision seen) {
  return {Kind::conflict, "stale",
          fmt::format("Revision {} is stale: you are at revision {}. Look again.", seen, auth.slot().revision)};
}

/// Makes a viewer's change once, however often it is posted, and only if the viewer saw what it may do now.
template <class Play>
RawJson accept(MatchCache& cache, const AuthorisedCaller& auth, Revision seen, const std::string& what,
               const Play& play) {
  const std::string post = fmt::format("{} {} {}", seen, auth.battle.value_or(-1), what);
  if (post == auth.slot().last_post) return picture_for(cache, auth);
  cache.fire_due_timers(auth.live);
  if (auth.identity.viewer.seat && !is_resignation(what)) require_unpaused(auth.match());
  if (!auth.slot().is_fresh(seen, auth.battle)) throw stale(auth, seen);
  Change change(auth.match(), cache.now());
  play(change);
  change.match().slot(auth.identity.viewer).last_post = post;
  cache.commit(auth.live, std::move(change));
  return picture_for(cache, auth);
}

/// For reading a list, which may take too long to keep the game locked.
std::shared_ptr<const Game> main_game_of(MatchCache& cache, const Caller& caller) {
  return authorise(cache, caller).match().driver.table(play::main_table).game;
}

Task<Json> advice_task(Match match, PendingTurn turn, Identity identity, std::shared_ptr<void> permit) {
  // Given up as the task ends, and not when it is destroyed, so that whoever has the answer can ask again.
  const std::shared_ptr<void> place = std::move(permit);
  Json advice = Json::object();
  Json steps = co_await advice_for(match, turn);
  require_not_barred(match, identity, steps.at(0).at("action").get<std::string>());
  advice["revision"] = match.slot(identity.viewer).revision;
  advice["steps"] = std::move(steps);
  co_return advice;
}

Match match_for(const NewGame& game, const Scenario& scenario, play::TeamDuties duties) {
  Match match{.id = new_game_id(), .title = scenario.describe().value("title", game.scenario)};
  match.seats = scenario.seats();
  match.slots.resize(match.seats.size() + seatless_viewers.size());
  match.duties = duties;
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

Host::Host(const play::Catalogue& catalogue, Store& store, Scheduler& scheduler, Limits limits)
    : limits_(limits), cache_(std::make_unique<MatchCache>(catalogue, store, scheduler, limits)) {}

Host::~Host() = default;

Json Host::scenarios() {
  const std::scoped_lock lock(describing_);
  if (scenarios_) return *scenarios_;
  Json offered = Json::array();
  const play::Catalogue& catalogue = cache_->catalogue();
  for (const std::string& name : catalogue.bundled_names()) {
    const auto scenario = catalogue.open(name, {});
    const auto for_people = catalogue.open(name, {.all_people = true});
    offered.emplace_back(scenario->info())
        .update({{"counts", scenario->matchup().counts},
                 {"fingerprint", play::fingerprint_of(*for_people)},
                 {"between_people", settings_unlike(for_people->describe(), scenario->describe())}});
  }
  return scenarios_.emplace(std::move(offered));
}

const play::Catalogue& Host::catalogue() const { return cache_->catalogue(); }

Created Host::create(const NewGame& game) {
  if (game.lobby && !game.armies.empty()) throw InputError("in a lobby the seats bring their own armies, so give none");
  const bool all_people = std::ranges::none_of(game.seats, [](const auto& seat) { return seat.second != "human"; });
  const auto open = [&](bool for_people) {
    return cache_->catalogue().open_source(
        {game.scenario, game.upload},
        {.settings = game.settings, .lobby = game.lobby, .all_people = for_people, .army_lists = game.armies});
  };
  const auto scenario = cache_->repository().shared(open(all_people));

  Change change(match_for(game, *scenario, catalogue().team_duties()), cache_->now());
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
  cache_->add(std::move(change));
  return created;
}

void Host::require_room_for_a_game() const {
  if (cache_->store().game_count() < limits_.games) return;
  throw Rejection(Kind::unavailable, "too_many_games",
                  fmt::format("This server keeps at most {}, and is full. Its owner can raise --max-games.",
                              counted(limits_.games, "game")));
}

void Host::identify(const Caller& caller) { authorise(*cache_, {caller.game, caller.token}); }

AuthorisedCaller Host::authorise_command(const Caller& caller) {
  AuthorisedCaller auth = authorise_organiser(*cache_, caller);
  require_room_for_officials(auth.match(), limits_);
  return auth;
}

RawJson Host::picture(const Caller& caller) { return picture_for(*cache_, authorise(*cache_, caller)); }

RawJson Host::log(const Caller& caller, std::size_t after) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  RawJson reply;
  reply.add("log", log_of(cache_->log(auth.live, auth.table().key), auth.identity.viewer, after));
  return reply;
}

Json Host::actions(const Caller& caller) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  return actions_of(auth.match(), auth.table(), auth.identity);
}

Json Host::hint(const Caller& caller) {
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  require_turn(auth);
  const std::string action = bot_run(auth.match(), auth.turn(), Bot::quick).front();
  require_not_barred(auth.match(), auth.identity, action);
  return {{"revision", auth.slot().revision}, {"action", action}};
}

Task<Json> Host::advice(const Caller& caller) {
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  require_turn(auth);
  return advice_task(auth.match(), auth.turn(), auth.identity, advice_limiter_.acquire(auth.identity.link));
}

Json Host::preview(const Caller& caller, const std::string& piece) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  Json preview = auth.table().seen_by(auth.identity.viewer)->preview(piece);
  preview["revision"] = auth.slot().revision;
  return preview;
}

Json Host::scenario(const Caller& caller) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  const int table = caller.battle.value_or(play::main_table);
  Json info = auth.match().driver.table(table).game->scenario().info();
  if (const Json& unlike = auth.match().between_people; table == play::main_table && !unlike.empty())
    info["between_people"] = unlike;
  return info;
}

Json Host::check_army(const Caller& caller, const formats::File& list) {
  return play::checked_army(main_game_of(*cache_, caller)->scenario(), list);
}

std::shared_ptr<void> Host::watch(const Caller& caller, Watcher watcher) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  std::erase_if(auth.live->watches, [](const auto& other) { return other.expired(); });
  const auto by_this_link = [&](const std::weak_ptr<Watch>& kept) {
    const std::shared_ptr<Watch> other = kept.lock();
    return other != nullptr && other->identity.link == auth.identity.link;
  };
  if (std::cmp_greater_equal(std::ranges::count_if(auth.live->watches, by_this_link), limits_.watches_of_a_link)) {
    throw Rejection(Kind::too_many, "too_many_sockets",
                    fmt::format("A link may be open on at most {} pages. Close one.", limits_.watches_of_a_link));
  }
  watcher.show(picture_for(*cache_, auth));
  const auto watch =
      std::make_shared<Watch>(Watch{std::move(watcher), auth.identity, caller.battle, auth.slot().revision});
  auth.live->watches.push_back(watch);
  return watch;
}

RawJson Host::post(const Caller& caller, std::int64_t revision, const std::string& action, StaleAfter stale_after) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  const Viewer viewer = auth.identity.viewer;
  if (!viewer.seat && !auth.match().officiates(auth.table(), viewer)) throw not_a_seat();
  require_notation(action);
  require_not_barred(auth.match(), auth.identity, action);
  return accept(*cache_, auth, revision, "act " + action, [&](Change& change) {
    if (stale_after == StaleAfter::any_change && revision != auth.slot().revision) throw stale(auth, revision);
    if (viewer.seat) {
      require_in_person(auth, action);
      require_room_for(auth, action, limits_);
      change.act(auth.turn(), author_of(auth.identity), action);
    } else {
      require_unfinished(auth.match());
      require_room_for_officials(auth.match(), limits_);
      change.officiate(viewer == Viewer::umpire() ? Actor::umpire() : Actor::organiser(), action);
    }
  });
}

RawJson Host::bring(const Caller& caller, std::int64_t revision, const play::ArmyList& list) {
  authorise_player(*cache_, caller);
  const Json army = play::army_to_bring(main_game_of(*cache_, caller)->scenario(), list);
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  return accept(*cache_, auth, revision, "bring " + hash_of(list.name + "\n" + list.file.bytes), [&](Change& change) {
    require_in_person(auth, std::string(own_army_action));
    change.bring(auth.turn().seat, author_of(auth.identity), army);
  });
}

RawJson Host::delegate(const Caller& caller, std::int64_t revision) {
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  return accept(*cache_, auth, revision, "delegate", [&](Change& change) {
    require_turn(auth);
    change.delegate(auth.turn(), auth.identity);
  });
}

RawJson Host::set_automatic(const Caller& caller, bool automatic) {
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  if (auth.slot().automatic != automatic) {
    cache_->fire_due_timers(auth.live);
    Change change(auth.match(), cache_->now());
    ViewerSlot& slot = change.match().slot(auth.identity.viewer);
    slot.automatic = automatic;
    ++slot.revision;
    cache_->commit(auth.live, std::move(change));
  }
  return picture_for(*cache_, auth);
}

RawJson Host::set_paused(const Caller& caller, bool paused) {
  // Were resuming refused, a game could never be played out.
  const AuthorisedCaller auth = paused ? authorise_command(caller) : authorise_organiser(*cache_, caller);
  cache_->fire_due_timers(auth.live);
  require_unfinished(auth.match());
  if (auth.match().paused != paused) {
    Change change(auth.match(), cache_->now());
    change.match().paused = paused;
    change.announce(paused ? Announcement{"pause", "The host has paused the game."}
                           : Announcement{"resume", "The host has resumed the game."});
    cache_->commit(auth.live, std::move(change));
  }
  return picture_for(*cache_, auth);
}

Scheduler& Host::scheduler() { return cache_->scheduler(); }

}  // namespace hexumpire::host
