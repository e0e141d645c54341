// Events as log entries: a sentence, and what the client needs to play it out.

#include <fmt/format.h>

#include "games/battle/io/prompt.hpp"
#include "games/battle/io/wire.hpp"
#include "games/battle/rules/campaign_interface.hpp"

namespace hexumpire::battle {
namespace {

using event::Cause;

std::string for_pips(int pips) { return pips > 0 ? " for " + counted(pips, "PIP") : ""; }

/// What befell the element, and the rule.
std::pair<std::string_view, std::string_view> removal_text(const event::Removed& removed) {
  switch (removed.cause) {
    case Cause::no_room: return {"cannot recoil, and is destroyed", "B23"};
    case Cause::with_front_rank: return {"is destroyed with its front rank", "B22"};
    case Cause::over_the_edge: return {"runs off the field", "B23"};
    case Cause::no_way_out: return {"has no way to flee, and is destroyed", "B23"};
    case Cause::own_spell: return {"has rolled its second 1, and is ensorcelled for good", "B18"};
    case Cause::called_home: return {"goes home, never to return", "B25"};
    case Cause::hides: return {"hides again", "B26"};
    case Cause::result: break;
  }
  if (removed.status == Status::left) return {"leaves the field", "B21"};
  return {removed.status == Status::destroyed ? "is destroyed" : "is ensorcelled", "B21"};
}

class EventWriter {
 public:
  explicit EventWriter(const Position& position) : position_(position) {}

  Json operator()(const event::ChoseArmy& chose) const {
    return entry(
        "choice",
        fmt::format("{} brings {}", title_of(scenario(), chose.seat), position_.scenario().armies[chose.army].name),
        "B1");
  }

  Json operator()(const event::Mustered& /*mustered*/) const {
    if (is_between_nations(scenario()))
      return entry("choice", title_of(scenario(), Side::blue) + " against " + title_of(scenario(), Side::red), "B1");
    std::vector<std::string> clauses;
    for (std::size_t seat = 0; seat < position_.scenario().contingents.size(); ++seat) {
      const std::string& army = position_.scenario().armies[position_.progress().armies[seat]].name;
      clauses.push_back(title_of(scenario(), seat_at(seat)) + " fields " + army);
    }
    return entry("choice", listed(clauses), "B1");
  }

  Json operator()(const event::RolledOff& roll) const {
    const auto [blues, reds] = roll.faces;
    Json json = entry(
        "roll", fmt::format("The lower die defends: Blue {}, Red {}{}", blues, reds, blues == reds ? "; a tie" : ""),
        "B5");
    json["dice"] = {{{"face", blues}, {"side", "blue"}}, {{"face", reds}, {"side", "red"}}};
    return json;
  }

  Json operator()(const event::Defends& defends) const {
    return entry("choice", subject_for(scenario(), defends.side) + " defends", "B5", defends.side);
  }

  Json operator()(const event::Assigned& assigned) const {
    return about(assigned.id, "choice", "follows " + words(assigned.general), "B2");
  }

  Json operator()(const event::RaisedStronghold& raised) const {
    const Side side = position_.progress().defender;
    Json json = entry("stronghold", owned_by(scenario(), side, "stronghold") + " stands at " + name_of(raised.corner),
                      "B5", side);
    json["square"] = name_of(raised.corner);
    return json;
  }

  Json operator()(const event::Entered& entered) const {
    // In the order of Entrance.
    constexpr std::array<std::string_view, 4> phrases = {"deploys", "arrives", "comes on", "is freed"};
    constexpr std::array<std::string_view, 4> rules = {"B5", "B6", "B25", "B27"};
    const auto how = static_cast<std::size_t>(entered.how);
    const bool lurks = entered.how == event::Entrance::brought && position_.type(entered.id) == TroopType::lurkers;
    Json json = about(entered.id, entered.how == event::Entrance::deploys ? "deployed" : "entered",
                      fmt::format("{} at {}{}", phrases[how], name_of(entered.square), for_pips(entered.pips)),
                      lurks ? "B26" : rules[how]);
    json["legs"].push_back(write_leg(position_, {entered.id, {entered.square}, entered.facing}));
    return spending(std::move(json), entered.id, entered.pips);
  }

  Json operator()(const event::BoundBegan& began) const {
    const std::string who = title_of(scenario(), began.side);
    const std::string bound = fmt::format("bound {} of {}", began.bound, position_.settings().bounds);
    Json json =
        entry("bound", is_between_nations(scenario()) ? bound + " for " + who : who + "'s " + bound, {}, began.side);
    json["bound"] = began.bound;
    return json;
  }

  Json operator()(const event::RolledPips& rolled) const {
    const Side side = position_.open().commands[rolled.command].side;
    Json json = entry(
        "pips", fmt::format("{} rolls {}", words_for_command(position_, rolled.command), counted(rolled.face, "PIP")),
        "B7", side);
    json["dice"].push_back({{"face", rolled.face}, {"side", name_of(side)}});
    json["command"] = rolled.command;
    return json;
  }

  Json operator()(const event::Marched& marched) const {
    const Leg& first = marched.legs[0];
    const auto ids = play::mapped(marched.legs, [&](const Leg& leg) { return id_of(position_, leg.id); });
    std::string text =
        fmt::format("{} moves from {} to {}", words(first.id), name_of(first.path.front()), name_of(first.path.back()));
    if (marched.verb == Verb::turn) text = fmt::format("{} turns to face {}", words(first.id), name_of(first.facing));
    if (marched.verb == Verb::wheel)
      text = fmt::format("The group of {} turns to face {}", listed(ids), name_of(first.facing));
    if (marched.verb == Verb::advance)
      text = fmt::format("The group of {} advances {}", listed(ids), first.path.size() - 1);
    if (marched.verb == Verb::column)
      text = fmt::format("The column of {} marches to {}", listed(ids), name_of(first.path.back()));
    Json json = entry("moved", text + for_pips(marched.pips), {}, position_.element(first.id).side);
    for (const Leg& leg : marched.legs) json["legs"].push_back(write_leg(position_, leg));
    return spending(std::move(json), first.id, marched.pips);
  }

  Json operator()(const event::Faced& faced) const {
    Json json = faced.forced
                    ? about(faced.id, "faced", "turns " + name_of(faced.facing) + " to face its attacker", "B14")
                    : about(faced.id, "faced", "faces " + name_of(faced.facing));
    json["facing"] = name_of(faced.facing);
    return json;
  }

  Json operator()(const event::Clashed& clashed) const {
    // In the order of Mode.
    constexpr std::array<std::string_view, 4> phrases = {"fights", "shoots at", "trades shots with", "bespells"};
    const Engagement& engagement = clashed.engagement;
    const Json combat = write_rolled(position_, clashed);
    const std::array<int, 2> factors = {combat["a"]["total"], combat["b"]["total"]};
    const std::array totals = {clashed.faces[0] + factors[0], clashed.faces[1] + factors[1]};
    const bool is_idle = clashed.effects == std::array<Effect, 2>{};
    const std::string aid =
        engagement.aiders.empty() ? "" : ", aided by " + listed(write_ids(position_, engagement.aiders));
    Json json = about(engagement.first, "combat",
                      fmt::format("{} {}{}: {}{:+} = {} against {}{:+} = {}{}",
                                  phrases[static_cast<std::size_t>(engagement.clash.mode)],
                                  engagement.second ? words(*engagement.second) : "the stronghold", aid,
                                  clashed.faces[0], factors[0], totals[0], clashed.faces[1], factors[1], totals[1],
                                  is_idle                            ? ", to no effect"
                                  : is_doubled(totals[0], totals[1]) ? ", doubled"
                                                                     : ""),
                      "B19");
    json["combat"] = combat;
    for (const char* key : {"a", "b"})
      json["dice"].push_back({{"face", combat[key]["die"]}, {"side", combat[key]["side"]}});
    return json;
  }

  Json operator()(const event::Shifted& shifted) const {
    // In the order of Shift.
    constexpr std::array<std::string_view, 4> phrases = {"recoils", "is pushed back", "flees", "pursues"};
    Json json =
        about(shifted.leg.id, "shifted",
              fmt::format("{} to {}", phrases[static_cast<std::size_t>(shifted.how)], name_of(shifted.leg.path.back())),
              shifted.how == event::Shift::pursues ? "B24" : "B23");
    json["legs"].push_back(write_leg(position_, shifted.leg));
    return json;
  }

  Json operator()(const event::Removed& removed) const {
    const auto [phrase, rule] = removal_text(removed);
    Json json = about(removed.id, "removed", std::string(phrase), rule);
    json["status"] = name_of(removed.status);
    return json;
  }

  Json operator()(const event::Captured& /*captured*/) const {
    return entry("captured", "The stronghold is captured", "B21", other(position_.progress().defender));
  }

  Json operator()(const event::Morale& morale) const {
    return entry(
        "morale",
        words_for_command(position_, morale.command) + (morale.demoralised ? " is demoralised" : " takes heart again"),
        "B29", position_.open().commands[morale.command].side);
  }

  Json operator()(const event::Resigned& resigned) const {
    return entry("choice", subject_for(scenario(), resigned.seat) + " resigns", {}, position_.side_of(resigned.seat));
  }

  Json operator()(const event::Ended& /*ended*/) const {
    std::string text = result(position_);
    text.pop_back();
    const std::array<Defeat, 2>& defeats = position_.progress().defeats;
    const bool is_night = std::ranges::all_of(
        defeats, [](Defeat defeat) { return defeat == Defeat::none || defeat == Defeat::nightfall; });
    return entry("over", text, is_night ? "B30" : "B28");
  }

 private:
  [[nodiscard]] const Scenario& scenario() const { return position_.scenario(); }
  [[nodiscard]] std::string words(ElementId id) const { return words_for(position_, id); }

  static Json entry(std::string_view type, const std::string& sentence, std::string_view rule,
                    std::optional<Side> side = {}) {
    Json json = {{"type", type}, {"text", capitalised(sentence) + "."}};
    if (side) json["side"] = name_of(*side);
    if (!rule.empty()) json["rule"] = rule;
    return json;
  }

  [[nodiscard]] Json about(ElementId id, std::string_view type, const std::string& phrase,
                           std::string_view rule = {}) const {
    Json json = entry(type, words(id) + " " + phrase, rule, position_.element(id).side);
    json["piece"] = id_of(position_, id);
    return json;
  }

  [[nodiscard]] Json spending(Json json, ElementId id, int pips) const {
    if (pips > 0) json.update({{"command", position_.element(id).command}, {"pips", pips}});
    return json;
  }

  Position position_;
};

}  // namespace

Json write_event(const Position& position, const Event& event) { return std::visit(EventWriter{position}, event); }

}  // namespace hexumpire::battle
