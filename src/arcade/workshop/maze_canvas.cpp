#include "arcade/workshop/maze_canvas.hpp"

#include "arcade/workshop/trial_tools.hpp"
#include "content/translation.hpp"
#include "stage/scenery/paper.hpp"
#include "stage/view/places.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

const Colour start_green = rgb(0x45c274);
const Colour mark_ink = rgb(0x14131f);
const Colour cursor_blue = rgb(0x2f7fdb);
const Colour cut_off_wash = faded(stage::wall_ink, 0.38F);
const Colour ruling_ink = faded(stage::wall_ink, 0.12F);
constexpr float least_ruled_block = 8;
constexpr float largest_zoomed_block = 64;
constexpr float thinnest_way = 2.5F;
constexpr float smallest_mark = 20;
constexpr float status_height = 30;

void draw_ruling(render::Canvas& canvas, const maze::Walls& walls, float width) {
  const Vec2 far = Vec2(walls.width, walls.height) - 0.5F;
  for (int x = 1; x < walls.width; ++x) canvas.line({x - 0.5F, -0.5F}, {x - 0.5F, far.y}, ruling_ink, width);
  for (int y = 1; y < walls.height; ++y) canvas.line({-0.5F, y - 0.5F}, {far.x, y - 0.5F}, ruling_ink, width);
}

maze::Tile block_at(Vec2 place) {
  const Pixels block(glm::round(place));
  return {block.x, block.y};
}

/// The blocks under a straight line, each side by side with the one before.
maze::Path line_between(maze::Tile from, maze::Tile to) {
  maze::Path line{from};
  const maze::Tile whole = to - from;
  const auto error_of = [&](maze::Tile tile) {
    return std::abs((tile - from).x * whole.y - (tile - from).y * whole.x);
  };
  while (line.back() != to) {
    const maze::Tile at = line.back();
    const maze::Tile across = at + maze::Tile{whole.x > 0 ? 1 : -1, 0};
    const maze::Tile down = at + maze::Tile{0, whole.y > 0 ? 1 : -1};
    line.push_back(at.y == to.y || (at.x != to.x && error_of(across) <= error_of(down)) ? across : down);
  }
  return line;
}

}  // namespace

void MazeCanvas::draw(Rect table, Brush brush) {
  ui::Ui& ui = arcade_.ui;
  render::Canvas& canvas = ui.canvas();
  draw_words(table);
  const ui::Hotspot spot = ui.hotspot("sheet", table, steering_);
  if (spot.focused && !spot.held) canvas.frame(table, faded(ui.theme.accent, steering_ ? 1 : 0.4F), 2, 22);

  const maze::Walls& walls = bench_.layout().walls;
  ui::describe(ui, {ui::Role::slider, arcade_.text("room.maze"),
                    ui::listed({std::to_string(cursor_.x + 1), std::to_string(cursor_.y + 1),
                                arcade_.text(is_open(walls, cursor_) ? "workshop.floor" : "workshop.wall")})});
  const Rect window = table.inset(12);
  const float whole_block = window.fitted(Vec2(walls.width, walls.height)).w / walls.width;
  const Rect box = viewport_.steer(ui, window, cursor_place_, largest_zoomed_block / whole_block);
  const Rect window_pixels = canvas.to_pixels(window);
  Vec2 cursor_pixel;
  {
    const render::Canvas::Saved saved = canvas.save();
    canvas.clip(window.inset(-1));
    const float block = stage::enter_sheet(canvas, walls, box);
    if (block >= least_ruled_block) draw_ruling(canvas, walls, 1 / block);
    draw_marks(block);
    take_strokes(spot, brush, window_pixels);
    if (spot.focused) canvas.frame(Rect::around(maze::place_of(cursor_), Vec2(1)), cursor_blue, 0.16F, 0.1F);
    cursor_pixel = canvas.to_pixels(maze::place_of(cursor_));
  }
  cursor_place_ = canvas.from_pixels(cursor_pixel);
  if (steering_) viewport_.follow(window, cursor_place_);
  if (steering_ && ui.take(ui::Command::back)) steering_ = false;
}

void MazeCanvas::draw_words(Rect& table) const {
  ui::Ui& ui = arcade_.ui;
  const content::Phrases& text = arcade_.text;
  const bool touching = ui.devices().last_used() == ui::Device::touch;
  const std::string idle = text(touching ? "workshop.touch_hint" : "workshop.hint");
  const std::string steering = text("workshop.steering");
  const render::TextStyle small{18, ui.theme.quiet, render::Align::centre};
  const auto height_of = [&](const std::string& words) { return ui::measure_paragraph(ui, words, table.w, small).y; };
  const float height = touching ? height_of(idle) : std::max(height_of(idle), height_of(steering));
  ui::paragraph(ui, steering_ ? steering : idle, table.take_bottom(height), small);

  if (!bench_.inferred().empty()) {
    const std::string inferred =
        text("workshop.inferred", {{"how", ui::literal(content::translated_message(text, bench_.inferred()))}});
    ui::paragraph(ui, inferred, table.take_top(height_of(inferred), 6), {18, ui.theme.accent, render::Align::centre});
  }

  const maze::Layout& maze = bench_.layout();
  const bool has_ends = maze.start && !maze.exits.empty();
  const bool blocked = has_ends && bench_.solution().empty();
  const std::string status =
      text(blocked    ? "workshop.no_way"
           : has_ends ? "workshop.way"
                      : "workshop.no_ends",
           {{"width", maze.walls.width}, {"height", maze.walls.height}, {"steps", std::ssize(bench_.solution()) - 1}});
  ui.canvas().text(status, table.take_bottom(status_height, 6).centre(),
                   {.size = 21,
                    .colour = blocked ? ui.theme.danger : ui.theme.text,
                    .align = render::Align::centre,
                    .widest = table.w});
}

// From here on the canvas is in blocks.

void MazeCanvas::draw_marks(float block) const {
  render::Canvas& canvas = arcade_.ui.canvas();
  const maze::Layout& maze = bench_.layout();
  stage::fill_blocks(canvas, bench_.cut_off(), cut_off_wash);
  std::vector<Vec2> way(bench_.solution().size());
  std::ranges::transform(bench_.solution(), way.begin(), maze::place_of);
  canvas.stroke(way, stage::thread_red, std::max(0.18F, thinnest_way / block));
  const float size = std::max(1.F, smallest_mark / block);
  const auto mark = [&](maze::Tile tile, Colour colour, float radius, std::string_view key) {
    canvas.fill(Rect::around(maze::place_of(tile), Vec2(0.9F * size)), colour, radius * size);
    canvas.text(arcade_.text(key), maze::place_of(tile), {0.7F * size, mark_ink, render::Align::centre});
  };
  if (const auto& trial = bench_.trial()) {
    const GameEntry& entry = arcade_.entry(trial->game);
    for (const sim::Piece& piece : trial->trial.pieces) {
      const auto kind = std::ranges::find(bench_.piece_kinds(), piece.kind, &catalog::TrialPart::id);
      if (kind == bench_.piece_kinds().end()) continue;
      // Many icons are made for a dark ground.
      canvas.fill(Rect::around(maze::place_of({piece.x, piece.y}), Vec2(0.94F)), entry.profile.theme.panel, 0.2F);
      canvas.icon(picture_of(arcade_, entry, *kind), maze::place_of({piece.x, piece.y}), 0.9F);
    }
  }
  if (maze.start) mark(*maze.start, start_green, 0.45F, "workshop.start_letter");
  for (const maze::Tile exit : maze.exits) mark(exit, stage::prize_gold, 0.1F, "workshop.exit_letter");
}

void MazeCanvas::move_cursor(bool pointing) {
  ui::Ui& ui = arcade_.ui;
  if (pointing) cursor_ = block_at(ui.pointer());
  for (const auto& [command, direction] : {std::pair{ui::Command::up, maze::Direction::north},
                                           {ui::Command::down, maze::Direction::south},
                                           {ui::Command::left, maze::Direction::west},
                                           {ui::Command::right, maze::Direction::east}}) {
    if (steering_ && ui.take(command)) cursor_ = step(cursor_, direction);
  }
  const maze::Walls& walls = bench_.layout().walls;
  cursor_ = {std::clamp(cursor_.x, 0, walls.width - 1), std::clamp(cursor_.y, 0, walls.height - 1)};
}

void MazeCanvas::take_strokes(const ui::Hotspot& spot, Brush brush, Rect window) {
  if (viewport_.is_pinched()) {
    // The first finger was on its way to the pinch.
    bench_.take_back();
    steering_ = false;
    stroke_end_.reset();
    return;
  }
  const ui::Devices& devices = arcade_.ui.devices();
  const ui::Pointer& pointer = devices.pointer();
  const auto block_under = [&](Vec2 pixel) {
    return block_at(arcade_.ui.canvas().from_pixels(glm::clamp(pixel, window.at(0, 0), window.at(1, 1))));
  };
  const bool over_maze = window.contains(pointer.at) && bench_.layout().walls.contains(block_under(pointer.at));
  if (pointer.pressed) steering_ = false;
  move_cursor(over_maze && (pointer.moved_by != Vec2(0) || spot.held));

  const bool confirmed = spot.chosen && !pointer.released;
  const bool key_held =
      stroke_end_ && (devices.held(Control::space) || devices.held(Control::enter) || devices.held(Control::pad_a));
  const bool erasing = over_maze && (devices.held(Control::mouse_right) || devices.pressed(Control::mouse_right));
  // One frame may hold the press, a long move and the release.
  const bool dragging = spot.held || (stroke_end_ && pointer.released);
  if (spot.held && pointer.pressed && window.contains(pointer.pressed_at))
    stroke_end_ = block_under(pointer.pressed_at);
  const bool painting = (dragging && (stroke_end_ || over_maze)) || erasing || (steering_ && (confirmed || key_held));
  steering_ = steering_ || confirmed;
  if (!painting) {
    stroke_end_.reset();
    if (!dragging) bench_.lift();
    return;
  }
  const maze::Tile to = dragging || erasing ? block_under(pointer.at) : cursor_;
  // A mark is put where the pointer is, and not on the way there.
  const bool draws_lines = erasing || (brush != Brush::start && brush != Brush::exit);
  for (const maze::Tile tile : line_between(draws_lines ? stroke_end_.value_or(to) : to, to))
    bench_.paint(erasing ? Brush::floor : brush, tile);
  stroke_end_ = to;
  if (dragging && !window.contains(pointer.at)) stroke_end_.reset();
}

}  // namespace clew::arcade
