#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "api/server_control.hpp"
#include "runtime/scheduler.hpp"
#include "server/backup_transfers.hpp"
#include "server/organiser_file.hpp"
#include "server/phone_access.hpp"

namespace hexumpire::server {

/// The organiser's controls of a running server. Whoever makes it must hold the database's lock.
class Controls final : public api::ServerControl {
 public:
  struct Setup {
    std::filesystem::path database;
    std::string key;                ///< the organiser's
    std::string link_start;         ///< the organiser's link, up to its ticket
    PhoneAccess* phones = nullptr;  ///< none if the command line has settled who can reach the server
    Json notices = Json::object();  ///< more fields for status()
    std::function<void()> stop;
    std::function<void(const std::filesystem::path& backup)> restart_with;
    Report report;
    /// Set where the link goes on a browser's command line, which the computer's other users can read.
    std::optional<std::uint16_t> opened_port;
  };

  Controls(const play::Catalogue& catalogue, Setup setup);
  Controls(const Controls&) = delete;
  ~Controls() override;

  /// As it stands.
  [[nodiscard]] OrganiserFile file() const;

  std::optional<std::string> redeem(const std::string& ticket, std::uint16_t peer_port) override;
  [[nodiscard]] Json status() const override;
  void admit_phones(const std::optional<std::string>& address) override;
  void shut_out_phones() override;
  Backup back_up() override { return transfers_.back_up(); }
  std::string begin_upload() override { return transfers_.begin_upload(); }
  void add_to_upload(const std::string& id, int part, std::string_view bytes) override {
    transfers_.add_to_upload(id, part, bytes);
  }
  Json check_upload(const std::string& id) override { return transfers_.check_upload(id); }
  void restore_at_restart(const std::string& id) override { backup_ = transfers_.release(id); }
  void restart() override { setup_.restart_with(backup_); }
  void stop() override { setup_.stop(); }

 private:
  [[nodiscard]] PhoneAccess& phones() const;
  /// A failure is only reported, since games can be played without the file.
  bool save() const;

  Setup setup_;
  BackupTransfers transfers_;
  std::filesystem::path backup_;
  mutable std::mutex mutex_;
  OrganiserFile file_;
};

}  // namespace hexumpire::server
