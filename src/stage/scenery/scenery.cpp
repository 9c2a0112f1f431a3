#include "stage/scenery/scenery.hpp"

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

/// How far props lean out of their square.
constexpr float overhang = 1;

/// Puts first the triangles that are likely to hide others, so that the depth test saves shading those: from above the
/// highest, and from within the smallest, which are the relief in front of walls.
void sort_for(Scenery::Seen seen, render::Geometry& geometry) {
  std::vector<std::array<uint32_t, 3>> triangles(geometry.indices.size() / 3);
  for (size_t at = 0; at < geometry.indices.size(); ++at) triangles[at / 3][at % 3] = geometry.indices[at];
  std::ranges::stable_sort(triangles, {}, [&](const std::array<uint32_t, 3>& corners) {
    const auto at = [&](size_t corner) { return geometry.vertices[corners[corner]].position; };
    if (seen == Scenery::Seen::from_above) return -(at(0) + at(1) + at(2)).y;
    return glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
  });
  for (size_t at = 0; at < geometry.indices.size(); ++at) geometry.indices[at] = triangles[at / 3][at % 3];
}

}  // namespace

Tile Scenery::square_of(Tile tile) const {
  const Pixels square(glm::floor(Vec2(tile.x, tile.y) / static_cast<float>(side_)));
  return {square.x, square.y};
}

Scenery::Square Scenery::build(Tile square, Seen seen) const {
  Parts parts;
  for (const Tile tile : Area{square.x * side_, square.y * side_, side_, side_}) build_(tile, parts);
  sort_for(seen, parts.surfaces);
  return {render::Mesh(parts.surfaces), std::move(parts.props)};
}

float Scenery::distance_to(Tile square, Vec2 from) const {
  const auto side = static_cast<float>(side_);
  return glm::distance(Vec2(square.x, square.y) * side + (side - 1) / 2, from) - side * 0.71F - overhang;
}

void Scenery::add_squares(render::Scene& scene, std::span<const Tile> squares, Seen seen) {
  const render::Fog& fog = scene.fog;
  std::erase_if(squares_, [&](const auto& entry) { return distance_to(entry.first, fog.centre) > fog.end + side_; });
  for (const Tile square : squares) {
    auto found = squares_.find(square);
    if (found == squares_.end()) found = squares_.emplace(square, build(square, seen)).first;
    if (!found->second.surfaces.empty()) scene.surfaces.push_back(&found->second.surfaces);
    if (!found->second.props.empty()) scene.props.push_back(&found->second.props);
  }
}

void Scenery::add_to(render::Scene& scene) {
  const render::Fog& fog = scene.fog;
  const Tile middle =
      square_of({static_cast<int>(std::lround(fog.centre.x)), static_cast<int>(std::lround(fog.centre.y))});
  std::vector<Tile> squares;
  for (const Tile square : Area::around(middle, static_cast<int>(fog.end) / side_ + 1)) {
    if (distance_to(square, fog.centre) <= fog.end - 1) squares.push_back(square);
  }
  add_squares(scene, squares, Seen::from_above);
}

void Scenery::add_to(render::Scene& scene, std::span<const Tile> seen) {
  std::vector<Tile> squares;
  for (const Tile tile : seen) {
    if (std::ranges::find(squares, square_of(tile)) == squares.end()) squares.push_back(square_of(tile));
  }
  add_squares(scene, squares, Seen::from_within);
}

void Scenery::refresh(Tile tile) {
  for (const Tile near : Area::around(tile, 1)) squares_.erase(square_of(near));
}

Random random_for(Seed seed, Tile tile) { return Random::stream(seed, "scenery", tile.y * 65536 + tile.x); }

}  // namespace clew::stage
