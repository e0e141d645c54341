#include "host/entry_reader.hpp"

#include <stdexcept>
#include <utility>

namespace hexumpire::host {

std::optional<std::string> TableReader::next() {
  if (at_ >= text_.size()) {
    if (next_chunk_ == chunks_.size()) return std::nullopt;
    text_ = std::exchange(chunks_[next_chunk_++], {}).text();
    at_ = 0;
  }
  const std::size_t end = std::min(text_.find('\n', at_), text_.size());
  const std::size_t begin = std::exchange(at_, end + 1);
  return text_.substr(begin, end - begin);
}

MatchReader::MatchReader(const Store& store, const Match& match)
    : store_(store), match_(match), unopened_(match.driver.tables().begin()) {}

std::optional<std::string> MatchReader::next() {
  if (++number_ > match_.entries) return std::nullopt;
  // Battles begin in about the order of their keys, so few are open at once.
  while (!heads_.contains(number_)) {
    if (unopened_ == match_.driver.tables().end())
      throw std::runtime_error("the stored game lacks some of its entries");
    take_next_of(TableReader(store_.chunks(match_.id, (unopened_++)->first, {})));
  }
  Head head = std::move(heads_.extract(number_).mapped());
  take_next_of(std::move(head.rest));
  return std::move(head.entry);
}

void MatchReader::take_next_of(TableReader table) {
  std::optional<std::string> entry = table.next();
  if (!entry) return;
  const int number = number_and_dice(*entry).at("n");
  heads_.emplace(number, Head{std::move(*entry), std::move(table)});
}

Json number_and_dice(std::string_view entry) {
  return Json::parse(entry, [](int depth, Json::parse_event_t event, const Json& parsed) {
    return depth != 1 || event != Json::parse_event_t::key || parsed.get_ref<const std::string&>() == "n" ||
           parsed.get_ref<const std::string&>() == "dice";
  });
}

std::vector<play::Roll> rolls_in(const Json& entry) {
  std::vector<play::Roll> rolls;
  if (!entry.contains("dice")) return rolls;
  for (const Json& die : entry.at("dice"))
    rolls.push_back({{die.at(0), die.at(1), die.at(2)}, die.at(3), die.at(4), die.at(5)});
  return rolls;
}

}  // namespace hexumpire::host
