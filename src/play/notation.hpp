#pragma once

// What every game's notation shares: a verb, then parts, some of which may be left out.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "play/mapped.hpp"

namespace hexumpire::play {

[[noreturn]] inline void unreadable(const std::string& cause, std::string rule = {}) {
  throw IllegalAction("unreadable_action", std::move(rule), capitalised(cause) + (cause.ends_with('?') ? "" : "."));
}

template <class Value>
Value expect(const std::optional<Value>& value, std::string_view word, const std::string& wanted) {
  if (!value) unreadable(in_quotes(word) + " is not " + wanted);
  return *value;
}

/// 1 to 255.
inline int read_number(std::string_view word) {
  const int number = integer_in(word).value_or(0);
  if (number < 1 || number > 255) unreadable(in_quotes(word) + " is not a number from 1 to 255");
  return number;
}

/// How one verb is written. `Part` is the game's list of what can follow a verb, and begins with `none`.
template <class Part, std::size_t MostParts>
struct Form {
  std::string_view verb;
  std::string_view example;
  std::array<Part, MostParts> parts{};
  std::array<std::string_view, 2> words{};  ///< for a part that is one of two words
};

/// `forms` runs in the order of the verbs. `read_part(action, part, word)` returns false where an optional part is left
/// out, so that the word is tried as the next.
template <class Action, class Forms, class ReadPart, class IsOptional>
Action read_words(const Forms& forms, std::string_view text, const ReadPart& read_part, const IsOptional& is_optional) {
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> words = words_of(lower);
  if (words.empty()) unreadable("the action is empty");
  const auto form = std::ranges::find(forms, words[0], &Forms::value_type::verb);
  if (form == forms.end()) {
    const auto verbs = mapped(forms, [](const auto& each) { return std::string(each.verb); });
    unreadable(unknown_word("action", words[0], verbs));
  }

  Action action{static_cast<decltype(Action::verb)>(form - forms.begin())};
  std::size_t next = 1;
  bool complete = true;
  for (const auto part : form->parts) {
    if (next == words.size()) {
      complete = complete && is_optional(part);
    } else if (read_part(action, part, words[next])) {
      ++next;
    }
  }
  if (!complete || next < words.size())
    unreadable(in_quotes(text) + " should be written like \"" + std::string(form->example) + "\"");
  return action;
}

/// `write_part(action, part)` is empty where the action has no such part.
template <class Action, class Forms, class WritePart>
std::string write_words(const Forms& forms, const Action& action, const WritePart& write_part) {
  const auto& form = forms[static_cast<std::size_t>(action.verb)];
  std::string text(form.verb);
  for (const auto part : form.parts) {
    if (const std::string word = write_part(action, part); !word.empty()) text += " " + word;
  }
  return text;
}

}  // namespace hexumpire::play
