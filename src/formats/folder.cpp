#include "formats/folder.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "formats/bytes.hpp"

namespace hexumpire::formats {

File read_file(const std::filesystem::path& path) { return {path.string(), read_bytes(path, 4)}; }

File Folder::read(const std::string& path) const {
  std::string slashed = path;
  std::ranges::replace(slashed, '\\', '/');
  const std::filesystem::path inside = std::filesystem::path(slashed).lexically_normal();
  if (inside.empty() || inside.has_root_path() || *inside.begin() == "..") {
    throw InputError({path}, "a scenario may only name files inside its own folder");
  }
  if (!bundle_) return read_file(root_ / inside);
  std::string name = (root_ / inside).generic_string();
  const auto bytes = bundle_->find(name);
  if (!bytes) throw InputError({name}, "there is no such file");
  return {std::move(name), std::string(*bytes)};
}

File Lists::read(const std::string& path) {
  File file = folder_.read(path);
  bytes_ += file.bytes.size();
  if (bytes_ > most_bytes) throw InputError({file.name}, "a scenario's lists may have at most 1 MiB between them");
  return file;
}

}  // namespace hexumpire::formats
