#pragma once

#include <filesystem>
#include <string>

#include "host/match_from_record.hpp"
#include "host/verify.hpp"

namespace hexumpire::host {

struct Imported {
  std::string id;  ///< the record's, unless that was taken
  std::string host_token;
  Invitations seats;  ///< those that people play
};

/// One transaction, which overwrites nothing, and may be made while a server has the file. Throws InputError or
/// Rejection.
Imported import_game(const play::Catalogue& catalogue, const std::filesystem::path& database, const Verified& verified);

}  // namespace hexumpire::host
