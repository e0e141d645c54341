#include "lab/dispatcher.hpp"

#include <utility>

#include "formats/json_text.hpp"
#include "lab/serialization.hpp"

namespace hexumpire::lab {

void Dispatcher::start(std::shared_ptr<BatchQueue> queue) {
  queue_ = std::move(queue);
  ++batch_number_;
  batch_text_.clear();
  games_out_.clear();
  // Better players may take a thousand times as long over a game.
  for (IdleWorker& idle : idle_) idle.wants = 1;
}

void Dispatcher::receive(Address worker, const Json& request) try {
  if (request.contains("needs_batch") && is_running()) {
    if (batch_text_.empty()) batch_text_ = formats::json_text(serialize(queue_->batch()));
    return send_(worker, batch_text_);
  }
  if (!request.contains("leaves"))
    idle_.push_back({worker, games_out_.contains(worker) ? request.value("wants", 1U) : 1});
  if (is_running()) take_results(worker, request);
} catch (const std::exception&) {
  if (queue_ != nullptr) queue_->cancel(std::current_exception());
}

void Dispatcher::take_results(Address worker, const Json& request) {
  if (request.contains("fault")) throw std::runtime_error(request.at("fault").get<std::string>());
  if (request.contains("leaves")) return queue_->cancel();
  const auto dealt = games_out_.extract(worker);
  if (!dealt) return;
  const auto [begin, end] = dealt.mapped();
  for (std::uint64_t index = begin; index < end; ++index)
    queue_->put(index, deserialize_playout(request.at("games").at(static_cast<std::size_t>(index - begin))));
}

void Dispatcher::deal() {
  for (; is_running() && !idle_.empty(); idle_.pop_front()) {
    const auto [worker, wants] = idle_.front();
    const std::optional<IndexRange> games = queue_->take(wants);
    if (!games || games->empty()) return;
    games_out_[worker] = *games;
    send_(worker, formats::json_text({{"batch", batch_number_}, {"begin", games->begin}, {"end", games->end}}));
  }
}

void Dispatcher::lose(Address worker) {
  std::erase_if(idle_, [&](const IdleWorker& idle) { return idle.address == worker; });
  if (const auto dealt = games_out_.extract(worker)) queue_->give_back(dealt.mapped());
}

std::vector<Dispatcher::Address> Dispatcher::release_idle() {
  std::vector<Address> workers;
  for (; !idle_.empty(); idle_.pop_front()) workers.push_back(idle_.front().address);
  return workers;
}

}  // namespace hexumpire::lab
