// simulate, sweep and balance.

#include <fmt/format.h>

#include "cli/lab_outputs.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"
#include "games/registry.hpp"
#include "lab/csv_columns.hpp"
#include "lab/results.hpp"
#include "os/system.hpp"
#include "workers/ranks.hpp"
#include "workers/run_study.hpp"

namespace hexumpire::cli {
namespace {

constexpr int not_written = 1;
constexpr int stopped_by_user = 130;

/// Signals are not caught, so they end it at once.
int watch(const LabOptions& options, const lab::StudySpec& spec, OutputFormat format) {
  const Json replay = run_to_end(lab::replay(spec, options.watch));
  ResultWriter writer;
  writer.print(
      replay, format, options.report.empty() ? replay_text : [](const Json& json) {
        return Lines{json.at("answer").get<std::string>()};
      });
  if (!options.report.empty()) writer.write_report(options.report, replay);
  return writer.has_succeeded() ? 0 : not_written;
}

/// A study on the command line: its checkpoint, its progress and its files.
class StudyCommand {
 public:
  StudyCommand(const LabOptions& options, lab::StudySpec spec)
      : options_(options),
        detail_(options.report.empty() ? Detail::result : Detail::notes),
        study_(std::move(spec), detail_),
        checkpoint_(study_.spec(), Json::array({HEXUMPIRE_VERSION, detail_, options.csv.empty()})) {}

  void play(unsigned threads, workers::Coordinator* coordinator) {
    if (options_.is_fresh) checkpoint_.discard();
    if (std::optional<lab::StudyState> earlier = checkpoint_.open()) {
      study_.resume(std::move(*earlier));
      print_message(fmt::format("Going on after {} games of an earlier run; --fresh would start again.",
                                grouped(study_.state().games() + study_.state().check.games())));
    }
    ProgressBar bar;
    const auto should_continue = [&] {
      bar.show(study_);
      save_now_and_then();
      return !os::interrupted();
    };
    const auto on_game = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
      if (!options_.csv.empty()) checkpoint_.add_row(lab::csv_row(study_.spec(), variant, number, game));
      if (coordinator != nullptr) games_on_other_ranks_ = coordinator->remote_games();
    };
    workers::ThreadExecutor local(threads);
    workers::run_study(study_, coordinator == nullptr ? static_cast<lab::Executor&>(local) : *coordinator, on_game,
                       should_continue);
  }

  /// The checkpoint is saved first, since a launcher allows only a moment after a signal, and is removed only once the
  /// files are written.
  int report(OutputFormat format, int ranks) {
    const lab::StudyState& state = study_.state();
    const bool is_kept = (!state.finished || has_saved_) && checkpoint_.save(state);
    Json results = lab::results_json(study_, Detail::result);
    results.update({{"ranks", ranks}, {"games_on_other_ranks", games_on_other_ranks_}});
    ResultWriter writer;
    writer.print(results, format, results_text);
    if (!options_.report.empty()) writer.write_report(options_.report, lab::results_json(study_, detail_));
    if (!options_.csv.empty()) writer.write_csv(options_.csv, study_.spec(), checkpoint_);
    if (!writer.has_succeeded()) {
      if (is_kept || checkpoint_.save(state))
        print_message(
            "The games are kept: the same command, with this mended or another file named, goes on from there.");
      return not_written;
    }
    if (state.finished) {
      checkpoint_.discard();
      return 0;
    }
    const lab::Study::Progress now = study_.progress();
    print_message(fmt::format("Stopped after {} of {} {} games.{}", grouped(now.games), grouped(now.planned),
                              study_.spec().levels[now.level].name(),
                              is_kept ? " The same command goes on from there." : ""));
    return stopped_by_user;
  }

 private:
  void save_now_and_then() {
    constexpr std::chrono::seconds interval(5);
    if (std::chrono::steady_clock::now() < saved_at_ + interval) return;
    has_saved_ = checkpoint_.save(study_.state());
    saved_at_ = std::chrono::steady_clock::now();
  }

  const LabOptions& options_;
  Detail detail_;
  lab::Study study_;
  StudyCheckpoint checkpoint_;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
  bool has_saved_ = false;
  std::uint64_t games_on_other_ranks_ = 0;  ///< of the first level
};

}  // namespace

int run_lab(const LabOptions& options, OutputFormat format) {
  const std::unique_ptr<workers::Channel> channel = workers::open_mpi_channel();
  os::survive_failed_writes();
  if (options.watch == 0) os::catch_interrupts();
  unsigned threads = options.threads;
  if (threads == 0) threads = channel ? workers::threads_of_a_rank(*channel) : os::usable_cores();
  if (channel && channel->rank != 0) {
    workers::run_worker_rank(*channel, HEXUMPIRE_VERSION, games::Registry{}, threads,
                             [] { return !os::interrupted(); });
    return 0;
  }
  // Made first, so that the other ranks are told to exit even if the request is refused.
  const auto coordinator =
      channel ? std::make_unique<workers::Coordinator>(*channel, HEXUMPIRE_VERSION, threads) : nullptr;

  lab::StudySpec spec(options.request, [&](play::ScenarioOptions changes) {
    changes.encoding = options.encoding;
    return games::open_name_or_path(options.request.scenario, changes);
  });
  check_outputs(options, spec);
  for (const std::string& warning : spec.warnings) print_warning(warning);
  if (options.watch != 0) return watch(options, spec, format);

  StudyCommand command(options, std::move(spec));
  command.play(threads, coordinator.get());
  return command.report(format, channel ? channel->ranks : 1);
}

}  // namespace hexumpire::cli
