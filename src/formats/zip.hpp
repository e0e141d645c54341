#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace hexumpire::formats {

/// A workbook is one too.
inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

/// A zip in memory, of which only the entries that are asked for are unpacked.
class Zip {
 public:
  struct Entry {
    std::string name;        ///< as UTF-8, but otherwise as it was written: it may lead anywhere
    std::uint64_t size = 0;  ///< as declared
    std::uint64_t index = 0;
    bool is_link = false;
    std::uint64_t packed = 0;  ///< its size in the zip, as declared
  };

  static constexpr std::size_t most_entries = 10'000;

  /// `bytes` must outlive it. Throws InputError, as does read().
  Zip(std::string file, std::string_view bytes);

  /// Without the folders.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// In any letter case, and with either kind of slash.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  /// Unpacks no more than the declared size, which the caller has checked.
  [[nodiscard]] std::string read(const Entry& entry) const;

 private:
  std::string file_;
  std::unique_ptr<::zip, void (*)(::zip*)> archive_;
  std::vector<Entry> entries_;
};

}  // namespace hexumpire::formats
