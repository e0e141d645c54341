#pragma once

// Small Tiled maps for the tests.

#include <string>

#include <fmt/format.h>

#include "formats/tiled.hpp"

namespace hexumpire::formats {

/// Flat tops, as ours: the centre of Tiled's (x, y) is at 30x + 20 and 40y + 20, and 20 lower where x is odd.
constexpr std::string_view like_ours = R"(staggeraxis="x" staggerindex="odd")";

/// What is inside starts on line 2.
inline std::string tmx(std::string_view inside, std::string_view layout = like_ours) {
  return fmt::format(R"(<map orientation="hexagonal" tilewidth="40" tileheight="40" hexsidelength="20" {}>)"
                     "\n{}</map>",
                     layout, inside);
}

inline std::string tmx_layer(int width, int height, std::string_view tiles, std::string_view more = {}) {
  return fmt::format(R"(<layer width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)", width, height, more,
                     tiles);
}

inline std::string tmx_ground(int width, int height) {
  std::string tiles = "1";
  for (int left = width * height; left > 1; --left) tiles += ",1";
  return tmx_layer(width, height, tiles);
}

inline TiledMap tiled_from(const std::string& text, Findings& findings, const Files& others = {}) {
  const Folder folder(others);
  return read_tiled({"m", text}, [&](const std::string& path) { return folder.read(path); }, findings);
}

}  // namespace hexumpire::formats
