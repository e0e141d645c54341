#pragma once

#include "lab/batch_queue.hpp"
#include "play/catalogue.hpp"
#include "runtime/clock.hpp"

namespace hexumpire::lab {

/// Plays what a Dispatcher sends it; dispatcher.hpp lists the messages. It starts no thread and never waits.
class RemoteWorker {
 public:
  /// The workers of one process share it, so that each batch is sent there once. Only accept() uses it.
  struct BatchCache {
    int number = 0;
    std::shared_ptr<const Batch> batch;
  };

  RemoteWorker(const play::Catalogue& catalogue, const Clock& clock, BatchCache& cache)
      : catalogue_(catalogue), clock_(clock), cache_(cache) {}

  static Json first_request() { return {{"wants", 1}}; }
  static Json last_request(const std::optional<std::string>& fault);

  /// Gives another request to send, or nothing once it has all that play() needs.
  std::optional<Json> accept(const Json& reply);
  /// Gives the request that carries the results.
  [[nodiscard]] Task<Json> play() const;
  /// Both, as text, for a worker that is alone in its process. It throws only when memory has run out, which is no
  /// fault of the study's: another worker may yet play those games.
  Task<std::string> answer(std::string reply);

 private:
  const play::Catalogue& catalogue_;
  const Clock& clock_;
  BatchCache& cache_;
  int batch_number_ = 0;
  std::shared_ptr<const Batch> batch_;
  IndexRange games_;
};

}  // namespace hexumpire::lab
