#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/bundle.hpp"
#include "server/access_policy.hpp"
#include "server/gzip.hpp"
#include "server/http.hpp"

namespace hexumpire::host {
class Host;
}

namespace hexumpire::server {

class LabService;

/// The API of docs/api.md, and the client's files. It knows no rule.
class Routes final : public Service {
 public:
  /// `report` hears of our own faults, whose causes a client is not told.
  Routes(host::Host& host, LabService& lab_service, AccessPolicy policy, Bundle client,
         std::function<void(const std::string&)> report);

  /// Each route, like "GET /games/ID/log", with one line for each of the host's commands.
  static std::vector<std::string> listing();

  Response respond(const Request& request) override;
  [[nodiscard]] bool takes_files(const Request& request) const override;
  [[nodiscard]] std::string link_of(const Request& request) const override;
  [[nodiscard]] std::string game_of(const Request& request) const override;
  [[nodiscard]] std::string socket_error(std::string_view code, std::string_view message) const override;
  [[nodiscard]] Response refuse(unsigned status, std::string_view code, std::string_view message) const override;
  [[nodiscard]] std::optional<Response> refuse_socket(const Request& request) const override;
  std::shared_ptr<void> subscribe(const Request& request, const std::string& message, const Channel& channel) override;

 private:
  host::Host& host_;
  LabService& lab_service_;
  AccessPolicy policy_;
  Bundle client_;
  CompressedFiles compressed_files_;
  std::function<void(const std::string&)> report_;
};

}  // namespace hexumpire::server
