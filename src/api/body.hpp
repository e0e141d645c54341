#pragma once

// Reads a request's body. Whatever is wrong throws a "malformed" Rejection that names it.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "host/rejection.hpp"

namespace hexumpire::api {

inline host::Rejection malformed(const std::string& code, const std::string& message) {
  return {host::Rejection::Kind::malformed, code, message};
}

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

}  // namespace hexumpire::api
