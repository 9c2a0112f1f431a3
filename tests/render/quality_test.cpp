// The governor, on simulated GPUs and displays.
#include "render/quality.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace clew::render {
namespace {

constexpr Detail finest{1, true};

struct Machine {
  Machine() { governor.start(Quality::automatic, false, 1920 * 1080); }

  /// `work` is a frame's milliseconds at full size. Gives the share of the time that passed with the detail `wanted`.
  float run(float seconds, float hertz, float work, Detail wanted = finest) {
    const float refresh = 1000 / hertz;
    float matching = 0;
    for (float passed = 0; passed < 1000 * seconds;) {
      const Detail detail = governor.detail();
      const float frame =
          refresh * std::ceil(work * detail.scale * detail.scale * (detail.effects ? 1.2F : 1) / refresh);
      governor.note_frame(frame);
      passed += frame;
      matching += detail == wanted ? frame : 0;
    }
    return matching / (1000 * seconds);
  }

  Governor governor;
};

TEST(Governor, ASlowDisplayCostsNoDetail) {
  for (const float hertz : {24.F, 30.F, 40.F}) {
    Machine machine;
    machine.run(3, hertz, 4);
    EXPECT_GT(machine.run(120, hertz, 4), 0.999F) << hertz;
  }
}

TEST(Governor, ASlowGpuStepsDownAsFarAsItMustAndMostlyStaysThere) {
  Machine machine;
  machine.run(10, 60, 32);
  EXPECT_GT(machine.run(300, 60, 32, {0.66F, false}), 0.97F);
}

TEST(Governor, DetailComesBackOnceTheLoadHasGone) {
  Machine machine;
  machine.run(10, 60, 60);
  EXPECT_LE(machine.governor.detail().scale, 0.58F);
  machine.run(120, 60, 4);
  EXPECT_EQ(machine.governor.detail(), finest);
}

TEST(Governor, QuickFramesWithNoWorldDoNotRaiseTheScale) {
  Governor governor;
  governor.start(Quality::automatic, true, 1280 * 720);
  const auto scale_after = [&](float milliseconds, bool had_a_world) {
    for (int frame = 0; frame < 1000; ++frame) governor.note_frame(milliseconds, had_a_world);
    return governor.detail().scale;
  };
  EXPECT_EQ(scale_after(15, true), 0.5F);
  EXPECT_EQ(scale_after(3, false), 0.5F);
  EXPECT_EQ(scale_after(3, true), 1);
}

TEST(Governor, OnceACapIsLiftedSlowFramesCountAgain) {
  Machine machine;
  machine.run(10, 30, 4);
  machine.run(2, 60, 4);
  machine.run(5, 60, 25);
  EXPECT_LT(machine.governor.detail().scale, 1);
}

}  // namespace
}  // namespace clew::render
