#include "server/workshop.hpp"

#include <future>

#include "core/os.hpp"
#include "host/secrets.hpp"
#include "lab/findings.hpp"
#include "lab/rows.hpp"
#include "play/settings.hpp"
#include "server/uploads.hpp"

namespace hexumpire::server {
namespace {

using Refused = host::Rejection::Kind;

std::map<std::string, std::string> pairs_in(const Body& body, const char* name) {
  std::map<std::string, std::string> pairs;
  if (!body.has(name)) return pairs;
  for (const auto& [key, value] : body.object(name).items()) pairs[key] = play::setting_text(value);
  return pairs;
}

std::uint64_t count_in(const Body& body, const char* name, std::uint64_t least, std::uint64_t most) {
  const Json& count = body.integer(name);
  if (count.is_number_unsigned() && count.get<std::uint64_t>() >= least && count.get<std::uint64_t>() <= most)
    return count;
  throw InputError(fmt::format("{} must be from {} to {}", name, least, grouped(most)));
}

lab::Request request_in(const Body& body, const play::Source& source, const Limits::Lab& limits) {
  body.allow_only({"command", "scenario", "games", "seed", "bots", "settings", "vary", "between", "within", "watch",
                   "skip_unplayable", "armies", "from", "better_games"});
  const std::string command = body.text_if_any("command").value_or("simulate");
  if (std::ranges::count(lab::command_names(), command) == 0)
    throw InputError(unknown_word("command", command, lab::command_names()));
  lab::Request request{.command = static_cast<lab::Command>(place_in(lab::command_names(), command)),
                       .scenario = source.upload ? "your-scenario.zip" : source.name,
                       .bots = pairs_in(body, "bots"),
                       .settings = pairs_in(body, "settings"),
                       .between = body.text_if_any("between").value_or(""),
                       .most_variants = limits.variants,
                       .army_lists = army_lists_in(body)};
  if (body.has("games")) request.games = count_in(body, "games", 1, limits.games);
  if (body.has("better_games")) request.better_games = count_in(body, "better_games", 0, limits.games);
  if (body.has("seed")) request.seed = count_in(body, "seed", 0, std::numeric_limits<std::uint64_t>::max());
  if (body.has("skip_unplayable")) request.skips_unplayable = body.flag("skip_unplayable");
  if (body.has("within")) request.within = body.number("within");
  for (const auto& axis : pairs_in(body, "vary")) request.vary.emplace_back(axis);
  if (body.has("watch") && request.command != lab::Command::simulate)
    throw InputError("only simulate can watch a game");
  return request;
}

}  // namespace

/// A study, or one game played again.
class Workshop::Run {
 public:
  Run(const std::string& token, Duration time) : token_hash_(host::hash_of(token)), time_(time) {}

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] bool is_opened_by(const std::string& token) const { return host::hash_of(token) == token_hash_; }
  [[nodiscard]] bool is_running() const { return !result()->is_final; }
  [[nodiscard]] bool is_replay() const { return result()->found.contains("reels"); }
  void halt() { halted_ = true; }

  void study(lab::Study& study) {
    const lab::Rows rows(study.plan());
    std::string csv = rows.header();
    auto shown_at = began_;
    study.run({std::max(2U, os::usable_cores()) - 1},
              {[&] {
                 if (Clock::now() > shown_at + std::chrono::milliseconds(250)) {
                   publish({.state = "running", .found = lab::findings(study, Detail::result)});
                   shown_at = Clock::now();
                 }
                 return !halted_ && Clock::now() < began_ + time_;
               },
               [&](std::size_t variant, std::uint64_t number, const Playout& game) {
                 csv += rows.row(variant, number, game);
               }});
    const Detail detail = study.plan().request.from == nullptr ? Detail::notes : Detail::result;
    publish({true, study.ledger().finished ? "done" : "stopped", lab::findings(study, detail), std::move(csv)});
  }

  /// The game has a thread of its own, so that this one can call time.
  void watch(const lab::Plan& plan, std::uint64_t number) {
    std::future<Json> replay = std::async(std::launch::async, [&] { return lab::replay(plan, number, &halted_); });
    if (replay.wait_until(began_ + time_) == std::future_status::timeout) halt();
    try {
      publish({true, "done", replay.get()});
    } catch (const Halted&) {
      publish({true, "stopped"});
    }
  }

  struct Result {
    bool is_final = false;
    const char* state = "running";
    Json found;
    std::string csv;
  };
  void publish(Result result) {
    auto fresh = std::make_shared<const Result>(std::move(result));
    const std::lock_guard lock(lock_);
    result_.swap(fresh);
  }
  [[nodiscard]] std::shared_ptr<const Result> result() const {
    const std::lock_guard lock(lock_);
    return result_;
  }
  [[nodiscard]] std::shared_ptr<const Result> final_result() const {
    std::shared_ptr<const Result> last = result();
    if (last->is_final && !last->found.is_null()) return last;
    throw host::Rejection(
        Refused::conflict, "no_findings",
        last->is_final ? "This study found nothing." : "This study is still running. Stop it, or wait.");
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string id_ = host::new_game_id();
  std::string token_hash_;
  Duration time_;
  Clock::time_point began_ = Clock::now();
  std::atomic<bool> halted_ = false;
  mutable std::mutex lock_;
  std::shared_ptr<const Result> result_ = std::make_shared<const Result>();
};

Workshop::Workshop(const play::Catalogue& catalogue, Bundle client, Limits::Lab limits,
                   std::function<void(const std::string&)> report)
    : catalogue_(catalogue), client_(client), limits_(limits), report_(std::move(report)) {}

Workshop::~Workshop() {
  if (!runner_.joinable()) return;
  runs_.back()->halt();
  runner_.join();
}

Json Workshop::start(const Body& body, const std::shared_ptr<const Juncture>& from) {
  if (from != nullptr) body.allow_only({"from", "games", "seed", "bots"});
  const play::Source source = from == nullptr ? source_in(body) : play::Source{};
  lab::Request request = request_in(body, source, limits_);
  request.from = from;
  // Past the start, the roles have been dealt.
  if (from != nullptr) request.between = "seats";
  const auto open = [&](const play::ScenarioOptions& options) {
    if (from == nullptr) return catalogue_.open_source(source, options);
    return std::shared_ptr<const Scenario>(from, &from->at(0)->scenario());
  };
  const std::uint64_t watched = body.has("watch") ? count_in(body, "watch", 1, 2'000'000'000) : 0;
  // Only this function changes runs_, so it may read them without lock_.
  const std::unique_lock starting(start_lock_, std::try_to_lock);
  if (!starting || (!runs_.empty() && runs_.back()->is_running()))
    throw host::Rejection(Refused::conflict, "lab_busy",
                          "The lab is busy with another study. Try again when that has ended.");

  lab::Study study({request, open}, Detail::notes);
  if (const std::uint64_t games = study.games_in_all() + request.better_games.value_or(0); games > limits_.games) {
    throw InputError(
        fmt::format("that would take {} games, and a study here may have {}; the command line has no such limit",
                    grouped(games), grouped(limits_.games)));
  }
  const std::string token = host::new_token();
  const auto run = std::make_shared<Run>(token, limits_.time);
  if (runner_.joinable()) runner_.join();
  runner_ = std::thread([this, run, watched, study = std::move(study)]() mutable {
    os::lower_thread_priority();  // the threads that this one starts inherit it
    try {
      watched == 0 ? run->study(study) : run->watch(study.plan(), watched);
    } catch (const std::exception& fault) {
      report_(fault.what());
      run->publish({true, "failed"});
    }
  });
  const std::lock_guard lock(lock_);
  if (runs_.size() >= limits_.kept) {
    // Watching many of a study's games must not push the study out.
    const auto replay = std::ranges::find_if(runs_, &Run::is_replay);
    runs_.erase(replay == runs_.end() ? runs_.begin() : replay);
  }
  runs_.push_back(run);
  return {{"id", run->id()}, {"token", token}};
}

std::shared_ptr<Workshop::Run> Workshop::find(const std::string& id, const std::string& token) const {
  if (token.empty()) throw host::Rejection(Refused::unidentified, "no_token", "This needs the study's token.");
  const std::lock_guard lock(lock_);
  const auto run = std::ranges::find(runs_, id, &Run::id);
  if (run == runs_.end()) {
    throw host::Rejection(
        Refused::not_found, "unknown_study",
        "There is no such study. Only the latest few are kept, and none once the server has stopped.");
  }
  if (!(*run)->is_opened_by(token))
    throw host::Rejection(Refused::unidentified, "wrong_token", "That is not this study's token.");
  return *run;
}

void Workshop::identify(const std::string& id, const std::string& token) const { (void)find(id, token); }

host::Written Workshop::status(const std::string& id, const std::string& token) const {
  const auto result = find(id, token)->result();
  return {fmt::format(R"({{"findings":{},"state":"{}"}})", formats::json_text(result->found), result->state)};
}

host::Written Workshop::stop(const std::string& id, const std::string& token) {
  find(id, token)->halt();
  return status(id, token);
}

Json Workshop::report(const std::string& id, const std::string& token) const {
  const auto result = find(id, token)->final_result();
  if (!result->found.contains("billing") && !result->found.contains("reels"))
    throw host::Rejection(Refused::conflict, "no_findings", "A study from a point of a game has no report.");
  return {{"html", lab::report_page(client_.find("report.html").value_or(""), result->found)}};
}

Json Workshop::csv(const std::string& id, const std::string& token) const {
  return {{"csv", find(id, token)->final_result()->csv}};
}

}  // namespace hexumpire::server
