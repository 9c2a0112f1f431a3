// A game's own menu: go on, start afresh, the daily run, a seed, or a race.
#include "arcade/captions.hpp"
#include "arcade/screens.hpp"
#include "bots/limits.hpp"
#include "stage/rehearsal.hpp"
#include "store/calendar.hpp"
#include "ui/page.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr Ticks longest_rival_run = seconds(20 * 60);

/// It stands clear of the game that plays behind it: to the left, or at the foot of an upright screen.
ui::PageStyle aside(const ui::Ui& ui, std::string heading) {
  const Rect screen = ui.canvas().bounds();
  return {.heading = std::move(heading), .width = 500, .across = 0.04F, .down = screen.h > screen.w ? 1 : 0.5F};
}

class RivalsScreen final : public Screen {
 public:
  RivalsScreen(Arcade& arcade, const Cabinet& cabinet, sim::Setup setup)
      : arcade_(arcade), cabinet_(cabinet), setup_(std::move(setup)) {}

  std::string_view name() const override { return "rivals"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const std::vector<const store::Record*> rows =
        store::scoreboard(arcade_.runs.records(), {cabinet_.id, setup_.mode});
    page_.draw(ui, aside(ui, text("lobby.race")),
               [&](Rect& column) {
                 ui::add_paragraph(ui, column, text(cabinet_.profile.ghost_figure ? "race.about" : "race.about_splits"),
                                   ui.theme.note());
                 if (!rows.empty() &&
                     ui::add_button(ui, column, text("race.best", {{"score", rows.front()->result.tally.score}}))) {
                   if (auto replay = arcade_.runs.open(std::string(rows.front()->id)))
                     start_run(arcade_, race_order(std::move(*replay)));
                 }
                 for (const bots::Skill skill : {bots::Skill::novice, bots::Skill::regular, bots::Skill::expert}) {
                   if (ui::add_button(ui, column, text("race." + std::string(name_of(skill)))))
                     race_bot(name_of(skill));
                 }
                 ui::add_paragraph(ui, column, text("race.friend"), ui.theme.note(), 0);
               },
               {{text("menu.back"), [&] { arcade_.pop(); }, ui.key_label("back")}});
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  void race_bot(std::string_view skill) {
    stage::Rehearsal bot(cabinet_.cartridge, setup_, skill);
    bot.run_to(longest_rival_run);
    start_run(arcade_, race_order(bot.run().replay()));
  }

  Arcade& arcade_;
  const Cabinet& cabinet_;
  sim::Setup setup_;
  ui::Page page_;
};

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Arcade& arcade, const Cabinet& cabinet) : arcade_(arcade), cabinet_(cabinet) {}

  std::string_view name() const override { return "lobby"; }

  void enter() override {
    career_ = store::career(arcade_.runs.records(), cabinet_.id);
    suspended_ = store::suspended_runs(arcade_.shelf);
    std::erase_if(suspended_, [&](const store::Record& record) { return record.game != cabinet_.id; });
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    page_.draw(ui, aside(ui, text(cabinet_.phrase("title"))), [&](Rect& column) {
      draw_pitch(column);
      offer_saves(column);
      if (ui::add_button(ui, column, text(suspended_.empty() ? "lobby.play" : "lobby.new")))
        start_run(arcade_, order());
      offer_modes(column);
      offer_daily(column);
      const std::vector<ui::Choice> more{
          {text("lobby.seed"), [&] { ask_seed(); }},
          {text("lobby.race"), [&] { arcade_.push(std::make_unique<RivalsScreen>(arcade_, cabinet_, order().setup)); }},
          {text("menu.scores"),
           [&] {
             open_scores(arcade_, {cabinet_.id, mode()});
           }},
          {text("menu.career"), [&] { open_career(arcade_, cabinet_); }},
          {text("menu.guide"), [&] { open_guide(arcade_, cabinet_, false); }},
          {text("menu.back"), [&] { arcade_.pop(); }, ui.key_label("back")}};
      for (size_t first = 0; first < more.size(); first += 2) {
        const Rect row = ui::add_row(column);
        for (const int side : {0, 1}) ui::choice_rows(ui, {more[first + side]}, row.column(side, 2, ui::gap));
      }
      column.y -= ui::gap;
    });
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string mode() const { return std::string(cabinet_.cartridge.rules.modes[mode_]); }

  Order order() const {
    Order order = fresh_order(arcade_, cabinet_);
    order.setup.mode = mode();
    return order;
  }

  void draw_pitch(Rect& column) const {
    constexpr float badge = 72;
    ui::Ui& ui = arcade_.ui;
    Rect words = column;
    const Vec2 place = words.take_left(badge, 14).at(0.5F, 0) + Vec2(0, badge / 2);
    ui.canvas().icon(arcade_.picture(cabinet_.icon("emblem")), place, badge);
    ui::add_paragraph(ui, words, arcade_.text(cabinet_.phrase("blurb")), ui.theme.body(19), 0);
    if (career_.best)
      ui::add_paragraph(ui, words, arcade_.text("front.best", {{"score", *career_.best}}), {19, ui.theme.accent}, 0);
    column.take_top(std::max(badge, words.y - column.y), 14);
  }

  void offer_saves(Rect& column) {
    for (const store::Record& save : suspended_) {
      const std::string label = arcade_.text(
          "lobby.resume",
          {{"time", content::clock_text(save.result.ticks / ticks_per_second)}, {"score", save.result.tally.score}});
      if (!ui::button(arcade_.ui, ui::add_row(column), label, {.id = save.id})) continue;
      if (std::shared_ptr<Sitting> sitting = Sitting::resume(arcade_, save.id))
        return open_play(arcade_, std::move(sitting), Opening::pause);
      arcade_.complain(arcade_.text("notice.save_gone"));
      return enter();
    }
  }

  void offer_modes(Rect& column) {
    const size_t count = cabinet_.cartridge.rules.modes.size();
    if (count < 2) return;
    mode_ = (mode_ + count +
             ui::cycler(arcade_.ui, ui::add_row(column), arcade_.text("lobby.mode"),
                        mode_caption(arcade_.text, cabinet_, mode()))) %
            count;
    const float top = column.y;
    ui::add_paragraph(arcade_.ui, column, arcade_.text(cabinet_.phrase("mode_notes." + mode())),
                      arcade_.ui.theme.note());
    column.y = std::max(column.y, top + 66);
  }

  void offer_daily(Rect& column) {
    const content::Phrases& text = arcade_.text;
    const int64_t now = arcade_.platform.utc_seconds();
    const auto today = career_.dailies.find(store::date_of(now));
    std::string label =
        today == career_.dailies.end() ? text("lobby.daily") : text("lobby.daily_done", {{"score", today->second}});
    if (const int32_t days = career_.streak(now); days > 1) label += " · " + text("run.streak", {{"days", days}});
    if (ui::add_button(arcade_.ui, column, label)) start_run(arcade_, daily_order(arcade_, cabinet_));
  }

  void ask_seed() {
    open_question(arcade_, {.heading = arcade_.text("lobby.seed"),
                            .most_letters = 24,
                            .digits_only = true,
                            .refuse =
                                [this](const std::string& answer) {
                                  return parse_seed(answer) ? "" : arcade_.text("lobby.bad_seed");
                                },
                            .take =
                                [this](const std::string& answer) {
                                  Order chosen = order();
                                  chosen.setup.seed = *parse_seed(answer);
                                  chosen.seed_chosen = true;
                                  start_run(arcade_, chosen);
                                }});
  }

  Arcade& arcade_;
  const Cabinet& cabinet_;
  store::Career career_;
  std::vector<store::Record> suspended_;
  size_t mode_ = 0;
  ui::Page page_;
};

}  // namespace

void open_lobby(Arcade& arcade, const Cabinet& cabinet) {
  once_fetched(arcade, cabinet, [&arcade, &cabinet] { arcade.push(std::make_unique<LobbyScreen>(arcade, cabinet)); });
}

}  // namespace clew::arcade
