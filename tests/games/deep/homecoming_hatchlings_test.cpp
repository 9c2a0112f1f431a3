// What each hatchling does, beside the same scene without it.
#include "games/deep/bot/percept.hpp"
#include "games/deep/homecoming_tank.hpp"
#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/senses.hpp"

namespace clew::deep {
namespace {

/// The parameter is whether the fish has the hatchling.
class Hatchlings : public testing::TestWithParam<bool> {
 protected:
  static HomecomingTank scene(Hatchling hatchling, const std::string& row, int32_t string = 0) {
    return HomecomingTank({row}, string, GetParam() ? std::vector{hatchling} : std::vector<Hatchling>());
  }
};

TEST_P(Hatchlings, TheScoutPointsToTheNearestEgg) {
  const HomecomingTank tank = scene(Hatchling::scout, "o..........S........o");
  EXPECT_EQ(scouted_egg(tank.state) == centre_of({20, 0}), GetParam());
}

TEST_P(Hatchlings, TheDecoyHoldsAHunterWhileTheFishShinesAgain) {
  HomecomingTank tank = scene(Hatchling::decoy, "S....F...A");
  tank.wait(1);
  tank.hold({Button::action}, 1);
  tank.swim({Button::left});
  EXPECT_EQ(tank.awareness(), GetParam() ? Awareness::searching : Awareness::hunting);
}

TEST_P(Hatchlings, TheFetcherBringsBackOneScatteredEgg) {
  HomecomingTank tank = scene(Hatchling::fetcher, "S....F.A", 6);
  tank.until<Hurt>();
  EXPECT_EQ(tank.state.collected, GetParam() ? 4 : 3);
}

TEST_P(Hatchlings, TheLookoutMarksAHunterBehindRock) {
  const HomecomingTank tank = scene(Hatchling::lookout, "S.F#C");
  EXPECT_EQ(perceive(tank.config, tank.state, false, false).creatures.size(), GetParam() ? 1 : 0);
}

TEST_P(Hatchlings, TheNurseHealsThreeForEachEggBroughtHome) {
  HomecomingTank tank = scene(Hatchling::nurse, "S.", 4);
  tank.fish().hp = 80;
  tank.wait(1);
  EXPECT_EQ(tank.fish().hp, GetParam() ? 92 : 80);
}

TEST_P(Hatchlings, TheGuardTakesOnlyTheFirstBite) {
  HomecomingTank tank = scene(Hatchling::guard, "S....F.A");
  ASSERT_GT(tank.until<Hurt>(), 0);
  EXPECT_EQ(tank.all<Foiled>().size(), GetParam() ? 1 : 0);
}

TEST_P(Hatchlings, InkysDartBlindsAPursuer) {
  HomecomingTank tank = scene(Hatchling::inky, "S.........F.A");
  tank.swim({Button::left, Button::alt});
  tank.swim({Button::left});
  EXPECT_EQ(tank.creature().mind->blind > 0, GetParam());
}

TEST_P(Hatchlings, TheWeaverKeepsTheFishsSpeedInKelp) {
  EXPECT_EQ(scene(Hatchling::weaver, "Skkkkk").swim() > 2.8F, GetParam());
}

TEST_P(Hatchlings, ThePorterTakesHalfTheStringsDrag) {
  EXPECT_EQ(scene(Hatchling::porter, "S.F.....", 10).swim() == HomecomingTank({"S.F....."}, 5).swim(), GetParam());
}

TEST_P(Hatchlings, OwlEyesSeeFartherInTheDark) {
  HomecomingTank tank = scene(Hatchling::owl, "S.F....B");
  tank.hold({Button::action}, 1);
  EXPECT_EQ(is_lit(tank.config, tank.state, centre_of({4, 0})), GetParam());
  EXPECT_EQ(is_visible(tank.config, tank.state, tank.creature()), GetParam());
}

TEST_P(Hatchlings, TheTwinLengthensAStringOfFourOrMore) {
  HomecomingTank tank = scene(Hatchling::twin, "S.", 4);
  tank.wait(1);
  EXPECT_EQ(tank.run().score, GetParam() ? 25 : 16);
  EXPECT_EQ(worth_of(tank.run(), 3), 9);
}

TEST_P(Hatchlings, TheVeilDarkensTheStringWithTheLantern) {
  HomecomingTank tank = scene(Hatchling::veil, "S.F", 10);
  tank.hold({Button::action}, 1);
  EXPECT_EQ(shine_of(tank.config, tank.state) == tank.tuning().senses.touch, GetParam());
}

INSTANTIATE_TEST_SUITE_P(WithAndWithout, Hatchlings, testing::Bool());

}  // namespace
}  // namespace clew::deep
