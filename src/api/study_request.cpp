#include "api/study_request.hpp"

#include "api/uploads.hpp"
#include "host/secrets.hpp"
#include "play/settings.hpp"

namespace hexumpire::api {
namespace {

std::map<std::string, std::string> parse_pairs(const Body& body, const char* name) {
  std::map<std::string, std::string> pairs;
  if (!body.has(name)) return pairs;
  for (const auto& [key, value] : body.object(name).items()) pairs[key] = play::setting_text(value);
  return pairs;
}

std::uint64_t parse_count(const Body& body, const char* name, std::uint64_t least, std::uint64_t most) {
  const Json& count = body.integer(name);
  if (count.is_number_unsigned() && count.get<std::uint64_t>() >= least && count.get<std::uint64_t>() <= most)
    return count;
  throw InputError(fmt::format("{} must be from {} to {}", name, least, grouped(most)));
}

std::string parse_link_part(const Body& link, const char* name, std::size_t shortest) {
  constexpr std::size_t longest = 64;
  constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
  std::string text = link.text(name);
  if (text.size() >= shortest && text.size() <= longest && text.find_first_not_of(letters) == std::string::npos)
    return text;
  throw malformed("bad_field",
                  fmt::format(R"(A link's "{}" must be {} to {} letters, digits, hyphens and underscores.)", name,
                              shortest, longest));
}

}  // namespace

StudyLink parse_study_link(const Body& body) {
  StudyLink fresh{host::new_game_id(), host::new_token()};
  if (!body.has("link")) return fresh;
  const Body link = body.part("link");
  link.allow_only({"id", "token"});
  return StudyLink{parse_link_part(link, "id", fresh.id.size()), parse_link_part(link, "token", fresh.token.size())};
}

lab::Request parse_study_request(const Body& body, const play::Source& source, const LabLimits& limits) {
  body.allow_only({"command", "scenario", "games", "seed", "bots", "settings", "vary", "between", "within", "watch",
                   "skip_unplayable", "armies", "from", "better_games", "link"});
  const std::string command = body.text_if_any("command").value_or("simulate");
  if (std::ranges::count(lab::command_names(), command) == 0)
    throw InputError(unknown_word("command", command, lab::command_names()));
  lab::Request request{.command = static_cast<lab::Command>(index_in(lab::command_names(), command)),
                       .scenario = source.upload ? "your-scenario.zip" : source.name,
                       .bots = parse_pairs(body, "bots"),
                       .settings = parse_pairs(body, "settings"),
                       .between = body.text_if_any("between").value_or(""),
                       .most_variants = limits.variants,
                       .army_lists = army_lists_in(body)};
  if (body.has("games")) request.games = parse_count(body, "games", 1, limits.games);
  if (body.has("better_games")) request.better_games = parse_count(body, "better_games", 0, limits.games);
  if (body.has("seed")) request.seed = parse_count(body, "seed", 0, std::numeric_limits<std::uint64_t>::max());
  if (body.has("skip_unplayable")) request.skips_unplayable = body.flag("skip_unplayable");
  if (body.has("within")) request.within = body.number("within");
  for (const auto& axis : parse_pairs(body, "vary")) request.vary.emplace_back(axis);
  if (body.has("watch") && request.command != lab::Command::simulate)
    throw InputError("only simulate can watch a game");
  return request;
}

std::uint64_t parse_game_number(const Body& body, const char* name) {
  return parse_count(body, name, 1, 2'000'000'000);
}

}  // namespace hexumpire::api
