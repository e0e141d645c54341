#pragma once

// Reads what a client asks of the lab. Whatever is wrong throws InputError, or a "malformed" Rejection.

#include <cstdint>
#include <string>

#include "api/body.hpp"
#include "api/lab_limits.hpp"
#include "lab/study_spec.hpp"

namespace hexumpire::api {

struct StudyLink {
  std::string id;
  std::string token;

  [[nodiscard]] Json json() const { return {{"id", id}, {"token", token}}; }
};

/// The one that the client has chosen, or a new one.
StudyLink parse_study_link(const Body& body);
lab::Request parse_study_request(const Body& body, const play::Source& source, const LabLimits& limits);
/// The number of a game to watch, from 1.
std::uint64_t parse_game_number(const Body& body, const char* name);

}  // namespace hexumpire::api
