#include "cli/progress_bar.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "core/words.hpp"
#include "os/system.hpp"

namespace hexumpire::cli {
namespace {

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::ceil(seconds));
  if (whole < 100) return fmt::format("{} s", whole);
  const std::uint64_t minutes = (whole + 30) / 60;
  return minutes < 100 ? fmt::format("{} min", minutes) : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace

ProgressBar::ProgressBar(std::string players, std::uint64_t done_before)
    : players_(std::move(players)), is_terminal_(os::has_terminal()), done_before_(done_before) {}

ProgressBar::~ProgressBar() {
  if (is_terminal_ && shown_at_ != began_) redraw_status("");
}

void ProgressBar::show(std::uint64_t done, std::uint64_t all, bool may_end_early) {
  using namespace std::chrono_literals;
  const Clock::time_point now = Clock::now();
  if (now < shown_at_ + (is_terminal_ ? 200ms : 10s)) return;
  shown_at_ = now;
  std::string line = fmt::format("{}%  {} of {} {} games", 100 * done / all, grouped(done), grouped(all), players_);
  if (done > done_before_) {
    const double each = std::chrono::duration<double>(now - began_).count() / static_cast<double>(done - done_before_);
    line += fmt::format(", {} {} left", may_end_early ? "at most" : "about",
                        duration_text(each * static_cast<double>(all - done)));
  }
  constexpr std::uint64_t width = 20;
  if (!is_terminal_) return print_message(line);
  redraw_status(fmt::format("[{:<{}}] {}", std::string(width * done / all, '#'), width, line));
}

}  // namespace hexumpire::cli
