#pragma once

// Reading a record that may come from anybody. Whatever is amiss throws InputError, which says where.

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/json.hpp"
#include "core/seat.hpp"

namespace hexumpire::host {

/// A value, which must outlive this, and the way to it, such as "battles[2].seats".
class RecordField {
 public:
  explicit RecordField(const Json& value, std::string path = {}) : value_(&value), path_(std::move(path)) {}

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] const Json& object() const;
  [[nodiscard]] RecordField at(const std::string& key) const;
  [[nodiscard]] std::optional<RecordField> find(const std::string& key) const;
  [[nodiscard]] std::vector<RecordField> items() const;
  /// None if the key is missing.
  [[nodiscard]] std::vector<RecordField> items_of(const std::string& key) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] int count(int least = 0, int most = std::numeric_limits<int>::max()) const;
  /// 64 hex digits.
  [[nodiscard]] const std::string& hash() const;

  // `seats` are the names of the game's.
  [[nodiscard]] Seat seat(const std::vector<std::string>& seats) const;
  [[nodiscard]] SeatSet seat_set(const std::vector<std::string>& seats) const;
  /// From its `to`, which is missing where it is public.
  [[nodiscard]] Audience audience(const std::vector<std::string>& seats) const;

  /// "PATH must be WHAT, not VALUE".
  [[nodiscard]] InputError must_be(const std::string& what) const;
  /// Names the first place at which the value is not what `source`, such as "the rules give", says.
  void require(const Json& expected, const std::string& source) const;

 private:
  [[nodiscard]] std::string name() const { return path_.empty() ? "it" : path_; }

  const Json* value_;
  std::string path_;
};

/// As JSON, cut short if it is long.
std::string excerpt_of(const Json& value);

/// What has gone wrong in code that was handed a part of a record, in words for whoever handed it over.
std::string describe_error(const std::exception& error);

/// Returns what the work does. Whatever it throws comes out as an InputError that begins with `place()`.
template <class Place, class Work>
auto within(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    throw InputError(place() + ": " + describe_error(error));
  }
}

}  // namespace hexumpire::host
