#include "host/view_cache.hpp"

#include <utility>

#include "formats/json_text.hpp"

namespace hexumpire::host {
namespace {

RenderedView render(const GameView& seen, play::TeamDuties duties) {
  Json view = seen.json();
  RenderedView rendered{seen.phase()};
  for (const play::TeamDuty& duty : duties) {
    const auto part = view.find(duty.view_key);
    if (part == view.end()) continue;
    rendered.reserved[duty.view_key] = formats::json_text(*part);
    view.erase(part);
  }
  rendered.view.text = formats::json_text(view);
  return rendered;
}

}  // namespace

std::shared_ptr<const RenderedView> ViewCache::rendered(const play::Table& table, Viewer viewer, std::size_t slot,
                                                        play::TeamDuties duties) {
  std::unique_lock lock(mutex_);
  auto& [last, older] = entries_[slot];
  if (older.game == table.game) std::swap(last, older);
  if (last.game == table.game) return last.rendered;

  // A bot's thread renders too, at a low priority, and must keep no request waiting.
  lock.unlock();
  Entry fresh{table.game, std::make_shared<const RenderedView>(render(*table.seen_by(viewer), duties))};
  lock.lock();
  older = std::exchange(last, std::move(fresh));
  return last.rendered;
}

}  // namespace hexumpire::host
