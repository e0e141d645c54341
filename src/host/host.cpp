#include "host/host.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/picture.hpp"
#include "host/secrets.hpp"
#include "host/venue.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {
namespace {

using Kind = Rejection::Kind;

constexpr std::size_t longest_action = 2000;
constexpr std::size_t most_links = 32;

/// A caller whose link is good, inside the locked room.
struct Guest {
  Visit room;
  Viewer viewer;
  std::optional<int> battle;

  [[nodiscard]] const Match& match() const { return room->match; }
  [[nodiscard]] const Chair& chair() const { return match().chair(viewer); }
  [[nodiscard]] const play::Table& table() const { return table_for(match(), viewer, battle); }
  [[nodiscard]] Turn turn() const { return {table().key, *viewer.seat}; }
};

Guest let_in(Venue& venue, const Caller& caller) {
  if (caller.token.empty()) throw Rejection(Kind::unidentified, "no_token", "This needs the token from your link.");
  Visit room = venue.visit(caller.game);
  const std::string link = hash_of(caller.token);
  for (std::size_t chair = 0; chair < room->match.chairs.size(); ++chair) {
    const std::vector<std::string>& links = room->match.chairs[chair].links;
    if (std::ranges::find(links, link) == links.end()) continue;
    const Viewer viewer = room->match.viewer_in(chair);
    table_for(room->match, viewer, caller.battle);  // refuses an unknown battle before anything changes
    return {std::move(room), viewer, caller.battle};
  }
  throw wrong_token();
}

Guest let_player_in(Venue& venue, const Caller& caller) {
  Guest guest = let_in(venue, caller);
  if (!guest.viewer.seat) throw Rejection(Kind::forbidden, "not_a_seat", "The host's link plays no seat.");
  return guest;
}

Guest let_organiser_in(Venue& venue, const Caller& caller) {
  Guest guest = let_in(venue, caller);
  if (guest.viewer.seat) throw Rejection(Kind::forbidden, "not_the_host", "Only the host's link can do this.");
  return guest;
}

Json picture_for(const Venue& venue, const Guest& guest) {
  return venue.picture(guest.room, guest.viewer, guest.battle);
}

void require_unpaused(const Match& match) {
  if (match.paused) throw Rejection(Kind::conflict, "paused", "The host has paused the game.");
}

void require_unfinished(const Match& match) {
  if (match.over()) throw Rejection(Kind::conflict, "game_over", "This game is over.");
}

void require_turn(const Guest& guest) {
  require_unfinished(guest.match());
  require_unpaused(guest.match());
  if (!guest.table().waiting_for().contains(*guest.viewer.seat)) {
    throw Rejection(Kind::conflict, "not_your_turn", "The game is not waiting for you.");
  }
}

void require_notation(const std::string& action) {
  const auto readable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (action.size() <= longest_action && std::ranges::all_of(action, readable)) return;
  throw IllegalAction("unreadable_action", "",
                      fmt::format("An action is one line of at most {} ASCII characters.", longest_action));
}

/// Makes a seat's change once, however often it is posted, and only if the seat saw what it may do now.
template <class Play>
Json accept(Venue& venue, const Guest& guest, Revision seen, const std::string& what, const Play& play) {
  const std::string post = fmt::format("{} {} {}", seen, guest.battle.value_or(-1), what);
  if (post == guest.chair().last_post) return picture_for(venue, guest);
  venue.call_time(guest.room);
  require_unpaused(guest.match());
  if (!guest.chair().is_fresh(seen)) {
    throw Rejection(
        Kind::conflict, "stale",
        fmt::format("Revision {} is stale: your seat is at revision {}. Look again.", seen, guest.chair().revision));
  }
  Change change(guest.match(), venue.now());
  play(change);
  change.match().chair(guest.viewer).last_post = post;
  venue.commit(guest.room, std::move(change));
  return picture_for(venue, guest);
}

std::size_t seat_named(const std::vector<std::string>& seats, const std::string& name) {
  const auto found = std::ranges::find(seats, name);
  if (found == seats.end()) throw InputError(unknown_word("seat", name, seats));
  return static_cast<std::size_t>(found - seats.begin());
}

std::optional<Bot> player_named(const std::string& player) {
  constexpr std::string_view prefix = "bot:";
  if (player == "human") return std::nullopt;
  if (player.starts_with(prefix)) return play::bot_named(player.substr(prefix.size()));
  throw InputError(fmt::format(R"(a seat is played by "human" or "bot:NAME", not {})", in_quotes(player)));
}

std::string add_link(Chair& chair) {
  std::string token = new_token();
  chair.links.push_back(hash_of(token));
  return token;
}

Match match_for(const NewGame& game, const Scenario& scenario) {
  Match match{.id = new_game_id(), .title = scenario.describe().value("title", game.scenario)};
  match.seats = scenario.seats();
  match.chairs.resize(match.seats.size() + 1);
  for (const auto& [seat, player] : game.seats) match.chairs[seat_named(match.seats, seat)].bot = player_named(player);
  match.practice = game.seed.has_value();
  match.driver = play::Driver(game.seed ? sha256(*game.seed) : new_seed());
  // Otherwise the way a bot plays, or a hint, would say something about the dice to come.
  match.bot_secret = in_hex(match.practice ? match.driver.seed() : new_seed());
  return match;
}

enum class OldLinks : std::uint8_t { kept, revoked };

std::string give_link(Venue& venue, const Caller& caller, const std::string& seat, OldLinks old_links) {
  const Guest guest = let_organiser_in(venue, caller);
  Change change(guest.match(), venue.now());
  Chair& chair = change.match().chairs[seat_named(guest.match().seats, seat)];
  const std::string name = capitalised(seat);
  if (chair.bot) {
    change.announce({"invite " + seat, fmt::format("The host has handed {} from the computer to a new link.", name)});
  } else if (old_links == OldLinks::kept) {
    change.announce({"invite " + seat, fmt::format("The host has made one more link for {}.", name)});
  } else {
    change.announce({"reissue " + seat, fmt::format("The host has replaced every link for {} with a new one.", name)});
    chair.links.clear();
  }
  if (chair.links.size() >= most_links) {
    throw Rejection(Kind::conflict, "too_many_links", fmt::format("A seat has at most {} links.", most_links));
  }
  chair.bot.reset();
  std::string token = add_link(chair);
  venue.commit(guest.room, std::move(change));
  return token;
}

}  // namespace

Host::Host(const play::Catalogue& catalogue, HostOptions options)
    : venue_(std::make_unique<Venue>(catalogue, std::move(options))) {}

Host::~Host() = default;

Json Host::scenarios() {
  Json offered = Json::array();
  const play::Catalogue& catalogue = venue_->catalogue();
  for (const std::string& name : catalogue.bundled_names()) offered.push_back(scenario_of(*catalogue.open(name, {})));
  return offered;
}

Json Host::odds(std::string_view game, const play::Question& question) {
  return venue_->catalogue().odds(game, question);
}

Created Host::create(const NewGame& game) {
  const bool all_people = std::ranges::none_of(game.seats, [](const auto& seat) { return seat.second != "human"; });
  const auto scenario = venue_->archive().shared(venue_->catalogue().open(
      game.scenario, {.settings = game.settings, .lobby = game.lobby, .all_people = all_people}));

  Change change(match_for(game, *scenario), venue_->now());
  Match& match = change.match();
  Created created{match.id, add_link(match.chairs.back())};
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    if (!match.chairs[seat].bot) created.tokens[match.seats[seat]] = add_link(match.chairs[seat]);
  }
  if (match.practice) {
    change.announce({"practice", "This is a practice game: its creator chose the seed, and can foretell the dice."});
  }
  change.begin(*scenario);
  venue_->admit(std::move(change));
  return created;
}

Json Host::picture(const Caller& caller) { return picture_for(*venue_, let_in(*venue_, caller)); }

Json Host::log(const Caller& caller, std::size_t after) {
  const Guest guest = let_in(*venue_, caller);
  return {{"log", log_of(guest.room->log, guest.table(), guest.viewer, after)}};
}

Json Host::actions(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  return actions_of(guest.match(), guest.table(), guest.viewer);
}

Json Host::hint(const Caller& caller) {
  const Guest guest = let_player_in(*venue_, caller);
  require_turn(guest);
  return {{"revision", guest.chair().revision}, {"action", bot_run(guest.match(), guest.turn(), Bot::quick).front()}};
}

Json Host::preview(const Caller& caller, const std::string& piece) {
  const Guest guest = let_in(*venue_, caller);
  Json preview = guest.table().seen_by(guest.viewer)->preview(piece);
  preview["revision"] = guest.chair().revision;
  return preview;
}

Json Host::scenario(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  return scenario_of(guest.match().driver.table(caller.battle.value_or(play::main_table)).game->scenario());
}

Json Host::record(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  if (!guest.match().over()) {
    throw Rejection(Kind::forbidden, "not_over", "The record holds every secret, so it opens when the game is over.");
  }
  return venue_->archive().record(guest.match());
}

std::shared_ptr<void> Host::watch(const Caller& caller, Watcher watcher) {
  const Guest guest = let_in(*venue_, caller);
  watcher.show(picture_for(*venue_, guest));
  const auto watch = std::make_shared<Watch>(
      Watch{std::move(watcher), hash_of(caller.token), guest.viewer, caller.battle, guest.chair().revision});
  std::erase_if(guest.room->watches, [](const auto& other) { return other.expired(); });
  guest.room->watches.push_back(watch);
  return watch;
}

Json Host::post(const Caller& caller, std::int64_t revision, const std::string& action) {
  const Guest guest = let_player_in(*venue_, caller);
  require_notation(action);
  return accept(*venue_, guest, revision, "act " + action, [&](Change& change) { change.act(guest.turn(), action); });
}

Json Host::delegate(const Caller& caller, std::int64_t revision) {
  const Guest guest = let_player_in(*venue_, caller);
  return accept(*venue_, guest, revision, "delegate", [&](Change& change) {
    require_turn(guest);
    change.delegate(guest.turn());
  });
}

Json Host::set_automatic(const Caller& caller, bool automatic) {
  const Guest guest = let_player_in(*venue_, caller);
  if (guest.chair().automatic != automatic) {
    venue_->call_time(guest.room);
    Change change(guest.match(), venue_->now());
    Chair& chair = change.match().chair(guest.viewer);
    chair.automatic = automatic;
    ++chair.revision;
    venue_->commit(guest.room, std::move(change));
  }
  return picture_for(*venue_, guest);
}

std::string Host::lock(const Caller& caller) {
  const Guest guest = let_in(*venue_, caller);
  Change change(guest.match(), venue_->now());
  Chair& chair = change.match().chair(guest.viewer);
  std::erase(chair.links, hash_of(caller.token));
  std::string token = add_link(chair);
  venue_->commit(guest.room, std::move(change));
  return token;
}

Json Host::set_paused(const Caller& caller, bool paused) {
  const Guest guest = let_organiser_in(*venue_, caller);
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

Json Host::hand_to_bot(const Caller& caller, const std::string& seat, const std::string& bot) {
  const Guest guest = let_organiser_in(*venue_, caller);
  require_unfinished(guest.match());
  Change change(guest.match(), venue_->now());
  Chair& chair = change.match().chairs[seat_named(guest.match().seats, seat)];
  chair.bot = play::bot_named(bot);
  chair.links.clear();
  chair.automatic = false;
  change.announce({fmt::format("bot {} {}", seat, bot),
                   fmt::format("The host has handed {} to the computer ({}).", capitalised(seat), bot)});
  venue_->commit(guest.room, std::move(change));
  return picture_for(*venue_, guest);
}

std::string Host::invite(const Caller& caller, const std::string& seat) {
  return give_link(*venue_, caller, seat, OldLinks::kept);
}

std::string Host::reissue(const Caller& caller, const std::string& seat) {
  return give_link(*venue_, caller, seat, OldLinks::revoked);
}

void Host::catch_up() { venue_->catch_up(); }

}  // namespace hexumpire::host
