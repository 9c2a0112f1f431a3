// How much work a frame's picture is given, and the governor that fits that to the machine.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/fields.hpp"

namespace clew::render {

CLEW_ENUM(Quality, automatic, low, medium, high)

struct Detail {
  /// The world's resolution as a share of the screen's. Text and the HUD are always at full resolution.
  float scale = 1;
  /// Anti-aliasing, bloom and shadow maps.
  bool effects = false;

  bool operator==(const Detail&) const = default;
};

class Governor {
 public:
  /// A software renderer starts without effects, and at a scale that suits `pixels`.
  void start(Quality quality, bool software, int pixels);

  /// Takes how long a frame's work took on a software renderer, or how far apart the frames are on a GPU. A frame with
  /// no world in it, such as a page of a story, does not show that there is room for a finer one.
  void note_frame(float milliseconds, bool had_a_world = true);

  Detail detail() const;
  bool is_for_software() const { return software_; }

 private:
  struct Descent {
    /// The highest rung that is as quick as any below it, and its time.
    size_t best = 0;
    float milliseconds = 0;
    /// The lowest rung is being tried out of turn.
    bool probing = false;
    bool probed = false;
  };

  void judge_software(float milliseconds);
  void judge_gpu(float milliseconds);
  void descend(float milliseconds);
  void step_up_in_time();

  Quality quality_ = Quality::high;
  bool software_ = false;
  size_t rung_ = 0;
  size_t lowest_rung_ = 0;
  /// Since the last verdict.
  std::vector<float> frames_;
  bool all_had_worlds_ = true;
  /// In milliseconds: how far apart frames are however little is drawn, where that is more than a 60th of a second.
  float pace_ = 0;
  /// Where the steps down began, while frames have been slow ever since.
  std::optional<Descent> descent_;
  /// Each step down makes the next step up wait longer, so that the picture settles.
  int patience_ = 0;
  int waited_ = 0;
};

}  // namespace clew::render
