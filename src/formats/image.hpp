#pragma once

// Pictures in the three formats that every browser shows. They are measured and checked, and never decoded.

#include <string>
#include <string_view>

namespace hexumpire::formats {

constexpr std::size_t most_mib_in_an_image = 16;
constexpr int longest_image_side = 20'000;

struct Image {
  std::string_view type;  ///< "image/png"
  // In pixels, and the right way up, as a browser shows it.
  int width = 0;
  int height = 0;
};

/// By the ending of its name.
bool is_image_path(std::string_view path);
/// By its first bytes.
bool is_image(std::string_view bytes);
/// Throws InputError for anything but a whole PNG, JPEG or WebP.
Image measure_image(std::string_view bytes);

std::string in_base64(std::string_view bytes);
std::string data_url(const Image& image, std::string_view bytes);
/// Whether data_url() could have made it.
bool is_image_url(std::string_view url);

}  // namespace hexumpire::formats
