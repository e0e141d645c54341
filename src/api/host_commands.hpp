#pragma once

// What the host's link can post to games/ID/host. Each command is a method of host::Host.

#include "api/route.hpp"

namespace hexumpire::api {

std::vector<std::string> host_command_names();
Result run_host_command(const Call& call);

}  // namespace hexumpire::api
