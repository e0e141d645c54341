#include "cli/lab_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/printable.hpp"
#include "lab/intervals.hpp"
#include "play/settings.hpp"

namespace hexumpire::cli {
namespace {

using play::setting_text;

void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

/// Later lines are indented, so that a long title cannot begin one.
Lines wrapped(const std::string& text) {
  constexpr std::size_t width = 100;
  const std::string safe = formats::printable(text);
  Lines lines;
  for (const std::string_view word : words_of(safe)) {
    if (lines.empty()) {
      lines.emplace_back(word);
    } else if (lines.back().size() + 1 + word.size() > width) {
      lines.push_back(fmt::format("  {}", word));
    } else {
      (lines.back() += ' ') += word;
    }
  }
  return lines;
}

/// `form` takes the value and the two ends of its interval, in percent.
std::string estimate_text(const Json& estimate, std::string_view form = "{:5.1f}% ({:.1f} to {:.1f})") {
  const auto percent = [&](const char* key) { return lab::in_percent(estimate.at(key)); };
  return fmt::format(fmt::runtime(form), percent("value"), percent("low"), percent("high"));
}

/// Each column as wide as its widest cell.
Lines table_of(const std::string& heading, const std::vector<Lines>& rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  Lines lines{heading};
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format("  {:<{}}", row[column], widths[column]);
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

Lines wins_text(const Json& results) {
  const Json& point = results.at("points").at(0);
  const Json& rates = point.at("rates");
  const auto row = [](const std::string& who, const Json& rate) {
    return std::vector{who, fmt::format("{:>7}", grouped(rate.at("count"))), estimate_text(rate)};
  };
  std::vector<Lines> seats;
  for (const auto& [side, rate] : rates.at("seats").items()) {
    seats.push_back(row(fmt::format("{} ({})", side, setting_text(results.at("bots_by_side").at(side))), rate));
  }
  seats.push_back(row("draws", rates.at("draws")));
  std::vector<Lines> roles;
  for (const auto& [role, rate] : rates.at("roles").items()) roles.push_back(row(role, rate));
  std::vector<Lines> endings;
  for (const Json& ending : point.at("endings")) {
    const std::string winner = ending.at("winner").is_null() ? "nobody" : setting_text(ending.at("winner"));
    endings.push_back(row(fmt::format("{} won: {}", winner, setting_text(ending.at("ending"))), ending));
    endings.back().push_back("as in game " + setting_text(ending.at("example")));
  }
  std::ranges::sort(endings);
  Lines lines = table_of("Wins by seat", seats);
  if (!roles.empty()) append(lines, table_of("Wins by role", roles));
  append(lines, table_of("Endings", endings));
  return lines;
}

std::string verdict_text(const Json& judged) {
  std::string word = judged.at("verdict");
  std::ranges::replace(word, '_', ' ');
  return word;
}

/// Of two contenders, the other has the rest.
std::vector<std::string> contenders_shown(const Json& results) {
  std::vector<std::string> shown = results.at("contenders");
  if (shown.size() == 2) shown.pop_back();
  return shown;
}

/// The heads of the cells of level_cells().
Lines level_headings(const Json& results) {
  Lines cells{"bots", "games"};
  for (const std::string& contender : contenders_shown(results)) cells.push_back(contender + " won");
  return cells;
}

Lines level_cells(const Json& results, const Json& level) {
  const std::uint64_t decided = level.at("fairness").at("decided");
  const std::uint64_t drawn = level.at("games").get<std::uint64_t>() - decided;
  Lines cells{setting_text(level.at("bot")),
              grouped(level.at("games")) + (drawn == 0 ? "" : fmt::format(" ({} drawn)", grouped(drawn)))};
  for (const std::string& contender : contenders_shown(results))
    cells.push_back(decided == 0 ? "  -" : estimate_text(level.at("fairness").at("shares").at(contender)));
  return cells;
}

Lines levels_text(const Json& results) {
  std::vector<Lines> rows{level_headings(results)};
  for (const Json& level : results.at("levels")) rows.push_back(level_cells(results, level));
  return table_of("Shares of the games that had a winner, by level of play", rows);
}

Lines variants_text(const Json& results) {
  const std::vector<std::string> shown = contenders_shown(results);
  const bool is_duel = shown.size() == 1;
  std::vector<Lines> rows(1);
  for (const Json& axis : results.at("vary")) rows[0].push_back(axis.at("key"));
  append(rows[0], level_headings(results));
  if (is_duel) rows[0].emplace_back("change in points");
  rows[0].emplace_back("verdict");

  const auto add = [&](const Json& point, const char* remark) {
    Lines& row = rows.emplace_back();
    for (const Json& axis : results.at("vary"))
      row.push_back(setting_text(point.at("values").at(axis.at("key").get<std::string>())));
    const Json& levels = point.at("levels");
    append(row, level_cells(results, levels.at(0)));
    constexpr const char* signed_form = "{:+5.1f} ({:+.1f} to {:+.1f})";
    if (is_duel)
      row.push_back(point.contains("change") ? estimate_text(point.at("change").at(shown[0]), signed_form) : "");
    append(row, {verdict_text(point), remark});
    for (std::size_t level = 1; level < levels.size(); ++level) {
      if (levels[level].at("games") != 0)
        append(rows.emplace_back(results.at("vary").size()), level_cells(results, levels[level]));
    }
  };
  const char* reference = results.at("reference_is_own") ? "as it stands" : "the reference";
  for (const Json& point : results.at("points"))
    add(point, &point == &results.at("points").at(results.at("reference").get<std::size_t>()) ? reference : "");
  if (!results.value("proof", Json()).is_null()) add(results.at("proof"), "on fresh games");
  return table_of("Shares of the games that had a winner; a change is over the seeds that both variants played", rows);
}

/// Names the option that would take the study further.
Lines next_step(const Json& results) {
  const std::string doubt = results.at("doubt");
  if (doubt == "few_games") return {"Next: raise --games."};
  if (doubt == "few_better_games") return {"Next: raise --better-games."};
  if (doubt == "weak_play" || doubt == "mixed_bots")
    return {"Next: leave out --bot and --better-games, so that better players are heard."};
  if (doubt == "stopped" || results.at("verdict") == "fair") return {};
  return {"Next: the page that --report writes names the settings and armies to change, with a command for each."};
}

}  // namespace

Lines results_text(const Json& results) {
  Lines lines = wrapped(results.at("answer"));
  if (results.at("games") == 0) return lines;
  append(lines, {"", fmt::format("{}: {}, seed {}, {}; 95% intervals in brackets", setting_text(results.at("scenario")),
                                 counted(results.at("games"), "game"), setting_text(results.at("seed")),
                                 setting_text(results.at("bots_text")))});
  append(lines, results.at("vary").empty() ? wins_text(results) : variants_text(results));
  lines.push_back(fmt::format("{:.1f} rounds a game; {} actions in {:.2f} s; digest {}",
                              results.at("mean_rounds").get<double>(), setting_text(results.at("actions")),
                              results.at("seconds").get<double>(), setting_text(results.at("digest"))));
  if (results.at("vary").empty() && results.at("levels").size() > 1) append(lines, levels_text(results));
  append(lines, next_step(results));
  lines.push_back("Verdict: " + verdict_text(results));
  return lines;
}

Lines replay_text(const Json& replay) {
  Lines lines = wrapped(replay.at("answer"));
  for (const Json& reel : replay.at("reels")) {
    append(lines, {"", setting_text(reel.at("scenario").at("title"))});
    for (const Json& frame : reel.at("frames")) {
      for (const Json& line : frame.at("log")) lines.push_back("  " + setting_text(line.at("text")));
    }
  }
  return lines;
}

}  // namespace hexumpire::cli
