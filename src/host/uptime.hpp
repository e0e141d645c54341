#pragma once

#include <chrono>

namespace hexumpire::host {

/// A moment, as the time for which a store has been served, all its runs together. Deadlines are kept in it, so they
/// stand still while the server is down.
using Uptime = std::chrono::milliseconds;

}  // namespace hexumpire::host
