#pragma once

#include <chrono>
#include <thread>

#include "rig/api_client.hpp"

namespace hexumpire::bench {

inline Json uprising_between(const std::string& bot) {
  Json wanted = {{"scenario", "uprising"}};
  for (const char* seat : {"arabia", "barbarians", "lizards", "orcs"}) wanted["seats"][seat] = "bot:" + bot;
  return wanted;
}

/// A game between bots, once it is over.
inline rig::Link played_out(rig::ApiClient& api_client, const Json& wanted) {
  rig::Link host = api_client.create(wanted).host;
  while (api_client.ask(host).at("over") == false) std::this_thread::sleep_for(std::chrono::milliseconds(250));
  return host;
}

}  // namespace hexumpire::bench
