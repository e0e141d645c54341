#include "lab/remote_worker.hpp"

#include <algorithm>
#include <new>

#include "formats/json_text.hpp"
#include "lab/serialization.hpp"

namespace hexumpire::lab {

Json RemoteWorker::last_request(const std::optional<std::string>& fault) {
  Json request = {{"leaves", true}};
  if (fault) request["fault"] = *fault;
  return request;
}

std::optional<Json> RemoteWorker::accept(const Json& reply) {
  if (reply.contains("begin")) {
    batch_number_ = reply.at("batch");
    games_ = {reply.at("begin"), reply.at("end")};
  } else {
    cache_ = {batch_number_, std::make_shared<const Batch>(deserialize_batch(reply, catalogue_))};
  }
  if (cache_.number != batch_number_) return Json{{"needs_batch", true}};
  batch_ = cache_.batch;
  return std::nullopt;
}

Task<Json> RemoteWorker::play() const {
  using namespace std::chrono_literals;
  const std::chrono::milliseconds began = clock_.monotonic();
  Json games = Json::array();
  for (std::uint64_t index = games_.begin; index < games_.end; ++index) {
    const Playout game = co_await batch_->play(index);
    games.push_back(serialize(game));
  }
  // Enough to make the messages cheap, and so few that no worker is left playing long after the rest.
  const double pace = std::chrono::duration<double>(200ms) / (clock_.monotonic() - began + 1ms);
  const double wants = std::clamp(static_cast<double>(games.size()) * std::min(pace, 4.0), 1.0, 64.0);
  Json request;
  request["wants"] = static_cast<unsigned>(wants);
  request["games"] = std::move(games);
  co_return request;
}

Task<std::string> RemoteWorker::answer(std::string reply) try {
  std::optional<Json> request = accept(Json::parse(reply));
  if (!request) request = co_await play();
  co_return formats::json_text(*request);
} catch (const std::bad_alloc&) {
  throw;
} catch (const std::exception& fault) {
  co_return formats::json_text(last_request(fault.what()));
}

}  // namespace hexumpire::lab
