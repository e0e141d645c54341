#include <gtest/gtest.h>
#include <sodium.h>

#include "core/complaint.hpp"
#include "formats/tmx.hpp"
#include "formats/zipped.hpp"

namespace hexumpire::formats {
namespace {

const std::string lettered = R"(<tileset firstgid="1"><tile id="0" type="a"/><tile id="1" class="b"/>)"
                             R"(<tile id="2" type="c"/><tile id="3" type="d"/></tileset>)";

TiledMap opened_map(const std::string& text, const Files& others = {}) {
  Findings findings;
  return tiled_from(text, findings, others);
}

/// Each hex as its top tile's class, "?" if that has none, or "-" if it has no tile.
std::string classes_in(const TiledMap& map) {
  grid::ByHex<char> marks(map.grid, '-');
  for (const Patch& patch : map.patches) {
    for (const grid::Hex hex : patch.hexes) marks[hex] = (patch.tags[0]->class_name + "?")[0];
  }
  std::string text;
  for (int row = 1; row <= map.grid.rows(); ++row) {
    text += row == 1 ? "" : "/";
    for (int column = 1; column <= map.grid.columns(); ++column) text += marks[*map.grid.at(column, row)];
  }
  return text;
}

std::string base64(const std::string& bytes) {
  std::string text(bytes.size() * 2 + 8, '\0');
  return sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

std::string json_map(std::string_view layers, std::string_view tilesets = "") {
  return fmt::format(R"({{"orientation": "hexagonal", "staggeraxis": "x", "tilewidth": 40, "tileheight": 40,)"
                     R"("hexsidelength": 20, "tilesets": [{}], "layers": [)"
                     "\n{}]}}",
                     tilesets, layers);
}

TEST(Tiled, EachLayoutKeepsItsNeighboursAndItsHand) {
  // Tiled's rows are "a b" over "c d". A quarter turn clockwise makes them columns, the top one on the right.
  const auto laid = [](std::string_view layout) {
    const TiledMap map = opened_map(tmx(lettered + tmx_layer(2, 2, "1,2,3,4"), layout));
    EXPECT_EQ(map.hexes(), 4);
    EXPECT_EQ(map.adjacent_pairs(), 5);
    return classes_in(map);
  };
  EXPECT_EQ(laid(R"(staggeraxis="x" staggerindex="odd")"), "ab/cd");
  EXPECT_EQ(laid(R"(staggeraxis="x" staggerindex="even")"), "-b/ad/c-");
  EXPECT_EQ(laid(R"(staggeraxis="y" staggerindex="odd")"), "-a/cb/d-");
  EXPECT_EQ(laid(R"(staggeraxis="y" staggerindex="even")"), "ca/db");
  EXPECT_EQ(laid(""), "-a/cb/d-");
}

TEST(Tiled, CroppingAndChunksKeepParity) {
  EXPECT_EQ(classes_in(opened_map(tmx(lettered + tmx_layer(3, 3, "0,0,0, 0,1,2, 0,3,4")))), "-b/ad/c-");
  const std::string chunks = R"(<layer width="1" height="1"><data encoding="csv">
    <chunk x="-2" y="-1" width="2" height="2">0,1,0,3</chunk><chunk x="0" y="-1" width="2" height="2">2,0,4,0</chunk>
    </data></layer><layer width="9" height="9"><data encoding="csv"/></layer>)";
  EXPECT_EQ(classes_in(opened_map(tmx(lettered + chunks))), "-b/ad/c-");
  const TiledMap map = opened_map(json_map(R"({"type": "tilelayer", "width": 7, "height": 7, "chunks": [
    {"x": -16, "y": -3, "width": 3, "height": 1, "data": [1, 0, 1]}]})"));
  EXPECT_EQ(classes_in(map), "?-?");
  EXPECT_EQ(map.adjacent_pairs(), 0);
}

TEST(Tiled, ReadsEveryEncodingAndDropsFlips) {
  std::string bytes;
  for (const std::uint32_t tile : {0x8000'0001U, 0x1000'0002U, 0U, 0xF000'0004U}) bytes += little_endian(tile, 4);
  // A zstd frame of one block that is stored as it is.
  const std::string zstd = "\x28\xB5\x2F\xFD\x20\x10" + little_endian(16 << 3 | 1, 3) + bytes;
  const std::string tileset = R"({"firstgid": 1, "tiles": [{"id": 0, "type": "a"}, {"id": 1, "class": "b"},
                                                           {"id": 3, "type": "d"}]})";
  const auto expect_same = [&](const std::string& xml, const std::string& json) {
    EXPECT_EQ(classes_in(opened_map(tmx(lettered + R"(<layer width="2" height="2">)" + xml + "</layer>"))), "ab/-d")
        << xml;
    const std::string layer = R"({"type": "tilelayer", "width": 2, "height": 2, )" + json + "}";
    EXPECT_EQ(classes_in(opened_map(json_map(layer, tileset))), "ab/-d") << json;
  };
  for (const auto& [name, packed] : std::map<std::string, std::string>{
           {"", bytes}, {"zlib", deflated(bytes, 15)}, {"gzip", deflated(bytes, 31)}, {"zstd", zstd}}) {
    expect_same(fmt::format("<data encoding='base64' compression='{}'>\r\n  {}\r\n</data>", name, base64(packed)),
                fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", name, base64(packed)));
  }
  expect_same("<data encoding='csv'>\n2147483649,268435458,\n0,4026531844\n</data>",
              R"("data": [2147483649, 268435458, 0, 4026531844])");
  expect_same(R"(<data><tile gid="2147483649"/><tile gid="2"/><tile/><tile gid="4"/></data>)",
              R"("encoding": "csv", "data": [1, 2, 0, 4])");
}

TEST(Tiled, LayersInGroupsAddHexesAndTilesetsMayBeElsewhere) {
  const std::string text =
      tmx(R"(<tileset firstgid="1" source="sets/my land.tsx"/><tileset firstgid="3" source="../far/more.tsj"/>)"
          "\n<tileset firstgid='9' source='lost.tsx'/>" +
          tmx_layer(4, 1, "2,2,0,0") + "<group><group>" + tmx_layer(4, 1, "0,3,9,0", "visible='0'") +
          "</group></group><imagelayer/>");
  Findings findings;
  const TiledMap map = tiled_from(text, findings,
                                  {{"sets/my land.tsx", R"(<tileset><tile id="1" type="a"/></tileset>)"},
                                   {"more.tsj",
                                    "\xEF\xBB\xBF"
                                    R"({"tiles": [{"id": 0, "type": "b"}]})"}});
  EXPECT_EQ(classes_in(map), "ab?");
  std::vector<std::string> warnings;
  findings.add_warnings_to(warnings);
  EXPECT_EQ(warnings, std::vector<std::string>{R"(m:3:1: the tileset "lost.tsx" was not found, so what it )"
                                               "says is unknown; put it beside the map"});
}

/// The hexes and sides of the last object.
std::string lying(const TiledMap& map) {
  std::string text;
  for (const grid::Hex hex : map.patches.back().hexes) text += map.grid.name(hex) + " ";
  for (auto [hex, side] : map.patches.back().sides) {
    if (const auto other = map.beyond(hex, side); other && *other < hex)
      std::tie(hex, side) = std::pair{*other, opposite(side)};
    text += fmt::format("{}:{} ", map.grid.name(hex), name_of(side));
  }
  return text;
}

TEST(Tiled, ObjectsLieWhereTiledDrawsThem) {
  const Files others = {{"t/w.tx", R"(<template><object type="x" width="70" height="10"/></template>)"}};
  const auto placed = [&](const std::string& object) {
    const std::string centred = R"(<tileset firstgid="5" objectalignment="center"/>)";
    return lying(opened_map(tmx(centred + tmx_ground(4, 3) + "<objectgroup>" + object + "</objectgroup>"), others));
  };
  EXPECT_EQ(placed(R"(<object x="50" y="80"><point/></object>)"), "0202 ");
  // Either side of the slanting side from (30, 0) to (40, 20), and of the flat one at y = 40.
  EXPECT_EQ(placed(R"(<object x="33" y="32"/>)"), "0101 ");
  EXPECT_EQ(placed(R"(<object x="36" y="32"/>)"), "0201 ");
  EXPECT_EQ(placed(R"(<object x="20" y="41"/>)"), "0102 ");
  EXPECT_EQ(placed(R"(<object x="-200" y="41"/>)"), "");
  EXPECT_EQ(placed(R"(<object x="15" y="15" width="40" height="50"/>)"), "0101 0102 0201 ");
  EXPECT_EQ(placed(R"(<object x="25" y="15" width="100" height="10" rotation="90"/>)"), "0101 0102 0103 ");
  EXPECT_EQ(placed(R"(<object x="15" y="15" width="70" height="90"><ellipse/></object>)"), "0102 0201 0202 0302 ");
  EXPECT_EQ(placed(R"(<object x="0" y="0"><polygon points="0,0 110,0 0,110"/></object>)"), "0101 0102 0201 0301 ");
  EXPECT_EQ(placed(R"(<object x="15" y="15" template="t/w.tx"/>)"), "0101 0301 ");
  // A picture stands on its bottom left corner, unless its tileset says otherwise.
  EXPECT_EQ(placed(R"(<object x="60" y="80" width="40" height="40" gid="1"/>)"), "0302 ");
  EXPECT_EQ(placed(R"(<object x="80" y="60" width="40" height="40" gid="5"/>)"), "0302 ");
  const std::string shifted =
      R"(<group offsetx="30"><objectgroup offsety="60"><object x="20" y="20"/></objectgroup></group>)";
  EXPECT_EQ(lying(opened_map(tmx(tmx_ground(4, 3) + shifted))), "0202 ");
}

TEST(Tiled, ALineFollowsTheNearestSidesInEveryLayout) {
  const auto drawn = [](const std::string& points, std::string_view layout = like_ours) {
    const std::string line = "<objectgroup><object><polyline points='" + points + "'/></object></objectgroup>";
    const std::string text = lying(opened_map(tmx(tmx_ground(4, 4) + line, layout)));
    return text.substr(text.find(':') - 4);
  };
  EXPECT_EQ(drawn("11,39 29,42 41,59 31,81"), "0101:S 0102:NE 0102:SE ");
  EXPECT_EQ(drawn("30,40 30,120"), "0102:NE 0102:SE 0103:NE 0103:SE ");
  EXPECT_EQ(drawn("11,39 29,42 40,22 29,42 41,59"), "0101:S 0102:NE ");
  // The top of Tiled's (0, 1), where the even columns are the low ones.
  EXPECT_EQ(drawn("10,60 30,60", R"(staggeraxis="x" staggerindex="even")"), "0102:S ");
  // Between Tiled's (0, 0) and (1, 0), which become the top two of the last column.
  EXPECT_EQ(drawn("40,10 40,30", R"(staggeraxis="y" staggerindex="odd")"), "0401:S ");
  EXPECT_EQ(drawn("60,10 60,30", R"(staggeraxis="y" staggerindex="even")"), "0401:S ");
}

TEST(Tiled, JsonGivesShapesPropertiesAndLines) {
  const TiledMap map =
      opened_map(json_map(R"({"type": "tilelayer", "name": "{\"", "width": 2, "height": 2, "data": [1, 1, 1, 1]},
  {"type": "group", "properties": [{"name": "Height", "type": "int", "value": 2}], "layers": [
    {"type": "objectgroup", "objects": [
      {"name": "Dyke", "type": "wall", "x": 10, "y": 40, "polyline": [{"x": 0, "y": 0}, {"x": 20.5, "y": -1e0}]}]}]})"));
  const Patch& dyke = map.patches.back();
  EXPECT_TRUE(lying(map).ends_with(" 0101:S "));
  EXPECT_EQ(dyke.place(), (Place{"m", 5, 7}));
  EXPECT_EQ(dyke.tags[0]->name + dyke.tags[0]->class_name, "Dykewall");
  EXPECT_EQ(dyke.property("height")->written, "2");
}

TEST(Tiled, IsToldFromOtherFiles) {
  EXPECT_TRUE(is_tiled({"A.TMX", ""}));
  EXPECT_TRUE(is_tiled({"a.xml", "<?xml version='1.0'?>" + tmx("")}));
  EXPECT_TRUE(is_tiled({"a.json", json_map("")}));
  EXPECT_FALSE(is_tiled({"a.json", R"({"grid": {"orientation": "orthogonal"}, "tiles": []})"}));
  EXPECT_FALSE(is_tiled({"a.tsx", "<tileset><grid orientation='orthogonal'/></tileset>"}));
  EXPECT_FALSE(is_tiled({"map.toml", "format = 1"}));
}

TEST(Tiled, WhatCannotBeReadIsRefusedWithItsPlace) {
  const auto packed = [](int side, const std::string& compression, const std::string& data) {
    return tmx(
        fmt::format("<layer width='{0}' height='{0}'>\n<data encoding='base64' compression='{1}'>{2}</data></layer>",
                    side, compression, data));
  };
  const std::string bomb = base64(deflated(std::string(1 << 20, '\1'), 15));
  std::string nest;
  for (int depth = 0; depth < 5000; ++depth) nest.insert(nest.size() / 15 * 7, "<group></group>");
  expect_complaints(
      [](const std::string& text) { opened_map(text); },
      {{"<map orientation='isometric'/>", R"(m:1:1: this map's orientation is "isometric"; in Tiled's map properties)"},
       {"<tileset/>", "m:1:1: this is not a map made with Tiled"},
       {"<map>\n<layer></map>", "m:2:10: this is not well-formed XML: start-end tags mismatch"},
       {"{\n\"a\": }", "m:2:6: this is not well-formed JSON"},
       {"{\"a\":" + std::string(5000, '['), "m:1:1: this is nested more than 32 deep"},
       {tmx(nest), "m:2:78: groups may nest 10 deep"},
       {tmx("", "staggerindex='evn'"), R"(m:1:1: unknown staggerindex "evn"; did you mean "even"?)"},
       {tmx(tmx_layer(2, 1, "0,0")), "m:1:1: this map has no tiles"},
       {tmx(tmx_layer(2, 2, "1,1,1")), "m:2:30: there are 3 tiles here, but the layer's size asks for 4"},
       {tmx(tmx_layer(2, 1, "1,-1")), R"(m:2:30: "-1" is not the number of a tile)"},
       {tmx(tmx_ground(2, 1) + "<objectgroup>\n<object x='nan'/></objectgroup>"), R"(m:3:1: "nan" is not a number)"},
       {packed(2, "", "!"), "m:3:1: these tiles are not in base64"},
       {packed(2, "lzma", "AAAA"), R"(m:3:1: unknown compression "lzma")"},
       {packed(2, "zlib", bomb), "m:3:1: these tiles are damaged, or are not the 4 that the layer's size asks for"},
       {packed(2001, "zlib", bomb), "m:2:1: a map's layers may have at most 4,000,000 cells between them"},
       {tmx(tmx_ground(100, 2)), "m:1:1: this map needs 100 columns and 2 rows, and a map may have at most 99"},
       {tmx(tmx_ground(99, 99)), "accepted"},
       {tmx(tmx_ground(98, 99), "staggeraxis='x' staggerindex='even'"), "accepted"}});
}

}  // namespace
}  // namespace hexumpire::formats
