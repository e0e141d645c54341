#include "workers/mpi_channel.hpp"

#include <chrono>
#include <mutex>
#include <thread>

#ifdef HEXUMPIRE_MPI
#include <mpi.h>
#endif

#include "core/errors.hpp"
#include "core/words.hpp"
#include "os/system.hpp"

namespace hexumpire::workers {
namespace {

/// Starting MPI takes time and opens ports, so it is done only under a launcher.
bool is_one_of_several() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const std::optional<std::string> size = os::environment(name)) return integer_in(*size).value_or(1) > 1;
  }
  return os::environment("PMIX_RANK").has_value();
}

#ifdef HEXUMPIRE_MPI

/// MPI's own ways of waiting spin on a core that could be playing games, so this polls and sleeps.
class MpiChannel final : public Channel {
 public:
  MpiChannel() {
    int granted = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &granted);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_on_this_machine);
    MPI_Comm_free(&machine);
    if (granted >= MPI_THREAD_SERIALIZED) return;
    MPI_Finalize();
    throw InputError("this MPI library was built without threads");
  }
  MpiChannel(const MpiChannel&) = delete;
  ~MpiChannel() override { MPI_Finalize(); }

  /// The lock is let go while it waits, or two long messages that cross would wait for each other.
  void send(const Message& message) override {
    std::unique_lock lock(lock_);
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Isend(message.text.data(), static_cast<int>(message.text.size()), MPI_CHAR, message.rank, message.worker,
              MPI_COMM_WORLD, &request);
    for (int is_sent = 0; MPI_Request_get_status(request, &is_sent, MPI_STATUS_IGNORE), is_sent == 0;) {
      lock.unlock();
      std::this_thread::sleep_for(std::chrono::microseconds(100));
      lock.lock();
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  }

  std::optional<Message> receive(std::optional<int> worker) override {
    const std::lock_guard lock(lock_);
    int has_come = 0;
    MPI_Status status{};
    MPI_Iprobe(MPI_ANY_SOURCE, worker.value_or(MPI_ANY_TAG), MPI_COMM_WORLD, &has_come, &status);
    if (has_come == 0) return std::nullopt;
    int bytes = 0;
    MPI_Get_count(&status, MPI_CHAR, &bytes);
    Message message{status.MPI_SOURCE, status.MPI_TAG, std::string(static_cast<std::size_t>(bytes), '\0')};
    MPI_Recv(message.text.data(), bytes, MPI_CHAR, message.rank, message.worker, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return message;
  }

 private:
  std::mutex lock_;
};

#endif

}  // namespace

std::unique_ptr<Channel> open_mpi_channel() {
  if (!is_one_of_several()) return nullptr;
#ifdef HEXUMPIRE_MPI
  auto channel = std::make_unique<MpiChannel>();
  if (channel->ranks > 1) return channel;
  throw InputError("the launcher started several processes, but MPI sees only one; under Slurm, try srun --mpi=pmix");
#else
  throw InputError(
      "this hexumpire was built without MPI, so every rank would play every game; docs/lab.md says how to build it "
      "with MPI");
#endif
}

}  // namespace hexumpire::workers
