// Asks for a line of text, with keys on the screen for those who have no keyboard.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// In a narrower page, ten keys in a row would be too small for a thumb.
constexpr float roomy_keys_from = 520;

class QuestionScreen final : public Screen {
 public:
  QuestionScreen(Arcade& arcade, Question question) : arcade_(arcade), question_(std::move(question)) {}

  std::string_view name() const override { return "question"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    if (arcade_.shortcut(ui::Control::v)) paste();
    // Before the buttons, so that an Enter in the same frame takes the last letters with it.
    ui::type_into(ui, question_.text, question_.most_letters, std::exchange(added_, {}));
    if (!ui.devices().typed().empty()) ui.focus("done");
    const std::vector<ui::Choice> foot{
        {"tick", text("question.done"), [&] { answer(); }, ui.key_label("confirm"), "done"},
        {"erase", text("question.erase"), [&] { drop_last_letter(question_.text); }},
        {"paste", text("question.paste"), [&] { paste(); }},
        back_choice(arcade_)};
    page_.draw(
        ui, {.heading = question_.heading, .width = 720, .foot_first = true},
        [&](Rect& column) {
          ui::add_paragraph(ui, column, question_.note, ui.theme.note());
          ui::text_field(ui, column.take_top(58, ui::gap), question_.text);
          if (!problem_.empty()) ui::add_paragraph(ui, column, problem_, {20, ui.theme.danger});
          draw_keys(column);
        },
        foot);
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  void paste() { added_ = arcade_.platform.paste().value_or(""); }

  void draw_keys(Rect& column) {
    const std::string letters = question_.digits_only ? "1234567890" : arcade_.text("question.letters");
    const int keys_per_row = column.w < roomy_keys_from ? (question_.digits_only ? 5 : 8) : 10;
    Rect row;
    int index = 0;
    for (std::string_view rest = letters; !rest.empty(); index = (index + 1) % keys_per_row) {
      std::string letter;
      append_letter(letter, take_letter(rest).value_or(replacement_letter));
      if (index == 0) row = ui::add_row(column);
      if (ui::button(arcade_.ui, row.column(index, keys_per_row, 6), letter)) added_ = letter;
    }
    column.y -= ui::gap;
  }

  void answer() {
    const std::string given(trimmed(question_.text));
    problem_ = question_.refuse ? question_.refuse(given) : "";
    if (!problem_.empty()) return arcade_.ui.sound("ui_denied");
    arcade_.pop();
    question_.take(given);
  }

  Arcade& arcade_;
  Question question_;
  std::string added_;
  std::string problem_;
  ui::Page page_;
};

}  // namespace

void open_question(Arcade& arcade, Question question) {
  arcade.push(std::make_unique<QuestionScreen>(arcade, std::move(question)));
}

}  // namespace clew::arcade
