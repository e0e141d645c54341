#pragma once

#include "formats/document.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::games {

/// Every game and bundled scenario of this program.
class Registry final : public play::Catalogue {
 public:
  [[nodiscard]] std::vector<std::string> bundled_names() const override;
  [[nodiscard]] std::shared_ptr<const Scenario> open(std::string_view name,
                                                     const play::ScenarioOptions& options) const override;
  [[nodiscard]] std::shared_ptr<const Scenario> restore(std::string_view game, const Json& saved) const override;
  void validate_scenario(const Scenario& scenario) const override;
  void validate_state(const Scenario& scenario, const Json& saved) const override;
  [[nodiscard]] play::TeamDuties team_duties() const override;
  [[nodiscard]] Json odds(std::string_view game, const play::OddsQuery& question) const override;

  [[nodiscard]] std::shared_ptr<const Scenario> open_source(const play::Source& source,
                                                            const play::ScenarioOptions& options) const override;
  [[nodiscard]] Json check(const play::Source& source) const override;
  [[nodiscard]] Json check_army(const play::Source& source, const Json& settings,
                                const formats::File& list) const override;
  [[nodiscard]] Json vocabulary(std::string_view game) const override;
  [[nodiscard]] Json draft(const play::Source& source) const override;
  [[nodiscard]] Json draft_map(std::string_view game, const formats::Files& upload) const override;
};

/// For the command line alone: a bundled name, a scenario's file, its folder or a zip. Throws InputError.
std::shared_ptr<const Scenario> open_name_or_path(const std::string& scenario, const play::ScenarioOptions& options);

/// The position that a rule case starts from. Throws InputError.
std::unique_ptr<Game> set_up_case(const formats::Node& file);

}  // namespace hexumpire::games
