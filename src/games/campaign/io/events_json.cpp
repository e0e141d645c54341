// The log: each event in words, with what the client needs to play it out.

#include <numeric>

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/diplomacy_json.hpp"
#include "games/campaign/io/mechanics/powers_json.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/secrets.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/prompt.hpp"
#include "games/campaign/io/wire.hpp"
#include "play/partial_entry.hpp"

namespace hexumpire::campaign {
namespace {

Json entry(std::string_view type, std::string_view rule, const std::string& text, Json more = Json::object()) {
  more.update({{"type", type}, {"rule", rule}, {"text", text}});
  return more;
}

/// Nations' names may be singular or plural, so each sentence is in the past tense, or has a group for its subject.
class EventWriter {
 public:
  explicit EventWriter(const Position& position, int turn)
      : position_(position), scenario_(position.scenario()), turn_(turn) {}

  Json operator()(const event::TurnBegan& began) const {
    const std::string season = words_for_season(scenario_, turn_);
    return entry("turn", "C23",
                 fmt::format("Turn {} of {}{}.", turn_, began.turns, season.empty() ? "" : ": " + season));
  }

  Json operator()(const event::Recruited& recruited) const {
    const auto parts =
        play::mapped(recruited.levies, [&](const Levy& levy) { return words_for_levy(recruited.nation, levy); });
    const std::string what = parts.empty() ? ", but every centre is lost" : ": " + listed(parts, "and also");
    return entry("recruited", parts.empty() ? "C6" : "C4",
                 fmt::format("{} rolled {} for recruits{}.", name(recruited.nation), recruited.face, what),
                 {{"nation", id(recruited.nation)},
                  {"dice", {recruited.face}},
                  {"levies", write_levies(scenario_, {recruited.levies.data(), recruited.levies.size()})}});
  }

  Json operator()(const event::Enlisted& enlisted) const {
    const std::string what =
        enlisted.shortfall == event::Shortfall::none     ? words_for_levy(enlisted.nation, enlisted.levy)
        : enlisted.shortfall == event::Shortfall::no_hex ? "nobody, for want of an empty " + scenario_.map.word()
                                                         : "nobody";
    return entry("enlisted", "C6", fmt::format("{} recruited {}.", name(enlisted.nation), what),
                 {{"nation", id(enlisted.nation)}});
  }

  Json operator()(const event::Swapped& swapped) const {
    const int lost = scenario_.ap(swapped.lacking) - scenario_.ap(swapped.instead);
    const std::string instead = swapped.instead.empty()
                                    ? "none to take instead"
                                    : "took " + words_for(scenario_, swapped.nation, swapped.instead) + " instead";
    return entry("swapped", "C24",
                 fmt::format("{} had no figures for {}, and {}.{}", name(swapped.nation),
                             words_for_levy(swapped.nation, {swapped.hex, swapped.lacking}), instead,
                             lost > 0 ? fmt::format(" That is {} short.", ap_words(scenario_, lost)) : ""),
                 {{"nation", id(swapped.nation)},
                  {"hex", hex(swapped.hex)},
                  {"lacking", write_troops(scenario_, swapped.lacking)},
                  {"troops", write_troops(scenario_, swapped.instead)}});
  }

  Json operator()(const event::OrdersOpened& opened) const {
    return entry("orders", opened.mover ? "C33" : "C10", words_for(scenario_, opened));
  }

  Json operator()(const event::Ordered& ordered) const {
    std::vector<std::string> orders;
    for (const Group& group : ordered.groups) {
      std::string route = place(group.hex);
      for (const Hex hex : group.path) route += " to " + place(hex);
      if (group.voyage) route += " by sea to " + place(*group.voyage);
      if (group.voyage || !group.path.empty())
        orders.push_back(fmt::format("group {} from {}", static_cast<int>(group.id), route));
    }
    const std::string& who = name(ordered.nation);
    const auto [late, computer] = ordered.stand_in;
    const std::string lead = computer ? fmt::format("The computer gave the orders for {}:", who)
                             : late   ? fmt::format("Time ran out for {}, so the orders stood as drawn:", who)
                                      : who + " ordered";
    return entry("ordered", "C10", fmt::format("{} {}.", lead, orders.empty() ? "every group to hold" : listed(orders)),
                 {{"nation", id(ordered.nation)}});
  }

  Json operator()(const event::DecidedFor& decided) const {
    const std::string who = decided.stand_in.computer ? "the computer" : "the referee";
    return entry("decided_for", "",
                 capitalised(fmt::format("{}{} decided for {}: {}.", decided.stand_in.late ? "time ran out, so " : "",
                                         who, name(decided.nation), words_for_decision(decided))),
                 {{"nation", id(decided.nation)}});
  }

  Json operator()(const event::ExecutionBegan& /*began*/) const {
    return entry("execution", "C13", "All orders are in.");
  }

  Json operator()(const event::Sailed& sailed) const {
    return entry(
        "sailed", "C12",
        fmt::format("{} sailed from {}.", words_for(scenario_, sailed.nation, sailed.group), place(sailed.from)),
        {{"nation", id(sailed.nation)}, {"hex", hex(sailed.from)}});
  }

  Json operator()(const event::Weathered& weathered) const {
    const bool crosses = scenario_.storms[static_cast<std::size_t>(weathered.face - 1)].crosses;
    const KindOfLink* link = weathered.link;
    return entry("storm", link == nullptr ? "C12" : "C27",
                 fmt::format("{} rolled {} on the storm table: the {} {} {}.", name(weathered.nation), weathered.face,
                             link == nullptr || link->sea ? "ships" : "troops",
                             crosses ? "crossed to" : "were driven back to", place(weathered.port)),
                 {{"nation", id(weathered.nation)}, {"hex", hex(weathered.port)}, {"dice", {weathered.face}}});
  }

  Json operator()(const event::HeldUp& held) const {
    return entry("held", "C14",
                 fmt::format("Troops came head on from {}, and on a {} the march out of {} waited a step.",
                             place(held.towards), held.face, place(held.hex)),
                 {{"hex", hex(held.hex)}, {"dice", {held.face}}});
  }

  Json operator()(const event::Stepped& stepped) const {
    Json json = moved("step", "C13", fmt::format("Step {}", stepped.step), stepped.moves);
    json["step"] = stepped.step;
    return json;
  }
  Json operator()(const event::Withdrew& withdrew) const {
    return moved("withdrew", "C16", "A withdrawal", withdrew.moves);
  }
  Json operator()(const event::Retreated& retreated) const {
    return moved("retreated", "C21", "Retreats", retreated.moves);
  }

  Json operator()(const event::Met& met) const {
    return entry("met", "C15", fmt::format("{} met at {}.", names(met.nations), place(met.hex)),
                 {{"hex", hex(met.hex)}, {"nations", write_nations(scenario_, met.nations)}});
  }

  Json operator()(const event::Chose& chose) const {
    const SeatSet peaceful = chose.nations - chose.fighters;
    std::vector<std::string> parts;
    if (!chose.fighters.empty()) parts.push_back(names(chose.fighters) + " chose to fight");
    if (!peaceful.empty()) parts.push_back(names(peaceful) + " chose a truce");
    return entry("chose", "C15", fmt::format("At {}, {}.", place(chose.hex), listed(parts, "but")),
                 {{"hex", hex(chose.hex)}});
  }

  Json operator()(const event::Cornered& cornered) const {
    return entry("cornered", "C16",
                 fmt::format("{} had no {} to withdraw to from {}.", name(cornered.nation), scenario_.map.word(),
                             place(cornered.hex)),
                 {{"nation", id(cornered.nation)}, {"hex", hex(cornered.hex)}});
  }

  Json operator()(const event::Owed& owed) const {
    const bool is_storm = owed.cause == Loss::storm;
    return entry("owed", is_storm ? "C12" : "C16",
                 fmt::format("{} rolled {} for {}.", name(owed.nation),
                             ap_words(scenario_, std::accumulate(owed.faces.begin(), owed.faces.end(), 0) *
                                                     scenario_.settings.loss_pip),
                             is_storm ? "the storm's toll" : "desertion"),
                 {{"nation", id(owed.nation)}, {"dice", owed.faces}});
  }

  Json operator()(const event::Lost& lost) const {
    // In the order of Loss.
    constexpr auto causes = std::to_array<std::pair<const char*, const char*>>({{"C16", "to desertion"},
                                                                                {"C12", "to the storm"},
                                                                                {"C21", "for want of a retreat"},
                                                                                {"C20", "in battle"},
                                                                                {"C34", "in the siege"},
                                                                                {"C36", "for want of supply"},
                                                                                {"C32", "to the winter"},
                                                                                {"C45", "for want of pay"},
                                                                                {"C54", "by a house rule"}});
    const auto [rule, cause] = causes[static_cast<std::size_t>(lost.cause)];
    return entry(
        "lost", rule,
        fmt::format("{} lost {} {}.", name(lost.nation), words_for(scenario_, lost.nation, lost.troops), cause),
        {{"nation", id(lost.nation)}, {"troops", write_troops(scenario_, lost.troops)}});
  }

  Json operator()(const event::Vanished& vanished) const {
    const auto groups = play::mapped(
        vanished.counters, [&](const Counter& counter) { return words_for(scenario_, counter.nation, counter.group); });
    if (vanished.were_dummies)
      return entry("vanished", "C29", listed(groups) + (groups.size() == 1 ? " was a dummy." : " were dummies."));
    return entry("vanished", "C2", "Nothing is left of " + listed(groups) + ".");
  }

  Json operator()(const event::Sighted& sighted) const {
    return entry("sighted", "C28", words_for_sighted(scenario_, sighted));
  }

  Json operator()(const event::Regrouped& regrouped) const {
    return entry("regrouped", regrouped.how == event::Regrouped::rejoined ? "C10" : "C29",
                 words_for_regrouped(regrouped), {{"nation", id(regrouped.nation)}});
  }

  Json operator()(const event::BattleSet& set) const {
    return about_battle(
        "battle", "C19", set.battle,
        fmt::format("Battle {} is set at {}: {} to defend, and {} to attack.", set.battle.key, place(set.battle.hex),
                    name(set.battle.principals[0]), name(set.battle.principals[1])));
  }

  Json operator()(const event::TookSide& took) const {
    const Seat ally = took.battle.principals[index(took.battle.role_of(took.nation))];
    return about_battle("side", "C19", took.battle,
                        fmt::format("{} joined {} in {}.", name(took.nation), name(ally), title(took.battle)));
  }

  Json operator()(const event::WaySettled& settled) const {
    // In the order of Way.
    constexpr std::array ways = {"", "on the table", "on screen", "automatically"};
    return about_battle("way", "C20", settled.battle,
                        fmt::format("{} is to be fought {}.", capitalised(title(settled.battle)),
                                    ways.at(static_cast<std::size_t>(settled.battle.way))));
  }

  Json operator()(const event::Claimed& claimed) const {
    return about_battle("claimed", "C20", claimed.battle,
                        fmt::format("{} entered a result for {}: {}.", name(*claimed.battle.claimant),
                                    title(claimed.battle), words_for_claim(claimed.claim)));
  }

  Json operator()(const event::Disputed& disputed) const {
    return about_battle(
        "disputed", "C20", disputed.battle,
        fmt::format("{} disputed the result of {}. Enter it again, or let the umpire or else the host rule.",
                    name(disputed.nation), title(disputed.battle)));
  }

  Json operator()(const event::WitnessWanted& wanted) const {
    const Battle& battle = wanted.battle;
    return about_battle(
        "witness_wanted", "C25", battle,
        fmt::format("{} entered {} in {}. The computer cannot see the table, so that needs another person's word.",
                    name(*battle.claimant),
                    battle.winner ? "a win for " + names(battle.sides[index(*battle.winner)]) : "a draw",
                    title(battle)));
  }

  Json operator()(const event::LossesShown& shown) const {
    std::string text = fmt::format("{} showed {} the losses in {}.", name(*shown.battle.claimant), name(shown.witness),
                                   title(shown.battle));
    for (const Seat nation : shown.battle.nations()) {
      Troops left;
      for (const Combatant& each : shown.lost) {
        if (each.nation == nation && each.fate == Fate::left) left.push_back(each.type);
      }
      text +=
          fmt::format(" {} lost {}{}.", name(nation), words_for_fallen(scenario_, nation, shown.lost, true),
                      left.empty() ? "" : fmt::format(", and {} left the field", words_for(scenario_, nation, left)));
    }
    return entry("losses_shown", "C25", text, {{"battle", shown.battle.key}, {"nation", id(shown.witness)}});
  }

  Json operator()(const event::Abstained& abstained) const {
    return about_battle(
        "abstained", "C25", abstained.battle,
        fmt::format("{} could not vouch for the result of {}.", name(abstained.nation), title(abstained.battle)));
  }

  Json operator()(const event::Vouched& vouched) const {
    const bool is_hosts = vouched.by == Actor::Kind::organiser;
    const bool is_own = vouched.battle.claimant && vouched.nations.contains(*vouched.battle.claimant);
    Json json =
        about_battle("vouched", "C25", vouched.battle,
                     fmt::format("The result of {} stands on the word of {}.{}", title(vouched.battle),
                                 vouched.nations.empty() ? "the " + official(vouched.by) : names(vouched.nations),
                                 is_hosts ? " The referee cannot check that the host is not the one who fought it."
                                 : is_own ? " No other person is playing."
                                          : ""));
    if (is_hosts) json["loud"] = true;
    return json;
  }

  Json operator()(const event::TabletopHurried& hurried) const {
    Json json = entry("ruling", "C20",
                      fmt::format("The {} hurried {}, so the computer fights it, and nothing from its table counts.",
                                  official(hurried.by), title(hurried.battle)));
    json["loud"] = true;
    return json;
  }

  Json operator()(const event::BattleOver& over) const {
    const Battle& battle = over.battle;
    const std::string text =
        battle.winner
            ? fmt::format("{} won {} against {}.", names(battle.sides[index(*battle.winner)]), title(battle),
                          names(battle.routed()))
            : fmt::format("{} was drawn, so {} must retreat.", capitalised(title(battle)), names(battle.routed()));
    return about_battle("result", "C20", battle, text);
  }

  Json operator()(const event::Casualties& casualties) const {
    std::string text = fmt::format("At {}:", place(casualties.battle.hex));
    for (const Seat nation : casualties.battle.nations()) {
      text += fmt::format(" {} lost {}.", name(nation), words_for_fallen(scenario_, nation, casualties.combatants));
    }
    return entry("casualties", "C20", text, {{"hex", hex(casualties.battle.hex)}, {"battle", casualties.battle.key}});
  }

  Json operator()(const event::TookControl& took) const {
    return entry("control", "C3", fmt::format("{} took {}.", name(took.nation), place(took.hex)),
                 {{"nation", id(took.nation)}, {"hex", hex(took.hex)}});
  }

  Json operator()(const event::Scored& scored) const {
    const auto parts = play::mapped(scenario_.seats(), [&](Seat nation) {
      return fmt::format("{} {} (+{})", name(nation), scored.scores[index(nation)], scored.gains[index(nation)]);
    });
    return entry("scored", "C22", fmt::format("Scores after turn {}: {}.", turn_, listed(parts)),
                 {{"scores", by_nation(scenario_, scenario_.seats(), scored.scores)}});
  }

  Json operator()(const event::Ended& ended) const {
    const std::string why = ended.by_troops        ? fmt::format(" The tie went to more {} left.", ap_word(scenario_))
                            : ended.reason.empty() ? words_for(scenario_, ended.ending)
                                                   : " " + ended.reason;
    return entry("over", ended.ending == Ending::highest_score ? "C23" : "C39",
                 words_for_winners(scenario_, ended.winners) + why);
  }

  Json operator()(const event::MoveOrderSettled& settled) const {
    return entry("move_order", "C33", words_for(scenario_, settled));
  }
  Json operator()(const event::HouseRule& told) const { return write_house_event(scenario_, told, turn_); }

  Json operator()(const event::Marched& marched) const {
    if (marched.why == event::Marched::by_rule) return moved("marched", "C57", "Moved without orders", marched.moves);
    return marched.why == event::Marched::to_quarters ? moved("marched", "C32", "Into winter quarters", marched.moves)
                                                      : moved("marched", "C35", "To the relief", marched.moves);
  }
  Json operator()(const event::SiegeNews& news) const {
    Json json =
        entry("siege", "C34", words_for(scenario_, news), {{"nation", id(news.nation)}, {"hex", hex(news.hex)}});
    if (news.face > 0) json["dice"].push_back(news.face);
    if (news.what == event::SiegeNews::attrition) json["dice"].push_back(news.against);
    return json;
  }
  Json operator()(const event::Limited& limited) const {
    return entry("limit", "C37", words_for(scenario_, limited),
                 {{"nation", id(limited.nation)}, {"hex", hex(limited.hex)}});
  }
  Json operator()(const event::KnockedOut& out) const {
    return entry("knocked_out", "C39", name(out.nation) + " had no sites and no troops left.",
                 {{"nation", id(out.nation)}});
  }

  Json operator()(const event::Reckoned& reckoned) const { return write_entry(scenario_, reckoned); }
  Json operator()(const event::Honoured& honoured) const { return write_entry(scenario_, honoured); }
  Json operator()(const event::Accounted& accounted) const { return write_entry(scenario_, accounted); }

  Json operator()(const event::Resigned& resigned) const {
    return entry("resigned", "C23",
                 name(resigned.nation) + (resigned.is_back ? " came back into the campaign."
                                                           : " resigned, and the computer plays on for them."),
                 {{"nation", id(resigned.nation)}});
  }

  Json operator()(const event::Dealt& dealt) const { return write_dealt(scenario_, dealt); }
  Json operator()(const event::Membership& change) const { return write_membership(scenario_, change); }

  Json operator()(const event::Ruled& ruled) const {
    if (ruled.action.verb == Verb::deadline) return entry("ruling", "", "The deadline passed.");
    const Action& action = ruled.action;
    Json json = entry("ruling", "", fmt::format("The {} {}.", official(ruled.by), words_for_ruling(ruled)));
    if (action.verb == Verb::score) json["detail"] = {{"nation", id(*action.nation)}, {"score", action.number}};
    if (action.verb == Verb::control)
      json["detail"] = {{"nation", write_nation(scenario_, action.nation)}, {"hex", hex(action.hex)}};
    return json;
  }

  Json operator()(const event::Glimpsed& /*glimpsed*/) const { throw std::logic_error("a glimpse is never logged"); }
  Json operator()(const event::SecretEffect& /*heeded*/) const {
    throw std::logic_error("this event is told to nobody");
  }

 private:
  [[nodiscard]] const std::string& name(Seat nation) const { return scenario_.nation(nation).name; }
  [[nodiscard]] const std::string& id(Seat nation) const { return scenario_.nation(nation).id; }
  [[nodiscard]] std::string names(SeatSet nations) const { return words_for(scenario_, nations); }
  [[nodiscard]] std::string hex(Hex where) const { return scenario_.map.name(where); }
  [[nodiscard]] std::string place(Hex where) const { return words_for(scenario_.map, where); }
  [[nodiscard]] std::string title(const Battle& battle) const { return words_for(scenario_.map, battle); }

  [[nodiscard]] std::string words_for_levy(Seat nation, const Levy& levy) const {
    return fmt::format("{} at {}", words_for(scenario_, nation, levy.troops), place(levy.hex));
  }

  static std::string official(Actor::Kind kind) { return kind == Actor::Kind::umpire ? "umpire" : "host"; }

  [[nodiscard]] std::string words_for_decision(const event::DecidedFor& decided) const {
    const Action& action = decided.action;
    switch (action.verb) {
      case Verb::commit: return decided.stand_in.computer ? "this turn's orders" : "to commit the orders as drawn";
      case Verb::place: return "which recruits to take, and to place them at " + place(action.hex);
      case Verb::forgo: return "to recruit nobody";
      case Verb::fight: return "to fight at " + place(action.hex);
      case Verb::truce: return "to offer a truce at " + place(action.hex);
      case Verb::stand: return "to stand at " + place(action.hex);
      case Verb::withdraw: return fmt::format("to withdraw from {} to {}", place(action.hex), place(action.to));
      case Verb::desert: return "which troops to lose";
      case Verb::side: return fmt::format("to join the {} in battle {}", name_of(action.role), action.battle);
      case Verb::way: return fmt::format("to leave it to the others how battle {} is fought", action.battle);
      case Verb::automatic: return fmt::format("to ask for battle {} to be fought automatically", action.battle);
      default: return fmt::format("that group {} retreats to {}", static_cast<int>(*action.group), place(action.hex));
    }
  }

  static std::string words_for_claim(Claim claim) {
    // In the order of Claim.
    constexpr std::array words = {"the defender won", "the attacker won", "a draw", "time was called"};
    return words[static_cast<std::size_t>(claim)];
  }

  [[nodiscard]] std::string words_for_ruling(const event::Ruled& ruled) const {
    const Action& action = ruled.action;
    if (ruled.redacted) return "corrected the troops of " + name(*action.nation);
    switch (action.verb) {
      case Verb::hurry: return "hurried this phase";
      case Verb::join: return fmt::format("called {} into the campaign", name(*action.nation));
      case Verb::leave: return fmt::format("took {} out of the campaign", name(*action.nation));
      case Verb::turns: return "made the campaign " + counted(action.number, "turn") + " long";
      case Verb::inspect: return fmt::format("was shown battle {}, to rule on it", action.battle);
      case Verb::result: return fmt::format("ruled on battle {}: {}", action.battle, words_for_claim(action.claim));
      case Verb::score: return fmt::format("corrected the score of {} to {}", name(*action.nation), action.number);
      case Verb::control:
        return fmt::format("gave {} to {}", place(action.hex), action.nation ? name(*action.nation) : "nobody");
      case Verb::add:
        return fmt::format("gave {} {}", name(*action.nation),
                           words_for_levy(*action.nation, {action.hex, {action.type}}));
      default:
        return fmt::format("took {} from {}", words_for(scenario_, *action.nation, Troops{action.type}),
                           name(*action.nation));
    }
  }

  [[nodiscard]] Json moved(std::string_view type, std::string_view rule, const std::string& heading,
                           const Moves& moves) const {
    std::vector<std::string> parts;
    Json json = Json::array();
    for (const Move& move : moves) {
      parts.push_back(fmt::format("{} to {}", words_for(scenario_, move.nation, move.group), place(move.to)));
      json.push_back(
          {{"id", id_of(scenario_, move.nation, move.group)}, {"from", hex(move.from)}, {"to", hex(move.to)}});
    }
    return entry(type, rule, fmt::format("{}: {}.", heading, listed(parts)), {{"moves", json}});
  }

  [[nodiscard]] Json about_battle(std::string_view type, std::string_view rule, const Battle& battle,
                                  const std::string& text) const {
    const Json all = write_battle(position_, battle);
    return entry(type, rule, text,
                 {{"hex", all["hex"]}, {"battle", battle.key}, {"sides", all["sides"]}, {"winner", all["winner"]}});
  }

  const Position& position_;
  const Scenario& scenario_;
  int turn_;
};

}  // namespace

Json write_event(const Position& position, const Event& event) {
  Json json = std::visit(EventWriter(position, event.turn), event.what);
  json["turn"] = event.turn;
  if (!event.audience.is_public) json["secret"] = true;
  if (event.partial) json[std::string(play::partial_key)] = true;
  if (event.counters) json["counters"] = write_counters(position.scenario(), *event.counters);
  return json;
}

}  // namespace hexumpire::campaign
