#include "games/battle/io/typed_troops.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "formats/cells.hpp"
#include "formats/remarks.hpp"
#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

using formats::is_among;
using formats::letters_of;
using PhraseWords = std::vector<std::string_view>;

constexpr std::string_view words_round_a_rank =
    "the a an one is as of them my our army overall inc incl including includes with w sub ally allied";
constexpr std::size_t longest_typed_name = 60;

Rank rank_of_word(std::string_view word) {
  const std::string letters = letters_of(word);
  if (is_among(letters, "cinc cic commanderinchief")) return Rank::chief;
  const bool is_owner = word.find('\'') != std::string_view::npos || word.find("\u2019") != std::string_view::npos;
  return !is_owner && is_among(letters, "general generals gen genl subgeneral subgen allygeneral") ? Rank::general
                                                                                                   : Rank::none;
}

/// A phrase with its rank, and the small words that lead up to that, taken out.
struct RankedWords {
  PhraseWords words;
  Rank rank = Rank::none;

  explicit RankedWords(std::string_view phrase) {
    const auto is_small = [](std::string_view word) {
      return letters_of(word).empty() || is_among(letters_of(word), words_round_a_rank);
    };
    PhraseWords all;
    for (const std::string_view word : words_of(phrase)) {
      // "Hero-General".
      const std::size_t mark = word.find_last_of("-/");
      const bool is_joined = mark != std::string_view::npos && rank_of_word(word.substr(mark + 1)) == Rank::general;
      if (is_joined) all.push_back(word.substr(0, mark));
      all.push_back(is_joined ? word.substr(mark + 1) : word);
    }
    for (std::size_t at = 0; at < all.size(); ++at) {
      Rank found = rank_of_word(all[at]);
      if (at + 2 < all.size() &&
          rank_of_word(fmt::format("{}{}{}", all[at], all[at + 1], all[at + 2])) == Rank::chief) {
        found = Rank::chief;
        at += 2;
      }
      if (found == Rank::none) words.push_back(all[at]);
      while (found != Rank::none && !words.empty() && is_small(words.back())) words.pop_back();
      rank = std::max(rank, found);
    }
    if (rank != Rank::none && std::ranges::all_of(words, is_small)) words.clear();
  }
};

Rank rank_of_phrase(std::string_view phrase) {
  const RankedWords ranked(phrase);
  return ranked.words.empty() ? ranked.rank : Rank::none;
}

std::string joined_words(std::span<const std::string_view> words) { return fmt::format("{}", fmt::join(words, " ")); }

std::optional<TroopType> exactly(std::string_view text) {
  const auto is_plain = [](char letter) {
    return std::string_view("0123456789()[]:@=,\t").find(letter) == std::string_view::npos;
  };
  return text.size() <= longest_typed_name && std::ranges::all_of(text, is_plain) ? fighter_if_named(text)
                                                                                  : std::nullopt;
}

/// A word like "archers" says what the figures are, and may be used of another type.
bool is_description(std::string_view word, TroopType type) {
  const std::string letters = letters_of(word);
  return is_among(letters, "bow bows pike pikes") || letters.ends_with("men") ||
         (letters.size() > 4 && !letters.starts_with(letters_of(text_of(type).title).substr(0, 4)));
}

/// "Dwarf Blades" or "Knights of the Grail"; but not "Dragon Princes" or "Beast Riders".
std::optional<TroopType> head_of(const PhraseWords& words) {
  const auto is_one_of = [](std::string_view list) {
    return [list](std::string_view word) { return is_among(lower_case(word), list); };
  };
  const std::span head(words.begin(), std::ranges::find_if(words, is_one_of("of with on in from")));
  if (head.empty() ||
      std::ranges::any_of(head, is_one_of("and & or / no not without both pair couple dozen several some few many")))
    return std::nullopt;
  if (std::ranges::any_of(words, [](std::string_view word) { return integer_in(word).has_value(); }))
    return std::nullopt;
  const std::size_t length = head.size() > 1 && exactly(joined_words(head.last(2))) ? 2 : 1;
  const std::optional<TroopType> type = exactly(joined_words(head.last(length)));
  const auto is_another = [&](std::string_view word) { return exactly(word) && exactly(word) != type; };
  if (!type || std::ranges::any_of(head.first(head.size() - length), is_another)) return std::nullopt;
  // "Flying Knights" are not knights, nor "Horse Archers" shooters.
  const std::string_view changes = is_description(head.back(), *type) ? "flying aerial horse mounted" : "flying aerial";
  return std::ranges::any_of(head.first(head.size() - length), is_one_of(changes)) ? std::nullopt : type;
}

/// How surely a phrase gives the type.
enum class Confidence : std::uint8_t {
  none,
  described_aside,
  named_among_words,
  described,
  named_aside,
  named,
  counted_as
};

struct TypeGuess {
  Confidence confidence = Confidence::none;
  TroopType type{};
};

TypeGuess type_in(const RankedWords& phrase, bool is_first, bool is_counted) {
  const auto as = std::ranges::find(phrase.words, "as", lower_case);
  if (const auto type = as == phrase.words.end() ? std::nullopt : exactly(joined_words({as + 1, phrase.words.end()})))
    return {Confidence::counted_as, *type};
  const std::string text = joined_words(phrase.words);
  if (const std::optional<TroopType> type = exactly(text)) {
    if (is_description(text, *type)) return {is_first ? Confidence::described : Confidence::described_aside, *type};
    return {is_first ? Confidence::named : Confidence::named_aside, *type};
  }
  const bool may_have_a_name = is_first && (is_counted || phrase.rank != Rank::none);
  const std::optional<TroopType> type = may_have_a_name ? head_of(phrase.words) : std::nullopt;
  return type ? TypeGuess{Confidence::named_among_words, *type} : TypeGuess{};
}

/// The 4 of "arrives 4", "from turn 4" or "arriving on the 4th bound"; empty for another phrase.
std::string arrival_in(std::string_view phrase) {
  std::string bound;
  bool says_so = false;
  for (const std::string_view word : words_of(phrase)) {
    const std::string letters = letters_of(word);
    const std::string_view digits = word.substr(0, word.find_first_not_of("-0123456789"));
    says_so = says_so || is_among(letters, "arrives arrive arriving arrival bound turn");
    if (!digits.empty() && bound.empty()) {
      bound = digits;
    } else if (!is_among(letters, "arrives arrive arriving arrival bound turn on in at from the late")) {
      return {};
    }
  }
  return says_so ? bound : "";
}

bool is_one_figure(TroopType type) {
  using enum TroopType;
  return is_any(type, god, dragon, airboat, aerial_hero, hero, paladin, behemoth, magician, cleric);
}

}  // namespace

bool is_troop_name(std::string_view text) { return exactly(text).has_value(); }

std::optional<TypedTroop> troop_in(const formats::TypedItem& item, bool is_counted) {
  TypedTroop troop;
  std::vector<std::string_view> phrases;
  for (const std::string& phrase : item.phrases) {
    const Rank rank = rank_marked_by(phrase);
    troop.rank = std::max(troop.rank, rank);
    const std::string arrives = arrival_in(phrase);
    if (!arrives.empty()) troop.arrives = arrives;
    if (arrives.empty() && rank == Rank::none) phrases.emplace_back(phrase);
  }
  TypeGuess best;
  auto giver = phrases.end();
  for (auto phrase = phrases.begin(); phrase != phrases.end(); ++phrase) {
    const TypeGuess guess =
        type_in(RankedWords(*phrase), phrase == phrases.begin(), is_counted || troop.rank != Rank::none);
    const bool are_both_named = best.confidence == Confidence::named && guess.confidence == Confidence::named_aside;
    if (are_both_named && guess.type != best.type && best.type != TroopType::stronghold)
      troop.doubt = fmt::format("{} names two types; write \"{} (as {})\", or just the one", in_quotes(item.text),
                                *giver, *phrase);
    if (guess.confidence <= best.confidence) continue;
    best = guess;
    giver = phrase;
  }
  if (giver == phrases.end()) return std::nullopt;
  troop.type = best.type;
  troop.rank = std::max(troop.rank, RankedWords(*giver).rank);
  if (best.confidence == Confidence::named_among_words) troop.name = joined_words(RankedWords(*giver).words);
  phrases.erase(giver);
  const auto flies = [](std::string_view phrase) { return is_among(lower_case(phrase), "aerial flying"); };
  if (troop.type == TroopType::hero && std::erase_if(phrases, flies) > 0) troop.type = TroopType::aerial_hero;
  if (item.holds_another) troop.doubt = in_quotes(item.text) + " counts two kinds of unit; put each by itself";
  // A label like "Foot:" or "Left wing:" names no unit.
  std::erase_if(phrases,
                [&](std::string_view phrase) { return item.text.starts_with(phrase) && formats::is_heading(phrase); });
  if (troop.name.empty() && !phrases.empty()) troop.name = phrases[0];
  if (troop.name.size() > longest_typed_name) troop.name.clear();
  return troop;
}

formats::Vocabulary troop_vocabulary(const TroopTable& troops) {
  const auto unit_of = [&troops](const formats::TypedItem& item) -> std::optional<formats::Vocabulary::Unit> {
    // A number beside a title is the points of the whole army.
    constexpr int most_for_one_kind = 20;
    const auto is_small = [](int number) { return number <= most_for_one_kind; };
    const bool is_counted = (!item.count.empty() && !item.has_article) || std::ranges::any_of(item.bare, is_small) ||
                            std::ranges::any_of(item.costs, is_small);
    const std::optional<TypedTroop> troop = troop_in(item, true);
    const bool is_loose = !is_counted && !troop_in(item, false);
    if (!troop || (is_loose && (!is_one_figure(troop->type) || !item.costs.empty() || !item.bare.empty())))
      return std::nullopt;
    const bool is_statement =
        rank_in(item.text.substr(0, item.text.find(':'))) != Rank::none && item.text.find(':') != std::string::npos;
    return formats::Vocabulary::Unit{
        .key = item.text,
        .cost = troops[troop->type].ap,
        .name = name_of(troop->type),
        .may_be_a_title = is_loose,
        .may_repeat = troop->rank != Rank::none && (is_statement || item.text.find(" is ") != std::string::npos)};
  };
  std::vector<std::string> names = names_for(TroopType{});
  names.resize(troop_types);
  return {.is_name = is_troop_name,
          .unit_of = unit_of,
          .kind = "troop type",
          .names = std::move(names),
          .dearest = std::ranges::max(troops.rows, {}, &Troop::ap).ap,
          .example = "4 x Blades",
          .qualifies = [](std::string_view phrase) {
            return rank_of_phrase(phrase) != Rank::none || !arrival_in(phrase).empty();
          }};
}

Rank rank_in(std::string_view text) {
  std::string parted(text);
  std::ranges::replace_if(
      parted, [](char letter) { return letter == ',' || letter == ';' || letter == '.' || letter == '/'; }, ':');
  Rank rank = rank_of_phrase(text);
  for (const std::string& phrase : formats::parse_item(parted, is_troop_name).phrases)
    rank = std::max(rank, rank_of_phrase(phrase));
  return rank;
}

Rank rank_marked_by(std::string_view mark) {
  return is_among(lower_case(trimmed(mark)), "g leader commander") ? Rank::general : rank_of_phrase(mark);
}

bool is_named_as_general(std::string_view name) {
  const PhraseWords words = words_of(name);
  const auto is_title = [](std::string_view word) {
    return is_among(lower_case(word), "general gen. g\u00E9n\u00E9ral");
  };
  if (words.empty()) return false;
  if (is_among(lower_case(name), "leader commander")) return true;
  if (is_title(words[0]))
    return words.size() == 1 || !is_among(lower_case(words[1]), "purpose infantry troops staff levy");
  return is_title(words.back()) && !is_among(lower_case(words[words.size() - 2]), "the a of no not for");
}

}  // namespace hexumpire::battle
