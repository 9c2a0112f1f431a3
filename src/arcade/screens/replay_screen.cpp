// The replay viewer: pause, step, change speed, and seek on a bar marked with what happened.
#include <fmt/core.h>

#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/sharing/copying.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "core/text.hpp"
#include "sim/timeline.hpp"
#include "stage/view/view_runner.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

constexpr std::array speeds{0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F, 16.F};
constexpr int normal_speed = 2;
constexpr int32_t scouted_a_frame = 1500;
constexpr int32_t leap = seconds(5);
constexpr float bar_lingers = 4;
constexpr float one_row_from = 900;
constexpr float button_pitch = ui::row_height + ui::gap;

std::vector<std::string> marked_events(const stage::Profile& profile) {
  std::vector<std::string> names;
  names.reserve(profile.marks.size());
  for (const auto& [event, mark] : profile.marks) names.push_back(event);
  return names;
}

/// A replay can be watched whatever its notes hold.
store::Notes notes_in(const Value& notes) {
  const auto text_at = [](const Value& table, const char* key) {
    const Value* found = table.kind() == Value::Kind::map ? table.find(key) : nullptr;
    return found != nullptr && found->kind() == Value::Kind::text ? typeable(found->as_text(), longest_name) : "";
  };
  store::Notes known{.name = text_at(notes, "name"), .daily = text_at(notes, "daily"), .bot = text_at(notes, "bot")};
  const Value* seats = notes.find("seats");
  if (seats == nullptr || seats->kind() != Value::Kind::list || seats->as_list().size() != sim::both_seats.size())
    return known;
  for (const Value& seat : seats->as_list()) known.seats.push_back({text_at(seat, "name"), text_at(seat, "bot")});
  return known;
}

class ReplayScreen final : public SceneScreen {
 public:
  ReplayScreen(Arcade& arcade, sim::Replay replay)
      : arcade_(arcade),
        entry_(arcade.entry(replay.setup.game)),
        timeline_(entry_.definition.rules, std::move(replay), marked_events(entry_.profile)),
        game_(timeline_.game_at(0)) {}

  std::string_view name() const override { return "replay"; }
  bool is_in_play() const override { return true; }
  bool keeps_awake() const override { return !paused_ && place_ < timeline_.length(); }
  bool is_still() const override { return paused_ && timeline_.scouted() == timeline_.length(); }
  void hide() override { runner_.reset(); }

  void update(float dt, bool /*on_top*/) override {
    arcade_.feature(entry_);
    timeline_.scout(scouted_a_frame);
    if (wanted_) seek(*std::exchange(wanted_, std::nullopt));
    if (!runner_) {
      stage::Stage stage = arcade_.frontend.stage();
      stage.inputs = &timeline_.replay().inputs;
      stage.names = seat_names(arcade_.text, notes_);
      stage.daily = !notes_.daily.empty();
      runner_.emplace(stage, entry_.definition, entry_.make_view, *game_);
      runner_->moment.look_of_hero = look_in(timeline_.replay().notes);
    }
    paused_ = paused_ || arcade_.interrupted;
    arcade_.frontend.mixer.set_paused(paused_);
    if (paused_) return runner_->linger(0);
    if (entry_.profile.movement != stage::Movement::choices) runner_->hurry();
    runner_->advance(dt * speeds[speed_], [&] { return step(); });
  }

  void draw_scene(bool /*on_top*/) override {
    arcade_.ui.enabled = false;
    runner_->draw();
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const ui::Pointer& pointer = ui.devices().pointer();
    const bool touched = !ui.devices().presses().empty() || pointer.moved_by != Vec2(0) || pointer.down;
    left_alone_ = touched || paused_ || place_ == timeline_.length() ? 0 : left_alone_ + ui.dt();
    if (ui.transcript != nullptr) ui.transcript->hear_lines();
    const ui::Ui::Zoomed zoomed = ui.zoom();
    ui.canvas().fade(1 - progress(left_alone_, bar_lingers, bar_lingers + 0.4F));
    Rect box = zoomed.screen.inset(std::max(14.F, (zoomed.screen.w - 1100) / 2), 14).take_bottom(150);
    const int rows = box.w < one_row_from ? 2 : 1;
    box = {box.x, box.y - (rows - 1) * button_pitch, box.w, box.h + (rows - 1) * button_pitch};
    ui::panel(ui, box, 0.88F);
    box = box.inset(20, 12);
    const Rect caption = box.take_top(28);
    draw_bar(box.take_top(42, 6));
    draw_buttons(box, rows);
    // Left and right go on seeking after a button has been clicked or pointed at.
    if (pointer.released || pointer.moved_by != Vec2(0)) ui.lend_focus("bar");
    draw_caption(caption);
    take_keys();
  }

 private:
  bool step() {
    if (place_ >= timeline_.length()) return false;
    game_->step(timeline_.replay().inputs[place_++]);
    return true;
  }

  void seek(int32_t place) {
    place = std::clamp(place, 0, timeline_.length());
    if (place == place_ + 1 && runner_) {
      runner_->hurry();
      step();
      runner_->observe();
      runner_->moment.between = 1;
      runner_->linger(1.F / ticks_per_second);
    } else if (place != place_) {
      runner_.reset();
      game_ = timeline_.game_at(place);
      place_ = place;
    }
    arcade_.trace(Value::map({{"type", "sought"}, {"tick", game_->tick()}}));
  }

  void step_by(int32_t ticks) {
    paused_ = true;
    wanted_ = place_ + ticks;
  }

  void toggle_pause() {
    if (place_ == timeline_.length()) wanted_ = 0;
    paused_ = !paused_ && !wanted_;
  }

  void change_speed(int by) { speed_ = std::clamp<int>(speed_ + by, 0, speeds.size() - 1); }

  void take_keys() {
    ui::Ui& ui = arcade_.ui;
    if (ui.pressed(Control::comma)) step_by(-1);
    if (ui.pressed(Control::dot)) step_by(1);
    if (ui.pressed(Control::minus) || ui.pressed(Control::pad_left_bumper)) change_speed(-1);
    if (ui.pressed(Control::equals) || ui.pressed(Control::pad_right_bumper)) change_speed(1);
    if (ui.pressed(Control::home)) wanted_ = 0;
    if (ui.pressed(Control::end)) wanted_ = timeline_.length();
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

  void draw_bar(Rect box) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    if (ui.pressed(Control::space)) ui.focus("bar");
    const ui::Hotspot spot = ui.hotspot("bar", box, true);
    ui::describe(
        ui, {ui::Role::slider, arcade_.text("menu.watch"),
             arcade_.text("menu.one_of", {{"number", place_ / leap + 1}, {"count", timeline_.length() / leap + 1}})});
    const Rect track = box.inset(10, box.h / 2 - 4);
    const auto share_of = [&](int32_t place) {
      return static_cast<float>(place) / static_cast<float>(std::max(timeline_.length(), 1));
    };
    if (spot.held && (ui.devices().pointer().pressed || ui.devices().pointer().moved_by != Vec2(0))) {
      wanted_ = std::lround(progress(ui.pointer().x, track.x, track.right()) * timeline_.length());
    }
    if (spot.chosen && !ui.devices().pointer().released) toggle_pause();
    if (spot.focused && ui.take(ui::Command::left)) wanted_ = place_ - leap;
    if (spot.focused && ui.take(ui::Command::right)) wanted_ = place_ + leap;

    canvas.fill(track, faded(ui.theme.text, 0.18F), 4);
    canvas.fill({track.x, track.y, track.w * share_of(place_), track.h}, ui.theme.accent, 4);
    for (const sim::Timeline::Cue& cue : timeline_.cues()) {
      const auto mark =
          std::ranges::find(entry_.profile.marks, cue.event.name, &std::pair<std::string, stage::Mark>::first);
      const bool danger = mark != entry_.profile.marks.end() && mark->second == stage::Mark::danger;
      // Milestones stand above the bar and dangers hang below it, so colour is not all that tells them apart.
      const Vec2 foot = track.at(share_of(cue.place), danger ? 1 : 0);
      const float reach = danger ? 9 : (cue.event.milestone ? -13 : -6);
      canvas.line(foot, foot + Vec2(0, reach), danger ? ui.theme.danger : ui.theme.text, cue.event.milestone ? 3 : 2);
    }
    canvas.disc(track.at(share_of(place_), 0.5F), 8 + 3 * spot.glow, ui.theme.text);
  }

  void draw_buttons(Rect box, int rows) {
    const content::Phrases& text = arcade_.text;
    const bool stopped = paused_ || place_ == timeline_.length();
    const std::vector<ui::Choice> winding{
        {stopped ? "play" : "pause", text(stopped ? "replay.play" : "replay.pause"), [&] { toggle_pause(); }, "",
         "run"},
        {"step_back", text("replay.step_back"), [&] { step_by(-1); }, "", "step_back"},
        {"step_on", text("replay.step"), [&] { step_by(1); }, "", "step_on"}};
    std::vector<ui::Choice> others{{"slower", text("replay.slower"), [&] { change_speed(-1); }},
                                   {"faster", text("replay.faster"), [&] { change_speed(1); }}};
    offer_race(others, 2, arcade_, timeline_.replay());
    offer_replay_link(others, arcade_, timeline_.replay(), "replay.link");
    others.push_back(back_choice(arcade_));
    Rect first = rows == 1 ? box.take_left(box.w * 0.41F, ui::gap) : box.take_top(button_pitch);
    ui::add_grid(arcade_.ui, first, winding, static_cast<int>(winding.size()));
    ui::add_grid(arcade_.ui, box, others, static_cast<int>(others.size()));
  }

  void draw_caption(Rect row) {
    ui::Ui& ui = arcade_.ui;
    const sim::Replay& replay = timeline_.replay();
    const std::string clock =
        fmt::format("{}×  {} / {}", speeds[speed_], content::clock_text(game_->tick() / ticks_per_second),
                    content::clock_text(replay.result.ticks / ticks_per_second));
    const float width = ui.canvas().text(clock, row.at(1, 0.5F), {20, ui.theme.text, render::Align::right});
    const store::Record record{.mode = replay.setup.mode,
                               .seed = replay.setup.seed,
                               .custom = replay.setup.custom,
                               .notes = notes_,
                               .revision = replay.setup.revision,
                               .twists = replay.setup.twists,
                               .knot = replay.setup.knot};
    const std::string line = player_caption(arcade_.text, record.notes) + " · " +
                             arcade_.text("run.points", {{"score", replay.result.tally.score}}) + " · " +
                             run_caption(arcade_.text, entry_, record);
    ui.canvas().text(line, row.at(0, 0.5F), {.size = 19, .colour = ui.theme.quiet, .widest = row.w - width - ui::gap});
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  sim::Timeline timeline_;
  store::Notes notes_ = notes_in(timeline_.replay().notes);
  std::unique_ptr<sim::Game> game_;
  std::optional<stage::ViewRunner> runner_;
  int32_t place_ = 0;
  /// Seeking waits for the next update, since it replaces the view.
  std::optional<int32_t> wanted_;
  int speed_ = normal_speed;
  bool paused_ = false;
  float left_alone_ = 0;
};

}  // namespace

void open_replay(Arcade& arcade, sim::Replay replay) {
  const GameEntry& entry = arcade.entry(replay.setup.game);
  once_fetched(arcade, entry, [&arcade, replay = std::move(replay)]() mutable {
    arcade.push(std::make_unique<ReplayScreen>(arcade, std::move(replay)));
  });
}

}  // namespace clew::arcade
