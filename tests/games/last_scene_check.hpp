// The rules that every game's last scene keeps.
#pragma once

#include <gtest/gtest.h>

#include "stage/view/autoplay.hpp"
#include "support/offscreen.hpp"

namespace clew::test {

struct LastScenes {
  const sim::GameDefinition& definition;
  stage::MakeView make_view;
  sim::Setup setup;
  Offscreen offscreen{{160, 90}};

  /// A novice's run must end in a scene with no HUD over it, which ends within `seconds` or at a few presses.
  void expect_to_end_or_be_skipped(float seconds) {
    stage::Autoplay unseen(definition, setup, "novice");
    unseen.run_to(sim::longest_run);
    for (const bool skips : {false, true}) {
      stage::Autoplay autoplay(definition, setup, "novice");
      stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, unseen.game().tick());
      runner.linger(1.7F);
      EXPECT_TRUE(runner.holds_game());
      const render::Image with_hud = offscreen.shoot(runner);
      runner.moment.hud = false;
      EXPECT_TRUE(offscreen.shoot(runner) == with_hud);
      runner.moment.hud = true;
      for (int press = 0; skips && press < 3; ++press) runner.skip();
      if (!skips) runner.linger(seconds - 1.7F);
      EXPECT_FALSE(runner.holds_game());
    }
    expect_a_tableau(unseen.game());
  }

  void expect_a_tableau_when_given_up() {
    sim::Run run(definition.rules, setup);
    run.quit();
    expect_a_tableau(run.game());
  }

  /// A view that is made of a game that is over must not hold it, and must show something that moves.
  void expect_a_tableau(const sim::Game& game) {
    stage::ViewRunner runner(offscreen.frontend.stage(), definition, make_view, game);
    runner.moment.hud = false;
    EXPECT_FALSE(runner.holds_game());
    const auto top = [&] { return offscreen.shoot(runner).cropped({0, 0}, {offscreen.size.x, offscreen.size.y / 2}); };
    const render::Image first = top();
    EXPECT_GT(std::ranges::count_if(first.texels, [](render::Texel it) { return it.r + it.g + it.b > 300; }), 40);
    runner.linger(0.5F);
    EXPECT_FALSE(top() == first);
  }
};

}  // namespace clew::test
