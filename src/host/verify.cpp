#include "host/verify.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "host/match_from_record.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// Loading is lenient: it would take 1.5 for 1, or 256 for 0. Texts and keys are let be, since versions differ in them.
void require_kept_numbers(const RecordField& given, const Json& kept) {
  if (given.json().is_object() && kept.is_object()) {
    for (const auto& item : kept.items()) {
      if (const auto part = given.find(item.key())) require_kept_numbers(*part, item.value());
    }
  } else if (given.json().is_array() && kept.is_array() && given.json().size() == kept.size()) {
    std::size_t at = 0;
    for (const RecordField& item : given.items()) require_kept_numbers(item, kept[at++]);
  } else if (!(given.json().is_string() && kept.is_string()) && !(given.json().is_array() && kept.is_array())) {
    given.require(kept, "it is read as");
  }
}

std::shared_ptr<const Scenario> scenario_in(const play::Catalogue& catalogue, const ParsedRecord::ListedGame& table) {
  const RecordField saved = table.listing.at("scenario");
  auto scenario = catalogue.restore(table.listing.at("game").text(), saved.object());
  catalogue.validate_scenario(*scenario);
  if (scenario->seats().size() != table.players.size()) {
    throw table.listing.at("seats").must_be(counted(std::ssize(scenario->seats()), "seat"));
  }
  Json kept = scenario->save();
  // One in an earlier format is saved again in this version's.
  if (const auto format = saved.find("format"); format && kept.contains("format"))
    kept["format"] = format->count(1, kept.at("format"));
  require_kept_numbers(saved, kept);
  return scenario;
}

Task<Scenarios> scenarios_in(const play::Catalogue& catalogue, const ParsedRecord& parsed) {
  Scenarios scenarios;
  for (const auto& keyed : parsed.tables) {
    const int key = keyed.first;
    const auto place = [&] {
      return key == play::main_table ? std::string("the scenario") : fmt::format("the scenario of battle {}", key);
    };
    scenarios[key] = within(place, [&] {
      auto scenario = scenario_in(catalogue, keyed.second);
      if (key != play::main_table) return scenario;
      const Json described = scenario->describe();
      parsed.record.at("seats").require(scenario->seats(), "it gives");
      if (described.contains("title")) parsed.record.at("title").require(described.at("title"), "it gives");
      return scenario;
    });
    co_await checkpoint;
  }
  co_return scenarios;
}

std::string versions_at(const RecordEntry& recorded, const Scenarios& scenarios) {
  const Scenario& scenario = *scenarios.at(recorded.table);
  return fmt::format("entry {} was judged by version {} of the {} rules, and this program has version {}",
                     recorded.number, recorded.rules, scenario.game(), scenario.rules_version());
}

}  // namespace

Task<Verified> verify_in_steps(const play::Catalogue& catalogue, const Json& record) {
  ParsedRecord read = co_await parse_record(record);
  Verified verified{std::move(read)};
  const ParsedRecord& parsed = verified.parsed;
  const Scenarios scenarios = co_await scenarios_in(catalogue, parsed);

  const Rerun again = co_await rerun(parsed, scenarios);
  verified.replayed = again.stopped_at ? again.stopped_at->number - 1 : static_cast<int>(parsed.entries.size());
  if (again.stopped_at != nullptr) {
    verified.warnings.push_back(fmt::format("{}, so from there on nothing shows that the actions and states are lawful",
                                            versions_at(*again.stopped_at, scenarios)));
  }
  if (!again.reworded.empty()) {
    verified.warnings.push_back(fmt::format(
        "the log is not in this program's words in {}, first in entry {}: another version wrote it, or it was edited",
        counted(std::ssize(again.reworded), "entry", "entries"), again.reworded.front()));
  }

  for (const RecordEntry& recorded : parsed.entries) {
    if (!recorded.new_seed) continue;
    verified.warnings.push_back(fmt::format(
        "this is a branch: from entry {} on it is not the game that was played, and its dice are from another seed",
        recorded.number));
  }

  const auto newer = std::ranges::find_if(parsed.entries, [&](const RecordEntry& recorded) {
    return recorded.actor && recorded.rules > scenarios.at(recorded.table)->rules_version();
  });
  if (newer != parsed.entries.end()) {
    verified.too_new = versions_at(*newer, scenarios);
    verified.warnings.emplace_back("the winners were not checked: that takes a newer version of Hexumpire");
    co_return verified;
  }
  verified.match = co_await match_from_record(catalogue, parsed, scenarios, again);
  Match trial = *verified.match;
  seat_teams(trial, parsed.record);
  co_return verified;
}

Json findings_of(const Verified& verified) {
  const ParsedRecord& parsed = verified.parsed;
  return {{"verified", true},
          {"id", parsed.id},
          {"first_id", parsed.record.json().value("first_id", parsed.id)},
          {"title", parsed.record.json().value("title", Json())},
          {"over", !parsed.record.find("unfinished")},
          {"winners", verified.match ? parsed.record.at("winners").json() : Json()},
          {"practice", parsed.record.json().value("practice", Json())},
          {"seed_hash", seed_hash(parsed.seed)},
          {"last_hash", parsed.last_hash},
          {"entries", parsed.entries.size()},
          {"dice", parsed.dice},
          {"replayed", verified.replayed},
          {"rules_replayed", verified.replayed == std::ssize(parsed.entries)},
          {"warnings", verified.warnings}};
}

}  // namespace hexumpire::host
