#include "games/campaign/bots/beliefs.hpp"

#include <ranges>

namespace hexumpire::campaign::quick {
namespace {

/// For a group that has never been seen, at a scale of 1.
constexpr double usual_ap = 12;

/// The mean AP of what the nation recruits with that silhouette, or with no table, of what it starts with.
double ap_behind(const Scenario& scenario, Seat seat, Silhouette silhouette) {
  double sum = 2 * scenario.scale;
  int count = 1;
  const auto add = [&](const std::vector<Levy>& levies) {
    for (const Levy& part : levies) {
      for (const UnitType type : part.troops) {
        if (scenario.silhouette(type) != silhouette) continue;
        sum += scenario.ap(type);
        ++count;
      }
    }
  };
  const Nation& nation = scenario.nation(seat);
  std::ranges::for_each(nation.rows, add);
  if (nation.rows.size() < 2) add(nation.army);
  return sum / count;
}

/// C8: as many figures are missed as are seen twice, so their sum is a fair guess.
double ap_seen(const Scenario& scenario, const Recall::Glimpse& glimpse, const Counter& counter) {
  double ap = 0;
  std::array<double, 4> behind{};  // by silhouette, once it is needed
  for (const Sighting& figure : glimpse.sightings) {
    if (figure.nation != counter.nation || figure.group != counter.group) continue;
    double& usual = behind[static_cast<std::size_t>(figure.silhouette)];
    if (!figure.type && usual == 0) usual = ap_behind(scenario, counter.nation, figure.silhouette);
    ap += figure.type ? scenario.ap(*figure.type) : usual;
  }
  return ap;
}

/// The latest look, averaged with those before it for as long as they could be of the same troops.
double estimate(const Scenario& scenario, const Recall& recall, const Counter& counter) {
  double sum = 0;
  int looks = 0;
  for (const Recall::Glimpse& glimpse : std::views::reverse(recall.glimpses)) {
    const double ap = ap_seen(scenario, glimpse, counter);
    if (looks > 0 && std::abs(ap * looks - sum) > 0.3 * sum) break;
    sum += ap;
    ++looks;
  }
  return looks == 0 ? usual_ap * scenario.scale : std::max(sum / looks, 3.0 * scenario.scale);
}

}  // namespace

Beliefs beliefs_of(const View& view, const Recall& recall) {
  Beliefs beliefs;
  for (const Counter& counter : view.open().counters)
    beliefs.push_back(counter.nation == view.seat() ? 0 : estimate(view.scenario(), recall, counter));
  return beliefs;
}

Beliefs strengths_in(const View& view, const State& world) {
  const std::vector<Counter>& counters = view.open().counters;
  Beliefs beliefs(counters.size());
  // They are in the order of their nations.
  for (auto first = counters.begin(); first != counters.end();) {
    const auto last =
        std::find_if(first, counters.end(), [&](const Counter& each) { return each.nation != first->nation; });
    for (const Element& element : world.dossiers[index(first->nation)].elements) {
      if (const auto counter = std::ranges::find(first, last, element.counter, &Counter::group); counter != last)
        beliefs[static_cast<std::size_t>(counter - counters.begin())] += ap_of(view.scenario(), element);
    }
    first = last;
  }
  return beliefs;
}

}  // namespace hexumpire::campaign::quick
