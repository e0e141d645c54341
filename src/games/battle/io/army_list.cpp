#include "games/battle/io/army_list.hpp"

#include <fmt/format.h>

#include "formats/sheet.hpp"
#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

constexpr std::array<std::string_view, 5> column_names = {
    "type trooptype troop troops elementtype",
    "name unit element unitname description",
    "count qty quantity number no num elements",
    "general gen generals leader",
    "arrives arrival bound due",
};

void read_row(const formats::Sheet& sheet, const formats::Row& row, std::vector<Recruit>& recruits) {
  if (sheet.is_blank(row, "type")) sheet.fail(row, "this row has no type");
  Recruit recruit{std::string(sheet.cell(row, "name")), troop_named(sheet.cell(row, "type"), sheet.place_of(row))};
  if (recruit.name.empty()) recruit.name = text_of(recruit.type).title;
  if (!sheet.is_blank(row, "arrives")) recruit.due = sheet.number(row, "arrives", 0, 200);
  recruit.general = sheet.flag(row, "general");
  if (recruit.general && !can_be_general(recruit.type))
    sheet.fail(row, fmt::format("{} cannot be a general, being {}", in_quotes(recruit.name), name_of(recruit.type)),
               "B2");
  for (int left = sheet.number(row, "count", recruit.general ? 1 : 0, most_recruits); left > 0; --left) {
    if (recruits.size() == most_recruits)
      sheet.fail(row, fmt::format("an army may have at most {} elements", most_recruits));
    recruits.push_back(recruit);
    // Of a row that is marked as general, the first is.
    recruit.general = false;
  }
}

}  // namespace

std::vector<Recruit> read_army_list(const formats::File& file, std::vector<std::string>& warnings) {
  const formats::Sheet sheet(file, column_names, "the columns type and count", warnings);
  std::vector<Recruit> recruits;
  for (const formats::Row& row : sheet.rows()) read_row(sheet, row, recruits);
  if (recruits.empty()) throw InputError({file.name}, "this army has no elements");
  if (const Recruit* general = promote_if_leaderless(recruits))
    warnings.push_back(
        located({file.name}, fmt::format("no general is marked, so {} leads", in_quotes(general->name))));
  return recruits;
}

const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits) {
  const auto first_fit = std::ranges::find_if(recruits, can_be_general, &Recruit::type);
  if (std::ranges::any_of(recruits, &Recruit::general) || first_fit == recruits.end()) return nullptr;
  first_fit->general = true;
  return &*first_fit;
}

}  // namespace hexumpire::battle
