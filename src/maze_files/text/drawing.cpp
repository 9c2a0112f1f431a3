#include "maze_files/text/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/text.hpp"
#include "maze_files/text/legend.hpp"

namespace clew::maze_files {
namespace {

using maze::Block;

constexpr bool is_post(char letter) { return letter == '+' || letter == 'o' || letter == 'O'; }

/// Where the posts stand on a line.
struct Ruler {
  size_t indent = 0;
  size_t pitch = 0;
  size_t length = 0;

  int64_t blocks() const { return static_cast<int64_t>((length - indent) / pitch * 2 + 1); }
};

/// The spacing comes from the row with the most posts, since some drawings leave them out along a straight wall.
Ruler measure(std::span<const Line> rows) {
  const Line& top = rows.front();
  if (!is_post_row(top.text)) throw Error("expected the drawing's top edge, such as +--+--+", top.number);
  const auto posts = [](const Line& row) {
    return is_post_row(row.text) ? std::ranges::count_if(row.text, is_post) : 0;
  };
  const Line& fullest = *std::ranges::max_element(rows, {}, posts);
  Ruler ruler{top.indent(), 0, top.text.size()};
  for (size_t column = fullest.indent(); column < fullest.text.size(); ++column) {
    if (is_post(fullest.text[column])) ruler.pitch = std::gcd(ruler.pitch, column - fullest.indent());
  }
  if (ruler.pitch < 2) throw Error("the posts are not evenly spaced", fullest.number);
  if ((ruler.length - ruler.indent) % ruler.pitch != 1) throw Error("the top edge must end in a post", top.number);
  return ruler;
}

/// Rows of posts and of cells in turn. A row of cells with no walls is a blank line, and is put back.
std::vector<Line> alternate(std::span<const Line> rows, const Ruler& ruler) {
  std::vector<Line> all;
  for (const Line& row : rows) {
    const bool posts = is_post_row(row.text);
    if (posts && all.size() % 2 == 1 && row.blank_above) all.push_back({"", row.number - 1});
    if (posts != (all.size() % 2 == 0)) {
      throw Error(posts ? "expected a row of cells, found posts" : "expected a row of posts", row.number);
    }
    if (row.indent() < ruler.indent) throw Error("this row starts left of the top edge", row.number);
    if (posts ? row.text.size() != ruler.length : row.text.size() > ruler.length) {
      throw Error(fmt::format("this row is {} letters long, but the top edge is {}", row.text.size(), ruler.length),
                  row.number);
    }
    all.push_back(row);
  }
  if (all.size() % 2 == 0 || all.size() == 1) throw Error("the drawing has no bottom edge", all.back().number);
  return all;
}

void read_block(maze::Layout& layout, maze::Tile tile, const Line& row, const Ruler& ruler, const Legend& legend) {
  const bool narrow = tile.x % 2 == 0;
  const bool post_row = tile.y % 2 == 0;
  const std::string_view solid = post_row ? (narrow ? "+oO-|" : "-") : (narrow ? "|" : "");
  const size_t first = ruler.indent + tile.x / 2 * ruler.pitch + (narrow ? 0 : 1);
  const size_t count = narrow ? 1 : ruler.pitch - 1;
  size_t walled = 0;
  for (size_t column = first; column < std::min(first + count, row.text.size()); ++column) {
    const char letter = row.text[column];
    if (solid.find(letter) != std::string_view::npos) {
      ++walled;
    } else if (legend[letter] < Role::wall) {
      place_mark(layout, tile, legend[letter], row.number);
    } else {
      refuse_letter(row, column, "walls must line up with the posts, and a cell holds only marks or an answer");
    }
  }
  if (walled == count) {
    layout.walls[tile] = Block::wall;
  } else if (walled > 0) {
    throw Error(fmt::format("only part of a wall is drawn in column {}", first + 1), row.number);
  }
}

}  // namespace

bool is_post_row(std::string_view text) {
  text = trimmed(text);
  if (text.size() < 3 || !is_post(text.front())) return false;
  const auto posts = std::ranges::count_if(text, is_post);
  const auto between = std::ranges::count(text, '-') + std::ranges::count(text, ' ');
  const auto starred = between > 0 ? std::ranges::count(text, '*') : 0;
  // A few other letters are let through, so that a slip is reported where it is.
  return posts >= 2 && between > 0 && 4 * (posts + between + starred) > 3 * std::ssize(text);
}

Reading read_drawing(std::span<const Line> rows, const ReadOptions& options) {
  const Ruler ruler = measure(rows);
  const std::vector<Line> all = alternate(rows, ruler);
  check_size(ruler.blocks(), std::ssize(all), options, rows.front().number);
  Reading reading{{maze::Walls::filled(static_cast<int32_t>(ruler.blocks()), static_cast<int32_t>(all.size()))}};
  const Legend legend(rows, reading.notes);
  for (const maze::Tile tile : reading.layout.walls.area())
    read_block(reading.layout, tile, all[tile.y], ruler, legend);
  if (legend.count('*') > 0) reading.notes.emplace_back("a drawn answer is floor");
  return reading;
}

std::string format_drawing(const maze::Layout& layout) {
  const maze::Walls& walls = layout.walls;
  require(walls.width % 2 == 1 && walls.height % 2 == 1 && walls.width > 1 && walls.height > 1,
          "a drawing needs an odd width and height, of 3 or more");
  const std::vector<std::string> rows = maze::to_rows(layout);
  std::string text;
  for (const maze::Tile tile : walls.area()) {
    const bool narrow = tile.x % 2 == 0;
    const bool post_row = tile.y % 2 == 0;
    const char letter = rows[tile.y][tile.x];
    if (narrow == post_row && (letter == '#') != narrow) {
      throw Error(fmt::format("a drawing needs a {} at {},{}", narrow ? "post" : "cell of floor", tile.x, tile.y));
    }
    if (letter == '#') {
      text += post_row ? (narrow ? "o" : "---") : "|";
    } else {
      const char mark = letter == '.' ? ' ' : letter == 'E' ? 'G' : letter;
      text += narrow ? std::string{mark} : std::string{' ', mark, ' '};
    }
    if (tile.x == walls.width - 1) text += '\n';
  }
  return text;
}

}  // namespace clew::maze_files
