#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "play/hosted_dice.hpp"

namespace hexumpire::host {

/// 128 random bits in 22 characters that are safe in a URL.
std::string new_token();
/// Twelve random letters and digits.
std::string new_game_id();
play::Seed new_seed();

play::Seed sha256(std::string_view bytes);
std::string in_hex(const play::Seed& bytes);
play::Seed from_hex(std::string_view hex);
/// SHA-256, in hex. Tokens are kept and compared only in this form, so neither a file nor a timing gives one away.
std::string hash_of(std::string_view bytes);
std::string seed_hash(const play::Seed& seed);
/// 64 bits of the hash, from which the text cannot be worked out.
std::uint64_t number_from(std::string_view text);

}  // namespace hexumpire::host
