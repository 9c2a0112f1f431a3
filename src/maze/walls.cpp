#include "maze/walls.hpp"

#include "core/error.hpp"

namespace clew::maze {

int ways_from(const Walls& walls, Tile tile) {
  int ways = 0;
  for (const Direction direction : directions) ways += is_open(walls, step(tile, direction)) ? 1 : 0;
  return ways;
}

std::vector<Tile> open_tiles(const Walls& walls) {
  std::vector<Tile> tiles;
  for (const Tile tile : walls.area()) {
    if (is_open(walls, tile)) tiles.push_back(tile);
  }
  return tiles;
}

std::vector<Tile> dead_ends(const Walls& walls) {
  std::vector<Tile> tiles;
  for (const Tile tile : walls.area()) {
    if (is_open(walls, tile) && ways_from(walls, tile) == 1) tiles.push_back(tile);
  }
  return tiles;
}

std::vector<std::string> to_rows(const Walls& walls) {
  std::vector<std::string> rows(walls.height, std::string(walls.width, '#'));
  for (const Tile tile : walls.area()) {
    if (is_open(walls, tile)) rows[tile.y][tile.x] = '.';
  }
  return rows;
}

Layout from_rows(const std::vector<std::string>& rows) {
  require(!rows.empty() && !rows.front().empty(), "the maze is empty");
  for (const std::string& row : rows) require(row.size() == rows.front().size(), "the maze's rows differ in length");
  Layout layout{Walls::filled(static_cast<int32_t>(rows.front().size()), static_cast<int32_t>(rows.size()))};
  for (const Tile tile : layout.walls.area()) {
    const char letter = rows[tile.y][tile.x];
    if (letter == '#') layout.walls[tile] = Block::wall;
    if (letter == 'S') layout.start = tile;
    if (letter == 'E') layout.exits.push_back(tile);
  }
  return layout;
}

std::vector<std::string> to_rows(const Layout& layout) {
  std::vector<std::string> rows = to_rows(layout.walls);
  for (const Tile exit : layout.exits) rows[exit.y][exit.x] = 'E';
  if (layout.start) rows[layout.start->y][layout.start->x] = 'S';
  return rows;
}

}  // namespace clew::maze
