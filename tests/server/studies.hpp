#pragma once

#include "server/test_server.hpp"

namespace hexumpire::server {

/// A study that was started over HTTP.
struct RemoteStudy {
  RemoteStudy(const TestServer& where, const Json& wanted, const std::string& key = "") : server(where) {
    const Answer started = server.post("/lab", key, wanted);
    EXPECT_EQ(started.status, 201) << started.body;
    id = started.body.at("id");
    token = started.body.at("token");
  }

  [[nodiscard]] Answer get(const std::string& route = "") const { return server.get("/lab/" + id + route, token); }
  void stop() const { EXPECT_EQ(server.post("/lab/" + id + "/stop", token, Json::object()).status, 200); }

  /// The first status of which that holds, or the last of a minute.
  template <class Test>
  Json await(const Test& holds) const {
    Json status = get().body;
    for (int looks = 0; looks < 6000 && !holds(status); ++looks, status = get().body)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return status;
  }
  Json await_end() const {  // NOLINT(modernize-use-nodiscard): some only wait
    return await([](const Json& status) { return status.at("state") != "running"; });
  }

  const TestServer& server;
  std::string id;
  std::string token;
};

inline RemoteStudy ended_study(const TestServer& server, const Json& wanted, const std::string& key = "") {
  RemoteStudy study(server, wanted, key);
  study.await_end();
  return study;
}

}  // namespace hexumpire::server
