#pragma once

// The lab on a database, with no socket, so that a test can restart it.

#include <thread>

#include "api/lab_service.hpp"
#include "api/study_request.hpp"
#include "host/test_host.hpp"
#include "os/system_clock.hpp"
#include "storage/sqlite_store.hpp"
#include "workers/lab_threads.hpp"

namespace hexumpire::server {

using namespace api;

constexpr std::array bare_report{BundledFile{"report.html", "@@findings@@"}};

class LocalLab {
 public:
  LocalLab(const play::Catalogue& catalogue, const std::filesystem::path& db, LabLimits limits = {})
      : store_(storage::open_store(db, storage::Access::write)),
        lab_service_(catalogue, *store_, threads_.scheduler, threads_.executor, {bare_report}, limits, report_) {}

  host::Lines reports;  ///< read it only while nothing runs

  LabService* operator->() { return &lab_service_; }
  StudyLink start(const Json& wanted) { return link_of(lab_service_.start(Body(wanted.dump()))); }
  StudyLink run(const Json& wanted) { return ended(start(wanted)); }
  Json status(const StudyLink& study) { return Json::parse(lab_service_.status(study.id, study.token).text); }
  Json summary(const StudyLink& study) { return lab_service_.summary(study.id, study.token); }
  std::string csv(const StudyLink& study) { return lab_service_.csv(study.id, study.token).at("csv"); }
  /// The replay.
  Json watch(const StudyLink& study, const Json& wanted) {
    return status(ended(link_of(lab_service_.watch(study.id, study.token, Body(wanted.dump()))))).at("findings");
  }
  /// All that its link gives, but for what depends on other studies.
  Json everything(const StudyLink& study) {
    Json all = {status(study), summary(study), csv(study), lab_service_.report(study.id, study.token)};
    all[1].erase("room_used");
    return all;
  }

  /// Until that holds, or for a minute.
  static void await(const std::function<bool()>& holds) {
    for (int looks = 0; looks < 6000 && !holds(); ++looks) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }

 private:
  static StudyLink link_of(const Json& started) { return StudyLink{started.at("id"), started.at("token")}; }
  StudyLink ended(StudyLink study) {
    await([&] { return summary(study).at("state") != "running"; });
    return study;
  }

  std::unique_ptr<host::Store> store_;
  Report report_ = [this](const std::string& line) { reports.push_back(line); };
  os::SystemClock clock_;
  workers::LabThreads threads_{clock_, report_};
  LabService lab_service_;
};

}  // namespace hexumpire::server
