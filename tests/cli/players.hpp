#pragma once

// People who post their hints to a real server as fast as they can, and remember what it has acknowledged.

#include <filesystem>
#include <future>
#include <map>
#include <optional>

#include <gtest/gtest.h>

#include "rig/api_client.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::cli {

class Players {
 public:
  /// By seat, in order.
  using Actions = std::map<std::string, std::vector<std::string>>;

  Players(std::uint16_t port, const Json& game) : links_(rig::ApiClient(port).create(game)) {}

  [[nodiscard]] const rig::Links& links() const { return links_; }
  [[nodiscard]] bool over() const { return over_; }
  [[nodiscard]] int actions() const { return count_; }

  /// Posts one hint, if anybody is waited for. Returns the reply to a post that is refused for any cause but staleness.
  std::optional<server::Reply> step(rig::ApiClient& api_client) {
    const rig::Link& link = links_.people[next_ % links_.people.size()];
    const server::Reply hint = api_client.call(link, "/hint");
    over_ = rig::code_of(hint) == "game_over";
    if (hint.status == 409) {
      ++next_;
      return std::nullopt;
    }
    unanswered_ = {link, Json::parse(hint.body)};
    return post(api_client);
  }

  /// Until the game is over or the server has gone.
  [[nodiscard]] std::future<void> play_on(std::uint16_t port) {
    return std::async(std::launch::async, [this, port] {
      try {
        for (rig::ApiClient api_client(port); !over_;) {
          if (const auto refusal = step(api_client)) throw std::logic_error(refusal->body);
        }
      } catch (const std::runtime_error&) {
        return;
      }
    });
  }

  /// Sends the post that got no answer again, as the client does. Says whether there was one.
  bool repeat(rig::ApiClient& api_client) {
    if (!unanswered_) return false;
    EXPECT_FALSE(post(api_client).has_value());
    return true;
  }

  /// The people's actions in the file are those that were acknowledged: none lost, none twice and none besides. And
  /// what each of them was last shown is still so.
  void expect_whole(rig::ApiClient& api_client, const std::filesystem::path& db) const {
    EXPECT_EQ(stored_actions(db), acknowledged_) << links_.host.game;
    for (const auto& [seat, shown] : last_shown_) {
      const Json picture = Json::parse(shown.picture);
      const std::string battle = "battle=" + std::to_string(picture.value("battle", 0));
      EXPECT_GE(api_client.ask(shown.link, "?" + battle).at("revision"), picture.at("revision"));
      if (picture.at("log").empty()) continue;
      const Json& line = picture.at("log").back();
      const std::string after = "&after=" + std::to_string(line.at("n").get<int>() - 1);
      EXPECT_EQ(api_client.ask(shown.link, std::string("/log?").append(battle).append(after)).at("log").at(0), line);
    }
  }

  [[nodiscard]] Actions stored_actions(const std::filesystem::path& db) const {
    const auto opened = storage::open_store(db, storage::Access::read);
    host::Store& store = *opened;
    const host::GameRows rows = store.game(links_.host.game).value();
    std::map<int, Json> by_number;
    for (const host::TableRow& table : rows.tables) {
      for (const std::string& text : store.entries(rows.id, table.key)) {
        // Parsing every entry after every kill would take most of the test's time.
        for (const rig::Link& link : links_.people) {
          if (text.find(R"("seat":")" + link.seat + '"') == std::string::npos) continue;
          const Json entry = Json::parse(text);
          if (entry.value("seat", "") == link.seat) by_number[entry.at("n")] = {link.seat, entry.at("action")};
        }
      }
    }
    Actions actions;
    for (const auto& [number, deed] : by_number) actions[deed[0]].push_back(deed[1]);
    return actions;
  }
  [[nodiscard]] const Actions& acknowledged() const { return acknowledged_; }

 private:
  struct Post {
    rig::Link link;
    Json body;
  };
  struct Shown {
    rig::Link link;
    std::string picture;  ///< read only later, so that the server is seldom idle when it is killed
  };

  std::optional<server::Reply> post(rig::ApiClient& api_client) {
    const Post sent = unanswered_.value();
    const server::Reply reply = api_client.call(sent.link, "/actions", sent.body);
    unanswered_.reset();
    if (reply.status != 200) return rig::code_of(reply) == "stale" ? std::nullopt : std::optional(reply);
    acknowledged_[sent.link.seat].push_back(sent.body.at("action"));
    last_shown_[sent.link.seat] = {sent.link, reply.body};
    ++count_;
    return std::nullopt;
  }

  rig::Links links_;
  Actions acknowledged_;
  std::map<std::string, Shown> last_shown_;
  std::optional<Post> unanswered_;
  std::size_t next_ = 0;
  int count_ = 0;
  bool over_ = false;
};

}  // namespace hexumpire::cli
