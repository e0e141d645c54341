#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace hexumpire::api {

/// A request's path and query. Asking for a value throws a "malformed" Rejection that names what is wrong.
class Target {
 public:
  explicit Target(std::string_view target);

  /// The host and port, if the target is a whole URL, as a proxy may send it.
  std::optional<std::string> authority;
  std::string path;

  [[nodiscard]] std::map<std::string, std::string> query() const;
  [[nodiscard]] std::string text(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> text_if_any(const std::string& name) const;
  [[nodiscard]] std::optional<int> count(const std::string& name) const;

 private:
  std::map<std::string, std::string> escaped_;
};

}  // namespace hexumpire::api
