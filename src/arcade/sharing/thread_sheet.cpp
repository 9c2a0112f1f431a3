#include "arcade/sharing/thread_sheet.hpp"

#include "arcade/screens/captions.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float unrolling_seconds = 2.2F;
constexpr Pixels picture_size{1200, 1320};
constexpr float picture_units = 600;
constexpr float legend_height = 22;

}  // namespace

ThreadSheet::ThreadSheet(Arcade& arcade, const GameEntry& entry, const sim::Replay& replay)
    : arcade_(arcade),
      entry_(entry),
      replay_(replay),
      maps_(stage::trace_threads(entry.definition.rules, replay, entry.profile)),
      legend_(entry.profile.marks),
      shown_(maps_.size() - 1) {
  for (auto& [event, mark] : legend_) event = arcade.text(entry.phrase(std::string("legend.").append(event)));
}

void ThreadSheet::reveal(const stage::Ending::Secret& secret) {
  maps_.back().pins.push_back({secret.at, stage::Mark::prize, maps_.back().thread.size()});
  legend_.emplace_back(secret.name, stage::Mark::prize);
}

void ThreadSheet::draw(Rect box) {
  ui::Ui& ui = arcade_.ui;
  age_ += ui.dt();
  if (maps_.size() > 1) {
    const std::string place =
        arcade_.text("menu.one_of", {{"number", maps_[shown_].level}, {"count", maps_.back().level}});
    if (const int step = ui::cycler(ui, box.take_bottom(40, ui::gap), arcade_.text("end.maze"), place)) {
      shown_ = ui::cycled(shown_, step, maps_.size());
      age_ = 0;
    }
  }
  stage::draw_legend(ui, legend_, box.take_bottom(legend_height, 4));
  stage::draw_thread_map(ui, maps_[shown_], box, ease(saturate(age_ / unrolling_seconds)));
}

void ThreadSheet::save_picture() {
  ui::Ui& ui = arcade_.ui;
  const content::Phrases& text = arcade_.text;
  render::Layer layer;
  layer.reshape(picture_size);
  arcade_.frontend.graphics.draw_into(
      layer,
      [&] {
        Rect sheet = ui.canvas().bounds().inset(24);
        Rect head = sheet.take_top(56, 10);
        ui.canvas().icon(arcade_.picture(entry_.icon("emblem")), head.take_left(56, 12).centre(), 56);
        ui.canvas().text(text(entry_.phrase("title")), head.at(0, 0.3F), ui.theme.title(26));
        ui.canvas().text("Clew · " + run_caption(text, entry_, store::record_of({}, replay_)), head.at(0, 0.8F),
                         {.size = 14, .colour = ui.theme.quiet, .widest = head.w});
        ui.canvas().text(text.number(replay_.result.tally.score), head.at(1, 0.3F),
                         {30, ui.theme.text, render::Align::right});
        stage::draw_legend(ui, legend_, sheet.take_bottom(legend_height, 6));
        stage::draw_thread_map(ui, maps_[shown_], sheet, 1);
      },
      ui.theme.panel, picture_units);
  arcade_.export_file(file_stem(replay_) + "-" + std::to_string(maps_[shown_].level) + ".png",
                      render::encode_png(layer.read()));
}

}  // namespace clew::arcade
