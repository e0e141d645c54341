#pragma once

// The process and its machine. posix/ and windows/ each implement this header and its neighbours.

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hexumpire::os {

/// Those of main(), less the program's name. On Windows too they are UTF-8, like all text here.
std::vector<std::string> arguments(int argc, char** argv);
std::optional<std::string> environment(const char* name);

/// Where this user's programs keep their data. Empty if the user has no home.
std::optional<std::filesystem::path> data_folder();

/// False if no browser could be asked.
bool open_in_browser(const std::string& url);
/// Each open page holds a connection, and the usual limit is only 1,024. Returns the limit that now holds.
std::size_t raise_open_file_limit();
/// Makes a write past a size limit, or to a closed pipe, fail like any other, where it would end the process.
void survive_failed_writes();

/// The cores that this process may run on, which a scheduler may have made fewer than the machine's.
unsigned usable_cores();
/// From now on Ctrl-C or SIGTERM only makes interrupted() true. Another Ctrl-C, two seconds later, ends the process.
void catch_interrupts();
bool interrupted();

/// From now on this thread gives way to the others. It cannot be undone. On Windows, the threads that it starts do
/// not inherit this.
void lower_thread_priority();

}  // namespace hexumpire::os
