#pragma once

// The process, the network and file locks. With files.hpp, these are all the calls to the operating system that the
// standard library and Asio do not cover, so a port changes only this folder.

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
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
/// Each open page holds a connection, and the usual limit is only 1,024. Returns the limit that now holds.
std::size_t raise_open_file_limit();
/// Makes a write past a size limit, or to a closed pipe, fail like any other, where it would end the process.
void survive_failed_writes();

/// The cores that this process may run on, which a scheduler may have made fewer than the machine's.
unsigned usable_cores();
/// Whether standard error is a terminal that can redraw a line.
bool has_terminal();
/// From now on Ctrl-C or SIGTERM only makes interrupted() true. Another Ctrl-C, two seconds later, ends the process.
void catch_interrupts();
bool interrupted();

/// From now on this thread gives way to the others. It cannot be undone.
void lower_thread_priority();

/// An empty file that only its owner can read. False if the name is taken. Throws std::system_error.
bool create_private_file(const std::filesystem::path& file);

/// For what root makes on a service's behalf: gives the file to the owner of `model`, or else of its folder, whichever
/// is not root. For any other user, or on a disk without owners, it does nothing.
void hand_to_owner_of(const std::filesystem::path& file, const std::filesystem::path& model);

/// Held until it is destroyed or the process ends, however it ends.
class FileLock {
 public:
  /// Makes the file if need be. Empty if another holds its lock. Throws std::system_error.
  static std::optional<FileLock> take(const std::filesystem::path& file);
  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, std::nullopt)) {}
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}
  std::optional<int> descriptor_;
};

}  // namespace hexumpire::os
