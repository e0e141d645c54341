#pragma once

// Reads what a client asks of the lab. Whatever is wrong throws InputError, or a "malformed" Rejection.

#include <cstdint>
#include <string>

#include "lab/study_spec.hpp"
#include "server/input.hpp"
#include "server/limits.hpp"

namespace hexumpire::server {

struct StudyLink {
  std::string id;
  std::string token;

  [[nodiscard]] Json json() const { return {{"id", id}, {"token", token}}; }
};

/// The one that the client has chosen, or a new one.
StudyLink parse_study_link(const Body& body);
lab::Request parse_study_request(const Body& body, const play::Source& source, const Limits::Lab& limits);
/// The number of a game to watch, from 1.
std::uint64_t parse_game_number(const Body& body, const char* name);

}  // namespace hexumpire::server
