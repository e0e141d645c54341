// A Tiled map with its tilesets and templates, as each game would read it.

#include "formats/tiled.hpp"

#include "formats/hex_picture.hpp"
#include "fuzz/fuzz.hpp"
#include "games/campaign/io/map_file.hpp"
#include "games/skirmish/io/map_file.hpp"

void hexumpire::fuzz::try_input(std::string_view input) {
  const std::vector<formats::File> files = files_in(input, "map");
  const formats::Folder folder(by_path(files));
  Findings findings;
  formats::is_tiled(files[0]);
  const formats::TiledMap map =
      formats::read_tiled(files[0], [&](const std::string& path) { return folder.read(path); }, findings);
  require(map.hexes() > 0 && map.adjacent_pairs() < 3 * map.hexes(), "the counts are those of a hex map");
  for (const auto document_of : {skirmish::document_of, campaign::document_of}) {
    const formats::Node document = document_of(map, findings);
    require(formats::grid_of(document.at("terrain")).size() == map.grid.size(), "the terrain covers the grid");
  }
}
