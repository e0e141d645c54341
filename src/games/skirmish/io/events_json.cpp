// Events as log entries: a sentence, and what the client needs to play it out.

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/abilities.hpp"
#include "games/skirmish/io/points_game_text.hpp"
#include "games/skirmish/io/prompt.hpp"
#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

std::string faces_of(const std::vector<Die>& dice) {
  std::string faces;
  for (const Die& die : dice) faces += fmt::format("{}{}", faces.empty() ? "" : " ", die.face);
  return faces.empty() ? "no dice" : faces;
}

std::string cost_suffix(int ap) { return ap > 0 ? fmt::format(" for {} AP", ap) : ""; }

class EventWriter {
 public:
  explicit EventWriter(const Position& position) : position_(position) {}

  Json operator()(const event::Chose& chose) const {
    const std::string who = title_of(chose.seat);
    const std::size_t number = chose.action.number;
    const auto choice = [&](const std::string& phrase, std::string_view rule) {
      return entry("choice", who + phrase + ".", rule, chose.seat);
    };
    switch (chose.action.verb) {
      case Verb::army: return choice(" brings " + position_.scenario().armies[number].name, "A1");
      case Verb::role:
        return choice(number == as_protector ? " chooses to be the Protector" : " chooses to be the Destroyer", "A2");
      case Verb::entry: return choice("'s convoy will enter from the " + position_.map().road_ends[number].name, "A3");
      case Verb::zone: return choice(" takes " + words_for(position_.map().zones[number]), "G2");
      default:
        return choice(number == as_attacker ? " chooses to be the attacker, and acts first"
                                            : " chooses to be the defender, and acts second",
                      "K5");
    }
  }

  Json operator()(const event::Mustered& /*mustered*/) const {
    const auto army = [&](Seat seat) {
      return position_.scenario().armies[*position_.progress().armies[index(seat)]].name;
    };
    return entry("choice", fmt::format("Blue fields {}; Red fields {}.", army(blue), army(red)), "A1");
  }

  Json operator()(const event::RolledOff& roll) const {
    const auto [blues, reds] = roll.faces;
    const auto [purpose, rule] = roll.prize == Step::roles   ? std::pair{"Roll for roles", "A2"}
                                 : roll.prize == Step::zones ? std::pair{"Roll for zones", "G2"}
                                                             : std::pair{"Strategy roll", "K5"};
    const std::string outcome = blues == reds ? "a tie" : title_of(blues > reds ? blue : red) + " wins";
    Json json = entry("roll", fmt::format("{}: Blue {}, Red {}; {}.", purpose, blues, reds, outcome), rule);
    json["dice"] = {{{"face", blues}, {"seat", "blue"}}, {{"face", reds}, {"seat", "red"}}};
    return json;
  }

  Json operator()(const event::Grouped& grouped) const {
    const std::string phrase = grouped.group == 0 ? "leaves its group" : fmt::format("joins group {}", grouped.group);
    return entry("grouped", fmt::format("{} {}.", words(grouped.figure), phrase), "A4", grouped.seat);
  }

  Json operator()(const event::Shuffled& /*shuffled*/) const {
    return entry("choice", "The groups are shuffled under the tokens; neither player knows which is where.", "A4");
  }

  Json operator()(const event::Placed& placed) const {
    const std::string where = placed.piece.is_roadblock()
                                  ? fmt::format("from {} to {}", name(placed.hexes.front()), name(placed.hexes.back()))
                                  : "at " + name(placed.hexes.front());
    Json json = about(placed.piece, "placed", "is placed " + where);
    json["change"]["hexes"] = write_hexes(position_.grid(), placed.hexes);
    if (placed.piece.is_figure()) json["change"]["facing"] = name_of(placed.facing);
    if (placed.piece.is_roadblock())
      json["change"]["barriers"] = write_barriers(position_.grid(), position_.roadblock_site());
    return json;
  }

  Json operator()(const event::Lifted& lifted) const {
    return off_the_map(about(lifted.piece, "lifted", "is taken back"));
  }

  Json operator()(const event::RoundBegan& began) const {
    return entry("round", fmt::format("Round {} of {}.", began.round, position_.settings().rounds));
  }

  Json operator()(const event::PhaseBegan& began) const {
    return entry("phase", began.seat ? title_of(*began.seat) + "'s action phase." : "Combat phase.", {}, began.seat);
  }

  Json operator()(const event::Moved& moved) const {
    const std::vector<Hex>& path = moved.path;
    const std::string phrase = moved.exited ? "leaves the map from " + name(path.back())
                               : moved.entered
                                   ? "enters, and moves to " + name(path.back())
                                   : fmt::format("moves from {} to {}", name(path.front()), name(path.back()));
    Json json = about(moved.piece, "moved", phrase + cost_suffix(moved.ap));
    json["change"]["path"] = write_hexes(position_.grid(), path);
    if (moved.exited) return off_the_map(json);
    json["change"]["hexes"] = {name(path.back())};
    if (moved.piece.is_cart()) json["change"]["hexes"].push_back(name(path[path.size() - 2]));
    if (moved.piece.is_figure()) json["change"]["facing"] = name_of(moved.facing);
    return json;
  }

  Json operator()(const event::Faced& faced) const {
    Json json = about(faced.figure, "faced", fmt::format("faces {}", name_of(faced.facing)));
    json["change"]["facing"] = name_of(faced.facing);
    return json;
  }

  Json operator()(const event::TriedToken& tried) const {
    Json json = entry("roll",
                      fmt::format("{} rolls {} for {}: it {}.", title_of(position_.destroyer()), tried.face,
                                  words(tried.token), tried.woke ? "wakes" : "sleeps on"),
                      "A10", position_.destroyer());
    json["dice"] = Json::array({{{"face", tried.face}, {"good", tried.woke}}});
    return json;
  }

  Json operator()(const event::Activated& activated) const {
    const auto figures = play::mapped(activated.figures, [&](FigureId id) { return words(id); });
    const std::string phrase =
        fmt::format("at {} is activated. It hid group {}: {}", name(activated.hex), activated.group, listed(figures));
    Json json = off_the_map(about(activated.token, "activated", phrase, "A9"));
    json["by"] = write_ids(position_, activated.figures);
    return json;
  }

  Json operator()(const event::UsedAbility& used) const {
    const AbilityText& text = text_of(used.ability);
    const std::string aim = words_for_aim(position_, used.ability, used.target);
    return figure_entry(used.figure, "ability", fmt::format("uses {}{}{}", text.name, aim, cost_suffix(used.ap)),
                        text.rule, used.target);
  }

  Json operator()(const event::Declared& declared) const {
    const std::string phrase = declared.target ? "will attack " + words(declared.target) : "calls off its attack";
    return figure_entry(declared.figure, "choice", phrase, "A12", declared.target);
  }

  Json operator()(const event::Attacked& attacked) const {
    // In the order of AttackKind.
    constexpr std::array<std::string_view, 5> verbs = {"", "shoots at", "strikes", "attacks", "takes a free attack on"};
    constexpr std::array<std::string_view, 5> rules = {"K17", "K12", "K21", "A13", "K9"};
    const auto kind = static_cast<std::size_t>(attacked.kind);
    const std::string phrase =
        attacked.kind == AttackKind::chain
            ? fmt::format("{} fights with {} against {}", title_of(attacked.seat), name_list(attacked.by),
                          name_list(attacked.targets))
            : fmt::format("{} {} {}", words(attacked.by[0]), verbs[kind], words(attacked.targets[0]));
    const auto hit = [&](const Die& die) { return is_hit(position_.settings(), die); };
    const std::string hits = counted(std::ranges::count_if(attacked.dice, hit), "hit");
    Json json = entry("attack", fmt::format("{}, and rolls {}: {}.", phrase, faces_of(attacked.dice), hits),
                      rules[kind], attacked.seat);
    json["by"] = write_ids(position_, attacked.by);
    json["targets"] = write_ids(position_, attacked.targets);
    for (const Die& die : attacked.dice) json["dice"].push_back({{"face", die.face}, {"good", hit(die)}});
    return json;
  }

  Json operator()(const event::Bought& bought) const {
    const Settings& settings = position_.settings();
    return bought.critical
               ? figure_entry(bought.payer, "bought", "buys a critical" + cost_suffix(settings.critical_cost), "K11")
               : figure_entry(bought.payer, "bought",
                              "turns a glancing blow into a hit" + cost_suffix(settings.glancing_cost), "K10");
  }

  Json operator()(const event::RolledDamage& rolled) const {
    const std::string text =
        fmt::format("{}: {}, needing {} or more.", rolled.reroll ? "Damage after the reroll" : "Damage",
                    faces_of(rolled.dice), rolled.least_toughness);
    Json json = entry("damage", text, rolled.reroll ? "K19" : "K11", rolled.seat);
    for (const Die& die : rolled.dice)
      json["dice"].push_back({{"face", die.face}, {"good", die.face >= rolled.least_toughness}});
    return json;
  }

  Json operator()(const event::Wounded& wounded) const {
    const std::string left = wounded.left == 0 ? "none" : std::to_string(wounded.left);
    Json json =
        about(wounded.piece, "wounded", fmt::format("loses {}, and has {} left", counted(wounded.lost, "wound"), left));
    json["change"]["wounds"] = wounded.left;
    return json;
  }

  Json operator()(const event::Removed& removed) const {
    return off_the_map(about(removed.piece, "removed", removed.piece.is_figure() ? "is killed" : "is destroyed"));
  }

  Json operator()(const event::Scored& scored) const {
    Json json = entry("scored", score_sentence(position_, scored), "G5");
    json["totals"] = {{"blue", scored.totals[index(blue)]}, {"red", scored.totals[index(red)]}};
    return json;
  }

  Json operator()(const event::TimeRanOut& ran_out) const {
    return entry("clock",
                 ran_out.clock == game_clock ? "Time is up: this round is the last."
                                             : "From now on the clock stands still while the Destroyer thinks.",
                 "A15");
  }

  Json operator()(const event::Ended& /*ended*/) const {
    return entry("over", result(position_), rule_of_step(position_));
  }

 private:
  [[nodiscard]] std::string name(Hex hex) const { return position_.grid().name(hex); }
  [[nodiscard]] std::string words(Piece piece) const { return words_for(position_, piece); }

  /// One piece by name, several by their ids alone.
  [[nodiscard]] std::string name_list(const std::vector<Piece>& pieces) const {
    return pieces.size() == 1 ? words(pieces[0]) : listed(write_ids(position_, pieces));
  }

  [[nodiscard]] Seat owner(Piece piece) const {
    if (piece.is_figure()) return position_.figure(piece.figure()).seat;
    return piece.is_cart() ? position_.protector() : position_.destroyer();
  }

  [[nodiscard]] Json entry(std::string_view type, const std::string& text, std::string_view rule = {},
                           std::optional<Seat> seat = {}) const {
    Json json = {{"type", type}, {"text", capitalised(text)}};
    if (!rule.empty()) json["rule"] = position_.settings().rule(rule);
    if (seat) json["seat"] = name_of(*seat);
    return json;
  }

  /// An entry that changes a piece.
  [[nodiscard]] Json about(Piece piece, std::string_view type, const std::string& phrase,
                           std::string_view rule = {}) const {
    Json json = entry(type, fmt::format("{} {}.", words(piece), phrase), rule, owner(piece));
    json["change"]["piece"] = id_of(position_, piece);
    return json;
  }

  /// An entry in which a figure does something that moves nothing.
  [[nodiscard]] Json figure_entry(FigureId id, std::string_view type, const std::string& phrase, std::string_view rule,
                                  Piece target = {}) const {
    Json json = entry(type, fmt::format("{} {}.", words(id), phrase), rule, owner(id));
    json["by"] = {id_of(position_, id)};
    if (target) json["targets"] = {id_of(position_, target)};
    return json;
  }

  static Json off_the_map(Json json) {
    json["change"]["hexes"] = Json::array();
    return json;
  }

  Position position_;
};

}  // namespace

Json write_event(const Position& position, const Event& event) { return std::visit(EventWriter{position}, event); }

}  // namespace hexumpire::skirmish
