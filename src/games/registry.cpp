#include "games/registry.hpp"

#include <algorithm>
#include <array>

#include "core/bundle.hpp"
#include "core/words.hpp"
#include "formats/toml.hpp"
#include "games/battle/kind.hpp"
#include "games/campaign/kind.hpp"
#include "games/skirmish/kind.hpp"

namespace hexumpire {
Bundle bundled_scenarios();
}

namespace hexumpire::games {
namespace {

constexpr std::array kinds = {&skirmish::kind, &battle::kind, &campaign::kind};
constexpr std::string_view main_file = "scenario.toml";

const play::GameKind& kind_named(std::string_view name, const Place& place) {
  std::vector<std::string> names;
  for (const play::GameKind* kind : kinds) {
    if (kind->name == name) return *kind;
    names.emplace_back(kind->name);
  }
  throw InputError(place, unknown_word("game", name, names));
}

const play::GameKind& kind_of(const formats::Node& file) {
  const formats::Node& game = file.at("game");
  return kind_named(game.text(), game.place);
}

play::ScenarioFiles files_in(formats::Folder folder, std::string_view main) {
  const formats::File file = folder.read(std::string(main));
  return {formats::parse_toml(file.bytes, file.name), std::move(folder)};
}

play::ScenarioFiles bundled_files(std::string_view name, const Place& place = {}) {
  const std::vector<std::string> names = Registry{}.bundled_names();
  if (std::ranges::count(names, name) == 0) throw InputError(place, unknown_word("scenario", name, names));
  return files_in({bundled_scenarios(), name}, main_file);
}

}  // namespace

std::vector<std::string> Registry::bundled_names() const {
  std::vector<std::string> names;
  for (const BundledFile& file : bundled_scenarios().files) {
    const std::vector<std::string_view> parts = split(file.path, '/');
    if (parts.size() == 2 && parts[1] == main_file) names.emplace_back(parts[0]);
  }
  return names;
}

std::shared_ptr<const Scenario> Registry::open(std::string_view name, const play::ScenarioOptions& options) const {
  const play::ScenarioFiles files = bundled_files(name);
  return kind_of(files.file).open(files, options);
}

std::shared_ptr<const Scenario> Registry::restore(std::string_view game, const Json& saved) const {
  return kind_named(game, {}).restore(saved);
}

Json Registry::odds(std::string_view game, const play::Question& question) const {
  const play::GameKind& kind = kind_named(game, {});
  return kind.odds == nullptr ? Catalogue::odds(game, question) : kind.odds(question);
}

std::shared_ptr<const Scenario> open_name_or_path(const std::string& scenario, const play::ScenarioOptions& options) {
  const Registry registry;
  const std::filesystem::path path = scenario;
  std::error_code ignored;
  const bool looks_like_a_path =
      path.has_parent_path() || path.has_extension() || std::filesystem::exists(path, ignored);
  if (!looks_like_a_path || std::ranges::count(registry.bundled_names(), scenario) > 0)
    return registry.open(scenario, options);
  const play::ScenarioFiles files = std::filesystem::is_directory(path, ignored)
                                        ? files_in(formats::Folder(path), main_file)
                                        : files_in(formats::Folder(path.parent_path()), path.filename().string());
  return kind_of(files.file).open(files, options);
}

std::unique_ptr<Game> set_up_case(const formats::Node& file) {
  const formats::Node* name = file.find("scenario");
  if (name == nullptr) return kind_of(file).set_up_case(file, nullptr);
  const play::ScenarioFiles base = bundled_files(name->text(), name->place);
  return kind_of(base.file).set_up_case(file, &base);
}

}  // namespace hexumpire::games
