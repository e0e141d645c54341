// Troops as a scenario's file writes them.

#include <fmt/format.h>

#include "formats/cells.hpp"
#include "formats/sheet.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/typed_troops.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

/// The same for a word and its plural: "pikes", "spearmen", "levies", "wolves".
std::string stem_of(std::string word) {
  if (word.ends_with("men")) word[word.size() - 2] = 'a';
  for (const char ending : {'s', 'e'}) {
    if (word.size() > 2 && word.back() == ending) word.pop_back();
  }
  // What is left of "cutlasses" and "colossuses".
  if (word.ends_with("ss") || word.ends_with("us")) word.pop_back();
  if (word.back() == 'v') word.back() = 'f';
  if (word.back() == 'i') word.back() = 'y';
  return word;
}

/// In small letters and run together, so that "Men-at-arms" is "men at arms".
std::string spelling_of(std::string_view name, bool as_stems) {
  std::string plain = lower_case(name);
  std::ranges::replace_if(plain, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  std::erase_if(plain, [](char letter) { return letter == '\'' || letter == '.'; });
  std::string spelling;
  for (const std::string_view word : words_of(plain))
    spelling += as_stems ? stem_of(std::string(word)) : std::string(word);
  return spelling;
}

/// C40: finds a scenario's own units by what people call them.
class UnitNames {
 public:
  explicit UnitNames(const Scenario& scenario) : scenario_(scenario) {
    // An id goes before a name, and either before what differs by a plural.
    for (const bool as_stems : {false, true}) {
      for (const auto member : {&Unit::id, &Unit::name}) {
        for (const UnitType type : scenario.unit_types())
          (as_stems ? stems_ : spellings_).emplace(spelling_of(scenario.unit(type).*member, as_stems), type);
      }
    }
  }

  [[nodiscard]] std::optional<UnitType> find(std::string_view name) const {
    if (const auto found = spellings_.find(spelling_of(name, false)); found != spellings_.end()) return found->second;
    const auto found = stems_.find(spelling_of(name, true));
    return found == stems_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] UnitType at(std::string_view name, const Place& place) const {
    const std::optional<UnitType> type = find(name);
    if (!type) throw InputError(place, unknown_word("unit", name, suggestions()), "C40");
    return *type;
  }

  /// It refers to this.
  [[nodiscard]] formats::Vocabulary vocabulary() const {
    const auto unit_in = [this](const formats::TypedItem& item) -> std::optional<formats::Vocabulary::Unit> {
      for (const std::string& phrase : item.phrases) {
        if (const std::optional<UnitType> type = find(phrase))
          return formats::Vocabulary::Unit{scenario_.unit(*type).id, scenario_.ap(*type), scenario_.unit(*type).id};
      }
      return std::nullopt;
    };
    return {.is_name = [this](std::string_view name) { return find(name).has_value(); },
            .unit_of = unit_in,
            .kind = "unit",
            .names = suggestions(),
            .dearest = std::ranges::max(scenario_.units, {}, &Unit::ap).ap,
            .example = "2 x " + scenario_.units[0].name};
  }

 private:
  [[nodiscard]] std::vector<std::string> suggestions() const {
    std::vector<std::string> names;
    for (const Unit& unit : scenario_.units) {
      std::ranges::replace(names.emplace_back(unit.id), '-', ' ');
      if (spelling_of(unit.name, true) != spelling_of(unit.id, true)) names.push_back(unit.name);
    }
    return names;
  }

  const Scenario& scenario_;
  std::map<std::string, UnitType> spellings_;
  std::map<std::string, UnitType> stems_;
};

void add_counted(Troops& troops, UnitType type, const formats::TypedUnit& unit) {
  if (!formats::whole_number(unit.count))
    throw InputError(unit.place, "a count must be a whole number, not " + in_quotes(unit.count));
  const int count = *formats::whole_number(unit.count);
  if (count < 0 || troops.size() + static_cast<std::size_t>(count) > battle::most_recruits)
    throw InputError(unit.place, fmt::format("troops are counted from 0 to {} in all", battle::most_recruits));
  troops.insert(troops.end(), static_cast<std::size_t>(count), type);
}

UnitType battle_troop_in(const formats::TypedUnit& unit) {
  const std::optional<battle::TypedTroop> troop =
      battle::troop_in(formats::parse_item(unit.key, battle::is_troop_name), true);
  if (!troop || troop->type == TroopType::stronghold) battle::refuse_troop(unit.key, unit.place);
  if (!troop->doubt.empty() && unit.count != "0") throw InputError(unit.place, troop->doubt);
  return unit_of(troop->type);
}

/// "1500", "1,500 points" or "1500pts".
std::optional<int> bare_amount_in(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of("-0123456789, "), text.size());
  const std::string unit = lower_case(trimmed(text.substr(end)));
  if (!unit.empty() && !formats::is_among(unit, "points point pts pt ap")) return std::nullopt;
  std::string digits;
  for (const std::string_view part : split(trimmed(text.substr(0, end)), ',')) {
    if (!digits.empty() && part.size() != 3) return std::nullopt;
    digits += part;
  }
  return integer_in(digits);
}

Troops as_points(const Scenario& scenario, int points, const Place& place) {
  const int most = std::min(largest_amount, static_cast<int>(battle::most_recruits - 20) * scenario.ap(points_block));
  if (points > most)
    throw InputError(place, fmt::format("in this campaign one list has at most {} points", most), "C40");
  return troops_worth(scenario, points);
}

Troops read_own_list(const Scenario& scenario, const formats::File& list, Findings& findings) {
  static constexpr std::array<std::string_view, 2> columns = {"unit units type name? troops?",
                                                              "count qty quantity amount number? no?"};
  const UnitNames names(scenario);
  const formats::Vocabulary vocabulary = names.vocabulary();
  const formats::Sheet sheet(list, columns, "the columns unit and count", findings, &vocabulary);
  Troops troops;
  for (const formats::Row& row : sheet.rows()) {
    findings.attempt([&] {
      const std::string_view name = sheet.cell(row, "unit");
      if (sheet.is_blank(row, "count")) return sheet.note_blank_count(row, names.find(name).has_value(), findings);
      add_counted(troops, names.at(name, sheet.place_of(row, "unit")),
                  {sheet.place_of(row, "count"), {}, std::string(sheet.cell(row, "count"))});
    });
  }
  return troops;
}

/// "3 spears, 1 hero".
std::string plain_words_for(const Scenario& scenario, const Troops& troops) {
  std::string text;
  for (auto run = troops.begin(); run != troops.end();) {
    const auto end = std::find_if(run, troops.end(), [&](UnitType type) { return type != *run; });
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", end - run, scenario.unit(*run).id);
    run = end;
  }
  return text;
}

void write_plainly(const Scenario& scenario, Node& node) {
  for (Node& child : node.children) {
    if (node.kind == Node::Kind::list || child.key == "troops") write_plainly(scenario, child);
  }
  Findings discarded;
  Troops troops;
  if (node.kind == Node::Kind::text && discarded.attempt([&] { troops = read_troops(scenario, node, discarded); }))
    node.written = plain_words_for(scenario, troops);
}

}  // namespace

UnitType unit_named(const Scenario& scenario, std::string_view name, const Place& place) {
  if (scenario.has_own_units()) return UnitNames(scenario).at(name, place);
  const Unit* listed = find_by(scenario.units, &Unit::id, name);
  return listed != nullptr ? unit_with_id(scenario, name) : unit_of(battle::troop_named(name, place));
}

int read_points(const Scenario& price_list, const Node& node, Findings& findings) {
  const std::optional<int> amount = bare_amount_in(node.kind == Node::Kind::integer ? node.written : node.text());
  if (!amount && node.written.find_first_not_of("-0123456789,. points") == std::string::npos &&
      !trimmed(node.written).empty())
    node.fail(in_quotes(node.written) + R"( is no amount; write it like "1500" or "1500 points")", "C40");
  if (!amount) return price_list.ap(read_troops(price_list, node, findings));
  if (*amount < 0 || *amount > largest_amount)
    node.fail(fmt::format("points are counted from 0 to {}", largest_amount), "C40");
  return *amount;
}

Troops read_troops(const Scenario& scenario, const Node& node, Findings& findings) {
  if (scenario.settings.bare_points) {
    // A stored scenario has no units to price.
    Scenario plain;
    if (!scenario.price_list) use_battle_troops(plain);
    return as_points(scenario, read_points(scenario.price_list ? *scenario.price_list : plain, node, findings),
                     node.place);
  }
  if (bare_amount_in(node.text()))
    node.fail(in_quotes(node.text()) + " names no unit; for troops that are just numbers, set bare_points", "C40");
  Troops troops;
  const std::optional<UnitNames> names = scenario.has_own_units() ? std::optional<UnitNames>(scenario) : std::nullopt;
  const formats::Vocabulary vocabulary = names ? names->vocabulary() : battle::troop_vocabulary(scenario.troops);
  for (const formats::TypedUnit& unit : formats::read_typed_units(node.text(), node.place, vocabulary, findings))
    findings.attempt(
        [&] { add_counted(troops, names ? names->at(unit.key, unit.place) : battle_troop_in(unit), unit); });
  return troops;
}

Troops read_troop_list(const Scenario& scenario, const formats::File& list, Findings& findings) {
  if (scenario.price_list) {
    const std::optional<int> amount = bare_amount_in(trimmed(list.bytes));
    const Scenario& priced = *scenario.price_list;
    return as_points(scenario, amount >= 0 ? *amount : priced.ap(read_troop_list(priced, list, findings)), {list.name});
  }
  if (scenario.has_own_units()) return read_own_list(scenario, list, findings);
  Troops troops;
  for (const battle::Recruit& recruit : battle::read_army_list(scenario.troops, list, findings))
    troops.push_back(unit_of(recruit.type));
  return troops;
}

void write_troops_plainly(Node& file) {
  Scenario scenario;
  Findings discarded;
  read_units(scenario, file, discarded);
  const auto nations = std::ranges::find(file.children, "nation", &Node::key);
  if (nations == file.children.end() || scenario.settings.bare_points) return;
  for (Node& nation : nations->children) {
    for (Node& entry : nation.children) {
      if (formats::is_among(entry.key, "recruits army figures reserve")) write_plainly(scenario, entry);
    }
  }
}

}  // namespace hexumpire::campaign
