#pragma once

#include <string>

#include "host/match_from_record.hpp"
#include "host/verify.hpp"

namespace hexumpire::host {

struct Imported {
  std::string id;  ///< the record's, unless that was taken
  std::string host_token;
  Invitations seats;  ///< those that people play
};

/// One transaction, which overwrites nothing. `verified` must have its match. Throws InputError or Rejection.
Imported import_record(const play::Catalogue& catalogue, Store& store, const Verified& verified);

}  // namespace hexumpire::host
