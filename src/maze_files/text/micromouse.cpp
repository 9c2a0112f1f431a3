#include "maze_files/text/micromouse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "maze_files/shape.hpp"
#include "maze_files/text/alphabet.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {
namespace {

using maze::Tile;

constexpr uint8_t all_sides = 15;
constexpr uint8_t unlisted = 255;
constexpr size_t classic_side = 16;
constexpr size_t half_size_side = 32;

struct ListedCell {
  Tile at;
  /// A bit for each wall: north is 1, east 2, south 4 and west 8.
  uint8_t sides = 0;
};

std::optional<ListedCell> cell_on(std::string_view text) {
  constexpr std::string_view separators = " \t,;";
  std::array<int32_t, 6> numbers{};
  for (int32_t& number : numbers) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    const int64_t whole = parse_whole(word).value_or(-1);
    if (whole < 0 || whole > (&number < &numbers[2] ? largest_side : 1)) return std::nullopt;
    number = static_cast<int32_t>(whole);
    text.remove_prefix(word.size());
  }
  if (text.find_first_not_of(separators) != text.npos) return std::nullopt;
  return ListedCell{{numbers[0], numbers[1]},
                    static_cast<uint8_t>(numbers[2] | numbers[3] << 1 | numbers[4] << 2 | numbers[5] << 3)};
}

/// Calls `visit(cell, line)`. Lines that start with no digit are titles and notes.
template <class Visit>
void for_each_cell(std::string_view text, Visit visit) {
  Lines lines(text);
  bool begun = false;
  while (const std::optional<Line> line = lines.next()) {
    const std::optional<ListedCell> cell = cell_on(line->text);
    const char first = line->text[line->indent()];
    if (cell) visit(*cell, line->number);
    if (!cell && begun && first >= '0' && first <= '9') {
      throw Error("expected x, y and a 0 or 1 for north, east, south and west, found " + in_quotes(trimmed(line->text)),
                  line->number);
    }
    begun = begun || cell;
  }
}

/// Draws a cell's walls, which the neighbours that are listed so far must agree with.
void add_cell(maze::Walls& walls, maze::Grid<uint8_t>& listed, ListedCell cell, int line) {
  const Tile place{cell.at.x, listed.height - 1 - cell.at.y};
  if (listed[place] != unlisted) throw Error(fmt::format("the cell {},{} is listed twice", cell.at.x, cell.at.y), line);
  listed[place] = cell.sides;
  for (const maze::Direction side : maze::directions) {
    const bool walled = (cell.sides & arm_to(side)) != 0;
    const uint8_t other = listed.at_or(step(place, side), unlisted);
    if (other != unlisted && walled != ((other & arm_to(opposite(side))) != 0)) {
      throw Error(fmt::format("the cell {},{} and its neighbour to the {} disagree on the wall between them", cell.at.x,
                              cell.at.y, name_of(side)),
                  line);
    }
    if (walled) walls[step(place + place + Tile{1, 1}, side)] = maze::Block::wall;
  }
}

/// `for_each(visit)` hands over every cell of a maze of `size`.
template <class ForEach>
Reading maze_of_cells(Tile size, const ReadOptions& options, ForEach for_each) {
  check_size(2 * size.x + 1, 2 * size.y + 1, options);
  maze::Walls walls = bare_posts(size.x, size.y);
  auto listed = maze::Grid<uint8_t>::filled(size.x, size.y, unlisted);
  for_each([&](ListedCell cell, int line) { add_cell(walls, listed, cell, line); });
  for (const Tile place : listed.area()) {
    if (listed[place] == unlisted) throw Error(fmt::format("the cell {},{} is missing", place.x, size.y - 1 - place.y));
  }
  require(is_framed(walls), "the maze has no wall along one of its sides: the file may be cut short");
  return {{std::move(walls)}, {fmt::format("{}x{} micromouse cells", size.x, size.y)}};
}

}  // namespace

bool is_cell_list(std::string_view text) {
  // A table of 0 and 1 that is six wide repeats a place by its fifth row.
  constexpr size_t enough = 8;
  constexpr int most_lines_tried = 100;
  std::set<Tile> places;
  Lines lines(text);
  for (int tried = 0; tried < most_lines_tried && places.size() < enough; ++tried) {
    const std::optional<Line> line = lines.next();
    if (!line) break;
    const std::optional<ListedCell> cell = cell_on(line->text);
    if (cell && !places.insert(cell->at).second) return places.size() > 4;
  }
  return places.size() == enough || (places.size() >= 4 && places.contains({0, 0}));
}

Reading read_cell_list(std::string_view text, const ReadOptions& options) {
  Tile size;
  for_each_cell(text, [&](ListedCell cell, int /*line*/) {
    size = {std::max(size.x, cell.at.x + 1), std::max(size.y, cell.at.y + 1)};
  });
  return maze_of_cells(size, options, [&](auto visit) { for_each_cell(text, visit); });
}

bool is_maz(std::string_view bytes) {
  if (bytes.size() != classic_side * classic_side && bytes.size() != half_size_side * half_size_side) return false;
  return std::ranges::all_of(bytes, [](char byte) { return static_cast<uint8_t>(byte) <= all_sides; });
}

Reading parse_maz(std::string_view bytes, const ReadOptions& options) {
  require(is_maz(bytes), "expected a micromouse .maz file: 256 or 1,024 bytes, each from 0 to 15");
  const auto side = static_cast<int32_t>(bytes.size() == classic_side * classic_side ? classic_side : half_size_side);
  return maze_of_cells({side, side}, options, [&](auto visit) {
    for (const Tile at : maze::Area{0, 0, side, side}) visit({at, static_cast<uint8_t>(bytes[at.x * side + at.y])}, 0);
  });
}

}  // namespace clew::maze_files
