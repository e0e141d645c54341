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
    const PhraseWords all = words_of(phrase);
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
  if (is_among(lower_case(trimmed(phrase)), "g leader commander")) return Rank::general;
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
  return letters.size() > 4 && !letters.starts_with(letters_of(text_of(type).title).substr(0, 4));
}

/// "Dwarf Blades" or "Knights of the Grail"; but not "Dragon Princes" or "Beast Riders".
std::optional<TroopType> head_of(const PhraseWords& words) {
  const auto is_one_of = [](std::string_view list) {
    return [list](std::string_view word) { return is_among(lower_case(word), list); };
  };
  const std::span head(words.begin(), std::ranges::find_if(words, is_one_of("of with on in from")));
  if (head.empty() || std::ranges::any_of(head, is_one_of("and & or / no not without"))) return std::nullopt;
  if (std::ranges::any_of(head, [](std::string_view word) { return integer_in(word).has_value(); }))
    return std::nullopt;
  const std::size_t length = head.size() > 1 && exactly(joined_words(head.last(2))) ? 2 : 1;
  const std::optional<TroopType> type = exactly(joined_words(head.last(length)));
  const auto is_another = [&](std::string_view word) { return exactly(word) && exactly(word) != type; };
  if (!type || std::ranges::any_of(head.first(head.size() - length), is_another)) return std::nullopt;
  // "Flying Knights" are not knights.
  return std::ranges::any_of(head.first(head.size() - length), is_one_of("flying aerial")) ? std::nullopt : type;
}

/// How surely a phrase gives the type.
enum class Sureness : std::uint8_t { none, described_aside, named_among_words, described, named_aside, named };

struct TypeGuess {
  Sureness sureness = Sureness::none;
  TroopType type{};
};

TypeGuess type_in(const RankedWords& phrase, bool is_first, bool is_counted) {
  const std::string text = joined_words(phrase.words);
  if (const std::optional<TroopType> type = exactly(text)) {
    if (is_description(text, *type)) return {is_first ? Sureness::described : Sureness::described_aside, *type};
    return {is_first ? Sureness::named : Sureness::named_aside, *type};
  }
  const bool may_have_a_name = is_first && (is_counted || phrase.rank != Rank::none);
  const std::optional<TroopType> type = may_have_a_name ? head_of(phrase.words) : std::nullopt;
  return type ? TypeGuess{Sureness::named_among_words, *type} : TypeGuess{};
}

bool gives_an_arrival(std::string_view phrase) {
  const PhraseWords words = words_of(phrase);
  return words.size() > 1 && is_among(letters_of(words[0]), "arrives arrive arriving arrival bound") &&
         integer_in(words.back());
}

}  // namespace

bool is_troop_name(std::string_view text) { return exactly(text).has_value(); }

std::optional<TypedTroop> troop_in(const formats::TypedItem& item, bool is_counted) {
  TypedTroop troop;
  std::vector<std::string_view> phrases;
  for (const std::string& phrase : item.phrases) {
    const Rank rank = rank_of_phrase(phrase);
    troop.rank = std::max(troop.rank, rank);
    if (gives_an_arrival(phrase)) {
      troop.arrives = words_of(phrase).back();
    } else if (rank == Rank::none) {
      phrases.emplace_back(phrase);
    }
  }
  TypeGuess best;
  auto giver = phrases.end();
  for (auto phrase = phrases.begin(); phrase != phrases.end(); ++phrase) {
    const TypeGuess guess =
        type_in(RankedWords(*phrase), phrase == phrases.begin(), is_counted || troop.rank != Rank::none);
    if (guess.sureness <= best.sureness) continue;
    best = guess;
    giver = phrase;
  }
  if (giver == phrases.end()) return std::nullopt;
  troop.type = best.type;
  troop.rank = std::max(troop.rank, RankedWords(*giver).rank);
  if (best.sureness == Sureness::named_among_words) troop.name = joined_words(RankedWords(*giver).words);
  phrases.erase(giver);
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
    const bool is_counted =
        !item.count.empty() || std::ranges::any_of(item.bare, is_small) || std::ranges::any_of(item.costs, is_small);
    const std::optional<TypedTroop> troop = troop_in(item, is_counted);
    if (!troop) return std::nullopt;
    return formats::Vocabulary::Unit{item.text, troops[troop->type].ap};
  };
  std::vector<std::string> names = names_for(TroopType{});
  names.resize(troop_types);
  return {.is_name = is_troop_name,
          .unit_of = unit_of,
          .kind = "troop type",
          .names = std::move(names),
          .example = "4 x Blades",
          .qualifies = [](std::string_view phrase) {
            return rank_of_phrase(phrase) != Rank::none || gives_an_arrival(phrase);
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

bool is_named_as_general(std::string_view name) {
  const PhraseWords words = words_of(name);
  const auto is_title = [](std::string_view word) {
    return is_among(lower_case(word), "general gen. g\u00E9n\u00E9ral");
  };
  if (words.empty()) return false;
  if (is_title(words[0]))
    return words.size() == 1 || !is_among(lower_case(words[1]), "purpose infantry troops staff levy");
  return is_title(words.back()) && !is_among(lower_case(words[words.size() - 2]), "the a of no not for");
}

}  // namespace hexumpire::battle
