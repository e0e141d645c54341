#include "lab/study.hpp"

#include <algorithm>
#include <chrono>

#include "lab/balance.hpp"
#include "lab/skill_check.hpp"

namespace hexumpire::lab {
namespace {

constexpr char nobody = '-';

char letter_of(std::size_t contender) { return static_cast<char>('a' + contender); }

Pairing::Result result_for(std::size_t contender, char victor) {
  if (victor == nobody) return Pairing::undecided;
  return victor == letter_of(contender) ? Pairing::won : Pairing::lost;
}

}  // namespace

Study::Study(StudySpec spec, Detail detail) : spec_(std::move(spec)), detail_(detail) {
  state_.stage = first_stage(spec_);
  state_.proof = Tally::before_any_game(spec_.matchup);
  state_.points.assign(spec_.variants.size(), {state_.proof, std::vector<Pairing>(spec_.contenders.size())});
  state_.check.terms = skill_check_key(spec_);
  state_.check.tallies.assign(spec_.levels.size() - 1, std::vector<Tally>(spec_.variants.size(), state_.proof));
}

void Study::resume(StudyState state) {
  if (state.check.terms != state_.check.terms) {
    state.check = std::move(state_.check);
    state.finished = false;
  }
  state_ = std::move(state);
}

Task<> Study::run(Executor& executor, const Clock& clock, std::function<void()> on_ready, OnGame on_game) {
  for (SkillCheck& check = state_.check; !state_.finished; begin_next_stage()) {
    const bool is_first = check.level == 0;
    const Stage& stage = is_first ? state_.stage : check.stage;
    std::uint64_t& played = is_first ? state_.played : check.played;
    double& seconds = is_first ? state_.seconds : check.seconds;
    const auto queue = std::make_shared<BatchQueue>(batch(stage), IndexRange{played, stage.game_count()}, on_ready);
    const std::shared_ptr<BatchQueue> cancel_on_exit(queue.get(), [](BatchQueue* games) { games->cancel(); });
    auto counted_to = clock.monotonic();
    executor.start(queue);
    for (bool is_stopped = false; played < stage.game_count();) {
      if (is_stopped) co_return;
      co_await checkpoint;
      is_stopped = queue->cancelled();
      for (const Playout& game : queue->collect()) {
        const std::size_t variant = stage.variants[queue->batch().entry_at(played)];
        const std::uint64_t number = queue->batch().game_at(played++);
        record(variant, number, game);
        if (is_first && on_game) on_game(variant, number, game);
      }
      const auto now = clock.monotonic();
      seconds += std::chrono::duration<double>(now - std::exchange(counted_to, now)).count();
    }
  }
}

void Study::begin_next_stage() {
  SkillCheck& check = state_.check;
  if (std::optional<Stage> next = next_stage(spec_, state_)) {
    state_.stage = std::move(*next);
    state_.played = 0;
    return;
  }
  for (std::size_t level = std::max<std::size_t>(check.level, 1); level < spec_.levels.size(); ++level) {
    std::optional<Stage> next = next_check(spec_, state_, level);
    if (!next) continue;
    if (std::exchange(check.level, level) != level) check.seconds = 0;
    check.stage = std::move(*next);
    check.played = 0;
    return;
  }
  state_.finished = true;
}

Study::Progress Study::progress() const {
  const SkillCheck& check = state_.check;
  if (check.level == 0) return {0, state_.games(), games_in_all(), state_.seconds};
  return {check.level, check.games(check.level), most_better_games(spec_, state_), check.seconds};
}

std::uint64_t Study::games_in_all() const {
  return state_.games() + (state_.stage.game_count() - state_.played) + games_after_stage(spec_, state_);
}

Batch Study::batch(const Stage& stage) const {
  constexpr std::size_t most_noted = 25;
  const bool notes_all = spec_.request.command == Command::balance ? stage.kind == Stage::Kind::proof
                                                                   : spec_.variants.size() <= most_noted;
  Batch games{.bots = spec_.levels[state_.check.level].bots,
              .seed = spec_.request.seed,
              .first_game = stage.from,
              .from = spec_.request.from};
  for (const std::size_t variant : stage.variants) {
    const bool is_noted = stage.kind != Stage::Kind::check && (notes_all || variant == spec_.reference);
    const Detail detail = is_noted ? detail_ : Detail::result;
    games.entries.push_back({spec_.variants[variant].scenario, detail});
  }
  return games;
}

void Study::record(std::size_t variant, std::uint64_t number, const Playout& game) {
  if (const std::size_t level = state_.check.level; level > 0)
    return state_.check.tallies[level - 1][variant].add(spec_.matchup, number, game);
  if (state_.stage.kind == Stage::Kind::proof) return state_.proof.add(spec_.matchup, number, game);
  VariantResult& point = state_.points[variant];
  point.tally.add(spec_.matchup, number, game);

  const Victor won = victor_of(spec_.matchup, game);
  const char victor =
      won.side.empty() ? nobody : letter_of(index_in(spec_.contenders, spec_.between_roles ? won.role : won.side));
  const bool keeps_all = spec_.request.command == Command::balance;
  if (variant == spec_.reference) {
    if (!keeps_all) state_.victors.clear();
    state_.victors += victor;
    return;
  }
  const char before = state_.victors.at(keeps_all ? number : 0);
  for (std::size_t contender = 0; contender < point.pairings.size(); ++contender)
    ++point.pairings[contender].games[result_for(contender, before)][result_for(contender, victor)];
}

}  // namespace hexumpire::lab
