#pragma once

// Writes zips byte by byte, so that they can be odd or false in ways that a library would not allow.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <zlib.h>

namespace hexumpire::formats {

struct Packed {
  std::string name;
  std::string bytes;
  std::uint16_t method = Z_DEFLATED;
  std::uint16_t flags = 0;  ///< 1 is encrypted, and 0x800 a name in UTF-8
  std::uint32_t mode = 0100644;
  std::optional<std::uint32_t> declared_size;
};

/// `window` is -15 for bare data, 15 for zlib's wrapping and 31 for gzip's.
inline std::string deflated(std::string bytes, int window) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

inline std::string little_endian(std::uint64_t value, int length) {
  std::string bytes;
  for (; length > 0; --length, value >>= 8U) bytes += static_cast<char>(value & 0xFFU);
  return bytes;
}

inline std::string zipped(const std::vector<Packed>& entries) {
  const auto two = [](std::uint64_t value) { return little_endian(value, 2); };
  const auto four = [](std::uint64_t value) { return little_endian(value, 4); };
  std::string body;
  std::string directory;
  for (const Packed& entry : entries) {
    const std::string data = entry.method == Z_DEFLATED ? deflated(entry.bytes, -15) : entry.bytes;
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(entry.bytes.data()), entry.bytes.size());
    const std::string facts = two(20) + two(entry.flags) + two(entry.method) + two(0) + two(0x21) + four(sum) +
                              four(data.size()) + four(entry.declared_size.value_or(entry.bytes.size())) +
                              two(entry.name.size()) + two(0);
    directory += "PK\1\2" + two(0x314) + facts + two(0) + four(0) + four(entry.mode << 16U) + four(body.size());
    directory += entry.name;
    body.append("PK\3\4").append(facts).append(entry.name).append(data);
  }
  return body + directory + "PK\5\6" + four(0) + two(entries.size()) + two(entries.size()) + four(directory.size()) +
         four(body.size()) + two(0);
}

}  // namespace hexumpire::formats
