// How the quick bot spends its PIPs: it tries moves on a board of its own, and takes the one that gains most for each.

#include "games/battle/bots/outlook.hpp"
#include "games/battle/bots/quick.hpp"

namespace hexumpire::battle::quick {
namespace {

/// A move that gains less for each PIP is not worth making.
constexpr double least_gain = 0.02;
/// A fight goes on for some bounds, so it counts for more than one roll.
constexpr double rolls_in_a_fight = 1.65;

struct Destination {
  ElementId id;
  Square square;
  Facing facing;
};

struct Option {
  Action action{Verb::done};
  Elements group;            ///< for an `advance`, which does not name it yet
  double gain = least_gain;  ///< for each PIP
};

class Tactician {
 public:
  explicit Tactician(const View& view)
      : view_(view),
        side_(view.side()),
        open_(view.open()),
        board_(view.scenario(), open_),
        outlook_(view, side_),
        fights_(fights()) {}

  void choose(Actions& run) {
    for (const ElementId id : view_.elements(side_)) {
      if (view_.owner(id) != view_.seat()) continue;
      if (!check_fresh(view_, id)) try_line_from(id);
      if (!check_call(view_, id)) try_bringing(id);
      if (!check_free(view_, id)) offer({Verb::free, id}, worth_of(view_, id), pips_to_free);
    }
    for (const ElementId id : view_.elements(side_)) {
      if (view_.owner(id) == view_.seat() && !check_mover(view_, id)) try_alone(id);
    }
    if (!best_.group.empty()) name_the_group(run);
    run.push_back(best_.action);
  }

 private:
  double fights() { return rolls_in_a_fight * promise_of_fights(board_, side_, outlook_.zeal()); }

  /// It could fight, overlap or support there.
  [[nodiscard]] bool is_in_the_thick(Square square, Facing facing) const {
    const Side enemy = other(side_);
    const Square before = ahead(square, facing);
    const auto is_hostile = [&](Square near) { return view_.at(near, enemy) || view_.is_stronghold(near); };
    return std::ranges::any_of(all_facings, [&](Facing side) { return is_hostile(ahead(square, side)); }) ||
           is_hostile(ahead(before, left_of(facing))) || is_hostile(ahead(before, right_of(facing))) ||
           (view_.at(before, side_) && is_hostile(ahead(before, facing)));
  }

  /// What the element's place is worth on the bot's board.
  [[nodiscard]] double standing(ElementId id, const Elements& fellows) const {
    const Element& element = board_.element(id);
    if (!element.on_field()) return 0;
    const bool loses_its_shot = element.type == TroopType::artillery && element.doings.moved;
    return outlook_.of_square(id, element.square, element.facing) +
           outlook_.of_company(id, element.square, element.facing, fellows) +
           (loses_its_shot ? 0 : 1) * promise_of_missiles(board_, id);
  }

  /// What the elements have where they are.
  struct Start {
    double standing = 0;
    bool in_the_thick = false;
  };

  [[nodiscard]] Start start_of(const Elements& movers) const {
    Start start;
    for (const ElementId id : movers) {
      const Element& element = view_.element(id);
      start.standing += standing(id, movers);
      start.in_the_thick =
          start.in_the_thick || (element.on_field() && is_in_the_thick(element.square, element.facing));
    }
    return start;
  }

  double gain_from(std::span<const Destination> moves, const Start& start, const Elements& fellows = {}) {
    double gain = -start.standing;
    bool touches_fights = start.in_the_thick;
    for (const auto& [id, square, facing] : moves) {
      touches_fights = touches_fights || is_in_the_thick(square, facing);
      board_.stand(id, square, facing);
      board_.element(id).doings.moved = true;
    }
    for (const Destination& move : moves) gain += standing(move.id, fellows);
    if (touches_fights) gain += fights() - fights_;

    for (const Destination& move : moves) board_.lift(move.id);
    for (const Destination& move : moves) {
      const Element& was = board_.element(move.id) = view_.element(move.id);
      if (was.on_field()) board_.stand(move.id, was.square, was.facing);
    }
    return gain;
  }

  /// B8: the PIPs that a command's magician has a use for are spent only on something better.
  [[nodiscard]] double spell_forgone(ElementId id, int pips) const {
    const int left = view_.command(id).pips - pips;
    double forgone = 0;
    for (const ElementId caster : view_.elements(side_)) {
      if (view_.type(caster) != TroopType::magician || view_.element(caster).command != view_.element(id).command)
        continue;
      const int price = view_.element(caster).on_field() ? pips_to_cast(view_, caster) : 0;
      if (left < price && price <= left + pips) forgone = std::max(forgone, promise_of_missiles(view_, caster));
    }
    return forgone;
  }

  [[nodiscard]] double gain_for_each(ElementId id, double gain, int pips) const {
    const double price = std::max<double>(pips, 0.1);
    return gain / price <= best_.gain ? 0 : (gain - spell_forgone(id, pips)) / price;
  }

  void offer(const Action& action, double gain, int pips) {
    if (const double each = gain_for_each(action.element, gain, pips); each > best_.gain) best_ = {action, {}, each};
  }

  void try_alone(ElementId id) {
    const int pips = pips_to_move(view_, {&id, 1});
    const Reach reach(view_, id);
    const Start start = start_of({id});
    const Stop& here = reach.stops()[0];
    for (const Facing facing : all_facings) {
      if (here.facings.contains(facing))
        offer({.verb = Verb::turn, .element = id, .facing = facing}, gain_from({{{id, here.square, facing}}}, start),
              pips);
    }
    for (const Stop& stop : reach.stops().subspan(1)) {
      const Facing facing = natural_facing(view_, id, stop.square, stop.facings);
      offer({.verb = Verb::move, .element = id, .square = stop.square}, gain_from({{{id, stop.square, facing}}}, start),
            pips);
    }
  }

  /// B25, B26. A lurker comes only for a good fight; the rest are worth having for themselves.
  void try_bringing(ElementId id) {
    const bool lurks = view_.type(id) == TroopType::lurkers;
    Actions calls;
    offer_squares(view_, Verb::bring, id,
                  lurks                              ? field_depth
                  : view_.type(id) == TroopType::god ? field_depth / 2
                                                     : 1,
                  calls);
    std::optional<std::pair<double, Action>> best;
    for (const Action& call : calls) {
      const Facing facing = natural_facing(view_, id, call.square, facings_on_arrival(view_, id, call.square));
      double gain = gain_from({{{id, call.square, facing}}}, {});
      if (lurks) gain -= outlook_.of_square(id, call.square, facing);
      if (!best || gain > best->first) best = {gain, call};
    }
    const double own_worth = view_.type(id) == TroopType::hordes ? 0.3 : 2.0 * view_.troop(id).ap;
    if (best) offer(best->second, lurks ? best->first : own_worth, pips_to_bring(view_, id));
  }

  [[nodiscard]] std::optional<ElementId> fellow_at(ElementId id, Facing side) const {
    const std::optional<ElementId> next = view_.at(ahead(view_.element(id).square, side));
    return next && are_alike(view_, id, *next) && !check_fresh(view_, *next) && !view_.front_to_front(*next)
               ? next
               : std::nullopt;
  }

  /// From the left end of a front rank, the files that stand side by side.
  void try_line_from(ElementId end) {
    const Facing facing = view_.element(end).facing;
    const auto heads_a_file = [&](std::optional<ElementId> id) {
      return id && !view_.front_to_front(*id) && !fellow_at(*id, facing);
    };
    if (view_.command(end).pips == 0 || !heads_a_file(end) || heads_a_file(fellow_at(end, left_of(facing)))) return;
    std::vector<Elements> files;
    int fastest = 0;
    for (std::optional<ElementId> head = end; heads_a_file(head); head = fellow_at(*head, right_of(facing))) {
      files.emplace_back();
      for (std::optional<ElementId> id = head; id; id = fellow_at(*id, about(facing))) files.back().push_back(*id);
      fastest = std::max(fastest, view_.troop(*head).speeds.good);
    }
    for (int steps = 1; steps <= fastest; ++steps) {
      for (const Veer veer : {Veer::none, Veer::left, Veer::right})
        try_stretches(files, {.verb = Verb::advance, .number = static_cast<std::uint8_t>(steps), .veer = veer});
    }
  }

  [[nodiscard]] Destination after(const Action& advance, ElementId id) const {
    const Element& element = view_.element(id);
    const int aside = advance.veer == Veer::none ? 0 : advance.veer == Veer::left ? -1 : 1;
    return {id, ahead(ahead(element.square, element.facing, advance.number), right_of(element.facing), aside),
            element.facing};
  }

  /// Roughly what a file gains by the advance; nothing if it plainly cannot make it.
  [[nodiscard]] std::optional<double> gain_of_file(const Elements& file, const Action& advance) const {
    double gain = 0;
    for (const ElementId id : file) {
      const Destination to = after(advance, id);
      if (advance.number > view_.troop(id).speeds.good || !view_.may_stand(id, to.square)) return std::nullopt;
      gain +=
          outlook_.of_square(id, to.square, to.facing) - outlook_.of_square(id, view_.element(id).square, to.facing);
    }
    const auto [head, square, facing] = after(advance, file[0]);
    for (int back = 0; back < (view_.is_aerial(head) ? 1 : advance.number); ++back) {
      const Square on_the_way = ahead(square, facing, -back);
      if (!view_.may_stop(head, on_the_way) || is_bad_going(view_.field().terrain(on_the_way))) return std::nullopt;
    }
    const std::optional<ElementId> enemy = view_.at(ahead(square, facing), other(side_));
    return enemy ? gain + outlook_.zeal() + outlook_.edge(head, *enemy) : gain;
  }

  /// Each stretch of the line that has room to advance, and the part of it that gains most.
  void try_stretches(const std::vector<Elements>& files, const Action& advance) {
    for (std::size_t first = 0, last = 0; first < files.size(); first = ++last) {
      double running = 0;
      double most = 0;
      std::pair part{first, first};
      for (std::size_t from = first; last < files.size(); ++last) {
        const std::optional<double> gain = gain_of_file(files[last], advance);
        if (!gain) break;
        if (running < 0) std::tie(running, from) = std::pair{0.0, last};
        running += *gain;
        if (running > most) std::tie(most, part) = std::pair{running, std::pair{from, last + 1}};
      }
      try_group({files.data() + first, last - first}, advance);
      if (part != std::pair{first, last}) try_group({files.data() + part.first, part.second - part.first}, advance);
    }
  }

  void try_group(std::span<const Elements> files, Action advance) {
    Elements group;
    for (const Elements& file : files) group.insert(group.end(), file.begin(), file.end());
    if (group.size() < 2) return;
    boost::container::small_vector<Destination, 24> moves;
    for (const ElementId id : group) moves.push_back(after(advance, id));
    if (std::ranges::any_of(moves, [&](const Destination& to) {
          return view_.at(to.square) && std::ranges::count(group, view_.at(to.square)) == 0;
        }))
      return;
    const double gain = gain_for_each(group[0], gain_from({moves.data(), moves.size()}, start_of(group), group),
                                      pips_to_move(view_, {group.data(), group.size()}));
    if (gain <= best_.gain || (!can_be_picked(group) && !rectangle_of(view_, group))) return;

    for (const ElementId id : view_.elements(side_))
      board_.element(id).doings.picked = std::ranges::count(group, id) > 0;
    advance.picked = true;
    if (!plan_march(board_, advance).refusal) best_ = {advance, group, gain};
  }

  [[nodiscard]] Elements picked() const { return members_of(view_, {.verb = Verb::advance, .picked = true}); }

  /// A bot never changes its mind, so it cannot let go of what a player has picked.
  [[nodiscard]] bool can_be_picked(const Elements& group) const {
    return std::ranges::all_of(picked(), [&](ElementId id) { return std::ranges::count(group, id) > 0; });
  }

  void name_the_group(Actions& run) {
    if (const std::optional<Action> rectangle = rectangle_of(view_, best_.group)) {
      best_.action = {.verb = Verb::advance,
                      .element = rectangle->element,
                      .other = rectangle->other,
                      .number = best_.action.number,
                      .veer = best_.action.veer};
      return;
    }
    for (const ElementId id : joined_to(view_, picked().empty() ? Elements{best_.group[0]} : picked(), best_.group)) {
      if (!view_.element(id).doings.picked) run.push_back({Verb::pick, id});
    }
  }

  const View& view_;
  Side side_;
  Public open_;
  Board board_;
  Outlook outlook_;
  double fights_;
  Option best_;
};

}  // namespace

void spend_pips(const View& view, Actions& run) {
  const auto can_be_ordered = [&](ElementId id) {
    return view.command(id).pips > 0 || view.element(id).status == Status::summoned;
  };
  if (!any_of_its(view, view.seat(), can_be_ordered)) return run.push_back({Verb::done});
  Tactician(view).choose(run);
}

}  // namespace hexumpire::battle::quick
