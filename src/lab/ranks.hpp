#pragma once

// Rank 0 runs the study, and each thread of the other ranks is a hand that asks it for games. Only rank 0 reads or
// writes a file. A hand writes first, and gets one answer to each letter but its last.

#include <deque>
#include <functional>
#include <map>
#include <string>

#include "lab/batch.hpp"
#include "lab/mpi_channel.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::lab {

/// Rank 0's side.
class Coordinator final : public RemoteWorkers {
 public:
  /// Ranks of another `version` might play other games, so they are refused.
  Coordinator(Channel& channel, std::string version) : channel_(channel), version_(std::move(version)) {}
  Coordinator(const Coordinator&) = delete;
  /// Waits for every hand, to send it home.
  ~Coordinator() override;

  void begin(const Batch& batch) override;
  void attend(BatchQueue& queue) override;
  /// By the other ranks.
  [[nodiscard]] std::uint64_t games_played() const { return games_played_; }

 private:
  struct Idler {
    int rank = 0;
    int worker = 0;
    std::uint64_t wants = 0;
  };
  /// Reads the letters that have come. With no roster, all work is over.
  void read_letters(BatchQueue* queue);
  void take_in(const Channel::Message& message, const Json& said, BatchQueue& queue);

  Channel& channel_;
  std::string version_;
  int shift_number_ = 0;
  std::string shift_letter_;
  std::deque<Idler> idle_;
  std::map<int, int> hands_at_work_;  ///< by rank, once it has been heard from
  std::uint64_t games_played_ = 0;
};

/// The other ranks' side: plays what rank 0 deals, until it is sent home or `goes_on` says no.
void run_worker_rank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned threads,
                     const std::function<bool()>& goes_on);

/// The threads that leave each rank on this machine its share of the cores.
unsigned threads_of_a_rank(const Channel& channel);

}  // namespace hexumpire::lab
