#include "lab/variation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/settings.hpp"

namespace hexumpire::lab {
namespace {

constexpr std::string_view army_suffix = "_army";

std::string seat_of_army(const std::string& key) {
  return key.ends_with(army_suffix) ? key.substr(0, key.size() - army_suffix.size()) : "";
}

void require_count(const Matchup& matchup, const std::string& key) {
  if (matchup.counts.contains(key)) return;
  const std::string seat = key.substr(0, key.find('.'));
  std::vector<std::string> seats;
  std::vector<std::string> units;
  for (const auto& [known, count] : matchup.counts) {
    const std::string owner = known.substr(0, known.find('.'));
    if (seats.empty() || seats.back() != owner) seats.push_back(owner);
    if (owner == seat) units.push_back(known.substr(seat.size() + 1));
  }
  throw InputError(units.empty() ? unknown_word("seat", seat, seats)
                                 : unknown_word("unit", key.substr(seat.size() + 1), units));
}

InputError too_many_values(const std::string& key) {
  return InputError(fmt::format("{} would take more than {} values; give a step, as in A..B:10", key, most_values));
}

void add_numbers(Axis& axis, std::string_view item) {
  const std::size_t colon = std::min(item.find(':'), item.size());
  const std::size_t dots = item.substr(0, colon).find("..");
  const bool is_range = dots != std::string_view::npos;
  const std::optional<int> from = integer_in(trimmed(item.substr(0, dots)));
  const std::optional<int> to = is_range ? integer_in(trimmed(item.substr(dots + 2, colon - dots - 2))) : from;
  const std::optional<int> step = colon < item.size() ? integer_in(trimmed(item.substr(colon + 1))) : 1;
  if (!from || !to || !step || *step < 1) {
    throw InputError(
        fmt::format("vary {} over whole numbers, as in 2..8, 2..8:2 or 2,3,5, not {}", axis.key, in_quotes(item)));
  }
  const long long stride = *from <= *to ? *step : -*step;
  for (long long value = *from; (stride > 0 ? value <= *to : value >= *to); value += stride) {
    if (axis.values.size() >= most_values) throw too_many_values(axis.key);
    axis.values.emplace_back(value);
  }
}

void add_words(Axis& axis, std::string_view item, const std::vector<std::string>& choices, bool may_be_file) {
  const auto find = [&](std::string_view text) {
    std::string word = lower_case(trimmed(text));
    if (choices == std::vector<std::string>{"no", "yes"} && (word == "true" || word == "false"))
      word = word == "true" ? "yes" : "no";
    return std::ranges::find(choices, word, lower_case);
  };
  const auto choice = [&](std::string_view text) {
    if (find(text) == choices.end()) throw InputError(unknown_word(axis.key, trimmed(text), choices));
    return find(text);
  };
  const std::size_t dots = item.find("..");
  const bool is_range = dots != std::string_view::npos && find(item.substr(0, dots)) != choices.end();
  if (is_range) {
    const auto [first, last] = std::minmax({choice(item.substr(0, dots)), choice(item.substr(dots + 2))});
    axis.values.insert(axis.values.end(), first, last + 1);
  } else if (may_be_file && find(item) == choices.end() &&
             (choices.empty() || item.find_first_of("./") != std::string_view::npos)) {
    axis.values.push_back(axis.files.emplace_back(item));
  } else {
    axis.values.emplace_back(*choice(item));
  }
}

/// As Scenario::describe() gives a setting.
Json setting_named(const std::string& key, const Scenario& scenario, bool may_name_files) {
  if (is_count(key)) {
    const Matchup matchup = scenario.matchup();
    require_count(matchup, key);
    const std::size_t dot = key.find('.');
    return {{"help",
             fmt::format("The number of {} in the army of {}", key.substr(dot + 1), capitalised(key.substr(0, dot)))},
            {"rule", ""},
            {"value", matchup.counts.at(key)}};
  }
  const Json settings = scenario.describe().at("settings");
  std::vector<std::string> keys;
  for (const Json& setting : settings) {
    if (keys.emplace_back(setting.at("key")) == key) return setting;
  }
  const std::string seat = seat_of_army(key);
  if (!may_name_files || std::ranges::count(scenario.seats(), seat) == 0)
    throw InputError(unknown_word("setting", key, keys));
  return {{"help", capitalised(seat) + "'s army"}, {"rule", ""}, {"value", nullptr}, {"choices", Json::array()}};
}

}  // namespace

bool is_count(std::string_view key) { return key.find('.') != std::string_view::npos; }

bool is_of_an_army(const std::string& key) { return is_count(key) || !seat_of_army(key).empty(); }

void set_count(play::ScenarioOptions& options, const Matchup& matchup, const std::string& key, std::string_view value) {
  require_count(matchup, key);
  constexpr int most = 999;
  const std::size_t dot = key.find('.');
  options.counts[key.substr(0, dot)][key.substr(dot + 1)] =
      play::read_setting({{.key = key, .most = most}}, key, value, {});
}

Axis Axis::read(const std::string& key, std::string_view text, const Scenario& scenario,
                const play::ScenarioOptions& options, bool may_name_files) {
  const Json setting = setting_named(key, scenario, may_name_files);
  Axis axis{key, setting.at("help"), setting.at("rule"), {}, setting.at("value")};
  const std::string seat = seat_of_army(key);
  if (const auto file = options.army_files.find(seat); file != options.army_files.end())
    axis.own = file->second.string();
  // An army that was recounted or sent has an id of its own, which is no choice.
  if (options.counts.contains(seat) || options.army_lists.contains(seat)) axis.own = nullptr;

  for (const std::string_view item : split(text, ',')) {
    if (setting.contains("choices")) {
      add_words(axis, trimmed(item), setting.at("choices"), may_name_files && !seat.empty());
    } else {
      add_numbers(axis, trimmed(item));
    }
  }
  if (!setting.contains("choices")) std::ranges::sort(axis.values, std::less{});
  std::vector<Json> distinct;
  for (const Json& value : axis.values) {
    if (std::ranges::count(distinct, value) == 0) distinct.push_back(value);
    if (distinct.size() > most_values) throw too_many_values(key);
  }
  axis.values = std::move(distinct);
  return axis;
}

void Axis::set(play::ScenarioOptions& options, const Matchup& matchup, const Json& value) const {
  if (is_count(key)) {
    set_count(options, matchup, key, play::setting_text(value));
  } else if (std::ranges::count(files, value) > 0) {
    options.army_files[seat_of_army(key)] = value.get<std::string>();
  } else {
    options.army_files.erase(seat_of_army(key));
    options.army_lists.erase(seat_of_army(key));
    options.settings[key] = value;
  }
}

}  // namespace hexumpire::lab
