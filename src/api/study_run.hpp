#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "api/study_repository.hpp"
#include "api/study_request.hpp"
#include "lab/study.hpp"

namespace hexumpire::api {

/// A study that this server has begun, or one game played again. The scheduler steps it, and any thread may call it.
class StudyRun : public std::enable_shared_from_this<StudyRun> {
 public:
  struct Status {
    std::string state = "running";
    Json results;
    std::string csv;
    bool is_interrupted = false;  ///< by the server's stopping
    bool is_unsaved = false;      ///< it should be in the store, and is not
  };

  StudyRun(const StudyLink& link, const lab::StudySpec& spec, Scheduler& scheduler, LabLimits limits, Report report);

  /// Has it stored at its beginning, every few seconds while it runs, and at its end. Call it before it is shared.
  void persist_in(StudyRepository& repository, const lab::StudySpec& spec, const std::string& fingerprint);
  // Call one of these, once.
  void start_study(lab::Study study, lab::Executor& executor);
  void start_replay(lab::StudySpec spec, std::uint64_t number);

  /// It ends at its next step.
  void stop();
  /// It has ended, and been stored, when this returns. Unless stop() came first, it counts as interrupted.
  void interrupt();

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& token_hash() const { return token_hash_; }
  [[nodiscard]] bool is_persistent() const { return repository_ != nullptr; }
  /// Null unless it is persistent.
  [[nodiscard]] const Json& setup() const { return setup_; }
  [[nodiscard]] std::shared_ptr<const Status> status() const;
  /// As docs/api.md has it.
  [[nodiscard]] Json summary(const Status& status) const;

 private:
  Task<Status> run_study(lab::Study study, lab::Executor& executor);
  Task<Status> run_replay(lab::StudySpec spec, std::uint64_t number);
  /// Has the scheduler call step(), in place of any call that is still to come.
  void wake();
  /// Whether there is more to do at once.
  bool step();
  [[nodiscard]] Scheduler::Time age() const { return scheduler_.clock().monotonic() - began_; }
  [[nodiscard]] bool must_stop() const { return is_stopping_ || age() >= limits_.time; }
  void save(const Status& status, std::string_view csv);
  void publish(Status status);

  std::string id_;
  std::string token_hash_;
  Scheduler& scheduler_;
  LabLimits limits_;
  Report report_;
  Json heading_;  ///< the part of its summary that never changes
  Json setup_;
  StudyRepository* repository_ = nullptr;
  Scheduler::Time began_ = scheduler_.clock().monotonic();
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> is_interrupted_ = false;

  mutable std::mutex lock_;  ///< for the next two, and never held for long
  std::shared_ptr<const Status> status_ = std::make_shared<const Status>();
  std::shared_ptr<void> next_step_;

  std::mutex step_lock_;              ///< for the rest
  std::optional<Task<Status>> work_;  ///< until it has ended
  bool is_replay_ = false;
  bool is_setup_saved_ = false;
  bool has_saving_failed_ = false;  ///< the last time
  std::size_t saved_csv_bytes_ = 0;
};

}  // namespace hexumpire::api
