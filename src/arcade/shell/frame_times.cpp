#include "arcade/shell/frame_times.hpp"

#include <fmt/core.h>

#include "ui/widgets.hpp"

#include "render/gl/draw_calls.hpp"

namespace clew::arcade {
namespace {

constexpr size_t frames_kept = 120;
constexpr float budget = 1000.F / 60;

}  // namespace

void FrameTimes::note(float milliseconds) {
  times_.push_back(milliseconds);
  if (times_.size() > frames_kept) times_.pop_front();
}

void FrameTimes::draw(stage::Frontend& frontend) {
  const int64_t calls = render::draw_calls.made - std::exchange(calls_before_, render::draw_calls.made);
  if (!shown_ || times_.empty()) return;
  ui::Ui& ui = frontend.ui;
  Rect box{14, ui.canvas().bounds().h * 0.3F, 420, 110};
  ui::plate(ui, box);
  box = box.inset(16, 10);
  std::vector<float> sorted(times_.begin(), times_.end());
  std::ranges::sort(sorted);
  const std::string line = frontend.text("frame_times", {{"median", fmt::format("{:.1f}", sorted[sorted.size() / 2])},
                                                         {"worst", fmt::format("{:.1f}", sorted.back())},
                                                         {"scale", std::lround(frontend.graphics.detail.scale * 100)},
                                                         {"calls", calls}});
  ui.canvas().text(line, box.take_top(26).at(0, 0.5F), {.size = 17, .widest = box.w});
  for (size_t index = 0; index < times_.size(); ++index) {
    Rect bar = box.column(static_cast<int>(index), frames_kept, 0);
    ui.canvas().fill(bar.take_bottom(box.h * saturate(times_[index] / budget / 2)),
                     times_[index] > budget ? ui.theme.danger : ui.theme.accent);
  }
  ui.canvas().line(box.at(0, 0.5F), box.at(1, 0.5F), ui.theme.text, 1);
}

}  // namespace clew::arcade
