#include "render/quality.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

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

constexpr size_t frames_per_verdict = 20;
/// The slowest frames take half as long again as the usual one, and showing a software frame takes a few milliseconds
/// more, which are not in the time that the governor is given. All that must fit in a 60th of a second.
constexpr float slow_in_software = 9.5F;
constexpr float slow_on_a_gpu = 22;
constexpr float roomy = 7;
/// Frames are slow at this many times the display's own pace.
constexpr float slow_beyond_pace = 1.3F;
/// A step has helped if frames take less than this share of what they took.
constexpr float helped = 0.88F;
/// In verdicts. A step up on a GPU is a guess, and a wrong one stutters, so it is made seldom.
constexpr int least_gpu_patience = 15;
constexpr int most_gpu_patience = 360;
constexpr int most_software_patience = 60;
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

void Governor::note_frame(float milliseconds, bool had_a_world) {
  all_had_worlds_ = all_had_worlds_ && had_a_world;
  frames_.push_back(milliseconds);
  if (frames_.size() < frames_per_verdict) return;
  std::ranges::sort(frames_, std::greater{});
  // A quarter of the frames may be slower, so that a stall or two counts for nothing.
  const float usual = frames_[frames_per_verdict / 4];
  software_ ? judge_software(usual) : judge_gpu(usual);
  frames_.clear();
  all_had_worlds_ = true;
}

void Governor::judge_software(float milliseconds) {
  if (milliseconds > slow_in_software && rung_ < lowest_rung_) {
    ++rung_;
    patience_ = std::min(2 * patience_ + 1, most_software_patience);
    waited_ = 0;
  } else if (frames_[1] < roomy && rung_ > 1) {
    step_up_in_time();
  }
}

void Governor::judge_gpu(float milliseconds) {
  if (milliseconds > std::max(slow_on_a_gpu, pace_ * slow_beyond_pace) || (descent_ && descent_->probing))
    return descend(milliseconds);
  descent_.reset();
  if (milliseconds < pace_ * helped) pace_ = 0;
  if (rung_ > 0) step_up_in_time();
}

// Frames keep time with the display, so several steps may change nothing before one halves them. Whether any will is
// seen on the lowest rung. If none does, it is the display that is slow, and the steps are undone.
void Governor::descend(float milliseconds) {
  waited_ = 0;
  if (!descent_) {
    descent_ = {rung_, milliseconds};
    patience_ = std::clamp(2 * patience_, least_gpu_patience, most_gpu_patience);
    rung_ = std::min(rung_ + 1, lowest_rung_);
    return;
  }
  const bool quicker = milliseconds < descent_->milliseconds * helped;
  if (std::exchange(descent_->probing, false) && quicker) {
    rung_ = std::min(descent_->best + 2, lowest_rung_);
    return;
  }
  if (quicker) {
    descent_->best = rung_;
    descent_->milliseconds = milliseconds;
  }
  if (rung_ == lowest_rung_) {
    rung_ = descent_->best;
    pace_ = descent_->milliseconds;
    descent_.reset();
    return;
  }
  descent_->probing = !quicker && !std::exchange(descent_->probed, true);
  rung_ = descent_->probing ? lowest_rung_ : rung_ + 1;
}

void Governor::step_up_in_time() {
  if (!all_had_worlds_ || ++waited_ <= patience_) return;
  --rung_;
  waited_ = 0;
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
