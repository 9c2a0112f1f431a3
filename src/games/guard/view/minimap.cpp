#include "games/guard/view/minimap.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/view/walls.hpp"
#include "render/looks/drawing.hpp"

namespace clew::guard {
namespace {

struct MinimapLooks {
  render::Drawing ground, pagoda, landmark, spring, fruit, admirer;
  Colour court, crack;
  std::array<Colour, 4> walls;
  float marks_across = 1;
  CLEW_FIELDS(ground, pagoda, landmark, spring, fruit, admirer, court, crack, walls, marks_across)
};

const render::Looks<MinimapLooks> map_looks{"games/guard/looks/minimap.toml"};

constexpr float wall_thickness = 0.5F;
/// Room round the frame for its line.
constexpr float rim = 2;

/// Walls have hard edges on whole pixels, or they would blur at this size.
void draw_walls(render::Canvas& canvas, const Labyrinth& maze) {
  std::vector<render::Spot> spots;
  const float thickness = std::max(std::round(wall_thickness * canvas.pixels_per_unit()), 1.F);
  const auto add = [&](Tile from, Tile to, Colour colour) {
    const Vec2 low = canvas.from_pixels(glm::round(canvas.to_pixels(place_of(from)) - thickness / 2));
    const Vec2 high = canvas.from_pixels(glm::round(canvas.to_pixels(place_of(to)) - thickness / 2) + thickness);
    for (const Vec2 corner : {low, Vec2(high.x, low.y), high, low, high, Vec2(low.x, high.y)})
      spots.push_back({corner, colour});
  };
  const auto span = [&](Tile tile, Colour colour) {
    const Tile half = tile.x % 2 != 0 ? Tile{1, 0} : tile.y % 2 != 0 ? Tile{0, 1} : Tile{};
    add(tile - half, tile + half, colour);
  };
  for (const Tile tile : maze.walls.area()) {
    if (is_masonry(maze, tile) && std::ranges::count(maze.cracks, tile) == 0)
      span(tile, map_looks->walls[quarter_of(maze, tile)]);
  }
  for (const Tile crack : maze.cracks) add(crack, crack, map_looks->crack);
  canvas.triangles(spots);
}

/// Leaves the canvas in blocks.
void enter_blocks(render::Canvas& canvas, Rect frame, const Labyrinth& maze) {
  const float block = frame.w / static_cast<float>(maze.walls.width + 1);
  canvas.translate(frame.at(0, 0) + block);
  canvas.scale(block);
}

void draw_plan(render::Canvas& canvas, render::Art& art, const Labyrinth& maze) {
  const Rect frame = canvas.bounds().inset(rim);
  map_looks->ground.draw(canvas, art, frame);
  enter_blocks(canvas, frame, maze);
  canvas.fill(Rect::around(place_of(maze.centre()), Vec2(2 * court_reach + 2)), map_looks->court);
  draw_walls(canvas, maze);
}

}  // namespace

void Minimap::draw(render::Graphics& graphics, Rect frame, const Sight& sight, float time) {
  render::Canvas& canvas = graphics.canvas();
  const Labyrinth& maze = sight.maze();
  // On whole pixels, so that the plan is copied as it is.
  const Rect pixels = canvas.to_pixels(frame);
  const Pixels size(static_cast<int>(std::lround(pixels.w)));
  const Vec2 corner = canvas.from_pixels(glm::round(pixels.at(0, 0)));
  const float side = static_cast<float>(size.x) / canvas.pixels_per_unit();
  const Rect sheet{corner.x, corner.y, side, side};
  if (std::exchange(planned_day_, sight.state.level) != sight.state.level || plan_.size() != size) {
    plan_.reshape(size);
    graphics.draw_into(
        plan_, [&] { draw_plan(canvas, graphics.art, maze); }, Colour(0), side);
  }
  canvas.picture(plan_.picture(), sheet);

  const auto saved = canvas.save();
  enter_blocks(canvas, sheet.inset(rim), maze);
  // Marks keep their size on the screen as the maze grows.
  const float mark = static_cast<float>(maze.walls.width + 1) / map_looks->marks_across;
  canvas.scale(mark);
  render::Art& art = graphics.art;
  const auto put = [&](const render::Drawing& look, Vec2 at, render::Inputs inputs = {}) {
    look.draw(canvas, art, at / mark, 0, inputs);
  };
  put(map_looks->pagoda, place_of(maze.centre()));
  for (const Landmark& landmark : maze.landmarks)
    put(map_looks->landmark, place_of(landmark.tile), {{"icon", icon(art, name_of(landmark.emblem))}});
  for (size_t index = 0; index < maze.springs.size() && sight.config.mode == Mode::hardship; ++index)
    put(map_looks->spring, place_of(maze.springs[index]));
  for (const Fruit fruit : every<Fruit>) {
    for (const Tile tile : sight.day().crops[index_of(fruit)].lying)
      put(map_looks->fruit, place_of(tile), {{"icon", icon(art, name_of(fruit))}});
  }
  for (const Admirer& admirer : sight.day().admirers) {
    if (admirer.is_scared() || admirer.doing == Doing::underground || is_hidden(maze, admirer)) continue;
    put(map_looks->admirer, to_vec(admirer.position()),
        {{"icon", icon(art, name_of(admirer.kind))}, {"kneeling", admirer.doing == Doing::kneeling ? time : 0}});
  }
}

}  // namespace clew::guard
