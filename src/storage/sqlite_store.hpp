#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "host/store.hpp"

namespace hexumpire::storage {

constexpr int store_format = 3;

/// What a file is opened for. Any number of programs may write and read beside its one server.
enum class Access : std::uint8_t {
  serve,  ///< as `write`; keeps any other server out, and checkpoints on a thread of its own
  write,  ///< makes or upgrades the file
  amend,  ///< as `write`, but makes no file
  read,   ///< changes nothing, and sees the file as it was when it was opened
};

/// Throws InputError if the file is unusable, another program's, or from a newer version.
std::unique_ptr<host::Store> open_store(const std::filesystem::path& file, Access access);

class VirtualFile;
/// The same store, in a file that must outlive it. Throws InputError likewise.
std::unique_ptr<host::Store> open_store(VirtualFile& file);

}  // namespace hexumpire::storage
