#include "host/record_field.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::host {

const Json& RecordField::object() const {
  if (!value_->is_object()) throw must_be("an object");
  return *value_;
}

std::optional<RecordField> RecordField::find(const std::string& key) const {
  const auto found = object().find(key);
  if (found == value_->end()) return std::nullopt;
  return RecordField(*found, path_.empty() ? key : path_ + "." + key);
}

RecordField RecordField::at(const std::string& key) const {
  if (std::optional<RecordField> found = find(key)) return std::move(*found);
  throw InputError(fmt::format("{} lacks {}", name(), in_quotes(key)));
}

std::vector<RecordField> RecordField::items() const {
  if (!value_->is_array()) throw must_be("a list");
  std::vector<RecordField> items;
  for (const Json& item : *value_) items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
  return items;
}

std::vector<RecordField> RecordField::items_of(const std::string& key) const {
  const std::optional<RecordField> list = find(key);
  return list ? list->items() : std::vector<RecordField>{};
}

const std::string& RecordField::text() const {
  if (!value_->is_string()) throw must_be("text");
  return value_->get_ref<const std::string&>();
}

bool RecordField::flag() const {
  if (!value_->is_boolean()) throw must_be("true or false");
  return value_->get<bool>();
}

std::int64_t RecordField::number(std::int64_t least, std::int64_t most) const {
  // As a double, so that a huge number does not wrap round into the range.
  if (!value_->is_number_integer() || value_->get<double>() < static_cast<double>(least) ||
      value_->get<double>() > static_cast<double>(most)) {
    throw must_be(fmt::format("a whole number from {} to {}", least, most));
  }
  return value_->get<std::int64_t>();
}

int RecordField::count(int least, int most) const { return static_cast<int>(number(least, most)); }

const std::string& RecordField::hash() const {
  if (text().size() != 64 || text().find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw must_be("64 hex digits in lower case");
  }
  return text();
}

Seat RecordField::seat(const std::vector<std::string>& seats) const {
  const auto found = std::ranges::find(seats, text());
  if (found == seats.end()) throw must_be(listed(seats, "or"));
  return seat_at(static_cast<std::size_t>(found - seats.begin()));
}

SeatSet RecordField::seat_set(const std::vector<std::string>& seats) const {
  SeatSet set;
  for (const RecordField& item : items()) set.add(item.seat(seats));
  return set;
}

Audience RecordField::audience(const std::vector<std::string>& seats) const {
  const std::optional<RecordField> to = find("to");
  return to ? Audience::only(to->seat_set(seats)) : Audience::everyone();
}

InputError RecordField::must_be(const std::string& what) const {
  return InputError(fmt::format("{} must be {}, not {}", name(), what, excerpt_of(*value_)));
}

void RecordField::require(const Json& expected, const std::string& source) const {
  if (*value_ == expected) return;
  std::string place = name();
  std::string found = excerpt_of(*value_);
  std::string wanted = excerpt_of(expected);
  if (value_->is_object() && expected.is_object()) {
    const Json first = Json::diff(*value_, expected).at(0);
    std::string path = first.at("path");
    if (path.ends_with("/-")) path.resize(path.size() - 2);
    const Json::json_pointer pointer(path);
    const auto there = [&](const Json& whole) {
      return whole.contains(pointer) ? excerpt_of(whole.at(pointer)) : "nothing";
    };
    place += path;
    found = there(*value_);
    wanted = there(expected);
  }
  throw InputError(fmt::format("{} is {}, but {} {}", place, found, source, wanted));
}

std::string excerpt_of(const Json& value) {
  constexpr std::size_t longest = 120;
  const std::string text = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

std::string describe_error(const std::exception& error) {
  const std::string_view cause = error.what();
  if (const auto* illegal = dynamic_cast<const IllegalAction*>(&error)) {
    return fmt::format("the rules refuse this action{}: {}",
                       illegal->rule().empty() ? "" : fmt::format(" ({})", illegal->rule()), cause);
  }
  if (dynamic_cast<const Json::exception*>(&error) != nullptr) return std::string(cause.substr(cause.find("] ") + 2));
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "it would take far more memory than any game does";
  if (dynamic_cast<const std::bad_optional_access*>(&error) != nullptr ||
      dynamic_cast<const std::out_of_range*>(&error) != nullptr ||
      dynamic_cast<const std::length_error*>(&error) != nullptr) {
    return "it names something that this game does not have";
  }
  return std::string(cause);
}

}  // namespace hexumpire::host
