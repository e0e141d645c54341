// Which choices come with every view, and the rest, which a player asks for by picking an element or a group.

#include "games/battle/io/notation.hpp"
#include "games/battle/io/wire.hpp"
#include "games/battle/rules/rules.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

bool moves_a_group(const Action& action) {
  return action.verb >= Verb::pick && action.verb <= Verb::column && action.verb != Verb::unpick;
}

/// These are too many to send with every view.
bool comes_from_a_preview(const View& view, const Action& action) {
  const Step step = view.progress().step;
  if (step == Step::commands || step == Step::deploy || step == Step::arrivals) return action.verb != Verb::done;
  return step == Step::moves && (action.verb == Verb::move || action.verb == Verb::turn || action.verb == Verb::bring ||
                                 moves_a_group(action));
}

Actions previewed_for(const View& view, ElementId id) {
  Actions actions;
  list_choices_of(view, id, actions);
  std::erase_if(actions, [&](const Action& action) { return !comes_from_a_preview(view, action); });
  return actions;
}

Json write_why(const Verdict& refusal) {
  return refusal ? Json{{"rule", refusal->rule}, {"message", refusal->message}} : Json();
}

Verdict why_idle(const View& view, ElementId id) {
  if (!view.viewer().seat) return std::nullopt;
  const Step step = view.progress().step;
  const Element& element = view.element(id);
  const Verb verb = step != Step::moves  ? Verb::place
                    : element.on_field() ? Verb::move
                    : element.caster     ? Verb::free
                                         : Verb::bring;
  if (verb == Verb::bring && view.owner(id) == view.seat() && !check_call(view, id))
    return element.type == TroopType::lurkers ? no::no_ambush : no::enemy_too_near;
  const Square next = ahead(element.square, about(element.facing));
  return refusal(view, Actor::of(view.seat()),
                 {.verb = verb,
                  .element = id,
                  .square = view.field().contains(next) ? next : ahead(element.square, element.facing)});
}

/// A group's `choices`, and as its `limit`, what stops it going further straight ahead.
Json write_group_moves(const View& view, Action group) {
  Actions actions;
  list_group_moves(view, group, actions);
  group.verb = Verb::advance;
  group.number = 1;
  for (const Action& action : actions) {
    if (action.verb == Verb::advance && action.veer == Veer::none && action.number == group.number) ++group.number;
  }
  return {{"choices", write_each(view, actions)}, {"limit", write_why(trace_march(view, group).refusal)}};
}

/// A group that no rectangle names is moved by picking its members first.
Json moves_by_picking(const View& view, const Elements& members) {
  State state{view.open()};
  Json picks = Json::array();
  if (!refusal(view, Actor::of(view.seat()), {Verb::unpick})) picks.push_back("unpick");
  for (Element& element : state.open.elements) element.doings.picked = false;
  for (const ElementId id : joined_to(view, {members[0]}, members)) {
    state.open.elements[index(id)].doings.picked = true;
    picks.push_back(write_action(view, {Verb::pick, id}));
  }
  const View picked(view.scenario(), state, view.viewer());
  Json json = write_group_moves(picked, {.picked = true});
  for (Json& choice : json["choices"]) choice["first"] = picks;
  return json;
}

Json preview_group(const View& view, const Elements& members) {
  Json json = {{"choices", Json::array()}};
  if (!view.viewer().seat) return json;
  // A refusal that is not about the group itself: it is not the seat's turn to move, or these are not its own.
  for (const ElementId id : members) {
    const Verdict refusal = battle::refusal(view, Actor::of(view.seat()), {Verb::wheel, id, id});
    if (refusal->code == no::not_a_group.code) continue;
    json["why"] = write_why(refusal);
    return json;
  }
  Actions columns;
  for (const ElementId leader : members) {
    for (const ElementId last : members) {
      if (std::ranges::is_permutation(members_of(view, {Verb::column, leader, last}), members))
        list_column_moves(view, leader, last, columns);
    }
  }
  Verdict why = check_group(view, members);
  if (std::optional<Action> group = why ? std::nullopt : rectangle_of(view, members)) {
    json = write_group_moves(view, *group);
    // Why it cannot go straight ahead is worth saying even when it can do something else.
    group->number = 1;
    why = trace_march(view, *group).refusal;
  } else if (!why) {
    json = moves_by_picking(view, members);
    if (json["choices"].empty()) why = no::hemmed_in;
  } else if (!columns.empty()) {
    why.reset();
  }
  for (Json& choice : write_each(view, columns)) json["choices"].push_back(std::move(choice));
  if (why) json["why"] = write_why(why);
  return json;
}

/// The line, the column and the whole block that an element could move with, each named once.
Json groups_round(const View& view, ElementId id) {
  Json groups = Json::array();
  const Element& element = view.element(id);
  const bool is_moving = view.progress().step == Step::moves && view.viewer().seat == view.owner(id);
  if (!is_moving || check_fresh(view, id)) return groups;
  const Elements block = joined_to(view, {id}, view.elements(element.side).those([](ElementId) { return true; }));
  const auto level_along = [&](Facing way) {
    Elements level;
    std::ranges::copy_if(block, std::back_inserter(level), [&](ElementId another) {
      return depth_along(way, element.square, view.element(another).square) == 0;
    });
    return joined_to(view, {id}, level);
  };
  const auto offer = [&](const char* label, const Elements& members) {
    if (!check_group(view, members)) groups.push_back({{"label", label}, {"pieces", write_ids(view, members)}});
  };
  const Elements line = level_along(element.facing);
  const Elements column = level_along(right_of(element.facing));
  offer("Whole line", line);
  offer("Whole column", column);
  if (block.size() > std::max(line.size(), column.size())) offer("Whole group", block);
  return groups;
}

/// B12: the squares of the enemy zones that bind these elements.
Json zones_against(const View& view, const Elements& members) {
  Json squares = Json::array();
  if (view.progress().step != Step::moves || !view.element(members[0]).on_field()) return squares;
  const Zones zones(view, {members.data(), members.size()});
  for (std::size_t number = 0; number < view.field().size(); ++number) {
    const Square square = view.field().square(number);
    if (!zones.at(square).any.empty()) squares.push_back(name_of(square));
  }
  return squares;
}

}  // namespace

Json write_choices(const View& view) {
  Actions actions;
  const Step step = view.progress().step;
  for (const ElementId id : view.elements()) {
    // Spares the search for moves that would be left out.
    const bool has_only_previews = step <= Step::moves && view.progress().mover != id && !view.element(id).caster;
    if (!has_only_previews) list_choices_of(view, id, actions);
  }
  list_other_choices(view, actions);
  std::erase_if(actions, [&](const Action& action) { return comes_from_a_preview(view, action); });
  return write_each(view, actions);
}

Elements ready_elements(const View& view) {
  return view.elements().those([&](ElementId id) { return !previewed_for(view, id).empty(); });
}

Json preview(const View& view, std::string_view subject) {
  Elements members;
  for (const std::string_view id : split(subject, ',')) {
    const ElementId member = read_element(view, id);
    if (std::ranges::count(members, member) == 0) members.push_back(member);
  }
  Json json = members.size() > 1 ? preview_group(view, members) : Json::object();
  json["pieces"] = write_ids(view, members);
  json["zones"] = zones_against(view, members);
  if (members.size() > 1) return json;
  json["groups"] = groups_round(view, members[0]);
  Actions actions = previewed_for(view, members[0]);
  std::erase_if(actions, moves_a_group);
  json["choices"] = write_each(view, actions);
  if (const Verdict why = actions.empty() ? why_idle(view, members[0]) : std::nullopt) json["why"] = write_why(why);
  return json;
}

}  // namespace hexumpire::battle
