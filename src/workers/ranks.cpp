#include "workers/ranks.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "lab/remote_worker.hpp"
#include "os/system.hpp"
#include "os/system_clock.hpp"

namespace hexumpire::workers {
namespace {

using namespace std::chrono_literals;

/// What the workers of one rank share.
class WorkerRank {
 public:
  WorkerRank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned workers)
      : channel_(channel), catalogue_(catalogue), signature_{{"version", version}, {"workers", workers}} {}

  void halt() { halted_ = true; }

  void work(int thread) try {
    lab::RemoteWorker worker(catalogue_, clock_, cache_);
    Json request = lab::RemoteWorker::first_request();
    while (accept(thread, worker, ask(thread, std::move(request)))) request = run_to_end(worker.play(), &halted_);
  } catch (const Halted&) {
    send(thread, lab::RemoteWorker::last_request(std::nullopt));
  } catch (const std::exception& fault) {
    send(thread, lab::RemoteWorker::last_request(fmt::format("rank {}: {}", channel_.rank, fault.what())));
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

  /// False when it is time to exit. The first worker that needs a batch fetches it, while the others wait.
  bool accept(int thread, lab::RemoteWorker& worker, Json reply) {
    const std::lock_guard lock(cache_lock_);
    while (!reply.empty()) {
      std::optional<Json> request = worker.accept(reply);
      if (!request) return true;
      reply = ask(thread, std::move(*request));
    }
    return false;
  }

  Channel& channel_;
  const play::Catalogue& catalogue_;
  Json signature_;
  std::atomic<bool> halted_ = false;
  os::SystemClock clock_;
  std::mutex cache_lock_;
  lab::RemoteWorker::BatchCache cache_;
};

}  // namespace

Coordinator::Coordinator(Channel& channel, std::string version, unsigned threads)
    : channel_(channel),
      version_(std::move(version)),
      local_(threads),
      dispatcher_([&channel](lab::Dispatcher::Address worker, const std::string& reply) {
        channel.send({worker.process, worker.thread, reply});
      }) {}

Coordinator::~Coordinator() {
  const auto have_all_exited = [&] {
    return std::ssize(live_workers_) == channel_.ranks - 1 &&
           std::ranges::all_of(live_workers_, [](const auto& rank) { return rank.second == 0; });
  };
  try {
    for (dispatching_ = {}; !have_all_exited(); std::this_thread::sleep_for(1ms)) {
      receive(nullptr);
      for (const auto [rank, thread] : dispatcher_.release_idle()) {
        channel_.send({rank, thread, "{}"});
        --live_workers_[rank];
      }
    }
  } catch (const std::exception&) {
    std::terminate();  // the launcher then ends the other ranks, which would otherwise wait for ever
  }
}

void Coordinator::start(std::shared_ptr<lab::BatchQueue> queue) {
  local_.start(queue);
  dispatching_ = {};  // joins the last batch's thread
  dispatching_ = std::async(std::launch::async, [this, queue] { dispatch(queue); });
}

void Coordinator::dispatch(const std::shared_ptr<lab::BatchQueue>& queue) try {
  for (dispatcher_.start(queue); dispatcher_.is_running(); std::this_thread::sleep_for(1ms)) {
    receive(queue.get());
    dispatcher_.deal();
  }
} catch (const std::exception&) {
  queue->cancel(std::current_exception());
}

void Coordinator::receive(lab::BatchQueue* queue) {
  while (const std::optional<Channel::Message> message = channel_.receive(std::nullopt)) {
    const Json request = Json::parse(message->text);
    int& live = live_workers_.try_emplace(message->rank, request.at("workers").get<int>()).first->second;
    if (request.contains("leaves")) --live;
    if (const std::string version = request.at("version"); version != version_ && queue != nullptr) {
      queue->cancel(std::make_exception_ptr(std::runtime_error(
          fmt::format("rank {}: it runs version {}, and rank 0 runs {}", message->rank, version, version_))));
    }
    if (request.contains("games") && dispatcher_.is_running()) remote_games_ += request.at("games").size();
    dispatcher_.receive({message->rank, message->worker}, request);
  }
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
