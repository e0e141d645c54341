#pragma once

// The lab's own data as JSON, for its notebooks and for the letters between ranks. Only the same version of the program
// reads it back. Every fraction comes back to the last bit.

#include "lab/ledger.hpp"
#include "lab/shift.hpp"

namespace hexumpire::lab {

Json pack(const Ledger& ledger);
Json pack(const Playout& game);
Json pack(const Shift& shift);

// These throw Json::exception for anything else.
Ledger unpack_ledger(const Json& json);
Playout unpack_playout(const Json& json);
Shift unpack_shift(const Json& json, const play::Catalogue& catalogue);

}  // namespace hexumpire::lab
