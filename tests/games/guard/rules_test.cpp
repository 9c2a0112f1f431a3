// The rules of a day, and of the days together.
#include <set>

#include "games/guard/rig.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/parties.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"

namespace clew::guard::test {
namespace {

void kneel(Rig& rig, int count) {
  for (int index = 0; index < count; ++index) rig.admit(Kind::plain, index % gate_count);
  rig.idle_until([&] { return count_kneeling(rig.day()) == std::min(count, spot_count); });
}

void skip_to_dusk(Rig& rig) {
  rig.day().clock = rig.dusk() - 1;
  rig.play(1);
}

TEST(TheDay, KeepingAriadneInHerPagodaUntilDuskWinsIt) {
  Rig rig = Rig::quiet(1, story_days);
  EXPECT_EQ(rig.maze().centre(), (Tile{18, 18}));
  for (int second = 0; second < 180; ++second) {
    EXPECT_EQ(rig.count<LevelWon>(), 0);
    rig.day().needs[index_of(Need::her_food)] = seconds(2);
    rig.play(seconds(1));
  }
  EXPECT_EQ(rig.all<LevelWon>().at(0).level, story_days);
}

TEST(TheDay, AdmirersComeInAtFourGatesInGrowingNumbers) {
  std::set<int32_t> gates;
  for (const Seed seed : {1, 2}) {
    Rig rig(seed, 7);
    std::array<int, 3> by_minute{};
    for (Ticks tick = 0; tick < seconds(162); ++tick) {
      const int32_t before = rig.day().entered;
      rig.idle();
      ++rig.day().clock;
      by_minute[tick / seconds(54)] += rig.day().entered - before;
    }
    EXPECT_LT(by_minute[0], by_minute[1]);
    EXPECT_LT(by_minute[1], by_minute[2]);
    for (const AdmirerEntered& entered : rig.all<AdmirerEntered>()) gates.insert(entered.gate);
  }
  const Rig rig;
  EXPECT_EQ(gates.size(), 4U);
  for (int32_t day = 1; day < 12; ++day) {
    EXPECT_LT(admirers_on(rig.config.tuning.day, day), admirers_on(rig.config.tuning.day, day + 1));
  }
}

TEST(TheDay, GatesRoutesAndLooksComeUpEvenly) {
  Rig rig;
  std::array<int, gate_count * routes_per_gate> routes{};
  std::array<int, look_count> looks{};
  for (; rig.state.retries < 220; ++rig.state.retries) {
    dawn(rig.config, rig.state);
    rig.day().clock = rig.dusk();
    Turn turn = rig.turn();
    for (int count = 0; count < admirers_on(rig.config.tuning.day, 1); ++count) admit_admirers(turn);
  }
  for (const AdmirerEntered& entered : rig.all<AdmirerEntered>()) {
    ++routes.at(entered.gate * routes_per_gate + entered.route.value());
    ++looks.at(entered.look);
  }
  expect_even(routes, 12);
  expect_even(looks, 8);
}

TEST(TheDay, EightKneelAndANinthWaitsForASpot) {
  Rig rig = Rig::quiet();
  kneel(rig, 9);
  rig.idle_until([&] { return std::ranges::count(rig.day().admirers, Doing::waiting, &Admirer::doing) == 1; });
  std::set<Tile> spots;
  for (const Admirer& admirer : rig.day().admirers) {
    EXPECT_TRUE(rig.maze().in_court(admirer.tile));
    if (admirer.doing == Doing::kneeling) spots.insert(admirer.tile);
  }
  EXPECT_EQ(spots.size(), 8U);
  rig.day().admirers.erase(std::ranges::find(rig.day().admirers, Doing::kneeling, &Admirer::doing));
  EXPECT_LT(rig.idle_until([&] { return count_kneeling(rig.day()) == 8; }), seconds(8));
}

TEST(TheDay, PraiseRunsTheRefusalTimerDownAndAtZeroSheLeaves) {
  Rig rig = Rig::quiet();
  rig.play(seconds(5));
  EXPECT_EQ(refusal_ticks(rig.day()), seconds(30));
  kneel(rig, 1);
  rig.play(seconds(30) - 1);
  EXPECT_FALSE(rig.state.lost);
  rig.play(1);
  EXPECT_EQ(rig.state.lost, Cause::refusal);
}

TEST(TheDay, EachFurtherKneelerQuickensTheTimerAndItHoldsWhenAllAreGone) {
  Rig rig = Rig::quiet();
  kneel(rig, 5);
  rig.play(seconds(5));
  EXPECT_EQ(refusal_ticks(rig.day()), seconds(20));
  rig.roar();
  const Ticks left = refusal_ticks(rig.day());
  rig.play(seconds(5));
  EXPECT_EQ(refusal_ticks(rig.day()), left);
}

TEST(TheRoar, IsASphereThatGrowsAndThenShrinks) {
  Rig rig = Rig::quiet();
  std::vector<Fixed> radii;
  for (Ticks tick = 0; tick <= roar_ticks; ++tick) {
    rig.play(1, Input::holding({Button::action}));
    radii.push_back(roar_radius(rig.config, rig.day()));
  }
  const auto peak = std::ranges::max_element(radii);
  EXPECT_EQ(*peak, 3_fx);
  EXPECT_TRUE(std::is_sorted(radii.begin(), peak) && std::is_sorted(peak, radii.end(), std::greater()));
  EXPECT_EQ(radii.front(), 0_fx);
  EXPECT_EQ(radii.back(), 0_fx);
}

TEST(TheRoar, ScaresWhomItOverlapsThroughWallsAndHeRunsOffAndIsGone) {
  Rig rig = Rig::quiet();
  rig.stand_at(rig.maze().centre() + Tile{1, 2});
  const int32_t behind_wall = rig.place(Kind::plain, rig.maze().centre() + Tile{1, 5}).id;
  const int32_t too_far = rig.place(Kind::plain, rig.maze().centre() + Tile{-1, 5}).id;
  rig.roar();
  ASSERT_EQ(rig.count<Scared>(), 1);
  EXPECT_EQ(rig.all<Scared>()[0].id, behind_wall);
  rig.play(flee_ticks);
  ASSERT_EQ(rig.day().admirers.size(), 1U);
  EXPECT_EQ(rig.day().admirers[0].id, too_far);
}

TEST(TheRoar, TakesOneOfThreeBreathsWhichReturnsInAFewSeconds) {
  Rig rig = Rig::quiet();
  for (int count = 0; count < 4; ++count) rig.roar();
  EXPECT_EQ(rig.count<Roared>(), 3);
  EXPECT_EQ(rig.count<OutOfBreath>(), 1);
  rig.play(rig.config.tuning.minotaur.breath_ticks - 4 * roar_ticks);
  rig.roar();
  EXPECT_EQ(rig.count<Roared>(), 4);
}

TEST(TheDash, CoversThreeBlocksEveryTwoSeconds) {
  Rig rig = Rig::quiet();
  rig.stand_at(rig.maze().centre() + Tile{-3, 2});
  const Fixed from = rig.him().position.x;
  rig.play(dash_ticks, Input::holding({Button::right, Button::alt}));
  EXPECT_NEAR(to_float(rig.him().position.x - from), 3, 0.01);
  for (Ticks tick = dash_ticks; tick < seconds(2); ++tick)
    rig.play(1, tick % 2 == 1 ? Input::holding({Button::alt}) : Input{});
  EXPECT_EQ(rig.count<Dashed>(), 1);
  rig.play(1);
  EXPECT_EQ(rig.count<Dashed>(), 2);
}

TEST(TheDash, BreaksACrackedWallAndNoOther) {
  Rig rig = Rig::quiet();
  const Tile crack = rig.maze().cracks.at(0);
  const Direction across = crack.x % 2 == 0 ? Direction::east : Direction::south;
  rig.stand_at(step(crack, opposite(across)));
  rig.play(seconds(1), Input::holding({button_for(across)}));
  rig.dash_at(rig.maze().centre() + Tile{1, 4});
  EXPECT_EQ(rig.day().walls, rig.maze().walls);
  rig.dash_at(crack);
  EXPECT_TRUE(is_open(rig.day().walls, crack));
  EXPECT_EQ(rig.count<WallBroken>(), 1);
  EXPECT_GE(manhattan(maze::tile_at(rig.him().position), step(crack, opposite(across))), 2);
}

TEST(TheMinotaur, IsSteeredIntoAnOpeningThatHeJustMisses) {
  Rig rig = Rig::quiet();
  const Tile door = rig.maze().doors[index_of(Direction::north)];
  rig.him().position = centre_of(door) + Point{0.7_fx, 1_fx};
  rig.play(seconds(1), Input::holding({Button::up}));
  EXPECT_LT(rig.him().position.y, Fixed::whole(door.y));
}

TEST(Grapes, SheHasFourAndLeavesWhenTheLastIsEaten) {
  Rig rig = Rig::quiet();
  for (int32_t left = 4; left > 0; --left) {
    EXPECT_EQ(Rules::report(rig.config, rig.state).at("grapes"), Value(left));
    EXPECT_FALSE(rig.state.lost);
    rig.play(seconds(25));
  }
  EXPECT_EQ(rig.state.lost, Cause::hunger);
}

TEST(Grapes, ABunchRestoresOneUpToFourAndAnotherRipens) {
  Rig rig = Rig::quiet();
  const std::vector<Tile>& lying = rig.day().crops[index_of(Fruit::grapes)].lying;
  rig.play(seconds(30));
  for (const Ticks expected : {seconds(95) - 1, seconds(100)}) {
    rig.stand_at(lying.at(0));
    rig.play(1);
    EXPECT_EQ(rig.day().needs[index_of(Need::her_food)], expected);
  }
  EXPECT_EQ(lying.size(), 1U);
  rig.play(seconds(30));
  EXPECT_EQ(lying.size(), 3U);
}

TEST(TheNight, MendsSomeWallsRefillsTheTimerAndStartsANewDay) {
  Rig rig = Rig::quiet(4, 2);
  for (const Tile crack : rig.maze().cracks) rig.dash_at(crack);
  const size_t broken = rig.day().broken.size();
  rig.day().refusal = 500;
  skip_to_dusk(rig);
  rig.play(1);
  EXPECT_EQ(rig.state.level, 3);
  EXPECT_EQ(rig.day().broken.size(), broken / 2);
  EXPECT_EQ(refusal_ticks(rig.day()), seconds(30));
  Rules::validate(rig.config, rig.state);
}

TEST(TheScore, RewardsDistanceAndChargesForPraise) {
  Rig rig = Rig::quiet();
  const int32_t far = rig.admit().closest;
  rig.stand_at(rig.maze().gates[0]);
  rig.roar();
  EXPECT_EQ(score_of(rig.state), 5 * far);
  rig.stand_at(rig.maze().start());
  kneel(rig, 1);
  rig.play(seconds(4));
  rig.roar();
  EXPECT_EQ(score_of(rig.state), 5 * far + 5 * 3 - 40);
  skip_to_dusk(rig);
  rig.play(1);
  EXPECT_EQ(Rules::tally(rig.config, rig.state).score, 5 * far + 5 * 3 - 40 + 500);
}

TEST(Modes, StoryEndsAfterSevenDaysAndEndlessGoesOn) {
  for (const Mode mode : {Mode::story, Mode::endless, Mode::hardship}) {
    Rig rig = Rig::quiet(1, 7, mode);
    skip_to_dusk(rig);
    rig.play(1);
    EXPECT_EQ(Rules::outcome(rig.state) == sim::Outcome::won, mode != Mode::endless);
    EXPECT_EQ(Rules::tally(rig.config, rig.state).details.at("levels"), Value(7));
  }
}

TEST(Modes, ALostDayIsTriedAgainFromItsDawnExceptInEndless) {
  for (const Mode mode : {Mode::story, Mode::endless, Mode::hardship}) {
    const auto game = rulebook().start(setup_of(1, mode));
    while (!game->over()) game->step({});
    game->step(sim::Input{.request = sim::Request::retry});
    EXPECT_EQ(game->over(), mode == Mode::endless);
    if (game->over()) continue;
    EXPECT_EQ(game->report().at("ticks_left"), Value(Rig().dusk()));
    EXPECT_EQ(game->report().at("refusal_ticks"), Value(seconds(30)));
  }
}

TEST(Hardship, EachOfFourNeedsEndsTheGameAtZeroAndOnlyHerHungerDoesElsewhere) {
  for (const Need need : every<Need>) {
    for (const Mode mode : {Mode::story, Mode::hardship}) {
      Rig rig = Rig::quiet(1, 1, mode);
      rig.day().needs[index_of(need)] = 10;
      rig.play(10);
      const Cause cause = need == Need::her_food || need == Need::his_food ? Cause::hunger : Cause::thirst;
      EXPECT_EQ(rig.state.lost, mode == Mode::hardship || need == Need::her_food ? std::optional(cause) : std::nullopt);
    }
  }
}

TEST(Hardship, SpringsAndFigsRestoreOnePortion) {
  Rig rig = Rig::quiet(1, 1, Mode::hardship);
  rig.day().needs.fill(100);
  rig.stand_at(rig.maze().springs[0]);
  rig.play(10);
  rig.stand_at(rig.day().crops[index_of(Fruit::figs)].lying.at(0));
  rig.play(10);
  for (const Need need : every<Need>) {
    EXPECT_EQ(portions_left(rig.config.tuning.needs, rig.day(), need), need == Need::her_food ? 1 : 2);
  }
}

TEST(Hardship, AHungryMinotaurIsSlowerAndRoarsSmaller) {
  Rig rig = Rig::quiet(1, 1, Mode::hardship);
  rig.day().needs[index_of(Need::his_food)] = seconds(10);
  const Fixed from = rig.him().position.x;
  rig.play(seconds(1), Input::holding({Button::right}));
  EXPECT_NEAR(to_float(rig.him().position.x - from), 3.5 * 0.8, 0.01);
  rig.play(roar_grow_ticks + 1, Input::holding({Button::action}));
  EXPECT_NEAR(to_float(roar_radius(rig.config, rig.day())), 3 * 0.8, 0.01);
}

}  // namespace
}  // namespace clew::guard::test
