#include "games/guard/view/minimap.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/view/sisters/looks.hpp"
#include "games/guard/view/walls.hpp"
#include "render/looks/drawing.hpp"

namespace clew::guard {
namespace {

struct MinimapLooks {
  render::Drawing ground, pagoda, landmark, spring, fruit, admirer, follower, crack, pit;
  Colour court;
  std::array<Colour, 4> walls;
  float marks_across = 1;
  CLEW_FIELDS(ground, pagoda, landmark, spring, fruit, admirer, follower, crack, pit, court, walls, marks_across)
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
  const auto is_sound = [&](Tile tile) { return is_masonry(maze, tile) && std::ranges::count(maze.cracks, tile) == 0; };
  for (const Tile tile : maze.walls.area()) {
    if (!is_sound(tile)) continue;
    const auto reach = [&](Tile way) { return is_sound(tile + way) ? tile + way : tile; };
    const Colour colour = map_looks->walls[quarter_of(maze, tile)];
    add(tile, reach({1, 0}), colour);
    add(tile,
        reach(is_sound(tile + Tile{1, 0}) && is_sound(tile + Tile{0, 1}) && is_sound(tile + Tile{1, 1}) ? Tile{1, 1}
                                                                                                        : Tile{0, 1}),
        colour);
  }
  canvas.triangles(spots);
}

/// From the corner of the map to the first block, in blocks.
Vec2 margin_of(const Labyrinth& maze) {
  return Vec2(map_span(maze) + 1 - maze.walls.width, map_span(maze) + 1 - maze.walls.height) / 2.F;
}

/// Leaves the canvas in blocks.
void enter_blocks(render::Canvas& canvas, Rect frame, const Labyrinth& maze) {
  const float block = frame.w / static_cast<float>(map_span(maze));
  canvas.translate(frame.at(0, 0) + block * margin_of(maze));
  canvas.scale(block);
}

/// Draws at places in blocks, on a canvas that is in blocks. Marks keep their size on the screen as the maze grows.
class Marks {
 public:
  Marks(render::Graphics& graphics, const Labyrinth& maze)
      : graphics_(graphics), size_(static_cast<float>(map_span(maze)) / map_looks->marks_across) {
    graphics.canvas().scale(size_);
  }

  void operator()(const render::Drawing& look, Vec2 at, render::Inputs inputs = {}) const {
    look.draw(graphics_.canvas(), graphics_.art, at / size_, 0, inputs);
  }

 private:
  render::Graphics& graphics_;
  float size_;
};

/// All that stays the same for a day.
void draw_plan(render::Graphics& graphics, const Sight& sight) {
  const Labyrinth& maze = sight.maze();
  draw_maze(graphics.canvas(), graphics.art, graphics.canvas().bounds().inset(rim), maze);
  const Marks put(graphics, maze);
  put(map_looks->pagoda, place_of(maze.centre()));
  for (const Landmark& landmark : maze.landmarks)
    put(map_looks->landmark, place_of(landmark.tile), {{"icon", icon(graphics.art, name_of(landmark.emblem))}});
  for (size_t index = 0; index < maze.springs.size() && sight.config.mode == Mode::hardship; ++index)
    put(map_looks->spring, place_of(maze.springs[index]));
}

}  // namespace

int32_t map_span(const Labyrinth& maze) { return std::max(maze.walls.width, maze.walls.height) + 1; }

void draw_maze(render::Canvas& canvas, render::Art& art, Rect frame, const Labyrinth& maze) {
  map_looks->ground.draw(canvas, art, frame);
  enter_blocks(canvas, frame, maze);
  canvas.fill(Rect::around(place_of(maze.centre()), Vec2(2 * court_reach + 2)), map_looks->court);
  draw_walls(canvas, maze);
  for (const Tile crack : maze.cracks)
    map_looks->crack.draw(canvas, art, place_of(crack), runs_east(maze, crack) ? 0 : pi / 2);
}

Tile block_under(Rect frame, const Labyrinth& maze, Vec2 point) {
  const Pixels block(
      glm::round((point - frame.at(0, 0)) / frame.w * static_cast<float>(map_span(maze)) - margin_of(maze)));
  return {block.x, block.y};
}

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
    plan_.texture().set_filter(render::Filter::nearest);
    graphics.draw_into(
        plan_, [&] { draw_plan(graphics, sight); }, Colour(0), side);
  }
  canvas.picture(plan_.picture(), sheet);

  const auto saved = canvas.save();
  enter_blocks(canvas, sheet.inset(rim), maze);
  const Marks put(graphics, maze);
  render::Art& art = graphics.art;
  for (const Fruit fruit : every<Fruit>) {
    for (const Tile tile : sight.day().crops[index_of(fruit)].lying)
      put(map_looks->fruit, place_of(tile), {{"icon", icon(art, name_of(fruit))}});
  }
  if (sight.state.siege) {
    for (const Tile pit : sight.state.siege->pits) put(map_looks->pit, place_of(pit));
  }
  // Whoever walks at another's heels is a dot, and the dots go first so that they hide nobody.
  std::vector<const Admirer*> marked;
  for (const Admirer& admirer : sight.day().admirers) {
    if (admirer.is_scared() || admirer.doing == Doing::underground) continue;
    if (is_hidden(maze, admirer) && !sight.state.has(siege::Gift::bell)) continue;
    const auto is_ahead = [&](const Admirer* it) {
      return it->kind == admirer.kind && chebyshev(it->tile, admirer.tile) <= 2;
    };
    if (admirer.follows_phaedra() && !sight.is_phaedras())
      put(sisters_looks->in_train, to_vec(admirer.position()));
    else if (admirer.march ? is_follower(admirer) : std::ranges::any_of(marked, is_ahead))
      put(map_looks->follower, to_vec(admirer.position()));
    else
      marked.push_back(&admirer);
  }
  for (const Admirer* admirer : marked) {
    put(map_looks->admirer, to_vec(admirer->position()),
        {{"icon", icon(art, name_of(admirer->kind))}, {"kneeling", admirer->doing == Doing::kneeling ? time : 0}});
  }
  if (sight.state.sisters)
    put(sisters_looks->partner, sight.partner(), {{"face", icon(art, face_of(sim::other_seat(sight.seat)))}});
}

}  // namespace clew::guard
