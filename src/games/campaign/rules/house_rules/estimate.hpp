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
  Seat me_;
  std::optional<std::pair<Hex, std::optional<Seat>>> supposed_;
  int depth_ = 0;
  int effects_left_ = 2000;
};

}  // namespace hexumpire::campaign
