#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/csv.hpp"
#include "formats/folder.hpp"
#include "formats/json_text.hpp"
#include "formats/sheet.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace hexumpire::formats {
namespace {

using namespace std::string_view_literals;

TEST(Text, IsUtf8OrWhatItsByteOrderMarkSays) {
  for (const std::string_view bytes :
       {"é€\nx"sv, "\xEF\xBB\xBFé€\r\nx"sv, "é€\rx"sv, "\xFF\xFE\xE9\0\xAC\x20\n\0x\0"sv,
        "\xFE\xFF\0\xE9\x20\xAC\0\n\0x"sv, "\xFF\xFE\0\0\xE9\0\0\0\xAC\x20\0\0\n\0\0\0x\0\0\0"sv}) {
    EXPECT_EQ(decode_text(bytes, "f"), "é€\nx");
  }
  EXPECT_EQ(decode_text("\xFF\xFE\x3C\xD8\xB2\xDF"sv, "f"), "\U0001F3B2");
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFé", "f", "windows-1251"), "é");
}

// The letters are those of the code pages' published tables.
TEST(Text, IsInTheEncodingThatIsNamed) {
  EXPECT_EQ(to_utf8("\xE9\x80", "f", "windows-1252"), "é€");
  EXPECT_EQ(to_utf8("\xA3\xF3\x64\x9F", "f", "CP1250"), "Łódź");
  EXPECT_EQ(to_utf8("\xCA\xED\xFF\xE7\xFC", "f", "windows-1251"), "Князь");
  EXPECT_EQ(to_utf8("\x8E\x98", "f", "shift_jis"), "侍");
  EXPECT_EQ(to_utf8("J\x8Ager", "f", "macintosh"), "Jäger");
  EXPECT_EQ(to_utf8("\xE9\0x\0"sv, "f", "utf-16le"), "éx");
  EXPECT_EQ(to_utf8("a", "f", "windows-1258"), "a");
  EXPECT_EQ(to_utf8(std::string(100'000, '\x80'), "f", "windows-1252").size(), 300'000U);
  const auto xml = [](const std::string& name, const std::string& text) {
    return "<?xml version='1.0' encoding='" + name + "'?>" + text;
  };
  EXPECT_EQ(to_utf8(xml("ISO-8859-2", "\xA3"), "f", "macintosh"), xml("ISO-8859-2", "Ł"));
  EXPECT_EQ(to_utf8(xml("utf-16", "Ł"), "f"), xml("utf-16", "Ł"));
  EXPECT_EQ(decode_text(recoded({"f", xml("ISO-8859-2", "\xA3")}, "macintosh").bytes, "f"), xml("ISO-8859-2", "Ł"));
}

TEST(Text, IsNeverGuessed) {
  const std::string advice =
      R"(this line is not UTF-8; save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8"), or name its encoding)";
  expect_complaints([](const std::string& bytes) { decode_text(bytes, "f"); },
                    {{"a\r\nb\r\xE9", "f:3: " + advice},
                     {"\xC0\xAF", "f:1: " + advice},          // an overlong slash
                     {"\xED\xA1\xA1", "f:1: " + advice},      // half of a surrogate pair
                     {"\xF4\x90\x80\x80", "f:1: " + advice},  // past the end of Unicode
                     {std::string("\xFF\xFE\n\0\x3C\xD8"sv), "f:2: this line is not UTF-16LE"},
                     {std::string("a\0b\0"sv), "f:1: this is not a text file in UTF-8; save it as plain text"},
                     {"<?xml version='1.0' encoding='runes'?>", R"(f: unknown encoding "runes")"}});
  expect_complaints(
      [](const std::string& name) { to_utf8("a\n\x81", "f", name); },
      {{"windows-1252", "f:2: this line is not windows-1252"}, {"windows-1252//IGNORE", "f: unknown encoding"}});
  EXPECT_EQ(well_formed("é\xC3"), "é\uFFFD");
}

/// Each row as "line[cell][cell]".
std::string rows_in(std::string_view text) {
  std::string shown;
  const auto is_header = [](const Row& row) { return row.cells.size() > 1 && row.cells[0].starts_with('a'); };
  for (const Row& row : parse_csv(decode_text(text, "f.csv"), "f.csv", is_header)) {
    shown += std::to_string(row.line);
    for (const std::string& cell : row.cells) shown += "[" + cell + "]";
  }
  return shown;
}

TEST(Csv, FindsTheSeparator) {
  for (const char* text : {"a,b\nc,d", "a;b\r\nc;d\r\n", "a\tb\nc\td", " a | b \nc|d"}) {
    EXPECT_EQ(rows_in(text), "1[a][b]2[c][d]") << text;
  }
  EXPECT_EQ(rows_in("Mine, by me\na;b\nc;1,5"), "1[Mine, by me]2[a][b]3[c][1,5]");
  EXPECT_EQ(rows_in("sep=;\na,b,c;d"), "2[a,b,c][d]");
  EXPECT_EQ(rows_in("x|y;z\na,b\nc;d;e,f"), "1[x|y;z]2[a][b]3[c;d;e][f]") << "only the header decides";
  EXPECT_EQ(rows_in("x,\"y\nz"), "") << "with no header it is no table, and its quotes do not matter";
}

TEST(Csv, ReadsQuotesAndKeepsLineNumbers) {
  EXPECT_EQ(rows_in("\"a,\"\"b\"\"\",\"c\nd\"\n\n,\n6\" pike,e\u00A0 f"), "1[a,\"b\"][c d]5[6\" pike][e f]");
  EXPECT_EQ(complaint_of([] { rows_in("a,b\nc,\"d\ne,f"); }), "f.csv:2: a quotation mark opens here and never closes");
  EXPECT_EQ(complaint_of([] { rows_in("\"Mine\na,b"); }), "f.csv:1: a quotation mark opens here and never closes");
  EXPECT_EQ(rows_in("a,b\n\"Big, bad\" Tom, \"c, d\" ,6\"\n,e,"), "1[a][b]2[\"Big, bad\" Tom][c, d][6\"]3[][e][]");
}

TEST(Toml, KeepsValuesInTheOrderOfTheFile) {
  const Node file = parse_toml("z\u00A0= 3\nm = 'Red'\na = [true]\n", "f.toml");
  ASSERT_EQ(file.entries().size(), 3U);
  EXPECT_EQ(file.entries()[0].integer(3, 3), 3);
  EXPECT_EQ(file.entries()[1].choice("seat", {"blue", "red"}), 1U);
  EXPECT_TRUE(file.entries()[2].items().at(0).flag());
  EXPECT_EQ(file.integer_or("missing", 7, 0, 1), 7);
}

TEST(Toml, AComplaintNamesPlaceKeyAndCause) {
  const Node file = parse_toml("format = 2\nrounds = 'ten'\nbig = 4294967297\n", "f.toml");
  EXPECT_EQ(complaint_of([&] { return file.at("rounds").integer(1, 9); }),
            R"(f.toml:2:10: "rounds" must be a whole number, not text in quotes)");
  EXPECT_EQ(complaint_of([&] { return file.at("big").integer(1, 9); }),
            R"(f.toml:3:7: "big" must be from 1 to 9, not 4294967297)");
  EXPECT_EQ(complaint_of([&] { file.allow_only({"format", "round", "big"}); }),
            R"(f.toml:2:10: unknown key "rounds"; did you mean "round"?)");
  EXPECT_EQ(complaint_of([&] { file.require_format(1); }),
            "f.toml:1:10: this file has format 2, but this version of Hexumpire reads up to format 1");
  EXPECT_TRUE(complaint_of([] { parse_toml("a = 1\na = 2", "f.toml"); }).starts_with("f.toml:2:"));
}

TEST(Toml, AUsualMistakeGetsAHint) {
  const auto hint = [](const std::string& value) {
    const std::string said = complaint_of([&] { parse_toml("format = 1\na = " + value, "f.toml"); });
    EXPECT_TRUE(said.starts_with("f.toml:2:")) << said;
    return said.substr(std::min(said.find("; "), said.size()));
  };
  for (const char* words : {"Crow Wood", "no # none", "fen", "island", "3 words", "{ b = red }"})
    EXPECT_EQ(hint(words), R"(; words go in quotes, as in name = "Crow Wood")") << words;
  for (const char* hexes : {"[0101, 0102]", "[1101-1102]"})
    EXPECT_EQ(hint(hexes), R"(; hex numbers go in quotes, as in "0101")") << hexes;
  for (const char* path : {R"(".\map.toml")", R"("C:\Users")"}) EXPECT_EQ(hint(path), "; a path takes forward slashes");
  for (const char* curly : {"\u201Cblue\u201D", "\u2018blue\u2019"})
    EXPECT_EQ(hint(curly), "; quotes must be straight ones");
  EXPECT_EQ(hint("[1 2]"), "");
}

TEST(Toml, DeepNestingIsRefused) {
  const auto dotted = [](int keys) {
    std::string text = "a";
    while (--keys > 0) text += ".a";
    return complaint_of([&] { parse_toml(text + " = 1", "f.toml"); });
  };
  EXPECT_EQ(dotted(32), "accepted");
  EXPECT_TRUE(dotted(900).ends_with("nested more than 32 deep"));
  EXPECT_EQ(dotted(100'000), "f.toml:1: this line is longer than 2000 characters");
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Toml, WhatWouldExhaustTheParserIsRefusedBeforeIt) {
  const auto read = [](const std::string& text) { parse_toml(text, "f.toml"); };
  // Short lines, each within the parser's own limits, that nest some 100,000 deep between them.
  const std::string ladder = repeated("a" + repeated(".a", 900) + " = [\n{", 120) + repeated("}\n]", 120);
  expect_complaints(read, {{ladder, "f.toml:1: this is nested more than 32 deep"},
                           {"a = " + repeated("[\n", 1000), "f.toml:33: this is nested more than 32 deep"},
                           {"a = [\n" + repeated("0,\n", 60'000) + "]", "f.toml:50000: a file may have at most 50000"},
                           {repeated("k", 101) + " = 1", "f.toml:1:105: a key may have at most 100 characters"}});
  const std::string marks = repeated("[{.", 40);
  for (const std::string& value : {"1 # " + marks, "'" + marks + "\\'", "\"\\\"" + marks + "\"",
                                   "\"\"\"\n\"" + marks + "\"\"\"\"", "''''" + marks + "'''", std::string("''")}) {
    EXPECT_EQ(complaint_of([&] { read("a = " + value); }), "accepted") << value;
    EXPECT_TRUE(complaint_of([&] { read("a = " + value + "\nb = " + repeated("[", 40)); }).ends_with("32 deep"))
        << value;
  }
}

TEST(ListLoader, AreRefusedPastTheirLimits) {
  const auto read = [](const std::string& text) {
    constexpr std::array<std::string_view, 2> columns{"name", "count"};
    Findings findings;
    Sheet({"a.csv", "name,count,story\n" + text}, columns, "", findings);
    findings.throw_if_errors();
  };
  expect_complaints(read, {{repeated("n", 1000) + ",1," + repeated("s", 5000), "accepted"},
                           {repeated("n", 1001) + ",1", "a.csv:2:1: the name may have at most 1000 characters"},
                           {std::string(1 << 20, ' '), "a.csv: a list may have at most 1 MiB"}});

  const std::string half(1 << 19, ' ');
  const std::array<BundledFile, 1> files = {{{"one/a.csv", half}}};
  const Folder folder(Bundle{files}, "one");
  ListLoader lists(folder);
  for (const char* said : {"accepted", "accepted", "one/a.csv: a scenario's lists may have at most 1 MiB between them"})
    EXPECT_EQ(complaint_of([&] { return lists.read("a.csv"); }), said);
}

TEST(JsonText, NestsUpToItsLimitWhateverItsStringsHold) {
  const auto nested = [](int depth) {
    return complaint_of([&] { parse_json(repeated(R"(["]\"]\\", "[[",)", depth) + "0" + repeated("]", depth)); });
  };
  EXPECT_EQ(nested(32), "accepted");
  EXPECT_EQ(nested(33), "the JSON is nested more than 32 deep");
}

TEST(JsonText, RefusesWhatIsMalformedOrDeep) {
  EXPECT_EQ(parse_json(R"({"a": [1]})"), (Json{{"a", {1}}}));
  EXPECT_TRUE(complaint_of([] { parse_json("{\"a\":"); }).starts_with("malformed JSON: "));
  EXPECT_EQ(complaint_of([] { parse_json(std::string(100'000, '[')); }), "the JSON is nested more than 32 deep");
  EXPECT_EQ(json_text("a\xFF"), "\"a\uFFFD\"");
}

}  // namespace
}  // namespace hexumpire::formats
