#include "api/lab_service.hpp"

#include <algorithm>

#include "api/study_run.hpp"
#include "api/uploads.hpp"
#include "host/secrets.hpp"
#include "lab/report.hpp"
#include "play/scenario_facts.hpp"

namespace hexumpire::api {
namespace {

using Refused = host::Rejection::Kind;

void require_results(const Json& summary) {
  if (summary.at("state") == "running")
    throw host::Rejection(Refused::conflict, "no_findings", "This study is still running. Stop it, or wait.");
  if (!summary.contains("answer")) throw host::Rejection(Refused::conflict, "no_findings", "This study found nothing.");
}

host::RawJson status_of(const Json& summary, std::string_view results) {
  host::RawJson status;
  status.add("findings", results);
  for (const char* key : {"interrupted", "state", "unsaved"}) {
    if (summary.contains(key)) status.add(key, formats::json_text(summary.at(key)));
  }
  return status;
}

/// Of the scenario before the study changed it. Empty if it can be played only with those changes.
std::string fingerprint_at(const play::Catalogue& catalogue, const play::Source& source) {
  try {
    return play::fingerprint_of(*catalogue.open_source(source, {.all_people = true}));
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

LabService::LabService(const play::Catalogue& catalogue, host::Store& store, Scheduler& scheduler,
                       lab::Executor& executor, Bundle client, LabLimits limits, Report report)
    : catalogue_(catalogue),
      scheduler_(scheduler),
      executor_(executor),
      client_(client),
      limits_(limits),
      report_(std::move(report)),
      repository_(std::make_unique<StudyRepository>(store, limits, report_)) {}

LabService::~LabService() {
  if (!runs_.empty()) runs_.back()->interrupt();
}

Json LabService::start(const Body& body, const std::shared_ptr<const StartPosition>& from) {
  if (from != nullptr) body.allow_only({"from", "games", "seed", "bots"});
  const play::Source source = from == nullptr ? source_in(body) : play::Source{};
  lab::Request request = parse_study_request(body, source, limits_);
  request.from = from;
  // Past the start, the roles have been dealt.
  if (from != nullptr) request.between = "seats";
  const auto open = [&](const play::ScenarioOptions& options) {
    if (from == nullptr) return catalogue_.open_source(source, options);
    return std::shared_ptr<const Scenario>(from, &from->at(0)->scenario());
  };
  const std::uint64_t watched = body.has("watch") ? parse_game_number(body, "watch") : 0;
  const StudyLink link = parse_study_link(body);
  if (body.has("link") && (in_memory(link.id) != nullptr || repository_->token_hash(link.id))) {
    authenticate(link.id, link.token);
    return link.json();  // an earlier request has started it
  }
  const std::unique_lock starting = reserve();

  lab::Study study({request, open}, Detail::notes);
  if (const std::uint64_t games = study.games_in_all() + request.better_games.value_or(0); games > limits_.games) {
    throw InputError(
        fmt::format("that would take {} games, and a study here may have {}; ask for fewer games or variants",
                    grouped(games), grouped(limits_.games)));
  }
  const auto run = std::make_shared<StudyRun>(link, study.spec(), scheduler_, limits_, report_);
  if (watched == 0 && from == nullptr) run->persist_in(*repository_, study.spec(), fingerprint_at(catalogue_, source));
  // First, since a stored study that says "running" and is not in memory is taken for one that was interrupted.
  add_run(run);
  watched == 0 ? run->start_study(std::move(study), executor_) : run->start_replay(study.spec(), watched);
  return link.json();
}

Json LabService::watch(const std::string& id, const std::string& token, const Body& body) {
  const std::shared_ptr<StudyRun> studied = find(id, token);
  body.allow_only({"game", "values"});
  const std::uint64_t number = parse_game_number(body, "game");
  const Json setup = studied == nullptr ? repository_->setup(id) : studied->setup();
  if (setup.is_null())
    throw host::Rejection(Refused::conflict, "no_findings", "Only a study of a whole scenario has games to watch.");
  lab::StudySpec spec = spec_of_variant(catalogue_, setup, body.has("values") ? body.object("values") : Json());
  const StudyLink link = parse_study_link(body);
  const std::unique_lock starting = reserve();
  const auto run = std::make_shared<StudyRun>(link, spec, scheduler_, limits_, report_);
  add_run(run);
  run->start_replay(std::move(spec), number);
  return link.json();
}

std::unique_lock<std::mutex> LabService::reserve() {
  std::unique_lock starting(start_lock_, std::try_to_lock);
  const std::lock_guard lock(lock_);
  if (starting && (runs_.empty() || runs_.back()->status()->state != "running")) return starting;
  throw host::Rejection(Refused::conflict, "lab_busy",
                        "The lab is busy with another study. Try again when that has ended.");
}

void LabService::add_run(const std::shared_ptr<StudyRun>& run) {
  const std::lock_guard lock(lock_);
  std::erase_if(runs_, [](const auto& ended) { return ended->is_persistent() && !ended->status()->is_unsaved; });
  if (runs_.size() >= limits_.kept) {
    // Watching many games must not push out a study that the store could not take.
    const auto transient = std::ranges::find(runs_, false, &StudyRun::is_persistent);
    runs_.erase(transient == runs_.end() ? runs_.begin() : transient);
  }
  runs_.push_back(run);
}

std::shared_ptr<StudyRun> LabService::in_memory(const std::string& id) const {
  const std::lock_guard lock(lock_);
  const auto run = std::ranges::find(runs_, id, &StudyRun::id);
  return run == runs_.end() ? nullptr : *run;
}

std::shared_ptr<StudyRun> LabService::find(const std::string& id, const std::string& token) const {
  if (token.empty()) throw host::Rejection(Refused::unidentified, "no_token", "This needs the study's token.");
  std::shared_ptr<StudyRun> run = in_memory(id);
  const std::optional<std::string> hash = run == nullptr ? repository_->token_hash(id) : run->token_hash();
  if (!hash) throw unknown_study();
  if (host::hash_of(token) != *hash)
    throw host::Rejection(Refused::unidentified, "wrong_token", "That is not this study's token.");
  return run;
}

void LabService::authenticate(const std::string& id, const std::string& token) const { (void)find(id, token); }

host::RawJson LabService::status(const std::string& id, const std::string& token) const {
  const std::shared_ptr<StudyRun> run = find(id, token);
  if (run == nullptr) return status_of(repository_->summary(id), repository_->results(id));
  const auto now = run->status();
  return status_of(run->summary(*now), formats::json_text(now->results));
}

Json LabService::summary(const std::string& id, const std::string& token) const {
  const std::shared_ptr<StudyRun> run = find(id, token);
  Json summary = run == nullptr ? repository_->summary(id) : run->summary(*run->status());
  summary["room_used"] = repository_->room_used();
  return summary;
}

host::RawJson LabService::stop(const std::string& id, const std::string& token) {
  if (const std::shared_ptr<StudyRun> run = find(id, token)) run->stop();
  return status(id, token);
}

Json LabService::remove(const std::string& id, const std::string& token) {
  const std::lock_guard starting(start_lock_);
  const std::shared_ptr<StudyRun> run = find(id, token);
  if (run != nullptr) run->interrupt();  // or its last save would bring it back
  if (repository_->token_hash(id)) repository_->remove(id);
  const std::lock_guard lock(lock_);
  std::erase(runs_, run);
  return {{"id", id}, {"removed", true}};
}

Json LabService::report(const std::string& id, const std::string& token) const {
  const std::shared_ptr<StudyRun> run = find(id, token);
  require_results(run == nullptr ? repository_->summary(id) : run->summary(*run->status()));
  const Json results = run == nullptr ? Json::parse(repository_->results(id)) : run->status()->results;
  if (!results.contains("billing") && !results.contains("reels"))
    throw host::Rejection(Refused::conflict, "no_findings", "A study from a point of a game has no report.");
  return {{"html", lab::report_page(client_.find("report.html").value_or(""), results)}};
}

Json LabService::csv(const std::string& id, const std::string& token) const {
  const std::shared_ptr<StudyRun> run = find(id, token);
  require_results(run == nullptr ? repository_->summary(id) : run->summary(*run->status()));
  return {{"csv", run == nullptr ? repository_->csv(id) : run->status()->csv}};
}

}  // namespace hexumpire::api
