#pragma once

// A whole game as one JSON object, out of a store. docs/records.md describes it.

#include <filesystem>
#include <string>

#include "host/raw_json.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

struct Match;
class Store;

constexpr int record_format = 1;

/// Holds every secret but the links.
Task<> write_record(const Store& store, const Match& match, const TextSink& out);
Json record_of(const Store& store, const Match& match);

/// Changes nothing, and may be called while a server has the file. Throws InputError.
/// Only the record of a game that is not over has the key `unfinished`.
Json export_game(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id);

}  // namespace hexumpire::host
