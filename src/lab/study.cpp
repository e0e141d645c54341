#include "lab/study.hpp"

#include <algorithm>
#include <chrono>

#include "lab/balance.hpp"
#include "lab/skill_check.hpp"

namespace hexumpire::lab {
namespace {

constexpr char nobody = '-';

char letter_of(std::size_t contender) { return static_cast<char>('a' + contender); }

Pairing::Fate fate_of(std::size_t contender, char victor) {
  if (victor == nobody) return Pairing::undecided;
  return victor == letter_of(contender) ? Pairing::won : Pairing::lost;
}

}  // namespace

Study::Study(Plan plan, Detail detail) : plan_(std::move(plan)), detail_(detail) {
  ledger_.stage = first_stage(plan_);
  ledger_.proof = Tally::before_any_game(plan_.contest);
  ledger_.points.assign(plan_.variants.size(), {ledger_.proof, std::vector<Pairing>(plan_.contenders.size())});
  ledger_.check.terms = terms_of_check(plan_);
  ledger_.check.tallies.assign(plan_.levels.size() - 1, std::vector<Tally>(plan_.variants.size(), ledger_.proof));
}

void Study::resume(Ledger ledger) {
  if (ledger.check.terms != ledger_.check.terms) {
    ledger.check = std::move(ledger_.check);
    ledger.finished = false;
  }
  ledger_ = std::move(ledger);
}

void Study::run(const Crew& crew, const Overseer& overseer) {
  while (!ledger_.finished && play_stage(crew, overseer)) begin_next_stage();
}

bool Study::play_stage(const Crew& crew, const Overseer& overseer) {
  SkillCheck& check = ledger_.check;
  const bool is_first = check.level == 0;
  const Stage& stage = is_first ? ledger_.stage : check.stage;
  double& seconds = is_first ? ledger_.seconds : check.seconds;
  const auto note_time = [&seconds, before = seconds, began = std::chrono::steady_clock::now()] {
    seconds = before + std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  const Shift games = shift(stage);
  const auto take = [&](std::uint64_t place, const Playout& game) {
    const std::size_t variant = stage.variants[games.entrant_at(place)];
    if (is_first) {
      record(variant, games.game_at(place), game);
      if (overseer.saw) overseer.saw(variant, games.game_at(place), game);
    } else {
      ++check.played;
      check.tallies[check.level - 1][variant].add(plan_.contest, games.game_at(place), game);
    }
  };
  const auto goes_on = [&] {
    note_time();
    return overseer.goes_on();
  };
  const bool is_whole = work(games, {is_first ? ledger_.played : check.played, stage.places()}, crew, {take, goes_on});
  note_time();
  return is_whole;
}

void Study::begin_next_stage() {
  SkillCheck& check = ledger_.check;
  if (std::optional<Stage> next = next_stage(plan_, ledger_)) {
    ledger_.stage = std::move(*next);
    ledger_.played = 0;
    return;
  }
  for (std::size_t level = std::max<std::size_t>(check.level, 1); level < plan_.levels.size(); ++level) {
    std::optional<Stage> next = next_check(plan_, ledger_, level);
    if (!next) continue;
    if (std::exchange(check.level, level) != level) check.seconds = 0;
    check.stage = std::move(*next);
    check.played = 0;
    return;
  }
  ledger_.finished = true;
}

Study::Progress Study::progress() const {
  const SkillCheck& check = ledger_.check;
  if (check.level == 0) return {0, ledger_.games(), games_in_all(), ledger_.seconds};
  return {check.level, check.games(check.level), most_better_games(plan_, ledger_), check.seconds};
}

std::uint64_t Study::games_in_all() const {
  return ledger_.games() + (ledger_.stage.places() - ledger_.played) + games_after_stage(plan_, ledger_);
}

Shift Study::shift(const Stage& stage) const {
  constexpr std::size_t most_noted = 25;
  const bool notes_all = plan_.request.command == Command::balance ? stage.kind == Stage::Kind::proof
                                                                   : plan_.variants.size() <= most_noted;
  Shift games{.bots = plan_.levels[ledger_.check.level].bots,
              .seed = plan_.request.seed,
              .first_game = stage.from,
              .from = plan_.request.from};
  for (const std::size_t variant : stage.variants) {
    const bool is_noted = stage.kind != Stage::Kind::check && (notes_all || variant == plan_.reference);
    const Detail detail = is_noted ? detail_ : Detail::result;
    games.entrants.push_back({plan_.variants[variant].scenario, detail});
  }
  return games;
}

void Study::record(std::size_t variant, std::uint64_t number, const Playout& game) {
  ++ledger_.played;
  if (ledger_.stage.kind == Stage::Kind::proof) {
    ledger_.proof.add(plan_.contest, number, game);
    return;
  }
  Point& point = ledger_.points[variant];
  point.tally.add(plan_.contest, number, game);

  const Victor won = victor_of(plan_.contest, game);
  const char victor =
      won.side.empty() ? nobody : letter_of(place_in(plan_.contenders, plan_.between_roles ? won.role : won.side));
  const bool keeps_all = plan_.request.command == Command::balance;
  if (variant == plan_.reference) {
    if (!keeps_all) ledger_.victors.clear();
    ledger_.victors += victor;
    return;
  }
  const char before = ledger_.victors.at(keeps_all ? number : 0);
  for (std::size_t contender = 0; contender < point.pairings.size(); ++contender)
    ++point.pairings[contender].games[fate_of(contender, before)][fate_of(contender, victor)];
}

}  // namespace hexumpire::lab
