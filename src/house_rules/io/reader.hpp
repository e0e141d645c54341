#pragma once

// House rules as a scenario's file writes them (docs/house-rules.md): `counter`, `rule` and `table`.

#include "formats/document.hpp"
#include "house_rules/book.hpp"

namespace hexumpire::house_rules {

/// Something of the scenario's that a rule has named.
struct Named {
  int number = 0;
  std::string words;
  std::vector<int> items;  ///< if it is a list
};

/// A table that the game itself rolls on.
struct GameRoll {
  std::string table;
  About about = 0;
};

/// What a game says of one scenario, to those who read and check its rules.
class Lexicon {
 public:
  virtual ~Lexicon() = default;

  [[nodiscard]] virtual const Vocabulary& vocabulary() const = 0;
  [[nodiscard]] virtual std::vector<std::string> names(std::string_view kind) const = 0;
  /// Throws InputError.
  [[nodiscard]] virtual Named named(std::string_view kind, const formats::Node& node, Findings& findings) const = 0;
  /// Throws InputError for a clause whose parameters are each right, but do not go together.
  virtual void validate(const Book& book, const Clause& clause, const formats::Node& node) const = 0;
  [[nodiscard]] virtual bool is_on(std::string_view mechanic) const = 0;
  [[nodiscard]] virtual bool is_veiled() const = 0;
  [[nodiscard]] virtual std::vector<GameRoll> rolls() const = 0;
  /// Why that trigger, condition or effect can come to nothing, beside the conditions that go with it. Empty if it can.
  [[nodiscard]] virtual std::string why_never(const Book& book, const Clause& clause,
                                              std::span<const Clause* const> beside) const = 0;
  /// How often the trigger can come for any one thing; nothing if there is no telling.
  [[nodiscard]] virtual std::optional<int> occasions(const Clause& trigger) const = 0;
};

/// A Book, and where each part of it was written. The nodes must outlive it.
struct Manuscript {
  Book book;
  std::vector<const formats::Node*> clauses;
  std::vector<const formats::Node*> rules;
  std::vector<const formats::Node*> tables;
};

/// Every rule and table is in it, in the file's order. One that has a mistake has no sentence.
Manuscript read_book(const formats::Node& file, const Lexicon& lexicon, Findings& findings);
/// From Book::source. Throws InputError.
Book load_book(const Json& source, const Lexicon& lexicon);
/// The effects that an umpire asks for, as the one rule of a book with the counters and tables of `rules`. Throws
/// InputError.
Book read_correction(const Json& effects, const Book& rules, const Lexicon& lexicon);

/// A list's items carry `key`.
formats::Node node_of(const Json& json, const std::string& key = {});

// checks.cpp
/// Finds the rules that can never fire, that loop for ever, or that betray a secret. The book has no mistakes.
void check_book(const Manuscript& script, const Lexicon& lexicon, Findings& findings);

// json.cpp
Json write_vocabulary(const Vocabulary& vocabulary);
/// Its counters, and the sentences of its rules and tables.
Json describe_book(const Book& book);

}  // namespace hexumpire::house_rules
