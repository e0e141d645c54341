#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.hpp"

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
  int last_line = 0;           ///< of a text, if it is known

  [[noreturn]] void fail(const std::string& cause, const std::string& rule = {}) const;

  [[nodiscard]] const std::vector<Node>& entries() const;
  [[nodiscard]] const Node* find(std::string_view name) const;
  [[nodiscard]] const Node& at(std::string_view name) const;
  /// Refuses any other key, so that a misspelt one is never passed over.
  void allow_only(const std::vector<std::string>& names) const;
  /// The same, with a finding for each. It throws only if this is no table.
  void allow_only(const std::vector<std::string>& names, Findings& findings) const;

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

  /// Calls `read(item)` for each item of the named list, if there is one. What it throws becomes a finding.
  template <class Read>
  void read_items(std::string_view name, Findings& findings, const Read& read) const {
    findings.attempt([&] {
      for (const Node& item : items_of(name)) findings.attempt([&] { read(item); });
    });
  }
  /// The same for each entry of the named table.
  template <class Read>
  void read_entries(std::string_view name, Findings& findings, const Read& read) const {
    findings.attempt([&] {
      if (find(name) == nullptr) return;
      for (const Node& entry : at(name).entries()) findings.attempt([&] { read(entry); });
    });
  }

  [[nodiscard]] Json json() const;

 private:
  void require(Kind wanted) const;
};

// For building a document from another format.
Node text_node(std::string key, std::string text, const Place& place);
Node table_node(std::string key, const Place& place, std::vector<Node> entries = {});
/// A property as the whole number, or the true or false, that it spells. Otherwise it stays text.
Node typed_node(Node property);
/// Adds `item` to the list in `table` that has its key.
void append(Node& table, Node item);

}  // namespace hexumpire::formats
