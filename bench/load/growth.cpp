#include "growth.hpp"

#include <array>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include <sys/resource.h>

#include "bot_games.hpp"
#include "rig/running_server.hpp"

namespace hexumpire::bench {
namespace {

double ms_used_by(const rig::RunningServer& server) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(server.process(), &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw std::runtime_error("this system does not tell a process's time");
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

double ms_used_by_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

double ms_to_run(const std::string& command) {
  const double before = ms_used_by_children();
  if (pclose(popen((command + " >/dev/null").c_str(), "w")) != 0) throw std::runtime_error("failed: " + command);
  return ms_used_by_children() - before;
}

constexpr std::array stages{"played", "exported", "verified", "imported"};

/// By stage, for a turn. Each stage's cost is for that many games, on seeds from 1.
std::array<double, stages.size()> campaign_costs(const std::string& program, const std::filesystem::path& folder,
                                                 const Json& settings, int games) {
  const std::string db = (folder / "growth.db").string();
  rig::RunningServer server(program, db);
  std::array<double, stages.size()> costs{};
  int turns = 0;
  int entries = 0;
  for (int seed = 1; seed <= games; ++seed) {
    Json wanted = uprising_between("quick");
    wanted.update({{"settings", settings}, {"seed", seed}});
    rig::ApiClient api_client(server.port());
    const double before = ms_used_by(server);
    const rig::Link host = played_out(api_client, wanted);
    costs[0] += ms_used_by(server) - before;
    turns += api_client.ask(host).at("view").at("turn").get<int>();
    entries += rig::entries_stored(db, host.game);
    const std::string record = (folder / (host.game + ".json")).string();
    costs[1] += ms_to_run(fmt::format("'{}' export {} --db '{}' --out '{}'", program, host.game, db, record));
    costs[2] += ms_to_run(fmt::format("'{}' verify '{}'", program, record));
    costs[3] += ms_to_run(fmt::format("'{}' import '{}' --db '{}.db'", program, record, record));
  }
  fmt::print("{} of Uprising: {} turns, {} entries\n", games, turns, entries);
  for (double& cost : costs) cost /= turns;
  return costs;
}

/// For each MB of the replay.
double replay_cost(rig::RunningServer& server, Json wanted, int repeats) {
  rig::ApiClient api_client(server.port());
  const Json seats = {{"blue", "bot:quick"}, {"red", "bot:quick"}};
  wanted.update({{"scenario", "convoy-ambush"}, {"seats", seats}, {"seed", 1}});
  const rig::Link host = played_out(api_client, wanted);
  const double before = ms_used_by(server);
  double megabytes = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const server::Reply reply = api_client.call(host, "/replay");
    if (reply.status != 200) throw std::runtime_error("a replay was refused: " + reply.body);
    megabytes += static_cast<double>(reply.body.size()) / 1e6;
  }
  const double used = ms_used_by(server) - before;
  fmt::print("an ambush of {} figures: its replay has {:.2f} MB, and takes {:.0f} ms\n",
             api_client.ask(host).at("view").at("figures").size(), megabytes / repeats, used / repeats);
  return used / megabytes;
}

}  // namespace

void measure_growth(const std::string& program, const std::filesystem::path& folder, Scorecard& card) {
  {
    rig::RunningServer server(program, folder / "replays.db");
    const double usual = replay_cost(server, Json::object(), 10);
    Json crowded = {{"settings", {{"points", 0}, {"group_most", 40}}}};
    crowded["armies"]["blue"]["list"] = "name,count\nRoad Warden,150\nLevy Pikeman,30\nLongbowman,20";
    crowded["armies"]["red"]["list"] = "name,count\nClansman,150\nClan Axeman,30\nSlinger,20";
    card.show("a MB of its replay, against an ordinary one's", replay_cost(server, crowded, 2) / usual, "x", 2);
  }
  const auto usual = campaign_costs(program, folder, Json::object(), 4);
  const auto long_one = campaign_costs(program, folder, {{"turns", 100}}, 1);
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    const std::string what =
        fmt::format("a turn {}: {:.0f} ms against {:.0f}", stages[stage], long_one[stage], usual[stage]);
    card.show(what.c_str(), long_one[stage] / usual[stage], "x", 2);
  }
}

}  // namespace hexumpire::bench
