#include "stage/scenery/maze_mesh.hpp"

namespace clew::stage {
namespace {

using maze::Tile;
using render::Vertex;

Vertex vertex_of(Vec3 position, Vec3 normal, Vec2 source, const Finish& finish, float shade = 1) {
  return {position, normal, Vec3(source, finish.layer), render::to_texel({Vec3(finish.tint) * shade, 0})};
}

/// `offset` is from the block's centre.
Vec2 flat_source(Vec2 offset, const Finish& finish) {
  for (int turn = 0; turn < finish.turns % 4; ++turn) offset = {-offset.y, offset.x};
  return offset + 0.5F;
}

void add_flat(render::Geometry& geometry, Tile tile, const Finish& finish, float height, float up) {
  const auto corner = [&](float x, float y) {
    return vertex_of({tile.x + x * up, height, tile.y + y}, {0, up, 0}, flat_source({x * up, y}, finish), finish);
  };
  geometry.add_quad({corner(-0.5F, -0.5F), corner(-0.5F, 0.5F), corner(0.5F, 0.5F), corner(0.5F, -0.5F)});
}

/// A point of a wall's top, with the way out from the wall there: zero where no floor touches it.
struct TopPoint {
  Vec2 offset;
  Vec2 outward;
  Vec3 position;
};

/// It depends only on the place and on the blocks that touch it, so neighbouring walls meet without a crack.
TopPoint top_point(Tile tile, Vec2 offset, const IsWall& is_wall, const WallShape& shape) {
  const Pixels edge(glm::trunc(offset * 2.F));
  Vec2 outward(0);
  int open = 0;
  for (const Pixels side : {Pixels(edge.x, 0), Pixels(0, edge.y), edge * (edge.x * edge.y != 0 ? 1 : 0)}) {
    if (side == Pixels(0) || is_wall({tile.x + side.x, tile.y + side.y})) continue;
    outward += Vec2(side) - Vec2(edge) / 2.F;
    ++open;
  }
  Vec2 place = Vec2(tile.x, tile.y) + offset;
  if (open == 0) return {offset, {}, on_map(place, shape.height)};
  outward = outward == Vec2(0) ? outward : glm::normalize(outward);
  const float wander = shape.roughness * (1 + wobble(place.x * 2.3F + place.y * 3.1F)) / 2;
  const float sag = shape.roughness * wobble(place.x * 3.7F - place.y * 2.9F, 1);
  place -= outward * (wander + (open == 3 ? shape.bevel * 0.6F : 0));
  return {offset, outward, on_map(place, shape.height - shape.bevel + sag)};
}

void add_side(render::Geometry& geometry, const TopPoint& left, const TopPoint& right, Vec2 facing,
              const WallShape& shape, const Finish& finish) {
  const auto corner = [&](const TopPoint& point, bool at_top) {
    const Vec2 normal = shape.bevel > 0 && point.outward != Vec2(0) ? point.outward : facing;
    const Vec2 source(0.5F + point.offset.x * facing.y - point.offset.y * facing.x, at_top ? 0.01F : 0.99F);
    return vertex_of(point.position * Vec3(1, at_top ? 1 : 0, 1), on_map(normal), source, finish,
                     at_top ? 1 : shape.foot_shade);
  };
  geometry.add_quad({corner(left, true), corner(left, false), corner(right, false), corner(right, true)});
}

}  // namespace

void add_floor(render::Geometry& geometry, Tile tile, const Finish& finish, float height) {
  add_flat(geometry, tile, finish, height, 1);
}

void add_ceiling(render::Geometry& geometry, Tile tile, const Finish& finish, float height) {
  add_flat(geometry, tile, finish, height, -1);
}

void add_wall(render::Geometry& geometry, Tile tile, const IsWall& is_wall, const WallShape& shape, const Finish& side,
              const Finish& top, const Finish& under) {
  bool exposed = false;
  for (const Tile near : maze::Area::around(tile, 1)) exposed = exposed || !is_wall(near);
  const bool shaped = exposed && (shape.bevel > 0 || shape.roughness > 0);
  const float inner = 0.5F - std::max(shape.bevel * 1.5F, 0.1F);
  const std::vector<float> stops = shaped ? std::vector{-0.5F, -inner, inner, 0.5F} : std::vector{-0.5F, 0.5F};
  const auto point = [&](Vec2 offset) { return top_point(tile, offset, is_wall, shape); };

  for (size_t row = 1; row < stops.size() && shape.has_top; ++row) {
    for (size_t column = 1; column < stops.size(); ++column) {
      const auto corner = [&](size_t x, size_t y) {
        const TopPoint at = point({stops[x], stops[y]});
        return vertex_of(at.position, glm::normalize(on_map(shaped ? at.outward : Vec2(0), 0.6F)),
                         flat_source(at.offset, top), top);
      };
      std::array corners{corner(column - 1, row - 1), corner(column - 1, row), corner(column, row),
                         corner(column, row - 1)};
      // Each corner of the top folds along its own diagonal.
      if ((row == 1) != (column == 1)) std::ranges::rotate(corners, corners.begin() + 1);
      geometry.add_quad(corners);
    }
  }
  for (const maze::Direction direction : maze::directions) {
    if (is_wall(step(tile, direction))) continue;
    const Vec2 facing = to_vec(centre_of(step({}, direction)));
    const Vec2 rightward(facing.y, -facing.x);
    for (size_t stop = 1; stop < stops.size(); ++stop) {
      add_side(geometry, point(facing / 2.F + rightward * stops[stop - 1]),
               point(facing / 2.F + rightward * stops[stop]), facing, shape, side);
    }
  }
  if (shaped) add_floor(geometry, tile, {under.layer, shaded(under.tint, shape.foot_shade), under.turns});
}

}  // namespace clew::stage
