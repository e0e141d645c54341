// A lab worker as JavaScript sees it: web/src/browser/labWorker.ts. Only Emscripten compiles this.

#include <emscripten/bind.h>

#include "games/registry.hpp"
#include "lab/remote_worker.hpp"
#include "os/system_clock.hpp"

namespace hexumpire::browser {
namespace {

class LabWorker {
 public:
  static std::string first_request() { return lab::RemoteWorker::first_request().dump(); }

  void accept(std::string reply) { answer_.emplace(worker_.answer(std::move(reply))); }
  /// The next request, or nothing if it is not ready after that many milliseconds of play.
  std::string play(int milliseconds) {
    Task<std::string>& answer = answer_.value();
    for (const auto until = clock_.monotonic() + std::chrono::milliseconds(milliseconds); answer.step();) {
      if (clock_.monotonic() >= until) return "";
    }
    return answer.take();
  }

 private:
  games::Registry registry_;
  os::SystemClock clock_;
  lab::RemoteWorker::BatchCache cache_;
  lab::RemoteWorker worker_{registry_, clock_, cache_};
  std::optional<Task<std::string>> answer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::class_<LabWorker>("LabWorker")
      .constructor<>()
      .class_function("firstRequest", &LabWorker::first_request)
      .function("accept", &LabWorker::accept)
      .function("play", &LabWorker::play);
}

}  // namespace hexumpire::browser
