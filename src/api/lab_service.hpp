#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "api/lab_limits.hpp"
#include "core/bundle.hpp"
#include "core/json.hpp"
#include "host/raw_json.hpp"
#include "lab/executor.hpp"
#include "play/catalogue.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::host {
class Store;
}

namespace hexumpire::api {

class Body;
class StudyRepository;
class StudyRun;

/// The balance lab for browsers. It runs one study at a time, as steps on the scheduler, while the executor plays the
/// games, and keeps studies in the store. It starts no thread, and any thread may call it.
class LabService {
 public:
  LabService(const play::Catalogue& catalogue, host::Store& store, Scheduler& scheduler, lab::Executor& executor,
             Bundle client, LabLimits limits, Report report);
  LabService(const LabService&) = delete;
  /// A study that is running is stopped, and stored as far as it came.
  ~LabService();

  /// Checks all of the request, starts it, and gives its `id` and `token`.
  /// With `from`, the games go on from there, and there is no report.
  Json start(const Body& body, const std::shared_ptr<const StartPosition>& from = {});

  // Each throws a Rejection unless the token is that study's.
  void authenticate(const std::string& id, const std::string& token) const;
  [[nodiscard]] host::RawJson status(const std::string& id, const std::string& token) const;
  [[nodiscard]] Json summary(const std::string& id, const std::string& token) const;
  host::RawJson stop(const std::string& id, const std::string& token);
  Json remove(const std::string& id, const std::string& token);
  [[nodiscard]] Json report(const std::string& id, const std::string& token) const;
  [[nodiscard]] Json csv(const std::string& id, const std::string& token) const;
  /// Has one of its games played again, on the scenario as it was studied. Gives an `id` and `token` as start() does.
  Json watch(const std::string& id, const std::string& token, const Body& body);

 private:
  [[nodiscard]] std::shared_ptr<StudyRun> in_memory(const std::string& id) const;
  /// Null for one that is only in the store.
  [[nodiscard]] std::shared_ptr<StudyRun> find(const std::string& id, const std::string& token) const;
  /// Gives `start_lock_`, held. Throws if anything is running.
  [[nodiscard]] std::unique_lock<std::mutex> reserve();
  /// With `start_lock_` held.
  void add_run(const std::shared_ptr<StudyRun>& run);

  const play::Catalogue& catalogue_;
  Scheduler& scheduler_;
  lab::Executor& executor_;
  Bundle client_;
  LabLimits limits_;
  Report report_;
  std::unique_ptr<StudyRepository> repository_;
  std::mutex start_lock_;  ///< held while a study is checked and started, or removed
  mutable std::mutex lock_;
  std::deque<std::shared_ptr<StudyRun>> runs_;  ///< the latest, and before it those that are not in the store
};

}  // namespace hexumpire::api
