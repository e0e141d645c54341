#include "games/battle/io/army_list.hpp"

#include <fmt/format.h>

#include "formats/sheet.hpp"
#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

constexpr std::array<std::string_view, 5> column_names = {
    "type trooptype troop? troops? elementtype unittype",
    "name unit? element? unitname description?",
    "count qty quantity amount number? no? num? elements? bases? stands?",
    "general gen generals leader",
    "arrives arrival bound due",
};

constexpr std::string_view needed_columns = "the columns type and count";

Recruit read_recruit(const formats::Sheet& sheet, const formats::Row& row, Findings& findings) {
  Recruit recruit{std::string(sheet.cell(row, "name"))};
  if (!sheet.is_blank(row, "arrives"))
    findings.attempt([&] { recruit.due = sheet.number(row, "arrives", 0, latest_arrival); });
  findings.attempt([&] { recruit.general = sheet.flag(row, "general"); });
  if (sheet.is_blank(row, "type")) sheet.fail(row, "type", "this row has no type");
  recruit.type = troop_named(sheet.cell(row, "type"), sheet.place_of(row, "type"));
  if (recruit.name.empty()) recruit.name = text_of(recruit.type).title;
  if (recruit.general && !can_be_general(recruit.type)) {
    sheet.fail(row, "general",
               fmt::format("{} cannot be a general, being {}", in_quotes(recruit.name), name_of(recruit.type)), "B2");
  }
  return recruit;
}

}  // namespace

std::vector<Recruit> read_army_list(const formats::File& file, Findings& findings, std::vector<int>* lines) {
  std::vector<Recruit> recruits;
  const bool is_clean = findings.attempt([&] {
    const formats::Sheet sheet(file, column_names, needed_columns, findings);
    const bool is_counted = sheet.require_counts("element", findings);
    for (const formats::Row& row : sheet.rows()) {
      Recruit recruit;
      int count = 1;
      const bool is_good = findings.attempt([&] {
        findings.attempt([&] { recruit = read_recruit(sheet, row, findings); });
        if (is_counted) count = sheet.number(row, "count", recruit.general ? 1 : 0, most_recruits);
      });
      for (; is_good && count > 0; --count) {
        if (recruits.size() == most_recruits)
          sheet.fail(row, "count", fmt::format("an army may have at most {} elements", most_recruits));
        recruits.push_back(recruit);
        if (lines != nullptr) lines->push_back(row.line);
        // Of a row that is marked as general, the first is.
        recruit.general = false;
      }
    }
  });
  if (is_clean && recruits.empty()) findings.error({file.name}, "this army has no elements");
  if (const Recruit* general = promote_if_leaderless(recruits); general != nullptr && is_clean)
    findings.note({file.name}, fmt::format("no general is marked, so {} leads", in_quotes(general->name)));
  return recruits;
}

Json rows_of_list(const formats::File& file, Findings& findings) {
  return formats::Sheet(file, column_names, needed_columns, findings).json();
}

const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits) {
  const auto first_fit = std::ranges::find_if(recruits, can_be_general, &Recruit::type);
  if (std::ranges::any_of(recruits, &Recruit::general) || first_fit == recruits.end()) return nullptr;
  first_fit->general = true;
  return &*first_fit;
}

}  // namespace hexumpire::battle
