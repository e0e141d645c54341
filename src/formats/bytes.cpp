#include "formats/bytes.hpp"

#include <fstream>

#include "core/errors.hpp"

namespace hexumpire::formats {

std::string read_bytes(const std::filesystem::path& path, std::size_t most_mib) {
  const Place place{path.string()};
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) throw InputError(place, "there is no such file");
  if (std::filesystem::is_directory(path, ignored)) throw InputError(place, "this is a folder, not a file");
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

}  // namespace hexumpire::formats
