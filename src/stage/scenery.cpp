#include "stage/scenery.hpp"

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

constexpr int square_side = 4;
/// Props lean a little out of their square.
constexpr float square_radius = square_side * 0.71F + 1;

Tile square_of(Tile tile) { return {tile.x >> 2, tile.y >> 2}; }
Vec2 centre_of_square(Tile square) { return Vec2(square.x, square.y) * float{square_side} + (square_side - 1) / 2.F; }

}  // namespace

Scenery::Square Scenery::build(Tile square) const {
  Parts parts;
  for (const Tile tile : Area{square.x * square_side, square.y * square_side, square_side, square_side})
    build_(tile, parts);
  return {render::Mesh(parts.surfaces), render::Mesh(parts.props)};
}

void Scenery::add_to(render::Scene& scene) {
  const render::Fog& fog = scene.fog;
  const auto distance = [&](Tile square) {
    return glm::distance(centre_of_square(square), fog.centre) - square_radius;
  };
  std::erase_if(squares_, [&](const auto& entry) { return distance(entry.first) > fog.end + square_side; });
  const Tile middle =
      square_of({static_cast<int>(std::lround(fog.centre.x)), static_cast<int>(std::lround(fog.centre.y))});
  for (const Tile square : Area::around(middle, static_cast<int>(fog.end) / square_side + 1)) {
    if (distance(square) > fog.end - 1) continue;
    auto found = squares_.find(square);
    if (found == squares_.end()) found = squares_.emplace(square, build(square)).first;
    if (!found->second.surfaces.empty()) scene.surfaces.push_back(&found->second.surfaces);
    if (!found->second.props.empty()) scene.props.push_back(&found->second.props);
  }
}

void Scenery::refresh(Tile tile) {
  for (const Tile near : Area::around(tile, 1)) squares_.erase(square_of(near));
}

Random random_for(Seed seed, Tile tile) { return Random::stream(seed, "scenery", tile.y * 65536 + tile.x); }

}  // namespace clew::stage
