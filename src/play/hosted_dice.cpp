#include "play/hosted_dice.hpp"

#include <stdexcept>

#include <sodium/crypto_stream_chacha20.h>

namespace hexumpire::play {
namespace {

std::uint32_t packed(Stream stream) {
  return std::uint32_t{stream.purpose} | std::uint32_t{stream.who} << 8U | std::uint32_t{stream.turn} << 16U;
}

}  // namespace

int hosted_die(const Seed& seed, std::uint32_t table, Stream stream, std::uint32_t index, int sides) {
  if (sides < 1) throw std::logic_error("a die needs a side");
  const std::array<std::uint32_t, 3> words{table, packed(stream), index};
  std::array<std::uint8_t, crypto_stream_chacha20_ietf_NONCEBYTES> nonce{};
  for (std::size_t at = 0; at < nonce.size(); ++at)
    nonce[at] = static_cast<std::uint8_t>(words[at / 4] >> (at % 4 * 8));

  // Words past the last whole multiple of `sides` would favour the low faces.
  constexpr std::uint64_t range = std::uint64_t{1} << 32U;
  const auto faces = static_cast<std::uint64_t>(sides);
  const std::uint64_t fair = range - range % faces;
  for (std::uint32_t counter = 0;; ++counter) {
    std::array<std::uint8_t, 64> block{};
    crypto_stream_chacha20_ietf_xor_ic(block.data(), block.data(), block.size(), nonce.data(), counter, seed.data());
    for (std::size_t start = 0; start < block.size(); start += 4) {
      std::uint64_t word = 0;
      for (std::size_t byte = 0; byte < 4; ++byte) word |= std::uint64_t{block[start + byte]} << (byte * 8);
      if (word < fair) return 1 + static_cast<int>(word % faces);
    }
  }
}

int HostedDice::roll(Stream stream, int sides) {
  const std::uint32_t index = positions_[packed(stream)]++;
  rolls_.push_back({stream, index, sides, hosted_die(seed_, table_, stream, index, sides)});
  return rolls_.back().face;
}

}  // namespace hexumpire::play
