#include "core/errors.hpp"

#include <utility>

namespace hexumpire {

IllegalAction::IllegalAction(std::string code, std::string rule, const std::string& message)
    : std::runtime_error(message), code_(std::move(code)), rule_(std::move(rule)) {}

IllegalAction::IllegalAction(const Refusal& refusal)
    : IllegalAction(std::string(refusal.code), std::string(refusal.rule), std::string(refusal.message)) {}

InputError::InputError(const std::string& cause) : std::runtime_error(cause), cause_(cause) {}

InputError::InputError(const Place& place, const std::string& cause, std::string rule)
    : std::runtime_error(located(place, rule.empty() ? cause : cause + " (rule " + rule + ")")),
      place_(place),
      cause_(cause),
      rule_(std::move(rule)) {}

InputError::InputError(const std::string& more, const InputError& first)
    : std::runtime_error(first.what() + more), place_(first.place_), cause_(first.cause_), rule_(first.rule_) {}

std::string located(const Place& place, const std::string& text) {
  if (place.file.empty()) return text;
  std::string where = place.file;
  if (place.line > 0) where += ":" + std::to_string(place.line);
  if (place.line > 0 && place.column > 0) where += ":" + std::to_string(place.column);
  return where + ": " + text;
}

}  // namespace hexumpire
