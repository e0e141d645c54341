#include <array>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "core/dice.hpp"
#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire {
namespace {

TEST(Rng, IsSplitMix64) {
  // The first outputs of the reference implementation for the seed 0.
  Rng rng{0};
  EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4U);
  EXPECT_EQ(rng.next(), 0x06c45d188009454fU);
}

// Of 60,000 fair tries, each of six outcomes has 10,000 with a standard deviation of 91.
template <class Draw>
void expect_six_even_outcomes(const Draw& draw) {
  std::map<decltype(draw()), int> counts;
  for (int tries = 0; tries < 60'000; ++tries) ++counts[draw()];
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [outcome, count] : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Rng, RollsAndShufflesEvenly) {
  Dice dice{Rng{1}};
  expect_six_even_outcomes([&] {
    const int face = dice.roll({});
    EXPECT_TRUE(face >= 1 && face <= 6);
    return face;
  });
  Rng rng{2};
  expect_six_even_outcomes([&] {
    std::array items = {1, 2, 3};
    rng.shuffle(items);
    return items;
  });
}

TEST(Rng, NeighbouringSeedsShareNoGame) {
  std::set<std::uint64_t> seeds;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (std::uint64_t game = 0; game < 50; ++game) seeds.insert(derive_seed(seed, game));
  }
  EXPECT_EQ(seeds.size(), 2500U);
}

TEST(Words, SplitsAndTrims) {
  using Views = std::vector<std::string_view>;
  EXPECT_EQ(words_of(" move\tb1  0304\r\n"), (Views{"move", "b1", "0304"}));
  EXPECT_EQ(words_of(" \n"), Views{});
  EXPECT_EQ(split("a,,b,", ','), (Views{"a", "", "b", ""}));
  EXPECT_EQ(lower_case("Épée OF War"), "Épée of war");
}

TEST(Words, AnIntegerIsTheWholeText) {
  EXPECT_EQ(integer_in("-012"), -12);
  for (const char* text : {"", "12a", "1 2", "1.5", "0x10", "2147483648"}) EXPECT_FALSE(integer_in(text)) << text;
}

TEST(Words, ListsAndCounts) {
  EXPECT_EQ(listed({"a"}), "a");
  EXPECT_EQ(listed({"a", "b", "c"}, "or"), "a, b or c");
  EXPECT_EQ(counted(1, "die", "dice"), "1 die");
  EXPECT_EQ(counted(2, "die", "dice"), "2 dice");
  EXPECT_EQ(counted(0, "wound"), "0 wounds");
}

TEST(Words, ALongQuoteIsNotCutInsideACharacter) {
  const std::string start(59, 'a');
  EXPECT_EQ(in_quotes(start + "éé"), '"' + start + "...\"");
}

TEST(Words, AnUnknownWordGetsTheNearestOrTheList) {
  EXPECT_EQ(unknown_word("bot", "QUIK", {"random", "quick"}), R"(unknown bot "QUIK"; did you mean "quick"?)");
  EXPECT_EQ(unknown_word("bot", "zzz", {"random", "quick"}), R"(unknown bot "zzz"; use random or quick)");
  EXPECT_EQ(unknown_word("type", "Mage", {"god", "magician"}), R"(unknown type "Mage"; use god or magician)");
  EXPECT_EQ(unknown_word("type", "magi", {"god", "magician"}), R"(unknown type "magi"; did you mean "magician"?)");
  EXPECT_EQ(unknown_word("type", "Cv", std::vector<std::string>(31, "god")),
            R"(unknown type "Cv"; there are 31, such as god, god, god, god and god)");
}

TEST(Errors, NameWhatIsKnownOfThePlace) {
  EXPECT_EQ(located({"a.toml", 3, 7}, "bad"), "a.toml:3:7: bad");
  EXPECT_EQ(located({"a.toml"}, "bad"), "a.toml: bad");
  EXPECT_EQ(located({}, "bad"), "bad");
}

}  // namespace
}  // namespace hexumpire
