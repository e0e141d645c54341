#include "host/parsed_record.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "formats/long_json.hpp"
#include "formats/text.hpp"
#include "host/branch.hpp"
#include "host/record.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

InputError not_a_record(std::string_view but = {}) {
  return InputError(fmt::format("this is not the record of a game{}{}", but.empty() ? "" : ", but ", but));
}

std::string record_text(std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK")) throw not_a_record("a zip or a workbook");
  if (bytes.starts_with("SQLite format")) throw not_a_record("a database, such as the backup of a whole server");
  const auto looks_like_json = [](std::string_view text) { return trimmed(text).find_first_of("{[") == 0; };
  std::string text;
  try {
    text = formats::to_utf8(bytes, {}, encoding);
  } catch (const InputError& error) {
    if (encoding.empty() && !looks_like_json(bytes)) throw not_a_record();
    throw InputError(error.place().line > 0 ? fmt::format("line {}: {}", error.place().line, error.cause())
                                            : error.cause());
  }
  if (trimmed(text).empty()) throw InputError("malformed JSON: the file is empty");
  if (!looks_like_json(text)) throw not_a_record();
  return text;
}

void require_record_format(const RecordField& record) {
  if (record.json().contains("hexumpire_browser_data"))
    throw not_a_record("a browser's saved work; restore it under \"Save and restore\" on the front page");
  if (!record.json().contains("format")) throw not_a_record();
  if (const int format = record.at("format").count(1); format > record_format) {
    throw InputError(fmt::format(
        "this record has format {}, and this version of Hexumpire reads up to format {}; use a newer version", format,
        record_format));
  }
}

/// It will stand in links and routes.
std::string game_id_in(const RecordField& field) {
  const std::string& id = field.text();
  if (id.empty() || id.size() > 64 || id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") != id.npos) {
    throw field.must_be("1 to 64 small letters and digits");
  }
  return id;
}

std::vector<std::string> seat_names_in(const RecordField& field) {
  std::vector<std::string> seats;
  for (const RecordField& seat : field.items()) seats.push_back(seat.text());
  if (seats.empty() || seats.size() > max_seats || std::set(seats.begin(), seats.end()).size() != seats.size()) {
    throw field.must_be(fmt::format("1 to {} different names", max_seats));
  }
  return seats;
}

play::Seed checked_seed(const RecordField& record) {
  const play::Seed seed = from_hex(record.at("seed").hash());
  const std::string& promised = record.at("seed_hash").hash();
  if (seed_hash(seed) != promised) {
    throw InputError(fmt::format("the seed is not the one that was promised: its hash is {}, but seed_hash is {}",
                                 seed_hash(seed), promised));
  }
  return seed;
}

Seat player_in(const RecordField& field, const std::vector<std::string>& seats) {
  return field.text() == no_seat_name ? no_seat : field.seat(seats);
}

void list_tables(ParsedRecord& parsed) {
  ParsedRecord::ListedGame main{parsed.record};
  for (std::size_t seat = 0; seat < parsed.seats.size(); ++seat) main.players.push_back(seat_at(seat));
  parsed.tables.emplace(play::main_table, std::move(main));
  for (const RecordField& listing : parsed.record.at("battles").items()) {
    ParsedRecord::ListedGame battle{listing};
    for (const RecordField& seat : listing.at("seats").items()) battle.players.push_back(player_in(seat, parsed.seats));
    if (!parsed.tables.emplace(listing.at("battle").count(1), std::move(battle)).second) {
      throw listing.at("battle").must_be("a number that no other battle has");
    }
  }
}

std::optional<Actor> actor_in(const RecordField& entry, const std::vector<std::string>& seats) {
  const std::string& word = entry.at("actor").text();
  if (word == "seat")
    return Actor::of(entry.find("battle") ? player_in(entry.at("seat"), seats) : entry.at("seat").seat(seats));
  if (word == "umpire") return Actor::umpire();
  if (word == "organiser") return Actor::organiser();
  if (word == "system") return Actor::system();
  if (word == "host") return std::nullopt;
  throw entry.at("actor").must_be("seat, umpire, organiser, system or host");
}

void check_events(const RecordEntry& recorded, const std::vector<std::string>& seats) {
  for (const RecordField& told : recorded.entry.items_of("events")) {
    std::ignore = told.audience(seats);
    std::ignore = told.at("event").at("text").text();
    const RecordField type = told.at("event").at("type");
    if (type.text() != "announcement" && !recorded.actor) throw type.must_be("\"announcement\"");
  }
}

/// A patch that copies, or that reaches ever deeper, could make a small file fill the memory or the stack.
void check_patch(const RecordField& patch) {
  for (const RecordField& step : patch.items()) {
    const std::string& verb = step.at("op").text();
    if (verb != "add" && verb != "remove" && verb != "replace") throw step.at("op").must_be("add, remove or replace");
    if (std::ranges::count(step.at("path").text(), '/') > formats::max_nesting) {
      throw step.at("path").must_be(fmt::format("at most {} deep", formats::max_nesting));
    }
  }
}

void check_die(const RecordField& die, int number, play::HostedDice& dice) {
  const std::vector<RecordField> parts = die.items();
  if (parts.size() != 6) throw die.must_be("[purpose, who, turn, index, sides, face]");
  const Stream stream{static_cast<std::uint8_t>(parts[0].count(0, 0xff)),
                      static_cast<std::uint8_t>(parts[1].count(0, 0xff)),
                      static_cast<std::uint16_t>(parts[2].count(0, 0xffff))};
  const int face = dice.roll(stream, parts[4].count(1));
  if (const std::int64_t next = dice.rolls().back().index; parts[3].count() != next) {
    throw InputError(fmt::format("die {} has index {}, but the next of its stream is {}: a die is missing or repeated",
                                 number, parts[3].count(), next));
  }
  if (parts[5].count() != face) {
    throw InputError(fmt::format("die {} shows {}, but the seed gives {}", number, parts[5].count(), face));
  }
}

void check_step(ParsedRecord& parsed, RecordEntry& recorded) {
  const RecordField& entry = recorded.entry;
  if (const auto battle = entry.find("battle")) recorded.table = battle->count(1);
  const auto found = parsed.tables.find(recorded.table);
  if (found == parsed.tables.end()) throw entry.at("battle").must_be("one of the record's battles");
  ParsedRecord::ListedGame& table = found->second;
  recorded.rules = entry.at("rules").count();
  if (const auto by = entry.find("by"); by && (by->text() != "umpire" || !recorded.actor->seat)) {
    throw by->must_be("\"umpire\", and only on a seat's action");
  }
  if (table.steps++ == 0 || entry.find("state")) {
    std::ignore = entry.at("state").object();
  } else {
    check_patch(entry.at("change"));
  }
  play::HostedDice dice(parsed.latest_seed, static_cast<std::uint32_t>(recorded.table), table.rolled);
  int number = 0;
  for (const RecordField& die : entry.items_of("dice")) check_die(die, ++number, dice);
  parsed.dice += dice.rolls().size();
}

void check_link(ParsedRecord& parsed, const RecordEntry& recorded) {
  Json bare = recorded.entry.json();
  bare.erase("hash");
  std::string text = formats::json_text(bare);
  parsed.last_hash = hash_of(parsed.last_hash + text);
  if (const std::string& raw = recorded.entry.at("hash").hash(); raw != parsed.last_hash) {
    throw InputError(fmt::format("{} has been changed: its hash is given as {}, but works out as {}",
                                 recorded.number == 1 ? "the id, the scenario, the seed or this entry" : "this entry",
                                 raw, parsed.last_hash));
  }
  parsed.texts[recorded.table].push_back(std::move(text));
}

void read_entry(ParsedRecord& parsed, RecordEntry& recorded) {
  const RecordField& entry = recorded.entry;
  if (entry.at("n").count() != recorded.number) {
    throw InputError(fmt::format("it is numbered {}: an entry is missing or out of place", entry.at("n").count()));
  }
  recorded.actor = actor_in(entry, parsed.seats);
  recorded.action = entry.at("action").text();
  check_events(recorded, parsed.seats);
  if (recorded.actor) check_step(parsed, recorded);
  if (!recorded.actor && recorded.action.starts_with(branch_command)) {
    const Json seed = recorded.action.substr(branch_command.size());
    recorded.new_seed = parsed.latest_seed = from_hex(RecordField(seed, "the branch's seed").hash());
  }
  for (const char* key : {"battle", "dice", "state", "change"}) {
    if (!recorded.actor && entry.find(key)) throw InputError(fmt::format("an announcement has no {}", in_quotes(key)));
  }
  // Last, since a die that has been changed says more than the hash that it breaks.
  check_link(parsed, recorded);
}

}  // namespace

void RecordEntry::advance(Json& state) const { advance_state(state, entry.json()); }

Task<Json> read_record_file(std::string bytes, std::string encoding) {
  const std::string text = record_text(std::exchange(bytes, {}), encoding);
  co_return co_await formats::parse_long_json(text);
}

Task<ParsedRecord> parse_record(const Json& record) {
  const RecordField top(record);
  require_record_format(top);
  ParsedRecord parsed{top, game_id_in(top.at("id")), game_id_in(top.find("first_id").value_or(top.at("id"))),
                      seat_names_in(top.at("seats")), checked_seed(top)};
  list_tables(parsed);
  parsed.last_hash =
      first_link(parsed.first_id, scenario_row(top.at("game").text(), top.at("scenario").object()), parsed.seed);
  for (const RecordField& entry : top.at("entries").items()) {
    RecordEntry recorded{.number = static_cast<int>(parsed.entries.size()) + 1, .entry = RecordField(entry.json())};
    at_entry(recorded, [&] { read_entry(parsed, recorded); });
    parsed.entries.push_back(std::move(recorded));
    co_await checkpoint;
  }
  for (const auto& [key, table] : parsed.tables) {
    if (table.steps > 0) continue;
    throw InputError(
        fmt::format("no entry begins {}", key == play::main_table ? "the game" : fmt::format("battle {}", key)));
  }
  if (const auto unfinished = top.find("unfinished")) {
    unfinished->at("after").require(parsed.last_hash, "the entries end at");
  }
  co_return parsed;
}

std::string place_of(const Json& entry, int number) {
  std::string facts;
  const auto add = [&](const char* key, const char* label) {
    if (entry.contains(key))
      facts += fmt::format("{}{}{}", facts.empty() ? "" : ", ", label, excerpt_of(entry.at(key)));
  };
  add("battle", "battle ");
  entry.contains("seat") ? add("seat", "seat ") : add("actor", "actor ");
  add("action", "action ");
  return facts.empty() ? fmt::format("entry {}", number) : fmt::format("entry {} ({})", number, facts);
}

}  // namespace hexumpire::host
