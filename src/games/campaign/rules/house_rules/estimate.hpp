#pragma once

#include "games/campaign/rules/house_rules/reading.hpp"
#include "games/campaign/rules/house_rules/worth.hpp"

namespace hexumpire::campaign {

/// What effects would be worth to one nation, from what it knows, in hundredths of a victory point.
class Estimate : public Reading {
 public:
  Estimate(const View& view, const Prices& values, const Subject& about)
      : Reading(view, view.seat(), view.own(), about), prices(values), me_(view.seat()) {}

  const Prices prices;

  /// Judges all that follows as if the site were held so.
  void suppose(Hex hex, std::optional<Seat> nation) { supposed_ = {hex, nation}; }
  [[nodiscard]] std::optional<Seat> holder(Hex hex) const override {
    return supposed_ && supposed_->first == hex ? supposed_->second : controller(hex);
  }

  /// Likewise, as if the nation had troops there, or had none.
  void suppose_troops(Hex hex, bool are_there) { supposed_troops_ = {hex, are_there}; }
  [[nodiscard]] SeatSet standing_in(Hex hex) const override;
  /// The AP of the nation's largest group.
  [[nodiscard]] int largest_group() const;
  /// Of one more gold piece in its treasury.
  int of_gold_kept();

  int of_rule(const house::Rule& rule);
  int of_effects(house::Span effects);
  int of_table(std::size_t table);
  /// Of one more on that counter, for the subject.
  int of_a_point(std::size_t counter);
  /// What the nation gains if each of those gains `worth`. A rival's gain is a loss, shared among the rivals.
  [[nodiscard]] int if_gained_by(SeatSet nations, std::int64_t worth) const;
  [[nodiscard]] int if_gained_by(const house::Value& who, std::int64_t worth) const;
  /// Of an ordinary element.
  [[nodiscard]] std::int64_t element() const { return std::int64_t{2} * scenario().scale * prices.ap; }
  [[nodiscard]] static int bounded(std::int64_t worth) {
    return static_cast<int>(std::clamp<std::int64_t>(worth, -1'000'000, 1'000'000));
  }

 private:
  /// What one more of a count is worth under the rule, where `is_it(clause)` says that a clause reads that count.
  template <class IsIt>
  std::int64_t of_one_more(const house::Rule& rule, int start, const IsIt& is_it);

  Seat me_;
  std::optional<std::pair<Hex, bool>> supposed_troops_;
  std::optional<std::pair<Hex, std::optional<Seat>>> supposed_;
  int depth_ = 0;
  int effects_left_ = 2000;
};

}  // namespace hexumpire::campaign
