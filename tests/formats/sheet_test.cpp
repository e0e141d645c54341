#include "formats/sheet.hpp"

#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "core/words.hpp"
#include "formats/xlsx.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::array<std::string_view, 4> roster_columns = {"name unit?", "count qty no? models?",
                                                            "points pts pointseach!", "hero"};

/// Each row as "count name@points", with a star for a hero. `notes` gets the rest that was said.
std::string roster_in(const std::string& bytes, std::string* notes = nullptr) {
  Findings findings;
  const Sheet sheet({"a", bytes}, roster_columns, "a name", findings);
  findings.throw_if_errors();
  std::vector<std::string> rows;
  for (const Row& row : sheet.rows()) {
    const int count = sheet.number(row, "count", 0, 99);
    rows.push_back(fmt::format("{} {}", count, sheet.cell(row, "name")));
    if (!sheet.is_blank(row, "points")) rows.back() += fmt::format("@{}", sheet.number(row, "points", 0, 9999));
    if (sheet.flag(row, "hero")) rows.back() += "*";
  }
  std::vector<std::string> warnings;
  findings.add_warnings_to(warnings);
  if (notes != nullptr) *notes = listed(warnings);
  return listed(rows);
}

std::string notes_on(const std::string& bytes) {
  std::string notes;
  roster_in(bytes, &notes);
  return notes;
}

/// Lines of text with commas, as a worksheet's rows.
std::string xlsx_rows(std::string_view text) {
  std::string rows;
  for (const std::string_view line : split(text, '\n')) {
    rows += "<row>";
    for (const std::string_view cell : split(line, ','))
      rows += fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
    rows += "</row>";
  }
  return rows;
}

TEST(Sheet, WhatSurroundsTheListChangesNothing) {
  const std::string list = "name,count,points\nGuard,3,25\nScout,2,10\n";
  for (const std::string& text : std::vector<std::string>{
           list,
           "My army; spring; club; night; list; two; final\n\n" + list,
           "Name:,The Reds,Points:,95\nLimit,100\n\n" + list,
           list + "Total,5,95\nPoints left,,5\n",
           list + ",TOTAL (pts):,95 pts\n",
           list + "Total: 95 points\n",
           list + ",5,95\n",
           list + ",,95\n",
           list + ",0,0\n,-,\n",
           list + "\nPainted by Ann\nTo do: bases, flags, a tray, a box\n",
           list + "* Scouts may hide.\n",
           list + "Note: for Friday,2 copies\n",
           "name,count,points\nInfantry\nGuard,3,25\nGuard subtotal,3,75\n\nNAME,Qty,Pts\nLight troops:\nScout,2,10\n",
           "| Name | Count | Points |\n|---|--:|---|\n| Guard | 3 | 25 |\n| Scout | 2 | 10 |\n",
           "No,Unit,Name,Qty,Points each,Points,Total\n1,A,Guard,3,25,75,75\n2,B,Scout,2,10,20,20\n,,,,,,95\n",
           (",Unit,Models,Points (per model),Points (total),,Limit,100\n"
            ",Guard,3,25,75,,Left,5\n,Scout,2,10,20\n,,,,,,a,b"),
           "name,count,points\n\u200BGuard\u00A0,x3,25 pts\nScout,2 \u00D7,10 points each\n",
           "name;count;points\nGuard;'3;2,50E+01\nScout;2 models;9,999999999999998\n",
       }) {
    EXPECT_EQ(complaint_of([&] { EXPECT_EQ(roster_in(text), "3 Guard@25 and 2 Scout@10") << text; }), "accepted")
        << text;
  }
}

TEST(Sheet, ARowThatCouldBeAUnitIsNeverDroppedInSilence) {
  EXPECT_EQ(roster_in("name,count\nTotal Berserker,1\nInfantry,2\n#1 Squad,3\nSt. Olaf's Co.,4\n\nNone,5\nUnit,6"),
            "1 Total Berserker, 2 Infantry, 3 #1 Squad, 4 St. Olaf's Co., 5 None and 6 Unit");
  EXPECT_EQ(notes_on("Guard,3\nname,count\nScout,2"), "a:1: this row is passed over: it is above the header");
  EXPECT_EQ(notes_on("name,count\nScout,2\n,2"), "a:3: this row is passed over: it seems to hold totals");
  EXPECT_EQ(notes_on("name,count\nScout,2\n\nAnn"), R"(a:4: this row is passed over: "Ann" seems to be a remark)");
  EXPECT_EQ(notes_on("name,count,\nScout,2,Sneak"), "a:1:3: this column has no heading, and is ignored");
  expect_complaints([](const std::string& text) { roster_in(text); },
                    {{"name,count\nScout,2\nGuard", R"(a:3:2: "Guard" has no count)"},
                     {"name,count\n\nScout,2\n\nGuard", R"(a:5:2: "Guard" has no count)"},
                     {"name,count\nScout,2\n\nGuard,\nAxe,1", R"(a:4:2: "Guard" has no count)"},
                     {"name,count\nScout,2\n\nGuard,few", "a:4:2: count must be a whole number"},
                     {"name,count\nScout,2\nname,points\nScout,10", "a:3: this is a second header, with other columns"},
                     {"No.,name\n1,Guard\n2,Scout\n3,Axe", R"(a:1:1: the column "No." may only number the rows)"},
                     {"name,count\n\"Big Tom,1\n\"Wee Tam,2", "a:2: a quotation mark opens here and never closes"},
                     {"name,count\n#REF!,2", "a:2:1: the formula for the name gives #REF!"}});
}

TEST(Sheet, ANumberThatCouldBeAnotherIsRefused) {
  for (const std::string count : {"25 pts", "1.000", "1,000", "2.5", "1/2", "2-3", "2+1", "3 or 4", "3?", "2x3", "-x3",
                                  "50%", "1 000", "3k", "=1+2", "0x3", "1e99"}) {
    EXPECT_EQ(complaint_of([&] { roster_in("name;count\nScout;" + count); }),
              "a:2:2: count must be a whole number from 0 to 99, not \"" + count + "\"");
  }
}

TEST(Sheet, ReadsTicksAndDashes) {
  EXPECT_EQ(roster_in("name,count,points,hero\nA,1,\u2013,WAHR\nB,1,n/a,\u2713\nC,1,,FALSE\nD,1,,none\n,,,FALSE"),
            "1 A*, 1 B*, 1 C and 1 D");
}

TEST(Sheet, ANameComesBackAsItWasSaved) {
  for (const std::string name : {"=Guard", "-1", "+Élite, \"the\" best", "@home", "'Ard Boys", "a;b|c", "007"}) {
    const std::string text = "name,count\n" + csv_cell(name) + ",x2\n";
    EXPECT_EQ(roster_in(text), "2 " + name);
    Findings findings;
    EXPECT_EQ(Sheet({"a", text}, roster_columns, "", findings).json().at("rows").at(0),
              (Json{{"name", name}, {"count", "2"}}));
  }
  EXPECT_EQ(roster_in("name,count\n\"Iron\" Guard,1"), "1 \"Iron\" Guard");
}

TEST(Sheet, FindsTheListInAWorkbook) {
  const std::string book =
      xlsx({{"Cover", xlsx_rows("The Reds")},
            {"Old", xlsx_rows("name,count\nAxe,9"), "hidden"},
            {"Prices", xlsx_rows("name,points\nGuard,25")},
            {"Army", xlsx_rows("Spring\n\n,Name,Qty\n,Guard,3,,paint these\n,Scout,2\n,Total,5")}});
  EXPECT_EQ(roster_in(book), "3 Guard and 2 Scout");
  EXPECT_EQ(notes_on(book),
            R"(a: the sheet "Army" is read, and not "Prices" and a:3:5: this column has no heading, and is ignored)");
  const std::string formula = "<row r='7'><c t='str'><v>Axe</v></c><c><f>2*2</f></c></row>";
  expect_complaints([](const std::string& bytes) { roster_in(bytes); },
                    {{xlsx({{"A", xlsx_rows("name,count") + formula}}), "a:7:2: this formula has no value yet"},
                     {xlsx({{"A", xlsx_rows("a,b")}}), "a: no header row was found on a sheet that shows: it needs"}});
}

TEST(Sheet, ReadsTheSheetThatWasOpenIfItHasAList) {
  const auto opened_at = [](int tab) {
    return roster_in(xlsx({{"Old", xlsx_rows("name,count\nAxe,9"), "hidden"},
                           {"Spring", xlsx_rows("name,count\nGuard,1")},
                           {"Summer", xlsx_rows("name,count\nScout,2")},
                           {"Notes", xlsx_rows("paint")},
                           {"Blank", xlsx_rows("name,count")}},
                          "", fmt::format(R"(<bookViews><workbookView activeTab="{}"/></bookViews>)", tab)));
  };
  EXPECT_EQ(opened_at(2), "2 Scout");
  for (const int tab : {0, 1, 3, 4, 9}) EXPECT_EQ(opened_at(tab), "1 Guard") << tab;
}

TEST(Sheet, ReadsMergedCellsAsTheyShow) {
  const auto merged = [](const char* text, const char* ranges) {
    return roster_in(xlsx({{"A", xlsx_rows(text), "visible", ranges}}));
  };
  EXPECT_EQ(merged("name,count,points\nGuard,3,25\n,2,\nScout,1,10", "A2:A3 C2:C3"),
            "3 Guard@25, 2 Guard@25 and 1 Scout@10");
  // What a merged cell covers may still be stored.
  EXPECT_EQ(merged("name,count,points\nInfantry,9,9\nGuard,3,25\nAxe,2,9", "A2:C2 A3:A4"), "3 Guard@25 and 2 Guard@9");
  EXPECT_EQ(merged("name,count,paint\nGuard,3,red\n,,and gold\nScout,1", "A2:A3 B2:B3"), "3 Guard and 1 Scout");
  EXPECT_EQ(merged("name,count,Profile,\n,,points,hero\nGuard,3,25,x", "A1:A2 B1:B2 C1:D1"), "3 Guard@25*");
  EXPECT_EQ(complaint_of([&] { merged("name,count\nGuard,3\nScout,", "B2:B3"); }),
            "a:3: this row's count is merged with the one above; give each row its own");
}

}  // namespace
}  // namespace hexumpire::formats
