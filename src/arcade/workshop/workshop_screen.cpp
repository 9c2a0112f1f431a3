// The maze editor: its canvas, and beside it the brushes and four pages of tools.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "arcade/workshop/maze_canvas.hpp"
#include "arcade/workshop/opening.hpp"
#include "arcade/workshop/trial_tools.hpp"
#include "content/translation.hpp"
#include "maze_files/maze_file.hpp"
#include "ui/rich_text.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float tools_width = 480;
constexpr float table_margin = 18;
constexpr size_t trial_page = 1;
constexpr float mat_square = 48;
const Colour mat_light = rgb(0x2c2a40);
const Colour mat_dark = rgb(0x141320);
constexpr std::array<std::string_view, 6> maze_endings{"txt", "png", "svg", "tmx", "tmj", "map"};

class WorkshopScreen final : public SceneScreen {
 public:
  WorkshopScreen(Arcade& arcade, std::optional<MazeEditor::Brought> brought)
      : arcade_(arcade), bench_(arcade, std::move(brought)) {
    arcade_.home = this;
    if (bench_.trial()) shown_ = trial_page;
  }
  ~WorkshopScreen() override {
    if (arcade_.home == this) arcade_.home = nullptr;
  }

  std::string_view name() const override { return "workshop"; }
  bool is_still() const override { return true; }
  void hide() override {}
  void enter() override { bench_.look_for_proof(); }

  void update(float /*dt*/, bool /*on_top*/) override {
    arcade_.frontend.mixer.play_music("music/arcade.music");
    arcade_.ui.theme = {};
  }

  void draw_scene(bool /*on_top*/) override {
    render::Canvas& canvas = arcade_.ui.canvas();
    const Rect mat = canvas.bounds();
    canvas.gradient(mat, mat_light, mat_dark);
    const Colour rule = faded(arcade_.ui.theme.quiet, 0.07F);
    for (int line = 1; line * mat_square < std::max(mat.w, mat.h); ++line) {
      canvas.fill({line * mat_square, 0, 1, mat.h}, rule);
      canvas.fill({0, line * mat_square, mat.w, 1}, rule);
    }
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    ui::PageStyle style;
    {
      const ui::Ui::Zoomed zoomed = ui.zoom();
      Rect table = zoomed.screen.inset(table_margin);
      if (table.w > table.h) {
        const float width = table.take_right(std::min(tools_width, table.w * 0.6F), table_margin).w;
        style = {
            .heading = is_low_screen(arcade_) ? "" : label("heading"), .width = width, .height = table.h, .across = 1};
      } else {
        style = {.width = table.w, .height = table.take_bottom(table.h / 2, table_margin).h, .down = 1};
      }
      maze_canvas_.draw(table, every<Brush>[brush_]);
    }
    ui.enabled = !maze_canvas_.is_steering();
    draw_menu(arcade_, page_, style, [&](Rect& column) { draw_tools(column); });
    ui.enabled = true;
    if (arcade_.shortcut(ui::Control::z)) bench_.undo();
    if (arcade_.shortcut(ui::Control::y)) bench_.redo();
    if (arcade_.shortcut(ui::Control::v)) paste();
  }

 private:
  std::string label(std::string_view key) const { return arcade_.text("workshop." + std::string(key)); }

  void draw_tools(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    std::array<ui::Tab, every<Brush>.size()> brushes;
    for (const Brush brush : every<Brush>)
      brushes[index_of(brush)] = {brush == Brush::piece ? "star" : name_of(brush), label(name_of(brush))};
    const size_t usable = bench_.trial() ? brushes.size() : index_of(Brush::piece);
    if (brush_ >= usable) brush_ = index_of(Brush::wall);
    ui::tabs(ui, ui::add_row(column), "brushes", std::span(brushes).first(usable), brush_);
    ui::add_grid(ui, column,
                 {{"undo", label("undo"), [&] { bench_.undo(); }}, {"redo", label("redo"), [&] { bench_.redo(); }}}, 2);

    const std::array<ui::Tab, 4> pages{
        {{"play", label("games")}, {"flag", label("trial")}, {"maze", label("making")}, {"folder", label("files")}}};
    constexpr std::array rows{&WorkshopScreen::draw_games, &WorkshopScreen::draw_trial, &WorkshopScreen::draw_making,
                              &WorkshopScreen::draw_files};
    column.take_top(ui::gap);
    ui::page_tabs(ui, ui::add_row(column), pages, shown_);
    (this->*rows[shown_])(column);
    column.y -= ui::gap;
  }

  void draw_games(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    for (const MazeEditor::Verdict& verdict : bench_.verdicts()) {
      const std::string title = arcade_.text(verdict.entry->phrase("title"));
      const render::Picture emblem = arcade_.picture(verdict.entry->icon("emblem"));
      if (!verdict.refusal.empty()) {
        const std::string why = arcade_.text(
            "workshop.refused", {{"cause", ui::literal(content::translated_message(arcade_.text, verdict.refusal))}});
        ui::add_captioned(ui, column, emblem, ui::row_height, why, ui.theme.note(18), 0.45F);
        continue;
      }
      Rect row = ui::add_row(column);
      ui.canvas().icon(emblem, row.take_left(row.h, ui::caption_gap).centre(), row.h);
      if (ui::button(ui, row, arcade_.text("workshop.play", {{"game", title}}))) start_run(arcade_, {verdict.setup});
    }
    ui::add_paragraph(ui, column, label("other_games"), ui.theme.note(18), ui::gap);
  }

  void draw_trial(Rect& column) {
    if (trial_tools_.draw(column)) brush_ = index_of(Brush::piece);
  }

  void draw_making(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    ui::add_grid(ui, column,
                 {{"die", label("generate"), [&] { bench_.generate(recipe_); }},
                  {"floor", label("blank"), [&] { bench_.blank(recipe_.width, recipe_.height); }}},
                 2);
    constexpr auto algorithms = every<maze::Algorithm>;
    const int step = ui::cycler(ui, ui::add_row(column), label("algorithm"), label(name_of(recipe_.algorithm)));
    recipe_.algorithm = algorithms[ui::cycled(index_of(recipe_.algorithm), step, algorithms.size())];
    ui::slider(ui, ui::add_row(column), label("width"), recipe_.width, 5, largest_playable_maze(), 2, "");
    ui::slider(ui, ui::add_row(column), label("height"), recipe_.height, 5, largest_playable_maze(), 2, "");
    ui::slider(ui, ui::add_row(column), label("loops"), braid_percent_, 0, 100, 10, "%");
    recipe_.braid = Fixed::ratio(braid_percent_, 100);
  }

  void draw_files(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    // A trial has one more format, its own.
    const size_t formats = maze_endings.size() + (bench_.trial() ? 1 : 0);
    if (std::exchange(formats_, formats) != formats) ending_ = bench_.trial() ? maze_endings.size() : 0;
    ui::add_grid(ui, column, {{"save", label("save"), [&] { save(); }}});
    const std::string ending =
        ending_ < maze_endings.size() ? "." + std::string(maze_endings[ending_]) : std::string(catalog::trial_ending);
    ending_ = ui::cycled(ending_, ui::cycler(ui, ui::add_row(column), label("format"), ending), formats);
    const std::string draft =
        arcade_.text("menu.one_of", {{"number", bench_.draft_number()}, {"count", bench_.draft_count()}});
    if (const int by = ui::cycler(ui, ui::add_row(column), label("draft"), draft)) bench_.leaf(by);
    ui::add_grid(ui, column,
                 {{"paste", label("paste"), [&] { paste(); }}, {"bin", label("discard"), [&] { ask_to_discard(); }}},
                 2);
    if (arcade_.hooks.show_files) {
      ui::add_grid(ui, column, {{"folder", label("open"), arcade_.hooks.show_files}});
    } else {
      ui::add_paragraph(ui, column, label("drop"), ui.theme.note(18), ui::gap);
    }
  }

  void paste() {
    const std::optional<std::string> text = arcade_.platform.paste();
    if (!text) return;
    read_maze(arcade_, *text, label("clipboard"),
              [this](maze_files::Reading reading) { bench_.bring(std::move(reading)); });
  }

  void ask_to_discard() {
    open_warning(arcade_, {label("discard_heading"), label("discard_note"), label("keep"), "bin", label("discard"),
                           [this] { bench_.discard(); }});
  }

  void save() {
    if (const auto& trial = bench_.trial(); trial && ending_ == maze_endings.size())
      return arcade_.export_file(trial_file_name(*trial), write_trial(*trial));
    // Named for what it holds, so that no other maze is ever written over.
    Hasher hasher;
    for (const std::string& row : to_rows(bench_.layout())) hasher.add(row);
    const std::string file =
        "maze-" + hash_text(hasher.value()).substr(0, 8) + "." + std::string(maze_endings[ending_]);
    arcade_.export_file(file, maze_files::format_maze(bench_.layout(), file));
    if (const auto companion = maze_files::companion_of(file)) arcade_.export_file(companion->name, companion->bytes);
  }

  Arcade& arcade_;
  MazeEditor bench_;
  MazeCanvas maze_canvas_{arcade_, bench_};
  TrialTools trial_tools_{arcade_, bench_};
  size_t brush_ = index_of(Brush::wall);
  size_t shown_ = 0;
  maze::Recipe recipe_{.width = 21, .height = 21};
  int braid_percent_ = 10;
  size_t ending_ = 0;
  size_t formats_ = 0;
  ui::Page page_;
};

}  // namespace

void open_workshop(Arcade& arcade) { arcade.push(std::make_unique<WorkshopScreen>(arcade, std::nullopt)); }

void open_trial_in_workshop(Arcade& arcade, catalog::TrialFile trial) {
  arcade.go_home();
  arcade.push(std::make_unique<WorkshopScreen>(arcade, std::move(trial)));
}

void open_workshop(Arcade& arcade, maze_files::Reading brought) {
  arcade.go_home();
  arcade.push(std::make_unique<WorkshopScreen>(arcade, std::move(brought)));
}

}  // namespace clew::arcade
