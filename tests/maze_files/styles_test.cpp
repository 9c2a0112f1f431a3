// Draws generated mazes as other programs do, and reads each back block for block.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>

#include "maze/generators.hpp"
#include "maze_files/pictures/inks.hpp"
#include "maze_files/reading.hpp"

namespace clew::maze_files {
namespace {

using maze::Layout;
using maze::Tile;

Layout chambered(Random& random) {
  const maze::Algorithm algorithm =
      random.pick(std::array{maze::Algorithm::backtracker, maze::Algorithm::prim, maze::Algorithm::wilson});
  return maze::generate({algorithm, 2 * random.between(4, 8) + 1, 2 * random.between(4, 8) + 1}, random);
}

/// The marks are moved into gaps in the north and south walls.
Layout with_doors(Layout layout) {
  layout.start->y = 0;
  layout.exits.front().y = layout.walls.height - 1;
  layout.walls[*layout.start] = layout.walls[layout.exits.front()] = maze::Block::floor;
  return layout;
}

std::string rows_text(const Layout& layout) { return joined(maze::to_rows(layout), "/"); }

std::string written(const Layout& layout, const std::function<std::string(Tile)>& spell, std::string_view between = "",
                    std::string_view row_end = "\n") {
  std::string text;
  for (const Tile tile : layout.walls.area()) {
    text += spell(tile);
    text += tile.x + 1 < layout.walls.width ? between : row_end;
  }
  return text;
}

struct Spelling {
  std::string wall, floor, start, exit, answer, between;
};

std::string spelled(const Layout& layout, const Spelling& spelling, std::string_view row_end = "\n") {
  const maze::Path way = maze::shortest_path(layout.walls, *layout.start, layout.exits.front());
  const auto spell = [&](Tile tile) {
    if (tile == layout.start) return spelling.start;
    if (tile == layout.exits.front()) return spelling.exit;
    if (std::ranges::find(way, tile) != way.end()) return spelling.answer;
    return is_open(layout.walls, tile) ? spelling.floor : spelling.wall;
  };
  return written(layout, spell, spelling.between, row_end);
}

TEST(Styles, LettersReadBackWithTheirMarks) {
  const std::vector<Spelling> spellings{
      {"#", " ", "S", "E", " ", " "},     {"#", ".", "S", "G", ".", " "},   {"##", "  ", "S ", "E ", "  ", ""},
      {"██", "  ", "SS", "EE", "  ", ""}, {"█", " ", "A", "B", "*", ""},    {"%", " ", "P", ".", " ", ""},
      {"X", ".", "S", "E", "o", ""},      {"#", "", "S", "E", "", ","},     {"1", "0", "5", "6", "0", ";"},
      {"1", "0", "2", "3", "0", "\t"},    {"⬛", "⬜", "S", "E", "⬜", ""}, {"###", "   ", " S ", " E ", " * ", ""}};
  for (Seed seed = 0; seed < 12; ++seed) {
    Random random = Random::stream(seed, "letters");
    const Layout layout = chambered(random);
    for (const Spelling& spelling : spellings) {
      const std::string text = random.pick(std::array{"", "A maze for Sunday\n\n"}) +
                               spelled(layout, spelling, random.pick(std::array{"\n", "\r\n"}));
      ASSERT_EQ(reading(text, "maze"), rows_text(layout)) << text;
    }
  }
}

TEST(Styles, NumbersReadBackEitherWayRoundWithTheirDoors) {
  for (Seed seed = 0; seed < 12; ++seed) {
    Random random = Random::stream(seed, "numbers");
    const Layout layout = with_doors(chambered(random));
    const auto digit = [&](Tile tile) { return is_open(layout.walls, tile) == (seed % 2 == 0) ? "0" : "1"; };
    const auto listed = [&](std::string_view between, std::string_view row_end) {
      const std::string rows = written(layout, digit, between, row_end);
      return fmt::format("[[{}]]", rows.substr(0, rows.size() - row_end.size()));
    };
    for (const std::string& text : {written(layout, digit), written(layout, digit, " "), written(layout, digit, ","),
                                    listed(", ", "], ["), listed(" ", "]\n ["), listed(",", "],\n[")}) {
      ASSERT_EQ(reading(text, "maze"), rows_text(layout)) << text;
    }
  }
}

TEST(Styles, BoxLinesAndMicromouseCellsReadBack) {
  constexpr std::array pieces{" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  for (Seed seed = 0; seed < 12; ++seed) {
    Random random = Random::stream(seed, "lines");
    const Layout layout{chambered(random).walls};
    const maze::Walls& walls = layout.walls;
    const auto walled = [&](Tile tile, maze::Direction side) {
      return walls.contains(step(tile, side)) && !is_open(walls, step(tile, side)) ? 1 : 0;
    };
    const std::string lines = written(layout, [&](Tile tile) {
      int arms = 0;
      for (const maze::Direction side : maze::directions) arms |= walled(tile, side) << static_cast<int>(side);
      const std::string piece = pieces[is_open(walls, tile) ? 0 : arms];
      return tile.x % 2 == 1 && seed % 2 == 1 ? piece + piece : piece;
    });
    ASSERT_EQ(reading(lines, "maze"), rows_text(layout)) << lines;

    std::string cells;
    for (const Tile cell : maze::Area{0, 0, walls.width / 2, walls.height / 2}) {
      cells += fmt::format("{} {}", cell.x, cell.y);
      for (const maze::Direction side : maze::directions)
        cells += fmt::format(" {}", walled({2 * cell.x + 1, walls.height - 2 - 2 * cell.y}, side));
      cells += '\n';
    }
    ASSERT_EQ(reading(cells, "maze"), rows_text(layout)) << cells;
  }
}

std::string bmp_of(const maze::Grid<Colour>& pixels) {
  std::string bytes = "BM";
  // The header: sizes and offsets, rows from the top, one plane of 24 bits, and no compression.
  for (const int32_t number : {0, 0, 54, 40, pixels.width, -pixels.height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
  }
  for (const Tile at : pixels.area()) {
    for (const uint8_t part : {pixels[at].blue, pixels[at].green, pixels[at].red}) bytes += static_cast<char>(part);
    if (at.x + 1 == pixels.width) bytes.append(pixels.width % 4, '\0');
  }
  return bytes;
}

TEST(Styles, PicturesReadBackAtAnyWallWidthMarginAndTint) {
  for (Seed seed = 0; seed < 24; ++seed) {
    Random random = Random::stream(seed, "pictures");
    const Layout layout = with_doors(chambered(random));
    const int32_t wall = random.between(1, 5);
    const int32_t passage = random.chance(1, 3) ? wall : random.between(8, 14);
    const int32_t margin = random.pick(std::array{0, 7, 12});
    const auto edge = [&](int32_t block) { return margin + (block + 1) / 2 * wall + block / 2 * passage; };
    const auto area_of = [&](Tile tile) {
      return maze::Area{edge(tile.x), edge(tile.y), edge(tile.x + 1) - edge(tile.x), edge(tile.y + 1) - edge(tile.y)};
    };
    const bool tinted = random.chance(1, 2);
    auto pixels = maze::Grid<Colour>::filled(edge(layout.walls.width) + margin, edge(layout.walls.height) + margin,
                                             tinted ? Colour{240, 225, 190} : Colour{255, 255, 255});
    for (const Tile tile : layout.walls.area()) {
      if (is_open(layout.walls, tile)) continue;
      for (const Tile at : area_of(tile)) pixels[at] = tinted ? Colour{40, 50, 90} : Colour{};
    }
    const maze::Path way = maze::shortest_path(layout.walls, *layout.start, layout.exits.front());
    for (size_t index = 1; seed % 2 == 1 && index < way.size(); ++index) {
      const auto middle = [&](Tile tile) {
        return Tile{area_of(tile).x + area_of(tile).w / 2, area_of(tile).y + area_of(tile).h / 2};
      };
      const Tile to = middle(way[index]);
      for (Tile at = middle(way[index - 1]); at != to; at = step(at, direction_to(at, to))) pixels[at] = {255, 0, 0};
    }
    ASSERT_EQ(reading(bmp_of(pixels), "maze"), rows_text(layout)) << seed;
  }
}

TEST(Styles, AFlagOverridesWhatIsInferred) {
  const std::string_view doubled = "######\n##  ##\n######\n";
  EXPECT_EQ(reading(doubled, "m"), "###/#.#/###");
  EXPECT_EQ(reading(doubled, "m", {.letters = 1}), "######/##..##/######");
  EXPECT_EQ(reading("1,0,1\n0,1,0\n1,0,1\n", "m"),
            "m:1: either 1 or 0 could be the wall: choose with --wall 1 or --wall 0");
  EXPECT_EQ(reading("1,0,1\n0,1,0\n1,0,1\n", "m", {.wall = "0"}), ".#./#.#/.#.");
  EXPECT_EQ(reading("#.#\n#.#\n#.#\n", "m"), "#S#/#.#/#E#");
  EXPECT_EQ(reading("#.#\n#.#\n#.#\n", "m", {.doors = false}), "#.#/#.#/#.#");
}

TEST(Styles, EverySampleIsTheSameMaze) {
  const auto rows = [](const std::string& name) {
    return rows_text(read_maze_file("tests/maze_files/samples/" + name).layout);
  };
  const std::string middle = "###.#.#.#/#...#.#.#/#.###.###/#.......#/#.#####.#";
  for (const auto* name : {"base.txt", "spaced-blanks.txt", "spaced-dots.txt", "doubled.txt", "marks-a-b.txt",
                           "drawing-stars.txt", "drawing.map", "percent.lay", "full-block.txt", "ids.json"})
    EXPECT_EQ(rows(name), fmt::format("#########/#S..#...#/{}/#...#E..#/#########", middle)) << name;
  for (const auto* name : {"zero-one.csv", "box-lines.txt", "mouse.num", "margin.png"})
    EXPECT_EQ(rows(name), fmt::format("#########/#...#...#/{}/#...#...#/#########", middle)) << name;
  for (const auto* name : {"two-doors.png", "thin-walls.png", "thin-walls-red-way.png", "deep-interlaced.png",
                           "picture.bmp", "picture.gif", "picture.jpg"})
    EXPECT_EQ(rows(name), fmt::format("#S#######/#...#...#/{}/#...#...#/#####E###", middle)) << name;
  for (const auto* name : {"control.tmx", "align-topleft.tmx", "layer-offset.tmx", "rotated.tmx"})
    EXPECT_EQ(rows(name), "#########/#...#...#/###.#.#.#/#..S#.#.#/#.###.###/#.......#/#.#####.#/#...#..E#/#########")
        << name;
}

}  // namespace
}  // namespace clew::maze_files
