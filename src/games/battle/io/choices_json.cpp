// Legal actions with what a player needs to choose between them: words, paths, PIPs and odds.

#include <fmt/format.h>

#include "games/battle/io/notation.hpp"
#include "games/battle/io/prompt.hpp"
#include "games/battle/io/wire.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

constexpr std::array<std::string_view, 4> compass = {"north", "east", "south", "west"};

/// The close combats that these moves would start or change.
Json fights_after(const Position& position, std::span<const Leg> legs) {
  const auto is_in_reach = [&](const Leg& leg) {
    const Side side = position.element(leg.id).side;
    const bool is_at_the_walls =
        position.open().stronghold.corner && position.distance_to_stronghold(leg.path.back()) == 1;
    return is_at_the_walls || position.distance_to_enemy(side, leg.path.back()) <= 2;
  };
  if (position.progress().bound == 0 || std::ranges::none_of(legs, is_in_reach)) return Json::array();
  Public open = position.open();
  Board board(position.scenario(), open);
  for (const Leg& leg : legs) {
    board.stand(leg.id, leg.path.back(), leg.facing);
    board.element(leg.id).doings.moved = true;
  }
  const Json before = write_fights(position);
  Json changed = Json::array();
  for (Json& fight : write_fights(board)) {
    if (std::find(before.begin(), before.end(), fight) == before.end()) changed.push_back(std::move(fight));
  }
  return changed;
}

class ChoiceWriter {
 public:
  ChoiceWriter(const View& view, const Action& action) : view_(view), action_(action), id_(action.element) {
    choice_["action"] = write_action(view, action);
    choice_["verb"] = word_for(action.verb);
  }

  Json write() && {
    switch (action_.verb) {
      case Verb::army:
        choice_["number"] = action_.number + 1;
        choice_["detail"] = view_.scenario().armies[action_.number].summary;
        label(view_.scenario().armies[action_.number].name);
        break;
      case Verb::assign: aimed("{} follows {}"); break;
      case Verb::stronghold: label("Raise the stronghold at " + square()); break;
      case Verb::place: enter("Place {} at ", view_.element(id_).facing); break;
      case Verb::bring:
        choice_["pips"] = pips_to_bring(view_, id_);
        enter("Bring {} on at ",
              natural_facing(view_, id_, action_.square, facings_on_arrival(view_, id_, action_.square)));
        break;
      case Verb::free:
        choice_["pips"] = pips_to_free;
        about("Free {}");
        break;
      case Verb::face: face(); break;
      case Verb::turn: view_.progress().step == Step::turning ? face() : march(); break;
      case Verb::cast:
      case Verb::shoot: volley(); break;
      case Verb::aid: aid(); break;
      case Verb::fight: combat("Roll {}'s combat", close_combat(view_, id_)); break;
      case Verb::lead: combat("{} leads the assault", assault(view_, id_, assaulters(view_))); break;
      case Verb::assault:
        label("Assault the stronghold");
        choice_["combat"] = write_combat(view_, strongest_assault(view_, assaulters(view_)));
        break;
      case Verb::unpick: label("Let the group go"); break;
      case Verb::done: label(done_label(view_)); break;
      default: march();
    }
    return std::move(choice_);
  }

 private:
  void label(const std::string& text) { choice_["label"] = capitalised(text); }
  void about(const std::string& form) {
    choice_["piece"] = id_of(view_, id_);
    label(fmt::format(fmt::runtime(form), words_for(view_, id_)));
  }
  void aimed(const char* form) {
    choice_["piece"] = id_of(view_, id_);
    choice_["target"] = id_of(view_, action_.other);
    label(fmt::format(fmt::runtime(form), words_for(view_, id_), words_for(view_, action_.other)));
  }
  std::string square() { return choice_["square"] = name_of(action_.square); }
  std::string facing() {
    choice_["facing"] = name_of(action_.facing);
    return std::string(compass[index(action_.facing)]);
  }

  void show(std::span<const Leg> legs) {
    for (const Leg& leg : legs) choice_["legs"].push_back(write_leg(view_, leg));
    if (Json fights = fights_after(view_, legs); !fights.empty()) choice_["fights"] = std::move(fights);
  }
  void enter(const char* form, Facing way) {
    about(form + square());
    show(std::array{Leg{id_, {action_.square}, way}});
  }
  void face() {
    about("Face {} " + facing());
    show(std::array{Leg{id_, {view_.element(id_).square}, action_.facing}});
  }

  void march() {
    const March march = trace_march(view_, action_);
    const std::string way = action_.veer == Veer::left ? "left" : "right";
    if (action_.veer != Veer::none) choice_["veer"] = way;
    if (action_.verb == Verb::move) about("Move {} to " + square());
    if (action_.verb == Verb::turn) about("Turn {} " + facing());
    if (action_.verb == Verb::column) about("Follow {} to " + square());
    if (action_.verb == Verb::wheel) label("Turn " + way + " on the spot");
    if (action_.verb == Verb::advance) {
      choice_["number"] = action_.number;
      label(fmt::format("Advance {}{}", action_.number, action_.veer == Veer::none ? "" : ", edging " + way));
    }
    choice_["pips"] = march.pips;
    show({march.legs.data(), march.legs.size()});
  }

  void combat(const char* form, const Engagement& engagement) {
    about(form);
    choice_["combat"] = write_combat(view_, engagement);
  }
  void volley() {
    const Volley volley{action_.verb == Verb::cast, id_, action_.other};
    aimed(volley.is_spell ? "{} bespells {}" : "{} shoots at {}");
    if (volley.is_spell) choice_["pips"] = pips_to_cast(view_, id_);
    choice_["combat"] = write_combat(view_, engagement_of(view_, volley, {}));
  }
  void aid() {
    const Volley& volley = view_.progress().volley;
    Elements aiders = aiders_of_volley(view_);
    aiders.push_back(id_);
    if (volley.is_spell) choice_["pips"] = pips_to_aid(view_, id_);
    combat("{} aids", engagement_of(view_, volley, aiders));
  }

  const View& view_;
  Action action_;
  ElementId id_;
  Json choice_ = Json::object();
};

}  // namespace

Json write_leg(const Position& position, const Leg& leg) {
  return {{"piece", id_of(position, leg.id)}, {"path", write_squares(leg.path)}, {"facing", name_of(leg.facing)}};
}

Json write_each(const View& view, const Actions& actions) {
  return play::json_array(actions, [&](const Action& action) { return ChoiceWriter(view, action).write(); });
}

Json advise(const View& view, const Action& action) {
  if (action.verb == Verb::pick) return Json::object();
  const Json choice = ChoiceWriter(view, action).write();
  Json step = {{"text", choice.at("label")}};
  if (action.verb == Verb::advance) {
    const auto ids = play::mapped(members_of(view, action), [&](ElementId id) { return id_of(view, id); });
    step["text"] = fmt::format("{} with {}", choice.at("label").get<std::string>(), listed(ids));
  }
  for (const Json& leg : choice.value("legs", Json::array())) step["paths"].push_back(leg.at("path"));
  if (action.verb == Verb::cast || action.verb == Verb::shoot) {
    step["paths"].push_back(
        Json::array({name_of(view.element(action.element).square), name_of(view.element(action.other).square)}));
  }
  return step;
}

}  // namespace hexumpire::battle
