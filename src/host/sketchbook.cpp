#include "host/sketchbook.hpp"

#include <utility>

#include "formats/json_text.hpp"

namespace hexumpire::host {
namespace {

Sketch drawn(const GameView& seen) {
  Json view = seen.json();
  Sketch sketch{seen.phase(), formats::json_text(view)};
  if (view.erase(std::string(glimpse_key)) > 0) sketch.without_glimpse = formats::json_text(view);
  return sketch;
}

}  // namespace

std::shared_ptr<const Sketch> Sketchbook::sketch(const play::Table& table, Viewer viewer, std::size_t chair) {
  std::unique_lock lock(mutex_);
  auto& [last, older] = leaves_[chair];
  if (older.game == table.game) std::swap(last, older);
  if (last.game == table.game) return last.sketch;

  // A bot's thread draws too, at a low priority, and must keep no request waiting.
  lock.unlock();
  Leaf fresh{table.game, std::make_shared<const Sketch>(drawn(*table.seen_by(viewer)))};
  lock.lock();
  older = std::exchange(last, std::move(fresh));
  return last.sketch;
}

}  // namespace hexumpire::host
