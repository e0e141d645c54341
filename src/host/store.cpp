#include "host/store.hpp"

#include <zlib.h>

#include "core/words.hpp"

namespace hexumpire::host {

CompressedChunk CompressedChunk::of(std::string_view text) {
  uLongf size = compressBound(text.size());
  CompressedChunk chunk{std::ssize(text), std::vector<Bytef>(size)};
  if (compress(chunk.bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  chunk.bytes.resize(size);
  return chunk;
}

std::string CompressedChunk::text() const {
  constexpr std::int64_t best_ratio = 1032;  // that deflate can reach
  const bool is_possible = size >= 0 && size <= best_ratio * std::ssize(bytes);
  std::string text(is_possible ? static_cast<std::size_t>(size) : 0, '\0');
  auto length = static_cast<uLongf>(text.size());
  if (!is_possible || uncompress(reinterpret_cast<Bytef*>(text.data()), &length, bytes.data(), bytes.size()) != Z_OK ||
      length != text.size()) {
    throw StoreFailure("some entries of this game are damaged");
  }
  return text;
}

std::vector<std::string> Store::entries(const std::string& game, int table) const {
  std::vector<std::string> entries;
  for (const CompressedChunk& chunk : chunks(game, table, {})) {
    const std::string text = chunk.text();
    for (const std::string_view entry : split(text, '\n')) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace hexumpire::host
