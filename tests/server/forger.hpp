#pragma once

// What a forger who knows docs/records.md can do.

#include <fmt/format.h>

#include "core/json.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {

inline Json rechained(Json record) {
  std::string chain = hash_of(fmt::format("{}\n{}\n{}", record["id"].get<std::string>(),
                                          hash_of(record["game"].get<std::string>() + "\n" + record["scenario"].dump()),
                                          record["seed_hash"].get<std::string>()));
  int number = 0;
  for (Json& entry : record["entries"]) {
    if (!entry.is_object()) continue;
    entry.erase("hash");
    entry["n"] = ++number;
    entry["hash"] = chain = hash_of(chain.append(entry.dump()));
  }
  if (record["unfinished"].is_object()) record["unfinished"]["after"] = chain;
  if (record["unfinished"].is_null()) record.erase("unfinished");
  return record;
}

/// So that nothing is replayed.
inline Json under_older_rules(Json record) {
  for (Json& entry : record["entries"]) {
    if (entry.contains("rules")) entry["rules"] = 0;
  }
  return rechained(std::move(record));
}

}  // namespace hexumpire::host
