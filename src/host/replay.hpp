#pragma once

#include "host/match.hpp"
#include "host/raw_json.hpp"

namespace hexumpire::host {

/// One table's game as that viewer saw it, from its stored states, with the viewer's battles and the table's dice.
/// docs/api.md has the fields. The umpire's replay holds every secret.
Task<> write_replay(const Store& store, const Match& match, const play::Table& table, Viewer viewer,
                    const TextSink& out);

}  // namespace hexumpire::host
