#pragma once

// The lab's studies as the store keeps them.

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

#include "api/lab_limits.hpp"
#include "core/json.hpp"
#include "host/store.hpp"
#include "lab/study_spec.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::api {

/// What a study was asked, with each of its variants resolved. It plays the same games whatever becomes of the files.
Json setup_of(const lab::StudySpec& spec);
/// The simulation of the variant with those values, or of the reference if they are null. Throws InputError.
lab::StudySpec spec_of_variant(const play::Catalogue& catalogue, const Json& setup, const Json& values);

/// Safe on any thread. Each throws StoreFailure, and what reads a study throws a Rejection if it is damaged or cleared.
class StudyRepository {
 public:
  StudyRepository(host::Store& store, LabLimits limits, Report report);

  struct Update {
    const Json* setup = nullptr;  ///< the first time only
    const Json& results;
    std::string_view csv;
    std::size_t saved_csv_bytes = 0;
  };
  void save(const std::string& id, const std::string& token_hash, Json summary, const Update& update);
  void remove(const std::string& id);
  /// Brings the studies within their limits, at the cost of the oldest. It never throws.
  void enforce_limits();
  /// From 0 to 1.
  [[nodiscard]] double room_used() const { return room_used_; }

  [[nodiscard]] std::optional<std::string> token_hash(const std::string& id) const;
  /// Of one that is not running. A cleared study still has this.
  [[nodiscard]] Json summary(const std::string& id) const;
  [[nodiscard]] Json setup(const std::string& id) const;
  /// As JSON: "null" if it has none.
  [[nodiscard]] std::string results(const std::string& id) const;
  [[nodiscard]] std::string csv(const std::string& id) const;

 private:
  [[nodiscard]] Json stored_summary(const std::string& id) const;
  [[nodiscard]] std::string part(const std::string& id, const char* name) const;

  host::Store& store_;
  LabLimits limits_;
  Report report_;
  std::atomic<double> room_used_ = 0;
};

host::Rejection unknown_study();

}  // namespace hexumpire::api
