# A game is a folder here, and its name in this list. The folder builds the target NAME, and declares NAME::kind in kind.hpp.
set(games skirmish battle campaign)

foreach(game IN LISTS games)
  add_subdirectory(${game})
  string(APPEND includes "#include \"games/${game}/kind.hpp\"\n")
  string(APPEND kinds "&${game}::kind, ")
endforeach()
file(CONFIGURE OUTPUT all_kinds.cpp CONTENT [[
#include "games/scenario_source.hpp"
${includes}
std::span<const hexumpire::play::GameKind* const> hexumpire::games::all_kinds() {
  static constexpr const play::GameKind* kinds[] = {${kinds}};
  return kinds;
}
]])

hexumpire_layer(games
  SOURCES registry.cpp scenario_check.cpp scenario_draft.cpp scenario_source.cpp ${CMAKE_CURRENT_BINARY_DIR}/all_kinds.cpp
  USES play
  HIDES ${games})
file(GLOB_RECURSE scenario_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*)
hexumpire_bundle(games FUNCTION bundled_scenarios FOLDER ${PROJECT_SOURCE_DIR}/scenarios DEPENDS ${scenario_files})
