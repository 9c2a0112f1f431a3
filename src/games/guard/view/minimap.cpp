#include "games/guard/view/minimap.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/view/walls.hpp"

namespace clew::guard {
namespace {

const Colour floor_colour = rgb(0x261816);
const Colour court_colour = rgb(0x6e4a3a);
/// By quarter, after its frieze. They are dull, so that the marks stand out.
const std::array wall_colours{rgb(0x6498b4), rgb(0xb87a68), rgb(0x6c9e7e), rgb(0xae965a)};
const Colour crack_colour = rgb(0xb4bcc8);
const Colour food_token = rgb(0xd9bcff);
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
      span(tile, wall_colours[quarter_of(maze, tile)]);
  }
  for (const Tile crack : maze.cracks) add(crack, crack, crack_colour);
  canvas.triangles(spots);
}

/// Leaves the canvas in blocks.
void enter_blocks(render::Canvas& canvas, Rect frame, const Labyrinth& maze) {
  const float block = frame.w / static_cast<float>(maze.walls.width + 1);
  canvas.translate(frame.at(0, 0) + block);
  canvas.scale(block);
}

void draw_plan(render::Canvas& canvas, const Labyrinth& maze) {
  const Rect frame = canvas.bounds().inset(rim);
  canvas.fill(frame, floor_colour, 10);
  canvas.frame(frame, palette::glaze, 3, 10);
  enter_blocks(canvas, frame, maze);
  canvas.fill(Rect::around(place_of(maze.centre()), Vec2(2 * court_reach + 2)), court_colour);
  draw_walls(canvas, maze);
}

}  // namespace

void Minimap::draw(render::Graphics& graphics, Rect frame, const Sight& sight, float time) {
  render::Canvas& canvas = graphics.canvas();
  const Labyrinth& maze = sight.maze();
  // On whole pixels, so that the plan is copied as it is.
  const Rect pixels = canvas.to_pixels(frame.inset(-rim));
  const Pixels size(static_cast<int>(std::lround(pixels.w)));
  const Vec2 corner = canvas.from_pixels(glm::round(pixels.at(0, 0)));
  const float side = static_cast<float>(size.x) / canvas.pixels_per_unit();
  const Rect sheet{corner.x, corner.y, side, side};
  if (std::exchange(planned_day_, sight.state.level) != sight.state.level || plan_.size() != size) {
    plan_.reshape(size);
    graphics.draw_into(
        plan_, [&] { draw_plan(canvas, maze); }, Colour(0), side);
  }
  canvas.picture(plan_.picture(), sheet);

  const auto saved = canvas.save();
  enter_blocks(canvas, sheet.inset(rim), maze);
  // Marks keep their size on the screen as the maze grows.
  const float mark = static_cast<float>(maze.walls.width + 1) / 10.5F;
  const auto put = [&](std::string_view name, Vec2 at, float size, Colour tint = Colour(1)) {
    canvas.icon(icon(graphics.art, name), at, size * mark, tint);
  };
  put("pagoda", place_of(maze.centre()) - Vec2(0, 0.5F), 1.6F);
  for (const Landmark& landmark : maze.landmarks) {
    put("token", place_of(landmark.tile), 0.95F, floor_colour);
    put(name_of(landmark.emblem), place_of(landmark.tile), 0.95F);
  }
  for (size_t index = 0; index < maze.springs.size() && sight.config.mode == Mode::hardship; ++index) {
    put("water", place_of(maze.springs[index]), 0.8F);
  }
  for (const Fruit fruit : every<Fruit>) {
    for (const Tile tile : sight.day().crops[index_of(fruit)].lying) {
      put("token", place_of(tile), 1.06F, food_token);
      put(name_of(fruit), place_of(tile), 0.95F);
    }
  }
  for (const Admirer& admirer : sight.day().admirers) {
    if (admirer.is_scared() || admirer.doing == Doing::underground || is_hidden(maze, admirer)) continue;
    const float beat = admirer.doing == Doing::kneeling ? 0.15F * std::sin(time * 9) : 0;
    const Vec2 at = to_vec(admirer.position());
    put("token", at, 1.12F + beat);
    put("token", at, 0.96F + beat, palette::danger);
    put(name_of(admirer.kind), at, 0.7F);
  }
}

}  // namespace clew::guard
