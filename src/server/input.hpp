#pragma once

// Reads the parts of a request. Whatever is wrong throws a "malformed" Rejection that names it.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "host/rejection.hpp"

namespace hexumpire::server {

inline host::Rejection malformed(const std::string& code, const std::string& message) {
  return {host::Rejection::Kind::malformed, code, message};
}

inline std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const char* digits = text.data() + at + 1;
    std::uint8_t byte = 0;
    if (text.size() - at < 3 || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
      throw malformed("bad_query", "In a query, % must be followed by two hex digits.");
    }
    decoded += static_cast<char>(byte);
    at += 2;
  }
  return decoded;
}

/// The host and port in a target that is a whole URL, as a proxy may send it.
inline std::optional<std::string_view> authority_of(std::string_view target) {
  const std::size_t mark = target.find("://");
  if (target.starts_with('/') || mark == std::string_view::npos) return std::nullopt;
  target.remove_prefix(mark + 3);
  return target.substr(0, target.find_first_of("/?"));
}

/// A request's path and query.
class Target {
 public:
  explicit Target(std::string_view target) {
    if (const auto authority = authority_of(target)) target.remove_prefix(target.find("://") + 3 + authority->size());
    path_ = target.substr(0, target.find('?'));
    if (path_.size() == target.size()) return;
    for (const std::string_view pair : split(target.substr(path_.size() + 1), '&')) {
      const std::size_t equals = std::min(pair.find('='), pair.size());
      query_[std::string(pair.substr(0, equals))] = pair.substr(std::min(equals + 1, pair.size()));
    }
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] std::string text(const std::string& name) const {
    if (!query_.contains(name)) throw malformed("bad_query", fmt::format("The query needs \"{}\".", name));
    return percent_decoded(query_.at(name));
  }

  [[nodiscard]] std::optional<std::string> text_if_any(const std::string& name) const {
    return query_.contains(name) ? std::optional(text(name)) : std::nullopt;
  }

  [[nodiscard]] std::map<std::string, std::string> all() const {
    std::map<std::string, std::string> pairs;
    for (const auto& [name, value] : query_) {
      if (!name.empty()) pairs[percent_decoded(name)] = percent_decoded(value);
    }
    return pairs;
  }

  [[nodiscard]] std::optional<int> count(const std::string& name) const {
    if (!query_.contains(name)) return std::nullopt;
    const std::optional<int> number = integer_in(text(name));
    if (number && *number >= 0) return number;
    throw malformed("bad_query", fmt::format("\"{}\" must be a whole number, 0 or more.", name));
  }

 private:
  std::string path_;
  std::map<std::string, std::string> query_;
};

/// A JSON object. A field that is null counts as left out.
class Body {
 public:
  explicit Body(std::string_view text) {
    try {
      fields_ = formats::parse_json(text);
    } catch (const InputError& error) {
      throw malformed("malformed_json", error.what());
    }
    if (!fields_.is_object()) throw malformed("malformed_json", "The body must be a JSON object.");
  }

  /// So that a misspelt option is not silently left at its default.
  void allow_only(const std::vector<std::string>& names) const {
    for (const auto& [name, value] : fields_.items()) {
      if (std::ranges::find(names, name) == names.end())
        throw malformed("bad_field", unknown_word("field", name, names));
    }
  }

  [[nodiscard]] bool has(const char* name) const { return fields_.contains(name) && !fields_.at(name).is_null(); }
  [[nodiscard]] std::string text(const char* name) const {
    return field(name, &Json::is_string, "a string").get<std::string>();
  }
  [[nodiscard]] std::optional<std::string> text_if_any(const char* name) const {
    return has(name) ? std::optional(text(name)) : std::nullopt;
  }
  /// Even as null.
  [[nodiscard]] bool mentions(const char* name) const { return fields_.contains(name); }
  [[nodiscard]] bool flag(const char* name) const {
    return field(name, &Json::is_boolean, "true or false").get<bool>();
  }
  [[nodiscard]] const Json& object(const char* name) const { return field(name, &Json::is_object, "an object"); }
  [[nodiscard]] Body part(const char* name) const {
    Body inner;
    inner.fields_ = object(name);
    return inner;
  }
  /// Of any kind.
  [[nodiscard]] const Json& value(const char* name) const {
    if (!has(name)) throw malformed("bad_field", fmt::format("The body needs \"{}\".", name));
    return fields_.at(name);
  }
  [[nodiscard]] double number(const char* name) const { return field(name, &Json::is_number, "a number"); }
  [[nodiscard]] const Json& integer(const char* name) const {
    return field(name, &Json::is_number_integer, "an integer");
  }

 private:
  Body() = default;

  const Json& field(const char* name, bool (Json::*is_right)() const noexcept, const char* kind) const {
    if (has(name) && (fields_.at(name).*is_right)()) return fields_.at(name);
    throw malformed("bad_field", fmt::format("The body needs \"{}\" as {}.", name, kind));
  }

  Json fields_;
};

}  // namespace hexumpire::server
