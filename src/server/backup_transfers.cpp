#include "server/backup_transfers.hpp"

#include <fstream>
#include <future>

#include "host/rejection.hpp"
#include "host/secrets.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "storage/admin.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* received_file = "upload/received.db";
constexpr const char* checked_file = "upload/checked.db";

void discard(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

/// A file that is read once, and then removed.
struct OutgoingFile {
  explicit OutgoingFile(fs::path file) : path(std::move(file)) {}
  OutgoingFile(const OutgoingFile&) = delete;
  ~OutgoingFile() {
    stream.close();
    discard(path);
  }

  std::string read(std::size_t most) {
    std::string bytes(most, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(most));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
  }

  fs::path path;
  std::ifstream stream;
};

/// Checking every game takes a while, and players' requests come first.
template <class Work>
auto at_low_priority(const Work& work) {
  const auto lowered = [&] {
    os::lower_thread_priority();
    return work();
  };
  return std::async(std::launch::async, lowered).get();
}

host::Rejection transfer_conflict(const char* code, const char* message) {
  return {host::Rejection::Kind::conflict, code, message};
}

}  // namespace

Json summary_of(const storage::Backup& backup) {
  return {{"games", backup.games.sound}, {"damaged", backup.games.damaged.size()}, {"salvaged", backup.salvaged}};
}

BackupTransfers::BackupTransfers(const play::Catalogue& catalogue, fs::path database)
    : catalogue_(catalogue), database_(std::move(database)), folder_(storage::path_beside(database_, "-transfers")) {
  discard(folder_);
}

BackupTransfers::~BackupTransfers() {
  if (!is_released_) discard(folder_);
}

template <class Work>
auto BackupTransfers::exclusively(const char* failure, const Work& work) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || is_released_)
    throw transfer_conflict("transfer_under_way", "A backup is being made or put back. Try again in a moment.");
  try {
    fs::create_directory(folder_);
    fs::permissions(folder_, fs::perms::owner_all);
    return work();
  } catch (const InputError& error) {
    throw InputError(failure + error.cause() + ".");
  } catch (const std::system_error& error) {
    throw InputError(failure + error.code().message() + ".");
  }
}

api::ServerControl::Backup BackupTransfers::back_up() {
  return exclusively("No backup was made: ", [&] {
    const auto file = std::make_shared<OutgoingFile>(folder_ / (host::new_game_id() + ".db"));
    const storage::Backup backup = at_low_priority([&] { return storage::back_up(catalogue_, database_, file->path); });
    file->stream.open(file->path, std::ios::binary);
    if (!file->stream) throw InputError("the copy cannot be read");
    const api::StreamedBody body{fs::file_size(file->path), [file](std::size_t most) { return file->read(most); }};
    return api::ServerControl::Backup{summary_of(backup), body};
  });
}

std::string BackupTransfers::begin_upload() {
  return exclusively("The file cannot be taken in: ", [&] {
    upload_.reset();
    const fs::path file = folder_ / received_file;
    fs::remove_all(file.parent_path());
    fs::create_directory(file.parent_path());
    os::create_private_file(file);
    upload_ = Upload{host::new_game_id()};
    return upload_->id;
  });
}

BackupTransfers::Upload& BackupTransfers::upload_called(const std::string& id) {
  if (upload_ && upload_->id == id) return *upload_;
  throw transfer_conflict("unknown_upload", "The server no longer has that file. Choose it again.");
}

void BackupTransfers::add_to_upload(const std::string& id, int part, std::string_view bytes) {
  exclusively("The file cannot be taken in: ", [&] {
    Upload& upload = upload_called(id);
    if (part != upload.parts || upload.is_checked)
      throw transfer_conflict("wrong_part", "A part of the file came out of turn. Choose it again.");
    std::ofstream file(folder_ / received_file, std::ios::binary | std::ios::app);
    if (!(file << bytes).flush()) {
      file.close();
      upload_.reset();
      discard(folder_ / received_file);
      throw InputError("the disk is full or failing");
    }
    ++upload.parts;
  });
}

Json BackupTransfers::check_upload(const std::string& id) {
  return exclusively("That file cannot be restored: ", [&] {
    Upload& upload = upload_called(id);
    upload.is_checked = false;
    const storage::Backup backup = at_low_priority([&] {
      discard(folder_ / checked_file);
      storage::Backup copied = storage::back_up(catalogue_, folder_ / received_file, folder_ / checked_file);
      // As a server would, for one that could not start on it would leave its organiser no page to put that right.
      storage::open_store(folder_ / checked_file, storage::Access::amend);
      return copied;
    });
    upload.is_checked = true;
    return summary_of(backup);
  });
}

fs::path BackupTransfers::release(const std::string& id) {
  return exclusively("That file cannot be restored: ", [&] {
    if (!upload_called(id).is_checked) throw transfer_conflict("not_checked", "That file has not been checked.");
    is_released_ = true;
    return folder_ / checked_file;
  });
}

}  // namespace hexumpire::server
