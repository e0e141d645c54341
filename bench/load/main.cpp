// load PROGRAM FOLDER [--short | --growth]: crowds a server of its own on loopback, then starts it again on many stored
// games. The short form is small, and is held to no target. With --growth it measures long games instead.

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fstream>
#include <future>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "bot_games.hpp"
#include "growth.hpp"
#include "load_generator.hpp"
#include "os/system.hpp"
#include "rig/api_client.hpp"
#include "rig/running_server.hpp"

namespace hexumpire::bench {
namespace {

struct Size {
  LoadOptions options;
  int bot_campaigns = 0;
  int stored_games = 0;
  int slow_bots = 0;
  int long_reads = 0;
  int turns_to_read = 0;  ///< of the campaign that they read
};
constexpr Size full_size{
    {.games = 500, .actions_a_second = 200, .seconds = 60, .most_actions_before = 150}, 8, 10'000, 8, 16, 8};
constexpr Size short_size{
    {.games = 20, .actions_a_second = 20, .seconds = 2, .most_actions_before = 10}, 1, 100, 1, 2, 1};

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
  const Json wanted = uprising_between("quick");
  rig::ApiClient api_client(port);
  std::vector<rig::Link> hosts;
  std::vector<std::string> begun;
  while (!enough) {
    std::erase_if(hosts, [&](const rig::Link& host) { return api_client.ask(host).at("over").get<bool>(); });
    while (std::ssize(hosts) < campaigns) begun.push_back(hosts.emplace_back(api_client.create(wanted).host).game);
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
  }
  return begun;
}

/// Asks for a finished game's replay or record, again and again. Returns how many came.
int keep_reading(std::uint16_t port, const rig::Link& game, const char* route, const std::atomic<bool>& enough) {
  rig::ApiClient api_client(port);
  int read = 0;
  for (; !enough; ++read) {
    const server::Reply reply = api_client.call(game, route);
    if (reply.status != 200) throw std::runtime_error("a long read was refused: " + reply.body);
  }
  return read;
}

void show_replies(const Measured& measured, const rig::RunningServer& server, Scorecard& card) {
  card.show("reply to an action, median", percentile(measured.actions, 50), "ms");
  card.show("reply to an action, p99", percentile(measured.actions, 99), "ms", 50);
  card.show("reply to an action, slowest", percentile(measured.actions, 100), "ms");
  card.show("reply to a hint, p99", percentile(measured.hints, 99), "ms");
  card.show("the server's peak memory", peak_megabytes(server), "MB", 500);
}

std::vector<rig::Link> start_slow_bots(std::uint16_t port, int games) {
  rig::ApiClient api_client(port);
  const Json seats = {{"blue", "bot:strong:20000"}, {"red", "bot:strong:20000"}};
  std::vector<rig::Link> hosts;
  while (std::ssize(hosts) < games) {
    const char* scenario = hosts.size() % 2 == 0 ? "convoy-ambush" : "pitched-battle";
    hosts.push_back(api_client.create({{"scenario", scenario}, {"seats", seats}}).host);
  }
  return hosts;
}

/// The crowd plays beside the slowest bots and the longest reads.
void crowd_beside_hogs(rig::RunningServer& server, LoadGenerator& generator, const rig::Link& finished,
                       const Size& size, Scorecard& card) {
  const std::vector<rig::Link> slow = start_slow_bots(server.port(), size.slow_bots);
  std::atomic<bool> enough = false;
  std::vector<std::future<int>> readers;
  while (std::ssize(readers) < size.long_reads) {
    readers.push_back(std::async(std::launch::async, keep_reading, server.port(), finished,
                                 readers.size() % 2 == 0 ? "/replay" : "/record", std::cref(enough)));
  }
  auto playing = std::async(std::launch::async, [&] { return generator.play(); });
  playing.wait();
  enough = true;
  const Measured measured = playing.get();
  rig::ApiClient api_client(server.port());
  for (const rig::Link& host : slow) api_client.ask(host, "/host", {{"command", "pause"}});
  int read = 0;
  for (std::future<int>& reader : readers) read += reader.get();
  fmt::print(
      "The crowd beside {} games of strong:20000 and {} readers of one campaign, who got {} replays and records\n",
      size.slow_bots, size.long_reads, read);
  show_replies(measured, server, card);
}

void crowd_beside_bots(rig::RunningServer& server, LoadGenerator& generator, const std::filesystem::path& db,
                       const Size& size, Scorecard& card) {
  std::atomic<bool> enough = false;
  auto bots = std::async(std::launch::async, keep_bots_thinking, server.port(), size.bot_campaigns, std::cref(enough));
  const Clock::time_point began = Clock::now();
  auto playing = std::async(std::launch::async, [&] { return generator.play(); });
  playing.wait();
  const double seconds = std::chrono::duration<double>(Clock::now() - began).count();
  enough = true;
  const Measured measured = playing.get();
  int bot_actions = 0;
  for (const std::string& game : bots.get()) bot_actions += rig::entries_stored(db, game);
  if (measured.pushed_bytes == 0) throw std::runtime_error("no WebSocket was sent a change");

  fmt::print("{} games of people with {} WebSockets, beside {} campaigns of bots; {} actions, {} of them overtaken\n",
             size.options.games, measured.sockets, size.bot_campaigns, measured.actions.size(), measured.stale);
  card.show("people's actions a second", static_cast<double>(measured.actions.size()) / seconds, "");
  card.show("bots' actions a second, in their campaigns", bot_actions / seconds, "");
  card.show("pushed each second", static_cast<double>(measured.pushed_bytes) / 1e6 / seconds, "MB");
  show_replies(measured, server, card);
}

void crowd_the_server(rig::RunningServer& server, const std::filesystem::path& db, const Size& size, Scorecard& card) {
  Json campaign = uprising_between("quick");
  campaign.update({{"seed", 1}, {"settings", {{"turns", size.turns_to_read}}}});
  rig::ApiClient api_client(server.port());
  const rig::Link finished = played_out(api_client, campaign);
  LoadGenerator generator(server.port(), size.options);
  crowd_beside_hogs(server, generator, finished, size, card);
  crowd_beside_bots(server, generator, db, size, card);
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

  rig::ApiClient api_client(server.port());
  const rig::Link first = api_client.create(nth_game(0)).people.front();
  for (int game = size.options.games; game < size.stored_games; ++game) api_client.create(nth_game(game));
  fmt::print("{} games stored\n", size.stored_games);
  card.show("peak memory after creating them", peak_megabytes(server), "MB", 500);
  server.kill();
  forget_in_the_page_cache(db);

  const Clock::time_point began = Clock::now();
  rig::RunningServer again(program, db);
  rig::ApiClient(again.port()).ask(first);
  const std::chrono::duration<double, std::milli> taken = Clock::now() - began;
  card.show("from a start after a kill to a first picture", taken.count(), "ms", 1000);

  start_slow_bots(again.port(), size.slow_bots);
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  const Clock::time_point signalled = Clock::now();
  if (!again.stop(SIGTERM)) throw std::runtime_error("the server did not stop cleanly");
  const std::chrono::duration<double, std::milli> stopping = Clock::now() - signalled;
  card.show("from SIGTERM to the end, with slow bots", stopping.count(), "ms", 2000);
  return card.met;
}

}  // namespace
}  // namespace hexumpire::bench

int main(int argc, char** argv) try {
  using namespace hexumpire::bench;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const bool is_short = words.size() == 3 && words[2] == "--short";
  const bool is_growth = words.size() == 3 && words[2] == "--growth";
  if ((words.size() != 2 && !is_short && !is_growth) || !std::filesystem::create_directory(words[1])) {
    std::fputs("Usage: load PROGRAM NEW_FOLDER [--short | --growth]\n", stderr);
    return 2;
  }
  if (is_growth) {
    Scorecard card{.judged = true};
    measure_growth(words[0], words[1], card);
    return card.met ? 0 : 1;
  }
  hexumpire::os::raise_open_file_limit();
  const std::filesystem::path db = std::filesystem::path(words[1]) / "games.db";
  return measure(words[0], db, is_short ? short_size : full_size, {.judged = !is_short}) ? 0 : 1;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
