// A scenario's files, as an upload is checked and laid out for the editor; or a list that is brought to a game.

#include "fuzz/fuzz.hpp"
#include "games/registry.hpp"
#include "games/scenario_check.hpp"

void hexumpire::fuzz::try_input(std::string_view input) {
  const std::vector<formats::File> files = files_in(input, "list.csv");
  if (files[0].name == "list.csv") {
    for (const char* name : {"convoy-ambush", "pitched-battle"})
      games::check_list(games::ScenarioSource::bundled(name), Json::object(), files[0]);
    return;
  }
  const play::Source source{.upload = by_path(files)};
  try {
    // The draft is checked too, so one of the two is enough for an input.
    const Json reply = input.size() % 2 == 0 ? games::Registry{}.check(source) : games::Registry{}.draft(source);
    require(reply.at("ok") == true || !reply.at("findings").empty(), "a refusal has findings");
  } catch (const InputError&) {
    require(false, "what is wrong with the files is a finding");
  }
}
