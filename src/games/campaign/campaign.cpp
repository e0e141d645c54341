#include "games/campaign/campaign.hpp"

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/playability.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/io/validation.hpp"
#include "games/campaign/kind.hpp"
#include "games/campaign/rules/referee.hpp"
#include "play/erasure.hpp"

namespace hexumpire::campaign {
namespace {

play::LoadedScenario open(const play::ScenarioFiles& files, const play::ScenarioOptions& options, Findings& findings) {
  formats::Node file = files.file;
  findings.attempt([&] { file = with_its_map(files, findings); });
  // A map that could not be had is not blamed again for being no table.
  const formats::Node* map = file.find("map");
  if (map != nullptr && map->kind == formats::Node::Kind::text) return {};
  file = with_neutrals_last(std::move(file));
  if (options.settings.contains("bare_points"))
    set_bare_points(file, play::setting_text(options.settings.at("bare_points")));
  Scenario scenario = read_scenario(file, findings);
  for (const auto& [key, value] : options.settings.items()) change_setting(scenario, key, play::setting_text(value));
  if (!findings.has_errors()) fill_defaults(scenario);
  finish_map(scenario, file, &files.folder, findings);
  if (!findings.has_errors()) {
    for (const auto& [seat, list] : options.own_armies()) bring_army(scenario, seat, list.file, findings);
  }
  const Json house_rules = read_house_rules(scenario, file, findings);
  if (findings.has_errors())
    return {nullptr, play::describe_settings(settings_of(scenario.settings)), nullptr, house_rules};

  for (const auto& [seat, counts] : options.counts) set_unit_counts(scenario, seat, counts);
  check_playability(scenario, {file, options}, findings);
  check_economy(scenario, {file, options}, findings);
  findings.add_warnings_to(scenario.warnings);
  return {.scenario = play::erased<Io>(std::move(scenario)), .house_rules = house_rules};
}

Json draft(const play::ScenarioFiles& files) {
  formats::Node file = read_or_throw([&](Findings& findings) { return with_its_map(files, findings); });
  write_troops_plainly(file);
  return {{"documents", {{"scenario.toml", file.json()}}},
          {"lists", Json::object()},
          {"pictures", draft_pictures(file, files.folder)}};
}

std::unique_ptr<Game> set_up_case(const formats::Node& file, const play::ScenarioFiles* base) {
  Scenario scenario = read_or_throw([&](Findings& findings) {
    Scenario read =
        base == nullptr ? read_case_scenario(with_neutrals_last(file), findings) : read_scenario(base->file, findings);
    read_settings(read, file, findings);
    if (!findings.has_errors()) fill_defaults(read);
    finish_map(read, base == nullptr ? file : base->file, nullptr, findings);
    return read;
  });
  read_or_throw([&](Findings& findings) { read_house_rules(scenario, base == nullptr ? file : base->file, findings); });
  State state = read_case_position(scenario, file);
  return play::erased<Io>(std::move(scenario))->game_at(std::move(state));
}

}  // namespace

const play::GameKind kind{.name = Io::game,
                          .open = open,
                          .restore = play::restore_erased<Io, load_scenario>,
                          .set_up_case = set_up_case,
                          .draft = draft,
                          .last_list = "nation",
                          .load_map = load_map,
                          .vocabulary = write_vocabulary,
                          .team_duties = {&spotter_duty, 1},
                          .validate_scenario = play::validate_erased_scenario<Io, validate_scenario>,
                          .validate_state = play::validate_erased_state<Io, validate_state, validate_recall>};

SeatSet Io::rollers(const Scenario& scenario, Stream stream) {
  if (stream.who >= scenario.seats().size()) return {};
  switch (static_cast<RollPurpose>(stream.purpose)) {
    case RollPurpose::recruitment:
    case RollPurpose::spotting:
    case RollPurpose::storm:
    case RollPurpose::contingent:
    case RollPurpose::losses: return {seat_at(stream.who)};
    default: return {};
  }
}

Decision Io::decision(const View& view) {
  const Question question = question_in(view);
  // The turn, move and step are in the name, so that "Do it for me" never runs on into the next question of its kind.
  const std::string step_path =
      move_key(view) + "." + std::to_string(view.progress().step) + "/" + name_of(question) + "/";
  // A player confirms a result in person, never as part of a run.
  if (question == Question::battles)
    return {step_path,
            campaign::write_action(view, {.verb = Verb::confirm, .battle = battle_awaiting(view, view.seat())->key})};
  return {step_path, question == Question::orders ? "commit" : ""};
}

}  // namespace hexumpire::campaign
