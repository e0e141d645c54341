#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "api/server_control.hpp"
#include "storage/backup.hpp"

namespace hexumpire::server {

Json summary_of(const storage::Backup& backup);

/// Backups on their way to the organiser's browser, and from it. They pass through a private folder beside the
/// database, so that none is held in memory. It does one thing at a time, and api::ServerControl describes each.
class BackupTransfers {
 public:
  /// For whoever holds the database's lock: it clears what a crash has left.
  BackupTransfers(const play::Catalogue& catalogue, std::filesystem::path database);
  BackupTransfers(const BackupTransfers&) = delete;
  ~BackupTransfers();

  api::ServerControl::Backup back_up();
  std::string begin_upload();
  void add_to_upload(const std::string& id, int part, std::string_view bytes);
  Json check_upload(const std::string& id);
  /// The file of an upload that has been checked. It outlives this, and no other transfer begins.
  std::filesystem::path release(const std::string& id);

 private:
  struct Upload {
    std::string id;
    int parts = 0;
    bool is_checked = false;
  };

  /// Gives its refusals in the organiser's words. `failure` begins them.
  template <class Work>
  auto exclusively(const char* failure, const Work& work);
  Upload& upload_called(const std::string& id);

  const play::Catalogue& catalogue_;
  std::filesystem::path database_;
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::optional<Upload> upload_;
  bool is_released_ = false;
};

}  // namespace hexumpire::server
