// Letting phones in while the server runs. Other loopback addresses stand for the machine's networks.

#include "server/phone_access.hpp"
#include "server/test_server.hpp"
#include "toy/io.hpp"

namespace hexumpire::server {
namespace {

constexpr const char* club_address = "127.0.0.2";
constexpr const char* home_address = "127.0.0.3";

class Phones : public testing::Test {
 protected:
  void SetUp() override {
#ifdef __APPLE__
    GTEST_SKIP() << "a Mac has only one loopback address";
#endif
  }

  [[nodiscard]] bool listens_at(const char* address) const {
    // An acceptor is closed on the network's thread, before any later request is answered there.
    EXPECT_EQ(server.get("/scenarios", "").status, 200);
    try {
      return Client(server.port(), address).exchange(from_phone("GET", "/scenarios", "", "", address)).status == 200;
    } catch (const std::runtime_error&) {
      return false;
    }
  }

  [[nodiscard]] std::string from_phone(const char* method, const std::string& path, const std::string& token,
                                       const std::string& body = "", const char* host = club_address) const {
    return fmt::format(
        "{} /api/v1{} HTTP/1.1\r\nHost: {}:{}\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}", method,
        path, host, server.port(), token, body.size(), body);
  }
  [[nodiscard]] Reply phone_sends(const std::string& request) const {
    return Client(server.port(), club_address).exchange(request);
  }

  std::string refusal_of(const std::optional<std::string>& address) {
    try {
      return phones.admit(address);
    } catch (const host::Rejection& rejection) {
      return rejection.code();
    }
  }

  std::vector<std::string> addresses{club_address, home_address};
  toy::Toys toys;
  TestServer server{toys,
                    {.lan_addresses = [this] { return phones.open_addresses(); },
                     .phones_key = "for-phones",
                     .organiser_key = "for-the-organiser"}};
  PhoneAccess phones{server.listener(), [this] { return addresses; }};
};

TEST_F(Phones, ReachOnlyTheChosenAddressAndOnlyOnceAdmitted) {
  EXPECT_FALSE(listens_at(club_address));
  EXPECT_EQ(phones.admit({}), club_address);
  EXPECT_TRUE(listens_at(club_address));
  EXPECT_FALSE(listens_at(home_address));
  EXPECT_EQ(phones.admit(club_address), club_address);

  phones.admit(home_address);
  EXPECT_FALSE(listens_at(club_address));
  EXPECT_TRUE(listens_at(home_address));
  const std::string link = RemoteGame(server, {{"scenario", "feud"}}).created.at("host_url");
  EXPECT_TRUE(link.starts_with(fmt::format("http://{}:{}/#/game/", home_address, server.port()))) << link;
}

TEST_F(Phones, NeedAKeyToCreateGamesAndAreNeverTheOrganiser) {
  phones.admit({});
  const std::string feud = R"({"scenario": "feud"})";
  EXPECT_EQ(Json::parse(phone_sends(from_phone("GET", "/scenarios", "")).body).at("needs_key"), true);
  EXPECT_EQ(summary_of(phone_sends(from_phone("POST", "/games", "", feud))), "401 needs_key");
  EXPECT_EQ(summary_of(phone_sends(from_phone("POST", "/games", "", feud, "127.0.0.1"))), "401 needs_key");
  EXPECT_EQ(summary_of(phone_sends(from_phone("POST", "/games", "for-phones", feud))), "201");
  EXPECT_EQ(server.get("/scenarios", "").body.at("needs_key"), false);
  EXPECT_EQ(server.call("POST", "/games", "", feud).summary(), "201");

  for (const char* host : {club_address, "127.0.0.1"}) {
    EXPECT_EQ(summary_of(phone_sends(from_phone("POST", "/server/stop", "for-the-organiser", "{}", host))),
              "401 not_the_organiser");
  }
}

TEST_F(Phones, LoseTheirConnectionsWhenShutOutAndNobodyElseDoes) {
  phones.admit({});
  const RemoteGame game(server, {{"scenario", "feud"}});
  const auto laptop = game.socket("ash");
  heard(*laptop);
  Client kept(server.port(), club_address);
  EXPECT_EQ(kept.exchange(from_phone("GET", game.path(), game.token("birch"))).status, 200);
  Client live(server.port(), club_address);
  const std::string upgrade =
      fmt::format("GET /api/v1{} HTTP/1.1\r\nHost: {}\r\n{}\r\n", game.path("/live"), club_address, upgrade_headers);
  EXPECT_EQ(live.exchange(upgrade).status, 101);
  live.say(Json{{"token", game.token("birch")}}.dump());
  heard(live);

  phones.admit_when_at("");
  EXPECT_FALSE(listens_at(club_address));
  const Json picture = game.act("ash", "step");
  EXPECT_EQ(heard(*laptop).at("picture").at("revision"), picture.at("revision"));
  EXPECT_EQ(kept.rest(), "");
  EXPECT_EQ(live.rest(), "");

  phones.admit({});
  EXPECT_TRUE(listens_at(club_address));
}

TEST_F(Phones, AreKeptOutOnAnotherNetworkAndLetInAgainOnTheFirst) {
  phones.admit({});
  addresses = {home_address};
  phones.follow_network();
  EXPECT_EQ(phones.status().at("state"), "away");
  EXPECT_FALSE(listens_at(home_address));
  EXPECT_FALSE(listens_at(club_address));

  addresses = {home_address, club_address};
  phones.follow_network();
  EXPECT_EQ(phones.status().at("state"), "on");
  EXPECT_TRUE(listens_at(club_address));
  EXPECT_FALSE(listens_at(home_address));
}

TEST_F(Phones, ARefusedChoiceChangesNothing) {
  phones.admit({});
  EXPECT_EQ(refusal_of("0.0.0.0"), "unknown_address");
  const Listener another_program(home_address, server.port());
  EXPECT_EQ(refusal_of(home_address), "cannot_listen");
  addresses.clear();
  EXPECT_EQ(refusal_of({}), "no_network");
  EXPECT_TRUE(listens_at(club_address));
}

}  // namespace
}  // namespace hexumpire::server
