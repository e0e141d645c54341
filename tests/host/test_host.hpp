#pragma once

// A host on a database of its own, with a clock that the test moves, and players to go with it.

#include <filesystem>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/errors.hpp"
#include "host/host.hpp"
#include "host/secrets.hpp"
#include "os/worker_threads.hpp"
#include "runtime/manual_clock.hpp"
#include "storage/admin.hpp"
#include "storage/backup.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::host {

using Lines = std::vector<std::string>;

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  std::filesystem::path operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("hexumpire-" + new_game_id());
};

inline Caller seat(const Created& game, const std::string& name, std::optional<int> battle = {}) {
  return {game.id, game.tokens.at(name), battle};
}
inline Caller organiser(const Created& game) { return {game.id, game.host_token}; }

/// The code with which a call is refused.
template <class Call>
std::string refusal_of(const Call& call) {
  try {
    call();
  } catch (const Rejection& rejection) {
    return rejection.code();
  } catch (const IllegalAction& illegal) {
    return illegal.code();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

/// A host whose pictures and logs come parsed.
class ParsingHost : public Host {
 public:
  using Host::Host;
  using Text = const std::string&;

  Json picture(const Caller& who) { return read(Host::picture(who)); }
  Json log(const Caller& who, std::size_t after) { return read(Host::log(who, after)); }
  Json post(const Caller& who, std::int64_t revision, Text action) { return read(Host::post(who, revision, action)); }
  Json delegate(const Caller& who, std::int64_t revision) { return read(Host::delegate(who, revision)); }
  Json set_automatic(const Caller& who, bool automatic) { return read(Host::set_automatic(who, automatic)); }
  Json edit_team(const Caller& who, const TeamEdit& edit) { return read(Host::edit_team(who, edit)); }
  Json set_paused(const Caller& who, bool paused) { return read(Host::set_paused(who, paused)); }
  Json hand_to_bot(const Caller& who, Text seat, Text bot) { return read(Host::hand_to_bot(who, seat, bot)); }
  Json revoke(const Caller& who, Text seat, Text name) { return read(Host::revoke(who, seat, name)); }
  Json dismiss_umpire(const Caller& who) { return read(Host::dismiss_umpire(who)); }

  Json record(const Caller& who) {
    return written_by([&](const TextSink& out) { return Host::record(who, out); });
  }
  Json replay(const Caller& who, const std::optional<std::string>& seat) {
    return written_by([&](const TextSink& out) { return Host::replay(who, seat, out); });
  }
  Created branch(const Caller& who, std::int64_t entry, const std::map<std::string, std::string>& seats) {
    return run_to_end(Host::branch(who, entry, seats));
  }
  StartPosition start_position(const Caller& who, std::int64_t entry) {
    return run_to_end(Host::start_position(who, entry));
  }

  static Json written_by(const std::function<Task<>(const TextSink&)>& write) {
    std::string text;
    run_to_end(write([&](std::string_view piece) { text += piece; }));
    return Json::parse(text);
  }
  static Json read(const RawJson& written) { return Json::parse(written.text); }
};

class TestHost {
 public:
  explicit TestHost(const play::Catalogue& catalogue, Limits limits = {}) : catalogue_(catalogue), limits_(limits) {
    clock_.advance(std::chrono::seconds(1000));
    open();
  }

  ParsingHost* operator->() { return &*host_; }
  Host& host() { return *host_; }
  Store& store() { return *store_; }
  [[nodiscard]] std::filesystem::path db() const { return folder_ / "games.db"; }
  [[nodiscard]] const Lines& reports() const { return reports_; }

  void close() {
    threads_.reset();
    host_.reset();
    scheduler_.reset();
    store_.reset();
  }
  /// Bots and deadlines wait for the test, unless it asks for workers.
  void open(int workers = 0) {
    close();
    store_ = storage::open_store(db(), storage::Access::serve);
    scheduler_.emplace(clock_, [this](const std::string& report) { reports_.push_back(report); });
    host_.emplace(catalogue_, *store_, *scheduler_, limits_);
    if (workers > 0) threads_.emplace(*scheduler_, workers);
  }
  void catch_up() { scheduler_->run_until_idle(); }
  void restart() { open(); }

  /// Moves the clock, and lets nothing happen yet.
  void tick(std::chrono::milliseconds time) { clock_.advance(time); }
  void wait(std::chrono::milliseconds time) {
    tick(time);
    catch_up();
  }

  std::int64_t revision(const Caller& caller) { return host_->picture(caller).at("revision").get<std::int64_t>(); }
  /// Returns the last picture.
  Json play(const Caller& caller, const Lines& actions) {
    Json picture = host_->picture(caller);
    for (const std::string& action : actions) picture = host_->post(caller, picture.at("revision"), action);
    return picture;
  }
  std::string hint(const Caller& caller) { return host_->hint(caller).at("action"); }

  /// Lets the bots play, then posts the hint of the first person who is waited for. False once the game is over.
  bool follow_a_hint(const Created& game) {
    catch_up();
    for (const auto& [name, token] : game.tokens) {
      const Caller caller = seat(game, name);
      const Json picture = host_->picture(caller);
      if (picture.at("your_turn") == false) continue;
      host_->post(caller, picture.at("revision"), hint(caller));
      return true;
    }
    EXPECT_EQ(host_->picture(organiser(game)).at("over"), true);
    return false;
  }

  /// One field of each line of the caller's log.
  Lines log(const Caller& caller, const char* field = "text") {
    Lines lines;
    const Json log = host_->log(caller, 0).at("log");
    for (const Json& line : log) {
      lines.push_back(line.at(field));
      EXPECT_EQ(line.at("n"), lines.size());
    }
    return lines;
  }

  /// All that the caller can ask for, refusals included, with the game's id left out.
  Json everything(const Caller& caller) {
    Json seen = {host_->picture(caller), host_->log(caller, 0), host_->actions(caller)};
    seen[0].erase("id");
    seen.push_back(refusal_of([&] { seen.push_back(host_->hint(caller)); }));
    return seen;
  }
  Json everything(const Created& game) {
    Json seen = {{"host", everything(organiser(game))}};
    for (const auto& [name, token] : game.tokens) seen[name] = everything(seat(game, name));
    return seen;
  }

 private:
  const play::Catalogue& catalogue_;
  Limits limits_;
  ScratchFolder folder_;
  ManualClock clock_;
  Lines reports_;
  std::unique_ptr<Store> store_;
  std::optional<Scheduler> scheduler_;
  std::optional<ParsingHost> host_;
  std::optional<os::WorkerThreads> threads_;
};

/// Keeps what a caller is pushed, less the game's id.
struct Pushes {
  Pushes(TestHost& hosted, const Caller& caller)
      : watch(hosted->watch(caller, {[this](const RawJson& written) {
                                       Json picture = ParsingHost::read(written);
                                       picture.erase("id");
                                       seen.push_back(std::move(picture));
                                     },
                                     [this](const Rejection& cause) { seen.emplace_back(cause.code()); }})) {}
  std::vector<Json> seen;
  std::shared_ptr<void> watch;
};

}  // namespace hexumpire::host
