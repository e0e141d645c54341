#pragma once

// Where the lab's results go: standard output, --report and --csv.

#include "cli/commands.hpp"
#include "cli/lab_text.hpp"
#include "cli/study_checkpoint.hpp"
#include "core/findings.hpp"

namespace hexumpire::cli {

/// Throws InputError for a file that could not be written. Call it before any game, so that no work is lost.
void check_outputs(const LabOptions& options, const lab::StudySpec& spec);

/// One output that fails does not cost the others.
class ResultWriter {
 public:
  void print(const Json& json, OutputFormat format, Lines (*as_text)(const Json&));
  void write_report(const std::string& file, const Json& shown);
  void write_csv(const std::string& file, const lab::StudySpec& spec, const StudyCheckpoint& rows);
  /// Says what failed, if anything did.
  [[nodiscard]] bool has_succeeded() const;

 private:
  Findings failures_;
};

}  // namespace hexumpire::cli
