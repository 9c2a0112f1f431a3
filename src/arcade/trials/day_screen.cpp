// The day's thread: its five legs, and the one result that is shared of them.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "arcade/trials/telling.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "core/text.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/calendar.hpp"
#include "store/days_thread.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float leg_height = 72;
constexpr float leg_icon_side = 56;
constexpr float leg_time_width = 84;
constexpr Pixels day_picture_size{1200, 1040};
constexpr float day_picture_units = 600;

struct Leg {
  const GameEntry* entry = nullptr;
  catalog::TrialFile file;
  std::optional<store::Record> played;
  /// The id of its save, while it is suspended.
  std::string save;

  sim::Medal medal() const { return played ? catalog::trial_medal(played->result.tally) : sim::Medal::none; }
  bool is_met() const { return played && played->result.outcome == sim::Outcome::won; }
  std::string twist(const content::Phrases& text, const char* part) const {
    return text(entry->phrase("twists." + file.twists.back() + "." + part));
  }
};

std::vector<Leg> legs_of(Arcade& arcade, const std::string& date) {
  const std::vector<store::Record> saves = store::suspended_runs(arcade.files);
  std::vector<Leg> legs;
  for (const GameEntry& entry : arcade.entries) {
    if (!store::has_leg(entry.definition)) continue;
    Leg& leg = legs.emplace_back(Leg{&entry, store::leg_of(entry.definition, date)});
    if (const store::Record* record = store::leg_played(arcade.runs.records(), entry.id, date)) leg.played = *record;
    for (const store::Record& save : saves) {
      if (save.game == entry.id && save.notes.leg == date) leg.save = save.id;
    }
  }
  return legs;
}

/// Only the first try is marked as the one that counts.
void play_leg(Arcade& arcade, Leg leg, const std::string& date) {
  if (!leg.played && !leg.save.empty()) return resume_run(arcade, leg.save);
  const content::Phrases& text = arcade.text;
  leg.file.trial.story = text("day.twist", {{"name", leg.twist(text, "name")}, {"about", leg.twist(text, "about")}});
  RunPlan plan = session::trial_plan(std::move(leg.file));
  if (!leg.played) plan.leg = date;
  start_run(arcade, plan);
}

class DayScreen final : public VaseScreen {
 public:
  DayScreen(Arcade& arcade, std::string date) : VaseScreen(arcade), date_(std::move(date)) {}

  std::string_view name() const override { return "day"; }
  bool is_still() const override { return true; }
  void enter() override { legs_ = legs_of(arcade_, date_); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const auto next = std::ranges::find_if(legs_, [](const Leg& leg) { return !leg.played; });
    std::vector<ui::Choice> foot;
    if (next != legs_.end()) {
      foot.push_back(
          {"play", text(next->save.empty() ? "day.play" : "day.resume", {{"game", text(next->entry->phrase("title"))}}),
           [this, next] { play_leg(arcade_, *next, date_); }, "", "next"});
    } else {
      foot.push_back({"copy", text("end.share"), [this] { arcade_.copy(shared_text(), arcade_.text("notice.copied")); },
                      "", "next"});
      foot.push_back({"picture", text("day.picture"), [this] { save_picture(); }});
    }
    foot.push_back(back_choice(arcade_));
    page_.draw(
        ui, {.heading = heading(), .width = 760, .foot_first = true},
        [&](Rect& column) {
          for (const Leg& leg : legs_) {
            const Rect row = column.take_top(leg_height, ui::gap / 2);
            const ui::Hotspot spot = ui.hotspot(leg.entry->id, row);
            draw_leg(leg, row, spot.glow);
            if (spot.chosen) play_leg(arcade_, leg, date_);
          }
          column.take_top(ui::gap / 2);
          ui::add_paragraph(ui, column, next != legs_.end() ? text("day.about") : total() + " " + text("day.practice"),
                            ui.theme.note(), 0);
        },
        foot);
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string heading() const { return arcade_.text("day.heading") + " · " + date_; }

  /// Bronze is worth one point, silver two and gold three.
  std::string total() const {
    size_t points = 0;
    for (const Leg& leg : legs_) points += index_of(leg.medal());
    return arcade_.text("day.total", {{"points", points}, {"most", legs_.size() * index_of(sim::Medal::gold)}});
  }

  void draw_leg(const Leg& leg, Rect row, float glow) const {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    const content::Phrases& text = arcade_.text;
    ui::row_ground(ui, row, glow);
    row = row.inset(ui::gap, 0);
    canvas.icon(arcade_.picture(leg.entry->icon("emblem")), row.take_left(leg_icon_side, ui::gap).centre(),
                leg_icon_side);
    canvas.icon(arcade_.picture(stage::medal_picture(leg.medal())), row.take_right(leg_icon_side).centre(),
                leg_icon_side);
    if (leg.played) {
      canvas.text(leg.is_met() ? trial_time(leg.played->result.ticks) : text("day.missed"),
                  row.take_right(leg_time_width, ui::gap).at(1, 0.5F),
                  {.size = 21, .colour = ui.theme.text, .align = render::Align::right, .widest = leg_time_width});
    }
    canvas.text(text(leg.entry->phrase("title")), row.at(0, 0.3F),
                {.size = 23, .colour = ui.theme.text, .widest = row.w});
    canvas.text(leg.twist(text, "name"), row.at(0, 0.72F), {.size = 19, .colour = ui.theme.quiet, .widest = row.w});
  }

  std::string shared_text() const {
    const content::Phrases& text = arcade_.text;
    std::vector<std::string> lines{"Clew · " + heading()};
    for (const Leg& leg : legs_) {
      lines.push_back(text("day.marks." + std::string(name_of(leg.medal()))) + " " + text(leg.entry->phrase("title")) +
                      (leg.is_met() ? " " + trial_time(leg.played->result.ticks) : "") +
                      (leg.played->notes.slowed ? " · " + text("run.slowed") : ""));
    }
    lines.push_back(total());
    if (!arcade_.hooks.address.empty()) lines.push_back(arcade_.hooks.address + "?thread=1");
    return joined(lines, "\n");
  }

  void save_picture() const {
    ui::Ui& ui = arcade_.ui;
    render::Layer layer;
    layer.reshape(day_picture_size);
    const auto draw_sheet = [&] {
      Rect sheet = ui.canvas().bounds().inset(2 * ui::gap);
      Rect head = sheet.take_top(leg_icon_side, ui::gap);
      ui.canvas().icon(arcade_.picture("icons#clew"), head.take_left(head.h, ui::gap).centre(), head.h);
      ui.canvas().text("Clew · " + heading(), head.at(0, 0.5F), ui.theme.title(28));
      for (const Leg& leg : legs_) draw_leg(leg, sheet.take_top(leg_height, ui::gap / 2), 0);
      ui.canvas().text(total(), sheet.at(1, 0.6F), {23, ui.theme.accent, render::Align::right});
    };
    arcade_.frontend.graphics.draw_into(layer, draw_sheet, ui.theme.panel, day_picture_units);
    arcade_.export_file("thread-" + date_ + ".png", render::encode_png(layer.read()));
  }

  std::string date_;
  std::vector<Leg> legs_;
  ui::Page page_;
};

}  // namespace

void open_day(Arcade& arcade, const std::string& date) {
  arcade.go_home();
  if (!arcade.is_home("day")) arcade.push(std::make_unique<DayScreen>(arcade, date));
}

void go_on_in_day(Arcade& arcade, const std::string& date) {
  open_day(arcade, date);
  const std::vector<Leg> legs = legs_of(arcade, date);
  const auto next = std::ranges::find_if(legs, [](const Leg& leg) { return !leg.played; });
  if (next != legs.end()) play_leg(arcade, *next, date);
}

}  // namespace clew::arcade
