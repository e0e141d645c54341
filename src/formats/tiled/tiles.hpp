#pragma once

#include <cstdint>
#include <vector>

#include "formats/tiled/element.hpp"

namespace hexumpire::formats::tiled {

/// A tile, at Tiled's column and row.
struct Cell {
  int x = 0;
  int y = 0;
  std::uint32_t tile = 0;
};

struct Packing {
  std::string encoding;
  std::string compression;
};

/// Unpacks the layers of one map, within limits that are for them all.
class TileReader {
 public:
  /// The cells that are not empty. Throws InputError.
  std::vector<Cell> cells_of(const Element& layer);

 private:
  void read_block(const Element& frame, const Element& data, const Packing& packing, std::vector<Cell>& cells);

  std::size_t cells_ = 0;
  std::size_t tiles_ = 0;
};

}  // namespace hexumpire::formats::tiled
