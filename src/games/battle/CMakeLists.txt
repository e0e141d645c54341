find_package(Boost REQUIRED CONFIG)

hexumpire_layer(battle_rules
  SOURCES rules/bound.cpp rules/clash.cpp rules/campaign_interface.cpp rules/engagement.cpp rules/field.cpp rules/flight.cpp
          rules/invariants.cpp rules/march.cpp rules/melee.cpp rules/missiles.cpp rules/moving.cpp rules/position.cpp
          rules/reach.cpp rules/reserves.cpp rules/results.cpp rules/rules.cpp rules/scenario.cpp rules/set_up.cpp rules/deployment.cpp
  USES core grid Boost::headers)

hexumpire_layer(battle_bots
  SOURCES bots/evaluation.cpp bots/bots.cpp bots/careful_moves.cpp bots/line.cpp bots/attack_squares.cpp bots/square_values.cpp
          bots/quick.cpp bots/quick_deploy.cpp bots/quick_moves.cpp bots/random.cpp bots/repositioning.cpp bots/strong.cpp
          bots/move_evaluator.cpp
  USES battle_rules search)

hexumpire_layer(battle
  SOURCES battle.cpp io/army_list.cpp io/typed_troops.cpp io/calculator.cpp io/case_file.cpp io/choices_json.cpp io/combat_json.cpp
          io/events_json.cpp io/names.cpp io/notation.cpp io/prompt.cpp io/preview_json.cpp io/scenario_file.cpp io/scenario_json.cpp
          io/settings.cpp io/state_json.cpp io/view_json.cpp io/unit_counts.cpp io/note_taker.cpp
          io/lobby_army.cpp io/playability.cpp
          io/validate_scenario.cpp io/validate_state.cpp
  USES battle_rules battle_bots formats play)
