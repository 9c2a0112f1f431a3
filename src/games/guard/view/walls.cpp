#include "games/guard/view/walls.hpp"

namespace clew::guard {
namespace {

constexpr float foot_shade = 0.86F;

struct Dressing {
  float side;
  float top;
  float brightness;
};

bool is_cracked(const Labyrinth& maze, Tile tile) { return std::ranges::count(maze.cracks, tile) > 0; }

/// Its top's texture runs along its longer side. Nobody sees a north face, but it casts shadows.
void add_block(render::Geometry& geometry, Vec2 low, Vec2 high, float height, const Dressing& dressing, bool has_ends) {
  const auto vertex = [&](Vec2 place, float up, Vec3 normal, Vec2 source, float layer) {
    const float shade = dressing.brightness * (up > 0 ? 1 : foot_shade);
    return render::Vertex{on_map(place, up), normal, Vec3(source, layer), render::to_texel({Vec3(shade), 0})};
  };
  const bool lengthwise = high.x - low.x >= high.y - low.y;
  const std::array<Vec2, 4> corners{low, {low.x, high.y}, high, {high.x, low.y}};
  std::array<render::Vertex, 4> top;
  for (size_t index = 0; index < corners.size(); ++index) {
    const Vec2 from = corners[index];
    const Vec2 to = corners[(index + 1) % corners.size()];
    const Vec2 source = (from - low) / (high - low);
    top[index] = vertex(from, height, {0, 1, 0}, lengthwise ? source : Vec2(source.y, source.x), dressing.top);
    if (!has_ends && (index % 2 == 0) == lengthwise) continue;
    const Vec3 normal = glm::normalize(Vec3(from.y - to.y, 0, to.x - from.x));
    geometry.add_quad(
        {vertex(from, height, normal, {0, 0.02F}, dressing.side), vertex(from, 0, normal, {0, 0.98F}, dressing.side),
         vertex(to, 0, normal, {1, 0.98F}, dressing.side), vertex(to, height, normal, {1, 0.02F}, dressing.side)});
  }
  geometry.add_quad(top);
}

/// Two halves that have settled apart, one lower than the other.
void add_cracked_wall(render::Geometry& geometry, const render::Tiles& tiles, Vec2 centre, Vec2 way, Random& random) {
  const Dressing dressing{tiles.layer("cracked_side"), tiles.layer("cracked_top"), 1};
  const Vec2 across(way.y, way.x);
  const float sunken = random.chance(1, 2) ? 1 : -1;
  for (const float side : {-1.F, 1.F}) {
    const Vec2 middle = centre + way * side * 0.32F + across * side * sunken * 0.035F;
    const Vec2 half = way * 0.295F + across * (wall_half - 0.02F);
    add_block(geometry, middle - half, middle + half, wall_height - (side == sunken ? 0.12F : 0), dressing, true);
  }
}

}  // namespace

size_t quarter_of(const Labyrinth& maze, Tile tile) {
  const Tile offset = tile - maze.centre();
  return (offset.x >= 0 ? 1 : 0) + (offset.y >= 0 ? 2 : 0);
}

bool is_masonry(const Labyrinth& maze, Tile tile) {
  return maze.walls.contains(tile) && !is_open(maze.walls, tile) && !maze.in_pagoda(tile);
}

bool runs_east(const Labyrinth& maze, Tile tile) { return is_masonry(maze, step(tile, Direction::east)); }

bool is_pier(const Labyrinth& maze, Tile tile) {
  if (!is_masonry(maze, tile) || is_cracked(maze, tile)) return false;
  std::array<bool, 4> joins{};
  for (const Direction direction : maze::directions) {
    if (is_cracked(maze, step(tile, direction))) return true;
    joins[index_of(direction)] = is_masonry(maze, step(tile, direction));
  }
  const bool straight = joins[0] == joins[2] && joins[1] == joins[3] && joins[0] != joins[1];
  return !straight || std::ranges::count(maze.landmarks, tile, &Landmark::tile) > 0;
}

void add_wall(render::Geometry& geometry, const render::Tiles& tiles, const Labyrinth& maze, Tile tile,
              Random& random) {
  const Vec2 centre = place_of(tile);
  const float brightness = uniform(random, 0.95F, 1);
  if (is_pier(maze, tile)) {
    const Dressing dressing{tiles.layer("pier_side"), tiles.layer("pier_top"), brightness};
    return add_block(geometry, centre - pier_half, centre + pier_half, pier_height, dressing, true);
  }
  const Direction way = runs_east(maze, tile) ? Direction::east : Direction::south;
  if (is_cracked(maze, tile)) return add_cracked_wall(geometry, tiles, centre, place_of(step({}, way)), random);
  const auto reach = [&](Direction to) {
    const float length = is_pier(maze, step(tile, to)) ? 1 - pier_half : 0.5F;
    return way == Direction::east ? Vec2(length, wall_half) : Vec2(wall_half, length);
  };
  const Dressing dressing{
      tiles.layer(way == Direction::east ? "frieze_" + std::to_string(quarter_of(maze, tile)) : "ashlar"),
      tiles.layer(random.chance(1, 4) ? "top_1" : "top_0"), brightness};
  add_block(geometry, centre - reach(opposite(way)), centre + reach(way), wall_height, dressing, false);
}

stage::Solid solid_of_wall(const Labyrinth& maze, Tile tile) {
  constexpr float half_length = 0.66F;
  if (is_pier(maze, tile)) return {Vec2(pier_half), 0, pier_height};
  return {runs_east(maze, tile) ? Vec2(half_length, wall_half) : Vec2(wall_half, half_length), 0, wall_height};
}

}  // namespace clew::guard
