#include "api/target.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "api/body.hpp"

namespace hexumpire::api {

Target::Target(std::string_view target) : path(target.substr(0, target.find('?'))) {
  const auto query = boost::urls::make_pct_string_view(target.substr(std::min(path.size() + 1, target.size())));
  if (const auto whole = boost::urls::parse_absolute_uri(path); whole && whole->has_authority()) {
    authority = std::string(whole->encoded_authority());
    path = std::string(whole->encoded_path());
  }
  if (!query) return;
  // Set, not parsed, since browsers leave brackets and the like unescaped.
  boost::urls::url url;
  url.set_encoded_query(*query);
  query_.emplace();
  for (const auto& parameter : url.params(boost::urls::encoding_opts(/*space_as_plus_=*/true))) {
    if (!parameter.key.empty()) (*query_)[parameter.key] = parameter.value;
  }
}

const std::map<std::string, std::string>& Target::query() const {
  if (!query_) throw malformed("bad_query", "In a query, % must be followed by two hex digits.");
  return *query_;
}

std::string Target::text(const std::string& name) const {
  if (!query().contains(name)) throw malformed("bad_query", fmt::format("The query needs \"{}\".", name));
  return query().at(name);
}

std::optional<std::string> Target::text_if_any(const std::string& name) const {
  return query().contains(name) ? std::optional(text(name)) : std::nullopt;
}

std::optional<int> Target::count(const std::string& name) const {
  if (!query().contains(name)) return std::nullopt;
  const std::optional<int> number = integer_in(text(name));
  if (number && *number >= 0) return number;
  throw malformed("bad_query", fmt::format("\"{}\" must be a whole number, 0 or more.", name));
}

}  // namespace hexumpire::api
