#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

/// C59: it suits any map and any units.
Json usual_events(const Scenario& scenario) {
  Json table = Json::parse(R"({"id": "events", "name": "Events", "rows": [
    {"text": "All is quiet.", "faces": 6},
    {"text": "Fever breaks out in the camps.", "do": [{"lose": 1}]},
    {"text": "Volunteers flock to the colours.", "do": [{"recruit": 1}]},
    {"text": "A scandal at court is the talk of every town.", "do": [{"score": -1}]},
    {"text": "A great festival is the envy of all.", "do": [{"score": 1}]},
    {"text": "A spy reports on a rival's armies.", "faces": 2, "do": [{"reveal": "this", "who": "random_other"}]}]})");
  if (!uses_gold(scenario.settings)) return table;
  const int sum = std::max(1, scenario.settings.centre_gold / 2);
  for (const auto& [text, gold] : {std::pair{"The harvest fails.", -sum}, std::pair{"The harvest is rich.", sum}})
    table["rows"].push_back({{"text", text}, {"do", Json::array({Json{{"gold", gold}}})}});
  return table;
}

bool has_events_table(const Node& file) {
  const Node* tables = file.find("table");
  return tables != nullptr && std::ranges::any_of(tables->children, [](const Node& table) {
           return table.kind == Node::Kind::table && table.find("id") != nullptr &&
                  lower_case(table.at("id").written) == "events";
         });
}

bool rolls_on_events(const Node& node) {
  return ((node.key == "roll" || node.key == "hazard") && lower_case(node.written) == "events") ||
         std::ranges::any_of(node.children, rolls_on_events);
}

/// The file's rules, and after them those that its settings stand for.
Node rules_in(const Scenario& scenario, const Node& file) {
  Node rules = formats::table_node({}, file.place);
  for (const char* key : {"counter", "rule", "table"}) {
    if (const Node* list = file.find(key)) rules.children.push_back(*list);
  }
  if (scenario.settings.events == EventRolls::no) return rules;
  const Json rule = {{"name", "Events"},
                     {"when", scenario.settings.events == EventRolls::each_turn ? "turn_start" : "year_start"},
                     {"for_each", "nation"},
                     {"do", Json::array({Json{{"roll", "events"}}})}};
  formats::append(rules, house::node_of(rule, "rule"));
  if (!has_events_table(file)) formats::append(rules, house::node_of(usual_events(scenario), "table"));
  return rules;
}

/// C27: a link's hazard is one of the tables, if it is not storms.
void check_hazards(const house::Book& book, const Node& file, Findings& findings) {
  std::vector<std::string> known = play::mapped(book.tables, &house::Table::id);
  known.insert(known.end(), {std::string(storm_hazard), "none"});
  const auto entry = [](const Node* table, const char* key) {
    return table != nullptr && table->kind == Node::Kind::table ? table->find(key) : nullptr;
  };
  const Node* kinds = entry(file.find("map"), "kinds");
  if (kinds == nullptr) return;
  for (const Node& link : kinds->children) {
    const Node* hazard = entry(&link, "hazard");
    if (hazard != nullptr && hazard->kind == Node::Kind::text &&
        std::ranges::count(known, hyphenated(hazard->written)) == 0)
      findings.error(hazard->place, unknown_word("table", hazard->written, known), "C27");
  }
}

}  // namespace

Json read_house_rules(Scenario& scenario, const Node& file, Findings& findings) {
  if (!scenario.has_chosen("events") && has_events_table(file) && !rolls_on_events(file))
    scenario.settings.events = EventRolls::each_turn;
  const Node rules = rules_in(scenario, file);
  const std::unique_ptr<house::Lexicon> lexicon = lexicon_of(scenario);
  house::Manuscript script = house::read_book(rules, *lexicon, findings);
  check_hazards(script.book, file, findings);
  if (!findings.has_errors()) house::check_book(script, *lexicon, findings);
  Json described = house::describe_book(script.book);
  if (!findings.has_errors()) adopt_rules(scenario, std::move(script.book));
  return described;
}

Json write_vocabulary() {
  Json json = house::write_vocabulary(house::vocabulary());
  json["examples"] = Json::parse(R"([
    {"label": "Plague strikes by chance", "rule": {"name": "Plague", "when": "turn_start", "for_each": "site",
      "if": [{"present": "all"}, {"die": 6, "at_least": 6}], "do": [{"lose": 1}, {"tell": "Plague in {place}!"}]}},
    {"label": "Points for a victory", "rule": {"name": "Glory", "when": "battle_won", "do": [{"score": 2}]}},
    {"label": "Points for a first capture", "rule": {"name": "Plunder", "when": "control_changes", "times": 1,
      "times_for": "place", "do": [{"score": 1}]}},
    {"label": "Help for the last", "rule": {"name": "Desperate levies", "when": "turn_start", "if": [{"from_turn": 2}],
      "do": [{"recruit": 1, "who": "last"}]}},
    {"label": "A new order for players", "rule": {"name": "Send a spy", "when": "order", "target": "nation",
      "do": [{"if": [{"die": 6, "at_least": 4}], "then": [{"reveal": "this", "who": "other"}]}]}},
    {"label": "Slow going", "rule": {"name": "Hostile country", "when": "always", "if": [{"control": "enemies"}],
      "do": [{"modify": "march", "to": 1}]}}])");
  return json;
}

}  // namespace hexumpire::campaign
