hexumpire_layer(campaign_rules
  SOURCES rules/automatic_answers.cpp rules/battles.cpp rules/figures.cpp rules/invariants.cpp rules/line_up.cpp
          rules/marching.cpp rules/meetings.cpp rules/officials.cpp rules/orders.cpp rules/recruitment.cpp
          rules/referee.cpp rules/retreats.cpp rules/rules.cpp rules/sample.cpp rules/scenario.cpp rules/spotting.cpp
          rules/standing_choices.cpp rules/tabletop.cpp rules/turn.cpp rules/view.cpp rules/witnesses.cpp
  USES battle_rules)

hexumpire_layer(campaign_bots
  SOURCES bots/evaluation.cpp bots/bots.cpp bots/battle_estimate.cpp bots/quick.cpp bots/quick_orders.cpp bots/random.cpp
          bots/strong.cpp
  USES campaign_rules battle_bots search)

hexumpire_layer(campaign
  SOURCES campaign.cpp io/advice.cpp io/battles_json.cpp io/case_file.cpp io/events_json.cpp io/forces_json.cpp io/names.cpp
          io/notation.cpp io/prompt.cpp io/scenario_file.cpp io/scenario_json.cpp io/settings.cpp io/state_json.cpp
          io/view_json.cpp io/unit_counts.cpp io/note_taker.cpp io/tiled_map.cpp io/map_file.cpp io/playability.cpp
          io/validate_scenario.cpp io/validate_state.cpp
  USES campaign_rules campaign_bots battle formats play)
