#pragma once

// The SQL behind the store's studies. Store says what each does. Those that write need a transaction.

#include <optional>
#include <string>
#include <vector>

#include "storage/database.hpp"

namespace hexumpire::storage {

/// It compresses the parts first, so that the database is not held meanwhile. Its arguments must outlive it.
class StudyWrite {
 public:
  StudyWrite(const host::StudyRow& study, const std::vector<host::StudyPart>& parts);
  void run(Database& database) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  const host::StudyRow& study_;
  const std::vector<host::StudyPart>& parts_;
  std::vector<host::CompressedChunk> packed_;  ///< by part
};

void clear_study_rows(Database& database, const std::string& id);
void remove_study_rows(Database& database, const std::string& id);
std::optional<host::StudyRow> read_study_row(Database& database, const std::string& id);
std::vector<host::CompressedChunk> read_study_part(Database& database, const std::string& id, const std::string& name);
std::vector<host::StudySize> read_study_sizes(Database& database);

}  // namespace hexumpire::storage
