#include "games/skirmish/skirmish.hpp"

#include "core/words.hpp"
#include "games/skirmish/io/map_file.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/io/settings.hpp"
#include "games/skirmish/io/validation.hpp"
#include "games/skirmish/kind.hpp"
#include "games/skirmish/rules/referee.hpp"
#include "play/erasure.hpp"

namespace hexumpire::skirmish {
namespace {

play::LoadedScenario open(const play::ScenarioFiles& files, const play::ScenarioOptions& options, Findings& findings) {
  formats::Node map;
  Scenario scenario = read_scenario(files.file, files.folder, findings, &map);
  // A15: the clock runs by default only between people.
  if (!options.all_people) scenario.settings.minutes = 0;
  for (const auto& [key, value] : options.settings.items()) change_setting(scenario, key, play::setting_text(value));
  if (options.lobby && !findings.has_errors()) cut_armies_to_fit(scenario);
  for (const auto& [seat, list] : options.own_armies()) bring_army(scenario, seat, list, findings);
  if (findings.has_errors())
    return {nullptr, play::describe_settings(settings_of(scenario)), play::erased<Io>(scenario)};

  for (const auto& [seat, counts] : options.counts) set_unit_counts(scenario, seat, counts);
  if (!options.counts.empty() && !options.settings.contains("points")) raise_limit_to_fit(scenario);
  scenario.lobby = options.lobby;
  precompute(scenario);
  const play::ErrorLocator locator(files.file, options);
  check_playability(scenario, locator, {map, options}, findings);
  if (options.thorough) check_spare_armies(scenario, locator, findings);
  findings.add_warnings_to(scenario.warnings);
  return {play::erased<Io>(std::move(scenario))};
}

std::unique_ptr<Game> set_up_case(const formats::Node& file, const play::ScenarioFiles* base) {
  Scenario scenario;
  if (base != nullptr)
    scenario = read_or_throw([&](Findings& found) { return read_scenario(base->file, base->folder, found); });
  State state = read_case_position(scenario, file);
  return play::erased<Io>(std::move(scenario))->game_at(std::move(state));
}

std::string army_size_text(int figures, int points) {
  return counted(figures, "figure") + " and " + counted(points, "point");
}

}  // namespace

const play::GameKind kind{.name = Io::game,
                          .open = open,
                          .restore = play::restore_erased<Io, load_scenario>,
                          .set_up_case = set_up_case,
                          .draft = draft_scenario,
                          .load_map = load_map,
                          .has_map_file = true,
                          .odds_command = odds_command,
                          .army_size_text = army_size_text,
                          .validate_scenario = play::validate_erased_scenario<Io, validate_scenario>,
                          .validate_state = play::validate_erased_state<Io, validate_state>};

SeatSet Io::rollers(const Scenario& /*scenario*/, Stream stream) {
  const bool is_nobodys = static_cast<RollPurpose>(stream.purpose) == RollPurpose::shuffle || stream.who > index(red);
  return is_nobodys ? SeatSet{} : SeatSet{seat_at(stream.who)};
}

Decision Io::decision(const View& view) {
  const Progress& progress = view.progress();
  const std::string stem = std::to_string(progress.round) + "/" + phase_key(view) + "/";
  if (progress.step == Step::action) return {stem, "done"};
  if (progress.step < Step::glancing) {
    const bool is_adjustable = progress.step != Step::second_token;
    const bool is_routine = progress.step == Step::stances || progress.step >= Step::targets;
    return {stem + name_of(progress.step) + "/", is_adjustable ? "done" : "", is_routine};
  }
  // Spending and placing one attack's dice is one decision, and only the placing can be adjusted.
  const Attack& attack = progress.attack;
  return {stem + "dice/" + std::to_string(attack.chain) + id_of(view, attack.striker) + "/",
          progress.step == Step::wounds ? "done" : "", true};
}

}  // namespace hexumpire::skirmish
