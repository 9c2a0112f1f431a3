// The scenes that open and close the Thread's chapters.
#include "arcade/screens/screens.hpp"
#include "arcade/trials/telling.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "stage/cutscene/cutscene_player.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {
namespace {

class TellingScreen final : public SceneScreen {
 public:
  TellingScreen(Arcade& arcade, std::vector<std::string> names, std::function<void()> then)
      : arcade_(arcade), names_(std::move(names)), then_(std::move(then)) {
    scenes_ = stage::load_cutscenes(std::vector<std::string_view>(telling_.scripts.begin(), telling_.scripts.end()));
  }

  std::string_view name() const override { return "scene"; }
  bool keeps_awake() const override { return true; }
  void enter() override { arcade_.ui.guard(ui::Change::surprise); }
  void hide() override { player_.reset(); }

  void update(float dt, bool on_top) override {
    arcade_.feature(arcade_.entry(telling_.teller));
    if (!player_) {
      stage_.mixer.load_sounds(telling_.sounds);
      stage_.mixer.play_music(telling_.music);
      player_.emplace(stage_, scenes_.at(names_[told_]));
    }
    if (on_top) player_->animate(dt);
  }

  void draw_scene(bool /*on_top*/) override { player_->draw({terracotta, glaze, telling_.border, telling_.trim}); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const ui::Ui::Zoomed zoomed = ui.zoom();
    ui::paragraph(ui, arcade_.text("thread.skip"), Rect(zoomed.screen).take_bottom(34).inset(16, 0),
                  {18, ui.theme.quiet, render::Align::right});
    const bool skipped = ui.take(ui::Command::confirm) || ui.take(ui::Command::back) || ui.devices().pointer().released;
    if (skipped || player_->done()) go_on();
  }

 private:
  void go_on() {
    stage_.mixer.hush();
    arcade_.preferences.set(Value::map({{seen_key(names_[told_]), true}}));
    if (told_ + 1 == names_.size()) {
      arcade_.pop();
      return then_();
    }
    player_.emplace(stage_, scenes_.at(names_[++told_]));
    arcade_.ui.guard(ui::Change::choice);
  }

  Arcade& arcade_;
  stage::Stage stage_ = arcade_.frontend.stage();
  Telling telling_ = Telling::load();
  stage::Cutscenes scenes_;
  std::vector<std::string> names_;
  std::function<void()> then_;
  size_t told_ = 0;
  std::optional<stage::CutscenePlayer> player_;
};

}  // namespace

void open_scenes(Arcade& arcade, std::vector<std::string> names, std::function<void()> then) {
  if (names.empty()) return then();
  once_fetched(arcade, arcade.entry(Telling::load().teller),
               [&arcade, names = std::move(names), then = std::move(then)] {
                 arcade.push(std::make_unique<TellingScreen>(arcade, names, then));
               });
}

}  // namespace clew::arcade
