#include "games/skirmish/io/army_list.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/core.h>

#include "core/words.hpp"
#include "formats/csv.hpp"
#include "games/skirmish/io/names.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Row;

/// Each column's own name first, then what else it goes by.
constexpr std::array<std::string_view, 13> column_names = {
    "name unit figure model profile unitname",
    "count qty quantity number no num figures models",
    "points pts cost pointseach ptseach",
    "move mv mov movement m",
    "attacks attack att atk a",
    "toughness tough tgh t",
    "wounds wound wnd w",
    "action_points actionpoints ap",
    "ranged_dice rangeddice ranged rd",
    "range rng",
    "abilities ability special specialabilities",
    "hero",
    "icon",
};

std::string letters_of(std::string_view heading) {
  std::string letters = lower_case(heading);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

std::optional<std::string_view> column_headed(std::string_view heading) {
  for (const std::string_view names : column_names) {
    const auto words = words_of(names);
    if (std::ranges::find(words, letters_of(heading)) != words.end()) return words[0];
  }
  return std::nullopt;
}

/// A spreadsheet's scientific format: 25 as "2.50E+01".
std::optional<int> scientific_number(std::string digits, std::string_view power) {
  const auto places = static_cast<std::size_t>(integer_in(power).value_or(-1)) + 1;
  if (digits.empty() || places < 1 || places > 9) return std::nullopt;
  if (digits.size() > 1 && digits.find_first_of(".,") != 1) return std::nullopt;
  digits.erase(1, 1);
  if (digits.find_first_not_of('0', places) != std::string::npos) return std::nullopt;
  digits.resize(places, '0');
  return integer_in(digits);
}

/// A spreadsheet may write 2 as "2.0" or "2,00", but "2.000" could be two thousand.
std::optional<int> whole_number(std::string_view cell) {
  if (const std::size_t mark = cell.find("E+"); mark != std::string_view::npos) {
    return scientific_number(std::string(cell.substr(0, mark)), cell.substr(mark + 2));
  }
  const std::size_t point = cell.find_first_of(".,");
  const bool only_zeros = point != std::string_view::npos && cell.size() - point <= 3 &&
                          cell.find_first_not_of('0', point + 1) == std::string_view::npos;
  return integer_in(only_zeros ? cell.substr(0, point) : cell);
}

std::string icon_for(const Profile& profile) {
  if (profile.hero || profile.cost_of(Ability::aggressive_strategy)) return "banner";
  if (profile.ranged_dice > 0) return "bow";
  if (profile.cost_of(Ability::spearman)) return "spear";
  if (profile.cost_of(Ability::stalwart)) return "shield";
  if (profile.cost_of(Ability::berserker)) return "axe";
  if (profile.cost_of(Ability::assassin) || profile.cost_of(Ability::sneak)) return "dagger";
  return "sword";
}

class Sheet {
 public:
  Sheet(Scenario& scenario, const formats::File& file)
      : scenario_(scenario), file_(file.name), rows_(formats::parse_csv(file.bytes, file.name)) {
    const auto is_known = [](const std::string& cell) { return column_headed(cell).has_value(); };
    const auto is_name = [](const std::string& cell) { return column_headed(cell) == "name"; };
    const auto header = std::ranges::find_if(rows_, [&](const Row& row) {
      return std::ranges::any_of(row.cells, is_name) && std::ranges::count_if(row.cells, is_known) > 1;
    });
    if (header == rows_.end())
      throw InputError({file_}, "no header row was found: it needs the columns name and count");
    read_header(*header);
    const Row heading = std::move(*header);
    rows_.erase(rows_.begin(), header + 1);
    std::erase_if(rows_, [&](const Row& row) { return row.cells == heading.cells || is_total(row); });
  }

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

  [[nodiscard]] int number(const Row& row, std::string_view column, int least, int most) const {
    const std::string_view text = cell(row, column);
    if (text.empty()) fail(row, fmt::format("{} has no {}", in_quotes(cell(row, "name")), column));
    const std::optional<int> value = whole_number(text);
    if (!value || *value < least || *value > most) {
      fail(row, fmt::format("{} must be a whole number from {} to {}, not {}", column, least, most, in_quotes(text)));
    }
    return *value;
  }

  /// The row's place in the scenario's profiles.
  std::uint16_t profile_of(const Row& row) {
    if (cell(row, "name").empty()) fail(row, "this row has no name");
    if (row.cells.size() > width_ &&
        !std::all_of(row.cells.begin() + std::ptrdiff_t(width_), row.cells.end(), std::mem_fn(&std::string::empty))) {
      fail(row, "this row has more cells than the header; put quotes round a cell that holds the separator");
    }
    std::vector<Profile>& profiles = scenario_.profiles;
    const auto is_given = [&](const ProfileNumber& field) { return !is_blank(cell(row, field.name)); };
    if (std::ranges::none_of(profile_numbers, is_given) && is_blank(cell(row, "abilities")))
      return bundled_profile(row);
    const Profile profile = read_profile(row);
    const auto place = static_cast<std::size_t>(std::ranges::find(profiles, profile) - profiles.begin());
    if (place == Piece::most_of_a_kind) fail(row, "there are too many profiles");
    if (place == profiles.size()) profiles.push_back(profile);
    return static_cast<std::uint16_t>(place);
  }

 private:
  [[noreturn]] void fail(const Row& row, const std::string& cause) const { throw InputError({file_, row.line}, cause); }

  static bool is_blank(std::string_view text) { return text.empty() || text == "-"; }

  [[nodiscard]] std::string_view cell(const Row& row, std::string_view column) const {
    const auto found = columns_.find(column);
    return found == columns_.end() || found->second >= row.cells.size() ? std::string_view{} : row.cells[found->second];
  }

  [[nodiscard]] bool is_total(const Row& row) const {
    const std::string label = letters_of(*std::ranges::find_if_not(row.cells, &std::string::empty));
    return label == "total" || label == "totals" || label == "sum" || label == "grandtotal" || label == "subtotal";
  }

  void read_header(const Row& header) {
    width_ = header.cells.size();
    for (std::size_t at = 0; at < width_; ++at) {
      const std::string& heading = header.cells[at];
      const auto column = column_headed(heading);
      if (column && !columns_.emplace(*column, at).second)
        fail(header, fmt::format("two columns give the {}", *column));
      if (!column && !heading.empty()) {
        scenario_.warnings.push_back(
            located({file_, header.line}, fmt::format("the column {} is ignored", in_quotes(heading))));
      }
    }
  }

  [[nodiscard]] std::uint16_t bundled_profile(const Row& row) const {
    std::vector<std::string> names;
    for (const Profile& profile : scenario_.profiles) names.push_back(profile.name);
    const auto found = std::ranges::find(names, lower_case(cell(row, "name")), lower_case);
    if (found == names.end()) fail(row, unknown_word("profile", cell(row, "name"), names));
    const auto place = static_cast<std::uint16_t>(found - names.begin());
    if (is_hero(row) && !scenario_.profiles[place].hero) {
      fail(row, fmt::format("the profile {} is no hero; give this row numbers of its own", in_quotes(*found)));
    }
    return place;
  }

  [[nodiscard]] bool is_hero(const Row& row) const {
    const std::string word = lower_case(cell(row, "hero"));
    const auto is_one_of = [&](std::string_view words) { return std::ranges::count(words_of(words), word) > 0; };
    if (is_blank(word) || is_one_of("no n false 0 minion")) return false;
    if (!is_one_of("yes y true 1 x hero")) fail(row, fmt::format("hero must be yes or no, not {}", in_quotes(word)));
    return true;
  }

  Profile read_profile(const Row& row) {
    Profile profile{
        .name = std::string(cell(row, "name")), .icon = lower_case(cell(row, "icon")), .hero = is_hero(row)};
    for (const ProfileNumber& field : profile_numbers) {
      if (field.optional && is_blank(cell(row, field.name))) continue;
      profile.*field.member = number(row, field.name, field.least, field.most);
    }
    if ((profile.ranged_dice == 0) != (profile.range == 0))
      fail(row, "ranged_dice and range go together: give both or neither");
    if (!is_blank(cell(row, "abilities")))
      read_abilities(profile, cell(row, "abilities"), {file_, row.line}, scenario_.warnings);
    if (profile.icon.empty()) profile.icon = icon_for(profile);
    if (std::ranges::count(icon_names(), profile.icon) == 0)
      fail(row, unknown_word("icon", profile.icon, icon_names()));
    return profile;
  }

  Scenario& scenario_;
  std::string file_;
  std::vector<Row> rows_;
  std::map<std::string_view, std::size_t> columns_;
  std::size_t width_ = 0;
};

}  // namespace

void read_abilities(Profile& profile, std::string_view text, const Place& place, std::vector<std::string>& warnings) {
  std::string joined(text);
  std::ranges::replace_if(joined, [](char letter) { return letter == ',' || letter == ';'; }, '+');
  for (const std::string_view part : split(joined, '+')) {
    const std::string_view item = trimmed(part);
    if (item.empty()) continue;
    const std::size_t bracket = item.find('(');
    const std::string_view name = trimmed(item.substr(0, bracket));
    const bool is_priced = bracket != std::string_view::npos && item.ends_with(')');
    const int cost =
        is_priced ? integer_in(trimmed(item.substr(bracket + 1, item.size() - bracket - 2))).value_or(-1) : -1;
    if (cost < 0 || cost > 30) {
      throw InputError(place, fmt::format("the ability {} needs its AP cost, like \"Stalwart (1)\"", in_quotes(item)),
                       "K3");
    }
    if (const auto ability = ability_named(name)) {
      profile.ability_costs[index(*ability)] = cost;
      continue;
    }
    std::vector<std::string> known;
    for (const AbilityText& each : ability_texts) known.emplace_back(each.name);
    profile.unknown_abilities.push_back({std::string(name), cost});
    warnings.push_back(located(place, fmt::format("{} has an ability that does nothing (rule K4): {}", profile.name,
                                                  unknown_word("ability", name, known))));
  }
}

std::vector<Unit> read_army_list(Scenario& scenario, const formats::File& file) {
  Sheet sheet(scenario, file);
  std::vector<Unit> units;
  int figures = 0;
  for (const Row& row : sheet.rows()) {
    const Unit unit{sheet.profile_of(row), sheet.number(row, "count", 0, most_figures)};
    if (unit.count > 0) units.push_back(unit);
    figures += unit.count;
    if (figures > most_figures)
      throw InputError({file.name, row.line}, fmt::format("an army may have at most {} figures", most_figures));
  }
  if (units.empty()) throw InputError({file.name}, "this army has no figures");
  return units;
}

void read_profiles(Scenario& scenario, const formats::File& file) {
  Sheet sheet(scenario, file);
  for (const Row& row : sheet.rows()) sheet.profile_of(row);
}

}  // namespace hexumpire::skirmish
