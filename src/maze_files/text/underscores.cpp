#include "maze_files/text/underscores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maze_files/shape.hpp"
#include "maze_files/text/drawing.hpp"

namespace clew::maze_files {
namespace {

constexpr std::string_view underscore_letters = "_|. ";

bool holds_letter(const Line& line, char letter) { return line.text.find(letter) != line.text.npos; }

}  // namespace

std::span<const Line> underscore_rows(std::span<const Line> lines) {
  const auto first = std::ranges::find_if(lines, [](const Line& line) { return holds_letter(line, '|'); });
  if (first == lines.begin() || first == lines.end()) return {};
  const Line& top = first[-1];
  if (!holds_letter(top, '_') || trimmed(top.text).find_first_not_of(underscore_letters) != top.text.npos) return {};
  const auto end = std::find_if(first, lines.end(), [](const Line& line) {
    return !holds_letter(line, '|') && line.text.find_first_not_of(underscore_letters) != line.text.npos;
  });
  if (std::any_of(end, lines.end(), [](const Line& line) { return holds_letter(line, '#') || is_post_row(line.text); }))
    return {};
  return lines.subspan(first - 1 - lines.begin(), end - first + 1);
}

Reading read_underscores(std::span<const Line> rows, const ReadOptions& options) {
  size_t left = SIZE_MAX;
  size_t right = 0;
  for (const Line& row : rows) {
    const size_t stray = row.text.find_first_not_of(underscore_letters, row.indent());
    if (stray != row.text.npos) refuse_letter(row, stray, "a drawing of _ and | has no room for other letters");
    left = std::min(left, row.text.find('|'));
    if (holds_letter(row, '|')) right = std::max(right, row.text.rfind('|'));
  }
  size_t pitch = 0;
  for (const Line& row : rows) {
    for (size_t at = row.text.find('|'); at != row.text.npos; at = row.text.find('|', at + 1)) {
      pitch = std::gcd(pitch, at - left);
      if (pitch == 1) refuse_letter(row, at, "the upright walls must be evenly spaced");
    }
  }
  if (pitch == 0) throw Error("the drawing has no right edge", rows.front().number);
  const auto columns = static_cast<int64_t>((right - left) / pitch);
  check_size(2 * columns + 1, 2 * std::ssize(rows) - 1, options, rows.front().number);

  maze::Walls walls = bare_posts(static_cast<int32_t>(columns), static_cast<int32_t>(rows.size() - 1));
  for (const maze::Tile tile : walls.area()) {
    if (tile.x % 2 == tile.y % 2) continue;
    const Line& row = rows[(tile.y + 1) / 2];
    const size_t from = left + tile.x / 2 * pitch + tile.x % 2;
    const size_t count = tile.x % 2 == 0 ? 1 : pitch - 1;
    const auto drawn = static_cast<size_t>(
        std::ranges::count(row.text.substr(std::min(from, row.text.size()), count), tile.x % 2 == 0 ? '|' : '_'));
    if (drawn > 0 && drawn < count)
      throw Error(fmt::format("only part of a wall is drawn in column {}", from + 1), row.number);
    if (drawn > 0) walls[tile] = maze::Block::wall;
  }
  const Line& last = rows.back();
  if (2 * std::ranges::count(last.text, '_') < columns * static_cast<int64_t>(pitch - 1))
    throw Error("the drawing has no bottom edge", last.number);
  return {{std::move(walls)}, {fmt::format("{}x{} cells drawn with _ and |", columns, rows.size() - 1)}};
}

}  // namespace clew::maze_files
