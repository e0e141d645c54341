#include "api/target.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/pct_string_view.hpp>

#include "api/body.hpp"

namespace hexumpire::api {
namespace {

std::string decoded(std::string_view escaped) {
  const auto text = boost::urls::make_pct_string_view(escaped);
  if (!text) throw malformed("bad_query", "In a query, % must be followed by two hex digits.");
  return text->decode(boost::urls::encoding_opts(/*space_as_plus_=*/true));
}

}  // namespace

Target::Target(std::string_view target) : path(target.substr(0, target.find('?'))) {
  // Not by the URL parser, which would refuse them all for a mistake in one that nobody reads.
  for (const std::string_view pair : split(target.substr(std::min(path.size() + 1, target.size())), '&')) {
    const std::string_view name = pair.substr(0, pair.find('='));
    if (!name.empty()) escaped_[std::string(name)] = pair.substr(std::min(name.size() + 1, pair.size()));
  }
  if (const auto whole = boost::urls::parse_absolute_uri(path); whole && whole->has_authority()) {
    authority = std::string(whole->encoded_authority());
    path = std::string(whole->encoded_path());
  }
}

std::map<std::string, std::string> Target::query() const {
  std::map<std::string, std::string> pairs;
  for (const auto& [name, value] : escaped_) pairs[decoded(name)] = decoded(value);
  return pairs;
}

std::string Target::text(const std::string& name) const {
  if (!escaped_.contains(name)) throw malformed("bad_query", fmt::format("The query needs \"{}\".", name));
  return decoded(escaped_.at(name));
}

std::optional<std::string> Target::text_if_any(const std::string& name) const {
  return escaped_.contains(name) ? std::optional(text(name)) : std::nullopt;
}

std::optional<int> Target::count(const std::string& name) const {
  if (!escaped_.contains(name)) return std::nullopt;
  const std::optional<int> number = integer_in(text(name));
  if (number && *number >= 0) return number;
  throw malformed("bad_query", fmt::format("\"{}\" must be a whole number, 0 or more.", name));
}

}  // namespace hexumpire::api
