// Whom to race: the player's own best run, or a bot.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "bots/limits.hpp"
#include "stage/view/autoplay.hpp"

namespace clew::arcade {
namespace {

constexpr Ticks longest_rival_run = seconds(20 * 60);

class RivalsScreen final : public Screen {
 public:
  RivalsScreen(Arcade& arcade, sim::Setup setup)
      : arcade_(arcade), entry_(arcade.entry(setup.game)), setup_(std::move(setup)) {}

  std::string_view name() const override { return "rivals"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    draw_menu(arcade_, page_, aside(arcade_, text("lobby.race")), [&](Rect& column) {
      ui::add_paragraph(ui, column, text(entry_.profile.ghost_figure ? "race.about" : "race.about_splits"),
                        ui.theme.note());
      ui::add_grid(ui, column, rivals(), is_low_screen(arcade_) ? 2 : 1);
      ui::add_paragraph(ui, column, text(arcade_.hooks.address.empty() ? "race.friend" : "race.friend_link"),
                        ui.theme.note(), 0);
    });
  }

 private:
  std::vector<ui::Choice> rivals() {
    std::vector<ui::Choice> all;
    const std::vector<const store::Record*> rows =
        store::scoreboard(arcade_.runs.records(), catalog::Board::of(setup_));
    if (!rows.empty()) {
      all.push_back({.sign = "person",
                     .label = arcade_.text("race.best"),
                     .act = [this, id = rows.front()->id] { race_run(id); },
                     .note = arcade_.text("run.points", {{"score", rows.front()->result.tally.score}})});
    }
    for (const bots::Skill skill : {bots::Skill::novice, bots::Skill::regular, bots::Skill::expert}) {
      const std::string_view skill_name = name_of(skill);
      all.push_back(
          {"ghost", arcade_.text("race." + std::string(skill_name)), [this, skill_name] { race_bot(skill_name); }});
    }
    return all;
  }

  void race_run(const std::string& id) {
    std::optional<sim::Replay> replay = arcade_.runs.open(id);
    try {
      if (replay) start_run(arcade_, session::race_plan(std::move(*replay)));
    } catch (const Error& error) {
      arcade_.complain(error.what());
    }
  }

  void race_bot(std::string_view skill) {
    stage::Autoplay bot(entry_.definition, setup_, skill);
    bot.run_to(longest_rival_run);
    start_run(arcade_, session::race_plan(bot.run().replay()));
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  sim::Setup setup_;
  ui::Page page_;
};

}  // namespace

void open_rivals(Arcade& arcade, sim::Setup setup) {
  arcade.push(std::make_unique<RivalsScreen>(arcade, std::move(setup)));
}

}  // namespace clew::arcade
