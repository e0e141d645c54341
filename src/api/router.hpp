#pragma once

#include <string>
#include <vector>

#include "api/access_policy.hpp"
#include "api/gzip.hpp"
#include "api/http.hpp"
#include "core/bundle.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::host {
class Host;
}

namespace hexumpire::api {

class LabService;
class ServerControl;

/// Turns a request into a reply, with no socket: the API of docs/api.md, and the client's files.
class Router final : public Service {
 public:
  /// `report` hears of our own faults, whose causes a client is not told.
  Router(host::Host& host, LabService& lab_service, AccessPolicy policy, Bundle client, Report report,
         ServerControl* server = nullptr);

  /// Each route, like "GET /games/ID/log", with one line for each of the host's commands.
  static std::vector<std::string> listing();

  Response respond(const Request& request) override;
  [[nodiscard]] BodySize body_size(const Request& request) const override;
  [[nodiscard]] std::string link_of(const Request& request) const override;
  [[nodiscard]] std::string game_of(const Request& request) const override;
  [[nodiscard]] std::string socket_error(std::string_view code, std::string_view message) const override;
  [[nodiscard]] Response refuse(unsigned status, std::string_view code, std::string_view message) const override;
  [[nodiscard]] std::optional<Response> refuse_socket(const Request& request) const override;
  std::shared_ptr<void> subscribe(const Request& request, const std::string& message, const Channel& channel) override;

 private:
  host::Host& host_;
  LabService& lab_service_;
  ServerControl* server_;
  AccessPolicy policy_;
  Bundle client_;
  CompressedFiles compressed_files_;
  Report report_;
};

}  // namespace hexumpire::api
