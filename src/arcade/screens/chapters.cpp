#include "arcade/screens/chapters.hpp"

#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/codec.hpp"
#include "stage/cutscene/cutscene_player.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// Runs from before there were chapters have only `levels`, the number that they won.
size_t chapters_reached(const store::Records& records, const std::string& game, const Chapters& chapters) {
  int64_t reached = 1;
  for (const auto& [id, record] : records) {
    if (record.game != game || !record.trial.empty() || std::ranges::count(chapters.modes, record.mode) == 0) continue;
    for (const auto& [key, further] : {std::pair{"reached", 0}, {"levels", 1}}) {
      const Value* found = record.result.tally.details.find(key);
      if (found != nullptr && found->kind() == Value::Kind::whole)
        reached = std::max(reached, std::min<int64_t>(found->as_whole(INT64_MIN, INT64_MAX), INT16_MAX) + further);
    }
  }
  return std::min(static_cast<size_t>(reached), chapters.chapter.size());
}

/// One scene, to its end or to any press.
class CutsceneScreen final : public SceneScreen {
 public:
  CutsceneScreen(Arcade& arcade, const GameEntry& entry, const Chapters& chapters, const std::string& name)
      : arcade_(arcade),
        entry_(entry),
        chapters_(chapters),
        scene_(stage::load_cutscenes(std::vector<std::string_view>(chapters.scripts.begin(), chapters.scripts.end()))
                   .at(name)),
        stage_(arcade.frontend.stage()),
        player_(stage_, scene_) {
    stage_.mixer.load_sounds(chapters.sounds);
  }

  std::string_view name() const override { return "cutscene"; }
  bool keeps_awake() const override { return true; }
  void hide() override {}

  void update(float dt, bool on_top) override {
    arcade_.feature(entry_);
    stage_.mixer.play_music(chapters_.music);
    if (on_top) player_.animate(dt);
  }

  void draw_scene(bool /*on_top*/) override {
    const auto colour = [](const std::string& text) { return parse_colour(text).value_or(Colour(1)); };
    player_.draw({colour(chapters_.ground), colour(chapters_.surround), chapters_.border, chapters_.trim});
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    if (!player_.done() && !ui.take(ui::Command::back) && !ui.take(ui::Command::confirm) &&
        !ui.devices().pointer().released)
      return;
    stage_.mixer.hush();
    arcade_.pop();
  }

 private:
  Arcade& arcade_;
  const GameEntry& entry_;
  Chapters chapters_;
  stage::Cutscene scene_;
  stage::Stage stage_;
  stage::CutscenePlayer player_;
};

class ChaptersScreen final : public Screen {
 public:
  ChaptersScreen(Arcade& arcade, const GameEntry& entry, Chapters chapters, RunPlan plan)
      : arcade_(arcade),
        entry_(entry),
        chapters_(std::move(chapters)),
        plan_(std::move(plan)),
        reached_(chapters_reached(arcade.runs.records(), entry.id, chapters_)) {}

  std::string_view name() const override { return "chapters"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    draw_menu(arcade_, page_, {.heading = arcade_.text(entry_.phrase("chapters.heading")), .width = 1000},
              [&](Rect& column) {
                ui::add_paragraph(ui, column, arcade_.text(entry_.phrase("chapters.about")), ui.theme.note());
                for (size_t index = 0; index < reached_; ++index) {
                  const Chapter& chapter = chapters_.chapter[index];
                  const std::vector<ui::Choice> choices = choices_in(chapter, index == 0);
                  ui::add_paragraph(ui, column, arcade_.text(entry_.phrase("chapters." + chapter.id)),
                                    ui.theme.title(24), ui::gap);
                  ui::choice_rows(ui, choices, column.take_top(ui::choices_height(ui, choices, column.w), ui::gap));
                }
              });
  }

 private:
  std::vector<ui::Choice> choices_in(const Chapter& chapter, bool first) {
    std::vector<ui::Choice> choices;
    if (first || !chapter.tuning.as_map().empty())
      choices.push_back({"play", arcade_.text("lobby.play"), [this, &chapter] { play(chapter); }, "", chapter.id});
    for (const std::string& scene : chapter.scenes) {
      const auto watch = [this, &scene] {
        arcade_.push(std::make_unique<CutsceneScreen>(arcade_, entry_, chapters_, scene));
      };
      choices.push_back({"eye", arcade_.text(entry_.phrase("scenes." + scene)), watch, "", scene});
    }
    return choices;
  }

  void play(const Chapter& chapter) {
    RunPlan plan = plan_;
    catalog::apply_tuning(entry_.definition, plan.setup, chapter.tuning);
    start_run(arcade_, plan);
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  Chapters chapters_;
  RunPlan plan_;
  size_t reached_;
  ui::Page page_;
};

}  // namespace

std::optional<Chapters> chapters_of(const GameEntry& entry, const std::string& mode) {
  const std::string path = entry.definition.asset_path("chapters.toml");
  if (!content::find_asset(path)) return std::nullopt;
  auto chapters = in_file(path, [&] { return decoded<Chapters>(content::toml_asset(path)); });
  return std::ranges::count(chapters.modes, mode) > 0 ? std::optional(std::move(chapters)) : std::nullopt;
}

void open_chapters(Arcade& arcade, const GameEntry& entry, Chapters chapters, RunPlan plan) {
  arcade.push(std::make_unique<ChaptersScreen>(arcade, entry, std::move(chapters), std::move(plan)));
}

}  // namespace clew::arcade
