add_subdirectory(skirmish)
add_subdirectory(battle)
add_subdirectory(campaign)

hexumpire_layer(games SOURCES scenario_check.cpp registry.cpp scenario_source.cpp USES play HIDES skirmish battle campaign)
file(GLOB_RECURSE scenario_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*)
hexumpire_bundle(games FUNCTION bundled_scenarios FOLDER ${PROJECT_SOURCE_DIR}/scenarios DEPENDS ${scenario_files})
