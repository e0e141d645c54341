#include "api/study_run.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "host/secrets.hpp"
#include "lab/csv_columns.hpp"
#include "lab/results.hpp"
#include "os/system.hpp"

namespace hexumpire::api {

StudyRun::StudyRun(const StudyLink& link, const lab::StudySpec& spec, LabLimits limits,
                   std::function<void(const std::string&)> report)
    : id_(link.id), token_hash_(host::hash_of(link.token)), limits_(limits), report_(std::move(report)) {
  const Json info = spec.variants[spec.reference].scenario->info();
  heading_ = {{"started", std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())},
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

void StudyRun::save_beginning() {
  if (repository_ != nullptr) save(Result{}, "");
}

void StudyRun::study(lab::Study& study) {
  finish_with([&] { return play(study); });
}

void StudyRun::watch(const lab::StudySpec& spec, std::uint64_t number) {
  finish_with([&] { return replay(spec, number); });
}

void StudyRun::interrupt() {
  if (!halted_) interrupted_ = true;
  halt();
}

StudyRun::Result StudyRun::play(lab::Study& study) {
  const Detail detail = study.spec().request.from == nullptr ? Detail::notes : Detail::result;
  const lab::CsvWriter rows(study.spec());
  std::string csv = rows.header();
  auto shown_at = began_;
  // The first save comes early, so that little has to be played before there is something to keep.
  auto save_at = began_ + limits_.saving_time / 5;
  const auto goes_on = [&] {
    if (repository_ != nullptr && Clock::now() > save_at) {
      save(Result{.results = lab::results_json(study, detail)}, csv);
      save_at = Clock::now() + limits_.saving_time;
    }
    if (Clock::now() > shown_at + std::chrono::milliseconds(250)) {
      publish(Result{.results = lab::results_json(study, Detail::result), .is_unsaved = has_saving_failed_});
      shown_at = Clock::now();
    }
    return !halted_ && Clock::now() < began_ + limits_.time;
  };
  const auto saw = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
    csv += rows.row(variant, number, game);
  };
  study.run({std::max(2U, os::usable_cores()) - 1}, {goes_on, saw});
  const bool is_done = study.state().finished;
  return Result{is_done ? "done" : "stopped", lab::results_json(study, detail), std::move(csv),
                !is_done && interrupted_};
}

/// The game has a thread of its own, so that this one can call time.
StudyRun::Result StudyRun::replay(const lab::StudySpec& spec, std::uint64_t number) {
  std::future<Json> played = std::async(std::launch::async, [&] { return lab::replay(spec, number, &halted_); });
  if (played.wait_until(began_ + limits_.time) == std::future_status::timeout) halt();
  try {
    return Result{"done", played.get()};
  } catch (const Halted&) {
    return Result{"stopped"};
  }
}

/// It is stored before anybody is told that it has ended.
void StudyRun::finish_with(const std::function<Result()>& work) {
  Result last{"failed"};
  try {
    last = work();
  } catch (const std::exception& fault) {
    report_(fault.what());
  }
  if (repository_ != nullptr) {
    save(last, last.csv);
    last.is_unsaved = has_saving_failed_;
    if (!last.is_unsaved) repository_->enforce_limits();
  }
  publish(std::move(last));
}

/// A study goes on without its store, and the next save makes up for one that failed.
void StudyRun::save(const Result& result, std::string_view csv) {
  try {
    repository_->save(id_, token_hash_, summary_of(result),
                      {is_setup_saved_ ? nullptr : &setup_, result.results, csv, saved_csv_bytes_});
    is_setup_saved_ = true;
    saved_csv_bytes_ = csv.size();
    has_saving_failed_ = false;
  } catch (const host::StoreFailure& failure) {
    if (!std::exchange(has_saving_failed_, true)) report_("cannot store a study: " + failure.cause());
  }
}

void StudyRun::publish(Result result) {
  auto fresh = std::make_shared<const Result>(std::move(result));
  const std::lock_guard lock(lock_);
  result_.swap(fresh);
}

std::shared_ptr<const StudyRun::Result> StudyRun::result() const {
  const std::lock_guard lock(lock_);
  return result_;
}

Json StudyRun::summary_of(const Result& result) const {
  Json summary = heading_;
  summary["state"] = result.state;
  for (const char* key : {"answer", "verdict", "games"}) {
    if (result.results.contains(key)) summary[key] = result.results.at(key);
  }
  if (result.is_interrupted) summary["interrupted"] = true;
  if (result.is_unsaved) summary["unsaved"] = true;
  return summary;
}

}  // namespace hexumpire::api
