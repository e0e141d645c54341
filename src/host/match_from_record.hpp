#pragma once

#include "host/match.hpp"
#include "host/rerun.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

/// The match as it stood at the record's end, from the entries' states and with no rule run. It has no teams yet.
/// What the entries do not say is held to the replay, if that reached the end, and each state that it did not reach
/// is validated. Throws InputError.
Task<Match> match_from_record(const play::Catalogue& catalogue, const ParsedRecord& parsed, const Scenarios& scenarios,
                              const Rerun& rerun);

/// A member of a team, and the token of its new link.
struct Invitation {
  std::string name;
  std::string token;
};
/// By seat.
using Invitations = std::map<std::string, std::vector<Invitation>>;

/// Seats the record's teams, and gives each seat that people play at least one link. Throws InputError.
Invitations seat_teams(Match& match, const RecordField& record);

}  // namespace hexumpire::host
