#include "formats/map_formats.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/tiled.hpp"
#include "formats/toml.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::string_view picture_extensions = "png jpg jpeg gif bmp webp heic svg tif tiff";
/// Worldographer, Hexographer, Wesnoth and Hex Kit, VASSAL, Dungeondraft, Wonderdraft, Campaign Cartographer,
/// MegaMek...
constexpr std::string_view map_extensions =
    "wxx hxm map mask cfg vmod vsav vmdx dungeondraft_map wonderdraft_map dd2vtt uvtt fcw board ldtk ogmo rpmap hxp "
    "gbx geojson tsx tsj json";

}  // namespace

bool is_toml(const File& file) { return extension_of(file.name) == "toml" || seems_to_set(file.bytes, "format"); }

bool is_foreign_map(const File& file) {
  if (is_tiled(file) || is_toml(file)) return false;
  const std::string extension = extension_of(file.name);
  const std::string text = text_or_bytes(file.bytes);
  return is_among(extension, map_extensions) || is_among(extension, picture_extensions) ||
         (trimmed(text).starts_with('<') && text.find("<map") != std::string::npos);
}

void require_known_map_format(const File& file) {
  if (is_tiled(file) || is_toml(file)) return;
  throw InputError({file.name},
                   fmt::format("a map in this format is not read: {}. To copy this one, lay a picture of it "
                               "under the grid in the studio, and paint over it",
                               maps_that_are_read));
}

}  // namespace hexumpire::formats
