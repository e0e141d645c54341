#include "games/battle/io/prompt.hpp"
#include "games/battle/io/wire.hpp"
#include "games/battle/rules/rules.hpp"
#include "games/battle/rules/steps.hpp"
#include "play/lobby_armies.hpp"

namespace hexumpire::battle {
namespace {

/// All that write_element() reads.
bool looks_the_same(const Position& position, const Position& earlier, ElementId id) {
  const Element& element = position.element(id);
  if (element != earlier.element(id) || position.owner(id) != earlier.owner(id) ||
      position.is_general(id) != earlier.is_general(id) || position.recruit(id).name != earlier.recruit(id).name) {
    return false;
  }
  return !element.on_field() || (position.is_out_of_command(id) == earlier.is_out_of_command(id) &&
                                 zone_of(position, id) == zone_of(earlier, id));
}

Json write_element(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  const Recruit& recruit = position.recruit(id);
  Json json = Json::object();
  json["id"] = id_of(position, id);
  json["side"] = name_of(element.side);
  json["seat"] = name_of(position, position.owner(id));
  json["name"] = recruit.name;
  json["type"] = name_of(element.type);
  json["command"] = element.command;
  json["general"] = position.is_general(id);
  json["status"] = name_of(element.status);
  json["square"] = element.on_field() ? Json(name_of(element.square)) : Json();
  json["facing"] = name_of(element.facing);
  json["zone"] = write_squares(zone_of(position, id));
  json["moved"] = element.doings.moved;
  json["picked"] = element.doings.picked;
  json["out_of_command"] = element.on_field() && position.is_out_of_command(id);
  json["arrives"] = recruit.due;
  json["militia"] = recruit.militia;
  json["appearances"] = element.appearances;
  json["ones"] = element.ones;
  json["caster"] = write_id(position, element.caster);
  return json;
}

Json write_losses(Losses losses) {
  return {{"lost", losses.lost}, {"of", losses.of}, {"breaks_at", (losses.of + 1) / 2}};
}

Json write_command(const Position& position, std::size_t number) {
  const Command& command = position.open().commands[number];
  Json json = write_losses(position.losses_of_command(number));
  json["seat"] = name_of(position, command.seat);
  json["side"] = name_of(command.side);
  json["general"] = write_id(position, command.general);
  json["chief"] = &command == position.chiefs_command(command.side);
  json["demoralised"] = command.demoralised;
  json["die"] = command.die;
  json["pips"] = command.pips;
  return json;
}

Json write_armies(const View& view) {
  Json armies = Json::object();
  for (std::size_t number = 0; number < view.scenario().contingents.size(); ++number) {
    const std::optional<std::uint8_t> army =
        view.progress().step > Step::lobby ? view.progress().armies[number] : view.army_chosen_by(seat_at(number));
    armies[name_of(view, seat_at(number))] = army ? Json(play::shown_place(view.scenario().armies, *army)) : Json();
  }
  return armies;
}

Json write_stronghold(const Stronghold& stronghold) {
  return stronghold.corner ? Json{{"square", name_of(*stronghold.corner)}, {"captured", stronghold.captured}} : Json();
}

/// `earlier` may be null.
Json write_changes(const View& view, const View* earlier) {
  const Progress& progress = view.progress();
  const bool is_mustered = !view.open().elements.empty();
  Json json = Json::object();
  json["step"] = name_of(progress.step);
  json["phase_name"] = phase_name(view);
  json["bound"] = progress.bound;
  json["bounds"] = view.settings().bounds;
  json["side"] = view.viewer().seat ? Json(name_of(view.side())) : Json();
  json["defender"] = is_mustered ? Json(name_of(progress.defender)) : Json();
  json["active"] = progress.bound > 0 ? Json(name_of(progress.active)) : Json();
  json["victor"] = victor(view) ? Json(name_of(*victor(view))) : Json();
  json["prompt"] = {{"text", prompt(view)}, {"rule", rules_of(progress.step).purpose.rule}};
  json["objective"] = objective(view);
  json["armies"] = write_armies(view);
  json["field"] = write_field(view.field());
  json["stronghold"] = write_stronghold(view.open().stronghold);
  json["waiting_for"] = json["elements"] = json["commands"] = Json::array();
  for (const Seat seat : waiting_for(view)) json["waiting_for"].push_back(name_of(view, seat));
  Json& elements = json["elements"];
  for (const ElementId id : view.elements())
    elements.push_back(earlier != nullptr && looks_the_same(view, *earlier, id) ? Json(unchanged)
                                                                                : write_element(view, id));
  for (std::size_t command = 0; command < view.open().commands.size(); ++command)
    json["commands"].push_back(write_command(view, command));
  for (const Side side : both_sides) json["losses"][name_of(side)] = write_losses(view.losses(side));
  json["fights"] = write_fights(view, earlier);
  json["volley"] = progress.step == Step::aiding
                       ? write_combat(view, engagement_of(view, progress.volley, aiders_of_volley(view)))
                       : Json();
  json["ready"] = write_ids(view, ready_elements(view));
  json["choices"] = write_choices(view);
  return json;
}

}  // namespace

Json write_view(const View& view) { return write_changes(view, nullptr); }

Json write_view_since(const View& view, const View& earlier) {
  return write_changes(view, view.open().elements.size() == earlier.open().elements.size() ? &earlier : nullptr);
}

}  // namespace hexumpire::battle
