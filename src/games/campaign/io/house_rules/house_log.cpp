// What house rules and an umpire's corrections write in the log.

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "house_rules/io/sentences.hpp"

namespace hexumpire::campaign {
namespace {

/// A designer's text, with its blanks filled.
std::string words_for_text(const Scenario& scenario, const house::Book& book, const house::Value& text,
                           const event::HouseRule& told, int turn) {
  const Subject& subject = told.subject;
  const auto name = [&](std::optional<Seat> nation) { return nation ? scenario.nation(*nation).name : "nobody"; };
  std::size_t next = 0;
  return house::with_blanks_filled(book.text_of(text), [&](const std::string& key) -> std::optional<std::string> {
    if (key == "nation" || key == "other") return name(key == "nation" ? subject.nation : subject.other);
    if (key == "place") return subject.hex ? words_for(scenario.map, *subject.hex) : "nowhere";
    if (key == "group") return subject.group ? words_for(scenario, *subject.nation, *subject.group) : "no group";
    if (key == "turn") return std::to_string(turn);
    if (std::ranges::count(book.counters, key, &house::Counter::id) == 0) return std::nullopt;
    return std::to_string(told.tallies.at(next++));
  });
}

std::string words_for_done(const Scenario& scenario, const event::HouseRule& done, int turn) {
  const house::Book& book = done.correction.book != nullptr ? *done.correction.book : scenario.house;
  const bool is_a_message = done.effect->word->main.type == house::Type::text;
  const house::Outcomes outcomes = {
      {"who", words_for(scenario, done.nations)},
      {"others", words_for(scenario, done.others)},
      {"at", done.hex ? words_for(scenario.map, *done.hex) : ""},
      {"now", std::to_string(done.now)},
      {"those", done.troops.empty() ? "" : words_for(scenario, done.nations.first(), done.troops)}};
  const std::string text = house::as_sentence(
      is_a_message ? words_for_text(scenario, book, done.effect->main(), done, turn)
                   : house::words_for_done(house::vocabulary(), book, *done.effect, done.amount, outcomes));
  if (done.correction.book != nullptr) return (is_a_message ? "The umpire says: " : "The umpire ruled: ") + text;
  return done.rule != nullptr ? done.rule->name + ": " + text : text;
}

std::string words_for_row(const Scenario& scenario, const event::HouseRule& rolled, int turn) {
  const house::Table& table = scenario.house.tables[rolled.number];
  const house::Row& row = table.row_for(rolled.amount);
  const Subject& subject = rolled.subject;
  const std::string text =
      row.text ? house::as_sentence(words_for_text(scenario, scenario.house, row.text, rolled, turn)) : row.sentence;
  return fmt::format("{}: {} came up{}{}. {}", table.name, rolled.amount,
                     subject.nation ? " for " + scenario.nation(*subject.nation).name : "",
                     subject.hex ? " at " + words_for(scenario.map, *subject.hex) : "", text);
}

std::string words_for_line(const Scenario& scenario, const event::HouseRule& told, int turn) {
  using Line = event::HouseRule::Line;
  switch (told.line) {
    case Line::fired: return fmt::format("{}. {}", told.rule->name, told.rule->sentence);
    case Line::done: return words_for_done(scenario, told, turn);
    case Line::row: return words_for_row(scenario, told, turn);
    case Line::ordered:
      return fmt::format("{} gave {}.", scenario.nation(*told.subject.nation).name,
                         words_for_order(scenario, *told.rule, told.subject));
    case Line::lapsed:
      return capitalised(words_for_order(scenario, *told.rule, told.subject)) +
             " could no longer be given or paid for, and lapsed.";
    case Line::corrected:
      return "The umpire made a correction. What is secret in it is told only to those whom it concerns.";
    case Line::in_vain:
      return "That correction changed nothing. Troops at sea, or in a battle that is not over, are out of reach.";
    default: return "The house rules set off more than the referee allows at one time, and were stopped.";
  }
}

}  // namespace

std::string words_for_order(const Scenario& scenario, const house::Rule& order, const Subject& subject) {
  const std::string target = subject.group   ? " to " + words_for(scenario, *subject.nation, *subject.group)
                             : subject.hex   ? " at " + words_for(scenario.map, *subject.hex)
                             : subject.other ? " against " + scenario.nation(*subject.other).name
                                             : "";
  return fmt::format("the order “{}”{}", order.name, target);
}

Json write_house_event(const Scenario& scenario, const event::HouseRule& told, int turn) {
  using Line = event::HouseRule::Line;
  const bool is_a_ruling =
      told.line == Line::corrected || told.line == Line::in_vain || told.correction.book != nullptr;
  Json json = {{"type", is_a_ruling ? "ruling" : "house_rule"},
               {"rule", told.rule != nullptr     ? told.rule->number
                        : is_a_ruling            ? "C60"
                        : told.line == Line::row ? "C59"
                                                 : "C57"},
               {"text", words_for_line(scenario, told, turn)}};
  if (told.line == Line::row) json["dice"] = Json::array({told.amount});
  if (told.nations.size() == 1) json["nation"] = write_nation(scenario, told.nations.first());
  if (told.hex) json["hex"] = write_hex(scenario.map, told.hex);
  return json;
}

}  // namespace hexumpire::campaign
