#include "api/study_run.hpp"

#include <utility>

#include "host/secrets.hpp"
#include "lab/csv_columns.hpp"
#include "lab/results.hpp"

namespace hexumpire::api {

StudyRun::StudyRun(const StudyLink& link, const lab::StudySpec& spec, Scheduler& scheduler, LabLimits limits,
                   Report report)
    : id_(link.id),
      token_hash_(host::hash_of(link.token)),
      scheduler_(scheduler),
      limits_(limits),
      report_(std::move(report)) {
  const Json info = spec.variants[spec.reference].scenario->info();
  heading_ = {{"started", scheduler.clock().calendar().time_since_epoch().count()},
              {"command", hexumpire::name_in(lab::command_names(), spec.request.command)},
              {"scenario", info.at("name")},
              {"title", info.at("title")},
              {"game", info.at("game")},
              {"vary", Json::array()}};
  for (const lab::Axis& axis : spec.axes) heading_["vary"].push_back(axis.key);
}

void StudyRun::persist_in(StudyRepository& repository, const lab::StudySpec& spec, const std::string& fingerprint) {
  repository_ = &repository;
  heading_["fingerprint"] = fingerprint;
  setup_ = setup_of(spec);
}

void StudyRun::start_study(lab::Study study, lab::Executor& executor) {
  const std::lock_guard lock(step_lock_);
  if (is_persistent()) save(Status{}, "");
  work_.emplace(run_study(std::move(study), executor));
  wake();
}

void StudyRun::start_replay(lab::StudySpec spec, std::uint64_t number) {
  const std::lock_guard lock(step_lock_);
  is_replay_ = true;
  work_.emplace(run_replay(std::move(spec), number));
  wake();
}

void StudyRun::stop() {
  is_stopping_ = true;
  wake();
}

void StudyRun::interrupt() {
  if (!is_stopping_) is_interrupted_ = true;
  is_stopping_ = true;
  step();
}

Task<StudyRun::Status> StudyRun::run_study(lab::Study study, lab::Executor& executor) {
  using namespace std::chrono_literals;
  const Detail detail = study.spec().request.from == nullptr ? Detail::notes : Detail::result;
  std::string csv = lab::csv_header(study.spec());
  const auto add_row = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
    csv += lab::csv_row(study.spec(), variant, number, game);
  };
  Scheduler::Time publish_at = 250ms;
  // The first save comes early, so that little has to be played before there is something to keep.
  Scheduler::Time save_at = limits_.saving_time / 5;
  for (Task<> games = study.run(executor, scheduler_.clock(), [this] { wake(); }, add_row);;) {
    if (!games.step()) {
      games.take();
      break;
    }
    if (must_stop()) break;
    if (is_persistent() && age() >= save_at) {
      save(Status{.results = lab::results_json(study, detail)}, csv);
      save_at = age() + limits_.saving_time;
    }
    if (age() >= publish_at) {
      publish(Status{.results = lab::results_json(study, Detail::result), .is_unsaved = has_saving_failed_});
      publish_at = age() + 250ms;
    }
    scheduler_.set_timer("lab", scheduler_.clock().monotonic() + 100ms, [self = weak_from_this()] {
      if (const auto run = self.lock()) run->wake();
    });
    co_await checkpoint;
  }
  const bool is_done = study.state().finished;
  Status last{is_done ? "done" : "stopped", lab::results_json(study, detail), std::move(csv),
              !is_done && is_interrupted_};
  co_return last;
}

Task<StudyRun::Status> StudyRun::run_replay(lab::StudySpec spec, std::uint64_t number) {
  Task<Json> game = lab::replay(spec, number);
  while (game.step()) {
    if (must_stop()) co_return Status{"stopped"};
    co_await checkpoint;
  }
  co_return Status{"done", game.take()};
}

void StudyRun::wake() {
  const auto steps = [](std::weak_ptr<StudyRun> self) -> Task<> {
    for (const auto run = self.lock(); run != nullptr && run->step();) co_await checkpoint;
  };
  const std::lock_guard lock(lock_);
  next_step_ = scheduler_.start(TaskKind::lab, "lab study", steps(weak_from_this()));
}

bool StudyRun::step() {
  const std::lock_guard lock(step_lock_);
  if (!work_) return false;
  if (work_->step()) return is_replay_;
  Status last{"failed"};
  try {
    last = work_->take();
  } catch (const std::exception& fault) {
    report_(fault.what());
  }
  work_.reset();
  scheduler_.set_timer("lab", std::nullopt);
  // It is stored before anybody is told that it has ended.
  if (is_persistent()) {
    save(last, last.csv);
    last.is_unsaved = has_saving_failed_;
    if (!last.is_unsaved) repository_->enforce_limits();
  }
  publish(std::move(last));
  return false;
}

/// A study goes on without its store, and the next save makes up for one that failed.
void StudyRun::save(const Status& status, std::string_view csv) {
  try {
    repository_->save(id_, token_hash_, summary(status),
                      {is_setup_saved_ ? nullptr : &setup_, status.results, csv, saved_csv_bytes_});
    is_setup_saved_ = true;
    saved_csv_bytes_ = csv.size();
    has_saving_failed_ = false;
  } catch (const host::StoreFailure& failure) {
    if (!std::exchange(has_saving_failed_, true)) report_("cannot store a study: " + failure.cause());
  }
}

void StudyRun::publish(Status status) {
  auto fresh = std::make_shared<const Status>(std::move(status));
  const std::lock_guard lock(lock_);
  status_.swap(fresh);
}

std::shared_ptr<const StudyRun::Status> StudyRun::status() const {
  const std::lock_guard lock(lock_);
  return status_;
}

Json StudyRun::summary(const Status& status) const {
  Json json = heading_;
  json["state"] = status.state;
  for (const char* key : {"answer", "verdict", "games"}) {
    if (status.results.contains(key)) json[key] = status.results.at(key);
  }
  if (status.is_interrupted) json["interrupted"] = true;
  if (status.is_unsaved) json["unsaved"] = true;
  return json;
}

}  // namespace hexumpire::api
