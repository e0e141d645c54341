#include "load_generator.hpp"

#include <algorithm>
#include <cerrno>
#include <future>
#include <optional>
#include <stdexcept>
#include <thread>

#include <sys/socket.h>

#include "core/rng.hpp"
#include "rig/api_client.hpp"

namespace hexumpire::bench {
namespace {

constexpr int games_in_a_party = 10;

double ms_since(Clock::time_point then) {
  return std::chrono::duration<double, std::milli>(Clock::now() - then).count();
}

}  // namespace

Json nth_game(int number) {
  if (number % 10 < 5) return {{"scenario", "convoy-ambush"}};
  if (number % 10 < 8) return {{"scenario", "pitched-battle"}};
  return {{"scenario", "uprising"},
          {"seats", {{"lizards", "bot:quick"}, {"orcs", "bot:quick"}}},
          {"settings", {{"battles", number % 10 == 8 ? "screen" : "auto"}}}};
}

/// A few games, played in turn from one thread and one connection.
class LoadGenerator::SimulatedGame {
  struct Table {
    int number = 0;
    std::vector<rig::Link> people;
    std::vector<std::unique_ptr<server::Client>> pages;
  };
  struct Move {
    rig::Link link;
    Json post;
  };

 public:
  SimulatedGame(std::uint16_t port, int first, int count)
      : port_(port), tables_(static_cast<std::size_t>(count)), rng_(static_cast<std::uint64_t>(first)) {
    for (Table& table : tables_) table.number = first++;
  }

  void sit_down(int most_actions) {
    api_client_ = std::make_unique<rig::ApiClient>(port_);
    for (Table& table : tables_) {
      table.people = api_client_->create(nth_game(table.number)).people;
      for (auto left = rng_.below(static_cast<std::size_t>(most_actions) + 1); left > 0; --left) {
        if (const std::optional<Move> move = move_at(table)) post(*move);
      }
    }
  }

  void open_pages() {
    api_client_ = std::make_unique<rig::ApiClient>(port_);
    for (Table& table : tables_) open_pages(table);
  }

  Measured play(Clock::time_point start, Clock::duration period, int actions) {
    measured_ = {};
    api_client_ = std::make_unique<rig::ApiClient>(port_);
    start += share_of(period, 1000);
    for (int action = 0; action < actions; ++action) {
      const Move move = next_move();
      // Each comes at a random moment in the first half of its period, so that some arrive together.
      const Clock::time_point due = start + period * action + share_of(period, 500);
      std::this_thread::sleep_until(due);
      for (bool taken = post(move); !taken; taken = post(next_move())) ++measured_.stale;
      measured_.actions.push_back(ms_since(due));
      read_pushes();
    }
    for (const Table& table : tables_) measured_.sockets += static_cast<int>(table.pages.size());
    return measured_;
  }

 private:
  Clock::duration share_of(Clock::duration period, std::size_t most_thousandths) {
    return period * static_cast<int>(rng_.below(most_thousandths)) / 1000;
  }

  void open_pages(Table& table) {
    table.pages.clear();
    for (const rig::Link& link : table.people) table.pages.push_back(api_client_->watch(link));
  }

  /// None while only bots are waited for. A game that is over gives way to a new one.
  std::optional<Move> move_at(Table& table) {
    for (std::size_t tried = 0; tried < table.people.size(); ++tried) {
      const Clock::time_point asked = Clock::now();
      const server::Reply hint = api_client_->call(table.people.front(), "/hint");
      const std::string refusal = rig::code_of(hint);
      if (refusal.empty()) {
        measured_.hints.push_back(ms_since(asked));
        return Move{table.people.front(), Json::parse(hint.body)};
      }
      if (refusal == "game_over") {
        table.people = api_client_->create(nth_game(table.number)).people;
        if (!table.pages.empty()) open_pages(table);
      } else if (refusal != "not_your_turn") {
        throw std::runtime_error("a hint was refused: " + hint.body);
      }
      std::ranges::rotate(table.people, table.people.begin() + 1);
    }
    return std::nullopt;
  }

  Move next_move() {
    for (int tried = 0; tried < 100'000; ++tried) {
      if (std::optional<Move> move = move_at(tables_[next_++ % tables_.size()])) return std::move(*move);
    }
    throw std::runtime_error("no game waits for a person");
  }

  /// False if it was stale.
  bool post(const Move& move) {
    const server::Reply reply = api_client_->call(move.link, "/actions", move.post);
    if (reply.status != 200 && reply.status != 409) throw std::runtime_error("an action was refused: " + reply.body);
    return reply.status == 200;
  }

  void read_pushes() {
    const bool sign_of_life = Clock::now() - last_pong_ > std::chrono::seconds(20);
    if (sign_of_life) last_pong_ = Clock::now();
    for (const Table& table : tables_) {
      for (const auto& page : table.pages) {
        ssize_t size = 0;
        while ((size = recv(page->descriptor(), buffer_.data(), buffer_.size(), MSG_DONTWAIT)) > 0) {
          measured_.pushed_bytes += static_cast<std::uint64_t>(size);
        }
        if (size == 0 || errno != EAGAIN) throw std::runtime_error("the server dropped a WebSocket");
        if (sign_of_life) page->send({'\x8A', '\x80', 0, 0, 0, 0});  // a pong, as a browser answers pings
      }
    }
  }

  std::uint16_t port_;
  std::vector<Table> tables_;
  Rng rng_;
  std::unique_ptr<rig::ApiClient> api_client_;  ///< new for each stage, since the server drops one that waits for long
  std::size_t next_ = 0;
  Clock::time_point last_pong_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
  Measured measured_;
};

LoadGenerator::LoadGenerator(std::uint16_t port, const LoadOptions& options) : options_(options) {
  for (int first = 0; first < options.games; first += games_in_a_party) {
    games_.emplace_back(port, first, std::min(games_in_a_party, options.games - first));
  }
  std::vector<std::future<void>> seated;
  seated.reserve(games_.size());
  for (SimulatedGame& simulated : games_) {
    seated.push_back(std::async(std::launch::async, [&] { simulated.sit_down(options.most_actions_before); }));
  }
  for (std::future<void>& each : seated) each.get();
  for (SimulatedGame& simulated : games_) simulated.open_pages();
}

LoadGenerator::~LoadGenerator() = default;

Measured LoadGenerator::play() {
  const auto parties = static_cast<int>(games_.size());
  const Clock::duration period = Clock::duration(std::chrono::seconds(parties)) / options_.actions_a_second;
  const int actions = options_.seconds * options_.actions_a_second / parties;
  const Clock::time_point start = Clock::now() + period;
  std::vector<std::future<Measured>> playing;
  playing.reserve(games_.size());
  for (SimulatedGame& simulated : games_) {
    playing.push_back(std::async(std::launch::async, [&] { return simulated.play(start, period, actions); }));
  }
  Measured all;
  for (std::future<Measured>& each : playing) {
    const Measured part = each.get();
    all.actions.insert(all.actions.end(), part.actions.begin(), part.actions.end());
    all.hints.insert(all.hints.end(), part.hints.begin(), part.hints.end());
    all.sockets += part.sockets;
    all.stale += part.stale;
    all.pushed_bytes += part.pushed_bytes;
  }
  return all;
}

}  // namespace hexumpire::bench
