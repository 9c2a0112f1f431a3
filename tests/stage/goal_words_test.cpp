#include "stage/hud/goal_words.hpp"

#include <gtest/gtest.h>

namespace clew::stage {
namespace {

TEST(GoalPanel, ItShowsEveryTermOfTheBestMedalInReachAndNoneTwice) {
  using enum sim::Medal;
  const sim::Deed open{"open", "opened"};
  const auto shown = [](const std::array<sim::Goal, 3>& medals, int32_t seconds) {
    sim::Referee referee({.goal = {.win = true}, .medals = medals});
    referee.watch(seconds * ticks_per_second, {}, std::nullopt, 0);
    return medals_to_mind(referee);
  };
  const std::array<sim::Goal, 3> different{{{}, {.deed = open, .count = 5}, {.within = 30}}};
  EXPECT_EQ(shown(different, 1), (std::vector{silver, gold}));
  EXPECT_EQ(shown(different, 31), std::vector{silver});

  const std::array<sim::Goal, 3> nested{{{.within = 60}, {.within = 45}, {.deed = open, .within = 30}}};
  EXPECT_EQ(shown(nested, 1), std::vector{gold});
  EXPECT_EQ(shown(nested, 50), std::vector{bronze});
  EXPECT_TRUE(shown(nested, 61).empty());
}

}  // namespace
}  // namespace clew::stage
