// Lists as players type them. Each expected army was read off its text by eye.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "core/rng.hpp"
#include "formats/xlsx.hpp"
#include "formats/zip.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

/// "1 hero* (Ulf), 4 blades@3", with a star for a general.
std::string typed_army(const std::string& list, std::string* notes = nullptr) {
  Findings findings;
  const std::vector<ListedUnit> units = read_units({}, {"a", list}, findings);
  findings.throw_if_errors();
  std::string shown;
  for (const ListedUnit& unit : units) {
    const Recruit& first = unit.first;
    shown +=
        fmt::format("{}{} {}{}", shown.empty() ? "" : ", ", unit.count, name_of(first.type), first.general ? "*" : "");
    if (first.due > 0) shown += fmt::format("@{}", first.due);
    if (first.name != text_of(first.type).title) shown += " (" + first.name + ")";
  }
  std::vector<std::string> warnings;
  findings.add_warnings_to(warnings);
  if (notes != nullptr) *notes = listed(warnings);
  return shown;
}

void expect_armies(const std::vector<std::pair<std::string, std::string>>& lists) {
  for (const auto& list : lists) {
    std::string army;
    EXPECT_EQ(complaint_of([&] { army = typed_army(list.first); }), "accepted") << list.first;
    EXPECT_EQ(army, list.second) << list.first;
  }
}

std::string notes_on_typed(const std::string& list) {
  std::string notes;
  typed_army(list, &notes);
  return notes;
}

TEST(TypedList, OneArmyInEveryNotation) {
  for (const char* list : {
           "4 x Blades @ 2AP\n1 x Hero General @ 4AP\n6 x Shooters @ 2AP",
           "4 x Blades (2 AP each)\nHero general (4)\n6 x Shooters (12 AP)",
           "4 blades, 1 hero general and 6 shooters.",
           "4 Blades; Hero (Gen) + 6 Sh",
           "4 x blades, 1 x hero, general, and 6 x shooters = 24 AP",
           "four Blades, a Hero general & six Shooters",
           "4xBd 1xHr(Gen) 6xSh",
           "4 X BLADES\n1 X HERO GENERAL\n6 X SHOOTERS",
           "4\u00D7Blades\n1 \u00D7 Hero [G]\n6*Shooters",
           "Blades x4\nGeneral: Hero\nShooters \u00D7 6",
           "Blades (x4)\nHero - C-in-C\nShooters (6x)",
           "Blades @ 2AP   4\nHero general @ 4AP   1\nShooters @ 2AP   6",
           "Blades: 4\nHero general: 1\nShooters: 6",
           "Blades (4)\nHero general (1)\nShooters (6)",
           "4 Blades ..... 8\n1 Hero General ..... 4\n6 Shooters ..... 12\n-----\n24",
           "4 Blades @ 2 = 8\n1 Hero (commander in chief) = 4\n6 Shooters (6 x 2 = 12)",
           "4\tBlades\t8\n1\tHero General\t4\n6\tShooters\t12",
           "4 blades\t1 hero general\t6 shooters",
           "\"4 blades\",\"1 hero general\",\"6 shooters\",,\r\n,,,,\r\n",
           "- 4 x Blades, 8 AP\n- 1 x Hero General, 4 AP\n- 6 x Shooters, 12 AP",
           "1. 4 x Blades\n2. Hero General\n3) 6 x Shooters",
           "```\n> **4 x Blades**\n\u2022 1 x Hero General \u2013 4 pts\n* 6 x Shooters\n```",
           "4 elements of Blades at 2 AP each\n1 Hero General\n6 Bw",
           "4x4Bd, Hr (Gen), 6x3Bw",
           "4Bd, 1Hr gen, 6Sh",
           "3 March 2024\n(4) Blades\nHero general with 6 Shooters\nTotal: 4 Bd, 1 Hr, 6 Sh\nThoughts?",
           "Element,AP\n4 x Blades,8\nHero General,4\n6 x Shooters,12",
           "4 x (4Bd)\n1 x General (1Hr)\n6 x 3 Bw",
           "6mm Goblin Horde\nAn Orc Warband\nArmy: Warband\n4 Blades with 1 Hero General 6 Bows",
           "\u25CF 4 Blades\nGeneral:\no 1 Hero\n\uF0B7\t6 Shooters\n~~2 x Riders~~\n[/list]",
           "[12:03] Bob: 4 blades \u2022 1 hero/general \u2022 6 shooters",
           "4) Blades\n1) Hero-General\n6) Shooters",
           "Alternative Dwarves\n4 x Blades\nor\n2 x Knights\n1 x Hero General\n6 Sh\nSwap options (if so):\n2 Rd",
           "My army is 4 blades, 1 hero general and 6 shooters.",
           "Blades,4\nHero General,1\nShooters,6",
           "Element,AP\n4 x Blades,8\n1 x Hero General,4\n6 x Shooters,12",
           "Blades 4 8\nHero General 1 4\nShooters 6 12",
           "#,Class,Is General\n4,Blades (8 AP total),\n1,Hero,x\n6,Shooters,",
           ("Foot: 4 x Blades\nor 4 x Spears\n[b]1 x Hero General[/b]\nor Magician\n6 x Shooters\nOptional extras: 2 x "
            "Riders"),
           ("Orc Hordes (24 AP)\n30/12/2026\n1066 and all that\n\nStronghold: a tower, with a moat\nLeft wing\n4 x "
            "Blades\n"
            "Second command:\n1 x Hero General\n6 x Shooters\nTotal: 24 AP\n\nPainted by Ann\nAlternatives: Dragon @ "
            "4AP, 2 x Riders"),
           ("4 x Blades\n1 x Hero General\nOptions\n1 x Dragon\nReserve:\n6 x Shooters\n# 2 x Riders\nNote: 2 Knights "
            "next time"),
           "Qty   Type           AP\n4     Blades         8\n1     Hero General   4\n6     Shooters       12",
           "Type       General   Qty\nBlades               4\nHero       yes       1\nShooters             6",
           "Type\t\tQty\nBlades\t\t4\nHero general\t1\nShooters\t6",
           ("Element,Qty,Notes\nStronghold,1,\nBlades,4,Guards the general\nHero,1,\"General, "
            "painted\"\nKnights,,\nShooters,6,"),
           "Type,Qty,Gen\nFirst command,,\n4Bd,4,\nHero,,C-in-C\nCommand 2,,\nShooters,6,\nAlternatives,,\nDragon,1,",
           "Type,Arrives\n4 x Blades,\nHero (general),\n6 Shooters,",
       }) {
    expect_armies({{list, "4 blades, 1 hero*, 6 shooters"}});
  }
}

TEST(TypedList, KeepsNamesAndArrivals) {
  expect_armies({
      {"1 x Magician General (Old Meg), 2 x Riders (arrives on bound 4)", "1 magician* (Old Meg), 2 riders@4"},
      {"Huscarls: 4 x Blades including the General", "4 blades* (Huscarls)"},
      {"4 x Dwarf Blades\n2 x Knights of the Grail", "4 blades* (Dwarf Blades), 2 knights (Knights of the Grail)"},
      {"2 x Giant Spiders (Beasts)\n3 x Archers (Hordes)", "2 beasts* (Giant Spiders), 3 hordes (Archers)"},
      {"2 x Riders (Knights and squires, 3 to a base) @ 2AP", "2 riders* (Knights and squires)"},
      {"4 x Blades - huscarls and thegns, with axes", "4 blades* (huscarls and thegns)"},
      {"1 x Flying Hero\n1 x Elf Aerial Hero", "1 aerial-hero*, 1 aerial-hero (Elf Aerial Hero)"},
      {"The Spawn of Chaos defended with 1 x Hero (Ulf) and 2 x Beasts", "1 hero* (Ulf), 2 beasts"},
      {"1x3Kn (Gen), 2x3Cv, 2x2LH, 4Sp", "1 knights*, 2 riders, 2 riders, 1 spears"},
      {"2 x Spearmen (Hordes), 2 x Wolf Riders (count as Beasts)", "2 hordes* (Spearmen), 2 beasts (Wolf Riders)"},
      {"1 x Hero (flying), 2 x Riders, arrives 4\n1 Kn (from the 3rd bound)",
       "1 aerial-hero*, 2 riders@4, 1 knights@3"},
      {"4 x legionaries (4Bd), 10Hd\nRed Dragon", "4 blades* (legionaries), 10 hordes, 1 dragon (Red Dragon)"},
      {"Unit,HOTT type,Number\nFoot Knights,Blades,4", "4 blades* (Foot Knights)"},
      {"name,type\nA,blades\nOptional,dragon\nG,lurkers", "1 blades* (A), 1 dragon (Optional), 1 lurkers (G)"},
      {"Hero General 1 4\nShooters 2 4", "1 hero*, 2 shooters"},
      {"Hero General 4 1\nShooters 2 4", "1 hero*, 4 shooters"},
      {"Hero and Magician general", "1 hero, 1 magician*"},
  });
}

TEST(TypedList, FindsTheGeneralWhereItIsSurest) {
  expect_armies({
      {"Name,Type,Qty\nGuard,Blades,2\nJarl (General),Hero,1", "2 blades (Guard), 1 hero* (Jarl (General))"},
      {"Name,Type,Qty\nGeneral's Guard,Blades,2\nGeneral Ulf,Hero,1",
       "2 blades (General's Guard), 1 hero* (General Ulf)"},
      {"Name,Type,Qty\nSpears,Spears,1\nGuard of the General,Blades,2", "1 spears*, 2 blades (Guard of the General)"},
      {"Name,Type,Qty,General\nA,Blades,2,x\nJarl (General),Hero,1,", "2 blades* (A), 1 hero (Jarl (General))"},
      {"Type,Qty,Notes\nSpears,1,\nBlades,2,general purpose\nHero,1,not the general", "1 spears*, 2 blades, 1 hero"},
      {"Type,Qty,Notes\nSpears,1,\nBlades,2,next to general", "1 spears*, 2 blades"},
      {"Name,Type,Qty\nGeneral,Hero,1\nCommander,Blades,4", "1 hero* (General), 4 blades (Commander)"},
      {"Type,Qty,Command\nSpears,1,\nBlades,2,C-in-C", "1 spears*, 2 blades"},
  });
  Findings findings;
  const std::vector<Recruit> army =
      read_army_list({}, {"a", "1 Spears, 2 Blades (sub-general), 1 Hero (CinC)"}, findings);
  ASSERT_EQ(army.size(), 4U);
  EXPECT_EQ(std::ranges::find_if(army, &Recruit::general)->type, TroopType::hero);
  EXPECT_EQ(std::ranges::count_if(army, &Recruit::general), 2);
}

TEST(TypedList, ReadsTheUsualAbbreviationsAndSuggestsOnlyWhatIsClose) {
  expect_armies(
      {{"1 Mage, 1 Lurk, 1 Bst, 1 Hoard, 1 Archers, 1 Cv, 1 Wb, 1 Arty, 1 Kts",
        "1 magician*, 1 lurkers, 1 beasts, 1 hordes, 1 shooters, 1 riders, 1 warband, 1 artillery, 1 knights"}});
  for (const std::string word : {"Ps", "Ax", "Orc", "Elf", "Gob", "Dog", "Ogres", "Foot"}) {
    EXPECT_TRUE(complaint_of([&] {
                  typed_army("2 x " + word);
                }).starts_with("a:1:1: unknown troop type \"" + word + "\"; use god, dragon, airboat"))
        << word;
  }
}

TEST(TypedList, WhatCouldBeReadTwoWaysIsRefusedWithTheCause) {
  expect_complaints(
      [](const std::string& list) { typed_army(list); },
      {{"1 x Hero\nBlades (4)",
        R"x(a:2:1: "Blades (4)": is that a count or a cost? Put the count in front, as in "4 x Blades")x"},
       {"Hero (4)\nBlades (8)", R"x(a:2:1: "Blades (8)": is that a count or a cost)x"},
       {"Hero\nBlades 8 AP",
        R"(a:2:1: "Blades 8 AP": one costs 2, so how many? Put the count in front, as in "4 x Blades")"},
       {"3Kn, 4Sp", R"(a:1:1: "3Kn": is it a count, or the figures on one base)"},
       {"Knights\n2 x Riders", R"(a:1:1: "Knights": how many)"},
       {"2-3 Blades", R"(a:1:1: count must be a whole number from 0 to 500, not "2-3")"},
       {"2 x Blades x 3", R"(a:1:1: count must be a whole number from 0 to 500, not "2 or 3")"},
       {"1 x Hero, 2 x Knights or Riders", R"(a:1:11: unknown troop type "Knights or Riders")"},
       {"1x3Kn/4Bd", "a:1:1: unknown troop type"},
       {"1 x Hero\nNext I will paint 2 x Riders", R"(a:2:1: "Next I will paint 2 x Riders": is that part of the army)"},
       {"2 x Lur", R"(a:1:1: unknown troop type "Lur"; did you mean "lurkers"?)"},
       {"1 Hero\n2 x Shoters = 4 AP total", R"(a:2:1: unknown troop type "Shoters")"},
       {"1 Hero\n\nGiant @ 4AP\n", R"(a:3:1: unknown troop type "Giant")"},
       {"1 Hero\n2 Ps", R"(a:2:1: unknown troop type "Ps")"},
       {"2 x 4 Blades", R"(a:1:1: count must be a whole number from 0 to 500, not "2 x 4")"},
       {"1 x Hero\nGeneral: Hero", R"(a:2:1: "General: Hero" may be one that is listed already)"},
       {"1 x Hero\nThe hero is the general.", R"(a:2:1: "The hero is the general." may be one that is listed already)"},
       {"2 x Riders (+1 Beast)", R"x(a:1:1: "2 x Riders (+1 Beast)" counts two kinds of unit)x"},
       {"2 Riders (wolves) or 2 Knights", R"x(a:1:1: "2 Riders (wolves) or 2 Knights" counts two kinds of unit)x"},
       {"Dragon (Behemoth)", R"x(a:1:1: "Dragon (Behemoth)" names two types; write "Dragon (as Behemoth)")x"},
       {"Red Dragon\n4 Blades", R"(a:1:1: "Red Dragon": is that a title)"},
       {"3 Blades + General", R"(a:1:12: unknown troop type "General")"},
       {"2 x Horse Archers", "a:1:1: unknown troop type"},
       {"Both Riders @ 2AP", "a:1:1: unknown troop type"},
       {"Shooters 2 4", R"(a:1:1: "Shooters 2 4": which number is the count)"},
       {"2 x Dragon Riders", "a:1:1: unknown troop type"},
       {"2 x Dragon Princes", "a:1:1: unknown troop type"},
       {"1 hero and magican", "a:1:1: unknown troop type"},
       {"1 hero, magican", R"(a:1:9: unknown troop type "magican"; did you mean "magician"?)"},
       {"Magican general\n4 x Blades", "a:1:1: unknown troop type"},
       {"1 x Hero\nGoblins\n4 x Blades", R"(a:2:1: unknown troop type "Goblins")"},
       {"1 x Hero - 4 x Blaids", R"(a:1:12: unknown troop type "Blaids")"},
       {"1 x Dragon General", R"(a:1:1: "Dragon" cannot be a general)"},
       {"Ulf,Hero,1\nGuard,Blades,4",
        R"(a: no header row was found: it needs the columns type and count, or lines like "4 x Blades")"},
       {"Type,Qty\nHero,1\nBlades;4", R"(a:3:2: "Blades;4" has no count)"},
       {"Type,Qty\n2 x Blades,4", R"(a:2:1: the count in "2 x Blades" is in doubt)"},
       {"Type,,Qty\nHero,,1\nBlades,4,", "a:3:2: this number is under no heading"},
       {"1 x Hero (" + std::string(1000, 'a') + ")", "a:1:1: an item of a list may have at most 1000"}});
}

TEST(TypedList, WhatWouldTakeLongToReadIsRefused) {
  std::string prose = "2 x Blades";
  for (int more = 0; more < 20; ++more) prose += " and more";
  expect_complaints([](const std::string& list) { typed_army(list); },
                    {{prose, "a:1:1: it is not clear where this item ends"},
                     {"1 x Hero" + std::string(70'000, '\n'),
                      "a: no header row was found: it needs the columns type and count, since a typed list may have at "
                      "most 64 KiB"}});
}

TEST(TypedList, SaysWhatItPassesOverOrAssumes) {
  EXPECT_EQ(notes_on_typed("Dragon Lords\n1 x Hero General"),
            R"(a:1: this line is passed over: "Dragon Lords" seems to be a title)");
  EXPECT_EQ(notes_on_typed("2 x Blades general @ 3AP"),
            R"(a:1:1: "2 x Blades general @ 3AP" is read as 2 at 2 each, whatever else it says)");
  EXPECT_EQ(notes_on_typed("Hero general (4)"),
            R"x(a:1:1: a number after a name, as in "Hero general (4)", is read as its cost)x");
  EXPECT_EQ(notes_on_typed("Type,Qty\nHero general,1\nRiders,"), R"(a:3:2: "Riders" has no count, so none are taken)");
}

TEST(TypedList, MayBeTheOneColumnOfAWorkbook) {
  const auto row = [](int line, const char* text) {
    return fmt::format("<row r='{}'><c t='str'><v>{}</v></c></row>", line, text);
  };
  const std::string glossary =
      "<row><c t='str'><v>Type</v></c><c t='str'><v>Description</v></c></row>" + row(2, "Spears");
  EXPECT_EQ(typed_army(formats::xlsx({{"A", row(1, "4 x Blades")}, {"B", glossary}})), "4 blades*");
  EXPECT_EQ(typed_army(formats::xlsx({{"A", row(2, "Hero general") + row(5, "4 x Blades")}})), "1 hero*, 4 blades");
  EXPECT_TRUE(complaint_of([&] {
                typed_army(formats::xlsx({{"A", row(2, "1 Hero") + row(5, "4 x Orcs")}}));
              }).starts_with("a:5:"));
}

// LibreOffice 7.4 wrote both from one sheet, with a picture, a comment, formulas, and cells that are merged across and
// down.
TEST(BattleArmyList, ReadsWhatLibreOfficeWrites) {
  const std::string summer = "3 blades (Guard), 2 blades (Łódź levy), 1 magician* (Meg _x000D_), 5 beasts (Wolves)";
  for (const std::string kind : {"xlsx", "ods"}) {
    std::vector<formats::Packed> parts;
    const std::string saved = formats::read_file("tests/games/battle/workbooks/fen-host." + kind).bytes;
    for (const formats::Zip zip(kind, saved); const formats::Zip::Entry& entry : zip.entries()) {
      // With no window open, it leaves out of an ods which sheet shows.
      parts.push_back({entry.name, entry.name != "settings.xml"
                                       ? zip.read(entry)
                                       : "<a><c:config-item c:name='ActiveTable'>Summer</c:config-item></a>"});
    }
    EXPECT_EQ(typed_army(saved), kind == "ods" ? "24 hordes*" : summer);
    std::string photo(std::size_t{3} << 20U, '\0');
    Rng rng{1};
    for (char& byte : photo) byte = static_cast<char>(rng.below(256));
    parts.push_back({"media/photo.jpg", photo});
    EXPECT_EQ(typed_army(formats::zipped(parts)), summer);
  }
}

TEST(TypedList, AnEditorGetsEachThingInItsOwnColumn) {
  Findings findings;
  EXPECT_EQ(rows_of_list({}, {"a", "Stronghold: cave\n2x3Kn (Gen, Ulf), 3 Orcs\nRiders x2 (arrives 3)"}, findings),
            Json::parse(R"({"lines": [2, 2, 3], "rows": [
    {"type": "knights", "count": "2", "general": "yes", "name": "Ulf"}, {"type": "Orcs", "count": "3"},
    {"type": "riders", "count": "2", "arrives": "3"}]})"));
  EXPECT_EQ(rows_of_list({}, {"a", "Type,Qty,Role\nBd,4,\nHero,1,CinC"}, findings).at("rows"),
            Json::parse(R"([{"type": "Bd", "count": "4"}, {"type": "Hero", "count": "1", "general": "C-in-C"}])"));
}

}  // namespace
}  // namespace hexumpire::battle
