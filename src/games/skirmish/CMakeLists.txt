find_package(Boost REQUIRED CONFIG)

# The rules link nothing that reads or writes.
hexumpire_layer(skirmish_rules
  SOURCES rules/action_phase.cpp rules/ambush.cpp rules/board.cpp rules/chains.cpp rules/combat.cpp rules/convoy.cpp
          rules/invariants.cpp rules/moving.cpp rules/odds.cpp rules/position.cpp rules/reach.cpp rules/referee.cpp
          rules/rolling.cpp rules/rules.cpp rules/sample.cpp rules/scenario.cpp rules/set_up.cpp rules/abilities.cpp
          rules/scoring.cpp rules/waking.cpp rules/zones.cpp
  USES core grid Boost::headers)

hexumpire_layer(skirmish_bots
  SOURCES bots/evaluation.cpp bots/bots.cpp bots/quick.cpp bots/quick_abilities.cpp bots/quick_ambush.cpp bots/quick_carts.cpp
          bots/quick_combat.cpp bots/quick_figures.cpp bots/quick_objectives.cpp bots/random.cpp bots/strong.cpp
  USES skirmish_rules search)

hexumpire_layer(skirmish
  SOURCES io/abilities.cpp io/combat_json.cpp io/army_list.cpp io/case_file.cpp io/choices_json.cpp io/events_json.cpp io/map_file.cpp io/names.cpp
          io/notation.cpp io/prompt.cpp io/scenario_file.cpp io/scenario_json.cpp io/settings.cpp io/state_json.cpp
          io/view_json.cpp io/unit_counts.cpp io/points_game_checks.cpp io/points_game_text.cpp io/note_taker.cpp skirmish.cpp
          io/tiled_map.cpp io/lobby_army.cpp io/odds_command.cpp io/playability.cpp
          io/validate_scenario.cpp io/validate_state.cpp
  USES skirmish_rules skirmish_bots formats play)
