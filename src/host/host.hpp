#pragma once

// Live matches: links, revisions, deadlines, bots and the store. It knows no rule and no HTTP.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/task.hpp"
#include "host/advice_limiter.hpp"
#include "host/limits.hpp"
#include "host/raw_json.hpp"
#include "host/rejection.hpp"
#include "play/catalogue.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::host {

class Store;
class MatchCache;
struct AuthorisedCaller;
struct LoadOptions;
struct Loaded;
struct Match;

struct NewGame {
  std::string scenario;                      ///< a bundled name, unless there is an upload
  std::map<std::string, std::string> seats;  ///< "human" or "bot:NAME"; those left out are human
  Json settings = Json::object();
  bool lobby = false;
  std::optional<std::string> seed;  ///< an integer in decimal, which makes it a practice game
  std::optional<formats::Files> upload;
  std::map<std::string, play::ArmyList> armies;  ///< by seat
  bool sandbox = false;
};

struct Created {
  std::string id;
  std::string host_token;
  std::map<std::string, std::string> tokens;  ///< for the human seats
  std::string sandbox_token;                  ///< in a sandbox, the umpire's
};

/// Who asks, and about what.
struct Caller {
  std::string game;
  std::string token;
  std::optional<int> battle;
  std::optional<std::string> as;  ///< the seat that the umpire acts as
};

/// What is left out stays as it is.
struct TeamEdit {
  std::optional<std::string> name;
  std::optional<std::string> notes;
  std::map<std::string, std::optional<std::string>> duties;  ///< by duty, the member who has it; none for anybody
  // Each is the id of another link of the seat.
  std::optional<int> accept_link;
  std::optional<int> end_link;
};

/// Both are called with the game locked, on any thread: they must be quick, and must not call the host.
struct Watcher {
  std::function<void(const RawJson& picture)> show;
  std::function<void(const Rejection& cause)> dismiss;
};

/// What makes a post stale, besides the viewer's own acting. The same actions may be legal a turn later.
enum class StaleAfter : std::uint8_t { change_of_actions, any_change };

/// Whether the export of an unfinished game is announced. It is shared if people play more than one seat.
enum class Announce : std::uint8_t { never, if_shared, always };

/// Safe on any thread. A call returns once its change is on disk. One that throws has changed nothing: Rejection,
/// IllegalAction and InputError are for the caller to read, and anything else is a fault of ours.
class Host {
 public:
  /// It takes the time from the scheduler's clock, and leaves its timers, bots and long reads for the scheduler's owner
  /// to run.
  Host(const play::Catalogue& catalogue, Store& store, Scheduler& scheduler, Limits limits = {});
  ~Host();

  /// The bundled scenarios, described.
  Json scenarios();
  [[nodiscard]] const play::Catalogue& catalogue() const;
  Created create(const NewGame& game);

  /// Throws unless the token opens the game.
  void identify(const Caller& caller);
  /// The same, but a token that may repeat its lock will do.
  void identify_for_lock(const Caller& caller);
  RawJson picture(const Caller& caller);
  RawJson log(const Caller& caller, std::size_t after);
  Json actions(const Caller& caller);
  Json hint(const Caller& caller);
  Json preview(const Caller& caller, const std::string& piece);
  Json scenario(const Caller& caller);
  /// Against the game's profiles and limits.
  Json check_army(const Caller& caller, const formats::File& list);
  /// Shows the picture now and whenever it changes, for as long as the result is kept and the link is good.
  [[nodiscard]] std::shared_ptr<void> watch(const Caller& caller, Watcher watcher);

  // Each checks the caller at once, and leaves the long work to a task that needs no lock.
  Task<Json> advice(const Caller& caller);
  Task<> record(const Caller& caller, TextSink out);
  // For a game that is over, or a sandbox.
  /// As that seat saw it, or with every secret shown.
  Task<> replay(const Caller& caller, const std::optional<std::string>& seat, TextSink out);
  /// A new sandbox that stands just after that entry of the record. `seats` is as for a new game.
  Task<Created> branch(const Caller& caller, std::int64_t entry, std::map<std::string, std::string> seats);
  Task<StartPosition> start_position(const Caller& caller, std::int64_t entry);

  // For a seat. Each returns its new picture.
  /// In a game with officials, for the organiser and the umpire too.
  RawJson post(const Caller& caller, std::int64_t revision, const std::string& action,
               StaleAfter stale_after = StaleAfter::change_of_actions);
  /// In the lobby.
  RawJson bring(const Caller& caller, std::int64_t revision, const play::ArmyList& list);
  RawJson delegate(const Caller& caller, std::int64_t revision);
  RawJson set_automatic(const Caller& caller, bool automatic);
  RawJson edit_team(const Caller& caller, const TeamEdit& edit);

  /// Swaps the caller's token for the one returned. It can be repeated until a token that it gave is used.
  std::string lock(const Caller& caller);

  // For the organiser. Each is announced to all. A seat that gets a link is a person's from then on.
  RawJson set_paused(const Caller& caller, bool paused);
  RawJson hand_to_bot(const Caller& caller, const std::string& seat, const std::string& bot);
  /// One more token for the seat.
  std::string invite(const Caller& caller, const std::string& seat, const std::optional<std::string>& name = {});
  /// A token in place of all that the seat had.
  std::string reissue(const Caller& caller, const std::string& seat, const std::optional<std::string>& name = {});
  RawJson revoke(const Caller& caller, const std::string& seat, const std::string& name);
  /// One more token for an umpire.
  std::string appoint_umpire(const Caller& caller);
  RawJson dismiss_umpire(const Caller& caller);
  /// A token that shows only what is public, and so is not announced.
  std::string admit_spectator(const Caller& caller);

  /// Verifies the record whose file the task gives, and adds its game unless that is here already (host/import.hpp).
  Task<Loaded> load(Task<std::string> file, const LoadOptions& options);

  // For whoever runs the server. They take no link, so the caller must guard them.
  /// The `id`, `title`, `players` and `over` of each, the oldest first. One that cannot be read has `damaged`.
  Task<Json> stored_games();
  /// The record, with every secret. If the game is not over, its players can be told first.
  Task<> export_record(const std::string& id, Announce announce, TextSink out);
  /// A token in place of the host's. Every player is told.
  std::string rehost(const std::string& id);
  void remove(const std::string& id);

  [[nodiscard]] Scheduler& scheduler();

 private:
  /// For a command, each of which makes the game grow.
  AuthorisedCaller authorise_command(const Caller& caller);
  /// Call it with `creating_` locked.
  void require_room_for_a_game() const;
  Task<Created> branch_task(Match trunk, std::int64_t entry, std::map<std::string, std::string> seats);
  Task<Loaded> load_task(Task<std::string> file, LoadOptions options, std::shared_ptr<void> permit);

  Limits limits_;
  AdviceLimiter advice_limiter_{limits_.links_advised_at_once};
  std::mutex creating_;
  std::vector<std::weak_ptr<void>> loads_;  ///< under `creating_`
  std::mutex describing_;
  std::optional<Json> scenarios_;
  std::unique_ptr<MatchCache> cache_;
};

}  // namespace hexumpire::host
