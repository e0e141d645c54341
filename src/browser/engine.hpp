#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "api/lab_service.hpp"
#include "api/router.hpp"
#include "browser/play_clock.hpp"
#include "host/host.hpp"
#include "host/store.hpp"
#include "lab/pool_executor.hpp"

namespace hexumpire::browser {

/// Where the engine's output goes. `id` is the one that the request or subscription was given. None may call the
/// engine.
class Client {
 public:
  virtual ~Client() = default;

  /// `retry_after` is in seconds, or empty.
  virtual void reply(int id, unsigned status, const std::string& body, const std::string& retry_after) = 0;
  virtual void push(int id, const std::string& message) = 0;
  /// The subscription has been refused or ended.
  virtual void close(int id) = 0;
  /// Of a fault of ours.
  virtual void report(const std::string& fault) = 0;
};

/// The host, the lab and the routes, put together for a browser's worker as server/serve.cpp does for a server. It runs
/// on its caller's thread. Paths lie below /api/v1.
class Engine {
 public:
  /// Links begin with `page_url`, the folder of the page without its last slash. Throws InputError if the file is
  /// unusable. All that it is handed must outlive it.
  Engine(const play::Catalogue& catalogue, storage::VirtualFile& file, const Clock& clock, Client& client,
         lab::WorkerPool& pool, const std::string& page_url);

  /// The reply comes at once, or from a later step().
  void request(int id, const std::string& method, const std::string& path, const std::string& token, std::string body);
  void subscribe(int id, const std::string& path, const std::string& token);
  /// Ends a subscription.
  void cancel(int id);
  /// Does a few milliseconds of whatever is due, and gives the time until it should be called again. Bots and timers
  /// wait for a long post, so that the caller can tell that post's writes from theirs.
  std::chrono::milliseconds step();

  // What the pool has heard of the lab's workers.
  void hear_worker(int worker, const std::string& request) { executor_.receive(worker, request); }
  void lose_worker(int worker, const std::string& cause) { executor_.lose(worker, cause); }
  /// The client's report.html. Give it before a study's report is asked for.
  void set_blank_report(std::string html);

 private:
  void deliver(int id, api::Response response);

  Client& client_;
  Report report_ = [this](const std::string& fault) { client_.report(fault); };
  std::unique_ptr<host::Store> store_;
  PlayClock play_clock_;
  Scheduler scheduler_{play_clock_, report_};
  Scheduler lab_scheduler_;  ///< on the real clock
  host::Host host_;
  lab::PoolExecutor executor_;
  std::string blank_report_;
  BundledFile report_file_{"report.html", {}};
  api::LabService lab_;
  api::Router router_;
  std::map<int, std::shared_ptr<void>> under_way_;  ///< subscriptions and long requests, by id
  std::set<int> long_posts_;
};

}  // namespace hexumpire::browser
