// C50 to C53 in sentences: for the log, for advice and for a scenario's rule book.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/diplomacy_json.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"

namespace hexumpire::campaign {
namespace {

struct DealtSentence {
  const char* type;
  const char* rule;
  const char* text;  ///< {0} and {1} are the nations, {2} is the place and {3} the number
};

/// In the order of event::Dealt::What.
// clang-format off
constexpr auto dealt_sentences = std::to_array<DealtSentence>({
    {"relation", "C50", "{0} declared war on {1}."},
    {"relation", "C50", "{0} declared war on {1}. It begins next turn."},
    {"relation", "C50", "War broke out between {0} and {1}."},
    {"relation", "C50", "{0} and {1} made peace."},
    {"relation", "C50", "{0} and {1} became allies."},
    {"relation", "C50", "{0} ended the alliance with {1}."},
    {"offer", "C50", "{0} offered {1} peace. The offer stands for one turn."},
    {"offer", "C50", "{0} offered {1} an alliance. The offer stands for one turn."},
    {"passage", "C51", "{0} gave {1} leave to pass."},
    {"passage", "C51", "{0} took back the leave that {1} had to pass."},
    {"passage", "C51", "{0} {3} had no leave from {1} to enter {2}, and stopped short."},
    {"passage", "C51", "{0} {3} had no leave from {1} to stay at {2}, and went home."},
    {"vassal", "C52", "{0} became a vassal of {1}."},
    {"vassal", "C52", "{0} rebelled against {1}."},
    {"vassal", "C52", "{0} ceased to be a vassal of {1}."},
    {"tribute", "C52", "{0} paid {1} a tribute of {3} from the score."},
    {"tribute", "C52", "{0} paid {1} a tribute of {3} gold."},
    {"contingent", "C53", "A contingent from {0} rolled {3}, and joined {1} at {2} in time."},
    {"contingent", "C53", "A contingent from {0} rolled {3}, and will come late to {1} at {2}."},
    {"contingent", "C53", "A contingent from {0} rolled {3}, and never reached {1} at {2}."},
});
// clang-format on
static_assert(dealt_sentences.size() == static_cast<std::size_t>(event::Dealt::What::never_came) + 1);

/// Those that the scenario names, each pair once.
std::string words_for_starting_relations(const Scenario& scenario) {
  const Relation usual =
      scenario.settings.diplomacy && scenario.settings.starts_at_peace ? Relation::peace : Relation::war;
  // In the order of Relation.
  constexpr std::array states = {"at war", "at peace", "allied"};
  std::string text;
  SeatSet later = scenario.all_nations();
  for (const Seat seat : scenario.all_nations()) {
    later.remove(seat);
    const Nation& nation = scenario.nation(seat);
    for (const Relation relation : {Relation::war, Relation::peace, Relation::alliance}) {
      const SeatSet others = nations_where(later, [&](Seat other) {
        return starting_relation(scenario, seat, other) == relation &&
               relation != (scenario.nation(other).neutral ? Relation::war : usual);
      });
      if (!others.empty())
        text += fmt::format("{}: {} with {}. ", nation.name, states.at(static_cast<std::size_t>(relation)),
                            words_for(scenario, others));
    }
    if (nation.overlord) text += fmt::format("{}: vassal of {}. ", nation.name, scenario.nation(*nation.overlord).name);
  }
  return fmt::format("{}{} start {}.", text, text.empty() ? "All nations" : "All others",
                     states.at(static_cast<std::size_t>(usual)));
}

std::string words_for_treaties(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::string text = words_for_starting_relations(scenario) +
                     " Those who are not at war never fight or take each other's sites, and allies fight on one side. ";
  if (has_free_diplomacy(settings)) {
    text += fmt::format(
        "With your orders you may declare war{}, or offer peace or an alliance. {} A treaty needs both nations, and an "
        "offer stands for one turn.",
        settings.war_at_new_year && !scenario.seasons.empty() ? " in the first season of a year" : "",
        settings.war_notice ? "A war begins in the next turn." : "A war begins at once.");
  } else {
    text += "No nation can declare war or make a treaty.";
  }
  return text + (settings.shared_victory ? " The winner's allies share the victory, unless they are vassals." : "");
}

std::string words_for_vassals(const Settings& settings) {
  std::vector<std::string> dues;
  if (settings.tribute > 0) dues.push_back(fmt::format("{}% of the points from its sites", settings.tribute));
  if (settings.tribute_gold > 0 && settings.income)
    dues.push_back(fmt::format("{}% of its income in gold", settings.tribute_gold));
  return fmt::format(
      "A nation whose capital, its first centre, is taken keeps it and plays on as the taker's vassal, and its own "
      "vassals go free. "
      "A vassal is its overlord's ally, and has its overlord's wars and treaties. {}{}",
      dues.empty() ? "" : fmt::format("It pays {}, rounded up. ", listed(dues)),
      settings.rebellion == 0 ? "It cannot rebel."
                              : fmt::format("After serving {} it may rebel, by declaring war on its overlord.",
                                            counted(settings.rebellion, "turn")));
}

std::string words_for_contingents(const Settings& settings) {
  const int on_time = settings.contingent_on_time;
  return fmt::format(
      "When an ally's battle is set within {} of a group of yours that has no enemy to face, its dearest {} may go to "
      "fight, if you are at war "
      "with the other side. Roll a die: {}{} Its losses are real, and the rest go back to their group. You may refuse "
      "aid, "
      "but not to an overlord who demands it.",
      counted(settings.contingent_reach, "step"), counted(settings.contingent_size, "element"),
      on_time > 6 ? "" : fmt::format("on {} or more it is there from the start. ", on_time),
      settings.contingent_late >= on_time ? "Otherwise it never comes."
                                          : fmt::format("{} {} or more it comes late, and on less never.",
                                                        on_time > 6 ? "on" : "Else on", settings.contingent_late));
}

}  // namespace

std::string words_for_dealing(const View& view, const Action& action) {
  const std::string& name = view.scenario().nation(*action.nation).name;
  switch (action.verb) {
    case Verb::passage: return fmt::format("{} {} leave to pass", action.yes ? "Give" : "Deny", name);
    case Verb::aid: return fmt::format("Send {} to the battles of {}", action.yes ? "troops" : "no troops", name);
    case Verb::demand: return fmt::format("Demand {} of {}", action.yes ? "troops" : "no troops", name);
    default: break;
  }
  if (action.relation == Relation::war) return "Declare war on " + name;
  if (action.relation < relation_between(view, view.seat(), *action.nation)) return "End the alliance with " + name;
  return fmt::format("Offer {} {}", name, action.relation == Relation::peace ? "peace" : "an alliance");
}

Json write_dealt(const Scenario& scenario, const event::Dealt& dealt) {
  const DealtSentence& sentence = dealt_sentences.at(static_cast<std::size_t>(dealt.what));
  Json json = {{"type", sentence.type},
               {"rule", sentence.rule},
               {"nation", write_nation(scenario, dealt.nation)},
               {"text", fmt::format(fmt::runtime(sentence.text), scenario.nation(dealt.nation).name,
                                    scenario.nation(dealt.other).name,
                                    dealt.hex ? words_for(scenario.map, *dealt.hex) : "", dealt.number)}};
  if (dealt.hex) json["hex"] = write_hex(scenario.map, dealt.hex);
  if (dealt.what >= event::Dealt::What::came_on_time) json["dice"] = Json::array({dealt.number});
  return json;
}

void describe_diplomacy(const Scenario& scenario, RuleBook& book) {
  const Settings& settings = scenario.settings;
  const auto names_a_treaty = [](const Nation& nation) {
    return nation.overlord || !(nation.allies | nation.peace).empty();
  };
  if (settings.diplomacy || std::ranges::any_of(scenario.nations, names_a_treaty))
    book.push_back({"War and peace", "C50", words_for_treaties(scenario)});
  if (settings.passage) {
    book.push_back({"Passage", "C51",
                    "You need a nation's leave to enter its sites while you are at peace with it, unless you are "
                    "allies. Leave is given and taken back "
                    "with orders. Without it a march stops short, and a group that would stay in such a site goes home "
                    "unharmed."});
  }
  if (settings.vassals) book.push_back({"Vassals", "C52", words_for_vassals(settings)});
  if (settings.contingents) book.push_back({"Allied contingents", "C53", words_for_contingents(settings)});
}

}  // namespace hexumpire::campaign
