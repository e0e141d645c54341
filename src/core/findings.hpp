#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "core/errors.hpp"
#include "core/json.hpp"

namespace hexumpire {

/// An error, warning or note about a user's files.
struct Finding {
  enum class Level : std::uint8_t {
    error,   ///< the files are refused
    spoils,  ///< they load, but play would be spoilt
    note,    ///< something was passed over or assumed
  };

  Level level = Level::error;
  Place place;
  std::string cause;
  std::string rule;
  std::vector<std::string> hexes;  ///< for a painter to mark

  /// "file:line:column: cause (rule)".
  [[nodiscard]] std::string text() const;
  bool operator==(const Finding&) const = default;
};

/// Gathers every mistake in a set of files, so that they are reported together.
class Findings {
 public:
  /// Of each level. Past this many errors nothing more is read.
  static constexpr std::size_t most = 100;

  /// The same finding counts once.
  void add(Finding finding);
  void error(const Place& place, std::string cause, std::string rule = {}, std::vector<std::string> hexes = {});
  void spoils(const Place& place, std::string cause, std::string rule = {}, std::vector<std::string> hexes = {});
  void note(const Place& place, std::string cause, std::string rule = {}, std::vector<std::string> hexes = {});

  /// Reads one part, whose InputError becomes a finding. False if the part had any error.
  template <class Read>
  bool attempt(const Read& read) {
    const std::size_t before = errors_;
    if (before > most) return false;
    try {
      read();
    } catch (const InputError& error) {
      take(error);
    }
    return errors_ == before;
  }

  [[nodiscard]] bool has_errors() const { return errors_ > 0; }
  /// Errors first; then by file, line and column.
  [[nodiscard]] std::vector<Finding> sorted() const;
  /// The texts of those that are not errors.
  void add_warnings_to(std::vector<std::string>& warnings) const;
  /// Throws one InputError with a line for each error, if there is any.
  void throw_if_errors() const;
  /// `ok` and `findings`, as docs/api.md has them.
  [[nodiscard]] Json json() const;

 private:
  /// Adds the error, or each of those that throw_if_errors() joined into it.
  void take(const InputError& thrown);

  std::vector<Finding> all_;
  std::size_t errors_ = 0;
};

/// What `read(findings)` gives, for callers that want its errors thrown.
template <class Read>
auto read_or_throw(const Read& read) {
  Findings findings;
  if constexpr (std::is_void_v<decltype(read(findings))>) {
    read(findings);
    findings.throw_if_errors();
  } else {
    auto result = read(findings);
    findings.throw_if_errors();
    return result;
  }
}

}  // namespace hexumpire
