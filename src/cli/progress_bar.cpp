#include "cli/progress_bar.hpp"

#include <cmath>

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "core/words.hpp"

namespace hexumpire::cli {
namespace {

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::ceil(seconds));
  if (whole < 100) return fmt::format("{} s", whole);
  const std::uint64_t minutes = (whole + 30) / 60;
  return minutes < 100 ? fmt::format("{} min", minutes) : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace

void ProgressBar::erase() const {
  if (is_terminal_ && shown_at_ != began_) redraw_status("");
}

void ProgressBar::show(const lab::Study& study) {
  using namespace std::chrono_literals;
  const Time now = std::chrono::steady_clock::now();
  const auto [level, done, all, seconds] = study.progress();
  const std::string players = study.spec().levels[level].name();
  if (!first_ || first_->level != level) {
    erase();
    first_ = study.progress();
    began_ = shown_at_ = now;
    if (level > 0) {
      print_message(fmt::format("Now better players, {}, play at most {}. Ctrl-C reports what is done.", players,
                                counted(static_cast<long long>(all), "game")));
    }
  }
  if (now < shown_at_ + (is_terminal_ ? 200ms : 10s)) return;
  shown_at_ = now;
  std::string line = fmt::format("{}%  {} of {} {} games", 100 * done / all, grouped(done), grouped(all), players);
  if (done > first_->games) {
    const double each = std::chrono::duration<double>(now - began_).count() / static_cast<double>(done - first_->games);
    line += fmt::format(", {} {} left", level > 0 ? "at most" : "about",
                        duration_text(each * static_cast<double>(all - done)));
  }
  constexpr std::uint64_t width = 20;
  if (!is_terminal_) return print_message(line);
  redraw_status(fmt::format("[{:<{}}] {}", std::string(width * done / all, '#'), width, line));
}

}  // namespace hexumpire::cli
