#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "lab/study_state.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"

namespace hexumpire::cli {

/// Keeps an unfinished study on disk, so that the same command goes on from there. A failing disk does not stop the
/// study: this warns once, and holds the rows in memory.
class StudyCheckpoint {
 public:
  /// Its folder, in the user's data folder, is named after a hash of the `context` and of all that decides the first
  /// level's games. Nothing is written until save().
  StudyCheckpoint(const lab::StudySpec& spec, const Json& context);

  /// What an earlier run left, if it is whole and no other run has it open.
  std::optional<lab::StudyState> open();
  void add_row(const std::string& row) { unsaved_rows_ += row; }
  /// With the rows so far. False if it could not be.
  bool save(const lab::StudyState& state);
  /// The rows of this run and of those before it. Throws InputError.
  void copy_rows(const WriteBytes& write) const;
  /// Removes the folder, and with it the rows.
  void discard();

 private:
  bool try_lock();
  void disable(const std::string& cause);

  std::filesystem::path folder_;  ///< empty if there is no data folder
  std::optional<os::FileLock> lock_;
  bool is_usable_ = true;
  std::uintmax_t saved_row_bytes_ = 0;
  std::string unsaved_rows_;
};

}  // namespace hexumpire::cli
