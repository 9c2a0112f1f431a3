// The maze editor: a sheet to paint on, and beside it the tools and the games that can play it.
#include "arcade/screens.hpp"
#include "arcade/workbench.hpp"
#include "maze_files/maze_file.hpp"
#include "stage/thread_map.hpp"
#include "ui/page.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

constexpr float tools_width = 480;
constexpr std::array<std::string_view, 6> maze_endings{"txt", "png", "svg", "tmx", "tmj", "map"};
const Colour start_green = rgb(0x2f9e57);
const Colour exit_gold = rgb(0xf2b01e);
const Colour solution_red = rgb(0xd8322f);

class WorkshopScreen final : public SceneScreen {
 public:
  WorkshopScreen(Arcade& arcade, std::optional<maze::Layout> brought)
      : arcade_(arcade), bench_(arcade, std::move(brought)) {}

  std::string_view name() const override { return "workshop"; }
  bool is_still() const override { return true; }
  void hide() override {}

  void update(float /*dt*/, bool /*on_top*/) override {
    arcade_.studio.mixer.play_music("music/arcade.music");
    arcade_.ui.theme = {};
  }

  void draw_scene(bool /*on_top*/) override {
    render::Canvas& canvas = arcade_.ui.canvas();
    canvas.gradient(canvas.bounds(), rgb(0x2c2a40), rgb(0x141320));
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    ui::PageStyle style{.heading = label("heading"), .width = tools_width, .across = 1};
    {
      const ui::Ui::Zoomed zoomed = ui.zoom();
      Rect table = zoomed.screen.inset(18);
      if (table.w > table.h) {
        style.width = table.take_right(std::min(tools_width, table.w * 0.6F), 18).w;
      } else {
        style = {.width = table.w, .height = table.take_bottom(table.h / 2, 18).h, .down = 1};
      }
      draw_sheet(table);
    }
    ui.enabled = !steering_;
    page_.draw(ui, style, [&](Rect& column) { draw_tools(column); },
               {{arcade_.text("menu.back"), [&] { arcade_.pop(); }, ui.key_label("back")}});
    ui.enabled = true;
    if (ui.devices().shortcut(key_for("Z", Control::z))) bench_.undo();
    if (ui.devices().shortcut(key_for("Y", Control::y))) bench_.redo();
    if (ui.devices().shortcut(key_for("V", Control::v))) paste();
    if (ui.take(ui::Command::back) && !std::exchange(steering_, false)) arcade_.pop();
  }

 private:
  std::string label(std::string_view key) const { return arcade_.text("workshop." + std::string(key)); }

  /// Shortcuts go by the letter, where all other keys go by their place.
  Control key_for(std::string_view letter, Control otherwise) const {
    for (const Control key : arcade_.studio.devices.presses()) {
      if (is_key(key) && arcade_.platform.letter_on(key) == letter) return key;
    }
    return arcade_.platform.letter_on(otherwise).empty() ? otherwise : Control::pad_guide;
  }

  void draw_sheet(Rect table) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    const render::TextStyle small{18, ui.theme.quiet, render::Align::centre};
    const auto height_of = [&](std::string_view key) {
      return ui::measure_paragraph(ui, label(key), table.w, small).y;
    };
    const Rect hint = table.take_bottom(std::max(height_of("steering"), height_of("hint")), 10);
    ui::paragraph(ui, label(steering_ ? "steering" : "hint"), hint, small);
    const ui::Hotspot spot = ui.hotspot("sheet", table, steering_);
    if (spot.focused && !spot.held) canvas.frame(table, faded(ui.theme.accent, steering_ ? 1 : 0.4F), 2, 22);

    const render::Canvas::Saved saved = canvas.save();
    const maze::Layout& maze = bench_.layout();
    stage::enter_sheet(canvas, maze.walls, table.inset(12));
    const auto place = [](maze::Tile tile) { return Vec2(tile.x, tile.y); };
    std::vector<Vec2> way;
    for (const maze::Tile tile : bench_.solution()) way.push_back(place(tile));
    canvas.stroke(way, solution_red, 0.18F);
    const auto mark = [&](maze::Tile tile, Colour colour, float radius, std::string_view key) {
      canvas.fill(Rect::around(place(tile), Vec2(0.9F)), colour, radius);
      canvas.text(label(key), place(tile), {0.7F, rgb(0x14131f), render::Align::centre});
    };
    if (maze.start) mark(*maze.start, start_green, 0.45F, "start_letter");
    for (const maze::Tile exit : maze.exits) mark(exit, exit_gold, 0.1F, "exit_letter");
    take_strokes(spot);
    if (spot.focused) canvas.frame(Rect::around(place(cursor_), Vec2(1)), rgb(0x2f7fdb), 0.16F, 0.1F);
  }

  /// The canvas is in blocks.
  void take_strokes(const ui::Hotspot& spot) {
    ui::Ui& ui = arcade_.ui;
    const ui::Devices& devices = ui.devices();
    const maze::Walls& walls = bench_.layout().walls;
    const Pixels block(glm::round(ui.pointer()));
    const maze::Tile from = cursor_;
    const bool pointing = walls.contains({block.x, block.y}) && (devices.pointer().moved_by != Vec2(0) || spot.held);
    if (pointing) cursor_ = {block.x, block.y};
    if (devices.pointer().pressed) steering_ = false;
    for (const auto& [command, direction] : {std::pair{ui::Command::up, maze::Direction::north},
                                             {ui::Command::down, maze::Direction::south},
                                             {ui::Command::left, maze::Direction::west},
                                             {ui::Command::right, maze::Direction::east}}) {
      if (steering_ && ui.take(command)) cursor_ = step(cursor_, direction);
    }
    cursor_ = {std::clamp(cursor_.x, 0, walls.width - 1), std::clamp(cursor_.y, 0, walls.height - 1)};

    const bool confirmed = spot.chosen && !devices.pointer().released;
    const bool key_held =
        stroking_ && (devices.held(Control::space) || devices.held(Control::enter) || devices.held(Control::pad_a));
    const bool erasing = spot.focused && (devices.held(Control::mouse_right) || devices.pressed(Control::mouse_right));
    const bool pressing = (spot.held && pointing) || erasing || (steering_ && (confirmed || key_held));
    steering_ = steering_ || confirmed;
    // A quick pointer skips blocks, so the stroke is joined up.
    for (maze::Tile tile = stroking_ ? from : cursor_; pressing; tile = step(tile, direction_to(tile, cursor_))) {
      bench_.paint(erasing ? Brush::floor : brush_, tile);
      if (tile == cursor_) break;
    }
    stroking_ = pressing;
    if (!pressing) bench_.lift();
  }

  template <class Index>
  void cycle(Rect& column, std::string_view key, std::string_view shown, Index& index, size_t count) {
    index = static_cast<Index>(
        (static_cast<size_t>(index) + count + ui::cycler(arcade_.ui, ui::add_row(column), label(key), shown)) % count);
  }

  void draw_tools(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    cycle(column, "brush", label(name_of(brush_)), brush_, every<Brush>.size());
    ui::choice_rows(ui,
                    {{label("undo"), [&] { bench_.undo(); }},
                     {label("redo"), [&] { bench_.redo(); }},
                     {label("paste"), [&] { paste(); }}},
                    ui::add_row(column));
    for (const Workbench::Verdict& verdict : bench_.verdicts()) draw_verdict(column, verdict);

    ui::choice_rows(ui,
                    {{label("generate"), [&] { bench_.generate(recipe_); }}, {label("blank"), [&] { start_blank(); }}},
                    ui::add_row(column));
    cycle(column, "algorithm", label(name_of(recipe_.algorithm)), recipe_.algorithm, every<maze::Algorithm>.size());
    ui::slider(ui, ui::add_row(column), label("width"), recipe_.width, 5, largest_playable_maze(), 2, "");
    ui::slider(ui, ui::add_row(column), label("height"), recipe_.height, 5, largest_playable_maze(), 2, "");
    ui::slider(ui, ui::add_row(column), label("loops"), braid_percent_, 0, 100, 10, "%");
    recipe_.braid = Fixed::ratio(braid_percent_, 100);

    const std::string draft =
        arcade_.text("end.level", {{"level", bench_.draft_number()}, {"levels", bench_.draft_count()}});
    if (const int by = ui::cycler(ui, ui::add_row(column), label("draft"), draft)) bench_.leaf(by);
    cycle(column, "format", "." + std::string(maze_endings[ending_]), ending_, maze_endings.size());
    ui::choice_rows(ui, {{label("save"), [&] { save(); }}, {label("discard"), [&] { bench_.discard(); }}},
                    ui::add_row(column));
    if (arcade_.hooks.show_files && ui::add_button(ui, column, label("open"))) arcade_.hooks.show_files();
  }

  void draw_verdict(Rect& column, const Workbench::Verdict& verdict) {
    ui::Ui& ui = arcade_.ui;
    const std::string title = arcade_.text(verdict.cabinet->phrase("title"));
    Rect row = column;
    const Vec2 badge =
        Rect{row.take_left(ui::row_height, ui::gap).x, column.y, ui::row_height, ui::row_height}.centre();
    ui.canvas().icon(arcade_.picture(verdict.cabinet->icon("emblem")), badge, ui::row_height,
                     Colour(1, 1, 1, verdict.refusal.empty() ? 1 : 0.45F));
    if (!verdict.refusal.empty()) {
      ui::add_paragraph(ui, row, ui::literal(verdict.refusal), {18, ui.theme.danger}, ui::gap);
    } else if (ui::add_button(ui, row, arcade_.text("workshop.play", {{"game", title}}))) {
      start_run(arcade_, {verdict.setup});
    }
    column.take_top(std::max(row.y - column.y, ui::row_height + ui::gap));
  }

  void start_blank() {
    maze::Layout blank{maze::Walls::filled(recipe_.width, recipe_.height, maze::Block::wall)};
    for (const maze::Tile tile : blank.walls.area().grown(-1)) blank.walls[tile] = maze::Block::floor;
    bench_.bring(std::move(blank));
  }

  void paste() {
    const std::optional<std::string> text = arcade_.platform.paste();
    if (!text) return;
    try {
      bench_.bring(maze_files::parse_maze(*text, label("clipboard"), {.largest = largest_playable_maze()}));
    } catch (const Error& error) {
      arcade_.complain(error.what());
    }
  }

  void save() {
    // Named for what it holds, so that no other maze is ever written over.
    Hasher hasher;
    for (const std::string& row : to_rows(bench_.layout())) hasher.add(row);
    const std::string file =
        "maze-" + hash_text(hasher.value()).substr(0, 8) + "." + std::string(maze_endings[ending_]);
    arcade_.export_file(file, maze_files::format_maze(bench_.layout(), file));
  }

  Arcade& arcade_;
  Workbench bench_;
  Brush brush_ = Brush::wall;
  maze::Recipe recipe_{.width = 21, .height = 21};
  int braid_percent_ = 10;
  size_t ending_ = 0;
  maze::Tile cursor_{1, 1};
  /// The arrows move the cursor, and not the focus.
  bool steering_ = false;
  bool stroking_ = false;
  ui::Page page_;
};

}  // namespace

void open_workshop(Arcade& arcade) { arcade.push(std::make_unique<WorkshopScreen>(arcade, std::nullopt)); }

void open_workshop(Arcade& arcade, maze::Layout brought) {
  arcade.push(std::make_unique<WorkshopScreen>(arcade, std::move(brought)));
}

}  // namespace clew::arcade
