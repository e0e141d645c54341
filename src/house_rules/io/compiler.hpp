#pragma once

// The passes that make a Book of a file. It is private to this folder.

#include "house_rules/io/reader.hpp"

namespace hexumpire::house_rules {

struct Compiler {
  const Lexicon& lexicon;
  Findings& findings;
  Manuscript& script;
  Book& book = script.book;
  const Vocabulary& vocabulary = lexicon.vocabulary();
  std::string_view hint;  ///< follows the complaint that a clause is about what it cannot be
};

// clauses.cpp: what each clause says, whatever rule it is in.
enum class Part : std::uint8_t { conditions, effects, count };
/// A list of clauses, or one by itself.
Span read_clauses(Compiler& compiler, const formats::Node& node, Part part, int depth = 0);
/// Those of the word's parameters that the table has. Any other key must be one of `others`.
Clause read_values(Compiler& compiler, const Word& word, const formats::Node& node, std::vector<std::string> others,
                   int depth = 0);
Value read_text(Compiler& compiler, const formats::Node& node);
std::vector<std::string> ids_of(std::span<const Word* const> words);
std::vector<std::string> ids_of(std::span<const Option> options);

// binding.cpp: fills in whom and what a clause is about where it does not say, and finds what its rule cannot supply.
/// What the clauses and tables under that one are about.
About about_under(const Book& book, const Clause& clause, About outer);
/// By table: what everything that rolls on it supplies.
std::vector<About> about_tables(const Book& book, const Lexicon& lexicon);
void bind_rule(Compiler& compiler, const Rule& rule);
void bind_row(Compiler& compiler, const Row& row, const formats::Node& node, About about);

// loops.cpp
void check_loops(const Manuscript& script, const Lexicon& lexicon, Findings& findings);

/// The place of a clause of the book.
inline const formats::Node& node_for(const Manuscript& script, const Clause& clause) {
  return *script.clauses[static_cast<std::size_t>(&clause - script.book.clauses.data())];
}

}  // namespace hexumpire::house_rules
