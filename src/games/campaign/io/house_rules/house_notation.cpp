// `act RULE [TARGET]`, `unact RULE [TARGET]`, and the umpire's `rule EFFECT-AS-JSON`.

#include "formats/json_text.hpp"
#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/refusals.hpp"
#include "play/notation.hpp"

namespace hexumpire::campaign {
namespace {

Action read_correction(const View& view, std::string_view json) try {
  if (view.viewer() != Viewer::umpire()) throw IllegalAction(no::umpire_only);
  if (!json.starts_with('{') && !json.starts_with('['))
    play::unreadable(R"(a correction is an effect in JSON, like rule {"score": 2, "who": "NATION"})", "C60");
  Action action{Verb::rule};
  action.correction.book = std::make_shared<const house::Book>(
      house::read_correction(formats::parse_json(json), view.scenario().house, *lexicon_of(view.scenario())));
  return action;
} catch (const InputError& error) {
  play::unreadable(error.cause(), "C60");
}

const house::Rule& read_order(const Scenario& scenario, std::string_view id) {
  std::vector<std::string> ids;
  for (const house::Rule& rule : scenario.house.rules) {
    if (!house::is_for(rule, Trigger::order)) continue;
    if (rule.id == id) return rule;
    ids.push_back(rule.id);
  }
  play::unreadable(ids.empty() ? "this campaign's rules add no order" : unknown_word("order", id, ids), "C57");
}

Action read_act(const View& view, const std::vector<std::string_view>& words) {
  const Scenario& scenario = view.scenario();
  const house::Rule& order = read_order(scenario, words.size() > 1 ? words[1] : "");
  const house::Value& target = order.when[house::own::subject];
  if (words.size() != (target ? 3 : 2))
    play::unreadable(
        in_quotes(order.id) + (target ? " is followed by " + std::string(target.option->label) : " has no target"),
        "C57");
  Action action{.verb = words[0] == "act" ? Verb::act : Verb::unact,
                .number = static_cast<int>(&order - scenario.house.rules.data())};
  if (target_of(order) == house::Pick::each_site) action.hex = read_hex(view, words[2]);
  if (target_of(order) == house::Pick::each_nation)
    action.nation = play::expect(nation_named(scenario, words[2]), words[2], "a nation");
  if (target_of(order) == house::Pick::each_group) {
    const GroupName group = play::expect(group_with_id(scenario, words[2]), words[2], "a group");
    action.owner = group.nation;
    action.group = group.group;
  }
  return action;
}

}  // namespace

std::optional<Action> read_house_action(const View& view, std::string_view text) {
  text = trimmed(text);
  const std::string verb = lower_case(text.substr(0, text.find_first_of(" \t\r\n")));
  if (verb == "rule") return read_correction(view, trimmed(text.substr(verb.size())));
  if (verb != "act" && verb != "unact") return std::nullopt;
  const std::string lower = lower_case(text);
  return read_act(view, words_of(lower));
}

std::optional<std::string> write_house_action(const Position& position, const Action& action) {
  if (action.verb == Verb::rule) return "rule " + action.correction.book->source;
  if (action.verb != Verb::act && action.verb != Verb::unact) return std::nullopt;
  const Scenario& scenario = position.scenario();
  const house::Rule& order = scenario.house.rules[static_cast<std::size_t>(action.number)];
  const std::string target = action.group    ? " " + id_of(scenario, *action.owner, *action.group)
                             : action.nation ? " " + scenario.nation(*action.nation).id
                             : target_of(order) == house::Pick::each_site ? " " + scenario.map.name(action.hex)
                                                                          : "";
  return (action.verb == Verb::act ? "act " : "unact ") + order.id + target;
}

std::string advice_for_act(const View& view, const Action& act) {
  const house::Rule& order = view.scenario().house.rules[static_cast<std::size_t>(act.number)];
  return "Give " + words_for_order(view.scenario(), order, subject_of(view.seat(), view.own(), act_in(order, act)));
}

}  // namespace hexumpire::campaign
