#pragma once

// Writes a game down as text, for the playthroughs.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/words.hpp"
#include "play/adapter.hpp"

namespace hexumpire {

/// Plays one game from its actions in notation, and appends its lines to a text.
class Transcript {
 public:
  enum class Length : std::uint8_t { nothing, last_line, full, full_with_children };

  Transcript(const Scenario& scenario, std::string title, Length length, std::string& text)
      : game_(scenario.start()), seats_(scenario.seats()), title_(std::move(title)), length_(length), text_(text) {
    if (is_full()) text_ += fmt::format("\n== {} ==\n", title_);
  }

  [[nodiscard]] const Game& game() const { return *game_; }

  /// A child game gets only its last line, as a campaign's battles would fill tens of thousands.
  Transcript for_child(const Scenario& scenario, int key) {
    const Length length = length_ == Length::full ? Length::last_line : is_full() ? length_ : Length::nothing;
    Transcript child(scenario, fmt::format("Child game {}", key), length, text_);
    child.parent_ = this;
    return child;
  }

  /// `offered` are the actions from which this one was drawn, if it was.
  void apply(Actor actor, const std::string& action, Dice& dice, const std::vector<std::string>& offered = {}) {
    if (is_full()) write_heading();
    NotedDice noted(dice);
    Dice rolled(noted);
    const Applied applied = game_->apply(actor, action, rolled);

    std::string line = fmt::format("{}: {}", actor.seat ? seats_.at(index(*actor.seat)) : "system", action);
    if (!offered.empty()) line += fmt::format("  (of {})", offered.size());
    if (!noted.faces.empty()) line += fmt::format("  [dice {}]", fmt::join(noted.faces, " "));
    count(fmt::format("{}\n{}\n", line, fmt::join(offered, "\n")));
    if (is_full()) write_action(line, applied);
    if (game_->outcome().over && length_ != Length::nothing) write_last_line();
  }

 private:
  struct NotedDice final : DieSource {
    explicit NotedDice(Dice& source) : dice(source) {}
    int roll(Stream stream, int sides) override { return faces.emplace_back(dice.roll(stream, sides)); }

    Dice& dice;
    std::vector<int> faces;
  };

  [[nodiscard]] bool is_full() const { return length_ >= Length::full; }

  [[nodiscard]] std::string names_of(SeatSet seats, const std::string& if_none) const {
    std::vector<std::string> names;
    for (const Seat seat : seats) names.push_back(seats_.at(index(seat)));
    return names.empty() ? if_none : listed(names);
  }

  /// The checksum (FNV-1a) leaves the events out, so that new wording is never taken for new play.
  void count(const std::string& played) {
    ++actions_;
    for (const char byte : played) checksum_ = (checksum_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    if (parent_ != nullptr) parent_->count(played);
  }

  void write_heading() {
    const std::string heading =
        fmt::format("-- round {}, {} --\n", game_->round(), game_->seen_by(Viewer::umpire())->phase());
    if (std::exchange(heading_, heading) != heading) text_ += heading;
  }

  void write_action(const std::string& line, const Applied& applied) {
    text_ += line + "\n";
    for (const auto& [audience, body] : applied.logged_events) {
      const std::string to = audience.is_public ? "" : fmt::format("(to {}) ", names_of(audience.seats, "the umpire"));
      text_ += fmt::format("    {}{}\n", to, body.at("text").get<std::string>());
    }
  }

  void write_last_line() {
    text_ += fmt::format("{}: won by {} in round {}, after {} actions; checksum {:016x}\n", title_,
                         names_of(game_->outcome().winners, "nobody"), game_->round(), actions_, checksum_);
  }

  std::unique_ptr<Game> game_;
  std::vector<std::string> seats_;
  std::string title_;
  Length length_;
  std::string& text_;
  Transcript* parent_ = nullptr;
  std::string heading_;
  std::uint64_t actions_ = 0;
  std::uint64_t checksum_ = 0xcbf29ce484222325U;
};

/// A BotGame's observer that plays each action again in a Transcript, with a copy of the dice.
template <play::GameIo Io>
struct TranscriptObserver {
  using G = typename Io::Rules;

  void before(const typename G::State& state, Actor actor, const typename G::Action& action, Dice dice) {
    transcript.apply(actor, Io::write_action(G::view(scenario, state, actor.viewer()), action), dice);
  }
  static void observe(const auto& /*state*/, const auto& /*events*/) {}

  auto for_child(const auto& child) {
    using ChildIo = typename Io::ChildIo;
    const auto erased = std::make_shared<play::ScenarioAdapter<ChildIo>>(child.scenario);
    return TranscriptObserver<ChildIo>{*child.scenario, transcript.for_child(*erased, child.key)};
  }

  const typename G::Scenario& scenario;
  Transcript transcript;
};

}  // namespace hexumpire
