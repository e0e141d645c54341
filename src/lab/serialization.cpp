#include "lab/serialization.hpp"

#include "play/bots.hpp"

namespace hexumpire {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Notes::Heading, topic, subject, kind)

void to_json(Json& json, const Outcome& outcome) { json = outcome.winners.bits(); }
void from_json(const Json& json, Outcome& outcome) { outcome = {true, SeatSet::from_bits(json)}; }
void to_json(Json& json, const Notes& notes) {
  for (const auto& [heading, entry] : notes.entries())
    json.push_back(Json::array({heading.topic, heading.subject, heading.kind, entry.amount, entry.per}));
}
void from_json(const Json& json, Notes& notes) {
  for (const Json& note : json) notes.add({note.at(0), note.at(1), note.at(2)}, {note.at(3), note.at(4)});
}
// Every member, or it would be lost from the games that other processes play.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Playout, outcome, rounds, actions, ending, roles, scores, notes)

namespace lab {

// These members' names are the keys of users' checkpoints, so they must not change.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moments, games, a, b, aa, ab, bb)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pairing, games)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Victor, side, role)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally::Finish, ending, victor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally::Occurrences, games, first)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, games, wins, wins_by_side, wins_by_role, draws, actions, rounds, digest,
                                   casts, finishes, lengths, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VariantResult, tally, pairings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stage, kind, variants, from, to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SkillCheck, terms, level, stage, played, tallies, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StudyState, stage, played, finished, points, proof, victors, seconds,
                                                check)

Json serialize(const StudyState& state) { return state; }
StudyState deserialize_state(const Json& json) { return json.get<StudyState>(); }
Json serialize(const Playout& game) { return game; }
Playout deserialize_playout(const Json& json) { return json.get<Playout>(); }

Json serialize(const Batch& batch) {
  Json json = {{"seed", batch.seed}, {"first_game", batch.first_game}};
  for (const Bot bot : batch.bots) json["bots"].push_back(play::name_of(bot));
  for (const auto& [scenario, detail] : batch.entries)
    json["entries"].push_back({{"game", scenario->game()}, {"scenario", scenario->save()}, {"detail", detail}});
  if (batch.from == nullptr) return json;
  for (const auto& [table, game] : *batch.from) {
    const Scenario& scenario = game->scenario();
    json["from"].push_back(
        {{"table", table}, {"game", scenario.game()}, {"scenario", scenario.save()}, {"state", game->save()}});
  }
  return json;
}

Batch deserialize_batch(const Json& json, const play::Catalogue& catalogue) {
  Batch batch{.seed = json.at("seed"), .first_game = json.at("first_game")};
  for (const Json& bot : json.at("bots")) batch.bots.push_back(play::bot_named(bot.get<std::string>()));
  const auto scenario_of = [&](const Json& part) {
    return catalogue.restore(part.at("game").get<std::string>(), part.at("scenario"));
  };
  for (const Json& entry : json.at("entries")) batch.entries.push_back({scenario_of(entry), entry.at("detail")});
  if (!json.contains("from")) return batch;
  StartPosition from;
  for (const Json& table : json.at("from"))
    from[table.at("table").get<int>()] = scenario_of(table)->restore(table.at("state"));
  batch.from = std::make_shared<const StartPosition>(std::move(from));
  return batch;
}

}  // namespace lab
}  // namespace hexumpire
