// The two menus over a room's match: one while it goes on, and its result.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/ending_band.hpp"
#include "arcade/screens/score_rows.hpp"
#include "arcade/screens/screens.hpp"
#include "sim/race.hpp"
#include "stage/hud/race_board.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

class MatchMenu final : public Screen {
 public:
  MatchMenu(Arcade& arcade, std::shared_ptr<net::Match> match) : arcade_(arcade), match_(std::move(match)) {}

  std::string_view name() const override { return "match_menu"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    if (match_->is_over()) return arcade_.pop();
    page_.draw(ui, {.heading = text("room.goes_on"), .width = 480}, [&](Rect& column) {
      std::vector<ui::Choice> choices{
          {"play", text("pause.resume"), [this] { arcade_.pop(); }, ui.key_label("confirm")}};
      if (match_->is_playing()) {
        choices.push_back({"flag", text("room.give_up"), [this] { give_up(); }});
      } else {
        choices.push_back({"back", text("room.leave"), [this] { leave(); }});
      }
      ui::add_grid(ui, column, choices);
      ui::add_grid(ui, column,
                   {phrase_choice(arcade_, net::Phrase::well_played), phrase_choice(arcade_, net::Phrase::oops)}, 2);
      column.y -= ui::gap;
    });
    if (ui.take(ui::Command::back) || arcade_.pressed_in_menu(stage::Action::pause)) arcade_.pop();
  }

 private:
  void give_up() {
    match_->give_up();
    arcade_.pop();
  }

  void leave() {
    arcade_.online.client().leave();
    arcade_.go_home();
  }

  Arcade& arcade_;
  std::shared_ptr<net::Match> match_;
  ui::Page page_;
};

class MatchResult final : public Screen {
 public:
  MatchResult(Arcade& arcade, std::shared_ptr<net::Match> match, stage::Ending ending)
      : arcade_(arcade),
        match_(std::move(match)),
        entry_(arcade.entry(match_->setup().game)),
        ending_(std::move(ending)) {
    if (match_->shown().seating() != sim::Seating::alone) return;
    for (const int32_t seat : net::standings(*match_)) {
      const net::MatchSeat& who = match_->state().seats[seat];
      rows_.push_back(store::record_of(std::to_string(seat), match_->setup(), match_->run(seat).game().result(),
                                       {.name = who.name, .played = arcade.platform.utc_seconds(), .bot = who.bot}));
    }
    if (rows_.size() == 1) {
      ending_.headline = stage::finish_words(arcade.text, rows_[0].result.outcome);
      return;
    }
    const bool is_level = std::is_eq(sim::compare_racers(rows_[0].result, rows_[1].result));
    const std::string leader = seat_caption(arcade, *match_, net::standings(*match_).front());
    ending_.headline = is_level ? arcade.text("seats.draw") : arcade.text("seats.wins", {{"name", leader}});
  }

  std::string_view name() const override { return "match_result"; }

  void enter() override { band_.enter(); }

  void draw() override {
    const sim::Game& game = match_->shown();
    EndingBand::Contents contents{
        .verdict = verdict_of(arcade_, entry_, ending_, rows_.size() > 1 ? sim::Outcome::won : game.result().outcome),
        .beside_width = deeds_width,
        .below = [this](Rect& column) { add_rows(column); },
        .buttons = choices()};
    if (rows_.empty()) {
      contents.beside = [&](Rect& column) {
        add_deeds(arcade_, column, ending_, {seat_caption(arcade_, *match_, 0), seat_caption(arcade_, *match_, 1)},
                  game.tally(), band_.age());
      };
    }
    band_.draw(contents);
  }

 private:
  void add_rows(Rect& column) {
    const std::string own = std::to_string(match_->state().yours.value_or(-1));
    for (size_t index = 0; index < rows_.size(); ++index) {
      if (add_score_row(arcade_, column, index + 1, rows_[index], rows_[index].id == own)) watch(index);
    }
  }

  void watch(size_t row) {
    sim::Replay replay = match_->run(net::standings(*match_)[row]).replay();
    replay.notes = Value::map({{"name", rows_[row].notes.name}, {"bot", rows_[row].notes.bot}});
    open_replay(arcade_, std::move(replay));
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    net::Client& client = arcade_.online.client();
    ui::Choice again = phrase_choice(arcade_, net::Phrase::again);
    if (client.is_host())
      again = {"again", text("seats.rematch"), [&client] { client.tell(net::Act{net::Deed::start}); }};
    again.key = arcade_.ui.key_label("confirm");
    again.id = "again";
    const net::BoardName board{.game = entry_.id, .mode = match_->setup().mode, .day = match_->state().daily};
    return {again,
            phrase_choice(arcade_, net::Phrase::well_played),
            {"podium", text("menu.scores"), [this, board] { open_server_boards(arcade_, board); }},
            home_choice(arcade_)};
  }

  Arcade& arcade_;
  std::shared_ptr<net::Match> match_;
  const GameEntry& entry_;
  stage::Ending ending_;
  /// Of a race, the winner first.
  std::vector<store::Record> rows_;
  EndingBand band_{arcade_};
};

}  // namespace

void open_match_menu(Arcade& arcade, std::shared_ptr<net::Match> match) {
  arcade.push(std::make_unique<MatchMenu>(arcade, std::move(match)));
}

void open_match_result(Arcade& arcade, std::shared_ptr<net::Match> match, stage::Ending ending) {
  arcade.push(std::make_unique<MatchResult>(arcade, std::move(match), std::move(ending)));
}

}  // namespace clew::arcade
