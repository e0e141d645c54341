#include "play/settings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "play/mapped.hpp"

namespace hexumpire::play {

int read_setting(const std::vector<Setting>& settings, std::string_view key, std::string_view text,
                 const Place& place) {
  const auto setting = std::ranges::find(settings, key, &Setting::key);
  if (setting == settings.end()) throw InputError(place, unknown_word("setting", key, mapped(settings, &Setting::key)));
  if (setting->words.empty()) {
    const std::optional<int> number = integer_in(trimmed(text));
    if (number && *number >= setting->least && *number <= setting->most) return *number;
    throw InputError(place, fmt::format("{} must be a whole number from {} to {}, not {}", key, setting->least,
                                        setting->most, in_quotes(text)));
  }
  std::string word = lower_case(trimmed(text));
  const bool is_flag = setting->words == std::vector<std::string>{"no", "yes"};
  if (is_flag && (word == "true" || word == "false")) word = word == "true" ? "yes" : "no";
  const auto found = std::ranges::find(setting->words, word, lower_case);
  if (found == setting->words.end()) throw InputError(place, unknown_word(key, text, setting->words));
  return static_cast<int>(found - setting->words.begin());
}

std::string setting_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : formats::json_text(value);
}

Json describe_settings(const std::vector<Setting>& settings) {
  Json list = Json::array();
  for (const Setting& setting : settings) {
    Json json = {{"key", setting.key}, {"rule", setting.rule}, {"help", setting.help}};
    if (setting.words.empty()) {
      json.update({{"value", setting.value}, {"min", setting.least}, {"max", setting.most}});
    } else {
      json.update({{"value", setting.words.at(static_cast<std::size_t>(setting.value))}, {"choices", setting.words}});
    }
    if (!setting.mechanic.empty()) json["mechanic"] = setting.mechanic;
    list.push_back(std::move(json));
  }
  return list;
}

Json save_settings(const std::vector<Setting>& settings) {
  Json values = Json::object();
  for (const Setting& setting : settings) values[setting.key] = setting.value;
  return values;
}

}  // namespace hexumpire::play
