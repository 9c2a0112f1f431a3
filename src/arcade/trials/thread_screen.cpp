// The Thread's map: its trials along a red thread, a night to a row, under their chapters.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/telling.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "content/translation.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/thread_progress.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using catalog::ThreadTrial;

constexpr float largest_bead = 84;
constexpr float bead_title_height = 46;
/// With less for each trial, there is no room for titles under the beads.
constexpr float least_width_for_title = 120;
constexpr float wool_width = 5;
constexpr float locked_opacity = 0.35F;

std::string opening_of(int32_t chapter) { return "opening_" + std::to_string(chapter); }
std::string closing_of(int32_t chapter) { return "closing_" + std::to_string(chapter); }

std::vector<std::string> unseen(const Arcade& arcade, std::vector<std::string> scenes) {
  std::erase_if(scenes, [&](const std::string& scene) { return arcade.preferences.find(seen_key(scene)) != nullptr; });
  return scenes;
}

/// A length of thread that sags a little.
void draw_wool(render::Canvas& canvas, Vec2 from, Vec2 to, Vec2 sag) {
  std::array<Vec2, 13> points;
  for (size_t index = 0; index < points.size(); ++index) {
    const float along = static_cast<float>(index) / (points.size() - 1);
    points[index] = glm::mix(from, to, along) + sag * std::sin(along * tau / 2);
  }
  canvas.stroke(points, wool, wool_width);
}

class ThreadScreen final : public VaseScreen {
 public:
  explicit ThreadScreen(Arcade& arcade) : VaseScreen(arcade) {
    for (const ThreadTrial& trial : progress_.trials()) titles_[trial.id] = title_of(arcade.text, trial);
  }

  std::string_view name() const override { return "thread"; }
  bool is_still() const override { return true; }

  void enter() override {
    progress_ = store::ThreadProgress(arcade_.runs.records());
    const ThreadTrial* next = progress_.next();
    if (!std::exchange(entered_, true) && next != nullptr) to_reveal_ = next->id;
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    if (!to_reveal_.empty()) ui.reveal(std::exchange(to_reveal_, ""));
    const std::string heading = arcade_.text("thread.counted", {{"medals", progress_.count(sim::Medal::bronze)},
                                                                {"golds", progress_.count(sim::Medal::gold)},
                                                                {"all", progress_.trials().size()}});
    chosen_ = nullptr;
    draw_menu(arcade_, page_, {.heading = heading, .width = 1080}, [&](Rect& column) {
      for (int32_t chapter = 1; chapter <= catalog::chapter_count; ++chapter) draw_chapter(column, chapter);
      ui::add_paragraph(ui, column, arcade_.text("thread.looks"), ui.theme.note(), 0);
    });
    if (chosen_ != nullptr) play_in_thread(arcade_, *chosen_);
  }

 private:
  void draw_chapter(Rect& column, int32_t chapter) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    Rect head = ui::add_row(column);
    if (progress_.short_of_passing(chapter) == 0) offer_scene(head, closing_of(chapter), "thread.closing", "flag");
    if (progress_.is_open(chapter)) offer_scene(head, opening_of(chapter), "thread.opening", "book");
    render::TextStyle style = ui.theme.title(28);
    style.widest = head.w;
    ui.canvas().text(text.at("thread.chapters").as_list().at(chapter - 1).as_text(), head.at(0, 0.5F), style);
    if (!progress_.is_open(chapter) && progress_.is_open(chapter - 1)) {
      ui::add_paragraph(ui, column, text("thread.locked", {{"count", progress_.short_of_passing(chapter - 1)}}),
                        ui.theme.note());
    }

    std::map<int32_t, std::vector<const ThreadTrial*>> nights;
    for (const ThreadTrial& trial : progress_.trials()) {
      if (trial.chapter == chapter) nights[trial.night].push_back(&trial);
    }
    const render::Canvas::Saved saved = ui.canvas().save();
    if (!progress_.is_open(chapter)) ui.canvas().fade(locked_opacity);
    draw_nights(column, nights);
    column.take_top(ui::gap);
  }

  void offer_scene(Rect& head, const std::string& scene, const char* label, std::string_view sign) {
    ui::Ui& ui = arcade_.ui;
    const std::string words = head.w > 4 * least_width_for_title ? arcade_.text(label) : "";
    const ui::ButtonStyle style{.id = scene, .size = 19, .sign = sign};
    const float width = words.empty() ? head.h : ui::button_width(ui, words, style);
    if (ui::button(ui, head.take_right(width, ui::gap), words, style)) open_scenes(arcade_, {scene}, [] {});
    ui::describe(ui, {.name = arcade_.text(label)});
  }

  /// The thread comes in from the left, and turns back along the second night.
  void draw_nights(Rect& column, const std::map<int32_t, std::vector<const ThreadTrial*>>& nights) {
    std::vector<std::pair<const ThreadTrial*, Rect>> beads;
    bool backwards = false;
    for (const auto& [night, trials] : nights) {
      const auto count = static_cast<int>(trials.size());
      const float width = column.w / static_cast<float>(count);
      const Rect row = column.take_top(std::min(width, largest_bead) +
                                       (width < least_width_for_title ? ui::gap : bead_title_height));
      for (int index = 0; index < count; ++index)
        beads.emplace_back(trials[index], row.column(backwards ? count - 1 - index : index, count, 0));
      backwards = !backwards;
    }
    if (beads.empty()) return;
    Vec2 from{column.x, bead_of(beads.front().second).centre().y};
    for (const auto& [trial, cell] : beads) {
      const Vec2 to = bead_of(cell).centre();
      const Vec2 sag = to.y > from.y + 1 ? Vec2(cell.w / 2 - wool_width, 0) : Vec2(0, ui::gap);
      draw_wool(arcade_.ui.canvas(), std::exchange(from, to), to, sag);
    }
    draw_wool(arcade_.ui.canvas(), from, {backwards ? column.right() : column.x, from.y}, {0, ui::gap / 2});
    for (const auto& [trial, cell] : beads) draw_bead(*trial, cell);
  }

  static Rect bead_of(Rect cell) {
    const float side = std::min(cell.w, largest_bead);
    return Rect::around({cell.centre().x, cell.y + side / 2}, Vec2(side)).inset(side / 12);
  }

  void describe_bead(const ThreadTrial& trial, bool open) const {
    const content::Phrases& text = arcade_.text;
    const sim::Medal medal = progress_.medal(trial.id);
    const std::string name =
        ui::listed({open ? titles_.at(trial.id) : "", text(arcade_.entry(trial.game).phrase("title")),
                    medal == sim::Medal::none ? "" : text("trial.medals." + std::string(name_of(medal)))});
    ui::describe(arcade_.ui, {.name = name, .available = open});
  }

  void draw_bead(const ThreadTrial& trial, Rect cell) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    const bool open = progress_.is_open(trial.chapter);
    const ui::Hotspot spot = ui.hotspot(trial.id, cell);
    if (spot.chosen && open) {
      ui.sound("ui_confirm");
      chosen_ = &trial;
    }
    if (ui.transcript != nullptr) describe_bead(trial, open);
    const Rect bead = bead_of(cell);
    const float radius = bead.w / 2 * (1 + spot.glow / 10);
    canvas.disc(bead.centre(), radius + 2, glm::mix(wool, ui.theme.accent, spot.glow));
    canvas.disc(bead.centre(), radius - 2 - 2 * spot.glow, glaze);
    canvas.icon(arcade_.picture(arcade_.entry(trial.game).icon("emblem")), bead.centre(), 1.6F * radius);
    if (const sim::Medal medal = progress_.medal(trial.id); medal != sim::Medal::none)
      canvas.icon(arcade_.picture(stage::medal_picture(medal)), bead.at(0.95F, 0.75F), 0.6F * bead.w);
    if (!open || cell.w < least_width_for_title) return;
    ui::paragraph(ui, ui::literal(titles_.at(trial.id)),
                  {cell.x + ui::gap / 2, bead.bottom() + ui::gap, cell.w - ui::gap, 0},
                  {18, glm::mix(ui.theme.text, ui.theme.accent, spot.glow), render::Align::centre});
  }

  store::ThreadProgress progress_{arcade_.runs.records()};
  std::map<std::string, std::string> titles_;
  const ThreadTrial* chosen_ = nullptr;
  std::string to_reveal_;
  bool entered_ = false;
  ui::Page page_;
};

}  // namespace

std::string title_of(const content::Phrases& text, const ThreadTrial& trial) {
  return content::translated(text, content::toml_asset(trial.path).at("title").as_text());
}

void open_thread(Arcade& arcade) {
  arcade.go_home();
  if (!arcade.is_home("thread")) arcade.push(std::make_unique<ThreadScreen>(arcade));
}

void play_in_thread(Arcade& arcade, const ThreadTrial& trial) {
  open_thread(arcade);
  std::vector<std::string> scenes{opening_of(trial.chapter)};
  if (trial.chapter > 1) scenes.insert(scenes.begin(), closing_of(trial.chapter - 1));
  open_scenes(arcade, unseen(arcade, std::move(scenes)),
              [&arcade, trial] { start_run(arcade, session::trial_plan(trial)); });
}

void go_on_in_thread(Arcade& arcade, const std::string& id) {
  const store::ThreadProgress progress(arcade.runs.records());
  if (const ThreadTrial* next = progress.next(id)) return play_in_thread(arcade, *next);
  open_thread(arcade);
  if (progress.short_of_passing(catalog::chapter_count) == 0)
    open_scenes(arcade, unseen(arcade, {closing_of(catalog::chapter_count)}), [] {});
}

}  // namespace clew::arcade
