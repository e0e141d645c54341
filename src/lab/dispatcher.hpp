#pragma once

// A study's games, shared by messages among workers in other processes. A worker (remote_worker.hpp) sends a request
// and waits for the reply:
//   {wants: N}, with the `games` that it has played  ->  {batch, begin, end}: more games to play
//   {needs_batch}                                    ->  the serialized batch
//   {leaves}, perhaps with a `fault`                 ->  no reply, and the study ends

#include <compare>
#include <deque>

#include "lab/batch_queue.hpp"

namespace hexumpire::lab {

/// Answers the workers' requests. It starts no thread and never waits, and only one thread may call it at a time.
class Dispatcher {
 public:
  struct Address {
    int process = 0;
    int thread = 0;
    auto operator<=>(const Address&) const = default;
  };
  using Send = std::function<void(Address, const std::string& reply)>;

  explicit Dispatcher(Send send) : send_(std::move(send)) {}

  /// Games that are still out from an earlier queue will be ignored.
  void start(std::shared_ptr<BatchQueue> queue);
  /// A fault, the worker's or in its request, cancels the queue.
  void receive(Address worker, const Json& request);
  /// Gives games to the workers that wait. Call it after receive() and lose(), and often besides: the queue hands out
  /// nothing while it is full.
  void deal();
  /// That worker will not answer, so its games go back to the queue.
  void lose(Address worker);
  /// The workers that wait, which then get no reply from here.
  std::vector<Address> release_idle();

  [[nodiscard]] bool is_running() const { return queue_ != nullptr && !queue_->cancelled(); }
  [[nodiscard]] bool has_games_out() const { return !games_out_.empty(); }

 private:
  struct IdleWorker {
    Address address;
    std::uint64_t wants = 0;
  };
  void take_results(Address worker, const Json& request);

  Send send_;
  std::shared_ptr<BatchQueue> queue_;
  int batch_number_ = 0;
  std::string batch_text_;  ///< once a worker has asked for it
  std::deque<IdleWorker> idle_;
  std::map<Address, IndexRange> games_out_;
};

}  // namespace hexumpire::lab
