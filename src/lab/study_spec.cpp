#include "lab/study_spec.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/findings.hpp"
#include "play/bots.hpp"
#include "play/mapped.hpp"
#include "play/settings.hpp"

namespace hexumpire::lab {
namespace {

void check_shape(const Request& request) {
  // balance remembers who won each game of its reference.
  constexpr std::uint64_t most_to_balance = 10'000'000;
  constexpr double widest = 50;
  if (request.command == Command::simulate && !request.vary.empty())
    throw InputError("simulate varies nothing; use sweep or balance");
  if (request.command == Command::sweep && request.vary.empty()) throw InputError("sweep needs something to vary");
  if (request.command == Command::balance && request.vary.size() != 1)
    throw InputError("balance varies just one thing; sweep can vary several");
  if (request.command == Command::balance && request.games > most_to_balance)
    throw InputError(fmt::format("balance plays at most {} games of a value", grouped(most_to_balance)));
  if (!(request.within > 0 && request.within <= widest))
    throw InputError(fmt::format("the margin of a fair game must be over 0 and at most {} points", widest));
  if (request.better_games > 0U && !request.bots.empty())
    throw InputError("with bots named, only they play; name none, or ask for no games of better players");
  if (!request.between.empty() && request.between != "seats" && request.between != "roles")
    throw InputError(unknown_word("thing to compare", request.between, {"seats", "roles"}));
}

/// Opens the scenario to learn its units: without the settings, if those are valid only once the counts are changed.
Matchup matchup_before_counts(const play::ScenarioOptions& options, const StudySpec::Opener& open) {
  try {
    return open(options)->matchup();
  } catch (const InputError&) {
    return open({.army_files = options.army_files, .army_lists = options.army_lists})->matchup();
  }
}

play::ScenarioOptions options_of(const Request& request, const StudySpec::Opener& open) {
  play::ScenarioOptions options{.army_files = {request.armies.begin(), request.armies.end()},
                                .army_lists = request.army_lists};
  for (const auto& [key, value] : request.settings) {
    if (!is_count(key)) options.settings[key] = value;
  }
  if (options.settings.size() == request.settings.size()) return options;
  const Matchup matchup = matchup_before_counts(options, open);
  for (const auto& [key, value] : request.settings) {
    if (is_count(key)) set_count(options, matchup, key, value);
  }
  return options;
}

/// The weakest bot whose games can show a scenario to be fair.
constexpr Bot better_player{Bot::Kind::strong, 30};

std::vector<Level> levels_for(const std::vector<std::string>& seats, const Request& request) {
  std::vector<Level> levels{Level{std::vector<Bot>(seats.size(), Bot::quick)}};
  for (const auto& [seat, bot] : request.bots) {
    if (std::ranges::count(seats, seat) == 0) throw InputError(unknown_word("seat", seat, seats));
    levels[0].bots[index_in(seats, seat)] = play::bot_named(bot);
  }
  // From the middle of a game the question is who will win, not whether that is fair.
  if (request.bots.empty() && request.better_games != 0U && request.from == nullptr)
    levels.push_back(Level{std::vector<Bot>(seats.size(), better_player)});
  return levels;
}

void add_if_new(std::vector<std::string>& words, const std::string& word) {
  if (std::ranges::count(words, word) == 0) words.push_back(word);
}

/// Advice to vary the setting for the length of a game, if the scenario has one.
std::string length_to_vary(const Scenario& scenario) {
  const Json settings = scenario.describe().at("settings");
  for (const Json& setting : settings) {
    const std::string key = setting.at("key");
    if (key == "rounds" || key == "turns") return "; vary " + key + " instead";
  }
  return "";
}

/// Every choice of one value from each axis.
std::vector<Json> grid_of(const std::vector<Axis>& axes, std::size_t most_variants) {
  std::vector<Json> grid(1, Json::object());
  for (const Axis& axis : axes) {
    if (grid[0].contains(axis.key)) throw InputError(axis.key + " is varied twice; give its values in one list");
    if (grid.size() * axis.values.size() > most_variants)
      throw InputError(fmt::format("that makes more than {} variants; give fewer values, or a step", most_variants));
    std::vector<Json> finer;
    for (const Json& values : grid) {
      for (const Json& value : axis.values) finer.emplace_back(values)[axis.key] = value;
    }
    grid = std::move(finer);
  }
  return grid;
}

Variant open_variant(const StudySpec& spec, const Json& values, play::ScenarioOptions options,
                     const StudySpec::Opener& open) try {
  for (const Axis& axis : spec.axes) axis.set(options, spec.matchup, values.at(axis.key));
  Variant variant{values, open(options)};
  if (variant.scenario->matchup().sides != spec.matchup.sides) throw InputError("the seats are not the same");
  return variant;
} catch (const InputError&) {
  Findings found;
  found.attempt([] { throw; });
  Findings named;
  for (const Finding& mistake : found.sorted())
    named.error({}, fmt::format("with {}: {}", spec.label_of(values), mistake.text()));
  named.throw_if_errors();
  throw;
}

/// What is skipped goes into the spec's warnings, and out of its axis if it has just one.
std::vector<Variant> open_variants(StudySpec& spec, const play::ScenarioOptions& options,
                                   const StudySpec::Opener& open) {
  std::vector<Variant> variants;
  const std::vector<Json> grid = grid_of(spec.axes, spec.request.most_variants);
  for (const Json& values : grid) {
    try {
      variants.push_back(open_variant(spec, values, options, open));
    } catch (const InputError& error) {
      if (!spec.request.skips_unplayable || (variants.empty() && &values == &grid.back())) throw;
      spec.warnings.push_back(std::string("left out, as it cannot be played ") + error.what());
      if (spec.axes.size() == 1) std::erase(spec.axes[0].values, values.front());
    }
  }
  return variants;
}

}  // namespace

const std::vector<std::string>& command_names() {
  static const std::vector<std::string> names{"simulate", "sweep", "balance"};
  return names;
}

std::vector<std::string> contenders_in(const Matchup& matchup, bool between_roles) {
  std::vector<std::string> names;
  for (const std::string& name : between_roles ? matchup.roles : matchup.sides) add_if_new(names, name);
  return names;
}

bool Level::is_uniform() const { return std::ranges::count(bots, bots[0]) == std::ssize(bots); }

bool Level::is_skilled() const {
  return std::ranges::all_of(bots, [](Bot bot) {
    return bot == Bot::strong || (bot.kind == Bot::Kind::strong && bot.playouts >= better_player.playouts);
  });
}

std::string Level::name() const {
  std::vector<std::string> names;
  for (const Bot bot : bots) add_if_new(names, play::name_of(bot));
  return listed(names);
}

StudySpec::StudySpec(Request asked, const Opener& open) : request(std::move(asked)) {
  check_shape(request);
  const play::ScenarioOptions options = options_of(request, open);
  const std::shared_ptr<const Scenario> own = open(options);
  levels = levels_for(own->seats(), request);
  matchup = own->matchup();
  // Where roles are dealt by a roll, a better army wins more in both, so only the seats show it.
  const bool varies_an_army =
      std::ranges::any_of(request.vary, [](const auto& axis) { return is_of_an_army(axis.first); });
  between_roles = request.between.empty() ? matchup.roles_matter_most && !varies_an_army : request.between == "roles";
  contenders = contenders_in(matchup, between_roles);
  if (contenders.empty()) throw InputError("this game has no roles; compare its seats");

  for (const auto& [key, text] : request.vary) {
    axes.push_back(Axis::read(key, text, *own, options, request.may_name_files));
    if (key.ends_with("minutes") || key.ends_with("seconds"))
      warnings.push_back(
          fmt::format("no time passes for a bot, so the length of {} changes nothing{}", key, length_to_vary(*own)));
  }
  variants = axes.empty() ? std::vector<Variant>{{Json::object(), own}} : open_variants(*this, options, open);
  for (const Variant& variant : variants) {
    if (std::ranges::all_of(axes, [&](const Axis& axis) { return variant.values.at(axis.key) == axis.own; })) {
      reference = static_cast<std::size_t>(&variant - variants.data());
      reference_is_own = true;
    }
    for (const Json& warning : variant.scenario->describe().value("warnings", Json::array()))
      add_if_new(warnings, warning);
  }
}

std::string StudySpec::title_of(const std::string& side_or_role) const {
  const auto title = matchup.titles.find(side_or_role);
  return title == matchup.titles.end() ? capitalised(side_or_role) : title->second;
}

std::string StudySpec::label_of(const Json& values) const {
  return listed(
      play::mapped(axes, [&](const Axis& axis) { return axis.key + " = " + play::setting_text(values.at(axis.key)); }));
}

}  // namespace hexumpire::lab
