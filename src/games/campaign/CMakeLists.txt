# These rules are large, and a browser has to download them.
if(EMSCRIPTEN)
  set(HEXUMPIRE_RULES_FLAGS -Os)
endif()

file(GLOB_RECURSE rules CONFIGURE_DEPENDS rules/*.cpp)
hexumpire_layer(campaign_rules SOURCES ${rules} USES battle_rules house_rules)

file(GLOB bots CONFIGURE_DEPENDS bots/*.cpp)
hexumpire_layer(campaign_bots SOURCES ${bots} USES campaign_rules battle_bots search)

file(GLOB_RECURSE io CONFIGURE_DEPENDS io/*.cpp)
hexumpire_layer(campaign SOURCES campaign.cpp ${io} USES campaign_rules campaign_bots battle formats house_rules_io play)
