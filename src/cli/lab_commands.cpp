#include "cli/lab_commands.hpp"

#include <fmt/format.h>

#include "cli/lab_text.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"
#include "core/findings.hpp"
#include "games/registry.hpp"
#include "lab/csv_columns.hpp"
#include "lab/outputs.hpp"
#include "lab/ranks.hpp"
#include "lab/results.hpp"
#include "lab/study_checkpoint.hpp"

namespace hexumpire::cli {
namespace {

constexpr int not_written = 1;
constexpr int stopped_by_user = 130;

/// Pipes and terminals take any number of outputs, one after the other.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  if (one.empty() || other.empty() || std::filesystem::is_other(one, ignored)) return false;
  return std::filesystem::equivalent(one, other, ignored) ||
         std::filesystem::weakly_canonical(std::filesystem::absolute(one), ignored) ==
             std::filesystem::weakly_canonical(std::filesystem::absolute(other), ignored);
}

/// Before any game is played, so that no work is lost to a misspelt folder.
void check_outputs(const LabOptions& call, const lab::StudySpec& spec) {
  std::vector<std::string> inputs{call.request.scenario};
  for (const auto& [seat, file] : call.request.armies) inputs.push_back(file);
  for (const lab::Axis& axis : spec.axes) inputs.insert(inputs.end(), axis.files.begin(), axis.files.end());
  if (is_same_file(call.csv, call.report)) throw InputError({call.csv}, "the report and the CSV need a file each");
  for (const std::string& output : {call.report, call.csv}) {
    std::error_code ignored;
    if (std::filesystem::exists(output, ignored) &&
        std::ranges::any_of(inputs, [&](const std::string& input) { return is_same_file(output, input); }))
      throw InputError({output}, "this is one of the files to be read; name another to write");
  }
  if (!call.report.empty()) check_output(call.report, lab::report_output());
  if (!call.csv.empty()) check_output(call.csv, lab::csv_output());
}

/// Prints and writes a command's results. One that fails does not cost the others.
class ResultWriter {
 public:
  void show(const Json& json, OutputFormat format, Lines (*as_text)(const Json&)) {
    failures_.attempt([&] {
      try {
        format == OutputFormat::json ? print_json(json) : print_lines(as_text(json));
      } catch (const ClosedPipe&) {
        return;  // as after `| head`, which has what it wanted
      }
    });
  }

  void write_report(const std::string& file, const Json& shown) {
    const std::string page = lab::report_page(bundled_client().find("report.html").value_or(""), shown);
    failures_.attempt([&] { write_output(file, lab::report_output(), page); });
  }

  void write_csv(const std::string& file, const lab::CsvWriter& rows, const lab::StudyCheckpoint& saved_study) {
    failures_.attempt([&] {
      write_output(file, lab::csv_output(), [&](const WriteBytes& write) {
        write(rows.header());
        saved_study.copy_rows(write);
      });
    });
  }

  /// Says what failed, if anything did.
  [[nodiscard]] bool has_succeeded() const {
    for (const Finding& failure : failures_.sorted()) print_message(failure.text());
    return !failures_.has_errors();
  }

 private:
  Findings failures_;
};

/// Signals are not caught, so they end it at once.
int watch(const LabOptions& call, const lab::StudySpec& spec, OutputFormat format) {
  const Json replay = lab::replay(spec, call.watch);
  ResultWriter writer;
  writer.show(
      replay, format,
      call.report.empty() ? replay_text : [](const Json& json) { return Lines{json.at("answer").get<std::string>()}; });
  if (!call.report.empty()) writer.write_report(call.report, replay);
  return writer.has_succeeded() ? 0 : not_written;
}

/// A study on the command line: its notebook, its progress and its files.
class StudyCommand {
 public:
  StudyCommand(const LabOptions& call, lab::StudySpec spec)
      : call_(call),
        detail_(call.report.empty() ? Detail::result : Detail::notes),
        study_(std::move(spec), detail_),
        csv_(study_.spec()),
        checkpoint_(checkpoints(), study_.spec(), Json::array({HEXUMPIRE_VERSION, detail_, call.csv.empty()}),
                    print_warning) {}

  void play(unsigned threads, lab::Coordinator* coordinator) {
    if (call_.is_fresh) checkpoint_.discard();
    if (std::optional<lab::StudyState> earlier = checkpoint_.open()) {
      study_.resume(std::move(*earlier));
      print_message(fmt::format("Going on after {} games of an earlier run; --fresh would start again.",
                                grouped(study_.state().games() + study_.state().check.games())));
    }
    const auto goes_on = [&] {
      show_progress();
      save_now_and_then();
      return !os::interrupted();
    };
    const auto saw = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
      if (!call_.csv.empty()) checkpoint_.add_row(csv_.row(variant, number, game));
      if (coordinator != nullptr) games_on_other_ranks_ = coordinator->games_played();
    };
    study_.run({threads, coordinator}, {goes_on, saw});
    bar_.reset();
  }

  /// The notebook comes first, since a launcher allows only a moment after a signal, and goes last, when the files
  /// are safe.
  int report(OutputFormat format, int ranks) {
    const lab::StudyState& state = study_.state();
    const bool is_kept = (!state.finished || has_saved_) && checkpoint_.save(state);
    Json results = lab::results_json(study_, Detail::result);
    results.update({{"ranks", ranks}, {"games_on_other_ranks", games_on_other_ranks_}});
    ResultWriter writer;
    writer.show(results, format, results_text);
    if (!call_.report.empty()) writer.write_report(call_.report, lab::results_json(study_, detail_));
    if (!call_.csv.empty()) writer.write_csv(call_.csv, csv_, checkpoint_);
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
  static std::optional<std::filesystem::path> checkpoints() {
    const std::optional<std::filesystem::path> data = os::data_folder();
    return data ? std::optional(*data / "hexumpire" / "lab") : std::nullopt;
  }

  void show_progress() {
    const lab::Study::Progress now = study_.progress();
    if (!bar_ || now.level != level_shown_) {
      bar_.reset();
      level_shown_ = now.level;
      const std::string players = study_.spec().levels[now.level].name();
      if (now.level > 0) {
        print_message(fmt::format("Now better players, {}, play at most {}. Ctrl-C reports what is done.", players,
                                  counted(static_cast<long long>(now.planned), "game")));
      }
      bar_.emplace(players, now.games);
    }
    bar_->show(now.games, now.planned, now.level > 0);
  }

  void save_now_and_then() {
    constexpr std::chrono::seconds interval(5);
    if (std::chrono::steady_clock::now() < saved_at_ + interval) return;
    has_saved_ = checkpoint_.save(study_.state());
    saved_at_ = std::chrono::steady_clock::now();
  }

  const LabOptions& call_;
  Detail detail_;
  lab::Study study_;
  lab::CsvWriter csv_;
  lab::StudyCheckpoint checkpoint_;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
  bool has_saved_ = false;
  std::optional<ProgressBar> bar_;
  std::size_t level_shown_ = 0;
  std::uint64_t games_on_other_ranks_ = 0;  ///< of the first level
};

}  // namespace

int run_lab(const LabOptions& call, OutputFormat format) {
  const std::unique_ptr<lab::Channel> channel = lab::open_mpi_channel();
  os::survive_failed_writes();
  if (call.watch == 0) os::catch_interrupts();
  const unsigned threads = call.threads == 0 && channel ? lab::threads_of_a_rank(*channel) : call.threads;
  if (channel && channel->rank() != 0) {
    lab::run_worker_rank(*channel, HEXUMPIRE_VERSION, games::Registry{}, threads, [] { return !os::interrupted(); });
    return 0;
  }
  // Made first, so that the other ranks are sent home even if the request is refused.
  const auto coordinator = channel ? std::make_unique<lab::Coordinator>(*channel, HEXUMPIRE_VERSION) : nullptr;

  lab::StudySpec spec(call.request, [&](play::ScenarioOptions options) {
    options.encoding = call.encoding;
    return games::open_name_or_path(call.request.scenario, options);
  });
  check_outputs(call, spec);
  for (const std::string& warning : spec.warnings) print_warning(warning);
  if (call.watch != 0) return watch(call, spec, format);

  StudyCommand command(call, std::move(spec));
  command.play(threads, coordinator.get());
  return command.report(format, channel ? channel->ranks() : 1);
}

}  // namespace hexumpire::cli
