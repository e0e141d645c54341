// C26: maps of places, their files and their pictures.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include "formats/image.hpp"
#include "games/campaign/io/validation.hpp"
#include "games/campaign/rules/marcher.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

using namespace std::string_literals;
using Pairs = std::vector<std::pair<int, int>>;

/// Places "P0" and up, with Ash's riders in the first and Birch in the second. `map` is more lines of `[map]`.
std::string places_file(int places, const Pairs& pairs, const std::string& map = {}) {
  std::string text = "format = 1\ngame = \"campaign\"\nname = \"places\"\nsite = [\n";
  for (int place = 0; place < places; ++place) text += fmt::format("{{ name = \"P{}\", points = 1 }},\n", place);
  text += "]\n[map]\n" + map + "\nlinks = [\n";
  for (const auto& [from, to] : pairs) text += fmt::format("{{ between = [\"P{}\", \"P{}\"] }},\n", from, to);
  return text + R"(]
[[nation]]
id = "ash"
centres = ["P0"]
recruits = ["3 riders"]
[[nation]]
id = "birch"
centres = ["P1"]
recruits = ["3 spears"]
)";
}

play::Source upload_of(const std::string& text, formats::Files more = {}) {
  more["scenario.toml"] = text;
  return {.upload = more};
}

Scenario open_places(const std::string& text, const formats::Files& more = {}) {
  return load_scenario(games::Registry().open_source(upload_of(text, more), {})->save());
}

/// A line for each: its level, its key path and its cause.
std::string findings_on(const std::string& text, const formats::Files& more = {}) {
  const Json checked = games::Registry().check(upload_of(text, more));
  std::string lines;
  for (const Json& finding : checked.at("findings")) {
    lines += fmt::format("{} {} {}\n", finding.at("level").get<std::string>(), finding.value("path", Json()).dump(),
                         finding.at("message").get<std::string>());
  }
  return lines;
}

std::string four_bytes(std::uint32_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

/// Its pixels are never read.
std::string png_of(std::uint32_t width, std::uint32_t height) {
  std::string bytes = "\x89PNG\r\n\x1A\n";
  for (const std::string& chunk :
       {"IHDR" + four_bytes(width) + four_bytes(height) + "\x08\0\0\0\0"s, "IDATpixels"s, "IEND"s}) {
    const auto sum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size()));
    bytes +=
        four_bytes(static_cast<std::uint32_t>(chunk.size() - 4)) + chunk + four_bytes(static_cast<std::uint32_t>(sum));
  }
  return bytes;
}

TEST(Places, CheckNamesEachMistakeOfTheLinks) {
  EXPECT_EQ(findings_on(places_file(2, {{0, 1}})), "");
  EXPECT_EQ(findings_on(places_file(2, {{0, 1}, {1, 0}})),
            "note [\"map\",\"links\",1] the road link between \"P1\" and \"P0\" is listed twice, and counts once\n");
  EXPECT_EQ(findings_on(places_file(3, {{0, 1}})), "spoils [\"site\",2] \"P2\" cannot be reached: it has no link\n");
  EXPECT_EQ(findings_on(places_file(4, {{0, 1}, {2, 3}})),
            "spoils [\"site\",2] \"P2\" cannot be reached: no links lead there from any nation\n"
            "spoils [\"site\",3] \"P3\" cannot be reached: no links lead there from any nation\n");
  const std::string errors =
      findings_on(places_file(2, {{0, 0}, {0, 77}}, R"(kinds = [{ id = "air", only = "wings" }])"));
  for (const char* cause : {"cannot join \"P0\" to itself", "unknown place \"P77\"", "tag \"wings\""})
    EXPECT_NE(errors.find(cause), std::string::npos) << errors;
}

TEST(Places, CheckKnowsWhatTheSettingsDo) {
  std::string text = places_file(2, {{0, 1}});
  text.replace(text.find("\"P1\"] }"), 7, R"("P1"], kind = "sea" })");
  EXPECT_NE(findings_on(text + "[settings]\nsea_lift = 6\n").find("limits only voyages between ports"),
            std::string::npos);
  for (std::size_t at = text.find("points = 1"); at != std::string::npos; at = text.find("points = 1"))
    text[at + 9] = '0';
  EXPECT_NE(findings_on(text).find("nobody can score"), std::string::npos);
  EXPECT_EQ(findings_on(text + "[settings]\nsudden_victory = true\n").find("nobody can score"), std::string::npos);
}

TEST(Places, AnActionTakesAnIdInAnyCase) {
  std::string text = places_file(2, {{0, 1}});
  for (std::size_t at = text.find("P1"); at != std::string::npos; at = text.find("P1"))
    text.replace(at, 2, "Île d’Été");
  const Scenario scenario = open_places(text);
  const TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  const View view = game.view(seat_at(0));
  for (const char* word : {"île-dété", "ÎLE-DÉTÉ", "Ile-d'Ete", "Île d’Été", "\"ile d'ete\""})
    EXPECT_EQ(write_action(view, read_action(view, "move ash-1 "s + word)), "move ash-1 île-dété");
  EXPECT_EQ(write_action(view, read_action(view, "move ash-1 Ile dEte P0")), "move ash-1 île-dété p0");
  try {
    read_action(view, "move ash-1 \"Old Mill\"");
    ADD_FAILURE() << "there is no such place";
  } catch (const IllegalAction& error) {
    EXPECT_TRUE(std::string(error.what()).starts_with("Unknown place \"old-mill\"")) << error.what();
  }
}

TEST(Places, APictureIsKeptWithTheScenarioAndItsDraft) {
  const std::string text = places_file(2, {{0, 1}}, R"(picture = "art/Map.png")");
  const formats::Files files = {{"art/map.PNG", png_of(640, 400)}, {"art/other.png", "not looked at"}};
  Scenario scenario = open_places(text, files);
  const std::string base64 = formats::in_base64(png_of(640, 400));
  EXPECT_TRUE(base64.starts_with("iVBORw0KGgo"));
  EXPECT_EQ(describe(scenario).at("map").at("picture"),
            (Json{{"data", "data:image/png;base64," + base64}, {"width", 640}, {"height", 400}}));
  for (const Site& site : scenario.map.sites)
    EXPECT_TRUE(site.at->x > 0 && site.at->x < 640 && site.at->y > 0 && site.at->y < 400);
  EXPECT_EQ(games::Registry().draft(upload_of(text, files)).at("draft").at("pictures").at("art/Map.png").at("base64"),
            base64);

  EXPECT_NO_THROW(validate_scenario(scenario));
  for (const char* url : {"data:image/svg+xml;base64,AAAA", "map.png", "data:image/png;base64,AA\"AA"}) {
    scenario.map.picture = std::make_shared<const MapPicture>(MapPicture{url, 640, 400});
    EXPECT_THROW(validate_scenario(scenario), InputError) << url;
  }
}

TEST(Places, APictureThatCannotBeUsedIsAFinding) {
  const auto told = [](const std::string& name, const formats::Files& files) {
    return findings_on(places_file(2, {{0, 1}}, "picture = \"" + name + "\""), files);
  };
  const std::string start = "error [\"map\",\"picture\"] \"map.png\" cannot be used: ";
  EXPECT_TRUE(told("map.png", {}).starts_with(start + "there is no such file"));
  std::string changed = png_of(640, 400);
  changed[44] ^= 1;
  for (const std::string& bytes : {png_of(640, 400).substr(0, 50), changed})
    EXPECT_EQ(told("map.png", {{"map.png", bytes}}), start + "this picture is damaged, or has been cut short\n");
  for (const std::string name : {"map.png", "map.svg"})
    EXPECT_NE(told(name, {{name, "<svg/>"}}).find("not a PNG, JPEG or WebP"), std::string::npos);
  EXPECT_NE(told("map.png", {{"map.png", std::string((16U << 20U) + 1, ' ')}}).find("larger than 16 MiB"),
            std::string::npos);
  EXPECT_TRUE(games::Registry().draft(upload_of(places_file(2, {{0, 1}}, R"(picture = "map.png")"))).contains("draft"));
}

TEST(Places, APictureIsMeasuredAsABrowserShowsIt) {
  const auto size_of = [](const std::string& bytes) {
    const formats::Image image = formats::measure_image(bytes);
    return fmt::format("{} {}x{}", image.type, image.width, image.height);
  };
  const std::string frame = "\xFF\xC0\0\x08\x08\x01\x2C\x01\x90\0\xFF\xDA\0\x02pixels\xFF\xD9"s;
  const std::string upright = "\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"s;
  EXPECT_EQ(size_of("\xFF\xD8" + frame), "image/jpeg 400x300");
  EXPECT_EQ(size_of("\xFF\xD8" + upright + frame), "image/jpeg 300x400");
  EXPECT_THROW(size_of("\xFF\xD8" + frame.substr(0, frame.size() - 2)), InputError);
  const std::string webp = "RIFF\x16\0\0\0WEBPVP8X\x0A\0\0\0\0\0\0\0\x8F\x01\0\x2B\x01\0"s;
  EXPECT_EQ(size_of(webp), "image/webp 400x300");
  EXPECT_THROW(size_of(webp.substr(0, 29)), InputError);
}

TEST(Places, ALatticeIsLaidOutWithNoLinkMuchLongerThanAnother) {
  constexpr int across = 8;
  constexpr int places = 5 * across;
  Pairs pairs;
  for (int place = 0; place < places; ++place) {
    if ((place + 1) % across > 0) pairs.emplace_back(place, place + 1);
    if (place + across < places) pairs.emplace_back(place, place + across);
  }
  const Map map = open_places(places_file(places, pairs)).map;
  EXPECT_EQ(play::mapped(map.sites, &Site::at),
            play::mapped(open_places(places_file(places, pairs)).map.sites, &Site::at));
  for (const Site& one : map.sites) {
    for (const Site& another : map.sites) {
      const double apart = std::hypot(one.at->x - another.at->x, one.at->y - another.at->y);
      // A link is meant to be 150 long, and nothing that is not linked should be as near.
      const int links = map.apart(one.hex, another.hex);
      EXPECT_TRUE(links == 0 || (links == 1 ? apart > 90 && apart < 210 : apart > 130)) << one.name << another.name;
    }
  }
}

TEST(Places, ADenseMapListsOneMarchToEachPlace) {
  constexpr int places = 40;
  Pairs pairs;
  for (int from = 0; from < places; ++from) {
    for (int to = 0; to < from; ++to) pairs.emplace_back(from, to);
  }
  const Scenario scenario = open_places(places_file(places, pairs, R"(kinds = [{ id = "road", mounted = 6 }])"));
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  const Seat ash = seat_at(0);
  const auto paths_shown = [&] {
    return write_view(game.view(ash)).at("forces").at("ash").at("groups")[0].at("paths").size();
  };
  EXPECT_EQ(Marcher(game.view(ash), battle::Arm::mounted).paths_from(Hex{}).size(), places - 1);
  EXPECT_EQ(paths_shown(), places - 1);
  // A longer way is still legal, and is then shown with each way on from it.
  game.apply(Actor::of(ash), read_action(game.view(ash), "move ash-1 p5 p6 p7"));
  EXPECT_EQ(paths_shown(), 2 * (places - 1) + 1);
}

}  // namespace
}  // namespace hexumpire::campaign
