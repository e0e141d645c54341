#include "formats/folder.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/image.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/workbook.hpp"

namespace hexumpire::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_mib_in_a_file = 4;
constexpr std::size_t most_mib_with_pictures = 64;

/// The one of `names` that is `wanted`, but for letter case. If there is none, the error names `shown`.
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

std::vector<std::string> names_in(const fs::path& folder, bool with_images) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator{}; each.increment(error)) {
    std::string name = each->path().filename().string();
    if (!is_clutter(name) || (with_images && is_image_path(name))) names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::size_t most_mib_for(const std::string& path) {
  if (is_image_path(path)) return most_mib_in_an_image;
  return is_among(extension_of(path), "xlsx xlsm xltx xls xlsb ods ots") ? most_mib_with_pictures : most_mib_in_a_file;
}

std::string read_bytes(const fs::path& path, std::size_t most_mib) {
  const Place place{path.string()};
  std::error_code ignored;
  if (!fs::exists(path, ignored)) throw InputError(place, "there is no such file");
  if (fs::is_directory(path, ignored)) throw InputError(place, "this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw InputError(place, "this file cannot be read");
  std::string bytes;
  std::string block(std::size_t{64} * 1024, '\0');
  while (stream.read(block.data(), static_cast<std::streamsize>(block.size())) || stream.gcount() > 0) {
    bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > most_mib * 1024 * 1024) {
      throw InputError(place, "this file is larger than " + std::to_string(most_mib) + " MiB");
    }
  }
  return bytes;
}

File read_file(const fs::path& path) { return {path.string(), read_bytes(path, most_mib_for(path.string()))}; }

File recoded(File file, const std::string& encoding) {
  // The byte order mark overrules an XML declaration, which is no longer true.
  if (!encoding.empty() && !is_workbook(file.bytes) && !is_image(file.bytes))
    file.bytes = "\uFEFF" + to_utf8(file.bytes, file.name, encoding);
  return file;
}

File recoded_unless_utf8(File file, const std::string& encoding) {
  return encoding.empty() || is_utf8(file.bytes) ? file : recoded(std::move(file), encoding);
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
    found /= is_exact ? std::string(part)
                      : name_among(names_in(here / found, is_image_path(part)), std::string(part), root_ / inside);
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
