#include "formats/upload.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/paths.hpp"
#include "formats/zip.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t most_files = 500;
constexpr std::size_t most_mib_in_all = 16;

/// Counts files against the limits of one upload.
class UploadLimits {
 public:
  explicit UploadLimits(std::string upload = {}) : place_{std::move(upload)} {}

  void take(const std::string& path, std::uint64_t size) {
    if (++files_ > most_files) throw InputError(place_, fmt::format("there may be at most {} files", most_files));
    if (size > most_mib_for(path) << 20U)
      throw InputError(place_, fmt::format("{} is larger than {} MiB", in_quotes(path), most_mib_for(path)));
    bytes_ += size;
    if (bytes_ > most_mib_in_all << 20U)
      throw InputError(place_, fmt::format("the files may have at most {} MiB between them", most_mib_in_all));
  }

 private:
  Place place_;
  std::size_t files_ = 0;
  std::uint64_t bytes_ = 0;
};

void add_once(Files& files, const std::string& path, std::string bytes) {
  if (const auto found = files.find(path); found != files.end() && found->second != bytes)
    throw InputError({path}, "two different files have this name");
  files[path] = std::move(bytes);
}

bool is_zipped_folder(const std::string& path, std::string_view bytes) {
  if (!is_zip(bytes)) return false;
  // What Excel, LibreOffice and Numbers put in their workbooks.
  const Zip zip(path, bytes);
  return !zip.find("[Content_Types].xml") && !zip.find("META-INF/manifest.xml") && !zip.find("Index/Document.iwa");
}

/// Without the folders that hold all of them.
Files unwrapped(Files files) {
  if (files.empty()) return files;
  // They are in order, so what the first and the last share, all do.
  const std::string& first = files.begin()->first;
  const std::string_view shared(first.begin(), std::ranges::mismatch(first, files.rbegin()->first).in1);
  const std::size_t wrapping = shared.rfind('/') + 1;
  Files inner;
  for (auto& [path, bytes] : files) inner[path.substr(wrapping)] = std::move(bytes);
  return inner;
}

}  // namespace

Files unzip(const File& zip) {
  const Zip archive(zip.name, zip.bytes);
  std::vector<std::pair<std::string, const Zip::Entry*>> wanted;
  UploadLimits limits(zip.name);
  for (const Zip::Entry& entry : archive.entries()) {
    std::string path = path_inside(entry.name);
    if (is_clutter(path)) continue;
    if (entry.is_link)
      throw InputError({zip.name}, fmt::format("{} is a link; put the file itself in the zip", in_quotes(path)));
    limits.take(path, entry.size);
    wanted.emplace_back(std::move(path), &entry);
  }
  Files files;
  for (const auto& [path, entry] : wanted) add_once(files, path, archive.read(*entry));
  return files;
}

Files unpack_upload(Files upload) {
  std::erase_if(upload, [](const auto& file) { return is_clutter(path_inside(file.first)); });
  if (upload.size() == 1) {
    auto& [path, bytes] = *upload.begin();
    if (is_zipped_folder(path, bytes)) return unwrapped(unzip({path, std::move(bytes)}));
  }
  Files files;
  UploadLimits limits;
  for (auto& [path, bytes] : upload) {
    limits.take(path, bytes.size());
    add_once(files, path_inside(path), std::move(bytes));
  }
  return unwrapped(std::move(files));
}

}  // namespace hexumpire::formats
