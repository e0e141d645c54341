// load PROGRAM FOLDER [--short]: crowds a server of its own on loopback, then starts it again on many stored games.
// The short form is small, and is held to no target.

#include <algorithm>
#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "core/os.hpp"
#include "crowd.hpp"
#include "rig/running_server.hpp"
#include "rig/visitor.hpp"

namespace hexumpire::bench {
namespace {

struct Size {
  Crowd crowd;
  int bot_campaigns = 0;
  int stored_games = 0;
};
constexpr Size full_size{{.games = 500, .actions_a_second = 200, .seconds = 60, .most_actions_before = 150}, 8, 10'000};
constexpr Size short_size{{.games = 20, .actions_a_second = 20, .seconds = 2, .most_actions_before = 10}, 1, 100};

/// Prints figures, and remembers whether each was under its target.
struct Scorecard {
  bool judged = false;
  bool met = true;

  void show(const char* what, double figure, const char* unit, double target = 0) {
    const bool missed = judged && target > 0 && figure >= target;
    met = met && !missed;
    fmt::print("{:<44}{:>10.1f} {:<4}{}{}\n", what, figure, unit,
               judged && target > 0 ? fmt::format("(under {})", target) : "", missed ? " MISSED" : "");
    std::fflush(stdout);
  }
};

double percentile(std::vector<double> figures, std::size_t share) {
  std::ranges::sort(figures);
  return figures.at((figures.size() - 1) * share / 100);
}

double peak_megabytes(const rig::RunningServer& server) {
  std::ifstream status(fmt::format("/proc/{}/status", server.process()));
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024 / 1e6;
  }
  throw std::runtime_error("this system does not tell a process's peak memory");
}

/// Keeps so many campaigns between bots going until it is told to stop, and returns the ids of all that it began.
std::vector<std::string> keep_bots_thinking(std::uint16_t port, int campaigns, const std::atomic<bool>& enough) {
  Json wanted = {{"scenario", "uprising"}};
  for (const char* seat : {"arabia", "barbarians", "lizards", "orcs"}) wanted["seats"][seat] = "bot:quick";
  rig::Visitor visitor(port);
  std::vector<rig::Link> hosts;
  std::vector<std::string> begun;
  while (!enough) {
    std::erase_if(hosts, [&](const rig::Link& host) { return visitor.ask(host).at("over").get<bool>(); });
    while (std::ssize(hosts) < campaigns) begun.push_back(hosts.emplace_back(visitor.create(wanted).host).game);
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
  }
  return begun;
}

void crowd_the_server(rig::RunningServer& server, const std::filesystem::path& db, const Size& size, Scorecard& card) {
  Gathering gathering(server.port(), size.crowd);
  std::atomic<bool> enough = false;
  auto bots = std::async(std::launch::async, keep_bots_thinking, server.port(), size.bot_campaigns, std::cref(enough));
  const Clock::time_point began = Clock::now();
  auto playing = std::async(std::launch::async, [&] { return gathering.play(); });
  playing.wait();
  const double seconds = std::chrono::duration<double>(Clock::now() - began).count();
  enough = true;
  const Measured measured = playing.get();
  int bot_actions = 0;
  for (const std::string& game : bots.get()) bot_actions += rig::entries_stored(db, game);
  if (measured.pushed_bytes == 0) throw std::runtime_error("no WebSocket was sent a change");

  fmt::print("{} games of people with {} WebSockets, beside {} campaigns of bots; {} actions, {} of them overtaken\n",
             size.crowd.games, measured.sockets, size.bot_campaigns, measured.actions.size(), measured.stale);
  card.show("people's actions a second", static_cast<double>(measured.actions.size()) / seconds, "");
  card.show("bots' actions a second, in their campaigns", bot_actions / seconds, "");
  card.show("pushed each second", static_cast<double>(measured.pushed_bytes) / 1e6 / seconds, "MB");
  card.show("reply to an action, median", percentile(measured.actions, 50), "ms");
  card.show("reply to an action, p99", percentile(measured.actions, 99), "ms", 50);
  card.show("reply to an action, slowest", percentile(measured.actions, 100), "ms");
  card.show("reply to a hint, p99", percentile(measured.hints, 99), "ms");
  card.show("the server's peak memory", peak_megabytes(server), "MB", 500);
}

void forget_in_the_page_cache(const std::filesystem::path& db) {
  for (const char* ending : {"", "-wal"}) {
    const int file = open((db.string() + ending).c_str(), O_RDONLY);
    posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
    close(file);
  }
}

bool measure(const std::string& program, const std::filesystem::path& db, const Size& size, Scorecard card) {
  rig::RunningServer server(program, db);
  crowd_the_server(server, db, size, card);

  rig::Visitor visitor(server.port());
  const rig::Link first = visitor.create(nth_game(0)).people.front();
  for (int game = size.crowd.games; game < size.stored_games; ++game) visitor.create(nth_game(game));
  fmt::print("{} games stored\n", size.stored_games);
  card.show("peak memory after creating them", peak_megabytes(server), "MB", 500);
  server.kill();
  forget_in_the_page_cache(db);

  const Clock::time_point began = Clock::now();
  rig::RunningServer again(program, db);
  rig::Visitor(again.port()).ask(first);
  const std::chrono::duration<double, std::milli> taken = Clock::now() - began;
  card.show("from a start after a kill to a first picture", taken.count(), "ms", 1000);
  return card.met;
}

}  // namespace
}  // namespace hexumpire::bench

int main(int argc, char** argv) try {
  using namespace hexumpire::bench;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const bool is_short = words.size() == 3 && words[2] == "--short";
  if ((words.size() != 2 && !is_short) || !std::filesystem::create_directory(words[1])) {
    std::fputs("Usage: load PROGRAM NEW_FOLDER [--short]\n", stderr);
    return 2;
  }
  hexumpire::os::raise_open_file_limit();
  const std::filesystem::path db = std::filesystem::path(words[1]) / "games.db";
  return measure(words[0], db, is_short ? short_size : full_size, {.judged = !is_short}) ? 0 : 1;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
