#include "formats/folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/bytes.hpp"
#include "formats/cells.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/workbook.hpp"
#include "formats/zip.hpp"

namespace hexumpire::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 500;
constexpr std::size_t most_mib_in_a_file = 4;
constexpr std::size_t most_mib_in_all = 16;
constexpr std::size_t most_mib_with_pictures = 64;

/// People keep photos of their figures in a workbook.
std::size_t most_mib_for(const std::string& path) {
  return is_among(extension_of(path), "xlsx xlsm xltx xls xlsb ods ots") ? most_mib_with_pictures : most_mib_in_a_file;
}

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

/// The one of `names` that is `wanted`, but for letter case. `shown` is blamed if there is none.
std::string name_among(const std::vector<std::string>& names, const std::string& wanted, const fs::path& shown) {
  const std::string plain = folded(wanted);
  std::vector<std::string> alike;
  std::ranges::copy_if(names, std::back_inserter(alike),
                       [&](const std::string& name) { return folded(name) == plain; });
  if (alike.size() == 1) return alike[0];
  if (alike.empty()) {
    std::ranges::copy_if(names, std::back_inserter(alike), [&](const std::string& name) {
      return folded(fs::path(name).filename().string()) == fs::path(plain).filename();
    });
  }
  const std::string advice = unknown_word("file", wanted, alike.empty() ? names : alike);
  throw InputError({shown.generic_string()},
                   "there is no such file" + advice.substr(unknown_word("file", wanted, {}).size()));
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator{}; each.increment(error)) {
    if (std::string name = each->path().filename().string(); !is_clutter(name)) names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

File read_file(const fs::path& path) { return {path.string(), read_bytes(path, most_mib_for(path.string()))}; }

File recoded(File file, const std::string& encoding) {
  // The byte order mark overrules an XML declaration, which is no longer true.
  if (!encoding.empty() && !is_workbook(file.bytes)) file.bytes = "\uFEFF" + to_utf8(file.bytes, file.name, encoding);
  return file;
}

File recoded_unless_utf8(File file, const std::string& encoding) {
  return encoding.empty() || is_utf8(file.bytes) ? file : recoded(std::move(file), encoding);
}

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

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

Folder::Folder(Bundle bundle, fs::path root) : root_(std::move(root)) {
  const std::string prefix = (root_ / "").generic_string();
  Files files;
  for (const BundledFile& file : bundle.files) {
    if (file.path.starts_with(prefix)) files.emplace(file.path.substr(prefix.size()), file.bytes);
  }
  files_ = std::make_shared<const Files>(std::move(files));
}

Folder::Folder(Files files, fs::path root)
    : files_(std::make_shared<const Files>(std::move(files))), root_(std::move(root)) {}

Folder Folder::in_encoding(std::string encoding) const {
  Folder folder = *this;
  folder.encoding_ = std::move(encoding);
  return folder;
}

File Folder::read(const std::string& path) const {
  std::string inside = path_inside(path);
  if (!files_) return recoded_unless_utf8(read_from_disk(inside), encoding_);
  if (!files_->contains(inside)) inside = name_among(paths(), inside, root_ / inside);
  return recoded_unless_utf8({(root_ / inside).generic_string(), files_->at(inside)}, encoding_);
}

File Folder::read_from_disk(const std::string& inside) const {
  const fs::path here = root_.empty() ? "." : root_;
  std::error_code error;
  const fs::path real_root = fs::canonical(here, error);
  fs::path found;
  for (const std::string_view part : split(inside, '/')) {
    const bool is_exact = fs::exists(here / found / part, error);
    found /= is_exact ? std::string(part) : name_among(names_in(here / found), std::string(part), root_ / inside);
    const fs::path real = fs::canonical(here / found, error);
    if (!error && std::ranges::mismatch(real_root, real).in1 != real_root.end())
      throw InputError({(root_ / found).string()}, "this is a link that leads out of the scenario's folder");
  }
  return read_file(root_ / found);
}

std::vector<std::string> Folder::paths() const {
  std::vector<std::string> all;
  if (!files_) return all;
  for (const auto& [path, bytes] : *files_) all.push_back(path);
  return all;
}

File ListLoader::read(const std::string& path) {
  File file = folder_.read(path);
  bytes_ += size_as_list(file);
  bytes_with_pictures_ += file.bytes.size();
  if (bytes_with_pictures_ > most_mib_with_pictures << 20U)
    throw InputError({file.name}, fmt::format("a scenario's workbooks may have at most {} MiB between them",
                                              most_mib_with_pictures));
  if (bytes_ > most_bytes) throw InputError({file.name}, "a scenario's lists may have at most 1 MiB between them");
  return file;
}

}  // namespace hexumpire::formats
