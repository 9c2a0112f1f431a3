#include "render/quality.hpp"

#include <algorithm>
#include <array>

namespace clew::render {
namespace {

constexpr std::array<Detail, 9> ladder{{{1, true},
                                        {1, false},
                                        {0.85F, false},
                                        {0.75F, false},
                                        {0.66F, false},
                                        {0.58F, false},
                                        {0.5F, false},
                                        {0.4F, false},
                                        {0.33F, false}}};
constexpr size_t half_scale_rung = 6;

constexpr int frames_per_verdict = 20;
/// Showing a software frame takes a few milliseconds more, which are not in the time that the governor is given.
constexpr float slow_in_software = 13.5F;
constexpr float slow_on_a_gpu = 22;
constexpr float roomy = 8.5F;
/// What two cores can shade in a frame, and the least that is ever shaded.
constexpr float affordable_pixels = 960 * 540;
constexpr float fewest_pixels = 640 * 360;

}  // namespace

void Governor::start(Quality quality, bool software, int pixels) {
  *this = {};
  quality_ = quality;
  software_ = software;
  const auto shaded = [&](size_t rung) { return pixels * ladder[rung].scale * ladder[rung].scale; };
  lowest_rung_ = half_scale_rung;
  while (lowest_rung_ + 1 < ladder.size() && shaded(lowest_rung_ + 1) >= fewest_pixels * 0.95F) ++lowest_rung_;
  if (!software) return;
  rung_ = 1;
  while (rung_ < lowest_rung_ && shaded(rung_) > affordable_pixels) ++rung_;
}

void Governor::note_frame(float milliseconds) {
  slow_ += milliseconds > (software_ ? slow_in_software : slow_on_a_gpu) ? 1 : 0;
  roomy_ += milliseconds < roomy ? 1 : 0;
  if (++frames_ < frames_per_verdict) return;
  if (slow_ > frames_per_verdict / 4 && rung_ < lowest_rung_) {
    ++rung_;
    patience_ = std::min(2 * patience_ + 1, 60);
    waited_ = 0;
  } else if (software_ && roomy_ >= frames_per_verdict - 1 && rung_ > 1 && ++waited_ > patience_) {
    --rung_;
    waited_ = 0;
  }
  frames_ = slow_ = roomy_ = 0;
}

Detail Governor::detail() const {
  switch (quality_) {
    case Quality::low: return ladder[half_scale_rung];
    case Quality::medium: return ladder[1];
    case Quality::high: return ladder[0];
    default: return ladder[rung_];
  }
}

}  // namespace clew::render
