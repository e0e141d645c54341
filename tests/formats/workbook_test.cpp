#include "formats/workbook.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/xlsx.hpp"

namespace hexumpire::formats {
namespace {

/// Each sheet as "name:", then each row as "line[cell][cell]".
std::string tabs_in(const std::string& bytes) {
  std::string shown;
  for (const Worksheet& tab : read_workbook({"a.xlsx", bytes})) {
    shown += tab.name + ":";
    for (const Row& row : tab.rows) {
      shown += std::to_string(row.line);
      for (const std::string& cell : row.cells) shown += "[" + cell + "]";
    }
  }
  return shown;
}

std::string ods(const std::string& tables) {
  return zipped({{"content.xml",
                  R"(<o:document-content><o:automatic-styles><s:style s:name="gone"><s:table-properties
                     t:display="false"/></s:style></o:automatic-styles><o:body><o:spreadsheet>)" +
                      tables + "</o:spreadsheet></o:body></o:document-content>"}});
}

TEST(Xlsx, ReadsEveryKindOfText) {
  const std::string strings = R"(<si><t>Smith &amp; Sons</t></si> <si><t/></si>
    <si><r><rPr><b/></rPr><t>Road</t></r><r><t xml:space="preserve"> </t></r><r><t>Warden</t></r><rPh><t>ro</t></rPh></si>
    <si><t>two_x000D_&#10;lines&#160;_x005F_x000D_</t></si>)";
  EXPECT_EQ(tabs_in(xlsx({{"A", R"(<row r="1"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c>
    <c t="s"><v>3</v></c><c t="inlineStr"><is><r><t>É</t></r><r><t>lite</t></r></is></c><c t="str"><v>007</v></c></row>)"}},
                         strings)),
            "A:1[Smith & Sons][][Road Warden][two lines _x000D_][Élite][007]");
}

TEST(Xlsx, ReadsAnyCharacterThatIsEscaped) {
  EXPECT_EQ(tabs_in(xlsx(
                {{"A", R"(<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="e" vm="1"><v>#VALUE!</v></c></row>)"}},
                "<si><t>a_x000d__x000A_b_x001F_c_x00E9__xD83C__xDFB2__x0000_d_xD800_</t></si>"
                "<si><t>_x00G0_ <![CDATA[<b>]]> _x12_</t></si>")),
            "A:1[a b c\u00E9\U0001F3B2 d\uFFFD\uFFFD\uFFFD][_x00G0_ <b> _x12_]");
}

TEST(Xlsx, ReadsValuesAsTheyAreShown) {
  EXPECT_EQ(tabs_in(xlsx({{"A", R"(<row><c><v>7.000000000000001</v></c><c t="n"><v>1E1</v></c><c><v>2.5</v></c>
    <c><f>A1*2</f><v>13.999999999999998</v></c><c t="b"><v>1</v></c><c t="b"><v>0</v></c><c t="e"><v>#REF!</v></c>
    <c t="str"><f>""</f><v></v></c><c><f>A1-7</f><v>0</v></c><c><v>-0</v></c></row>)"}})),
            "A:1[7][10][2.5][14][TRUE][FALSE][#REF!][][0][0]");
}

TEST(Xlsx, AFormulaThatWasNeverWorkedOutIsNotTakenForZero) {
  EXPECT_EQ(tabs_in(xlsx({{"A", "<row><c><f>1+1</f><v/></c><c><f>1+1</f><v>0</v></c><c><v>0</v></c></row>"}}, "",
                         R"(<calcPr fullCalcOnLoad="1"/>)")),
            "A:1[#FORMULA!][#FORMULA!][0]");
}

TEST(Xlsx, PlacesCellsWithOrWithoutTheirReferences) {
  EXPECT_EQ(tabs_in(xlsx({{"A", R"(<row r="3"><c r="B3"><v>1</v></c><c><v>2</v></c><c r="E3"><v>3</v></c>
    <c r="XFD3" s="1"/></row><row/><row><c/><c><v>4</v></c></row><row r="1048576"><c s="1"/></row>)"}})),
            "A:3[][1][2][][3]5[][4]");
}

TEST(Xlsx, GivesTheSheetsThatShowInTheWorkbooksOrder) {
  const std::string one = "<row><c><v>1</v></c></row>";
  EXPECT_EQ(tabs_in(xlsx({{"Notes"}, {"Old", one, "hidden"}, {"Older", one, "veryHidden"}, {"Army", one}})),
            "Notes:Army:1[1]");
}

TEST(Xlsx, ReadsStrictFilesPrefixesAndOtherPaths) {
  const std::string strict = "http://purl.oclc.org/ooxml/officeDocument/relationships/";
  const auto relation = [&](const std::string& kind, const std::string& target) {
    return fmt::format(R"(<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>)", strict + kind,
                       target);
  };
  EXPECT_EQ(tabs_in(zipped({{"_rels/.rels", relation("officeDocument", "/b/book.xml")},
                            {"b/book.xml", R"(<x:workbook><x:sheets><x:sheet name="A" sheetId="9" d3:id="a"/>
                                              </x:sheets></x:workbook>)"},
                            {"b\\_rels\\book.xml.rels", relation("worksheet", "../c/one.xml")},
                            {"c/One.xml",
                             "\xEF\xBB\xBF<x:worksheet><x:sheetData><x:row><x:c t='inlineStr'><x:is>"
                             "<x:t>a</x:t></x:is></x:c></x:row></x:sheetData></x:worksheet>"}})),
            "A:1[a]");
}

TEST(Ods, ReadsRepeatsGroupsAndSpansButNotComments) {
  EXPECT_EQ(tabs_in(ods(R"(<t:table t:name="Old" t:style-name="gone"/><t:table t:name="A">
    <t:table-row t:number-rows-repeated="2"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
    <t:table-row-group><t:table-row t:number-rows-repeated="2">
      <t:table-cell o:value-type="string"><o:annotation><x:p>no</x:p></o:annotation><x:p>Ro<x:span>ad</x:span><x:s/>to</x:p><x:p>Rye</x:p></t:table-cell>
      <t:covered-table-cell/>
      <t:table-cell t:number-columns-repeated="2" o:value-type="float" o:value="4"><x:p>4,00 pts</x:p></t:table-cell>
      <t:table-cell o:value-type="boolean" o:boolean-value="true"><x:p>WAHR</x:p></t:table-cell>
    </t:table-row></t:table-row-group>
    <t:table-row t:number-rows-repeated="1048572"><t:table-cell/></t:table-row></t:table>)")),
            "A:3[Road to Rye][][4][4][TRUE]4[Road to Rye][][4][4][TRUE]");
}

TEST(Workbook, WhatCannotBeReadSaysWhatToDo) {
  std::string many;
  for (int cell = 0; cell < 1100; ++cell) many += R"(<c t="s"><v>0</v></c>)";
  const std::string damaged = "a.xlsx: this workbook is damaged";
  const std::string large = "a.xlsx: this workbook is too large";
  expect_complaints(
      tabs_in,
      {{"\xD0\xCF\x11\xE0", "a.xlsx: this is an old .xls workbook, or one with a password; save it as .xlsx or CSV"},
       {zipped({{"Index/Document.iwa"}}), "a.xlsx: this is a Numbers file; in Numbers, choose File, Export To"},
       {zipped({{"_rels/.rels"}, {"xl/workbook.bin"}}), "a.xlsx: this is a binary .xlsb workbook; save it as"},
       {zipped({{"army.csv"}}), "a.xlsx: this is a zip, not a list"},
       {xlsx({}), "a.xlsx: this file has no sheet to read"},
       {xlsx({{"A", "<row>"}}), damaged},
       {xlsx({{"A", R"(<row><c t="s"><v>0</v></c></row>)"}}), damaged},
       {xlsx({{"A", R"(<row><c r="B1"><v>1</v></c><c r="B1"><v>2</v></c></row>)"}}), damaged},
       {xlsx({{"A", "<row>" + many + "</row>"}}, "<si><t>" + std::string(1000, 'a') + "</t></si>"), large},
       {zipped({{.name = "xl/workbook.xml", .bytes = "<a/>", .declared_size = 1 << 20}}), large},
       {ods(R"(<t:table><t:table-row t:number-rows-repeated="999999"><t:table-cell t:number-columns-repeated="9999">
               <x:p>a</x:p></t:table-cell></t:table-row></t:table>)"),
        large}});
}

}  // namespace
}  // namespace hexumpire::formats
