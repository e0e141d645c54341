#include "formats/image.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <fmt/format.h>
#include <sodium.h>
#include <zlib.h>

#include "core/errors.hpp"
#include "formats/cells.hpp"
#include "formats/paths.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::string_view png_type = "image/png";
constexpr std::string_view jpeg_type = "image/jpeg";
constexpr std::string_view webp_type = "image/webp";

void require_whole(bool holds) {
  if (!holds) throw InputError("this picture is damaged, or has been cut short");
}

std::string_view bytes_at(std::string_view bytes, std::size_t start, std::size_t count) {
  require_whole(start <= bytes.size() && count <= bytes.size() - start);
  return bytes.substr(start, count);
}

std::uint32_t big_endian(std::string_view bytes, std::size_t start, std::size_t count) {
  std::uint32_t number = 0;
  for (const char byte : bytes_at(bytes, start, count)) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t start, std::size_t count) {
  const std::string_view part = bytes_at(bytes, start, count);
  return big_endian(std::string(part.rbegin(), part.rend()), 0, count);
}

Image sized(std::string_view type, std::uint32_t width, std::uint32_t height) {
  require_whole(width > 0 && height > 0);
  if (std::max(width, height) > longest_image_side) {
    throw InputError(fmt::format("this picture is {} by {} pixels, and a side may have at most {}", width, height,
                                 longest_image_side));
  }
  return {type, static_cast<int>(width), static_cast<int>(height)};
}

/// Chunks, each with its length before it and its checksum after.
Image measure_png(std::string_view bytes) {
  require_whole(bytes_at(bytes, 12, 4) == "IHDR");
  bool has_pixels = false;
  for (std::size_t at = 8; bytes_at(bytes, at + 4, 4) != "IEND";) {
    const std::size_t length = big_endian(bytes, at, 4);
    require_whole(length < bytes.size());
    const std::string_view chunk = bytes_at(bytes, at + 4, length + 4);
    require_whole(crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size())) ==
                  big_endian(bytes, at + 8 + length, 4));
    has_pixels = has_pixels || chunk.starts_with("IDAT");
    at += length + 12;
  }
  require_whole(has_pixels);
  return sized(png_type, big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
}

/// A camera that is held upright stores the picture on its side, and says so in its Exif data.
bool lies_on_its_side(std::string_view tiff) try {
  const auto number = tiff.starts_with("II") ? little_endian : big_endian;
  const std::size_t table = number(tiff, 4, 4);
  constexpr std::uint32_t orientation = 0x112;
  for (std::size_t entry = 0; entry < number(tiff, table, 2); ++entry) {
    const std::size_t at = table + 2 + 12 * entry;
    if (number(tiff, at, 2) == orientation) return number(tiff, at + 8, 2) >= 5;
  }
  return false;
} catch (const InputError&) {
  // A browser too shows a picture whose Exif data is damaged.
  return false;
}

/// Segments, each with a marker and a length, up to the pixels.
Image measure_jpeg(std::string_view bytes) {
  constexpr std::uint32_t start_of_scan = 0xDA;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  bool is_turned = false;
  std::size_t at = 2;
  for (std::uint32_t marker = 0; marker != start_of_scan;) {
    // Padding may come before a marker.
    at = bytes.find_first_not_of('\xFF', bytes.find('\xFF', at));
    marker = big_endian(bytes, at, 1);
    const std::string_view segment = bytes_at(bytes, at + 1, big_endian(bytes, at + 1, 2));
    if (marker >= 0xC0 && marker <= 0xC2) {
      height = big_endian(segment, 3, 2);
      width = big_endian(segment, 5, 2);
    }
    if (marker == 0xE1 && segment.size() > 8 && segment.substr(2, 4) == "Exif")
      is_turned = lies_on_its_side(segment.substr(8));
    at += 1 + segment.size();
  }
  require_whole(bytes.find("\xFF\xD9", at) != std::string_view::npos);
  return is_turned ? sized(jpeg_type, height, width) : sized(jpeg_type, width, height);
}

Image measure_webp(std::string_view bytes) {
  bytes_at(bytes, 8, little_endian(bytes, 4, 4));
  const std::string_view form = bytes_at(bytes, 12, 4);
  if (form == "VP8X") return sized(webp_type, 1 + little_endian(bytes, 24, 3), 1 + little_endian(bytes, 27, 3));
  constexpr std::uint32_t side_bits = 0x3FFF;
  if (form == "VP8L") {
    const std::uint32_t both = little_endian(bytes, 21, 4);
    return sized(webp_type, 1 + (both & side_bits), 1 + (both >> 14U & side_bits));
  }
  require_whole(form == "VP8 " && bytes_at(bytes, 23, 3) == "\x9D\x01\x2A");
  return sized(webp_type, little_endian(bytes, 26, 2) & side_bits, little_endian(bytes, 28, 2) & side_bits);
}

std::string_view image_type_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return png_type;
  if (bytes.starts_with("\xFF\xD8\xFF")) return jpeg_type;
  return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP" ? webp_type : "";
}

std::string url_start(std::string_view type) { return fmt::format("data:{};base64,", type); }

}  // namespace

bool is_image_path(std::string_view path) { return is_among(extension_of(path), "png jpg jpeg webp"); }

bool is_image(std::string_view bytes) { return !image_type_of(bytes).empty(); }

Image measure_image(std::string_view bytes) {
  const std::string_view type = image_type_of(bytes);
  if (type.empty()) throw InputError("this is not a PNG, JPEG or WebP picture; save it as one of those");
  return type == png_type ? measure_png(bytes) : type == jpeg_type ? measure_jpeg(bytes) : measure_webp(bytes);
}

std::string in_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string data_url(const Image& image, std::string_view bytes) { return url_start(image.type) + in_base64(bytes); }

bool is_image_url(std::string_view url) {
  const auto is_digit = [](char mark) {
    return (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z') || (mark >= '/' && mark <= '9') ||
           mark == '+' || mark == '=';
  };
  return std::ranges::any_of(std::array{png_type, jpeg_type, webp_type}, [&](std::string_view type) {
    const std::string start = url_start(type);
    return url.starts_with(start) && (url.size() - start.size()) / 4 <= (most_mib_in_an_image << 20U) / 3 + 1 &&
           std::ranges::all_of(url.substr(start.size()), is_digit);
  });
}

}  // namespace hexumpire::formats
