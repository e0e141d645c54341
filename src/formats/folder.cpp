#include "formats/folder.hpp"

#include <algorithm>
#include <fstream>

#include "core/errors.hpp"

namespace hexumpire::formats {

File read_file(const std::filesystem::path& path) {
  constexpr std::size_t largest = std::size_t{4} * 1024 * 1024;
  File file{path.string(), {}};
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) throw InputError({file.name}, "there is no such file");
  if (std::filesystem::is_directory(path, ignored)) throw InputError({file.name}, "this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw InputError({file.name}, "this file cannot be read");
  std::string block(std::size_t{64} * 1024, '\0');
  while (stream.read(block.data(), static_cast<std::streamsize>(block.size())) || stream.gcount() > 0) {
    file.bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
    if (file.bytes.size() > largest) throw InputError({file.name}, "this file is larger than 4 MiB");
  }
  return file;
}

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
