#pragma once

// The lab's own data as JSON, for checkpoints and for the messages to workers. Only the same version of the program
// reads it back. Every fraction comes back to the last bit.

#include "lab/batch.hpp"
#include "lab/study_state.hpp"

namespace hexumpire::lab {

Json serialize(const StudyState& state);
Json serialize(const Playout& game);
Json serialize(const Batch& batch);

// These throw Json::exception for anything else.
StudyState deserialize_state(const Json& json);
Playout deserialize_playout(const Json& json);
Batch deserialize_batch(const Json& json, const play::Catalogue& catalogue);

}  // namespace hexumpire::lab
