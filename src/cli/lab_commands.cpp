#include "cli/lab_commands.hpp"

#include <fstream>

#include <fmt/format.h>

#include "cli/lab_words.hpp"
#include "cli/progress_bar.hpp"
#include "formats/json_text.hpp"
#include "games/registry.hpp"
#include "lab/findings.hpp"
#include "lab/notebook.hpp"
#include "lab/ranks.hpp"
#include "lab/rows.hpp"

namespace hexumpire::cli {
namespace {

constexpr int stopped_by_user = 130;

void warn(const std::string& words) { fmt::print(stderr, "warning: {}\n", words); }

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  return !other.empty() && (std::filesystem::equivalent(one, other, ignored) ||
                            std::filesystem::absolute(one, ignored).lexically_normal() ==
                                std::filesystem::absolute(other, ignored).lexically_normal());
}

/// A scenario may read any file in its folder, so there only the lab's own earlier work is replaced.
bool may_belong_to(const std::string& scenario, const std::string& output) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!fs::exists(scenario, ignored) || !fs::is_regular_file(output, ignored)) return false;
  const fs::path named = fs::canonical(scenario, ignored);
  const fs::path within =
      fs::canonical(output, ignored).lexically_relative(fs::is_directory(named, ignored) ? named : named.parent_path());
  std::string start;
  std::ifstream(output) >> start;
  return !within.empty() && *within.begin() != ".." && !start.empty() && !start.starts_with("game,") &&
         start != "<!doctype";
}

/// Before any game is played, so that no work is lost to a misspelt folder.
void check_outputs(const LabCall& call, const lab::Plan& plan) {
  std::vector<std::string> inputs{call.request.scenario};
  for (const auto& [seat, file] : call.request.armies) inputs.push_back(file);
  for (const lab::Axis& axis : plan.axes) inputs.insert(inputs.end(), axis.files.begin(), axis.files.end());
  if (!call.csv.empty() && is_same_file(call.csv, call.report))
    throw InputError({call.csv}, "the report and the CSV need a file each");
  for (const std::string& output : {call.report, call.csv}) {
    if (output.empty()) continue;
    std::error_code ignored;
    const std::filesystem::file_status found = std::filesystem::status(output, ignored);
    const bool was_there = std::filesystem::exists(std::filesystem::symlink_status(output, ignored));
    if (std::filesystem::is_directory(found)) throw InputError({output}, "this is a folder; name a file");
    if (was_there && std::ranges::any_of(inputs, [&](const std::string& input) { return is_same_file(output, input); }))
      throw InputError({output}, "this is one of the files to be read; name another to write");
    if (may_belong_to(call.request.scenario, output))
      throw InputError({output}, "this file is in the scenario's folder, and the lab did not write it; name another");
    if (std::filesystem::is_fifo(found)) continue;  // opening it would end what reads it
    if (!std::ofstream(output, std::ios::app))
      throw InputError({output}, "this cannot be written; does its folder exist?");
    if (!was_there) std::filesystem::remove(output, ignored);
  }
}

void write_output(const std::string& file, const std::function<void(std::ostream&)>& fill) {
  if (file.empty()) return;
  std::ofstream stream(file, std::ios::binary);
  fill(stream);
  stream.close();
  if (!stream) throw InputError({file}, "this could not be written; is the disk full?");
}

void write_report(const std::string& file, const std::function<Json()>& shown) {
  write_output(file, [&](std::ostream& out) {
    out << lab::report_page(bundled_client().find("report.html").value_or(""), shown());
  });
}

void show(const Json& json, Style style, std::string (*in_words)(const Json&)) {
  const std::string text = style == Style::json ? formats::json_text(json) + "\n" : in_words(json);
  // A reader that has gone must not cost the files that are still to be written.
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

int watch(const LabCall& call, const lab::Plan& plan, Style style) {
  const Json replay = lab::replay(plan, call.watch);
  show(
      replay, style,
      call.report.empty() ? story_of : [](const Json& json) { return json.at("answer").get<std::string>() + "\n"; });
  write_report(call.report, [&] { return Json(replay); });
  return 0;
}

/// A study on the command line: its notebook, its progress and its files.
class Sitting {
 public:
  Sitting(const LabCall& call, lab::Plan plan)
      : call_(call),
        detail_(call.report.empty() ? Detail::result : Detail::notes),
        study_(std::move(plan), detail_),
        rows_(study_.plan()),
        notebook_(shelf(), study_.plan(), Json::array({HEXUMPIRE_VERSION, detail_, call.csv.empty()}), warn) {}

  void play(const lab::Crew& crew) {
    if (call_.is_fresh) notebook_.discard();
    if (std::optional<lab::Ledger> earlier = notebook_.open()) {
      study_.resume(std::move(*earlier));
      fmt::print(stderr, "Going on after {} games of an earlier run; --fresh would start again.\n",
                 grouped(study_.ledger().games()));
    }
    ProgressBar bar(study_.ledger().games());
    lab::Study::Overseer overseer{[&] {
      bar.show(study_.ledger().games(), study_.games_in_all());
      save_now_and_then();
      return !os::interrupted();
    }};
    if (!call_.csv.empty()) {
      overseer.saw = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
        notebook_.add_row(rows_.row(variant, number, game));
      };
    }
    study_.run(crew, overseer);
  }

  /// The notebook comes first, since a launcher allows only a moment after a signal, and goes last, when the files
  /// are safe.
  int report(Style style, const Json& more) {
    const lab::Ledger& ledger = study_.ledger();
    const bool is_kept = (!ledger.finished || has_saved_) && notebook_.save(ledger);
    Json found = lab::findings(study_, Detail::result);
    found.update(more);
    show(found, style, findings_in_words);
    write_report(call_.report, [&] { return lab::findings(study_, detail_); });
    write_output(call_.csv, [&](std::ostream& out) { notebook_.copy_rows(out << rows_.header()); });
    if (ledger.finished) {
      notebook_.discard();
      return 0;
    }
    fmt::print(stderr, "Stopped after {} of {} games.{}\n", grouped(ledger.games()), grouped(study_.games_in_all()),
               is_kept ? " The same command goes on from there." : "");
    return stopped_by_user;
  }

 private:
  static std::optional<std::filesystem::path> shelf() {
    const std::optional<std::filesystem::path> data = os::data_folder();
    return data ? std::optional(*data / "hexumpire" / "lab") : std::nullopt;
  }

  void save_now_and_then() {
    constexpr std::chrono::seconds interval(5);
    if (std::chrono::steady_clock::now() < saved_at_ + interval) return;
    has_saved_ = notebook_.save(study_.ledger());
    saved_at_ = std::chrono::steady_clock::now();
  }

  const LabCall& call_;
  Detail detail_;
  lab::Study study_;
  lab::Rows rows_;
  lab::Notebook notebook_;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
  bool has_saved_ = false;
};

}  // namespace

int run_lab(const LabCall& call, Style style) {
  const std::unique_ptr<lab::Post> post = lab::join_ranks();
  os::survive_failed_writes();
  if (call.watch == 0) os::catch_interrupts();
  const unsigned threads = call.threads == 0 && post ? lab::threads_of_a_rank(*post) : call.threads;
  if (post && post->rank() != 0) {
    lab::work_for_foreman(*post, HEXUMPIRE_VERSION, games::Registry{}, threads, [] { return !os::interrupted(); });
    return 0;
  }
  // Made first, so that the other ranks are sent home even if the request is refused.
  const auto foreman = post ? std::make_unique<lab::Foreman>(*post, HEXUMPIRE_VERSION) : nullptr;

  lab::Plan plan(call.request, [&](const play::ScenarioOptions& options) {
    return games::open_name_or_path(call.request.scenario, options);
  });
  check_outputs(call, plan);
  for (const std::string& warning : plan.warnings) warn(warning);
  if (call.watch != 0) return watch(call, plan, style);

  Sitting sitting(call, std::move(plan));
  sitting.play({threads, foreman.get()});
  return sitting.report(
      style, {{"ranks", post ? post->ranks() : 1}, {"games_on_other_ranks", foreman ? foreman->games_played() : 0}});
}

}  // namespace hexumpire::cli
