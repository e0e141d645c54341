// Every choice, and both ends of every range, of every setting of every bundled scenario.

#include "server/midplay.hpp"
#include "server/test_server.hpp"

namespace hexumpire::server {
namespace {

class EverySetting : public testing::TestWithParam<std::string> {
 protected:
  /// With those that do nothing in this scenario, and so are not listed, but may still be set.
  static std::vector<std::pair<std::string, Json>> extremes() {
    const auto own = host::bundled_games.open(GetParam(), {});
    std::map<std::string, Json> settings;
    for (const std::string& name : host::bundled_games.bundled_names()) {
      const auto scenario = host::bundled_games.open(name, {});
      const Json described = scenario->describe();
      for (const Json& setting : described.at("settings")) {
        if (scenario->game() == own->game() && (name == GetParam() || !settings.contains(setting.at("key"))))
          settings[setting.at("key")] = setting;
      }
    }
    std::vector<std::pair<std::string, Json>> all;
    for (const auto& [key, setting] : settings) {
      for (const Json& value : setting.value("choices", Json{setting.value("min", 0), setting.value("max", 0)}))
        all.emplace_back(key, value);
    }
    return all;
  }

  /// As the studio sends it, with that line among its settings.
  static Json upload_with(const std::string& key, const Json& value) {
    Json files = Json::object();
    const std::filesystem::path folder = "scenarios/" + GetParam();
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
      if (file.is_regular_file())
        files[file.path().lexically_relative(folder).string()] = formats::read_file(file).bytes;
    }
    std::string text;
    bool in_settings = false;
    for (const std::string_view line : split(files["scenario.toml"].get_ref<const std::string&>(), '\n')) {
      if (line.starts_with('[')) in_settings = line == "[settings]";
      if (!in_settings || !line.starts_with(key + " =")) text.append(line).push_back('\n');
      if (line == "[settings]") text += key + " = " + value.dump() + "\n";
    }
    files["scenario.toml"] = text;
    return {{"files", files}};
  }

  TestServer server{host::bundled_games};
};

TEST_P(EverySetting, MakesAGameOrIsRefusedWithItsCause) {
  for (const auto& [key, value] : extremes()) {
    SCOPED_TRACE(key + " = " + value.dump());
    const Answer checked = server.post("/check", "", {{"scenario", upload_with(key, value)}});
    ASSERT_EQ(checked.summary(), "200");
    const Json wanted = {{"scenario", GetParam()}, {"settings", {{key, value}}}};
    const Answer made = server.post("/games", "", wanted);
    const Json& findings = checked.body.at("findings");
    if (findings.empty() || findings[0].at("level") != "error") {
      ASSERT_EQ(made.summary(), "201");
      const std::string path = "/games/" + made.body.at("id").get<std::string>();
      for (const Json& seat : made.body.at("seats")) EXPECT_EQ(server.get(path, seat.at("token")).summary(), "200");
      continue;
    }
    ASSERT_EQ(made.summary(), "422 bad_input");
    const std::string cause = findings[0].at("message");
    EXPECT_NE(made.body["error"]["message"].get<std::string>().find(cause), std::string::npos) << made.body;
    EXPECT_EQ(server.post("/lab", "", wanted).summary(), "422 bad_input");
    // A lobby cuts its armies to fit, and a list is checked as far as it can be.
    for (const auto& [route, more] : {std::pair{"/games", Json{{"lobby", true}}},
                                      {"/armies/check", Json{{"list", "name,type,count\nSergeant,spears,1"}}}}) {
      Json body = wanted;
      body.update(more);
      const int status = server.post(route, "", body).status;
      EXPECT_TRUE(status < 300 || status == 422) << route << " " << status;
    }
  }
  EXPECT_EQ(server.reports(), host::Lines{});
}

INSTANTIATE_TEST_SUITE_P(Bundled, EverySetting, testing::ValuesIn(games::Registry{}.bundled_names()));

TEST(ASetting, ForZonesOnAMapWithNoneSaysSo) {
  const TestServer server(host::bundled_games);
  const Answer made =
      server.post("/games", "", {{"scenario", "convoy-ambush"}, {"settings", {{"deployment", "zones"}}}});
  EXPECT_EQ(made.summary(), "422 bad_input");
  EXPECT_NE(made.body.dump().find("so the map needs two zones"), std::string::npos);
}

}  // namespace
}  // namespace hexumpire::server
