#include "arcade/workshop/opening.hpp"

#include "arcade/screens/menus.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "maze_files/maze_file.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {
namespace {

struct BroughtFile {
  std::string bytes;
  std::string name;
  std::function<void(maze_files::Reading)> take;
};

void read_or_ask(Arcade& arcade, BroughtFile file, const maze_files::ReadOptions& options);

class WallsScreen final : public Screen {
 public:
  WallsScreen(Arcade& arcade, BroughtFile file, std::vector<maze_files::Undecided::Answer> answers)
      : arcade_(arcade), file_(std::move(file)), answers_(std::move(answers)) {}

  std::string_view name() const override { return "walls"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const bool of_layers = !answers_.front().options.layer.empty();
    std::vector<ui::Choice> choices;
    for (const maze_files::Undecided::Answer& answer : answers_) {
      const auto choose = [this, &answer] {
        arcade_.pop();
        read_or_ask(arcade_, file_, answer.options);
      };
      choices.push_back({"wall", answer.label, choose, "", "answer " + std::to_string(choices.size())});
    }
    const std::string heading = arcade_.text(of_layers ? "workshop.which_layer" : "workshop.which_number");
    draw_menu(arcade_, page_, {.heading = heading}, [&](Rect& column) {
      ui::add_paragraph(ui, column, arcade_.text("workshop.undecided", {{"file", ui::literal(file_.name)}}),
                        ui.theme.note());
      ui::add_grid(ui, column, choices);
    });
  }

 private:
  Arcade& arcade_;
  BroughtFile file_;
  std::vector<maze_files::Undecided::Answer> answers_;
  ui::Page page_;
};

void read_or_ask(Arcade& arcade, BroughtFile file, const maze_files::ReadOptions& options) {
  try {
    maze_files::Reading reading = maze_files::parse_maze(file.bytes, file.name, options);
    if (!reading.notes.empty()) arcade.trace(Value::map({{"type", "inferred"}, {"text", reading.inferred()}}));
    file.take(std::move(reading));
  } catch (const maze_files::Undecided& undecided) {
    arcade.go_home();
    arcade.push(std::make_unique<WallsScreen>(arcade, std::move(file), undecided.answers));
  } catch (const Error& error) {
    arcade.complain(error.what());
  }
}

}  // namespace

void read_maze(Arcade& arcade, std::string bytes, const std::string& name,
               const std::function<void(maze_files::Reading)>& take) {
  read_or_ask(arcade, {std::move(bytes), name, take}, {.largest = largest_playable_maze()});
}

}  // namespace clew::arcade
