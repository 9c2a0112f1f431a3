#include "games/delve/view/map_ink.hpp"

#include "games/delve/view/map_looks.hpp"

namespace clew::delve {
namespace {

constexpr float half_door = 0.14F;
constexpr float wall_width = 0.042F;
constexpr float hatch_width = 0.014F;
constexpr float hatch_spacing = 0.052F;
constexpr float tremor = 0.009F;

Vec2 unit_towards(Direction way) { return along(static_cast<float>(index_of(way)) * pi / 2); }

/// Clockwise, from the middle of the side `way` to the middle of the next.
std::vector<Vec2> quarter(const Labyrinth& labyrinth, Tile chamber, Direction way, float half, float bevel) {
  const Direction next = maze::turned(way, 1);
  const Vec2 out = unit_towards(way);
  const Vec2 on = unit_towards(next);
  std::vector<Vec2> wall;
  if (labyrinth.leads(chamber, way)) {
    wall = {out * 0.5F + on * half_door, out * half + on * half_door};
  } else {
    wall = {out * half};
  }
  wall.insert(wall.end(), {out * half + on * (half - bevel), out * (half - bevel) + on * half});
  if (labyrinth.leads(chamber, next)) {
    wall.insert(wall.end(), {on * half + out * half_door, on * 0.5F + out * half_door});
  } else {
    wall.push_back(on * half);
  }
  for (Vec2& point : wall) {
    point += spot_of(chamber);
    point += tremor * Vec2(wobble(point.x * 5 + point.y * 3, 1), wobble(point.y * 5 - point.x * 3, 2));
  }
  return wall;
}

void hatch(render::Canvas& canvas, std::span<const Vec2> wall, Random& random) {
  for (size_t index = 1; index < wall.size(); ++index) {
    const Vec2 run = wall[index] - wall[index - 1];
    const Vec2 way = glm::normalize(run);
    const Vec2 slant = Vec2(way.y, -way.x) + way * map_looks->ink.hatch_slant.pick(random);
    const int count = std::max(1, static_cast<int>(glm::length(run) / hatch_spacing));
    for (int line = 0; line < count; ++line) {
      const Vec2 from = wall[index - 1] + run * ((line + 0.5F) / count);
      canvas.line(from, from + slant * map_looks->ink.hatch_length.pick(random), map_looks->ink.hatching, hatch_width);
    }
  }
}

void flagstones(render::Canvas& canvas, Vec2 centre, float half, Random& random) {
  for (const float offset : {-half / 3, half / 3}) {
    for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1)}) {
      const Vec2 middle = centre + Vec2(way.y, way.x) * offset;
      const float before = map_looks->ink.flagstone_reach.pick(random);
      const float after = map_looks->ink.flagstone_reach.pick(random);
      canvas.line(middle - way * half * before, middle + way * half * after, map_looks->ink.flagstones, hatch_width);
    }
  }
}

struct Sketch {
  Sketch(const Labyrinth& labyrinth, Tile chamber)
      : random(Random::stream(static_cast<Seed>(labyrinth.length()), "ink", chamber.x * 256 + chamber.y)),
        half(map_looks->ink.half_chamber.pick(random)) {
    const float bevel = map_looks->ink.bevels[random.chance(1, 3) ? 1 : 0];
    for (const Direction way : maze::directions) walls[index_of(way)] = quarter(labyrinth, chamber, way, half, bevel);
  }

  Random random;
  float half;
  std::array<std::vector<Vec2>, 4> walls;
};

}  // namespace

void wash_chamber(render::Canvas& canvas, const Labyrinth& labyrinth, Tile chamber, Colour floor) {
  Sketch sketch(labyrinth, chamber);
  std::vector<Vec2> outline;
  for (const Direction way : maze::directions) {
    const std::vector<Vec2>& wall = sketch.walls[index_of(way)];
    outline.insert(outline.end(), wall.begin() + (labyrinth.leads(chamber, way) ? 0 : 1), wall.end());
  }
  canvas.polygon(outline, floor);
  flagstones(canvas, spot_of(chamber), sketch.half, sketch.random);
  for (const std::vector<Vec2>& wall : sketch.walls) hatch(canvas, wall, sketch.random);
}

void ink_chamber(render::Canvas& canvas, const Labyrinth& labyrinth, Tile chamber, float drawn) {
  Sketch sketch(labyrinth, chamber);
  for (std::vector<Vec2>& wall : sketch.walls) {
    const float reach = drawn * static_cast<float>(wall.size() - 1);
    const size_t last = std::min(static_cast<size_t>(reach), wall.size() - 2);
    wall[last + 1] = glm::mix(wall[last], wall[last + 1], std::max(reach - static_cast<float>(last), 0.05F));
    canvas.stroke(std::span(wall).first(last + 2), palette->ink, wall_width);
  }
}

void lay_thread(render::Canvas& canvas, std::span<const Vec2> spots) {
  constexpr int pieces = 5;
  if (spots.size() < 2) return;
  std::vector<Vec2> points;
  for (size_t index = 0; index + 1 < spots.size(); ++index) {
    for (int piece = 0; piece < pieces; ++piece) {
      const float along_it = static_cast<float>(piece) / pieces;
      const float phase = (static_cast<float>(index) + along_it) * 1.6F;
      points.push_back(glm::mix(spots[index], spots[index + 1], along_it) +
                       0.06F * Vec2(wobble(phase, 3), wobble(phase, 4)));
    }
  }
  points.push_back(spots.back());
  for (size_t index = 1; index + 1 < points.size(); ++index) {
    points[index] = (points[index - 1] + points[index] + points[index + 1]) / 3.F;
  }
  for (const render::Stroke& stroke : map_looks->ink.thread) canvas.stroke(points, stroke.colour, stroke.width);
}

}  // namespace clew::delve
