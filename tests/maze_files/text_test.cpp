#include <gtest/gtest.h>

#include "maze_files/reading.hpp"
#include "maze_files/text/moving_ai.hpp"

namespace clew::maze_files {
namespace {

std::string text(std::string_view bytes) { return reading(bytes, "m.txt"); }

TEST(TextMaze, ReadsTheSameHoweverItWasSaved) {
  for (const std::string_view saved : {
           "#####\n#S..E\n#.#..\n#####\n",
           "#####\n#S  E\n# #  \n#####",
           "#####\n#S  E\n# #\n#####\n",
           "\xEF\xBB\xBF#####\r\n#s..e \t\r\n#.#..\r\n#####\r\n\r\n",
           "My first maze\n=============\n\n#####\n#S..E\n\n#.#..\n#####\n\nDrawn on Sunday.\n",
           "# Level 1\n   #####\n   #S  E\n   # #\n   #####\n",
           "### Café ###\n#####\n#S\xC2\xA0\xC2\xA0G\n# #\n#####\n",
       }) {
    EXPECT_EQ(text(saved), "#####/#S..E/#.#../#####") << saved;
  }
}

TEST(TextMaze, KeepsAnOpenRowOfSpaces) { EXPECT_EQ(text("# #\n   \n# #\n"), "#.#/.../#.#"); }

TEST(TextMaze, NamesTheLineOfAnythingUnclear) {
  EXPECT_TRUE(text("##x##\n#...#\n").starts_with("m.txt:1: unexpected \"x\" in column 3"));
  EXPECT_TRUE(text("#####\n#\t#\n").starts_with("m.txt:2: unexpected tab in column 2"));
  EXPECT_TRUE(text("#XXXX\n#...#\n").starts_with("m.txt:1: \"#XXXX\" is neither a row"));
  EXPECT_TRUE(text("just words\n").starts_with("m.txt:1: no maze here"));
  EXPECT_EQ(text("###\n#.\n###\n"), "m.txt:2: this row has 2 blocks, but the first, on line 1, has 3");
  EXPECT_EQ(text("#S#\n#S#\n"), "m.txt:2: a second start: the first is at 1,0");
  EXPECT_EQ(text("#.#\nPart two\n#.#\n"), "m.txt:2: expected a row of the maze, found \"Part two\"");
  EXPECT_EQ(text("#####\n#   #\n##"), "m.txt:3: the file ends in the middle of a row");
}

TEST(TextMaze, HoldsTheLimit) {
  EXPECT_EQ(text(std::string(8192, '#')).size(), 8192U);
  EXPECT_EQ(text(std::string(8193, '#')), "m.txt:1: the maze reaches 8193x1 blocks; the limit is 8192x8192");
  EXPECT_EQ(reading("#\n#\n#\n", "m.txt", {.largest = 2}),
            "m.txt:3: the maze has more than 2 rows; the limit is 2x2 blocks");
}

TEST(Drawing, TakesEitherPostAndAnyCellWidth) {
  for (const std::string_view saved : {
           "o---o---o\n| S | G  \no   o   o\n|       |\no---o---o\n",
           "Final, 1998\n\n+--+--+\n|S |E\n+  +  +\n\n|     |\n+--+--+\n",
           "  +---+\n  |S|E\n  + + +\n  |   |\n  +---+",
       }) {
    EXPECT_EQ(text(saved), "#####/#S#E./#.#.#/#...#/#####") << saved;
  }
  EXPECT_EQ(text("+--+\n\n+--+\n"), "###/S.E/###");
}

TEST(Drawing, NamesTheLineOfASlip) {
  EXPECT_EQ(text("+--+--+\n|     |\n+- +--+\n"), "m.txt:3: only part of a wall is drawn in column 2");
  EXPECT_EQ(text("+--+--+\n|     |\n"), "m.txt:2: the drawing has no bottom edge");
  EXPECT_EQ(text("+--+--+\n|     |\n+--+\n"), "m.txt:3: this row is 4 letters long, but the top edge is 7");
  EXPECT_TRUE(text("+--+--+\n| |   |\n+--+--+\n").starts_with("m.txt:2: unexpected \"|\" in column 3"));
}

TEST(MovingAi, ReadsEveryTerrain) {
  EXPECT_EQ(reading("A title\nType octile\r\nWIDTH 7\r\nheight\t1\r\n\r\nmap\r\n.GS@OTW \r\n\r\n", "M.MAP"), "...####");
}

TEST(MovingAi, HoldsRowsToTheHeader) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_EQ(reading(header + "..\n", "m.map"), "m.map:5: the map ends after 1 of its 2 rows");
  EXPECT_EQ(reading(header + "..\n...\n", "m.map"), "m.map:6: this row has 3 blocks, but the width is 2");
  EXPECT_EQ(reading(header + "..\n..\n..\n", "m.map"), "m.map:7: more rows than the height of 2");
  EXPECT_EQ(reading("height 9000\nwidth 1\nmap\n", "m.map"),
            "m.map:3: the maze reaches 1x9000 blocks; the limit is 8192x8192");
}

TEST(Scenario, ReadsTabsSpacesAndNamesWithSpaces) {
  const std::vector<Query> queries =
      parse_scenario("version 1.0\n0\tmy maps/a.map\t9\t8\t1\t2\t3\t4\t2.5\n\n1 a 9 8 0 0 8 7 11\n");
  ASSERT_EQ(queries.size(), 2U);
  EXPECT_EQ(queries[0].from, (maze::Tile{1, 2}));
  EXPECT_EQ(queries[0].to, (maze::Tile{3, 4}));
  EXPECT_EQ(queries[0].optimum, 2.5);
  EXPECT_EQ(queries[1].line, 4);
}

TEST(Scenario, NamesTheLineOfABadQuery) {
  const auto refusal = [](const std::string& query) {
    return test::error_of([&] { parse_scenario("version 1\n" + query); });
  };
  EXPECT_EQ(refusal("0 a 9 8 9 0 0 0 1"), "line 2: expected an x from 0 to 8, found \"9\"");
  EXPECT_EQ(refusal("0 a 9 8 1 0 0 0 1 1"), "line 2: more than 9 fields");
  EXPECT_TRUE(refusal("0 a 9 8 1 0").starts_with("line 2: expected 9 fields"));
}

}  // namespace
}  // namespace clew::maze_files
