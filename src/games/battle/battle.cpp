#include "games/battle/battle.hpp"

#include "games/battle/io/playability.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/battle/io/settings.hpp"
#include "games/battle/io/validation.hpp"
#include "games/battle/kind.hpp"
#include "play/erasure.hpp"

namespace hexumpire::battle {
namespace {

play::LoadedScenario open(const play::ScenarioFiles& files, const play::ScenarioOptions& options, Findings& findings) {
  Scenario scenario = read_scenario(files.file, files.folder, findings);
  scenario.lobby = options.lobby;
  for (const auto& [key, value] : options.settings.items()) change_setting(scenario, key, play::setting_text(value));
  if (options.lobby && !findings.has_errors()) cut_armies_to_fit(scenario);
  for (const auto& [seat, list] : options.own_armies()) bring_army(scenario, seat, list, findings);
  if (findings.has_errors())
    return {nullptr, play::describe_settings(settings_of(scenario)), play::erased<Io>(scenario)};

  for (const auto& [seat, counts] : options.counts) set_unit_counts(scenario, seat, counts);
  const bool tries_armies = !options.army_files.empty() || !options.counts.empty();
  if (tries_armies && !options.settings.contains("points")) raise_limit_to_fit(scenario);
  const play::ErrorLocator locator(files.file, options);
  check_playability(scenario, locator, findings);
  if (options.thorough) check_spare_armies(scenario, locator, findings);
  findings.add_warnings_to(scenario.warnings);
  return {play::erased<Io>(std::move(scenario))};
}

std::string army_size_text(int elements, int points) {
  return counted(elements, "element") + " and " + counted(points, "AP", "AP");
}

}  // namespace

const play::GameKind kind{
    .name = Io::game,
    .open = open,
    .restore = play::restore_erased<Io, load_scenario>,
    .set_up_case = [](const formats::Node& file, const play::ScenarioFiles* base) -> std::unique_ptr<Game> {
      Scenario scenario;
      if (base != nullptr)
        scenario = read_or_throw([&](Findings& found) { return read_scenario(base->file, base->folder, found); });
      State state = read_case_position(scenario, file);
      return play::erased<Io>(std::move(scenario))->game_at(std::move(state));
    },
    .draft = draft_scenario,
    .odds = calculate,
    .odds_command = odds_command,
    .army_size_text = army_size_text,
    .validate_scenario = play::validate_erased_scenario<Io, validate_scenario>,
    .validate_state = play::validate_erased_state<Io, validate_state>,
};

SeatSet Io::rollers(const Scenario& scenario, Stream stream) {
  SeatSet rolling;
  for (std::size_t seat = 0; seat < scenario.contingents.size(); ++seat) {
    if (scenario.contingents[seat].side == static_cast<Side>(stream.who)) rolling.add(seat_at(seat));
  }
  return rolling;
}

Decision Io::decision(const View& view) {
  const Progress& progress = view.progress();
  const std::string step_path = std::to_string(progress.bound) + name_of(progress.active) + "/" + phase_key(view) + "/";
  const bool is_adjustable =
      progress.step == Step::commands || progress.step == Step::deploy || progress.step == Step::moves;
  return {step_path, is_adjustable ? "done" : "", progress.step > Step::moves};
}

}  // namespace hexumpire::battle
