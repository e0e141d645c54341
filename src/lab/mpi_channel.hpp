#pragma once

#include <memory>
#include <optional>
#include <string>

namespace hexumpire::lab {

/// Letters between the processes that mpirun or srun started. Any thread may call it.
class Channel {
 public:
  struct Message {
    int rank = 0;    ///< of the other process
    int worker = 0;  ///< which thread of the rank that is not 0 it is from or for
    std::string text;
  };

  virtual ~Channel() = default;
  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int ranks() const = 0;
  /// This one included.
  [[nodiscard]] virtual int ranks_on_this_machine() const = 0;
  virtual void send(const Message& message) = 0;
  /// For that hand, or for any. It does not wait.
  virtual std::optional<Message> receive(std::optional<int> worker) = 0;
};

/// Null unless this process is one of several that a launcher started. Throws InputError if it is, and the program was
/// built without MPI.
std::unique_ptr<Channel> open_mpi_channel();

}  // namespace hexumpire::lab
