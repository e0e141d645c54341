#include "games/battle/bots/move_evaluator.hpp"

namespace hexumpire::battle::quick {
namespace {

class PlaceFinder {
 public:
  PlaceFinder(const View& view, MoveEvaluator& evaluator, ElementId id)
      : view_(view),
        evaluator_(evaluator),
        id_(id),
        element_(view.element(id)),
        speed_(view.troop(id).speeds.good),
        facing_(natural_facing(view, id, element_.square, FacingSet::all())) {}

  std::optional<Destination> best_place() {
    const Square onwards = evaluator_.square_values().making_for(id_);
    consider(onwards);
    for (const Facing side : {left_of(facing_), right_of(facing_), about(facing_)}) consider(ahead(onwards, side));
    consider(ahead(element_.square, facing_, speed_));
    if (facing_ != element_.facing) consider(element_.square);
    for (const ElementId other : view_.elements(element_.side)) {
      const Element& fellow = view_.element(other);
      if (other == id_ || !fellow.on_field() || distance(fellow.square, element_.square) > speed_ + 1) continue;
      for (const Facing flank : {left_of(fellow.facing), right_of(fellow.facing)}) {
        if (ahead(fellow.square, flank) != element_.square) consider(ahead(fellow.square, flank));
      }
    }
    for (int tries = 0; tries < 2 && !places_.empty(); ++tries) {
      if (const std::optional<Destination> place = reach(take_the_best())) return place;
    }
    return best_of_all();
  }

 private:
  struct Place {
    Square square;
    double merit;
  };

  void consider(Square square) {
    if (distance(element_.square, square) <= speed_ && view_.may_stop(id_, square)) weigh(square);
  }

  void weigh(Square square) {
    if (view_.occupant(ahead(square, facing_)).is_of(other(element_.side))) return;
    const SquareValues& square_values = evaluator_.square_values();
    double merit =
        square_values.of_square(id_, square, facing_) + square_values.of_company(id_, square, facing_, itself_);
    if (is_any(element_.type, TroopType::shooters, TroopType::magician))
      merit += evaluator_.missiles_from({id_, square, facing_});
    places_.push_back({square, merit});
  }

  Square take_the_best() {
    std::iter_swap(std::ranges::max_element(places_, {}, &Place::merit), places_.end() - 1);
    const Square best = places_.back().square;
    places_.pop_back();
    return best;
  }

  [[nodiscard]] std::optional<Destination> ending_at(const Stop& stop) const {
    if (stop.square != element_.square)
      return {{id_, stop.square, natural_facing(view_, id_, stop.square, stop.facings)}};
    return stop.facings.contains(facing_) ? std::optional<Destination>{{id_, stop.square, facing_}} : std::nullopt;
  }

  [[nodiscard]] std::optional<Destination> reach(Square square) const {
    const Reach reach(view_, id_, {.goal = square});
    const Stop* stop = square == element_.square ? reach.stops().data() : reach.find(square);
    return stop == nullptr ? std::nullopt : ending_at(*stop);
  }

  std::optional<Destination> best_of_all() {
    const Reach reach(view_, id_);
    places_.clear();
    for (const Stop& stop : reach.stops().subspan(1)) weigh(stop.square);
    return places_.empty() ? std::nullopt : ending_at(*reach.find(take_the_best()));
  }

  const View& view_;
  MoveEvaluator& evaluator_;
  ElementId id_;
  const Element& element_;
  int speed_;
  Facing facing_;  ///< the way that it would like to
  Elements itself_ = {id_};
  boost::container::small_vector<Place, most_squares> places_;
};

}  // namespace

std::optional<Destination> best_place_for(const View& view, MoveEvaluator& evaluator, ElementId id) {
  return PlaceFinder(view, evaluator, id).best_place();
}

}  // namespace hexumpire::battle::quick
