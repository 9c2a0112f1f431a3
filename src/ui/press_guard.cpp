#include "ui/press_guard.hpp"

#include <algorithm>

namespace clew::ui {
namespace {

constexpr float double_press_seconds = 0.45F;
constexpr float gap_seconds = 0.65F;
constexpr float reaction_seconds = 0.3F;

bool points(Press press) { return press.control == platform::Control::mouse_left; }

}  // namespace

void PressGuard::pass(float seconds) {
  blind_for_ = std::max(blind_for_ - seconds, 0.F);
  for (Remembered& each : recent_) each.age += seconds;
  for (Remembered& each : barred_) each.age += seconds;
  std::erase_if(recent_, [](const Remembered& each) { return each.age > gap_seconds; });
  lift_old_bars();
}

void PressGuard::lift_old_bars() {
  const float longest = waits_for_gap() ? gap_seconds : double_press_seconds;
  std::erase_if(barred_, [&](const Remembered& each) { return each.age > longest; });
}

void PressGuard::begin(Change change, float reach) {
  change_ = change;
  reach_ = reach;
  blind_for_ = change == Change::surprise ? reaction_seconds : 0;
  barred_.clear();
  if (waits_for_gap()) {
    barred_ = recent_;
  } else if (!recent_.empty() && (change == Change::choice || points(recent_.back().press))) {
    barred_ = {recent_.back()};
  }
  lift_old_bars();
}

bool PressGuard::repeats(Press press, Press before) const {
  // Capturing the mouse moves it, and a drumming thumb wanders. Among buttons, a click elsewhere is a new wish.
  const bool anywhere = !points(press) || change_ == Change::choice || change_ == Change::result;
  return press.control == before.control && (anywhere || glm::distance(press.at, before.at) <= reach_);
}

bool PressGuard::admits(Press press) {
  recent_.push_back({press});
  const bool repeated = std::ranges::any_of(barred_, [&](const Remembered& it) { return repeats(press, it.press); });
  if (repeated && waits_for_gap()) barred_.push_back({press});
  // Two presses with another between them are no double press.
  if (!repeated && !waits_for_gap()) barred_.clear();
  return !repeated && blind_for_ == 0;
}

}  // namespace clew::ui
