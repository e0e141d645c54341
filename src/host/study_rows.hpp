#pragma once

// The SQL behind the store's studies. Store says what each does. Those that write need a transaction.

#include <optional>
#include <string>
#include <vector>

#include "host/database.hpp"

namespace hexumpire::host {

/// It compresses the parts first, so that the database is not held meanwhile. Its arguments must outlive it.
class StudyWrite {
 public:
  StudyWrite(const StudyRow& study, const std::vector<StudyPart>& parts);
  void run(Database& database) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  const StudyRow& study_;
  const std::vector<StudyPart>& parts_;
  std::vector<CompressedChunk> packed_;  ///< by part
};

void clear_study_rows(Database& database, const std::string& id);
void remove_study_rows(Database& database, const std::string& id);
std::optional<StudyRow> read_study_row(Database& database, const std::string& id);
std::vector<CompressedChunk> read_study_part(Database& database, const std::string& id, const std::string& name);
std::vector<StudySize> read_study_sizes(Database& database);

}  // namespace hexumpire::host
