#include "host/history.hpp"

namespace hexumpire::host {

History history_of(const Store& store, const Match& match, int table) {
  History history;
  for (std::string& text : store.entries(match.id, table)) {
    Json json = Json::parse(text);
    if (json.at("n") <= match.entries) history.push_back({std::move(text), std::move(json)});
  }
  return history;
}

History history_of(const Store& store, const Match& match) {
  History history(static_cast<std::size_t>(match.entries));
  for (const auto& [key, table] : match.driver.tables()) {
    for (StoredEntry& entry : history_of(store, match, key)) {
      const auto number = entry.json.at("n").get<std::size_t>();
      history.at(number - 1) = std::move(entry);
    }
  }
  return history;
}

std::vector<play::Roll> rolls_in(const Json& entry) {
  std::vector<play::Roll> rolls;
  if (!entry.contains("dice")) return rolls;
  for (const Json& die : entry.at("dice"))
    rolls.push_back({{die.at(0), die.at(1), die.at(2)}, die.at(3), die.at(4), die.at(5)});
  return rolls;
}

}  // namespace hexumpire::host
