#include "host/import.hpp"

#include "host/match_repository.hpp"
#include "host/rejection.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {

Imported import_record(const play::Catalogue& catalogue, Store& store, const Verified& verified) {
  const ParsedRecord& parsed = verified.parsed;
  // As the record has them, to the byte, since the chain holds their hash.
  std::map<int, ScenarioRow> scenarios;
  for (const auto& [key, table] : parsed.tables) {
    scenarios[key] = scenario_row(table.listing.at("game").text(), table.listing.at("scenario").json());
  }

  Change change(verified.match.value(), verified.match->counted_at);
  Match& match = change.match();
  Imported imported{match.id, match.slot(Viewer::organiser()).team.invite(), seat_teams(match, parsed.record)};
  if (!match.over()) {
    match.dormant = true;
    change.announce({"import",
                     "This game was imported from a file that held every secret and the dice to come. All its links "
                     "are new.",
                     true});
  }

  MatchRepository repository(store, catalogue);
  try {
    repository.insert(change, scenarios, parsed.texts);
  } catch (const Rejection& rejection) {
    if (rejection.code() != "id_taken") throw;
    match.first_id = parsed.first_id;
    imported.id = match.id = new_game_id();
    repository.insert(change, scenarios, parsed.texts);
  }
  return imported;
}

}  // namespace hexumpire::host
