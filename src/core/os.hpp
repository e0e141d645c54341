#pragma once

// Every call to the operating system that the standard library does not cover stands in os.cpp, so that a port
// changes one file.

#include <optional>
#include <string>

namespace hexumpire::os {

std::optional<std::string> environment(const char* name);

}  // namespace hexumpire::os
