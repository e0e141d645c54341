#include "lab/ranks.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "lab/serialization.hpp"
#include "os/system.hpp"

namespace hexumpire::lab {
namespace {

using namespace std::chrono_literals;

constexpr const char* go_home = "{}";

/// What the hands of one rank share.
class WorkerRank {
 public:
  WorkerRank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned workers)
      : channel_(channel), catalogue_(catalogue), signature_{{"version", version}, {"hands", workers}} {}

  void halt() { halted_ = true; }

  void work(int worker) {
    try {
      for (Json said = {{"wants", 1}}; !said.is_null();) said = play(worker, ask(worker, std::move(said)));
    } catch (const Halted&) {
      tell(worker, {{"leaves", true}});
    } catch (const std::exception& fault) {
      tell(worker, {{"leaves", true}, {"fault", fault.what()}});
    }
  }

 private:
  void tell(int worker, Json said) {
    said.update(signature_);
    channel_.send({0, worker, formats::json_text(said)});
  }

  Json ask(int worker, Json said) {
    tell(worker, std::move(said));
    for (auto pause = 50us;; pause = std::min(2 * pause, 2000us)) {
      if (const std::optional<Channel::Message> message = channel_.receive(worker)) return Json::parse(message->text);
      std::this_thread::sleep_for(pause);
    }
  }

  /// Fetched by the first hand that needs it. Null if that hand was sent home instead.
  std::shared_ptr<const Batch> shift_numbered(int worker, int number) {
    const std::lock_guard lock(shift_lock_);
    if (number == shift_number_) return shift_;
    const Json packed = ask(worker, {{"needs_shift", true}});
    if (packed.empty()) return nullptr;
    shift_ = std::make_shared<const Batch>(deserialize_batch(packed, catalogue_));
    shift_number_ = number;
    return shift_;
  }

  /// The next letter to send; null when it is time to go home.
  Json play(int worker, const Json& order) {
    const std::shared_ptr<const Batch> batch = order.empty() ? nullptr : shift_numbered(worker, order.at("shift"));
    if (!batch) return nullptr;
    const auto began = std::chrono::steady_clock::now();
    Json games = Json::array();
    for (std::uint64_t place = order.at("begin"); place < order.at("end"); ++place)
      games.push_back(serialize(batch->play(place, halted_)));
    // Enough to make the letters cheap, and so few that no hand is left working long after the rest.
    const double pace = std::chrono::duration<double>(200ms) / (std::chrono::steady_clock::now() - began + 1us);
    const auto wants =
        static_cast<std::uint64_t>(std::clamp(static_cast<double>(games.size()) * std::min(pace, 4.0), 1.0, 64.0));
    return {{"begin", order.at("begin")}, {"games", std::move(games)}, {"wants", wants}};
  }

  Channel& channel_;
  const play::Catalogue& catalogue_;
  Json signature_;
  std::atomic<bool> halted_ = false;
  std::mutex shift_lock_;
  int shift_number_ = 0;
  std::shared_ptr<const Batch> shift_;
};

}  // namespace

Coordinator::~Coordinator() {
  const auto all_are_home = [&] {
    return std::ssize(hands_at_work_) == channel_.ranks() - 1 &&
           std::ranges::all_of(hands_at_work_, [](const auto& rank) { return rank.second == 0; });
  };
  try {
    for (; !all_are_home(); std::this_thread::sleep_for(1ms)) {
      read_letters(nullptr);
      for (const Idler& idler : std::exchange(idle_, {})) {
        channel_.send({idler.rank, idler.worker, go_home});
        --hands_at_work_[idler.rank];
      }
    }
  } catch (const std::exception&) {
    std::terminate();  // the launcher then ends the other ranks, which would otherwise wait for ever
  }
}

void Coordinator::begin(const Batch& batch) {
  ++shift_number_;
  shift_letter_ = formats::json_text(serialize(batch));
}

void Coordinator::attend(BatchQueue& queue) {
  read_letters(&queue);
  for (; !idle_.empty(); idle_.pop_front()) {
    const Idler& idler = idle_.front();
    const IndexRange game_count = queue.take(idler.wants);
    if (game_count.empty()) return;
    channel_.send(
        {idler.rank, idler.worker,
         formats::json_text({{"shift", shift_number_}, {"begin", game_count.begin}, {"end", game_count.end}})});
  }
}

void Coordinator::read_letters(BatchQueue* queue) {
  while (const std::optional<Channel::Message> message = channel_.receive(std::nullopt)) {
    const Json said = Json::parse(message->text);
    int& at_work = hands_at_work_.try_emplace(message->rank, said.at("hands").get<int>()).first->second;
    if (said.contains("leaves")) {
      --at_work;
    } else if (said.contains("needs_shift") && queue != nullptr) {
      channel_.send({message->rank, message->worker, shift_letter_});
    } else {
      idle_.push_back({message->rank, message->worker, said.value("wants", 1U)});
    }
    if (queue != nullptr) take_in(*message, said, *queue);
  }
}

void Coordinator::take_in(const Channel::Message& message, const Json& said, BatchQueue& queue) {
  const auto fail = [&](const std::string& cause) {
    queue.halt(std::make_exception_ptr(std::runtime_error(fmt::format("rank {}: {}", message.rank, cause))));
  };
  if (said.at("version") != version_)
    fail(fmt::format("it runs version {}, and rank 0 runs {}", said.at("version").get<std::string>(), version_));
  if (said.contains("fault")) fail(said.at("fault"));
  if (said.contains("leaves")) queue.halt();
  if (!said.contains("games")) return;
  std::uint64_t place = said.at("begin");
  for (const Json& game : said.at("games")) queue.put(place++, deserialize_playout(game));
  games_played_ += said.at("games").size();
}

void run_worker_rank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned threads,
                     const std::function<bool()>& goes_on) {
  WorkerRank rank(channel, version, catalogue, threads);
  std::vector<std::future<void>> workers;
  workers.reserve(threads);
  for (int worker = 0; worker < static_cast<int>(threads); ++worker)
    workers.push_back(std::async(std::launch::async, &WorkerRank::work, &rank, worker));
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(100ms) == std::future_status::timeout) {
      if (!goes_on()) rank.halt();
    }
    worker.get();
  }
}

unsigned threads_of_a_rank(const Channel& channel) {
  const auto ranks = static_cast<unsigned>(channel.ranks_on_this_machine());
  return std::clamp((std::thread::hardware_concurrency() + ranks - 1) / ranks, 1U, os::usable_cores());
}

}  // namespace hexumpire::lab
