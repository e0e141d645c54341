#include "formats/upload.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/image.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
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
    std::uint64_t& sum = is_image_path(path) ? image_bytes_ : bytes_;
    sum += size;
    if (sum > most_mib_in_all << 20U)
      throw InputError(place_, fmt::format("the files may have at most {} MiB between them", most_mib_in_all));
  }

 private:
  Place place_;
  std::size_t files_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t image_bytes_ = 0;
};

void add_once(Files& files, const std::string& path, std::string bytes) {
  if (const auto found = files.find(path); found != files.end() && found->second != bytes)
    throw InputError({path}, "two different files have this name");
  files[path] = std::move(bytes);
}

/// Pictures are clutter, but for those that a scenario names as a `picture`.
class NamedPictures {
 public:
  explicit NamedPictures(const Files& files) {
    for (const auto& [path, bytes] : files) {
      if (extension_of(path) != "toml") continue;
      const std::string text = well_formed(text_or_bytes(bytes));
      for (std::size_t at = text.find(key); at != std::string::npos && lines_.size() < most_bytes;
           at = text.find(key, at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at, longest_line);
        lines_ += folded(rest.substr(0, rest.find('\n')));
      }
    }
  }

  [[nodiscard]] bool has(const std::string& path) const {
    const std::string name = folded(path.substr(path.rfind('/') + 1));
    // With its quote or folder, so that "map.png" is not found in "old-map.png".
    return std::ranges::any_of(std::string_view("\"'/\\"),
                               [&](char mark) { return lines_.find(mark + name) != std::string::npos; });
  }

 private:
  static constexpr std::string_view key = "picture";
  static constexpr std::size_t longest_line = 600;
  static constexpr std::size_t most_bytes = 20 * longest_line;
  std::string lines_;
};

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
  UploadLimits limits(zip.name);
  Files files;
  const auto take_those = [&](const auto& is_wanted) {
    std::vector<std::pair<std::string, const Zip::Entry*>> wanted;
    for (const Zip::Entry& entry : archive.entries()) {
      std::string path = path_inside(entry.name);
      if (!is_wanted(path)) continue;
      if (entry.is_link)
        throw InputError({zip.name}, fmt::format("{} is a link; put the file itself in the zip", in_quotes(path)));
      limits.take(path, entry.size);
      wanted.emplace_back(std::move(path), &entry);
    }
    for (const auto& [path, entry] : wanted) add_once(files, path, archive.read(*entry));
  };
  take_those([](const std::string& path) { return !is_clutter(path); });
  const NamedPictures pictures(files);
  take_those([&](const std::string& path) { return is_clutter(path) && pictures.has(path); });
  return files;
}

Files unpack_upload(Files upload) {
  const NamedPictures pictures(upload);
  std::erase_if(upload, [&](const auto& file) {
    const std::string path = path_inside(file.first);
    return is_clutter(path) && !pictures.has(path);
  });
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
