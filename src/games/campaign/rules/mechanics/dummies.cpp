#include "games/campaign/rules/mechanics/dummies.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"

namespace hexumpire::campaign {
namespace {

bool is_in_company(const Position& position, Seat nation, Hex hex) {
  return !((position.nations_in(hex) | position.inside(hex)) - SeatSet{nation}).empty() ||
         !(position.forces_in(hex) & position.at_war_with(nation)).empty();
}

/// Real troops would take it, besiege it, or keep another nation from recruiting there.
bool is_foreign_site(const Position& position, Seat nation, Hex hex) {
  if (position.map().site_at(hex) == nullptr) return false;
  const auto is_its_centre = [&](Seat owner) { return position.scenario().nation(owner).has_centre(hex); };
  const std::optional<Seat> holder = position.controller(hex);
  const SeatSet enemies = position.at_war_with(nation) & position.present();
  return !holder || enemies.contains(*holder) || !nations_where(enemies, is_its_centre).empty();
}

void unmask(Referee& referee, bool has_stopped) {
  if (!referee.settings().dummies) return;
  // All are found before any goes, so two that meet both go.
  event::Vanished found{.were_dummies = true};
  for (const Counter& counter : referee.open().counters) {
    const Dossier& own = referee.dossier(counter.nation);
    if (own.dummy(counter.group) == nullptr) continue;
    if (is_in_company(referee, counter.nation, counter.hex) ||
        (has_stopped && is_foreign_site(referee, counter.nation, counter.hex) &&
         find_by(own.groups, &Group::hex, counter.hex) == nullptr))
      found.counters.push_back(counter);
  }
  for (const Counter& counter : found.counters) {
    std::erase_if(referee.dossier(counter.nation).dummies,
                  [&](const Dummy& dummy) { return dummy.group.id == counter.group; });
  }
  if (!found.counters.empty()) referee.show(std::move(found));
}

std::vector<UnitType> troops_in(const Dossier& own, GroupId group) {
  std::vector<UnitType> troops;
  for (const Element& element : own.elements) {
    if (element.group == group) troops.push_back(element.type);
  }
  return troops;
}

/// Or else the new number would always be the dummy.
void change_numbers(Dossier& own, Dummy& dummy, Group& model) {
  for (Element& element : own.elements) {
    if (element.group == model.id) element.group = dummy.group.id;
  }
  for (Act& act : own.acts) {
    if (act.group == model.id) act.group = dummy.group.id;
  }
  for (Dummy& other : own.dummies) {
    if (other.model == model.id) other.model = dummy.group.id;
  }
  std::swap(dummy.group.id, model.id);
  std::ranges::sort(own.groups, {}, &Group::id);
}

}  // namespace

std::vector<Group> pieces_of(const Dossier& own) {
  std::vector<Group> pieces = own.groups;
  for (const Dummy& dummy : own.dummies) {
    if (!dummy.scrapped) pieces.insert(std::ranges::upper_bound(pieces, dummy.group.id, {}, &Group::id), dummy.group);
  }
  return pieces;
}

int dummies_left(const Position& position, const Dossier& own) {
  return position.settings().most_dummies - static_cast<int>(std::ranges::count(own.dummies, false, &Dummy::scrapped));
}

Verdict check_dummy(const View& view, const Action& action) {
  if (!view.settings().dummies) return no::no_dummies;
  const Group* group = group_named(view, action);
  if (action.verb == Verb::scrap)
    return unless(group == nullptr && piece_named(view, action) != nullptr, no::not_a_dummy);
  if (group == nullptr) return no::no_such_group;
  if (dummies_left(view, view.own()) <= 0) return no::too_many_dummies;
  return unless(!is_in_company(view, view.seat(), group->hex), no::dummy_in_company);
}

void apply_dummy(Referee& referee, Seat nation, const Action& action) {
  Dossier& own = referee.dossier(nation);
  if (action.verb == Verb::scrap) {
    Dummy& dummy = *own.dummy(*action.group);
    dummy.scrapped = true;
    dummy.group.path.clear();
    // Nobody has seen one that is new.
    std::erase_if(own.dummies, [](const Dummy& each) { return each.scrapped && each.model; });
    return;
  }
  const Group formed = referee.form_group(nation, own.find(*action.group)->hex);
  std::erase_if(own.groups, [&](const Group& group) { return group.id == formed.id; });
  own.dummies.push_back({Group{formed.id, formed.hex}, troops_in(own, *action.group), action.group});
}

void review_dummies_orders(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  for (Dummy& dummy : own.dummies) {
    if (check_march(referee, nation, own, dummy.group)) dummy.group.path.clear();
  }
}

void set_out_dummies(Referee& referee) {
  for (const Seat nation : referee.nations()) {
    for (const Dummy& dummy : referee.dossier(nation).dummies) {
      if (!dummy.model) add_counter(referee.open().counters, {nation, dummy.group.id, dummy.group.hex});
    }
  }
}

std::optional<Public> without_dummies(Referee& referee) {
  if (!referee.settings().dummies) return std::nullopt;
  Public board = referee.open();
  std::erase_if(board.counters, [&](const Counter& counter) {
    return referee.dossier(counter.nation).dummy(counter.group) != nullptr;
  });
  return board;
}

void put_dummies_out(Referee& referee) {
  if (!referee.settings().dummies) return;
  for (const Seat nation : referee.movers()) {
    Dossier& own = referee.dossier(nation);
    std::erase_if(own.dummies, [](const Dummy& dummy) { return dummy.scrapped; });
    for (Dummy& dummy : own.dummies) {
      const std::optional<GroupId> copied = std::exchange(dummy.model, std::nullopt);
      Group* model = copied ? own.find(*copied) : nullptr;
      if (model == nullptr || referee.roll(RollPurpose::dummy, index(nation)) <= 3) continue;
      referee.tell(nation, event::Regrouped{event::Regrouped::renumbered, nation, dummy.group.id, model->id});
      change_numbers(own, dummy, *model);
    }
  }
}

void unmask_dummies_that_meet(Referee& referee) { unmask(referee, false); }
void unmask_dummies_that_stay(Referee& referee) { unmask(referee, true); }

bool stands_for_something(const Dossier& own, const Counter& counter) {
  const Dummy* dummy = own.dummy(counter.group);
  return dummy != nullptr ? !dummy->model : std::ranges::count(own.elements, counter.group, &Element::counter) > 0;
}

std::optional<std::string_view> fault_in_dummies(const View& view) {
  const Dossier& own = view.own();
  if (!own.dummies.empty() && (!view.settings().dummies || dummies_left(view, own) < 0))
    return "a nation has too many dummies";
  const bool is_drafted = view.stage() == Stage::orders || view.stage() == Stage::over;
  for (const Dummy& dummy : own.dummies) {
    const Group& group = dummy.group;
    if (own.find(group.id) != nullptr || own.dummy(group.id) != &dummy) return "a dummy has another's number";
    if (dummy.look.empty() || group.voyage || group.at_sea) return "a dummy looks like nothing, or sails";
    if ((dummy.model || dummy.scrapped) && !is_drafted) return "a dummy was never put out, or never taken away";
    if (!dummy.model && !has_its_counter(view, view.seat(), group.id, group)) return "a dummy has no counter";
    if (view.stage() == Stage::orders && check_march(view, view.seat(), own, group))
      return "a dummy has an illegal path";
  }
  return std::nullopt;
}

void draw_dummies(const View& view, Seat nation, Dossier& dossier, Rng& rng) {
  if (!view.settings().dummies || view.stage() != Stage::orders) return;
  const std::optional<Figures>& figures = view.scenario().nation(nation).figures;
  for (std::size_t number = dossier.groups.size(); number-- > 0 && dummies_left(view, dossier) > 0;) {
    const Group group = dossier.groups[number];
    const bool is_one_too_many = figures && std::ssize(dossier.groups) > figures->total();
    if (is_in_company(view, nation, group.hex) || (!is_one_too_many && rng.below(4) > 0)) continue;
    dossier.dummies.push_back({group, troops_in(dossier, group.id)});
    std::erase_if(dossier.elements, [&](const Element& element) { return element.group == group.id; });
    std::erase_if(dossier.groups, [&](const Group& each) { return each.id == group.id; });
  }
}

}  // namespace hexumpire::campaign
