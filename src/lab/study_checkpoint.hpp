#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "lab/study_state.hpp"
#include "os/output_file.hpp"
#include "os/system.hpp"

namespace hexumpire::lab {

/// Keeps an unfinished study on disk, so that the same command goes on from there. A study is worth more than its
/// notebook: if the disk fails it warns once, and holds the rows in memory.
class StudyCheckpoint {
 public:
  using Warn = std::function<void(const std::string&)>;

  /// Its folder, on the `shelf`, is named after all that decides the first level's games: the plan, and
  /// `circumstances`. Nothing is written until save().
  StudyCheckpoint(const std::optional<std::filesystem::path>& checkpoints, const StudySpec& spec, const Json& context,
                  Warn warn);

  /// What an earlier run left, if it is whole and no other run has it open.
  std::optional<StudyState> open();
  void add_row(const std::string& row) { unsaved_rows_ += row; }
  /// With the rows so far. False if it could not be.
  bool save(const StudyState& state);
  /// The rows of this run and of those before it. Throws InputError.
  void copy_rows(const WriteBytes& write) const;
  /// Removes the folder, and with it the rows.
  void discard();

 private:
  bool claim();
  void disable(const std::string& cause);

  std::filesystem::path folder_;  ///< empty if there is no shelf
  Warn warn_;
  std::optional<os::FileLock> lock_;
  bool is_usable_ = true;
  std::uintmax_t saved_row_bytes_ = 0;
  std::string unsaved_rows_;
};

}  // namespace hexumpire::lab
