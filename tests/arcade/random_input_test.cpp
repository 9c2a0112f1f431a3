// Random presses, clicks and touches break no screen and no mode.
#include <gtest/gtest.h>

#include "render/gl/draw_calls.hpp"
#include "support/offscreen.hpp"
#include "tour.hpp"

namespace clew::arcade {
namespace {

void fumble(test::Tour& tour, Random& random, int frames) {
  using enum platform::Control;
  constexpr std::array tapped{up,    down,  down,      left, right, enter, enter, escape, space, backspace,
                              pad_a, pad_b, pad_start, e,    q,     b,     r,     tab,    f5,    t};
  constexpr std::array held{up, down, left, right, w, a, s, d, space, left_shift};
  platform::Headless& platform = tour.visitor.platform;
  for (int frame = 0; frame < frames; ++frame) {
    const float x = uniform(random, 0, 160);
    const float y = uniform(random, 0, 90);
    platform.send(platform::PointerMoved{x, y, 3, 1});
    const platform::Control key = random.pick(held);
    if (tour.visitor.screen() == "play" || tour.visitor.screen() == "match")
      platform.send(platform::Moved{key, random.chance(1, 2) ? 1.F : 0.F});
    if (random.chance(1, 8)) {
      for (const auto phase : {platform::Touched::Phase::down, platform::Touched::Phase::up})
        platform.send(platform::Touched{0, phase, x, y});
    } else {
      platform.tap(random.chance(1, 4) ? mouse_left : random.pick(tapped));
    }
    tour.pass(0.1F);
    tour.visitor.trace.clear();
  }
  for (const platform::Control key : held) platform.send(platform::Moved{key, 0});
}

void expect_a_way_out(test::Visitor& visitor) {
  for (int tries = 0; tries < 60 && visitor.screen() != "front"; ++tries) {
    const bool is_in_run = visitor.screen() == "pause" || visitor.screen() == "match_menu";
    is_in_run ? visitor.arcade().go_home() : visitor.platform.tap(platform::Control::escape);
    visitor.pass(0.3F);
  }
  EXPECT_EQ(visitor.screen(), "front");
}

TEST(RandomInput, BreaksNoGameAndLeavesAWayOut) {
  for (const sim::GameDefinition* game : catalog::games()) {
    SCOPED_TRACE(game->rules.id);
    Random random{1};
    test::Tour tour({});
    tour.visitor.play(game->rules.id, 1);
    fumble(tour, random, 60);
    expect_a_way_out(tour.visitor);
  }
}

class FullSoak : public testing::TestWithParam<Seed> {};

TEST_P(FullSoak, RandomInputOnEveryScreenAndInEveryModeAndTrial) {
  Random random{GetParam()};
  render::draw_calls.withheld = true;
  test::Tour tour([&](test::Tour& at) { fumble(at, random, random.chance(1, 4) ? 40 : 4); });
  tour.everything();
  expect_a_way_out(tour.visitor);
  render::draw_calls.withheld = false;
}

INSTANTIATE_TEST_SUITE_P(Seeds, FullSoak, testing::Range<Seed>(1, 5));

}  // namespace
}  // namespace clew::arcade
