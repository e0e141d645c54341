// The quick bot's marches. It gives troops to the task that gains most for them: holding, taking or attacking a site
// this turn. Those left over close up on the best prize for a later turn, where they mass.

#include "games/campaign/bots/quick.hpp"
#include "games/campaign/rules/chapters.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// What an AP could earn elsewhere in a turn, as a share of its worth.
constexpr double rent = 0.25;
/// For each turn's delay.
constexpr double discount = 0.6;
/// In AP.
constexpr int smallest_part = 8;
/// A gain that is not worth a split.
constexpr double least_task = 0.5;

/// Some or all of a group, and the order that would take it to a hex.
struct Detachment {
  Hex goal{};
  Action order;
  int ap = 0;
  std::vector<ElementId> part;  ///< empty for the whole group
};

class Planner {
 public:
  Planner(const View& view, const Assessment& assessment) : view_(view), own_(view.own()), assessment_(assessment) {
    for (const Group& group : own_.groups) {
      if (!group.ordered) list_detachments(group);
    }
  }

  void plot(Actions& run) {
    for (const Site& site : view_.map().sites) weigh_task(site.hex);
    if (best_ == nullptr) return run.push_back(close_up());
    if (best_->part.empty()) return run.push_back(best_->order);
    for (const ElementId id : best_->part) {
      if (!own_.find(id)->picked) run.push_back({.verb = Verb::pick, .element = id});
    }
    run.push_back({Verb::split});
  }

 private:
  [[nodiscard]] bool is_foot(const Element& element) const {
    return view_.scenario().troops[element.type].arm == battle::Arm::foot;
  }

  /// The whole group if it may go, and parts of rising size from `elements`, which are those that may.
  void offer(const Group& group, Hex goal, const Action& order, const std::vector<Element>& elements, int most_ap) {
    const int whole = ap_in(view_.scenario(), own_, group.id);
    const int least = view_.settings().min_group;
    Detachment detachment{goal, order};
    int wanted = std::max(least, smallest_part);
    for (const Element& element : elements) {
      if (detachment.ap + view_.scenario().ap(element.type) > most_ap) continue;
      detachment.ap += view_.scenario().ap(element.type);
      detachment.part.push_back(element.id);
      if (detachment.ap == whole) detachments_.push_back({goal, order, whole});
      if (detachment.ap < wanted || whole - detachment.ap < least || view_.map().site_at(goal) == nullptr) continue;
      wanted = detachment.ap + 6;
      // A bot never changes its mind, so it cannot let go of what a player has picked.
      const auto is_in = [&](const Element& each) {
        return !each.picked || std::ranges::count(detachment.part, each.id) > 0;
      };
      if (std::ranges::all_of(own_.elements, is_in)) detachments_.push_back(detachment);
    }
  }

  /// Foot are the first to stay, and the last to go.
  void list_detachments(const Group& group) {
    std::vector<Element> all = own_.elements;
    std::erase_if(all, [&](const Element& element) { return element.group != group.id; });
    std::ranges::stable_sort(all, {}, [&](const Element& element) { return !is_foot(element); });
    offer(group, group.hex, about(view_, Verb::hold, group.id), all, grid::unreachable);
    for (const Site& site : view_.map().sites) {
      if (!site.port || check_voyage(view_, {.hex = group.hex}, site.hex)) continue;
      Action order = about(view_, Verb::ship, group.id);
      order.hex = site.hex;
      offer(group, site.hex, order, all, view_.settings().sea_lift);
    }

    std::ranges::reverse(all);
    std::vector<Element> mounted = all;
    std::erase_if(mounted, [&](const Element& element) { return is_foot(element); });
    std::vector<Hex> goals = {group.hex};
    // With no elements, it moves as a group without foot.
    for (const Path& path : paths_of(view_.scenario(), {}, group)) {
      const auto is_barred = [&](Hex hex) { return !view_.foreigners_in(hex, view_.seat()).empty(); };
      if (std::ranges::count(goals, path.back()) > 0 || std::any_of(path.begin(), path.end() - 1, is_barred)) continue;
      const bool is_for_all = !check_path(view_.scenario(), own_, group, path);
      Action order = about(view_, Verb::move, group.id);
      order.path = path;
      offer(group, path.back(), order, is_for_all ? all : mounted, grid::unreachable);
      goals.push_back(path.back());
    }
  }

  /// Less what the troops could have earned elsewhere.
  [[nodiscard]] double gain_from(Hex hex, int sent, int more) const {
    return assessment_.promise_of(hex, sent + more) - assessment_.promise_of(hex, sent) -
           rent * assessment_.ap_worth() * more;
  }

  /// A group splits only if those who are left have something else to do, or would be no help.
  [[nodiscard]] bool rest_has_a_task(const Detachment& part) const {
    const int rest = ap_in(view_.scenario(), own_, *part.order.group) - part.ap;
    bool all_could_go = false;
    for (const Detachment& other : detachments_) {
      if (other.order.group != part.order.group) continue;
      all_could_go = all_could_go || (other.goal == part.goal && other.part.empty());
      if (other.goal != part.goal && other.ap <= rest &&
          gain_from(other.goal, ap_sent_to(view_, other.goal), other.ap) > least_task)
        return true;
    }
    return !all_could_go ||
           assessment_.promise_of(part.goal, part.ap + rest) - assessment_.promise_of(part.goal, part.ap) < least_task;
  }

  /// Each detachment by itself, and with as many whole groups as make the task pay best.
  void weigh_task(Hex hex) {
    const int sent = ap_sent_to(view_, hex);
    for (const Detachment& first : detachments_) {
      if (first.goal != hex || (!first.part.empty() && !rest_has_a_task(first))) continue;
      int ap = first.ap;
      double gain = gain_from(hex, sent, ap);
      for (const Detachment& fellow : detachments_) {
        if (fellow.goal != hex || !fellow.part.empty() || fellow.order.group == first.order.group) continue;
        const double together = gain_from(hex, sent, ap + fellow.ap);
        if (together <= gain && gain > 0) continue;
        ap += fellow.ap;
        gain = together;
      }
      // Of those who would go together, whole groups are sent first. The storm turns back one voyage in three.
      gain *= (first.order.verb == Verb::ship ? 0.67 : 1) * (first.part.empty() ? 1 : 0.98);
      if (gain <= best_gain_) continue;
      best_gain_ = gain;
      best_ = &first;
    }
  }

  /// The best that troops there could do from the next turn on.
  [[nodiscard]] double prospects_from(Hex hex, int ap) const {
    double best = 0;
    for (std::size_t number = 0; number < view_.map().sites.size(); ++number) {
      const Hex site = view_.map().sites[number].hex;
      const int march = view_.map().marches[number][hex];
      if (march > 2 * (assessment_.turns_left() - 1)) continue;
      // Others can be expected to have come up by then.
      const int sent = ap_sent_to(view_, site);
      double gain = assessment_.promise_of(site, sent + 1.3 * ap + 6) - assessment_.promise_of(site, sent);
      for (int left = march; left > 0; left -= 2) gain *= left == 1 ? 1.05 * discount : discount;
      best = std::max(best, gain);
    }
    return best;
  }

  /// For the largest group that is left, as the others will gather on it.
  [[nodiscard]] Action close_up() const {
    const Detachment& largest = *std::ranges::max_element(detachments_, {}, &Detachment::ap);
    std::optional<std::pair<double, Action>> best;
    for (const Detachment& each : detachments_) {
      if (each.order.group != largest.order.group || !each.part.empty()) continue;
      const int sent = ap_sent_to(view_, each.goal);
      const double merit = assessment_.promise_of(each.goal, sent + each.ap) - assessment_.promise_of(each.goal, sent) +
                           prospects_from(each.goal, sent + each.ap);
      if (!best || merit > best->first) best = {merit, each.order};
    }
    return best.value().second;
  }

  const View& view_;
  const Dossier& own_;
  const Assessment& assessment_;
  std::vector<Detachment> detachments_;
  const Detachment* best_ = nullptr;
  double best_gain_ = 0;
};

}  // namespace

void plot_next_order(const View& view, const Assessment& assessment, Actions& run) {
  Planner(view, assessment).plot(run);
}

}  // namespace hexumpire::campaign::quick
