#include "maze_files/shape.hpp"

#include <algorithm>

namespace clew::maze_files {

using maze::Tile;

std::vector<Tile> border_of(maze::Area area) {
  std::vector<Tile> border;
  if (area.w < 3 || area.h < 3) return border;
  Tile at{area.x, area.y};
  for (const maze::Direction side : maze::directions) {
    const maze::Direction along = turned(side, 1);
    for (; area.contains(step(at, along)); at = step(at, along)) border.push_back(at);
  }
  return border;
}

bool is_framed(const maze::Walls& walls) {
  const std::vector<Tile> border = border_of(walls.area());
  const auto open = std::ranges::count_if(border, [&](Tile tile) { return is_open(walls, tile); });
  return !border.empty() && 4 * open <= std::ssize(border);
}

std::vector<Tile> doors_of(const maze::Walls& walls) {
  std::vector<Tile> border = border_of(walls.area());
  const auto open = [&](Tile tile) { return is_open(walls, tile); };
  const auto leads_in = [&](Tile tile) {
    return std::ranges::any_of(maze::directions, [&](maze::Direction way) {
      return walls.area().grown(-1).contains(step(tile, way)) && open(step(tile, way));
    });
  };
  // A gap may run round the corner where the list starts.
  std::ranges::rotate(border, std::ranges::find_if_not(border, open));
  std::vector<Tile> doors;
  for (auto from = border.begin(); from != border.end();) {
    from = std::find_if(from, border.end(), open);
    const auto to = std::find_if_not(from, border.end(), open);
    if (std::any_of(from, to, leads_in)) doors.push_back(from[(to - from - 1) / 2]);
    from = to;
  }
  std::ranges::sort(doors, {}, [&](Tile door) { return walls.index(door); });
  return doors;
}

bool is_answer(const maze::Layout& layout, std::span<const Tile> drawn) {
  enum class Ink : uint8_t { none, fresh, followed };
  auto inks = maze::Grid<Ink>::like(layout.walls);
  for (const Tile tile : drawn) inks[tile] = Ink::fresh;
  int64_t joined = 0;
  int64_t forks = 0;
  int64_t on_border = 0;
  for (const Tile tile : drawn) {
    const auto neighbours = std::ranges::count_if(
        maze::directions, [&](maze::Direction way) { return inks.at_or(step(tile, way), Ink::none) != Ink::none; });
    joined += neighbours > 0 ? 1 : 0;
    forks += neighbours > 2 ? 1 : 0;
    on_border += inks.area().grown(-1).contains(tile) ? 0 : 1;
  }
  const bool has_ends = layout.start && !layout.exits.empty();
  if (drawn.empty() || 10 * forks > std::ssize(drawn) || (!has_ends && (drawn.size() < 3 || on_border > 2)))
    return false;

  for (const Tile exit : layout.exits) inks[exit] = Ink::fresh;
  const int32_t stride = 2 * joined > std::ssize(drawn) ? 1 : 2;
  std::vector<Tile> open{layout.start.value_or(drawn.front())};
  inks[open.front()] = Ink::followed;
  while (!open.empty()) {
    const Tile from = open.back();
    open.pop_back();
    for (const maze::Direction way : maze::directions) {
      for (int32_t far = 1; far <= stride && is_open(layout.walls, step(from, way, far)); ++far) {
        if (inks[step(from, way, far)] != Ink::fresh) continue;
        open.push_back(step(from, way, far));
        inks[open.back()] = Ink::followed;
      }
    }
  }
  const auto followed = [&](Tile tile) { return inks[tile] == Ink::followed; };
  return std::ranges::all_of(drawn, followed) && (!has_ends || std::ranges::any_of(layout.exits, followed));
}

maze::Walls bare_posts(int32_t columns, int32_t rows) {
  auto walls = maze::Walls::filled(2 * columns + 1, 2 * rows + 1);
  for (const Tile post : maze::Area{0, 0, columns + 1, rows + 1}) walls[post + post] = maze::Block::wall;
  return walls;
}

}  // namespace clew::maze_files
