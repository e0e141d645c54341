#include "play/rule_case.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/json_text.hpp"

namespace hexumpire::play {
namespace {

using formats::Node;

constexpr int newest_format = 1;

/// One text, or a list of them.
std::vector<const Node*> texts_of(const Node& table, std::string_view key) {
  const Node* node = table.find(key);
  if (node == nullptr) return {};
  if (node->kind != Node::Kind::list) return {node};
  std::vector<const Node*> items;
  for (const Node& item : node->items()) items.push_back(&item);
  return items;
}

class ScriptedDice final : public DieSource {
 public:
  explicit ScriptedDice(const Node& step) : step_(step) {
    for (const Node& die : step.items_of("dice")) script_.push_back(&die);
  }

  int roll(Stream /*stream*/, int sides) override {
    if (script_.empty()) step_.fail("this step rolls more dice than it gives");
    const int face = script_.front()->integer(1, sides);
    script_.pop_front();
    return face;
  }

  void require_all_rolled() const {
    if (!script_.empty()) script_.front()->fail(counted(std::ssize(script_), "die was", "dice were") + " not rolled");
  }

 private:
  const Node& step_;
  std::deque<const Node*> script_;
};

/// The item of a list that goes by this name, or stands at this place from 1.
const Json* item_named(const Json& list, const std::string& name) {
  for (const Json& item : list) {
    if (!item.is_object()) continue;
    for (const char* key : {"id", "action", "key", "piece", "seat"}) {
      if (item.contains(key) && item[key] == name) return &item;
    }
  }
  const int place = integer_in(name).value_or(0);
  return place >= 1 && place <= std::ssize(list) ? &list[static_cast<std::size_t>(place - 1)] : nullptr;
}

/// A table's entry, a list's item or its `length`. A piece's id finds it in any of a table's lists.
Json part_of(const Json& whole, const std::string& name) {
  if (whole.is_array() && name == "length") return whole.size();
  if (whole.is_object() && whole.contains(name)) return whole[name];
  if (whole.is_array()) {
    const Json* item = item_named(whole, name);
    return item == nullptr ? Json() : *item;
  }
  for (const Json& list : whole) {
    if (!list.is_array()) continue;
    for (const Json& item : list) {
      if (item.is_object() && item.contains("id") && item["id"] == name) return item;
    }
  }
  return {};
}

bool matches(const Node& expected, const Json& found) {
  constexpr double tolerance = 0.0001;
  switch (expected.kind) {
    case Node::Kind::text: return found.is_null() ? expected.written == "none" : found == expected.written;
    case Node::Kind::real:
      return found.is_number() && std::abs(found.get<double>() - std::stod(expected.written)) < tolerance;
    case Node::Kind::list: {
      // In any order.
      if (!found.is_array() || found.size() != expected.children.size()) return false;
      std::vector<Json> left = found;
      return std::ranges::all_of(expected.children, [&](const Node& item) {
        const auto match = std::ranges::find_if(left, [&](const Json& each) { return matches(item, each); });
        if (match == left.end()) return false;
        left.erase(match);
        return true;
      });
    }
    default: return formats::json_text(found) == expected.written;
  }
}

void check_facts(const Node& expected, const Json& found, const std::string& path) {
  if (expected.kind != Node::Kind::table) {
    if (matches(expected, found)) return;
    expected.fail(fmt::format("{} is {}, not as expected", path, found.is_null() ? "none" : formats::json_text(found)));
  }
  if (expected.children.empty()) expected.fail("this table expects nothing");
  if (found.is_null()) expected.fail(fmt::format("there is no {}", path));
  for (const Node& entry : expected.entries()) {
    check_facts(entry, part_of(found, entry.key), path.empty() ? entry.key : path + "." + entry.key);
  }
}

/// One rule refuses for many causes; `because` tells them apart by some words of the message.
void check_cause(const Node& table, std::string_view message) {
  const Node* words = table.find("because");
  if (words != nullptr && message.find(words->text()) == std::string_view::npos) {
    words->fail(fmt::format("it was refused for another cause: {}", message));
  }
}

void require_refusal_for_cause(const Node& table) {
  if (table.find("because") != nullptr && table.find("refused") == nullptr) {
    table.fail("\"because\" goes with \"refused\"");
  }
}

class CaseRun {
 public:
  CaseRun(Game& game, std::vector<std::string>& story) : game_(game), seats_(game.scenario().seats()), story_(story) {}

  /// Returns whether the step held anything that could fail.
  bool run(const Node& step) {
    step.allow_only({"seat", "do", "dice", "refused", "because", "legal", "illegal", "seen_by", "preview", "expect",
                     "told", "not_told"});
    require_refusal_for_cause(step);
    logged_events_.clear();
    act(step);
    check_listing(step);
    const Viewer viewer = step.find("seen_by") == nullptr ? Viewer::umpire() : viewer_named(step.at("seen_by"));
    if (const Node* expected = step.find("expect")) check_facts(*expected, facts(step, viewer), {});
    check_log(step, viewer);
    return std::ranges::any_of(std::array{"refused", "legal", "illegal", "expect", "told", "not_told"},
                               [&](const char* key) { return step.find(key) != nullptr; });
  }

 private:
  [[nodiscard]] Seat seat_named(const Node& name) const { return seat_at(name.choice("seat", seats_)); }

  [[nodiscard]] Actor actor_named(const Node& name) const {
    if (name.text() == "system") return Actor::system();
    if (name.text() == "umpire") return Actor::umpire();
    return name.text() == "host" ? Actor::organiser() : Actor::of(seat_named(name));
  }
  [[nodiscard]] Viewer viewer_named(const Node& name) const {
    return name.text() == "public" ? Viewer::spectator() : actor_named(name).viewer();
  }

  void act(const Node& step) {
    ScriptedDice script(step);
    Dice dice(script);
    const std::vector<const Node*> actions = texts_of(step, "do");
    if (actions.empty() && step.find("refused") != nullptr) step.fail("there is nothing to refuse: \"do\" is missing");
    for (const Node* action : actions) {
      const Node& seat = step.at("seat");
      const Actor actor = actor_named(seat);
      story_.push_back(fmt::format("{}: {}", seat.text(), action->text()));
      apply(actor, *action, dice, step);
    }
    script.require_all_rolled();
  }

  void apply(Actor actor, const Node& action, Dice& dice, const Node& step) {
    const Node* refusal = step.find("refused");
    const bool listed = !actor.seat || is_listed(*actor.seat, action.text());
    try {
      for (LoggedEvent& logged : game_.apply(actor, action.text(), dice).logged_events) {
        story_.push_back("    " + logged.body.at("text").get<std::string>());
        logged_events_.push_back(std::move(logged));
      }
    } catch (const IllegalAction& illegal) {
      const std::string why =
          illegal.rule().empty() ? illegal.what() : fmt::format("{} ({})", illegal.what(), illegal.rule());
      story_.push_back("    Refused: " + why);
      if (refusal == nullptr) action.fail(fmt::format("{} was refused: {}", in_quotes(action.text()), why));
      if (refusal->text() != illegal.rule())
        refusal->fail(fmt::format("{} was refused for another cause: {}", in_quotes(action.text()), why));
      check_cause(step, illegal.what());
      if (listed && actor.seat) action.fail(fmt::format("{} was refused, yet it is offered", in_quotes(action.text())));
      return;
    }
    if (refusal != nullptr) refusal->fail(fmt::format("{} was accepted", in_quotes(action.text())));
    if (!listed)
      action.fail(fmt::format("{} was accepted, yet it is not offered in these words", in_quotes(action.text())));
  }

  [[nodiscard]] bool is_listed(Seat seat, const std::string& action) const {
    const auto view = game_.seen_by(Viewer::of(seat));
    return std::ranges::count(view->reversals(), action) + std::ranges::count(view->actions(), action) > 0;
  }

  void check_listing(const Node& step) const {
    for (const auto& [key, wanted] : {std::pair{"legal", true}, {"illegal", false}}) {
      for (const Node* action : texts_of(step, key)) {
        if (is_listed(seat_named(step.at("seat")), action->text()) == wanted) continue;
        action->fail(fmt::format("{} is {}", in_quotes(action->text()), wanted ? "not offered" : "offered"));
      }
    }
  }

  void check_log(const Node& step, Viewer viewer) const {
    for (const auto& [key, wanted] : {std::pair{"told", true}, {"not_told", false}}) {
      for (const Node* words : texts_of(step, key)) {
        const auto says_so = [&](const LoggedEvent& logged) {
          return logged.audience.includes(viewer) &&
                 logged.body.at("text").get<std::string>().find(words->text()) != std::string::npos;
        };
        if (std::ranges::any_of(logged_events_, says_so) == wanted) continue;
        words->fail(fmt::format("{} was {}", in_quotes(words->text()), wanted ? "not told" : "told"));
      }
    }
  }

  [[nodiscard]] Json facts(const Node& step, Viewer viewer) const {
    const auto view = game_.seen_by(viewer);
    Json facts = view->json();
    facts["phase"] = view->phase();
    facts["over"] = game_.outcome().over;
    facts["winners"] = facts["timers"] = facts["awaited"] = facts["automatic"] = facts["children"] = Json::array();
    for (const Seat seat : game_.waiting_for()) facts["awaited"].push_back(seats_[index(seat)]);
    for (const Seat seat : game_.automatic()) facts["automatic"].push_back(seats_[index(seat)]);
    for (const auto& child : game_.children()) {
      Json& described = facts["children"].emplace_back(child.scenario->describe());
      described.update({{"key", std::to_string(child.key)}, {"automatic", Json::array()}});
      for (const Seat seat : child.automatic) described["automatic"].push_back(seats_[index(seat)]);
    }
    for (const Seat seat : game_.outcome().winners) facts["winners"].push_back(seats_[index(seat)]);
    for (const TimerRequest& timer : game_.timers()) {
      facts["timers"].push_back({{"key", timer.key}, {"seconds", timer.seconds}, {"running", timer.running}});
    }
    facts["scenario"] = game_.scenario().describe();
    if (const Node* piece = step.find("preview")) {
      try {
        facts["preview"] = game_.seen_by(Viewer::of(seat_named(step.at("seat"))))->preview(piece->text());
      } catch (const IllegalAction& illegal) {
        piece->fail(illegal.what());
      }
    }
    return facts;
  }

  Game& game_;
  std::vector<std::string> seats_;
  std::vector<std::string>& story_;
  std::vector<LoggedEvent> logged_events_;
};

/// A case whose scenario must not load.
void expect_refusal(const Node& file, const Node& rule, const CaseSetUp& set_up, CaseResult& result) {
  try {
    set_up(file);
  } catch (const InputError& error) {
    if (error.rule().empty() || error.rule() != rule.text()) throw;
    check_cause(file, error.what());
    result.story.push_back(fmt::format("Refused: {}", error.what()));
    return;
  }
  rule.fail("the scenario was accepted");
}

void run_case(const Node& file, const CaseSetUp& set_up, CaseResult& result) {
  file.require_format(newest_format);
  result.title = file.text_or("title", "");
  for (const Node* rule : texts_of(file, "rules")) result.rules.push_back(rule->text());
  require_refusal_for_cause(file);
  if (const Node* rule = file.find("refused")) return expect_refusal(file, *rule, set_up, result);

  const std::unique_ptr<Game> game = set_up(file);
  CaseRun run(*game, result.story);
  bool could_fail = false;
  for (const Node& step : file.at("step").items()) could_fail = run.run(step) || could_fail;
  if (!could_fail) file.fail("this case expects nothing");
}

}  // namespace

CaseResult adjudicate(const Node& file, const CaseSetUp& set_up) {
  CaseResult result;
  try {
    run_case(file, set_up, result);
  } catch (const InputError& error) {
    result.failure = error.what();
  }
  return result;
}

void allow_case_keys(const Node& file, const std::vector<std::string>& own) {
  std::vector<std::string> keys = {"format",  "game",    "scenario", "title",   "rules",
                                   "refused", "because", "step",     "settings"};
  keys.insert(keys.end(), own.begin(), own.end());
  file.allow_only(keys);
}

void require_possible(const Node& file, std::optional<std::string_view> fault) {
  if (fault) file.fail(fmt::format("this position is impossible: {}", *fault));
}

}  // namespace hexumpire::play
