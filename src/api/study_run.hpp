#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "api/study_repository.hpp"
#include "api/study_request.hpp"
#include "lab/study.hpp"

namespace hexumpire::api {

/// A study that this server has begun, or one game played again. One thread does its work, and any may look at it.
class StudyRun {
 public:
  struct Result {
    std::string state = "running";
    Json results;
    std::string csv;
    bool is_interrupted = false;  ///< by the server's stopping
    bool is_unsaved = false;      ///< it should be in the store, and is not
  };

  /// `report` hears of our own faults.
  StudyRun(const StudyLink& link, const lab::StudySpec& spec, LabLimits limits,
           std::function<void(const std::string&)> report);

  /// Has it stored at its beginning, every few seconds while it runs, and at its end. Call it before it is shared.
  void persist_in(StudyRepository& repository, const lab::StudySpec& spec, const std::string& fingerprint);
  void save_beginning();
  // The work. Neither throws.
  void study(lab::Study& study);
  void watch(const lab::StudySpec& spec, std::uint64_t number);

  void halt() { halted_ = true; }
  void interrupt();

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& token_hash() const { return token_hash_; }
  [[nodiscard]] bool is_running() const { return result()->state == "running"; }
  [[nodiscard]] bool is_persistent() const { return repository_ != nullptr; }
  /// Null unless it is for the store.
  [[nodiscard]] const Json& setup() const { return setup_; }
  [[nodiscard]] std::shared_ptr<const Result> result() const;
  /// As docs/api.md has it.
  [[nodiscard]] Json summary() const { return summary_of(*result()); }
  [[nodiscard]] Json summary_of(const Result& result) const;

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Result play(lab::Study& study);
  [[nodiscard]] Result replay(const lab::StudySpec& spec, std::uint64_t number);
  void finish_with(const std::function<Result()>& work);
  void save(const Result& result, std::string_view csv);
  void publish(Result result);

  std::string id_;
  std::string token_hash_;
  LabLimits limits_;
  std::function<void(const std::string&)> report_;
  Json heading_;  ///< the part of its summary that never changes
  Json setup_;
  Clock::time_point began_ = Clock::now();
  std::atomic<bool> halted_ = false;
  std::atomic<bool> interrupted_ = false;

  StudyRepository* repository_ = nullptr;
  bool is_setup_saved_ = false;
  bool has_saving_failed_ = false;  ///< the last time
  std::size_t saved_csv_bytes_ = 0;

  mutable std::mutex lock_;
  std::shared_ptr<const Result> result_ = std::make_shared<const Result>();
};

}  // namespace hexumpire::api
