#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"

namespace hexumpire::formats {

/// A value in a file that a user wrote, and where it stands. Asking it for what it is not throws an InputError that
/// names the place and the key.
class Node {
 public:
  enum class Kind : std::uint8_t { table, list, text, integer, real, flag };

  Kind kind = Kind::table;
  Place place;
  std::string key;             ///< its name in its table; a list's items carry the list's
  std::string written;         ///< a text, or a number or flag as text
  std::vector<Node> children;  ///< in the order of the file

  [[noreturn]] void fail(const std::string& cause, const std::string& rule = {}) const;

  [[nodiscard]] const std::vector<Node>& entries() const;
  [[nodiscard]] const Node* find(std::string_view name) const;
  [[nodiscard]] const Node& at(std::string_view name) const;
  /// Refuses any other key, so that a misspelt one is never passed over.
  void allow_only(const std::vector<std::string>& names) const;

  [[nodiscard]] const std::vector<Node>& items() const;
  /// The items of the named list, or none if it is missing.
  [[nodiscard]] const std::vector<Node>& items_of(std::string_view name) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] bool flag() const;
  /// The position of this text among `words`, in any letter case.
  [[nodiscard]] std::size_t choice(std::string_view what, const std::vector<std::string>& words) const;

  [[nodiscard]] std::string text_or(std::string_view name, std::string_view fallback) const;
  [[nodiscard]] int integer_or(std::string_view name, int fallback, int least, int most) const;
  [[nodiscard]] bool flag_or(std::string_view name, bool fallback) const;

  /// Refuses a file whose `format` is missing, or newer than `newest`.
  void require_format(int newest) const;

 private:
  void require(Kind wanted) const;
};

}  // namespace hexumpire::formats
