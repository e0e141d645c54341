#include "play/scenario_facts.hpp"

#include <array>

#include <fmt/format.h>
#include <sodium/crypto_hash_sha256.h>

#include "core/words.hpp"
#include "formats/json_text.hpp"

namespace hexumpire::play {

std::string seat_title(const Scenario& scenario, Seat seat) {
  const std::string name = scenario.seats().at(index(seat));
  const Matchup matchup = scenario.matchup();
  // The titles are of sides and roles, and a seat may happen to be named like one of those.
  const bool has_title = matchup.sides.at(index(seat)) == name && matchup.titles.contains(name);
  return has_title ? matchup.titles.at(name) : capitalised(name);
}

std::string fingerprint_of(const Scenario& scenario) {
  Json saved = scenario.save();
  // Warnings name files and lines, which are not content.
  if (saved.is_object()) saved.erase("warnings");
  const std::string text = formats::json_text(Json::array({scenario.game(), scenario.rules_version(), saved}));
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace hexumpire::play
