#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "core/bundle.hpp"
#include "core/json.hpp"
#include "host/written.hpp"
#include "play/catalogue.hpp"
#include "server/limits.hpp"

namespace hexumpire::server {

class Body;

/// The balance lab for browsers. It runs one study at a time on threads of its own, which give way to the games being
/// played and leave them a core. Studies are kept only in memory. Any thread may call it.
class Workshop {
 public:
  /// `report` hears of our own faults.
  Workshop(const play::Catalogue& catalogue, Bundle client, Limits::Lab limits,
           std::function<void(const std::string&)> report);
  Workshop(const Workshop&) = delete;
  ~Workshop();

  /// Checks all of the request, starts it, and gives its `id` and `token`.
  /// With `from`, the games go on from there, and there is no report.
  Json start(const Body& body, const std::shared_ptr<const Juncture>& from = {});

  // Each throws a Rejection unless the token is that study's.
  void identify(const std::string& id, const std::string& token) const;
  [[nodiscard]] host::Written status(const std::string& id, const std::string& token) const;
  host::Written stop(const std::string& id, const std::string& token);
  [[nodiscard]] Json report(const std::string& id, const std::string& token) const;
  [[nodiscard]] Json csv(const std::string& id, const std::string& token) const;

 private:
  class Run;
  [[nodiscard]] std::shared_ptr<Run> find(const std::string& id, const std::string& token) const;

  const play::Catalogue& catalogue_;
  Bundle client_;
  Limits::Lab limits_;
  std::function<void(const std::string&)> report_;
  std::mutex start_lock_;  ///< for `runner_`, and held while a request is checked
  std::thread runner_;
  mutable std::mutex lock_;
  std::deque<std::shared_ptr<Run>> runs_;  ///< the latest last
};

}  // namespace hexumpire::server
