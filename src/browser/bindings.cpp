// The engine as JavaScript sees it: web/src/browser/engine.d.ts. Only Emscripten compiles this.

#include <emscripten/bind.h>

#include "browser/engine.hpp"
#include "core/errors.hpp"
#include "games/registry.hpp"
#include "os/system_clock.hpp"

namespace hexumpire::browser {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

class ScriptFile final : public storage::VirtualFile {
 public:
  explicit ScriptFile(val file) : file_(std::move(file)) {}

  [[nodiscard]] std::int64_t size() const override { return static_cast<std::int64_t>(file_["size"].as<double>()); }
  void read(std::int64_t offset, std::span<unsigned char> bytes) const override {
    file_.call<void>("read", static_cast<double>(offset), typed_memory_view(bytes.size(), bytes.data()));
  }
  void write(std::int64_t offset, std::span<const unsigned char> bytes) override {
    file_.call<void>("write", static_cast<double>(offset), typed_memory_view(bytes.size(), bytes.data()));
  }
  void truncate(std::int64_t size) override { file_.call<void>("truncate", static_cast<double>(size)); }
  [[nodiscard]] bool is_writable() const override { return file_.call<bool>("isWritable"); }

 private:
  val file_;
};

class ScriptClient final : public Client {
 public:
  explicit ScriptClient(val client) : client_(std::move(client)) {}

  void reply(int id, unsigned status, const std::string& body, const std::string& retry_after) override {
    client_.call<void>("reply", id, status, body, retry_after);
  }
  void push(int id, const std::string& message) override { client_.call<void>("push", id, message); }
  void close(int id) override { client_.call<void>("close", id); }
  void report(const std::string& fault) override { client_.call<void>("report", fault); }

 private:
  val client_;
};

class ScriptPool final : public lab::WorkerPool {
 public:
  explicit ScriptPool(val pool) : pool_(std::move(pool)) {}

  [[nodiscard]] int size() const override { return pool_["size"].as<int>(); }
  void start(int worker) override { pool_.call<void>("start", worker); }
  void send(int worker, const std::string& reply) override { pool_.call<void>("send", worker, reply); }
  void end(int worker) override { pool_.call<void>("end", worker); }

 private:
  val pool_;
};

/// Made first, since the engine refers to them.
struct EngineParts {
  ScriptFile file;
  ScriptClient client;
  ScriptPool pool;
  games::Registry registry;
  os::SystemClock clock;
};

struct ScriptEngine : private EngineParts, Engine {
  ScriptEngine(val script_file, val script_client, val script_pool, const std::string& page_url)
      : EngineParts{ScriptFile(std::move(script_file)), ScriptClient(std::move(script_client)),
                    ScriptPool(std::move(script_pool))},
        Engine(registry, file, clock, client, pool, page_url) {}
};

std::unique_ptr<ScriptEngine> open_engine(val file, val client, val pool, const std::string& page_url) try {
  return std::make_unique<ScriptEngine>(std::move(file), std::move(client), std::move(pool), page_url);
} catch (const std::exception& error) {
  val::global("Error").new_(std::string(error.what())).throw_();
}

double step_engine(Engine& engine) { return static_cast<double>(engine.step().count()); }

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::class_<Engine>("Engine")
      .function("request", &Engine::request)
      .function("subscribe", &Engine::subscribe)
      .function("cancel", &Engine::cancel)
      .function("hearWorker", &Engine::hear_worker)
      .function("loseWorker", &Engine::lose_worker)
      .function("setBlankReport", &Engine::set_blank_report)
      .function("step", &step_engine);
  emscripten::class_<ScriptEngine, emscripten::base<Engine>>("ScriptEngine");
  emscripten::function("openEngine", &open_engine);
}

}  // namespace hexumpire::browser
