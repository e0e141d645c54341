// Records whose scenario or state has been changed at random, with the chain worked out again. Each must be refused
// with a message, or else play on. A failure here is usually a crash: run it again with HEXUMPIRE_TRACE=1 to see where.

#include <cstdio>
#include <set>

#include "core/rng.hpp"
#include "host/saved_match.hpp"
#include "os/system.hpp"
#include "server/forger.hpp"
#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

/// Changes one value of a document, often to what another document has in a like place.
class Mutator {
 public:
  void learn(const Json& value, const std::string& shape = "") {
    if (!shape.empty() && (!value.is_structured() || value.size() < 20) && seen_[shape].size() < 40)
      seen_[shape].insert(value);
    if (!shape.empty() && seen_[shape].empty()) seen_[shape].insert(Json::array());
    if (!value.is_structured()) return;
    for (const auto& item : value.items()) learn(item.value(), shape + "/" + (value.is_array() ? "*" : item.key()));
  }

  /// Says what it did. Places are drawn by their shape, or a map's hexes would take nearly every turn.
  std::string mutate(Json& document, Rng& rng) const {
    const auto& [shape, values] = *std::next(seen_.begin(), static_cast<int>(rng.below(seen_.size())));
    Json* place = &document;
    std::string path;
    for (const std::string_view key : split(std::string_view(shape).substr(1), '/')) {
      if (!place->is_null() && (key == "*" ? !place->is_array() : !place->is_object())) *place = Json();
      const std::size_t at = rng.below(std::max<std::size_t>(place->size(), 1));
      place = key == "*" ? &(*place)[at] : &(*place)[std::string(key)];
      path += "/" + (key == "*" ? std::to_string(at) : std::string(key));
    }
    const Json& other = *std::next(values.begin(), static_cast<int>(rng.below(values.size())));
    *place = place->is_null() || rng.below(2) == 0 ? other : *place;
    if (*place != other || rng.below(2) == 0) spoil(*place, rng);
    return path + " = " + place->dump().substr(0, 200);
  }

 private:
  static void spoil(Json& value, Rng& rng) {
    if (value.is_boolean()) {
      value = value != true;
    } else if (value.is_number()) {
      const auto number = value.get<std::int64_t>();
      value = rng.pick(std::array<std::int64_t, 12>{number + 1, number - 1, 2 * number, -1, 0, 1, 2, 7, 99, 255, 60'000,
                                                    2'000'000'000});
    } else if (value.is_structured() && !value.empty()) {
      const auto item = std::next(value.begin(), static_cast<int>(rng.below(value.size())));
      const std::size_t how = rng.below(4);
      if (how == 0) value.clear();
      if (how == 1 && value.is_array()) value.push_back(Json(*item));
      if (how > 1) value.erase(item);
    } else if (rng.below(4) == 0) {
      value = rng.pick(std::array{Json(), Json(""), Json("0101"), Json("stronghold")});
    }
  }

  std::map<std::string, std::set<Json>> seen_;
};

/// By table, the states of the main game and its open battles at one moment of a record.
using Moment = std::map<int, Json>;

/// A real game, cut into short records that each begin at one of its moments.
class SampleGame {
 public:
  explicit SampleGame(Json record) : record_(std::move(record)) {
    const auto scenario = bundled_games.restore(record_["game"].get<std::string>(), record_["scenario"]);
    Moment states;
    Rng rng{1};
    for (const Json& entry : record_["entries"]) {
      if (entry["actor"] == "host") continue;
      Json& state = states[table_of(entry)];
      advance_state(state, entry);
      const Json& progress = state["state"]["open"]["progress"];
      const std::string step = fmt::format("{} {}", entry.contains("battle"),
                                           progress.value("stage", progress.value("step", Json())).dump());
      // A few of each step, since the rare steps have as much to get wrong as the common ones.
      std::vector<Moment>& kept = moments_[step];
      if (kept.size() == 6 && rng.below(10) > 0) continue;
      const std::optional<Moment> moment = at_rest(*scenario, states);
      if (!moment) continue;
      (kept.size() < 6 ? kept.emplace_back() : kept[rng.below(6)]) = *moment;
      states_[entry.contains("battle")].learn(state);
    }
    std::erase_if(moments_, [](const auto& step) { return step.second.empty(); });
    scenarios_[0].learn(record_["scenario"]);
    for (const Json& battle : record_["battles"]) scenarios_[1].learn(battle["scenario"]);
    record_["entries"] = Json::array();
  }

  /// `changes` gets what was done to it.
  Json forgery(int mutations, Rng& rng, std::string& changes) const {
    const auto& [step, moments] = *std::next(moments_.begin(), static_cast<int>(rng.below(moments_.size())));
    const Moment& moment = rng.pick(moments);
    Json record = record_at(moment);
    const std::size_t table = step.starts_with("true") && moment.size() > 1 ? 1 + rng.below(moment.size() - 1) : 0;
    changes = "at " + step;
    const bool in_scenario = rng.below(4) == 0;
    Json& target = !in_scenario ? record["entries"][table]["state"]
                   : table == 0 ? record["scenario"]
                                : record["battles"][table - 1]["scenario"];
    for (int left = mutations; left > 0; --left)
      changes += ", " + (in_scenario ? scenarios_ : states_)[table > 0].mutate(target, rng);
    if (!in_scenario && record.contains("unfinished") && rng.below(8) == 0) {
      // The changed state is only what an undo goes back to.
      record["entries"].push_back(record_at(moment)["entries"][table]);
      record["unfinished"]["tables"][table]["undo"] = {{{"step", 1}}};
    }
    return rechained(std::move(record));
  }

 private:
  /// Nothing if the system has yet to begin a battle, or to bring results back.
  static std::optional<Moment> at_rest(const Scenario& scenario, const Moment& states) {
    Moment moment{{0, states.at(0)}};
    bool waits = false;
    for (const auto& child : scenario.restore(states.at(0))->children()) {
      if (!states.contains(child.key)) return std::nullopt;
      waits = waits || states.at(child.key)["state"]["open"]["progress"]["step"] != "over";
      moment[child.key] = states.at(child.key);
    }
    return waits || moment.size() == 1 ? std::optional(moment) : std::nullopt;
  }

  [[nodiscard]] Json record_at(const Moment& moment) const {
    Json record = record_;
    record["practice"] = false;
    record["battles"] = Json::array();
    for (const Json& battle : record_["battles"]) {
      if (moment.contains(battle["battle"])) record["battles"].push_back(battle);
    }
    for (const auto& [key, state] : moment) {
      record["entries"].push_back({{"actor", "system"}, {"action", "begin"}, {"rules", 0}, {"state", state}});
      if (key != 0) record["entries"].back()["battle"] = key;
    }
    if (moment.at(0)["state"]["open"]["progress"].contains("winners") || is_over(moment.at(0))) return record;
    record["winners"] = Json::array();
    Json& unfinished = record["unfinished"] = {{"bot_secret", hash_of("bots")}};
    const Json none = Json::array();
    for (const auto& [key, state] : moment)
      unfinished["tables"].push_back({{"battle", key}, {"automatic", none}, {"timers", none}, {"undo", none}});
    for (const Json& seat : record["seats"]) unfinished["seats"][seat] = {{"automatic", false}, {"team", none}};
    return record;
  }

  static bool is_over(const Json& state) { return state["state"]["open"]["progress"].value("step", Json()) == "over"; }

  Json record_;
  std::map<std::string, std::vector<Moment>> moments_;  ///< by step
  // Of the main game, and of its battles.
  std::array<Mutator, 2> scenarios_;
  std::array<Mutator, 2> states_;
};

void look_at_everything(const play::Table& table) {
  for (const Viewer viewer : seatless_viewers) std::ignore = table.seen_by(viewer)->json();
  for (const Seat seat : table.players) {
    std::ignore = table.seen_by(Viewer::of(seat))->json();
    std::ignore = table.seen_by(Viewer::of(seat))->reversals();
  }
}

/// Throws if the game cannot go on.
void play_on(play::Driver driver, int actions, Rng& rng) {
  for (const auto& [key, table] : play::Driver::Tables(driver.tables())) {
    if (!table->undo.empty() && table->waiting_for().size() == 1) driver.act(key, table->waiting_for().first(), "undo");
    look_at_everything(driver.table(key));
  }
  const Bot usual = rng.below(2) == 0 ? Bot::quick : Bot::random;
  for (int played = 0; played < actions && !driver.main().outcome().over; ++played) {
    std::vector<PendingTurn> turns;
    for (const auto& [key, table] : driver.tables()) {
      for (const Seat seat : table->waiting_for()) turns.push_back({key, seat});
    }
    if (turns.empty()) throw std::logic_error("the game waits for nobody");
    const PendingTurn turn = rng.pick(turns);
    const Bot bot = played == 0 && rng.below(10) == 0 ? Bot{Bot::Kind::strong, 2} : usual;
    const Lines run = driver.table(turn.table).seen_by(Viewer::of(turn.seat))->bot_actions(bot, rng.next());
    driver.act(turn.table, turn.seat, run.at(0));
    if (played % 16 == 0) look_at_everything(driver.table(turn.table));
  }
}

/// A game that bots play to its end, once people have set it up.
struct Recipe {
  NewGame game;
  std::string own_army;  ///< Blue's list, for a lobby
  Lines choices;         ///< that each seat makes first
  Lines bots;
};

Json record_of_bots(Recipe recipe) {
  TestHost hosted(bundled_games);
  const Created game = hosted->create(recipe.game);
  if (recipe.game.lobby) {
    const Caller blue = seat(game, "blue");
    hosted->bring(blue, hosted.revision(blue), {formats::read_file(recipe.own_army), "Own"});
  }
  for (std::size_t number = 0; const auto& [name, token] : game.tokens) {
    hosted.play(seat(game, name), recipe.choices);
    hosted->hand_to_bot(organiser(game), name, recipe.bots.at(number++));
  }
  hosted.catch_up();
  Json record = hosted->record(organiser(game));
  for (Json& player : record["players"]) player = "human";
  return record;
}

Recipe recipe_for(const std::string& kind, bool is_long) {
  const Lines quick(3, "quick");
  const Lines ask_me{"retreats ask", "deserters ask"};
  if (kind == "ambush")
    return {NewGame{"convoy-ambush", {}, {{"rounds", 5}}, true, "3"},
            "scenarios/convoy-ambush/armies/wardens.csv",
            {},
            quick};
  if (kind == "points")
    return {
        NewGame{"harrow-cross", {}, {{"rounds", 4}}, true, "3"}, "scenarios/harrow-cross/armies/reeve.csv", {}, quick};
  if (kind == "battle")
    return {NewGame{"pitched-battle", {}, {{"points", 48}}, true, "3"}, "tests/server/every_step.csv", {}, quick};
  if (kind == "campaign")
    return {NewGame{"three-crowns", {}, {{"turns", 4}, {"battles", "screen"}}, false, "3"},
            "",
            ask_me,
            {"quick", "random", "quick"}};
  return {NewGame{"uprising", {}, {{"turns", is_long ? 12 : 3}, {"battles", "table"}}, false, "2"}, "", ask_me,
          Lines(4, "random")};
}

class Mutating : public testing::TestWithParam<std::string> {};

TEST_P(Mutating, ARecordIsRefusedWithAMessageOrPlaysOn) {
  const bool is_long = os::environment("HEXUMPIRE_LONG").has_value();
  const SampleGame sample(record_of_bots(recipe_for(GetParam(), is_long)));
  int refused = 0;
  int played = 0;
  for (int trial = 0; trial < (is_long ? 5000 : 120); ++trial) {
    Rng rng{derive_seed(14, static_cast<std::uint64_t>(trial))};
    // Some are left whole, to show that it is the changes which are refused.
    const int mutations = trial % 20 == 0 ? 0 : 1 + trial % 2;
    std::string changes;
    const Json forged = sample.forgery(mutations, rng, changes);
    if (os::environment("HEXUMPIRE_TRACE")) fmt::print(stderr, "trial {} {}\n", trial, changes);
    std::optional<Match> match;
    const std::string fault = refusal_of([&] { match = verify(bundled_games, forged).match; });
    ++(match ? played : refused);
    EXPECT_TRUE(match || (mutations > 0 && !fault.empty())) << changes << ": " << fault;
    if (!match) continue;
    EXPECT_NO_THROW(play_on(match->driver, is_long ? 100 : 30, rng)) << "trial " << trial << " " << changes;
  }
  EXPECT_GT(refused, 20);
  EXPECT_GT(played, 20);
  RecordProperty("summary", fmt::format("{} refused, {} played on", refused, played));
}

INSTANTIATE_TEST_SUITE_P(EachKind, Mutating, testing::Values("ambush", "points", "battle", "campaign", "tables"),
                         [](const auto& kind) { return kind.param; });

}  // namespace
}  // namespace hexumpire::host
