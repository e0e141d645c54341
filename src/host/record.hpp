#pragma once

// A whole game as one JSON object, out of a store. docs/records.md describes it.

#include <optional>
#include <string>

#include "host/raw_json.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

struct Match;
class Store;

constexpr int record_format = 1;

/// Holds every secret but the links.
Task<> write_record(const Store& store, Match match, TextSink out);

/// Nothing if there is no such game. Only the record of a game that is not over has the key `unfinished`.
std::optional<Json> stored_record(const play::Catalogue& catalogue, Store& store, const std::string& id);

}  // namespace hexumpire::host
