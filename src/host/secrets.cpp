#include "host/secrets.hpp"

#include <array>
#include <stdexcept>

#include <sodium.h>

namespace hexumpire::host {
namespace {

template <std::size_t Count>
std::array<std::uint8_t, Count> random_bytes() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("this machine has no source of randomness");
  std::array<std::uint8_t, Count> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace

std::string new_token() {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  const auto bytes = random_bytes<16>();
  std::array<char, 32> text{};
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
}

std::string new_game_id() {
  constexpr std::string_view unmistakable = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string id;
  for (const std::uint8_t byte : random_bytes<12>()) id += unmistakable[byte % unmistakable.size()];
  return id;
}

play::Seed new_seed() { return random_bytes<sizeof(play::Seed)>(); }

play::Seed sha256(std::string_view bytes) {
  play::Seed hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return hash;
}

std::string in_hex(const play::Seed& bytes) {
  std::array<char, 2 * sizeof(play::Seed) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

play::Seed from_hex(std::string_view hex) {
  play::Seed bytes{};
  std::size_t length = 0;
  if (sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, &length, nullptr) != 0 ||
      length != bytes.size()) {
    throw std::runtime_error("a seed is not 64 hex digits");
  }
  return bytes;
}

std::string hash_of(std::string_view bytes) { return in_hex(sha256(bytes)); }

std::string seed_hash(const play::Seed& seed) {
  return hash_of({reinterpret_cast<const char*>(seed.data()), seed.size()});
}

std::uint64_t number_from(std::string_view text) {
  const play::Seed hash = sha256(text);
  std::uint64_t number = 0;
  for (std::size_t byte = 0; byte < sizeof number; ++byte) number = number << 8U | hash[byte];
  return number;
}

}  // namespace hexumpire::host
