// The quick bot's marches. It gives troops to the task that gains most for them: holding, taking or attacking a site
// this turn. Those left over close up on the best prize for a later turn, where they mass.

#include "games/campaign/bots/quick.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// In AP, at a scale of 1.
constexpr int smallest_part = 8;

using Members = SmallVector<const Element*, 128>;

/// What would take troops to a hex.
struct Order {
  Verb verb;
  GroupId group;
  Hex goal;
  Path path;
  double on_the_way = 0;  ///< Worth::of_march()
};

/// Some or all of a group, on a march.
struct Detachment : Order {
  int ap = 0;
  SmallVector<ElementId, 96> part;  ///< empty for the whole group
};

/// The AP whose orders end in a place already, and what they can expect there.
struct Sent {
  int ap = 0;
  double value = 0;
};

class OrderChooser {
 public:
  OrderChooser(const View& view, const HexEvaluator& evaluator)
      : view_(view), own_(view.own()), evaluator_(evaluator), worth_(evaluator.worth()), weights_(evaluator.weights()) {
    for (const Site& site : view.map().sites) sent_.push_back(count_sent_to(site.hex));
    for (std::size_t number = 0; number < strengths_.size(); ++number) {
      if (!own_.groups[number].ordered) list_detachments(own_.groups[number], strengths_[number]);
    }
  }

  void plot(Actions& run) {
    for (const Site& site : view_.map().sites) weigh_task(site.hex);
    if (best_ == nullptr) return run.push_back(close_up());
    if (best_->part.empty()) return run.push_back(order_for(*best_));
    for (const ElementId id : best_->part) {
      if (!own_.find(id)->picked) run.push_back({.verb = Verb::pick, .element = id});
    }
    run.push_back({Verb::split});
  }

 private:
  [[nodiscard]] Action order_for(const Order& march) const {
    Action order = about(view_, march.verb, march.group);
    order.path = march.path;
    if (march.verb == Verb::ship) order.hex = march.goal;
    return order;
  }

  [[nodiscard]] bool is_foot(const Element& element) const {
    return view_.scenario().unit(element.type).arm == battle::Arm::foot;
  }

  /// The whole group if it may go, and parts of rising size from `members`, which are those that may.
  void offer(const Order& march, int whole, const Members& members, int most_ap) {
    const int least = view_.settings().min_group;
    if (march.verb != Verb::hold && check_goal(view_, *own_.find(march.group), march.goal)) return;
    const bool is_a_task = view_.map().site_at(march.goal) != nullptr && !check_another_group(view_);
    Detachment detachment{march};
    int wanted = std::max(least, smallest_part * scale_);
    for (const Element* element : members) {
      if (detachment.ap + ap_of(view_.scenario(), *element) > most_ap) continue;
      detachment.ap += ap_of(view_.scenario(), *element);
      if (detachment.ap == whole) detachments_.push_back({march, whole});
      if (!is_a_task) continue;
      detachment.part.push_back(element->id);
      if (detachment.ap < wanted || whole - detachment.ap < least) continue;
      wanted = detachment.ap + 6 * scale_;
      // A bot never changes its mind, so it cannot let go of what a player has picked.
      const auto is_in = [&](const Element& each) {
        return !each.picked || std::ranges::count(detachment.part, each.id) > 0;
      };
      if (!has_picked_ || std::ranges::all_of(own_.elements, is_in)) detachments_.push_back(detachment);
    }
  }

  /// C48: a group with too few ships for all of it can send them off full.
  void list_shiploads(const Group& group, int whole, const Members& all) {
    const Scenario& scenario = view_.scenario();
    const Cargo cargo = cargo_of(scenario, own_, group.id);
    if (!cargo.has_ships || cargo.can_sail() || has_picked_ || check_another_group(view_)) return;
    Detachment load{{Verb::move, group.id}};
    int room = cargo.room;
    for (const Element* element : all) {
      const int ap = ap_of(scenario, *element);
      const int space = is_ship(scenario, element->type) ? 0 : ap;
      if (space > room) continue;
      room -= space;
      load.ap += ap;
      load.part.push_back(element->id);
    }
    if (std::min(load.ap, whole - load.ap) < view_.settings().min_group) return;
    for (const Link link : view_.map().links[group.hex]) {
      load.goal = link.to;
      if (view_.map().kind_of(link).sea && !view_.is_closed(view_.map().kind_of(link))) detachments_.push_back(load);
    }
    if (!view_.may_use_port(view_.seat(), group.hex)) return;
    for (const Site& site : view_.map().sites) {
      load.goal = site.hex;
      if (site.port && site.hex != group.hex) detachments_.push_back(load);
    }
  }

  /// Foot are the first to stay, and the last to go.
  void list_detachments(const Group& group, int whole) {
    Members all;
    Members mounted;
    for (const Element& element : own_.elements) {
      if (element.group == group.id) (is_foot(element) ? all : mounted).push_back(&element);
    }
    all.insert(all.end(), mounted.begin(), mounted.end());
    offer({Verb::hold, group.id, group.hex}, whole, all, grid::unreachable);
    const bool has_sailed = std::ranges::any_of(own_.groups, [](const Group& each) { return each.voyage.has_value(); });
    for (const Site& site : view_.map().sites) {
      if (!site.port) continue;
      const Order voyage{Verb::ship, group.id, site.hex};
      if (!view_.settings().fleets) {
        if (!has_sailed && !check_voyage(view_, {.hex = group.hex}, site.hex))
          offer(voyage, whole, all, view_.settings().sea_lift);
      } else if (!check_voyage(view_, group, site.hex) && !check_goal(view_, group, site.hex)) {
        detachments_.push_back({voyage, whole});
      }
    }

    if (view_.settings().fleets) list_shiploads(group, whole, all);

    std::ranges::reverse(all);
    std::ranges::reverse(mounted);
    const Marcher marcher(view_, view_.seat(), own_, group);
    Paths paths = marcher.paths_from(group.hex);
    const std::size_t open_to_all = paths.size();
    if (!mounted.empty() && mounted.size() < all.size()) {
      const Paths further = marcher.without_foot().paths_from(group.hex);
      paths.insert(paths.end(), further.begin(), further.end());
    }
    SmallVector<Hex, 64> goals = {group.hex};
    for (std::size_t number = 0; number < paths.size(); ++number) {
      const Path& path = paths[number];
      const auto is_barred = [&](Hex hex) { return !(view_.nations_in(hex) & evaluator_.enemies()).empty(); };
      if (std::ranges::count(goals, path.back()) > 0 || std::any_of(path.begin(), path.end() - 1, is_barred)) continue;
      offer({Verb::move, group.id, path.back(), path, worth_.of_march(marcher, group.hex, path)}, whole,
            number < open_to_all ? all : mounted, grid::unreachable);
      goals.push_back(path.back());
    }
  }

  [[nodiscard]] Sent count_sent_to(Hex hex) const {
    const int ap = ap_sent_to(own_, strengths_, hex);
    return {ap, evaluator_.value_of(hex, ap)};
  }

  [[nodiscard]] Sent sent_to(Hex hex) const {
    const std::optional<std::uint16_t> site = view_.map().site_numbers[hex];
    return site ? sent_[*site] : count_sent_to(hex);
  }

  /// Less what the troops could have earned elsewhere.
  [[nodiscard]] double gain_from(Hex hex, Sent sent, int more) const {
    return evaluator_.value_of(hex, sent.ap + more) - sent.value - weights_.opportunity_cost * worth_.of_ap() * more;
  }

  /// A group splits only if those who are left have something else to do, or would be no help.
  [[nodiscard]] bool rest_has_a_task(const Detachment& part) const {
    const int rest = strengths_[static_cast<std::size_t>(own_.find(part.group) - own_.groups.data())] - part.ap;
    bool all_could_go = false;
    for (const Detachment& other : detachments_) {
      if (other.group != part.group) continue;
      all_could_go = all_could_go || (other.goal == part.goal && other.part.empty());
      if (other.goal != part.goal && other.ap <= rest &&
          gain_from(other.goal, sent_to(other.goal), other.ap) > weights_.least_task * worth_.point())
        return true;
    }
    return !all_could_go || evaluator_.value_of(part.goal, part.ap + rest) - evaluator_.value_of(part.goal, part.ap) <
                                weights_.least_task * worth_.point();
  }

  /// Each detachment by itself, and with as many whole groups as make the task pay best.
  void weigh_task(Hex hex) {
    const Sent sent = sent_to(hex);
    for (const Detachment& first : detachments_) {
      if (first.goal != hex || (!first.part.empty() && !rest_has_a_task(first))) continue;
      int ap = first.ap;
      double gain = gain_from(hex, sent, ap);
      for (const Detachment& fellow : detachments_) {
        if (fellow.goal != hex || !fellow.part.empty() || fellow.group == first.group) continue;
        const double together = gain_from(hex, sent, ap + fellow.ap);
        if (together <= gain && gain > 0) continue;
        ap += fellow.ap;
        gain = together;
      }
      gain += first.on_the_way;
      // Of those who would go together, whole groups are sent first. The storm turns back one voyage in three.
      gain *= (first.verb == Verb::ship ? 0.67 : 1) * (first.part.empty() ? 1 : 0.98);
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
      if (march > 2 * (worth_.turns_left() - 1)) continue;
      // Others can be expected to have come up by then.
      const Sent sent = sent_[number];
      double gain = evaluator_.value_of(site, sent.ap + 1.3 * ap + 6 * scale_) - sent.value;
      for (int left = march; left > 0; left -= 2) gain *= left == 1 ? 1.05 * weights_.discount : weights_.discount;
      best = std::max(best, gain);
    }
    return best;
  }

  /// For the largest group that is left, as the others will gather on it.
  [[nodiscard]] Action close_up() const {
    const Detachment& largest = *std::ranges::max_element(detachments_, {}, &Detachment::ap);
    std::optional<std::pair<double, const Order*>> best;
    for (const Detachment& each : detachments_) {
      if (each.group != largest.group || !each.part.empty()) continue;
      const int sent = ap_sent_to(own_, strengths_, each.goal);
      const double merit = evaluator_.value_of(each.goal, sent + each.ap) - evaluator_.value_of(each.goal, sent) +
                           prospects_from(each.goal, sent + each.ap) + each.on_the_way;
      if (!best || merit > best->first) best = {merit, &each};
    }
    return order_for(*best.value().second);
  }

  const View& view_;
  const Dossier& own_;
  const HexEvaluator& evaluator_;
  const Worth& worth_;
  const Weights& weights_;
  int scale_ = view_.scenario().scale;
  bool has_picked_ = std::ranges::any_of(own_.elements, &Element::picked);
  Strengths strengths_ = strengths_of_groups(view_);
  SmallVector<Sent, 32> sent_;  ///< by site
  SmallVector<Detachment, 384> detachments_;
  const Detachment* best_ = nullptr;
  double best_gain_ = 0;
};

}  // namespace

void plot_next_order(const View& view, const HexEvaluator& evaluator, Actions& run) {
  OrderChooser(view, evaluator).plot(run);
}

}  // namespace hexumpire::campaign::quick
