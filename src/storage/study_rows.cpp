#include "storage/study_rows.hpp"

#include "storage/entry_rows.hpp"
#include "storage/salvage.hpp"

namespace hexumpire::storage {

StudyWrite::StudyWrite(const host::StudyRow& study, const std::vector<host::StudyPart>& parts)
    : study_(study), parts_(parts) {
  for (const host::StudyPart& part : parts) packed_.push_back(host::CompressedChunk::of(part.text));
}

void StudyWrite::run(Database& database) const {
  for (std::size_t place = 0; place < parts_.size(); ++place) {
    const host::StudyPart& part = parts_[place];
    const host::CompressedChunk& chunk = packed_[place];
    if (!part.is_appended)
      database.statement("DELETE FROM study_parts WHERE study = ? AND name = ?", study_.id, part.name).exec();
    auto& insert = database.statement(
        "INSERT INTO study_parts SELECT ?1, ?2, count(*), ?3, ?4 FROM study_parts WHERE study = ?1 AND name = ?2",
        study_.id, part.name, chunk.size);
    insert.bind(4, chunk.bytes.data(), static_cast<int>(chunk.bytes.size()));
    insert.exec();
  }
  database
      .statement(
          "INSERT INTO studies VALUES (?1, (SELECT coalesce(sum(length(body)), 0) FROM study_parts WHERE study = ?1), "
          "?2, ?3) ON CONFLICT (id) DO UPDATE SET bytes = excluded.bytes, summary = ?3",
          study_.id, study_.token_hash, study_.summary)
      .exec();
}

std::size_t StudyWrite::bytes() const {
  std::size_t all = 0;
  for (const host::CompressedChunk& chunk : packed_) all += chunk.bytes.size();
  return all;
}

void clear_study_rows(Database& database, const std::string& id) {
  database.statement("DELETE FROM study_parts WHERE study = ?", id).exec();
  database.statement("UPDATE studies SET bytes = NULL WHERE id = ?", id).exec();
}

void remove_study_rows(Database& database, const std::string& id) {
  clear_study_rows(database, id);
  database.statement("DELETE FROM studies WHERE id = ?", id).exec();
}

std::optional<host::StudyRow> read_study_row(Database& database, const std::string& id) {
  auto& found = database.statement("SELECT token_hash, summary, bytes FROM studies WHERE id = ?", id);
  if (!found.executeStep()) return std::nullopt;
  return host::StudyRow{id, found.getColumn(0).getString(), found.getColumn(1).getString(),
                        found.getColumn(2).isNull()};
}

std::vector<host::CompressedChunk> read_study_part(Database& database, const std::string& id, const std::string& name) {
  return chunks_in(
      database.statement("SELECT size, body FROM study_parts WHERE study = ? AND name = ? ORDER BY number", id, name));
}

std::vector<host::StudySize> read_study_sizes(Database& database) {
  std::vector<host::StudySize> sizes;
  read_around_damage(database.connection(), "studies", "id, bytes", [&](SQLite::Statement& row) {
    sizes.push_back({row.getColumn(0).getString(), row.getColumn(1).getInt64()});
  });
  return sizes;
}

}  // namespace hexumpire::storage
