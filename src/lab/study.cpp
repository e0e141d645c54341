#include "lab/study.hpp"

#include <algorithm>
#include <chrono>

#include "lab/balance.hpp"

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
}

void Study::run(const Crew& crew, const Overseer& overseer) {
  const auto began = std::chrono::steady_clock::now();
  const double seconds_before = ledger_.seconds;
  const auto note_time = [&] {
    ledger_.seconds = seconds_before + std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  while (!ledger_.finished) {
    const Shift games = shift();
    const Clerk clerk{[&](std::uint64_t place, const Playout& game) {
                        const std::size_t variant = ledger_.stage.variants[games.entrant_at(place)];
                        record(variant, games.game_at(place), game);
                        if (overseer.saw) overseer.saw(variant, games.game_at(place), game);
                      },
                      [&] {
                        note_time();
                        return overseer.goes_on();
                      }};
    if (!work(games, {ledger_.played, ledger_.stage.places()}, crew, clerk)) break;
    std::optional<Stage> next = next_stage(plan_, ledger_);
    ledger_.finished = !next;
    if (!next) break;
    ledger_.stage = std::move(*next);
    ledger_.played = 0;
  }
  note_time();
}

std::uint64_t Study::games_in_all() const {
  return ledger_.games() + (ledger_.stage.places() - ledger_.played) + games_after_stage(plan_, ledger_);
}

Shift Study::shift() const {
  constexpr std::size_t most_noted = 25;
  const bool notes_all = plan_.request.command == Command::balance ? ledger_.stage.kind == Stage::Kind::proof
                                                                   : plan_.variants.size() <= most_noted;
  Shift games{
      .bots = plan_.bots, .seed = plan_.request.seed, .first_game = ledger_.stage.from, .from = plan_.request.from};
  for (const std::size_t variant : ledger_.stage.variants) {
    const Detail detail = notes_all || variant == plan_.reference ? detail_ : Detail::result;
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
