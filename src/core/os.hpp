#pragma once

// Every call to the operating system that the standard library does not cover stands in os.cpp, so that a port
// changes one file.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hexumpire::os {

std::optional<std::string> environment(const char* name);

/// Where this user's programs keep their data. Empty if the user has no home.
std::optional<std::filesystem::path> data_folder();

std::string machine_name();
/// This machine's IPv4 addresses, less loopback, the likeliest to reach a phone in the room first. Sends no packet.
std::vector<std::string> lan_addresses();

/// False if no browser could be asked.
bool open_in_browser(const std::string& url);
/// Each open page holds a connection, and the usual limit is only 1,024.
void raise_open_file_limit();

}  // namespace hexumpire::os
