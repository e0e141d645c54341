#include "games/campaign/campaign.hpp"

#include "games/campaign/io/case_file.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/kind.hpp"
#include "play/adapter.hpp"

namespace hexumpire::campaign {
namespace {

auto erased(Scenario scenario) {
  return std::make_shared<const play::ScenarioAdapter<Io>>(std::make_shared<const Scenario>(std::move(scenario)));
}

std::shared_ptr<const hexumpire::Scenario> open(const play::ScenarioFiles& files,
                                                const play::ScenarioOptions& options) {
  Scenario scenario = read_scenario(files.file);
  for (const auto& [key, value] : options.settings.items()) change_setting(scenario, key, play::setting_text(value));
  for (const auto& [seat, list] : options.army_files) bring_army(scenario, seat, list);
  for (const auto& [seat, counts] : options.counts) recount(scenario, seat, counts);
  return erased(std::move(scenario));
}

std::shared_ptr<const hexumpire::Scenario> restore(const Json& saved) { return erased(load_scenario(saved)); }

std::unique_ptr<Game> set_up_case(const formats::Node& file, const play::ScenarioFiles* base) {
  Scenario scenario = base == nullptr ? read_case_scenario(file) : read_scenario(base->file);
  read_settings(scenario, file);
  State state = read_case_position(scenario, file);
  return erased(std::move(scenario))->game_at(std::move(state));
}

}  // namespace

const play::GameKind kind{Io::game, open, restore, set_up_case};

Decision Io::decision(const View& view) {
  const Question question = question_in(view);
  // The turn and step are in the name, so that "Do it for me" never runs on into the next question of its kind.
  const std::string chore =
      std::to_string(view.progress().turn) + "." + std::to_string(view.progress().step) + "/" + name_of(question) + "/";
  return {chore, question == Question::orders ? "commit" : ""};
}

}  // namespace hexumpire::campaign
