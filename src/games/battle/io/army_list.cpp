#include "games/battle/io/army_list.hpp"

#include <fmt/format.h>

#include "formats/sheet.hpp"
#include "games/battle/io/names.hpp"
#include "games/battle/io/typed_troops.hpp"

namespace hexumpire::battle {
namespace {

constexpr std::array<std::string_view, 6> column_names = {
    "type trooptype troop? troops? elementtype unittype hotttype~ dbatype~ countsas~ typ~ class~ element~ elements~ "
    "unit~ units~",
    "name unit? element? unitname description?",
    "count qty quantity amount anzahl? number? no? num? elements? bases? stands?",
    "general gen generals leader cinc? isgeneral?",
    "arrives arrival bound due",
    "notes note comment comments remark remarks role rank special details description",
};

constexpr std::string_view needed_columns = "the columns type and count";

/// What a row says, in whichever of its cells.
struct ListRow {
  const formats::Row* cells = nullptr;
  formats::TypedItem item;          ///< its type
  std::optional<TypedTroop> troop;  ///< if that is known
  Rank rank = Rank::none;

  [[nodiscard]] bool is_stronghold() const { return troop && troop->type == TroopType::stronghold; }
};

class TroopSheet : public formats::Sheet {
 public:
  TroopSheet(const formats::File& file, const formats::Vocabulary& vocabulary, Findings& findings)
      : Sheet(file, column_names, needed_columns, findings, &vocabulary) {
    for (const formats::Row& cells : rows()) {
      ListRow& row = list.emplace_back(ListRow{&cells, formats::parse_item(cell(cells, "type"), is_troop_name)});
      // "3Kn" is a base of three.
      if (row.item.is_glued) row.item.count.clear();
      row.troop = troop_in(row.item, !has("count") || !is_blank(cells, "count") || !row.item.count.empty());
    }
    find_generals();
  }

  [[nodiscard]] bool lacks_a_count(const ListRow& row) const {
    return has("count") && is_blank(*row.cells, "count") && row.item.count.empty() && row.rank == Rank::none;
  }

  [[nodiscard]] std::string name_in(const ListRow& row) const {
    const std::string_view name = cell(*row.cells, "name");
    return name.empty() && row.troop ? row.troop->name : std::string(name);
  }

  [[nodiscard]] int count_in(const ListRow& row, Findings& findings) const {
    const std::optional<int> beside_type = formats::whole_number(row.item.count);
    const bool has_cell = !is_blank(*row.cells, "count");
    const int least = row.rank != Rank::none && row.cells->column == 0 ? 1 : 0;
    const int count = has_cell ? number(*row.cells, "count", least, most_recruits) : beside_type.value_or(1);
    // "4 Bd" may be a base of four.
    const bool is_at_odds = !row.item.count.empty() && beside_type != count && !(has_cell && row.item.text.size() <= 3);
    if (is_at_odds || count < 0 || count > static_cast<int>(most_recruits) ||
        (!has_cell && !beside_type && !row.item.bare.empty()))
      fail(*row.cells, "type",
           fmt::format("the count in {} is in doubt; put it in a column headed count, and only there",
                       in_quotes(cell(*row.cells, "type"))));
    if (has("count") && !has_cell && !beside_type)
      findings.note(place_of(*row.cells, "count"), "this general has no count, so is one element");
    return count;
  }

  [[nodiscard]] Recruit recruit_in(const ListRow& row, Findings& findings) const {
    const formats::Row& cells = *row.cells;
    Recruit recruit{name_in(row)};
    if (!is_blank(cells, "arrives"))
      findings.attempt([&] { recruit.due = number(cells, "arrives", 0, latest_arrival); });
    if (marked(row) == Rank::none) findings.attempt([&] { std::ignore = flag(cells, "general"); });
    if (is_blank(cells, "type")) fail(cells, "type", "this row has no type");
    if (!row.troop)
      refuse_troop(row.item.phrases.empty() ? cell(cells, "type") : row.item.phrases[0], place_of(cells, "type"));
    if (!row.troop->doubt.empty() && (cells.column == 0 || !row.item.holds_another))
      fail(cells, "type", row.troop->doubt);
    if (is_blank(cells, "arrives") && !row.troop->arrives.empty()) {
      recruit.due = integer_in(row.troop->arrives).value_or(-1);
      if (recruit.due < 0 || recruit.due > latest_arrival)
        fail(cells, "type", fmt::format("troops arrive on a bound from 0 to {}", latest_arrival));
    }
    recruit.type = row.troop->type;
    recruit.general = row.rank != Rank::none;
    if (recruit.name.empty()) recruit.name = text_of(recruit.type).title;
    if (recruit.general && !can_be_general(recruit.type))
      fail(cells, "general",
           fmt::format("{} cannot be a general, being {}", in_quotes(recruit.name), name_of(recruit.type)), "B2");
    return recruit;
  }

  /// In the general's own column.
  [[nodiscard]] Rank marked(const ListRow& row) const {
    const std::string_view mark = cell(*row.cells, "general");
    if (lower_case(mark) == "chief") return Rank::chief;
    return formats::answer_in(mark) == true || mark == "*" ? Rank::general
                                                           : std::max(rank_in(mark), rank_marked_by(mark));
  }

  std::vector<ListRow> list;

 private:
  /// A name or a note counts only where nothing surer marks a general, so that a tick can always overrule it.
  void find_generals() {
    const bool has_ticks = std::ranges::any_of(list, [&](const ListRow& row) { return marked(row) != Rank::none; });
    const auto may_lead = [&](const ListRow& row) {
      const bool is_taken = number_in(*row.cells, "count") != 0;
      return row.troop && !row.is_stronghold() && is_taken && formats::answer_in(cell(*row.cells, "general")) != false;
    };
    for (ListRow& row : list) {
      row.rank = std::max(marked(row), row.troop ? row.troop->rank : Rank::none);
      if (!may_lead(row) || (has_ticks && row.rank == Rank::none)) continue;
      row.rank = std::max(row.rank, rank_in(cell(*row.cells, "name")));
      for (const std::string_view note : notes(*row.cells)) row.rank = std::max(row.rank, rank_in(note));
    }
    if (std::ranges::any_of(list, [](const ListRow& row) { return row.rank != Rank::none; })) return;
    const auto is_rank = [](std::string_view note) { return rank_marked_by(note) != Rank::none; };
    const auto named = std::ranges::find_if(list, [&](const ListRow& row) {
      return may_lead(row) && !lacks_a_count(row) && can_be_general(row.troop->type) &&
             (is_named_as_general(name_in(row)) || std::ranges::any_of(notes(*row.cells), is_rank));
    });
    if (named != list.end()) named->rank = Rank::general;
  }
};

/// Nothing for a row that gives no elements.
std::optional<ListedUnit> unit_in(const TroopSheet& sheet, const ListRow& row, Findings& findings) {
  if (row.is_stronghold()) {
    findings.note(sheet.place_of(*row.cells),
                  "the stronghold is passed over: it costs nothing, and the defender always has one");
    return std::nullopt;
  }
  if (sheet.lacks_a_count(row)) {
    sheet.note_blank_count(*row.cells, row.troop && row.item.bare.empty(), findings);
    return std::nullopt;
  }
  ListedUnit unit{.line = row.cells->line, .is_chief = row.rank == Rank::chief};
  const bool is_good = findings.attempt([&] {
    findings.attempt([&] { unit.first = sheet.recruit_in(row, findings); });
    unit.count = sheet.count_in(row, findings);
  });
  return is_good && unit.count > 0 ? std::optional{unit} : std::nullopt;
}

}  // namespace

std::vector<ListedUnit> read_units(const TroopTable& troops, const formats::File& file, Findings& findings) {
  std::vector<ListedUnit> units;
  const bool is_clean = findings.attempt([&] {
    const TroopSheet sheet(file, troop_vocabulary(troops), findings);
    if (std::ranges::all_of(sheet.list, [](const ListRow& row) { return row.item.count.empty(); }))
      sheet.require_counts("element", findings);
    std::size_t elements = 0;
    for (const ListRow& row : sheet.list) {
      std::optional<ListedUnit> unit;
      findings.attempt([&] { unit = unit_in(sheet, row, findings); });
      if (!unit) continue;
      elements += static_cast<std::size_t>(unit->count);
      if (elements > most_recruits)
        sheet.fail(*row.cells, "count", fmt::format("an army may have at most {} elements", most_recruits));
      units.push_back(std::move(*unit));
    }
  });
  if (is_clean && units.empty()) findings.error({file.name}, "this army has no elements");
  std::vector<Recruit> firsts;
  for (const ListedUnit& unit : units) firsts.push_back(unit.first);
  if (const Recruit* general = promote_if_leaderless(firsts)) {
    units[static_cast<std::size_t>(general - firsts.data())].first.general = true;
    if (is_clean)
      findings.note({file.name}, fmt::format("no general is marked, so {} leads", in_quotes(general->name)));
  }
  return units;
}

std::vector<Recruit> recruits_of(std::vector<ListedUnit> units) {
  const auto chief = std::ranges::find_if(units, &ListedUnit::is_chief);
  if (chief != units.end())
    std::rotate(std::ranges::find_if(units, [](const ListedUnit& unit) { return unit.first.general; }), chief,
                chief + 1);
  std::vector<Recruit> recruits;
  for (ListedUnit& unit : units) {
    recruits.push_back(unit.first);
    unit.first.general = false;
    recruits.insert(recruits.end(), static_cast<std::size_t>(unit.count - 1), unit.first);
  }
  return recruits;
}

Json rows_of_list(const TroopTable& troops, const formats::File& file, Findings& findings) {
  const TroopSheet sheet(file, troop_vocabulary(troops), findings);
  const Json written = sheet.json();
  Json plain = {{"rows", Json::array()}, {"lines", Json::array()}};
  for (std::size_t at = 0; at < sheet.list.size(); ++at) {
    const ListRow& row = sheet.list[at];
    const bool is_heading = !row.troop && sheet.lacks_a_count(row) && row.item.bare.empty() && row.item.costs.empty();
    if (row.is_stronghold() || is_heading) continue;
    Json cells = written.at("rows").at(at);
    Findings discarded;
    std::optional<ListedUnit> unit;
    discarded.attempt([&] { unit = unit_in(sheet, row, discarded); });
    if (unit) {
      if (row.cells->column > 0 || !is_troop_name(sheet.cell(*row.cells, "type")))
        cells["type"] = name_of(unit->first.type);
      if (!sheet.name_in(row).empty()) cells["name"] = sheet.name_in(row);
      if (sheet.has("count") || !row.item.count.empty()) cells["count"] = std::to_string(unit->count);
      if (row.rank != sheet.marked(row)) cells["general"] = row.rank == Rank::chief ? "C-in-C" : "yes";
      if (!row.troop->arrives.empty()) cells["arrives"] = std::to_string(unit->first.due);
    }
    plain["rows"].push_back(std::move(cells));
    plain["lines"].push_back(row.cells->line);
  }
  return plain;
}

const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits) {
  const auto first_fit = std::ranges::find_if(recruits, can_be_general, &Recruit::type);
  if (std::ranges::any_of(recruits, &Recruit::general) || first_fit == recruits.end()) return nullptr;
  first_fit->general = true;
  return &*first_fit;
}

}  // namespace hexumpire::battle
