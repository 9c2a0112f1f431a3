// Siege's days: processions and their leaders, routs, and the gifts.
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/siege/routs.hpp"
#include "games/guard/siege_rig.hpp"

namespace clew::guard::test {
namespace {

constexpr Tile in_front{3, 1};

int scared_of_a_file(Leader leader, std::initializer_list<Gift> gifts = {}, Tile from = in_front) {
  Siege rig(gifts);
  rig.line_up(leader, 10);
  rig.halt();
  return rig.roar_from(from);
}

/// Of a second file, behind a wall and beyond the roar.
int scared_beyond_the_wall(Leader leader, std::initializer_list<Gift> gifts = {}) {
  Siege rig(gifts);
  rig.line_up(leader, 8);
  rig.line_up(Leader::poet, 3, 8, 3);
  rig.halt();
  return rig.roar_from(in_front) - 8;
}

int roars_to_scare(Leader leader, std::initializer_list<Gift> gifts = {}) {
  Siege rig(gifts);
  rig.line_up(leader, 1);
  rig.halt();
  int roars = 1;
  while (rig.roar_from(in_front) == 0 && roars < 9) ++roars;
  return roars;
}

/// How far the last of a procession has come.
int32_t blocks_walked(Siege& rig, Ticks ticks) {
  const int32_t from = rig.day().admirers.back().tile.x;
  rig.play(ticks);
  return from - rig.day().admirers.back().tile.x;
}

/// The patience that a second of praise costs.
Ticks cost_of_praise(Leader leader, int32_t kneeling, std::initializer_list<Gift> gifts = {}) {
  Siege rig(gifts);
  for (Admirer& admirer : rig.march(leader, kneeling)) admirer.doing = Doing::kneeling;
  const Ticks before = refusal_ticks(rig.day());
  rig.play(seconds(1));
  return before - refusal_ticks(rig.day());
}

TEST(Processions, AreSixToTwelveStrongAndAFamousSuitorLeadsOneEveryFourthDay) {
  const Rig rig(5, 1, Mode::siege);
  for (int32_t day = 1; day <= siege_days; ++day) {
    const std::vector<siege::Procession> all = siege::draw_processions(rig.config, day);
    for (const siege::Procession& it : all) EXPECT_TRUE(it.size >= 6 && it.size <= 12);
    EXPECT_EQ(std::ranges::count_if(all, siege::is_famous, &siege::Procession::leader), day % 4 == 0 ? 1 : 0);
    EXPECT_EQ(std::ranges::count(all, Leader::theseus, &siege::Procession::leader), day == siege_days ? 1 : 0);
  }
}

TEST(Processions, WaitAtTheGatesWhileAHundredAndFiftyAreInside) {
  Rig rig(1, siege_days, Mode::siege);
  for (; rig.day().clock < seconds(80); ++rig.day().clock) rig.idle();
  EXPECT_EQ(rig.day().admirers.size(), 150U);
}

TEST(Processions, TakeTheShortestWayUnlessTheyStrayOrFollowASurveyor) {
  const Siege rig;
  std::vector<size_t> lengths;
  for (const Path& route : rig.maze().routes[0]) lengths.push_back(route.size());
  std::ranges::sort(lengths);
  EXPECT_EQ(siege::route_of(rig.maze(), {}).size(), lengths[0]);
  EXPECT_EQ(siege::route_of(rig.maze(), {.strays = true}).size(), lengths[1]);
  EXPECT_EQ(siege::route_of(rig.maze(), {.leader = Leader::surveyor}).size(), lengths[3]);
}

TEST(Panic, RunsDownAFileFromInFrontAndOnlyAwayFromTheRoar) {
  EXPECT_EQ(scared_of_a_file(Leader::poet), 10);
  Siege rig;
  rig.line_up(Leader::poet, 10);
  rig.halt();
  rig.day().admirers.erase(rig.day().admirers.begin() + 1, rig.day().admirers.begin() + 7);
  EXPECT_EQ(rig.roar_from({9, 1}), 0);
  EXPECT_EQ(rig.roar_from({10, 1}), 3);
  EXPECT_EQ(rig.day().admirers.size(), 1U);
}

TEST(Routs, EveryFourScaredRaiseTheMultiplier) {
  Siege rig;
  rig.line_up(Leader::poet, 10);
  rig.halt();
  const int32_t worth = 10 + rig.day().admirers[0].closest;
  rig.roar_from(in_front);
  EXPECT_EQ(rig.day().ledger.scare_points, worth * (4 * 1 + 4 * 2 + 2 * 3));
  EXPECT_EQ(rig.siege().best_rout, 10);
}

TEST(Pits, InSiegeNeverCatchTheMinotaur) {
  Siege rig;
  rig.day().traps.push_back({.tile = {1, 1}, .armed = true});
  rig.stand_at({1, 1});
  rig.play(2);
  EXPECT_EQ(rig.him().stance, Stance::free);
}

TEST(Leaders, ARunnersPeopleRunUntilHeIsScared) {
  Siege rig;
  rig.line_up(Leader::runner, 2, 24);
  EXPECT_EQ(blocks_walked(rig, seconds(4)), 8);
  rig.siege().processions.back().led = false;
  EXPECT_EQ(blocks_walked(rig, seconds(4)), 5);
}

TEST(Leaders, AWrestlerStandsARoarAndHisPeopleDoNotPanic) {
  EXPECT_EQ(roars_to_scare(Leader::wrestler), 2);
  EXPECT_EQ(scared_of_a_file(Leader::wrestler, {}, {4, 1}), 1);
}

TEST(Leaders, AMournersPeopleSpreadPanicThroughWalls) {
  EXPECT_EQ(scared_beyond_the_wall(Leader::poet), 0);
  EXPECT_EQ(scared_beyond_the_wall(Leader::mourner), 3);
}

TEST(Leaders, ADrummersPeopleHearARoarFromHalfAsFar) {
  EXPECT_EQ(scared_of_a_file(Leader::drummer), 0);
  EXPECT_EQ(scared_of_a_file(Leader::drummer, {}, {4, 1}), 10);
}

TEST(Leaders, OnlyAWeaversPeopleTieSnares) {
  for (const Leader leader : {Leader::poet, Leader::weaver}) {
    Siege rig;
    rig.config.tuning.admirers.snare_percent = {100};
    rig.line_up(leader, 1);
    rig.day().trail.value = {{4, 1}};
    rig.play(seconds(2));
    EXPECT_EQ(rig.count<TrapSet>(), leader == Leader::weaver ? 1 : 0);
  }
}

TEST(Leaders, AShrubberyIsAllHidden) {
  Siege rig;
  for (const Admirer& admirer : rig.march(Leader::shrub, 3)) EXPECT_TRUE(is_hidden(rig.maze(), admirer));
}

TEST(Suitors, NobodyPanicsNearOrpheus) {
  EXPECT_EQ(roars_to_scare(Leader::orpheus), 3);
  Siege rig;
  rig.line_up(Leader::poet, 5);
  rig.line_up(Leader::orpheus, 1, 8, 3);
  rig.halt();
  EXPECT_EQ(rig.roar_from(in_front), 1);
}

TEST(Suitors, EveryoneNearNarcissusStopsWithHim) {
  Siege rig;
  rig.line_up(Leader::narcissus, 2, 24);
  rig.play(seconds(8));
  EXPECT_EQ(blocks_walked(rig, seconds(3)), 0);
  EXPECT_GT(blocks_walked(rig, seconds(3)), 0);
}

TEST(Suitors, HeraclesStandsFourRoarsAndNoPitHoldsHisPeople) {
  EXPECT_EQ(roars_to_scare(Leader::heracles), 5);
  for (const Leader leader : {Leader::poet, Leader::heracles}) {
    Siege rig;
    rig.line_up(leader, 2);
    rig.day().traps.push_back({.tile = {4, 1}});
    rig.play(seconds(3));
    EXPECT_EQ(rig.count<Trapped>(), leader == Leader::poet ? 1 : 0);
  }
}

TEST(Suitors, MidasPraisesAsSixDo) { EXPECT_EQ(cost_of_praise(Leader::midas, 1), cost_of_praise(Leader::poet, 6)); }

TEST(Suitors, TheseusComesBackWithANewProcession) {
  Siege rig;
  rig.line_up(Leader::theseus, 1);
  rig.halt();
  rig.day().admirers[0].march->nerve = 0;
  rig.roar_from(in_front);
  rig.play(seconds(1));
  EXPECT_EQ(std::ranges::count(rig.all<ProcessionEntered>(), Leader::theseus, &ProcessionEntered::leader), 2);
}

TEST(Gifts, EchoCarriesARoarDownAStraightPassage) {
  EXPECT_EQ(scared_of_a_file(Leader::poet, {}, {1, 1}), 0);
  EXPECT_EQ(scared_of_a_file(Leader::poet, {Gift::echo}, {1, 1}), 10);
  EXPECT_EQ(scared_of_a_file(Leader::poet, {Gift::echo}, {5, 5}), 0);
}

TEST(Gifts, TheConchCallsThoseNearToANewPit) {
  for (const bool blown : {false, true}) {
    Siege rig;
    if (blown) rig.siege().gifts = {Gift::conch};
    rig.march(Leader::poet, 1);
    rig.play(seconds(4));
    rig.stand_at(siege::route_of(rig.maze(), {})[1]);
    rig.play(1, Input::holding({Button::use}));
    rig.play(seconds(6));
    EXPECT_EQ(rig.count<Trapped>(), blown ? 1 : 0);
    EXPECT_NO_THROW(Rules::validate(rig.config, rig.state));
  }
}

TEST(Gifts, GeeseRoutAKneelerAndThenRest) {
  Siege rig{Gift::geese};
  for (const int scared : {1, 1}) {
    rig.march(Leader::poet, 1)[0].doing = Doing::kneeling;
    rig.play(seconds(3));
    EXPECT_EQ(rig.count<Scared>(), scared);
  }
  rig.play(seconds(25));
  EXPECT_EQ(rig.count<Scared>(), 2);
}

TEST(Gifts, BellowsGiveABreathBackForARoutOfTen) {
  const auto breath_after = [](std::initializer_list<Gift> gifts) {
    Siege rig(gifts);
    rig.line_up(Leader::poet, 10);
    rig.halt();
    rig.him().breath = rig.config.tuning.minotaur.breath_ticks;
    rig.roar_from(in_front);
    return rig.him().breath;
  };
  EXPECT_EQ(breath_after({Gift::bellows}) - breath_after({}), seconds(4));
}

TEST(Gifts, HornsMakeADashARout) {
  for (const bool gilded : {false, true}) {
    Siege rig;
    if (gilded) rig.siege().gifts = {Gift::horns};
    rig.line_up(Leader::poet, 1);
    rig.stand_at(in_front);
    rig.play(dash_ticks, Input::holding({Button::right, Button::alt}));
    EXPECT_EQ(rig.count<Scared>(), gilded ? 1 : 0);
  }
}

TEST(Gifts, GossipSpreadsPanicThroughWalls) { EXPECT_EQ(scared_beyond_the_wall(Leader::poet, {Gift::gossip}), 3); }

TEST(Gifts, WaxLetsHerHearFourAtMost) {
  EXPECT_GT(cost_of_praise(Leader::poet, 8), cost_of_praise(Leader::poet, 4));
  EXPECT_EQ(cost_of_praise(Leader::poet, 8, {Gift::wax}), cost_of_praise(Leader::poet, 4));
}

TEST(Gifts, ARoutOfSixteenDropsABasket) {
  for (const int32_t size : {15, 16}) {
    Siege rig{Gift::basket};
    rig.line_up(Leader::poet, size);
    rig.halt();
    rig.roar_from(in_front);
    rig.play(seconds(3));
    EXPECT_EQ(std::ssize(rig.day().crops[index_of(Fruit::grapes)].lying), size == 16 ? 3 : 2);
  }
}

TEST(Gifts, WithTheBookmarkABunchGivesBackThreeSecondsOfPatience) {
  Siege rig{Gift::bookmark};
  rig.day().refusal = seconds(10) * refusal_parts;
  rig.stand_at(rig.day().crops[index_of(Fruit::grapes)].lying[0]);
  rig.play(2);
  EXPECT_EQ(refusal_ticks(rig.day()), seconds(13));
}

TEST(Gifts, ThistlesDelayKneelingByTwoSeconds) {
  const auto until_kneeling = [](std::initializer_list<Gift> gifts) {
    Siege rig(gifts);
    rig.march(Leader::poet, 1);
    return rig.idle_until([&] { return count_kneeling(rig.day()) == 1; });
  };
  EXPECT_EQ(until_kneeling({Gift::thistles}) - until_kneeling({}), seconds(2));
}

TEST(Gifts, WithTheMaskARoarCountsTwice) {
  EXPECT_EQ(roars_to_scare(Leader::wrestler, {Gift::mask}), 1);
  EXPECT_EQ(roars_to_scare(Leader::heracles, {Gift::mask}), 3);
}

TEST(Gifts, FrogsRoutThoseWhoWaitAtAPit) {
  for (const bool frogs : {false, true}) {
    Siege rig;
    if (frogs) rig.siege().gifts = {Gift::frogs};
    rig.line_up(Leader::poet, 5, 12);
    rig.day().traps.push_back({.tile = {11, 1}});
    rig.play(seconds(11));
    EXPECT_EQ(rig.count<Scared>(), frogs ? 5 : 0);
  }
}

TEST(Gifts, WineDoublesTheWorthOfOneWhoHasPassedAVine) {
  const auto points = [](std::initializer_list<Gift> gifts) {
    Siege rig(gifts);
    rig.siege().vines = {{6, 2}};
    rig.line_up(Leader::poet, 1);
    rig.roar_from(in_front);
    return rig.all<Scared>().at(0).points;
  };
  EXPECT_EQ(points({Gift::wine}), 2 * points({}));
}

TEST(Gifts, TheTrumpetCarriesARoarFurtherOnFullLungs) {
  EXPECT_EQ(scared_of_a_file(Leader::poet, {Gift::trumpet}, {1, 1}), 10);
  Siege rig{Gift::trumpet};
  rig.line_up(Leader::poet, 1);
  rig.halt();
  rig.him().breath -= seconds(1);
  EXPECT_EQ(rig.roar_from({1, 1}), 0);
}

TEST(Gifts, WithTheWhistleAWholeProcessionFleesWithItsLeader) {
  Siege rig{Gift::whistle};
  rig.line_up(Leader::poet, 12);
  rig.stand_at(in_front);
  rig.play(roar_grow_ticks, Input::holding({Button::action}));
  EXPECT_EQ(rig.count<Scared>(), 12);
}

TEST(Gifts, AnEncoreAddsToTheLastRoarsRout) {
  for (const bool encore : {false, true}) {
    Siege rig;
    if (encore) rig.siege().gifts = {Gift::encore};
    for (const int32_t row : {1, 27}) rig.line_up(Leader::poet, 1, 5, row);
    rig.halt();
    for (const int32_t row : {1, 27}) {
      rig.stand_at({3, row});
      rig.roar();
    }
    EXPECT_EQ(rig.siege().best_rout, encore ? 2 : 1);
  }
}

}  // namespace
}  // namespace clew::guard::test
