#include "games/registry.hpp"

#include "games/scenario_check.hpp"
#include "games/scenario_source.hpp"

namespace hexumpire::games {

std::vector<std::string> Registry::bundled_names() const { return games::bundled_names(); }

std::shared_ptr<const Scenario> Registry::open(std::string_view name, const play::ScenarioOptions& options) const {
  return ScenarioSource::bundled(name).open(options);
}

std::shared_ptr<const Scenario> Registry::open_source(const play::Source& source,
                                                      const play::ScenarioOptions& options) const {
  return ScenarioSource::of(source).open(options);
}

std::shared_ptr<const Scenario> Registry::restore(std::string_view game, const Json& saved) const {
  return kind_named(game).restore(saved);
}

void Registry::validate_scenario(const Scenario& scenario) const {
  kind_named(scenario.game()).validate_scenario(scenario);
}

void Registry::validate_state(const Scenario& scenario, const Json& saved) const {
  kind_named(scenario.game()).validate_state(scenario, saved);
}

play::TeamDuties Registry::team_duties() const {
  static const std::vector<play::TeamDuty> all = [] {
    std::vector<play::TeamDuty> duties;
    for (const play::GameKind* kind : all_kinds()) std::ranges::copy(kind->team_duties, std::back_inserter(duties));
    return duties;
  }();
  return all;
}

Json Registry::odds(std::string_view game, const play::OddsQuery& question) const {
  const play::GameKind& kind = kind_named(game);
  return kind.odds == nullptr ? Catalogue::odds(game, question) : kind.odds(question);
}

Json Registry::vocabulary(std::string_view game) const {
  const play::GameKind& kind = kind_named(game);
  if (kind.vocabulary == nullptr) throw InputError("the game " + in_quotes(game) + " has no house rules");
  return kind.vocabulary();
}

Json Registry::check_army(const play::Source& source, const Json& settings, const formats::File& list) const {
  return check_list(ScenarioSource::of(source), settings, list);
}

std::shared_ptr<const Scenario> open_name_or_path(const std::string& scenario, const play::ScenarioOptions& options) {
  return ScenarioSource::named_or_at(scenario, options.encoding).open(options);
}

std::unique_ptr<Game> set_up_case(const formats::Node& file) {
  const formats::Node* name = file.find("scenario");
  if (name == nullptr) return kind_of(file).set_up_case(file, nullptr);
  const auto base = read_or_throw([&](Findings& findings) {
                      return ScenarioSource::bundled(name->text(), name->place).files(findings);
                    }).value();
  return kind_of(base.file).set_up_case(file, &base);
}

}  // namespace hexumpire::games
