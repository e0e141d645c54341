#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "server/http.hpp"

namespace hexumpire::server {

/// Shares the workers out. Each link that has been found good has a queue, all strangers have one between them, and the
/// queues take turns. So a flood, from whatever address, waits behind itself. For one thread only.
class Turns {
 public:
  /// Hands its work to a worker, after which finish() must be called; or returns false, if nobody waits for it now.
  using Start = std::function<bool()>;

  explicit Turns(std::size_t workers) : idle_workers_(workers) {}

  /// Waiting or at a worker. `link` is as Service::link_of() gives it, and those with none are not counted.
  [[nodiscard]] std::size_t requests_of(const std::string& link) const;
  void add(const std::string& link, Start start);
  void finish(const std::string& link, Standing standing);

 private:
  struct Job {
    std::string link;
    Start start;
  };

  void start_next();
  void count_off(const std::string& link);

  std::size_t idle_workers_;
  std::set<std::string> good_links_;
  std::map<std::string, std::size_t> requests_;
  std::map<std::string, std::deque<Job>> queues_;  ///< the strangers' is under ""
  std::deque<std::string> order_;
};

}  // namespace hexumpire::server
