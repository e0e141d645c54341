#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/http.hpp"
#include "core/json.hpp"

namespace hexumpire::api {

/// What the organiser can do to the server itself. It is called on several threads at once, and refuses by throwing a
/// Rejection. docs/api.md has the JSON.
class ServerControl {
 public:
  virtual ~ServerControl() = default;

  /// The organiser's key, for the ticket in the link that the program opens. Each ticket is good once.
  virtual std::optional<std::string> redeem(const std::string& ticket, std::uint16_t peer_port) = 0;
  [[nodiscard]] virtual Json status() const = 0;

  /// At that address of this machine's, or else at the best.
  virtual void admit_phones(const std::optional<std::string>& address) = 0;
  virtual void shut_out_phones() = 0;

  struct Backup {
    Json summary;
    StreamedBody file;
  };
  virtual Backup back_up() = 0;
  /// Begins to take a backup in, and gives that upload's id. Any earlier one is dropped.
  virtual std::string begin_upload() = 0;
  /// Parts count from 0, and come in order.
  virtual void add_to_upload(const std::string& id, int part, std::string_view bytes) = 0;
  /// Once it is whole: its summary.
  virtual Json check_upload(const std::string& id) = 0;
  /// An upload that has been checked takes the database's place at the next restart().
  virtual void restore_at_restart(const std::string& id) = 0;

  virtual void restart() = 0;
  virtual void stop() = 0;
};

}  // namespace hexumpire::api
