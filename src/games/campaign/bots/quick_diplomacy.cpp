// The quick bot's dealings. It keeps one war that pays, makes peace on its other borders, and helps nobody who is
// ahead.

#include "games/campaign/bots/quick.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// In marches.
constexpr int neighbourhood = 6;
/// So that people are not pestered, it offers peace only in one turn of this many.
constexpr int turns_between_offers = 4;

class Diplomat {
 public:
  Diplomat(const View& view, const HexEvaluator& evaluator)
      : view_(view), evaluator_(evaluator), own_ap_(ap_of(view.scenario(), view.own())) {
    for (std::size_t site = 0; site < view.map().sites.size(); ++site) weigh_site(site);
  }

  [[nodiscard]] std::optional<Action> next() const {
    if (const std::optional<Seat> overlord = view_.treaties_of(view_.seat()).overlord)
      return own_ap_ > 1.25 * evaluator_.army_of(*overlord) ? wish(*overlord, Relation::war) : std::nullopt;
    std::optional<Action> next = declaration();
    for (const Seat other : view_.players() - SeatSet{view_.seat()}) {
      if (!next) next = answer(other);
    }
    return next ? next : peace_offer();
  }

 private:
  /// A realm's appeal is that of its best site, by how near that is and how weak the realm.
  void weigh_site(std::size_t site) {
    const std::optional<Seat> holder = view_.open().control[site];
    int marches = grid::unreachable;
    for (const Group& group : view_.own().groups) marches = std::min(marches, view_.map().marches[site][group.hex]);
    if (holder == view_.seat() || marches > 4 * neighbourhood) return;
    const double gain = evaluator_.worth_of_site(site) / (1 + marches * marches / 4.0);
    if (!holder) {
      unclaimed_ = std::max(unclaimed_, gain);
      return;
    }
    const Seat realm = sovereign_of(view_, *holder);
    if (realm == view_.seat()) return;
    if (marches <= neighbourhood) neighbours_.add(realm);
    const double chance = chance_of_winning(own_ap_, evaluator_.army_of(*holder));
    appeal_[index(realm)] = std::max(appeal_[index(realm)], gain * chance);
  }

  /// Its wars, with those that it has declared or given notice of.
  [[nodiscard]] SeatSet wars() const {
    return evaluator_.enemies() | view_.treaties_of(view_.seat()).threatened |
           view_.own().dealings.wishes.nations[static_cast<std::size_t>(Relation::war)];
  }

  [[nodiscard]] std::optional<Seat> best_target(SeatSet nations) const {
    std::optional<Seat> best;
    for (const Seat nation : nations) {
      if (appeal_[index(nation)] > (best ? appeal_[index(*best)] : 0)) best = nation;
    }
    return best;
  }

  [[nodiscard]] std::optional<Action> wish(Seat other, Relation relation) const {
    Action action{.verb = Verb::relation, .nation = other, .relation = relation};
    if (has_addressed(view_.own(), action) || dealings_handler.check(view_, action)) return std::nullopt;
    return action;
  }

  /// It starts a war only for much better prospects than it has, and on an ally only when nobody else is left.
  [[nodiscard]] std::optional<Action> declaration() const {
    const SeatSet others = view_.present() - wars() - SeatSet{view_.seat()};
    std::optional<Seat> target = best_target(others - view_.friends_of(view_.seat()));
    const std::optional<Seat> present_enemy = best_target(wars());
    if (!target && !present_enemy && !view_.settings().shared_victory) target = best_target(others);
    // Where a war must be declared long before, free land is no reason to wait.
    const bool must_plan = view_.settings().war_at_new_year && view_.season() != nullptr;
    const double has = std::max(must_plan ? 0 : unclaimed_ / 2, present_enemy ? 2 * appeal_[index(*present_enemy)] : 0);
    return target && appeal_[index(*target)] > has ? wish(*target, Relation::war) : std::nullopt;
  }

  [[nodiscard]] std::optional<Action> answer(Seat other) const {
    const std::optional<Relation> offer = view_.own().dealings.offers_had.of(other);
    if (!offer || best_target(view_.present()) == other) return std::nullopt;
    const bool is_ahead = evaluator_.worth().ahead().contains(other);
    if (offer == Relation::peace)
      return !is_ahead || evaluator_.army_of(other) > own_ap_ ? wish(other, *offer) : std::nullopt;
    const bool shares_an_enemy = !(view_.at_war_with(other) & wars() & view_.players()).empty();
    return shares_an_enemy && (!is_ahead || view_.settings().shared_victory) ? wish(other, *offer) : std::nullopt;
  }

  /// To each neighbour that it is at war with, but for the one that it means to attack.
  [[nodiscard]] std::optional<Action> peace_offer() const {
    if (view_.progress().turn % turns_between_offers != 2) return std::nullopt;
    const std::optional<Seat> target = best_target(wars());
    for (const Seat enemy : neighbours_& view_.players() & view_.at_war_with(view_.seat())) {
      if (enemy == target || view_.own().dealings.offers_made.of(enemy)) continue;
      if (const std::optional<Action> offer = wish(enemy, Relation::peace)) return offer;
    }
    return std::nullopt;
  }

  const View& view_;
  const HexEvaluator& evaluator_;
  double own_ap_;
  ByNation<double> appeal_{};  ///< by sovereign
  double unclaimed_ = 0;       ///< the appeal of sites that nobody holds
  SeatSet neighbours_;
};

}  // namespace

std::optional<Action> next_dealing(const View& view, const HexEvaluator& evaluator) {
  return view.open().treaties.empty() ? std::nullopt : Diplomat(view, evaluator).next();
}

}  // namespace hexumpire::campaign::quick
