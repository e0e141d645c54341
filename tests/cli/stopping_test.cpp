#include <csignal>

#include "cli/command_line.hpp"
#include "rig/api_client.hpp"
#include "rig/running_server.hpp"

namespace hexumpire::cli {
namespace {

using Stopping = CommandLine;

TEST_F(Stopping, AServerDoesNotWaitForItsBots) {
  // The first thing that either does is to think for minutes.
  const Json slow = {{"scenario", "convoy-ambush"},
                     {"seats", {{"blue", "bot:strong:20000"}, {"red", "bot:strong:20000"}}}};
  const std::string db = folder + "/games.db";
  for (const int signal : {SIGTERM, SIGINT}) {
    rig::RunningServer server(program(), db);
    rig::ApiClient api_client(server.port());
    const std::string game = api_client.create(slow).host.game;
    for (int more = 0; more < 7; ++more) api_client.create(slow);
    EXPECT_TRUE(server.stop(signal));
    EXPECT_EQ(rig::entries_stored(db, game), 1);
  }
}

}  // namespace
}  // namespace hexumpire::cli
