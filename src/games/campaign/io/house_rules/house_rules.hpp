#pragma once

// C57 to C60: house rules in files, in records and on the wire.

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"
#include "house_rules/io/reader.hpp"

namespace hexumpire::campaign {

// lexicon.cpp
std::unique_ptr<house_rules::Lexicon> lexicon_of(const Scenario& scenario);

// house_file.cpp
/// `counter`, `rule` and `table`. This comes last, as rules name all else and hang on the settings. Returns what
/// `check` shows of them, mistakes or no.
Json read_house_rules(Scenario& scenario, const formats::Node& file, Findings& findings);
/// The vocabulary's route.
Json write_vocabulary();

// house_json.cpp
void describe_house_rules(const Scenario& scenario, Json& described);
void save_house_rules(const Scenario& scenario, Json& saved);
void load_house_rules(Scenario& scenario, const Json& saved);
void add_house_paragraphs(const Scenario& scenario, RuleBook& book);
void validate_house_state(const Scenario& scenario, const State& state);

// house_log.cpp
Json write_house_event(const Scenario& scenario, const event::HouseRule& told, int turn);
/// "the order “Stir up revolt” at The Mill".
std::string words_for_order(const Scenario& scenario, const house_rules::Rule& order, const Subject& subject);

// house_affairs.cpp
void show_house_rules(const View& view, Affairs& affairs);

// house_notation.cpp: `act`, `unact` and `rule`. Each gives nothing for any other verb.
std::optional<Action> read_house_action(const View& view, std::string_view text);
std::optional<std::string> write_house_action(const Position& position, const Action& action);
std::string advice_for_act(const View& view, const Action& act);

}  // namespace hexumpire::campaign
