// Asks for a line of text, with keys on the screen for those who have no keyboard.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// In a narrower page, ten keys in a row would be too small for a thumb.
constexpr float roomy_keys_from = 520;

/// Gives what is wrong with the answer, or else leaves the screen and hands the answer over.
std::string offer_answer(Arcade& arcade, const Question& question) {
  const std::string given(trimmed(question.text));
  std::string problem = question.refuse ? question.refuse(given) : "";
  if (problem.empty()) {
    arcade.pop();
    question.take(given);
  } else {
    arcade.ui.sound("ui_denied");
  }
  return problem;
}

/// Waits while a browser's own text field asks, with the phone's own keyboard.
class FieldScreen final : public Screen {
 public:
  FieldScreen(Arcade& arcade, Question question) : arcade_(arcade), question_(std::move(question)) {}

  std::string_view name() const override { return "question"; }
  void enter() override { show(question_.note); }

  void draw() override {
    if (const std::optional<std::string> entered = arcade_.hooks.take_field()) {
      question_.text = typeable(*entered, question_.most_letters);
      if (const std::string problem = offer_answer(arcade_, question_); !problem.empty()) show(problem);
    } else if (arcade_.ui.take(ui::Command::back)) {
      arcade_.pop();
    }
  }

 private:
  void show(const std::string& note) const {
    arcade_.hooks.show_field({question_.heading, note, question_.text, question_.most_letters, question_.digits_only});
  }

  Arcade& arcade_;
  Question question_;
};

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
    std::vector<ui::Choice> foot{{"tick", text("question.done"), [&] { problem_ = offer_answer(arcade_, question_); },
                                  ui.key_label("confirm"), "done"},
                                 {"erase", text("question.erase"), [&] { drop_last_letter(question_.text); }},
                                 {"paste", text("question.paste"), [&] { paste(); }},
                                 back_choice(arcade_)};
    if (!question_.digits_only && !question_.is_link)
      foot.insert(foot.begin() + 1, {"", text(capitals_ ? "question.small" : "question.capitals"),
                                     [&] { capitals_ = !capitals_; }, "", "case"});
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
    const std::string letters = question_.digits_only ? "1234567890"
                                : question_.is_link
                                    ? "abcdefghijklmnopqrstuvwxyz-/.:1234567890"
                                    : arcade_.text(capitals_ ? "question.letters" : "question.small_letters");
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

  Arcade& arcade_;
  Question question_;
  bool capitals_ = true;
  std::string added_;
  std::string problem_;
  ui::Page page_;
};

}  // namespace

void open_question(Arcade& arcade, Question question) {
  if (arcade.hooks.show_field && arcade.ui.devices().last_used() == ui::Device::touch)
    return arcade.push(std::make_unique<FieldScreen>(arcade, std::move(question)));
  arcade.push(std::make_unique<QuestionScreen>(arcade, std::move(question)));
}

}  // namespace clew::arcade
