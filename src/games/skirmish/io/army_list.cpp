#include "games/skirmish/io/army_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/paths.hpp"
#include "formats/sheet.hpp"
#include "games/skirmish/io/names.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Row;

constexpr std::size_t most_profiles = 2000;
/// Each seat may bring more.
static_assert(most_profiles + 2 * std::size_t{most_figures} <= Piece::most_of_a_kind);

/// Each column's own name first, then what else it goes by.
constexpr std::array<std::string_view, 13> column_names = {
    "name unit? figure? model? profile? unitname",
    "count qty quantity amount number? no? num? figures? models?",
    "points pts cost? pointseach! ptseach! costeach! pointspermodel! pointsperfigure! ptsmodel! ptsfigure!",
    "move mv mov movement m",
    "attacks attack att atk a",
    "toughness tough tgh t",
    "wounds wound wnd w",
    "action_points actionpoints ap",
    "ranged_dice rangeddice ranged rd",
    "range rng",
    "abilities ability special? specialabilities specialrules",
    "hero",
    "icon",
};

constexpr std::string_view needed_columns = "the columns name and count";

std::string icon_for(const Profile& profile) {
  if (profile.hero || profile.cost_of(Ability::aggressive_strategy)) return "banner";
  if (profile.ranged_dice > 0) return "bow";
  if (profile.cost_of(Ability::spearman)) return "spear";
  if (profile.cost_of(Ability::stalwart)) return "shield";
  if (profile.cost_of(Ability::berserker)) return "axe";
  if (profile.cost_of(Ability::assassin) || profile.cost_of(Ability::sneak)) return "dagger";
  return "sword";
}

/// The ways to be one of what a typed list has several of.
std::vector<std::string> singulars_of(const std::string& name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> endings = {
      {{"", ""}, {"s", ""}, {"es", ""}, {"men", "man"}, {"ies", "y"}, {"ves", "f"}}};
  std::vector<std::string> forms;
  for (const auto& [plural, singular] : endings) {
    if (name.ends_with(plural)) forms.push_back(name.substr(0, name.size() - plural.size()) + std::string(singular));
  }
  forms.push_back(name + "s");
  return forms;
}

formats::Vocabulary vocabulary_of(const std::vector<Profile>& profiles) {
  using Unit = formats::Vocabulary::Unit;
  formats::Vocabulary vocabulary{.kind = "profile"};
  const auto by_name = std::make_shared<std::map<std::string, Unit>>();
  for (const Profile& profile : profiles) {
    by_name->emplace(formats::folded(profile.name), Unit{profile.name, profile.points, profile.name});
    vocabulary.dearest = std::max(vocabulary.dearest, profile.points);
    vocabulary.names.push_back(profile.name);
  }
  const auto named = [by_name](std::string_view name) -> std::optional<Unit> {
    for (const std::string& form : singulars_of(formats::folded(name))) {
      if (const auto found = by_name->find(form); found != by_name->end()) return found->second;
    }
    return std::nullopt;
  };
  vocabulary.is_name = [named](std::string_view name) { return named(name).has_value(); };
  vocabulary.unit_of = [named](const formats::TypedItem& item) {
    const auto phrase =
        std::ranges::find_if(item.phrases, [&](const std::string& each) { return named(each).has_value(); });
    std::optional<Unit> unit = phrase == item.phrases.end() ? std::nullopt : named(*phrase);
    for (const std::string& other : item.phrases) {
      const auto included = named(other.substr(other.find(' ') + 1));
      if (unit && &other != &*phrase && included && included->name != unit->name) unit->holds_another = true;
    }
    return unit;
  };
  if (!profiles.empty()) vocabulary.example = "2 x " + profiles[0].name;
  return vocabulary;
}

class ProfileSheet : public formats::Sheet {
 public:
  ProfileSheet(Scenario& scenario, const formats::File& file, const formats::Vocabulary* vocabulary, Findings& findings)
      : Sheet(file, column_names, needed_columns, findings, vocabulary), scenario_(scenario), findings_(findings) {}

  [[nodiscard]] bool is_known(const Row& row) {
    return !names_a_profile(row) || find_profile(row) != scenario_.profiles.end();
  }

  /// The row's place in the scenario's profiles; 0 after a finding.
  std::uint16_t profile_of(const Row& row) {
    if (cell(row, "name").empty()) fail(row, "name", "this row has no name");
    if (names_a_profile(row)) return bundled_profile(row);
    Profile profile{.name = std::string(cell(row, "name"))};
    if (!findings_.attempt([&] { read_profile(profile, row); })) return 0;
    if (scenario_.profiles.size() >= most_profiles && std::ranges::count(scenario_.profiles, profile) == 0)
      fail(row, {}, fmt::format("a scenario may have at most {} profiles", most_profiles));
    return add_profile(scenario_, profile);
  }

 private:
  std::vector<Profile>::const_iterator find_profile(const Row& row) {
    const std::vector<Profile>& profiles = scenario_.profiles;
    while (folded_names_.size() < profiles.size())
      folded_names_.push_back(formats::folded(profiles[folded_names_.size()].name));
    auto found = folded_names_.end();
    for (const std::string& form : singulars_of(formats::folded(cell(row, "name")))) {
      if (found == folded_names_.end()) found = std::ranges::find(folded_names_, form);
    }
    return profiles.begin() + (found - folded_names_.begin());
  }

  /// People note a profile's points beside its name: for one figure, or for the row.
  [[nodiscard]] bool is_priced_as(const Row& row, const Profile& profile) const {
    const std::optional<int> points = number_in(row, "points");
    return is_blank(row, "points") || points == profile.points ||
           points == static_cast<long long>(profile.points) * number_in(row, "count").value_or(1);
  }

  bool names_a_profile(const Row& row) {
    const auto is_given = [&](const ProfileNumber& field) {
      return field.member != &Profile::points && !is_blank(row, field.name);
    };
    if (std::ranges::any_of(profile_numbers, is_given) || !is_blank(row, "abilities")) return false;
    if (is_blank(row, "points") || !has("move")) return true;
    const auto found = find_profile(row);
    return found != scenario_.profiles.end() && is_priced_as(row, *found);
  }

  std::uint16_t bundled_profile(const Row& row) {
    const std::vector<Profile>& profiles = scenario_.profiles;
    const auto found = find_profile(row);
    if (found == profiles.end()) {
      const auto names = play::mapped(profiles, &Profile::name);
      fail(row, "name", unknown_word("profile", cell(row, "name"), names));
    }
    if (!is_priced_as(row, *found)) {
      fail(row, "points",
           fmt::format("the profile {} costs {} a figure, not {}; give this row numbers of its own",
                       in_quotes(found->name), counted(found->points, "point"), in_quotes(cell(row, "points"))));
    }
    if (is_hero(row) && !found->hero) {
      fail(row, "hero",
           fmt::format("the profile {} is no hero; give this row numbers of its own", in_quotes(found->name)));
    }
    return static_cast<std::uint16_t>(found - profiles.begin());
  }

  [[nodiscard]] bool is_hero(const Row& row) const { return flag(row, "hero", "minion"); }

  void read_profile(Profile& profile, const Row& row) {
    findings_.attempt([&] { profile.hero = is_hero(row); });
    bool has_numbers = true;
    for (const ProfileNumber& field : profile_numbers) {
      if (field.optional && is_blank(row, field.name)) continue;
      const auto read = [&] { profile.*field.member = number(row, field.name, field.least, field.most); };
      has_numbers = findings_.attempt(read) && has_numbers;
    }
    if (has_numbers && (profile.ranged_dice == 0) != (profile.range == 0)) {
      findings_.error(place_of(row, profile.range == 0 ? "range" : "ranged_dice"),
                      "ranged_dice and range go together: give both or neither");
    }
    if (!is_blank(row, "abilities"))
      read_abilities(profile, cell(row, "abilities"), place_of(row, "abilities"), findings_);
    profile.icon = is_blank(row, "icon") ? icon_for(profile) : lower_case(cell(row, "icon"));
    if (std::ranges::count(icon_names(), profile.icon) == 0)
      fail(row, "icon", unknown_word("icon", profile.icon, icon_names()));
  }

  Scenario& scenario_;
  Findings& findings_;
  std::vector<std::string> folded_names_;
};

}  // namespace

std::vector<Unit> read_army_list(Scenario& scenario, const formats::File& file, Findings& findings,
                                 std::vector<int>* lines) {
  std::vector<Unit> units;
  const bool is_clean = findings.attempt([&] {
    const formats::Vocabulary vocabulary = vocabulary_of(scenario.profiles);
    ProfileSheet sheet(scenario, file, &vocabulary, findings);
    const bool is_counted = sheet.require_counts("figure", findings);
    int figures = 0;
    for (const Row& row : sheet.rows()) {
      if (is_counted && sheet.is_blank(row, "count")) {
        findings.attempt([&] { sheet.note_blank_count(row, sheet.is_known(row), findings); });
        continue;
      }
      Unit unit{.count = 1};
      const bool is_good = findings.attempt([&] {
        if (is_counted) findings.attempt([&] { unit.count = sheet.number(row, "count", 0, most_figures); });
        unit.profile = sheet.profile_of(row);
      });
      if (!is_good || unit.count == 0) continue;
      figures += unit.count;
      if (figures > most_figures)
        sheet.fail(row, "count", fmt::format("an army may have at most {} figures", most_figures));
      units.push_back(unit);
      if (lines != nullptr) lines->push_back(row.line);
    }
  });
  if (is_clean && units.empty()) findings.error({file.name}, "this army has no figures");
  return units;
}

void read_profiles(Scenario& scenario, const formats::File& file, Findings& findings) {
  ProfileSheet sheet(scenario, file, nullptr, findings);
  for (const Row& row : sheet.rows()) {
    // So that the lists which name it are not blamed too.
    if (!findings.attempt([&] { sheet.profile_of(row); }))
      add_profile(scenario, {.name = std::string(sheet.cell(row, "name"))});
  }
}

Json rows_of_list(const std::vector<Profile>& profiles, const formats::File& file, Findings& findings) {
  const formats::Vocabulary vocabulary = vocabulary_of(profiles);
  Json list = formats::Sheet(file, column_names, needed_columns, findings, &vocabulary).json();
  // An editor knows a profile only by its own name, and not by a plural.
  for (Json& row : list.at("rows")) {
    const std::string name = row.value("name", "");
    const auto unit = row.contains("move") ? std::nullopt : vocabulary.unit_of({.phrases = {name}});
    if (unit && formats::folded(unit->key) != formats::folded(name)) row["name"] = unit->key;
  }
  return list;
}

std::uint16_t add_profile(Scenario& scenario, const Profile& profile) {
  std::vector<Profile>& profiles = scenario.profiles;
  const auto place = static_cast<std::size_t>(std::ranges::find(profiles, profile) - profiles.begin());
  if (place == profiles.size()) profiles.push_back(profile);
  return static_cast<std::uint16_t>(place);
}

}  // namespace hexumpire::skirmish
