#include "formats/tiled/tiles.hpp"

#include <optional>

#include <fmt/format.h>
#include <sodium.h>
#include <zlib.h>
#include <zstd.h>

#include "core/words.hpp"

namespace hexumpire::formats::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int farthest = 100'000;
constexpr std::size_t most_cells = 4'000'000;
constexpr std::size_t most_tiles = 300'000;

std::optional<Bytes> from_base64(std::string_view text) {
  Bytes bytes(text.size() + 1);
  std::size_t length = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n=", &length, nullptr,
                        sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0)
    return std::nullopt;
  bytes.resize(length);
  return bytes;
}

/// Takes zlib's wrapping or gzip's.
std::optional<Bytes> inflated(Bytes packed, std::size_t size) {
  Bytes bytes(size);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(size);
  if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return std::nullopt;
  const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return is_whole ? std::optional{std::move(bytes)} : std::nullopt;
}

std::optional<Bytes> from_zstd(const Bytes& packed, std::size_t size) {
  Bytes bytes(size);
  if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size) return std::nullopt;
  return bytes;
}

/// Never unpacks more than `count` tiles.
std::vector<std::uint32_t> packed_tiles(const Element& data, std::string_view text, const std::string& compression,
                                        std::size_t count) {
  std::optional<Bytes> bytes = from_base64(text);
  if (!bytes) data.fail("these tiles are not in base64");
  if (compression == "zlib" || compression == "gzip") {
    bytes = inflated(std::move(*bytes), 4 * count);
  } else if (compression == "zstd") {
    bytes = from_zstd(*bytes, 4 * count);
  } else if (!compression.empty()) {
    data.fail(unknown_word("compression", compression, {"gzip", "zlib", "zstd"}));
  }
  if (!bytes || bytes->size() != 4 * count)
    data.fail(fmt::format("these tiles are damaged, or are not the {} that the layer's size asks for", count));
  std::vector<std::uint32_t> tiles(count);
  for (std::size_t at = 0; at < count; ++at) {
    const unsigned char* four = &(*bytes)[4 * at];
    tiles[at] = (four[0] | four[1] << 8U | four[2] << 16U | std::uint32_t{four[3]} << 24U) & tile_bits;
  }
  return tiles;
}

std::vector<std::uint32_t> tiles_in(const Element& data, const Packing& packing, std::size_t count) {
  const std::string& encoding = packing.encoding;
  std::string_view text = trimmed(data.has("data") ? data.raw("data") : data.content());
  if (encoding == "base64") return packed_tiles(data, text, packing.compression, count);
  if (!encoding.empty() && encoding != "csv") data.fail(unknown_word("encoding", encoding, {"csv", "base64"}));
  std::vector<std::uint32_t> tiles;
  for (const Element& tile : data.children("tile"))
    tiles.push_back(tile.has("gid") ? tile.tile_in(tile.raw("gid")) : 0);
  while (!text.empty()) {
    const std::string_view number = text.substr(0, text.find(','));
    tiles.push_back(data.tile_in(number));
    text.remove_prefix(std::min(number.size() + 1, text.size()));
  }
  if (tiles.size() != count)
    data.fail(fmt::format("there are {} tiles here, but the layer's size asks for {}", tiles.size(), count));
  return tiles;
}

}  // namespace

std::vector<Cell> TileReader::cells_of(const Element& layer) {
  // JSON keeps on the layer what TMX keeps in an element inside it.
  const Element data = layer.child("data") ? layer.child("data") : layer;
  std::vector<Cell> cells;
  const std::vector<Element> chunks = data.children("chunk");
  const Packing packing{data.text("encoding"), data.text("compression")};
  for (const Element& chunk : chunks) read_block(chunk, chunk, packing, cells);
  // An empty layer of an infinite map has a size, but no chunk.
  const bool has_tiles = data.has("data") || !trimmed(data.content()).empty() || data.child("tile");
  if (chunks.empty() && has_tiles) read_block(layer, data, packing, cells);
  return cells;
}

void TileReader::read_block(const Element& frame, const Element& data, const Packing& packing,
                            std::vector<Cell>& cells) {
  const bool is_chunk = frame.kind() == "chunk";
  const int left = is_chunk ? frame.integer("x", -farthest, farthest) : 0;
  const int top = is_chunk ? frame.integer("y", -farthest, farthest) : 0;
  const int width = frame.integer("width", 1, farthest);
  // Capped, or it could wrap where size_t has 32 bits.
  const auto count = static_cast<std::size_t>(
      std::min(std::int64_t{width} * frame.integer("height", 1, farthest), std::int64_t{most_cells} + 1));
  cells_ += count;
  if (cells_ > most_cells)
    frame.fail(fmt::format("a map's layers may have at most {} cells between them", grouped(most_cells)));
  int at = 0;
  for (const std::uint32_t tile : tiles_in(data, packing, count)) {
    if (tile != 0) {
      if (++tiles_ > most_tiles)
        frame.fail(fmt::format("a map's layers may have at most {} tiles between them", grouped(most_tiles)));
      cells.push_back({left + at % width, top + at / width, tile});
    }
    ++at;
  }
}

}  // namespace hexumpire::formats::tiled
