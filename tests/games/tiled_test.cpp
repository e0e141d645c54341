#include <gtest/gtest.h>

#include "formats/tmx.hpp"
#include "formats/toml.hpp"
#include "games/campaign/io/map_file.hpp"
#include "games/skirmish/io/map_file.hpp"

namespace hexumpire::formats {
namespace {

/// Without places, and with a table's keys in order.
std::string spelt_out(const Node& node) {
  std::vector<std::string> parts;
  for (const Node& child : node.children) parts.push_back(spelt_out(child));
  if (node.kind == Node::Kind::table) std::ranges::sort(parts);
  std::string text = fmt::format("{}:{}({}", node.key, static_cast<int>(node.kind), node.written);
  for (const std::string& part : parts) text += " " + part;
  return text + ")";
}

using DocumentOf = Node (*)(const TiledMap&, Findings&);

void expect_document(DocumentOf document_of, const std::string& map, std::string_view toml,
                     const std::vector<std::string>& said = {}) {
  Findings findings;
  EXPECT_EQ(spelt_out(document_of(tiled_from(map, findings), findings)), spelt_out(parse_toml(toml, "m")));
  std::vector<std::string> texts;
  for (const Finding& finding : findings.sorted()) texts.push_back(finding.text());
  EXPECT_EQ(texts, said);
}

std::string tmx_property(std::string_view name, std::string_view value) {
  return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
}

TEST(TiledSkirmish, TerrainAndHeightsComeFromTilesOrLayers) {
  const std::string tiles = "<tileset firstgid='1'><tile id='0' type='Grass'/><tile id='1' type='water'>" +
                            tmx_property("Terrain", "rock") + "</tile><tile id='2' type='field'>" +
                            tmx_property("height", "1") + "</tile></tileset>";
  expect_document(
      skirmish::document_of,
      tmx(tiles + tmx_layer(4, 2, "1,2,3,1, 1,1,1,0") + tmx_layer(4, 2, "0,0,0,0, 9,0,0,0", "name='Scrub 2'") +
          "<group class='water'>" + tmx_layer(4, 2, "0,0,0,0, 0,9,3,0") + "</group>" +
          tmx_layer(4, 2, "9,0,0,0, 0,0,9,0", "name='Height 3'")),
      R"(format = 1
                     terrain = ". # : .\n, ~ : x\n"
                     heights = "3 . 1 .\n. . 3 .\n")");
}

TEST(TiledSkirmish, APropertyNamedTypeServesAsAClass) {
  const std::string tiles = "<tileset firstgid='1'><tile id='0'>" + tmx_property("Type", "Lake") +
                            "</tile><tile id='1' type='rocks'>" + tmx_property("type", "water") +
                            "</tile><tile id='2'>" + tmx_property("kind", "bush") + "</tile></tileset>";
  expect_document(skirmish::document_of, tmx(tiles + tmx_layer(3, 1, "1,2,3")), "format = 1\nterrain = \"~ # ,\\n\"");
}

TEST(TiledSkirmish, ObjectsGiveLinesGroundAndLabels) {
  const std::string objects = R"(<tileset firstgid="1"><tile id="0" type="clear"/></tileset>
    <objectgroup name="Walls">
      <object><polyline points="10,40 30,40 40,60"/></object>
      <object><polyline points="30,40 40,60"/></object>
      <object type="rough" x="110" y="120"/>
      <object type="road"><polyline points="20,100 50,80 80,60 110,80"/></object>
    </objectgroup>
    <objectgroup>
      <object type="zone" name="west" x="10" y="10" width="20" height="60"/>
      <object type="zone" name="west" x="50" y="40"/>
      <object class="Objective" name="The Mill" x="80" y="20">)" +
                              tmx_property("points", "2") + R"(</object>
      <object class="objective" x="80" y="100"/>
      <object type="road end" name="ford" x="0" y="0" width="40" height="140"/>
      <object type="road_end" name="gate" x="110" y="80"/>
      <object x="60" y="10" width="40" height="20"><text>Mill &amp; Pond</text></object>
    </objectgroup>)";
  expect_document(
      skirmish::document_of,
      tmx(tmx_ground(4, 3) + objects + tmx_layer(4, 3, "0,0,0,7, 0,0,0,8, 0,0,0,0", "class='zone' name='east'")),
      R"(format = 1
                     terrain = ". . . .\n. = = =\n= . . .\n"
                     wall = ["0101 S", "0102 NE"]
                     rough = ["0303 SE", "0402 S"]
                     zone = [{name = "west", hexes = ["0101", "0102", "0201"]}, {name = "east", hexes = ["0401", "0402"]}]
                     objective = [{name = "The Mill", hexes = ["0301"], points = 2},
                                  {name = "objective 2", hexes = ["0303"], points = 1}]
                     road_end = [{name = "ford", hexes = ["0103"]}, {name = "gate", hexes = ["0402"]}]
                     labels = {0301 = "Mill & Pond"})");
}

TEST(TiledSkirmish, ARoadKeepsItsEndsWhenTheMapIsTurned) {
  const std::string tiles = "<tileset firstgid='1'><tile id='0' type='clear'/><tile id='1' type='road'/></tileset>";
  expect_document(skirmish::document_of,
                  tmx(tiles + tmx_layer(3, 4, "1,1,1, 2,2,2, 1,1,1, 1,1,1"), "staggerindex='even'"),
                  R"(format = 1
                     terrain = ". . = .\n. . = .\n. . = .\n"
                     road_end = [{name = "north", hexes = ["0301"]}, {name = "south", hexes = ["0303"]}])",
                  {"m:1:1: these hexes have pointed tops and ours are flat, so the map's top is now its east"});
}

TEST(TiledSkirmish, TilesThatSayNothingAreClearGround) {
  expect_document(skirmish::document_of, tmx(tmx_ground(2, 1)), "format = 1\nterrain = \". .\\n\"",
                  {"m:1:1: the tiles say nothing about terrain, so the whole map is clear; give each tile a class: "
                   "clear, road, scrub, field, water or rocks"});
}

TEST(TiledSkirmish, EveryMistakeIsToldWithTheNearestWord) {
  const std::string tiles = "<tileset firstgid='1'>\n<tile id='0' type='watr'/><tile id='1'>\n" +
                            tmx_property("terrain", "scurb") + "</tile><tile id='2' type='field'>\n" +
                            tmx_property("height", "12") + "</tile></tileset>";
  const std::string objects = R"(
<objectgroup name="Ideas"><object x="20" y="20"/>
<object type="road_end" x="20" y="20"/>
<object type="zone" x="900" y="20"/></objectgroup>)";
  expect_document(
      skirmish::document_of, tmx(tiles + tmx_layer(3, 1, "1,2,3") + objects), "format = 1\nterrain = \". . :\\n\"",
      {R"(m:4:13: unknown terrain "scurb"; did you mean "scrub"?)", R"(m:5:13: "height" must be from 0 to 9, not 12)",
       "m:7:1: a road end must cover a hex of road on the map's edge (rule A3)",
       "m:1:1: no tile gives the terrain of 2 hexes, such as 0101; taken as clear",
       R"(m:3:1: passed over: unknown class "watr"; did you mean "water"?)",
       (R"(m:6:1: objects with no class in the layer "Ideas" are passed over; give them one: rough, wall, )"
        "barrier, zone, objective, road_end or label"),
       "m:8:1: this object is off the map, and is passed over"});
}

TEST(TiledCampaign, GivesLandRoadsAndSites) {
  const std::string tiles = R"(<tileset firstgid="1"><tile id="0" type="plain"/><tile id="1" type="Woods"/>
    <tile id="2" type="town">)" +
                            tmx_property("points", "1") + R"(</tile><tile id="3" type="water"/></tileset>)";
  const std::string objects = R"(
    <objectgroup name="Roads"><object><polyline points="20,20 80,60"/></object></objectgroup>
    <objectgroup name="Sites">
      <object name="Ashby" gid="3" x="0" y="40" width="40" height="40">)" +
                              tmx_property("control", "ash") + R"(</object>
      <object name="Quay" type="port" x="80" y="60">)" +
                              tmx_property("points_for.birch", "3") + tmx_property("pionts", "2") + R"(</object>
<object x="50" y="40"/>
    </objectgroup>)";
  expect_document(
      campaign::document_of,
      tmx(tiles + tmx_layer(4, 2, "1,2,4,0, 1,1,1,1") + tmx_layer(4, 2, "0,0,0,0, 9,9,0,0", "name='road'") + objects),
      R"(terrain = "t f ~ ~\n. . . .\n"
                     roads = ["0102 0202", "0101 0201 0302"]
                     site = [{name = "Ashby", hex = "0101", points = 1, control = "ash"},
                             {name = "Quay", hex = "0302", port = true, points_for = {birch = 3}}])",
      {"m:8:1: this site has no name (rule C1)",
       R"(m:7:135: passed over: unknown property "pionts"; did you mean "points"?)"});
}

}  // namespace
}  // namespace hexumpire::formats
