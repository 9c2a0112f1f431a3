// A game's menu for two: the mode, and whether a friend or a bot takes the other seat.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/mode_cards.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// A friend, and then the bots.
constexpr std::array<std::string_view, 4> partners{"", "novice", "regular", "expert"};
constexpr float three_lines = 84;

class ForTwoScreen final : public Screen {
 public:
  ForTwoScreen(Arcade& arcade, const GameEntry& entry) : arcade_(arcade), entry_(entry) {}

  std::string_view name() const override { return "for_two"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    page_.draw(ui, aside(arcade_, text(entry_.phrase("title")) + " · " + text("seats.heading")), [&](Rect& column) {
      ui::add_grid(ui, column, {{"play", text("lobby.play"), [this] { start_run(arcade_, plan()); }}});
      offer_modes(column);
      offer_partners(column);
      ui::add_grid(ui, column,
                   {{"about", text("menu.guide"), [this] { open_guide(arcade_, entry_, mode(), false); }},
                    {"podium", text("menu.scores"),
                     [this] {
                       open_scores(arcade_, {entry_.id, mode()});
                     }},
                    back_choice(arcade_)},
                   is_low_screen(arcade_) ? 3 : 2);
      column.y -= ui::gap;
    });
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string mode() const { return std::string(modes_[mode_]); }
  std::string note() const { return arcade_.text(mode_phrase(arcade_.text, entry_, "mode_notes", mode())); }
  bool has_roles() const { return !role_caption(arcade_, entry_, mode(), 0).empty(); }

  RunPlan plan() const {
    RunPlan chosen = session::fresh_plan(arcade_.platform, entry_.definition, {mode()});
    chosen.bots[sim::other_seat(has_roles() ? own_seat_ : 0)] = partners[partner_];
    return chosen;
  }

  void offer_modes(Rect& column) {
    if (modes_.size() == 1) {
      const std::string words = "*" + mode_caption(arcade_.text, entry_, mode()) + "*\n" + note();
      return ui::add_paragraph(arcade_.ui, column, words, arcade_.ui.theme.note());
    }
    const bool low = is_low_screen(arcade_);
    const Rect row = column.take_top(low ? ui::row_height : mode_card_height, ui::gap);
    remember(arcade_, mode_setting_, modes_, mode_, mode_cards(arcade_, row, entry_, modes_, mode_));
    const float top = column.y;
    ui::add_paragraph(arcade_.ui, column, note(), arcade_.ui.theme.note());
    column.y = std::max(column.y, top + (low ? 0 : three_lines));
  }

  void offer_partners(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const std::string shown = text(partner_ == 0 ? "seats.friend" : "race." + std::string(partners[partner_]));
    const int step = ui::cycler(ui, ui::add_row(column), text("seats.with"), shown);
    remember(arcade_, "partner", partners, partner_, ui::cycled(partner_, step, partners.size()));
    if (!has_roles()) return;
    // The row is kept for a friend too, so that the buttons stay put.
    const Rect row = ui::add_row(column);
    if (partner_ != 0 && ui::cycler(ui, row, text("seats.as"), role_caption(arcade_, entry_, mode(), own_seat_)) != 0)
      own_seat_ = sim::other_seat(own_seat_);
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  std::vector<std::string_view> modes_ = entry_.definition.rules.modes_for_two();
  std::string mode_setting_ = "mode_for_two_" + entry_.id;
  size_t mode_ = remembered(arcade_, mode_setting_, modes_);
  size_t partner_ = remembered(arcade_, "partner", partners);
  sim::Seat own_seat_ = 0;
  ui::Page page_;
};

}  // namespace

std::string role_caption(const Arcade& arcade, const GameEntry& entry, const std::string& mode, sim::Seat seat) {
  const Value* roles = arcade.text.find(entry.phrase("seat_roles." + mode));
  return roles != nullptr ? roles->as_list().at(seat).as_text() : "";
}

std::string controls_caption(const Arcade& arcade, const GameEntry& entry, const std::string& mode, sim::Seat seat) {
  const Value::List& lines = arcade.text.at(entry.phrase("seat_keys." + mode)).as_list();
  return lines[seat % lines.size()].as_text();
}

void open_for_two(Arcade& arcade, const GameEntry& entry) {
  arcade.push(std::make_unique<ForTwoScreen>(arcade, entry));
}

}  // namespace clew::arcade
