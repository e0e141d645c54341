#pragma once

#include <stdexcept>
#include <string>

#include "core/refusal.hpp"

namespace hexumpire {

/// An action that cannot be read or is against the rules. Nothing has changed.
class IllegalAction : public std::runtime_error {
 public:
  IllegalAction(std::string code, std::string rule, const std::string& message);
  explicit IllegalAction(const Refusal& refusal);

  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] const std::string& rule() const { return rule_; }

 private:
  std::string code_;
  std::string rule_;
};

/// Where in a user's input something stands. Lines and columns count from 1; 0 is unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  bool operator==(const Place&) const = default;
};

/// A file, setting or name that cannot be used. what() reads "file:line:column: cause (rule)".
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause);
  InputError(const Place& place, const std::string& cause, std::string rule = {});
  /// The same error, with `more` after its words.
  InputError(const std::string& more, const InputError& first);

  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }
  /// The rule that the input breaks; empty where none applies.
  [[nodiscard]] const std::string& rule() const { return rule_; }

 private:
  Place place_;
  std::string cause_;
  std::string rule_;
};

/// "file:line:column: text", less the parts that are unknown.
std::string located(const Place& place, const std::string& text);

}  // namespace hexumpire
