#include "workers/ranks.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "lab/serialization.hpp"
#include "os/system.hpp"

namespace hexumpire::workers {
namespace {

using namespace std::chrono_literals;

/// What the workers of one rank share.
class WorkerRank {
 public:
  WorkerRank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned workers)
      : channel_(channel), catalogue_(catalogue), signature_{{"version", version}, {"workers", workers}} {}

  void halt() { halted_ = true; }

  void work(int worker) try {
    for (Json request = {{"wants", 1}}; !request.is_null();) request = play(worker, ask(worker, std::move(request)));
  } catch (const Halted&) {
    send(worker, {{"leaves", true}});
  } catch (const std::exception& fault) {
    send(worker, {{"leaves", true}, {"fault", fault.what()}});
  }

 private:
  void send(int worker, Json request) {
    request.update(signature_);
    channel_.send({0, worker, formats::json_text(request)});
  }

  Json ask(int worker, Json request) {
    send(worker, std::move(request));
    for (auto pause = 50us;; pause = std::min(2 * pause, 2000us)) {
      if (const std::optional<Channel::Message> reply = channel_.receive(worker)) return Json::parse(reply->text);
      std::this_thread::sleep_for(pause);
    }
  }

  /// Fetched by the first worker that needs it. Null if that worker was told to exit instead.
  std::shared_ptr<const lab::Batch> batch_numbered(int worker, int number) {
    const std::lock_guard lock(batch_lock_);
    if (number == batch_number_) return batch_;
    const Json reply = ask(worker, {{"needs_batch", true}});
    if (reply.empty()) return nullptr;
    batch_ = std::make_shared<const lab::Batch>(lab::deserialize_batch(reply, catalogue_));
    batch_number_ = number;
    return batch_;
  }

  /// The next request to send; null when it is time to exit.
  Json play(int worker, const Json& reply) {
    const std::shared_ptr<const lab::Batch> batch = reply.empty() ? nullptr : batch_numbered(worker, reply.at("batch"));
    if (!batch) return nullptr;
    const auto began = std::chrono::steady_clock::now();
    Json games = Json::array();
    for (std::uint64_t index = reply.at("begin"); index < reply.at("end"); ++index)
      games.push_back(lab::serialize(run_to_end(batch->play(index), &halted_)));
    // Enough to make the messages cheap, and so few that no worker is left playing long after the rest.
    const double pace = std::chrono::duration<double>(200ms) / (std::chrono::steady_clock::now() - began + 1us);
    const auto wants =
        static_cast<std::uint64_t>(std::clamp(static_cast<double>(games.size()) * std::min(pace, 4.0), 1.0, 64.0));
    return {{"begin", reply.at("begin")}, {"games", std::move(games)}, {"wants", wants}};
  }

  Channel& channel_;
  const play::Catalogue& catalogue_;
  Json signature_;
  std::atomic<bool> halted_ = false;
  std::mutex batch_lock_;
  int batch_number_ = 0;
  std::shared_ptr<const lab::Batch> batch_;
};

}  // namespace

Coordinator::~Coordinator() {
  const auto have_all_exited = [&] {
    return std::ssize(live_workers_) == channel_.ranks - 1 &&
           std::ranges::all_of(live_workers_, [](const auto& rank) { return rank.second == 0; });
  };
  try {
    for (dispatcher_ = {}; !have_all_exited(); std::this_thread::sleep_for(1ms)) {
      receive(nullptr);
      for (const IdleWorker& idle : std::exchange(idle_, {})) {
        channel_.send({idle.rank, idle.worker, "{}"});
        --live_workers_[idle.rank];
      }
    }
  } catch (const std::exception&) {
    std::terminate();  // the launcher then ends the other ranks, which would otherwise wait for ever
  }
}

void Coordinator::start(std::shared_ptr<lab::BatchQueue> queue) {
  local_.start(queue);
  dispatcher_ = {};  // joins the last batch's thread
  dispatcher_ = std::async(std::launch::async, [this, queue] { dispatch(*queue); });
}

void Coordinator::dispatch(lab::BatchQueue& queue) try {
  ++batch_number_;
  batch_text_ = formats::json_text(lab::serialize(queue.batch()));
  for (; !queue.cancelled(); std::this_thread::sleep_for(1ms)) {
    for (receive(&queue); !idle_.empty(); idle_.pop_front()) {
      const IdleWorker& idle = idle_.front();
      const std::optional<lab::IndexRange> games = queue.take(idle.wants);
      if (!games || games->empty()) break;
      channel_.send({idle.rank, idle.worker,
                     formats::json_text({{"batch", batch_number_}, {"begin", games->begin}, {"end", games->end}})});
    }
  }
} catch (const std::exception&) {
  queue.cancel(std::current_exception());
}

void Coordinator::receive(lab::BatchQueue* queue) {
  while (const std::optional<Channel::Message> message = channel_.receive(std::nullopt)) {
    const Json request = Json::parse(message->text);
    int& live = live_workers_.try_emplace(message->rank, request.at("workers").get<int>()).first->second;
    if (request.contains("leaves")) {
      --live;
    } else if (request.contains("needs_batch") && queue != nullptr) {
      channel_.send({message->rank, message->worker, batch_text_});
    } else {
      idle_.push_back({message->rank, message->worker, request.value("wants", 1U)});
    }
    if (queue != nullptr) take_results(message->rank, request, *queue);
  }
}

void Coordinator::take_results(int rank, const Json& request, lab::BatchQueue& queue) {
  const auto fault = [&](const std::string& cause) {
    return std::runtime_error(fmt::format("rank {}: {}", rank, cause));
  };
  if (const std::string version = request.at("version"); version != version_)
    throw fault(fmt::format("it runs version {}, and rank 0 runs {}", version, version_));
  if (request.contains("fault")) throw fault(request.at("fault"));
  if (request.contains("leaves")) queue.cancel();
  if (!request.contains("games")) return;
  remote_games_ += request.at("games").size();
  std::uint64_t index = request.at("begin");
  for (const Json& game : request.at("games")) queue.put(index++, lab::deserialize_playout(game));
}

void run_worker_rank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned threads,
                     const std::function<bool()>& should_continue) {
  WorkerRank rank(channel, version, catalogue, threads);
  std::vector<std::future<void>> workers;
  while (workers.size() < threads)
    workers.push_back(std::async(std::launch::async, &WorkerRank::work, &rank, static_cast<int>(workers.size())));
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(100ms) == std::future_status::timeout) {
      if (!should_continue()) rank.halt();
    }
    worker.get();
  }
}

unsigned threads_of_a_rank(const Channel& channel) {
  const auto ranks = static_cast<unsigned>(channel.ranks_on_this_machine);
  return std::clamp((std::thread::hardware_concurrency() + ranks - 1) / ranks, 1U, os::usable_cores());
}

}  // namespace hexumpire::workers
