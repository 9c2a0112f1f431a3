#include "maze_files/text/box_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maze_files/shape.hpp"
#include "maze_files/text/alphabet.hpp"
#include "maze_files/text/drawing.hpp"
#include "maze_files/text/legend.hpp"

namespace clew::maze_files {
namespace {

using maze::Direction;
using maze::Tile;

constexpr unsigned upright_arms = arm_to(Direction::north) | arm_to(Direction::south);
constexpr unsigned level_arms = arm_to(Direction::east) | arm_to(Direction::west);

/// The letters, and where among them the posts stand.
class BoxDrawing {
 public:
  explicit BoxDrawing(std::span<const Line> rows) : rows_(rows) {
    int32_t first = INT32_MAX;
    for (int32_t y = 0; y < std::ssize(rows); ++y) {
      for (int32_t x = 0; x < std::ssize(rows[y].text); ++x) {
        const unsigned arms = arms_of(rows[y].text[x]);
        if ((arms & level_arms) != 0) pitch_.y = std::gcd(pitch_.y, y);
        if (arms != 0) right_ = std::max(right_, x);
        if ((arms & upright_arms) == 0) continue;
        if (first != INT32_MAX) pitch_.x = std::gcd(pitch_.x, x - first);
        first = std::min(first, x);
      }
    }
    left_ = first;
    const int bottom = rows.back().number;
    if (pitch_.x == 0 || (right_ - left_) % pitch_.x != 0) throw Error("the drawing has no right edge", bottom);
    if (pitch_.y == 0 || (std::ssize(rows) - 1) % pitch_.y != 0) throw Error("the drawing has no bottom edge", bottom);
  }

  Tile cells() const { return {(right_ - left_) / pitch_.x, static_cast<int32_t>(rows_.size() - 1) / pitch_.y}; }

  void read_block(maze::Layout& layout, Tile tile, const Legend& legend) const {
    const Tile post{left_ + tile.x / 2 * pitch_.x, tile.y / 2 * pitch_.y};
    const Tile between{tile.x % 2, tile.y % 2};
    const maze::Area letters{post.x + between.x, post.y + between.y, between.x == 1 ? pitch_.x - 1 : 1,
                             between.y == 1 ? pitch_.y - 1 : 1};
    int32_t walled = 0;
    for (const Tile at : letters) {
      const char letter = letter_at(at);
      if (arms_of(letter) != 0) {
        ++walled;
      } else if (between == Tile{} ? letter == ' ' || letter == '+' || letter == '.' : legend[letter] < Role::wall) {
        if (between != Tile{}) place_mark(layout, tile, legend[letter], rows_[at.y].number);
      } else {
        refuse_letter(rows_[at.y], at.x, "a drawing holds only lines, and marks or an answer between them");
      }
    }
    if (between.x == between.y) return;
    if (walled > 0 && walled < letters.w * letters.h)
      throw Error(fmt::format("only part of a wall is drawn in column {}", letters.x + 1), rows_[letters.y].number);
    // Posts that stand side by side are joined by their own arms.
    const Direction way = between.x == 1 ? Direction::east : Direction::south;
    const bool joined = (arms_of(letter_at(post)) & arm_to(way)) != 0 &&
                        (arms_of(letter_at(step(post, way))) & arm_to(opposite(way))) != 0;
    if (letters.w * letters.h > 0 ? walled > 0 : joined) layout.walls[tile] = maze::Block::wall;
  }

 private:
  char letter_at(Tile at) const { return at.x < std::ssize(rows_[at.y].text) ? rows_[at.y].text[at.x] : ' '; }

  std::span<const Line> rows_;
  int32_t left_ = 0;
  int32_t right_ = 0;
  Tile pitch_;
};

}  // namespace

std::span<const Line> box_rows(std::span<const Line> lines) {
  size_t first = lines.size();
  size_t end = 0;
  size_t others = 0;
  for (size_t index = 0; index < lines.size(); ++index) {
    const std::string_view text = lines[index].text;
    if (text.find('#') != text.npos || is_post_row(text)) {
      ++others;
    } else if (std::ranges::any_of(text, [](char letter) { return (arms_of(letter) & upright_arms) != 0; })) {
      first = std::min(first, index);
      end = index + 1;
    }
  }
  return end > first + std::max<size_t>(others, 1) ? lines.subspan(first, end - first) : lines.first(0);
}

Reading read_box_lines(std::span<const Line> rows, const ReadOptions& options) {
  const BoxDrawing drawing(rows);
  const Tile cells = drawing.cells();
  check_size(int64_t{2} * cells.x + 1, 2 * cells.y + 1, options, rows.front().number);
  Reading reading{{bare_posts(cells.x, cells.y)}, {fmt::format("{}x{} cells in box-drawing lines", cells.x, cells.y)}};
  const Legend legend(rows, reading.notes);
  for (const Tile tile : reading.layout.walls.area()) drawing.read_block(reading.layout, tile, legend);
  if (!is_framed(reading.layout.walls)) throw Error("the lines do not close round a maze", rows.back().number);
  return reading;
}

}  // namespace clew::maze_files
