#include "server/study_run.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "core/os.hpp"
#include "host/secrets.hpp"
#include "lab/findings.hpp"
#include "lab/rows.hpp"

namespace hexumpire::server {

StudyRun::StudyRun(const StudyLink& link, const lab::Plan& plan, Limits::Lab limits,
                   std::function<void(const std::string&)> report)
    : id_(link.id), token_hash_(host::hash_of(link.token)), limits_(limits), report_(std::move(report)) {
  const Json billing = plan.variants[plan.reference].scenario->billing();
  heading_ = {{"started", std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())},
              {"command", hexumpire::name_in(lab::command_names(), plan.request.command)},
              {"scenario", billing.at("name")},
              {"title", billing.at("title")},
              {"game", billing.at("game")},
              {"vary", Json::array()}};
  for (const lab::Axis& axis : plan.axes) heading_["vary"].push_back(axis.key);
}

void StudyRun::keep_in(StudyArchive& archive, const lab::Plan& plan, const std::string& fingerprint) {
  archive_ = &archive;
  heading_["fingerprint"] = fingerprint;
  setup_ = setup_of(plan);
}

void StudyRun::save_beginning() {
  if (archive_ != nullptr) save(Result{}, "");
}

void StudyRun::study(lab::Study& study) {
  finish_with([&] { return play(study); });
}

void StudyRun::watch(const lab::Plan& plan, std::uint64_t number) {
  finish_with([&] { return replay(plan, number); });
}

void StudyRun::interrupt() {
  if (!halted_) interrupted_ = true;
  halt();
}

StudyRun::Result StudyRun::play(lab::Study& study) {
  const Detail detail = study.plan().request.from == nullptr ? Detail::notes : Detail::result;
  const lab::Rows rows(study.plan());
  std::string csv = rows.header();
  auto shown_at = began_;
  // The first save comes early, so that little has to be played before there is something to keep.
  auto save_at = began_ + limits_.saving_time / 5;
  const auto goes_on = [&] {
    if (archive_ != nullptr && Clock::now() > save_at) {
      save(Result{.found = lab::findings(study, detail)}, csv);
      save_at = Clock::now() + limits_.saving_time;
    }
    if (Clock::now() > shown_at + std::chrono::milliseconds(250)) {
      publish(Result{.found = lab::findings(study, Detail::result), .is_unsaved = has_saving_failed_});
      shown_at = Clock::now();
    }
    return !halted_ && Clock::now() < began_ + limits_.time;
  };
  const auto saw = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
    csv += rows.row(variant, number, game);
  };
  study.run({std::max(2U, os::usable_cores()) - 1}, {goes_on, saw});
  const bool is_done = study.ledger().finished;
  return Result{is_done ? "done" : "stopped", lab::findings(study, detail), std::move(csv), !is_done && interrupted_};
}

/// The game has a thread of its own, so that this one can call time.
StudyRun::Result StudyRun::replay(const lab::Plan& plan, std::uint64_t number) {
  std::future<Json> played = std::async(std::launch::async, [&] { return lab::replay(plan, number, &halted_); });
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
  if (archive_ != nullptr) {
    save(last, last.csv);
    last.is_unsaved = has_saving_failed_;
    if (!last.is_unsaved) archive_->make_room();
  }
  publish(std::move(last));
}

/// A study goes on without its store, and the next save makes up for one that failed.
void StudyRun::save(const Result& result, std::string_view csv) {
  try {
    archive_->save(id_, token_hash_, summary_of(result),
                   {is_setup_saved_ ? nullptr : &setup_, result.found, csv, saved_csv_bytes_});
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
    if (result.found.contains(key)) summary[key] = result.found.at(key);
  }
  if (result.is_interrupted) summary["interrupted"] = true;
  if (result.is_unsaved) summary["unsaved"] = true;
  return summary;
}

}  // namespace hexumpire::server
