add_subdirectory(skirmish)
add_subdirectory(battle)

hexumpire_layer(games SOURCES registry.cpp USES play HIDES skirmish battle)
file(GLOB_RECURSE scenario_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*)
hexumpire_bundle(games FUNCTION bundled_scenarios FOLDER ${PROJECT_SOURCE_DIR}/scenarios DEPENDS ${scenario_files})
