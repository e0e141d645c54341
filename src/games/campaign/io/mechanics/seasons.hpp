#pragma once

// C31 to C39 in files, views and words: seasons, moves in turn, sieges, relief, supply, stacking and victory.

#include "formats/document.hpp"
#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

// seasons_file.cpp
/// `season` and `victory_tag`, once the sites are read. Each switches its mechanic on, unless a setting says otherwise.
void read_seasons_and_victory(Scenario& scenario, const formats::Node& file, Findings& findings);
/// `walls` and `supplies`.
void read_walls_and_supplies(Site& site, const formats::Node& node, Findings& findings);
/// The seasons, the range of supply and the limit on a stack, where they are on and nobody has given them.
void fill_season_defaults(Scenario& scenario);
std::vector<Season> usual_seasons();
Json write_seasons(const std::vector<Season>& seasons);
void save_seasons_and_victory(const Scenario& scenario, Json& json);
void load_seasons_and_victory(Scenario& scenario, const Json& json);
void validate_seasons_and_victory(const Scenario& scenario);
void validate_moves_and_sieges(const Position& position);

// seasons_playability.cpp
void check_seasons_and_victory(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

// seasons_json.cpp
void add_season_affairs(const View& view, Affairs& affairs);

// seasons_words.cpp
/// "Spring of year 2"; empty without seasons.
std::string words_for_season(const Scenario& scenario, int turn);
std::string words_for(const Scenario& scenario, const event::OrdersOpened& opened);
std::string words_for(const Scenario& scenario, const event::MoveOrderSettled& settled);
std::string words_for(const Scenario& scenario, const event::SiegeNews& news);
std::string words_for(const Scenario& scenario, const event::Limited& limited);
/// "2 elements", or the bare points that they stand for.
std::string words_for_losses(const Scenario& scenario, int elements);
/// Why the campaign ended, after a space; empty if it ran its course.
std::string words_for(const Scenario& scenario, Ending ending);
/// What a nation must do to win so: "hold 5 sites".
std::string words_for_goal(const Scenario& scenario, Ending ending);
/// What a `shelter` or a `guard` does.
std::string words_for_posture(const View& view, const Action& action);

// seasons_rule_book.cpp
void add_season_rules(const Scenario& scenario, RuleBook& book);

}  // namespace hexumpire::campaign
