#pragma once

#include <memory>
#include <optional>
#include <string>

namespace hexumpire::workers {

/// Messages between the ranks: the processes that mpirun or srun started. Any thread may call it.
class Channel {
 public:
  struct Message {
    int rank = 0;    ///< of the other process
    int worker = 0;  ///< the thread that it is from or for, on the rank that is not 0
    std::string text;
  };

  virtual ~Channel() = default;
  virtual void send(const Message& message) = 0;
  /// For that worker, or for any. It does not wait.
  virtual std::optional<Message> receive(std::optional<int> worker) = 0;

  int rank = 0;
  int ranks = 1;
  int ranks_on_this_machine = 1;
};

/// Null unless this process is one of several that a launcher started. Throws InputError if it is, and the program was
/// built without MPI.
std::unique_ptr<Channel> open_mpi_channel();

}  // namespace hexumpire::workers
