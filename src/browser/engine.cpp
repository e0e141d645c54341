#include "browser/engine.hpp"

#include "formats/json_text.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::browser {
namespace {

/// The whole store is held in memory, and read at every start.
constexpr api::LabLimits lab_limits{.stored_bytes = std::size_t{32} << 20U};

api::Request request_for(const std::string& method, const std::string& path) {
  return {.method = method, .target = "/api/v1" + path, .host = "localhost"};
}

}  // namespace

Engine::Engine(const play::Catalogue& catalogue, storage::VirtualFile& file, const Clock& clock, Client& client,
               lab::WorkerPool& pool, const std::string& page_url)
    : client_(client),
      store_(storage::open_store(file)),
      play_clock_(clock, file),
      lab_scheduler_(clock, report_),
      host_(catalogue, *store_, scheduler_, {.clocks_need_a_watcher = true}),
      executor_(lab_scheduler_, pool),
      lab_(catalogue, *store_, lab_scheduler_, executor_, {std::span(&report_file_, 1)}, lab_limits, report_),
      router_(host_, lab_, {.public_url = page_url, .everyone_is_organiser = true}, {}, report_) {}

void Engine::request(int id, const std::string& method, const std::string& path, const std::string& token,
                     std::string body) {
  api::Request request = request_for(method, path);
  if (!token.empty()) request.authorization = "Bearer " + token;
  request.body = std::move(body);
  api::Response response = router_.respond(request);
  if (!response.later) return deliver(id, std::move(response));
  if (method == "POST") long_posts_.insert(id);
  under_way_[id] = response.later([this, id](api::Response ready) { deliver(id, std::move(ready)); });
}

void Engine::deliver(int id, api::Response response) {
  under_way_.erase(id);
  long_posts_.erase(id);
  if (response.unpacked_size) response.body = api::GzipReader(response.body).read(*response.unpacked_size);
  std::string retry_after;
  for (const auto& [name, value] : response.headers) {
    if (name == "Retry-After") retry_after = value;
  }
  client_.reply(id, response.status, response.body, retry_after);
}

void Engine::subscribe(int id, const std::string& path, const std::string& token) {
  const api::Channel channel{[this, id](const std::string& message) { client_.push(id, message); },
                             [this, id] { client_.close(id); }};
  under_way_[id] = router_.subscribe(request_for("GET", path), formats::json_text({{"token", token}}), channel);
}

void Engine::cancel(int id) { under_way_.erase(id); }

void Engine::set_blank_report(std::string html) {
  blank_report_ = std::move(html);
  report_file_.bytes = blank_report_;
}

std::chrono::milliseconds Engine::step() {
  if (!long_posts_.empty() && scheduler_.run_one(TaskKind::read)) return {};
  const bool host_worked = scheduler_.run_one();
  if (lab_scheduler_.run_one() || host_worked) return {};
  const auto wait_of = [](const Scheduler& scheduler) {
    return scheduler.time_to_next_timer().value_or(PlayClock::longest_gap);
  };
  return std::max(std::min(wait_of(scheduler_), wait_of(lab_scheduler_)), std::chrono::milliseconds(1));
}

}  // namespace hexumpire::browser
