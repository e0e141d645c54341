#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "api/http.hpp"

namespace hexumpire::server {

/// Shares the workers out. Each link that has been found good has a queue, all other requests share one, and the
/// queues take turns. So a flood, from whatever address, delays only itself. Neither the shared queue nor the links of
/// one game, who may all be waiting for its lock, ever have every worker. For one thread only.
class FairQueue {
 public:
  /// Hands its work to a worker, after which finish() must be called; or returns false, if nobody waits for it now.
  using Start = std::function<bool()>;

  explicit FairQueue(std::size_t workers) : workers_(workers), idle_workers_(workers) {}

  /// Waiting or at a worker. `link` is as Service::link_of() gives it, and those with none are not counted.
  [[nodiscard]] std::size_t requests_of(const std::string& link) const;
  void add(const std::string& link, Start start, const std::string& game = "");
  void finish(const std::string& link, api::AuthResult auth);
  // For a request that is still under way after it has left its worker.
  void count_on(const std::string& link);
  void count_off(const std::string& link);

 private:
  struct Job {
    std::string link;
    Start start;
    std::string group;  ///< a good link's game, or else its queue
  };

  void start_next();
  [[nodiscard]] bool has_room(const std::string& group) const;

  std::size_t workers_;
  std::size_t idle_workers_;
  std::multimap<std::string, std::string> at_work_;  ///< each job's link and group
  std::set<std::string> good_links_;
  std::map<std::string, std::size_t> requests_;
  std::map<std::string, std::deque<Job>> queues_;  ///< the shared one is under ""
  std::deque<std::string> order_;
};

}  // namespace hexumpire::server
