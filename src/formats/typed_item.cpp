#include "formats/typed_item.hpp"

#include <algorithm>
#include <span>

#include "core/words.hpp"
#include "formats/cells.hpp"

namespace hexumpire::formats {
namespace typed {
namespace {

constexpr std::string_view cost_words = "ap aps pt pts point points p cost costs";
constexpr std::string_view each_words = "each ea apiece total per element base stand figure model";
constexpr std::string_view count_words = "element elements base bases stand stands unit units";
constexpr std::string_view number_words = "one two three four five six seven eight nine ten eleven twelve";
constexpr std::string_view times_sign = "\u00D7";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// A number or a word. "4x3Kn" is four of them.
struct Token {
  std::string_view text;

  [[nodiscard]] bool is_number() const { return is_digit(text.back()); }
  [[nodiscard]] bool is(std::string_view words) const { return is_among(letters_of(text), words); }
  [[nodiscard]] bool is_times() const { return text == "x" || text == "X" || text == "*" || text == times_sign; }
  [[nodiscard]] bool touches(const Token& next) const { return text.data() + text.size() == next.text.data(); }
};
using Tokens = std::span<const Token>;

/// A range, a fraction or a date is one token, so that no part of it passes for a count.
std::size_t number_length(std::string_view text) {
  std::size_t end = text.starts_with('-') ? 1 : 0;
  if (end == text.size() || !is_digit(text[end])) return 0;
  while (end < text.size()) {
    const std::size_t joint = text.substr(end).starts_with("\u2013")        ? 3
                              : text.substr(end).find_first_of(".,/-") == 0 ? 1
                                                                            : 0;
    if (end + joint == text.size() || !is_digit(text[end + joint])) break;
    end += joint + 1;
  }
  return end;
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  for (std::string_view word : words_of(text)) {
    for (bool follows_number = false; !word.empty();) {
      std::size_t length = number_length(word);
      const bool is_number = length > 0;
      if (word.starts_with(times_sign)) {
        length = times_sign.size();
      } else if (word.starts_with('*') || (follows_number && (word[0] == 'x' || word[0] == 'X'))) {
        length = 1;
      } else if (!is_number) {
        length = std::min({word.find_first_of("0123456789*"), word.find(times_sign), word.size()});
      }
      tokens.push_back({word.substr(0, length)});
      word.remove_prefix(length);
      follows_number = is_number;
    }
  }
  return tokens;
}

std::string_view text_of(Tokens tokens) {
  if (tokens.empty()) return {};
  return {std::to_address(tokens.front().text.begin()), std::to_address(tokens.back().text.end())};
}

/// Whether the words of a unit start here, and not a cost, a sum or an ordinal.
bool names_a_unit(Tokens tokens) {
  if (tokens.size() > 1 && tokens[0].is_number() && tokens[0].touches(tokens[1])) return !tokens[1].is(cost_words);
  return !tokens.empty() && !tokens[0].is_number() && !tokens[0].is(cost_words) && !tokens[0].is("each st nd th mm");
}

/// Of the longest name that they start with, in tokens.
std::size_t name_length(Tokens tokens, const IsName& is_name) {
  constexpr std::size_t most_tokens = 12;
  std::size_t length = std::min(tokens.size(), most_tokens);
  while (length > 0 && !is_name(text_of(tokens.first(length)))) --length;
  return length;
}

/// "4Bd": the figures on a base, and an abbreviation.
bool starts_with_base_size(Tokens tokens, const IsName& is_name) {
  return tokens.size() > 1 && tokens[0].is_number() && letters_of(tokens[1].text).size() <= 3 &&
         is_name(letters_of(tokens[1].text)) && name_length(tokens, is_name) == 0;
}

struct Lead {
  std::string count;
  std::size_t length = 0;  ///< in tokens
  Opening opening = Opening::words;
};

/// "4", "4 x", "x4", "four" or "4 elements of", in front of a unit's words.
Lead lead_of(Tokens tokens) {
  if (tokens.size() < 2) return {};
  if (tokens[0].is_times() && tokens[1].is_number() && names_a_unit(tokens.subspan(2)))
    return {std::string(tokens[1].text), 2, Opening::count_times};
  Lead lead{std::string(tokens[0].text), 1, Opening::count};
  if (!tokens[0].is_number()) {
    const std::vector<std::string_view> words = words_of(number_words);
    const std::string word = lower_case(tokens[0].text);
    const auto found = std::ranges::find(words, word == "a" || word == "an" ? "one" : word);
    if (found == words.end()) return {};
    // A title may begin so too.
    lead = {std::to_string(found - words.begin() + 1), 1, Opening::words};
  }
  if (tokens[1].is_times()) {
    lead = {lead.count, 2, Opening::count_times};
  } else if (tokens.size() > 3 && tokens[1].is(count_words) && tokens[2].is("of")) {
    lead.length = 3;
  }
  // "3Rd" is riders, and "3rd command" is not.
  const Tokens rest = tokens.subspan(lead.length);
  if (lead.length > 1 && rest.size() > 1 && rest[0].is_number() && !rest[0].touches(rest[1]) &&
      names_a_unit(rest.subspan(1))) {
    // "2 x 4 Bd" is two bases, but "2 x 4 Blades" may be eight.
    if (letters_of(rest[1].text).size() <= 3) return lead;
    return {std::string(text_of(tokens.first(lead.length + 1))), lead.length + 1, lead.opening};
  }
  const bool is_third = lead.length == 1 && rest.size() > 1 && rest[0].text == "rd" && tokens[0].touches(rest[0]);
  return names_a_unit(rest) && !is_third ? lead : Lead{};
}

/// Of a count and a name, if they start with those.
std::size_t counted_name_length(Tokens tokens, const IsName& is_name) {
  const Lead lead = lead_of(tokens);
  if (lead.opening == Opening::words) return 0;
  const Tokens rest = tokens.subspan(lead.length);
  if (starts_with_base_size(rest, is_name)) return lead.length + 2;
  const std::size_t name = name_length(rest, is_name);
  return name == 0 ? 0 : lead.length + name;
}

/// A stretch between brackets, dashes or the like.
struct Segment {
  std::string_view text;
  bool is_bracketed = false;
  bool is_priced = false;  ///< after "@" or "="
  bool is_label = false;   ///< before a colon
};

/// How long the mark is that parts two segments, if the text starts with one.
std::size_t parting_length(std::string_view text, bool is_bracketed) {
  if (text.find_first_of("()[]{}:=@\t|") == 0 || (is_bracketed && text.find_first_of(",;") == 0)) return 1;
  if (text.starts_with("..")) return std::min(text.find_first_not_of('.'), text.size());
  for (const std::string_view dash : {" - ", " -- ", " \u2013", "\u2013 ", "\u2014", "\u2026"}) {
    if (text.starts_with(dash)) return dash.size();
  }
  return 0;
}

std::vector<Segment> segments_of(std::string_view text) {
  std::vector<Segment> segments(1);
  int depth = 0;
  for (std::size_t start = 0, at = 0; at <= text.size();) {
    // Only the first few bytes, so that no search runs on through the item.
    const std::size_t length = at == text.size() ? 1 : parting_length(text.substr(at, 16), depth > 0);
    if (length == 0) {
      ++at;
      continue;
    }
    segments.back().text = text.substr(start, at - start);
    if (at == text.size()) break;
    const char mark = text[at];
    segments.back().is_label = mark == ':';
    if (mark == '(' || mark == '[' || mark == '{') ++depth;
    if (mark == ')' || mark == ']' || mark == '}') depth = std::max(depth - 1, 0);
    segments.push_back({{}, depth > 0, mark == '@' || mark == '='});
    start = at += length;
  }
  return segments;
}

class ItemParser {
 public:
  explicit ItemParser(const IsName& is_name) : is_name_(is_name) {}

  TypedItem parse(std::string_view text) && {
    const std::vector<Token> tokens = tokens_of(text);
    const Tokens rest = is_name_(text) ? Tokens(tokens) : after_count(tokens);
    item_.text = text_of(rest);
    for (const Segment& segment : segments_of(after_name(rest))) read(segment);
    return std::move(item_);
  }

 private:
  Tokens after_count(Tokens tokens) {
    const Lead lead = lead_of(tokens);
    if (lead.length == 0) return tokens;
    Tokens rest = tokens.subspan(lead.length);
    // "One Eye" may be a name, and "2x4Bd" is two bases of four figures.
    if (lead.opening == Opening::words && name_length(tokens, is_name_) > 0) return tokens;
    if (starts_with_base_size(rest, is_name_)) {
      item_.has_base_size = true;
      rest = rest.subspan(1);
    }
    count(lead.count);
    item_.has_article = tokens[0].is("a an");
    const std::size_t letters = letters_of(rest[0].text).size();
    item_.is_glued = lead.length == 1 && tokens[0].touches(rest[0]) && letters > 0 && letters <= 3;
    return rest;
  }

  /// Takes a name like "Guard (copy)" or "Squad 2" whole.
  std::string_view after_name(Tokens tokens) {
    const std::size_t length = name_length(tokens, is_name_);
    const std::string_view name = text_of(tokens.first(length));
    const bool is_odd = segments_of(name).size() > 1 || std::ranges::any_of(name, is_digit);
    if (!is_odd) return text_of(tokens);
    item_.phrases.emplace_back(name);
    return text_of(tokens).substr(name.size());
  }

  void count(std::string_view typed) {
    if (!item_.count.empty() && item_.count != typed) item_.count += " or " + std::string(typed);
    if (item_.count.empty()) item_.count = typed;
  }

  static void add(std::vector<int>& numbers, const Token& token) {
    numbers.push_back(whole_number(token.text).value_or(-1));
  }

  /// Takes one count or cost off the end, and says how many tokens that was.
  std::size_t take_last(Tokens tokens, const Segment& segment) {
    const auto back = [&](std::size_t places) {
      return places < tokens.size() ? tokens[tokens.size() - 1 - places] : Token{" "};
    };
    std::size_t tail = 0;
    while (!back(tail).is_number() && back(tail).is(each_words)) ++tail;
    if (back(tail).is(cost_words) || back(tail).is("apeach apelement ptseach ptsmodel ptsfigure")) ++tail;
    if (back(1).is_number() && (back(0).is_times() || back(0).is(count_words))) {
      count(back(1).text);
      return 2;
    }
    if (!back(tail).is_number()) return 0;
    // The working of a sum: "4 x 2".
    if (back(tail + 1).is_times() && back(tail + 2).is_number() && segment.is_bracketed) return tail + 3;
    if (tail == 0 && back(1).is_times()) {
      count(back(0).text);
      return 2;
    }
    const bool is_announced =
        back(tail + 1).is("at for") || (back(tail + 1).is(cost_words) && !back(tail + 2).is_number());
    if (tail > 0 || is_announced || (segment.is_priced && tokens.size() == 1)) {
      add(item_.costs, back(tail));
      return tail + (is_announced ? 2 : 1);
    }
    // In "(arrives 4)" and "Squad 2:" the number belongs to the words.
    if ((segment.is_bracketed || segment.is_label) && tokens.size() > 1) return 0;
    add(item_.bare, back(0));
    item_.is_bare_bracketed = segment.is_bracketed;
    return 1;
  }

  void read(const Segment& segment) {
    const std::vector<Token> all = tokens_of(segment.text);
    Tokens tokens = all;
    const auto earlier = std::ssize(item_.bare);
    while (const std::size_t taken = take_last(tokens, segment)) tokens = tokens.first(tokens.size() - taken);
    std::reverse(item_.bare.begin() + earlier, item_.bare.end());
    if (tokens.size() > 2 && tokens[0].is_number() && tokens[1].is(cost_words)) {
      add(item_.costs, tokens[0]);
      tokens = tokens.subspan(2);
    }
    if (segment.is_bracketed && tokens.size() == 2 && tokens[0].touches(tokens[1]) &&
        starts_with_base_size(tokens, is_name_)) {
      item_.has_base_size = true;
      tokens = tokens.subspan(1);
    }
    if (!read_after_label(tokens, segment)) add_phrase(tokens);
    follows_label_ = segment.is_label;
  }

  /// A count further in, as in "Huscarls: 4 Blades" or "They came with 4 x Blades". False if there is none to take.
  bool read_after_label(Tokens tokens, const Segment& segment) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Tokens rest = tokens.subspan(at);
      const Opening opening = lead_of(rest).opening;
      if (opening == Opening::words) continue;
      const std::size_t counted = counted_name_length(rest, is_name_);
      const bool has_a_unit = !item_.count.empty() ||
                              (!follows_label_ && std::ranges::any_of(item_.phrases, is_name_)) ||
                              name_length(tokens.first(at), is_name_) > 0;
      if (has_a_unit && counted == rest.size()) item_.holds_another = true;
      const bool is_plain =
          segment.is_bracketed ? counted == rest.size() : at == 0 || counted > 0 || opening == Opening::count_times;
      if (!item_.count.empty() || item_.holds_another || !is_plain) continue;
      item_.ends_a_sentence = at > 2;
      if (!item_.ends_a_sentence) add_phrase(tokens.first(at));
      const std::size_t labels = item_.phrases.size();
      add_phrase(after_count(rest));
      std::ranges::rotate(item_.phrases, item_.phrases.begin() + static_cast<std::ptrdiff_t>(labels));
      return true;
    }
    return false;
  }

  void add_phrase(Tokens tokens) {
    const std::string_view text = stripped(text_of(tokens), " .,*_`\"-/");
    if (!text.empty()) item_.phrases.emplace_back(text);
  }

  const IsName& is_name_;
  TypedItem item_;
  bool follows_label_ = false;
};

}  // namespace
}  // namespace typed

TypedItem parse_item(std::string_view text, const IsName& is_name) {
  return typed::ItemParser(is_name).parse(trimmed(text));
}

bool starts_with_counted_name(std::string_view text, const IsName& is_name) {
  constexpr std::size_t enough = 100;
  return typed::counted_name_length(typed::tokens_of(text.substr(0, enough)), is_name) > 0;
}

Opening opening_of(std::string_view text) {
  constexpr std::size_t enough = 40;
  return typed::lead_of(typed::tokens_of(text.substr(0, enough))).opening;
}

}  // namespace hexumpire::formats
