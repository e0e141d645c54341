hexumpire_layer(play
  SOURCES bots.cpp driver.cpp hosted_dice.cpp json_update.cpp replay_builder.cpp rule_case.cpp scenario_facts.cpp
          scenario_file.cpp settings.cpp
  USES core formats
  HIDES PkgConfig::sodium)
