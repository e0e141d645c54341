#include "cli/lab_commands.hpp"

#include <fmt/format.h>

#include "cli/lab_words.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"
#include "core/findings.hpp"
#include "games/registry.hpp"
#include "lab/findings.hpp"
#include "lab/notebook.hpp"
#include "lab/outputs.hpp"
#include "lab/ranks.hpp"
#include "lab/rows.hpp"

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
void check_outputs(const LabCall& call, const lab::Plan& plan) {
  std::vector<std::string> inputs{call.request.scenario};
  for (const auto& [seat, file] : call.request.armies) inputs.push_back(file);
  for (const lab::Axis& axis : plan.axes) inputs.insert(inputs.end(), axis.files.begin(), axis.files.end());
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
class Delivery {
 public:
  void show(const Json& json, Style style, Lines (*in_words)(const Json&)) {
    failures_.attempt([&] {
      try {
        style == Style::json ? print_json(json) : print_lines(in_words(json));
      } catch (const ClosedPipe&) {
        return;  // as after `| head`, which has what it wanted
      }
    });
  }

  void write_report(const std::string& file, const Json& shown) {
    const std::string page = lab::report_page(bundled_client().find("report.html").value_or(""), shown);
    failures_.attempt([&] { write_output(file, lab::report_output(), page); });
  }

  void write_csv(const std::string& file, const lab::Rows& rows, const lab::Notebook& notebook) {
    failures_.attempt([&] {
      write_output(file, lab::csv_output(), [&](const WriteBytes& write) {
        write(rows.header());
        notebook.copy_rows(write);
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
int watch(const LabCall& call, const lab::Plan& plan, Style style) {
  const Json replay = lab::replay(plan, call.watch);
  Delivery delivery;
  delivery.show(
      replay, style,
      call.report.empty() ? story_of : [](const Json& json) { return Lines{json.at("answer").get<std::string>()}; });
  if (!call.report.empty()) delivery.write_report(call.report, replay);
  return delivery.has_succeeded() ? 0 : not_written;
}

/// A study on the command line: its notebook, its progress and its files.
class Sitting {
 public:
  Sitting(const LabCall& call, lab::Plan plan)
      : call_(call),
        detail_(call.report.empty() ? Detail::result : Detail::notes),
        study_(std::move(plan), detail_),
        rows_(study_.plan()),
        notebook_(shelf(), study_.plan(), Json::array({HEXUMPIRE_VERSION, detail_, call.csv.empty()}), print_warning) {}

  void play(unsigned threads, lab::Foreman* foreman) {
    if (call_.is_fresh) notebook_.discard();
    if (std::optional<lab::Ledger> earlier = notebook_.open()) {
      study_.resume(std::move(*earlier));
      print_message(fmt::format("Going on after {} games of an earlier run; --fresh would start again.",
                                grouped(study_.ledger().games() + study_.ledger().check.games())));
    }
    const auto goes_on = [&] {
      show_progress();
      save_now_and_then();
      return !os::interrupted();
    };
    const auto saw = [&](std::size_t variant, std::uint64_t number, const Playout& game) {
      if (!call_.csv.empty()) notebook_.add_row(rows_.row(variant, number, game));
      if (foreman != nullptr) games_on_other_ranks_ = foreman->games_played();
    };
    study_.run({threads, foreman}, {goes_on, saw});
    bar_.reset();
  }

  /// The notebook comes first, since a launcher allows only a moment after a signal, and goes last, when the files
  /// are safe.
  int report(Style style, int ranks) {
    const lab::Ledger& ledger = study_.ledger();
    const bool is_kept = (!ledger.finished || has_saved_) && notebook_.save(ledger);
    Json found = lab::findings(study_, Detail::result);
    found.update({{"ranks", ranks}, {"games_on_other_ranks", games_on_other_ranks_}});
    Delivery delivery;
    delivery.show(found, style, findings_in_words);
    if (!call_.report.empty()) delivery.write_report(call_.report, lab::findings(study_, detail_));
    if (!call_.csv.empty()) delivery.write_csv(call_.csv, rows_, notebook_);
    if (!delivery.has_succeeded()) {
      if (is_kept || notebook_.save(ledger))
        print_message(
            "The games are kept: the same command, with this mended or another file named, goes on from there.");
      return not_written;
    }
    if (ledger.finished) {
      notebook_.discard();
      return 0;
    }
    const lab::Study::Progress now = study_.progress();
    print_message(fmt::format("Stopped after {} of {} {} games.{}", grouped(now.games), grouped(now.planned),
                              study_.plan().levels[now.level].name(),
                              is_kept ? " The same command goes on from there." : ""));
    return stopped_by_user;
  }

 private:
  static std::optional<std::filesystem::path> shelf() {
    const std::optional<std::filesystem::path> data = os::data_folder();
    return data ? std::optional(*data / "hexumpire" / "lab") : std::nullopt;
  }

  void show_progress() {
    const lab::Study::Progress now = study_.progress();
    if (!bar_ || now.level != level_shown_) {
      bar_.reset();
      level_shown_ = now.level;
      const std::string players = study_.plan().levels[now.level].name();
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
  std::optional<ProgressBar> bar_;
  std::size_t level_shown_ = 0;
  std::uint64_t games_on_other_ranks_ = 0;  ///< of the first level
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

  lab::Plan plan(call.request, [&](play::ScenarioOptions options) {
    options.encoding = call.encoding;
    return games::open_name_or_path(call.request.scenario, options);
  });
  check_outputs(call, plan);
  for (const std::string& warning : plan.warnings) print_warning(warning);
  if (call.watch != 0) return watch(call, plan, style);

  Sitting sitting(call, std::move(plan));
  sitting.play(threads, foreman.get());
  return sitting.report(style, post ? post->ranks() : 1);
}

}  // namespace hexumpire::cli
