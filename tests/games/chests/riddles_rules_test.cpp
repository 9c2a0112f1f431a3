// The torch, the treasure, the chalk, the depths, the pedlar's wares and the knots of Riddles.
#include "core/codec.hpp"
#include "core/error.hpp"
#include "games/chests/riddles_rig.hpp"
#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/riddles/shop.hpp"

namespace clew::chests::test {
namespace {

constexpr int32_t walls_level = 2, warden_level = 4, flood_level = 7, ice_level = 10;

TEST(Riddles, OpeningAChestTwiceStillKills) {
  RiddlesRig rig;
  rig.open(rig.first(Id::chest));
  rig.wait_for_lid();
  rig.click();
  EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::lost);
}

TEST(Riddles, TheExitIsLockedWithoutTheKey) {
  RiddlesRig rig;
  rig.face(rig.first(Id::exit));
  rig.play(30, Input::holding({Button::up}));
  EXPECT_EQ(rig.all<ExitLocked>().size(), 1U);
  EXPECT_EQ(rig.state.level, 1);
}

TEST(Riddles, WinningLevelFifteenWinsTheRun) {
  for (const int32_t level : {14, 15}) {
    RiddlesRig rig(level);
    rig.take_key_and_double(0);
    rig.step_on_exit();
    EXPECT_EQ(Rules::outcome(rig.state) == sim::Outcome::won, level == 15);
  }
}

TEST(Riddles, RefusesAMazeOfThePlayersOwn) {
  sim::Setup setup = riddles_setup(1);
  EXPECT_THROW(catalog::apply_maze(definition(), setup, {"#.####", "#S..E#", "#.####"}), Error);
}

TEST(TheTorch, BurnsDownAndTheDarkEndsTheRun) {
  RiddlesRig rig;
  rig.play(seconds(180) - 1);
  EXPECT_FALSE(Rules::outcome(rig.state));
  rig.play(1);
  EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::lost);
  EXPECT_TRUE(has_met(rig.state, Fate::dark));
}

TEST(TheTorch, TakesOilFromChestsAndExitsUntilItIsFull) {
  RiddlesRig rig(5);
  rig.set_oil(100);
  rig.open(rig.chest_with(Loot::oil));
  EXPECT_EQ(rig.oil(), 115);
  rig.take_key_and_double(0);
  rig.step_on_exit();
  EXPECT_EQ(rig.oil(), 150);
  add_oil(rig.config, rig.riddles(), 60);
  EXPECT_EQ(rig.oil(), 180);
}

TEST(Treasure, EachChestAfterTheKeyDoublesItAndTheTorchBurnsFaster) {
  RiddlesRig rig;
  rig.take_key_and_double(2);
  EXPECT_EQ(rig.search().hoard, 240);
  EXPECT_TRUE(rig.all<ClueRead>().empty());
  EXPECT_EQ(rig.burnt_in(1), 240);
}

TEST(Treasure, TheFifthDoublingIsTheLastAndBringsTheLevelsPrize) {
  RiddlesRig rig(3);
  rig.take_key_and_double(6);
  EXPECT_EQ(rig.search().hoard, 1920);
  EXPECT_EQ(rig.search().coins, 200);
  for (const Prize prize : every<Prize>) EXPECT_EQ(rig.riddles().met.has(name_of(prize)), prize == Prize::ring);
}

TEST(Treasure, OnlyTheExitAddsItToThePurseAndTheScore) {
  RiddlesRig rig(5);
  rig.open(rig.chest_with(Loot::gold));
  rig.take_key_and_double(1);
  EXPECT_EQ(rig.riddles().purse + rig.state.score, 0);
  rig.step_on_exit();
  const LevelWon won = rig.all<LevelWon>().at(0);
  EXPECT_EQ(rig.riddles().purse, 180);
  EXPECT_EQ(rig.state.score, points_for(won.par, won.ticks) + 180);
}

TEST(Chalk, ARunHasThreeMarksAndNoneIsWastedOnAnother) {
  RiddlesRig rig;
  const std::vector<Tile> chests = tiles_with(rig.state.ids, Id::chest);
  for (const Tile chest : std::span(chests).first(4)) {
    rig.face(chest);
    rig.press(Button::alt);
    rig.press(Button::alt);
    if (chest == chests.front()) {
      EXPECT_EQ(rig.riddles().chalk, 2);
    }
  }
  rig.play(seconds(30));
  EXPECT_EQ(rig.search().marks.size(), 3U);
}

TEST(ShiftingWalls, ChangePlacesWhenTheBellTollsAndNeverCutTheMazeInTwo) {
  for (Seed seed = 1; seed <= 10; ++seed) {
    RiddlesRig rig(walls_level, seed);
    rig.play(1);
    for (const bool odd : {false, true}) {
      maze::Walls walls = walls_of(rig.state.ids);
      EXPECT_FALSE(rig.search().standing.empty());
      for (const ShiftingWall& wall : rig.riddles().puzzle.walls) {
        EXPECT_EQ(is_blocked(rig.state, wall.at), wall.odd == odd);
        if (wall.odd == odd) walls[wall.at] = maze::Block::wall;
      }
      EXPECT_TRUE(maze::is_connected(walls));
      rig.play(seconds(15));
    }
    EXPECT_EQ(rig.all<BellTolled>().size(), 2U);
  }
}

TEST(ShiftingWalls, NoneRisesUnderThePlayer) {
  RiddlesRig rig(walls_level);
  const Tile wall = rig.riddles().puzzle.walls.front().at;
  rig.state.player.at = centre_of(wall);
  rig.play(2);
  EXPECT_FALSE(is_blocked(rig.state, wall));
}

/// The seconds of oil that are left of 100, after a meeting of a few ticks.
int32_t oil_after_warden(RiddlesRig rig) {
  rig.set_oil(100);
  rig.state.player.at = warden_of(rig.config, rig.state)->at;
  rig.play(5);
  return rig.oil();
}

TEST(TheWarden, TakesFifteenSecondsOfOilOnceAMeeting) { EXPECT_EQ(oil_after_warden(RiddlesRig(warden_level)), 85); }

TEST(TheWarden, WalksAClosedRoundOfOpenFloor) {
  RiddlesRig rig(warden_level);
  const maze::Path round = rig.riddles().puzzle.round;
  for (size_t stage = 0; stage < round.size(); ++stage) {
    EXPECT_FALSE(is_blocked(rig.state, round[stage]));
    EXPECT_EQ(manhattan(round[stage], round[(stage + 1) % round.size()]), 1);
  }
  rig.play(seconds(2));
  EXPECT_EQ(warden_of(rig.config, rig.state)->at, centre_of(round.at(3)));
}

/// In blocks: how far a sixth of a second's walk goes, and how far the player goes on after it.
std::pair<float, float> walk_and_slide(RiddlesRig rig) {
  const auto moved = [&](const Input& input) {
    const Point from = rig.state.player.at;
    rig.play(10, input);
    const Point way = rig.state.player.at - from;
    return std::abs(to_float(way.x + way.y));
  };
  const float walked = moved(Input::holding({Button::up}));
  return {walked, moved({})};
}

size_t marks_after_eight_seconds(RiddlesRig rig) {
  rig.press(Button::alt);
  rig.play(seconds(8));
  return rig.search().marks.size();
}

TEST(TheFlood, SlowsThePlayerAndWashesChalkAway) {
  EXPECT_NEAR(walk_and_slide(RiddlesRig(flood_level)).first, 0.85 * walk_and_slide(RiddlesRig()).first, 0.01);
  EXPECT_EQ(marks_after_eight_seconds(RiddlesRig(flood_level)), 0U);
}

TEST(TheIce, IsSlowToStartOnAndToStopOn) {
  const auto [walked, slid] = walk_and_slide(RiddlesRig(ice_level));
  EXPECT_LT(walked, walk_and_slide(RiddlesRig()).first / 2);
  EXPECT_GT(slid, 0.1);
}

TEST(TheLiar, IsCaughtOutByTheStoneThatItSwearsTo) {
  RiddlesRig rig(13);
  const maze::Walls walls = walls_of(rig.state.ids);
  for (const Contents& contents : rig.riddles().puzzle.chests) {
    const Clue& clue = contents.clue;
    EXPECT_EQ(Reading(walls, clue).fits(rig.first(Id::key)), clue.sworn == quarter_of(walls, clue.from));
  }
}

TEST(ThePedlar, StopsTheGameAndOffersOnlyWhatThePurseCanPayFor) {
  for (Seed seed = 1; seed <= 10; ++seed) {
    RiddlesRig rig(1, seed);
    rig.take_key_and_double(2);
    rig.step_on_exit();
    EXPECT_EQ(rig.burnt_in(60), 0);
    const std::vector<int32_t> options = rig.riddles().offer.options;
    ASSERT_EQ(options.size(), 3U);
    EXPECT_EQ(static_cast<Ware>(options.back()), Ware::save);
    for (const int32_t option : options) EXPECT_LE(price_of(rig.config, static_cast<Ware>(option)), 240);
    rig.play(1, {.choice = 0});
    EXPECT_EQ(rig.riddles().purse, 240 - price_of(rig.config, static_cast<Ware>(options.front())));
    EXPECT_GT(rig.burnt_in(1), 0);
  }
}

TEST(Wares, SavingAddsAFifthUpToALimit) {
  for (const auto& [purse, interest] : {std::pair{200, 40}, {2000, 150}}) {
    RiddlesRig rig;
    rig.riddles().purse = purse;
    rig.buy(Ware::save);
    EXPECT_EQ(rig.riddles().purse, purse + interest);
    EXPECT_EQ(rig.state.score, interest);
  }
}

TEST(Wares, OilIsAMinuteAndChalkIsFiveMarks) {
  RiddlesRig rig;
  rig.set_oil(10);
  rig.buy(Ware::oil);
  rig.buy(Ware::chalk);
  EXPECT_EQ(rig.oil(), 70);
  EXPECT_EQ(rig.riddles().chalk, 8);
  EXPECT_TRUE(rig.riddles().tools.empty());
}

TEST(Wares, TheThreadShowsOnceTheKeyHasBeenCarried) {
  for (const Ware tool : {Ware::thread, Ware::lens}) {
    RiddlesRig rig = RiddlesRig::with(tool);
    rig.take_key_and_double(0);
    rig.play(seconds(7));
    EXPECT_EQ(thread_shows(rig.config, rig.state), tool == Ware::thread);
  }
}

TEST(Wares, TheKnockerTestsOneChestALevel) {
  for (const Ware tool : {Ware::knocker, Ware::lens}) {
    RiddlesRig rig = RiddlesRig::with(tool);
    for (const Id id : {Id::key, Id::chest}) {
      rig.face(rig.first(id));
      rig.press(Button::use);
    }
    EXPECT_EQ(rig.search().knock, tool == Ware::knocker ? std::optional(Id::key) : std::nullopt);
    EXPECT_EQ(count_of(rig.state.ids, Id::opened), 0);
  }
}

TEST(Wares, TheHoodSavesOilWhileThePlayerStandsStill) {
  RiddlesRig rig = RiddlesRig::with(Ware::hood);
  EXPECT_EQ(rig.burnt_in(10), 0);
  EXPECT_EQ(rig.burnt_in(10, Input::holding({Button::up})), 10 * oil_a_tick);
}

TEST(Wares, TheFlaskLightsTheTorchAgainOnce) {
  RiddlesRig rig = RiddlesRig::with(Ware::flask);
  rig.set_oil(1);
  rig.play(seconds(60));
  EXPECT_EQ(rig.state.clock, seconds(31));
}

TEST(Wares, TheGauntletTakesOneBite) {
  RiddlesRig rig = RiddlesRig::with(Ware::gauntlet);
  rig.open(rig.first(Id::chest));
  for (const bool dies : {false, true}) {
    rig.wait_for_lid();
    rig.click();
    EXPECT_EQ(rig.state.fatal.has_value(), dies);
  }
}

TEST(Wares, BootsWalkThroughWaterAndOnIceAsOnStone) {
  for (const int32_t level : {flood_level, ice_level}) {
    const auto [walked, slid] = walk_and_slide(RiddlesRig::with(Ware::boots, level));
    EXPECT_NEAR(walked, walk_and_slide(RiddlesRig()).first, 0.01);
    EXPECT_EQ(slid, 0);
  }
}

TEST(Wares, WaxAddsAMarkALevelAndOutlastsTheFlood) {
  RiddlesRig rig(flood_level);
  rig.buy(Ware::wax);
  rig.buy(Ware::save);
  EXPECT_EQ(rig.riddles().chalk, 5);
  EXPECT_EQ(marks_after_eight_seconds(rig), 1U);
}

TEST(Wares, TheShellBeginsALevelWithAClue) {
  RiddlesRig rig;
  rig.buy(Ware::shell);
  EXPECT_EQ(rig.search().clues, std::vector{*rig.riddles().puzzle.whisper});
}

TEST(Wares, TheSackCarriesTwoDoublingsForNothing) {
  RiddlesRig rig = RiddlesRig::with(Ware::sack);
  rig.take_key_and_double(2);
  EXPECT_EQ(rig.burnt_in(1), 100);
  rig.open(rig.first(Id::chest));
  EXPECT_EQ(rig.burnt_in(1), 170);
}

TEST(Wares, TheSealMakesTheWardenGiveOil) {
  EXPECT_EQ(oil_after_warden(RiddlesRig::with(Ware::seal, warden_level)), 115);
}

TEST(Wares, TheCrowbarSinksAShiftingWallThatIsNear) {
  for (const Ware tool : {Ware::crowbar, Ware::lens}) {
    RiddlesRig rig = RiddlesRig::with(tool, walls_level);
    const Tile wall = rig.riddles().puzzle.walls.front().at;
    rig.face(wall);
    rig.play(1);
    EXPECT_EQ(is_blocked(rig.state, wall), tool != Ware::crowbar);
  }
}

TEST(Wares, TheLadleGivesOilForAWrongChestThatFittedTheClues) {
  RiddlesRig start = RiddlesRig::with(Ware::ladle, flood_level);
  const Clue clue = *start.riddles().puzzle.whisper;
  start.search().clues = {clue};
  const maze::Walls walls = walls_of(start.state.ids);
  for (const Contents& contents : start.riddles().puzzle.chests) {
    RiddlesRig rig = start;
    rig.set_oil(100);
    rig.open(contents.clue.from);
    const int32_t ladled = rig.oil() - (contents.loot == Loot::oil ? 115 : 100);
    EXPECT_EQ(ladled, Reading(walls, clue).fits(contents.clue.from) ? 8 : 0);
  }
}

TEST(Knots, EachAddsItsHandicapToThoseBefore) {
  const std::array<bool (*)(RiddlesRig&), 10> handicaps{
      [](RiddlesRig& rig) { return rig.riddles().chalk == 0; },
      [](RiddlesRig& rig) { return !rig.riddles().puzzle.walls.empty(); },
      [](RiddlesRig& rig) { return rig.tuning().oil_weight == 1; },
      [](RiddlesRig& rig) { return rig.tuning().clues_shown == 2; },
      [](RiddlesRig& rig) { return rig.tuning().torch.chest_seconds == 5; },
      [](RiddlesRig& rig) { return rig.riddles().puzzle.chests.front().clue.sworn.has_value(); },
      [](RiddlesRig& rig) { return rig.tuning().torch.exit_seconds == 0; },
      [](RiddlesRig& rig) { return !rig.riddles().puzzle.round.empty(); },
      [](RiddlesRig& rig) { return rig.oil() == 72; },
      [](RiddlesRig& rig) { return plan_of(rig.config, 1).chests == 22; }};
  for (size_t knot = 0; knot <= handicaps.size(); ++knot) {
    RiddlesRig rig(flood_level, 1, static_cast<int32_t>(knot));
    for (size_t index = 0; index < handicaps.size(); ++index)
      EXPECT_EQ(handicaps[index](rig), index < knot) << "knot " << index + 1 << " of " << knot;
  }
}

TEST(Saves, OneOfRiddlesThatNoRunCouldReachIsRefused) {
  const auto game = rulebook().start(riddles_setup(1));
  const auto load = [&](void (*change)(Riddles&)) {
    RiddlesRig rig;
    change(rig.riddles());
    game->restore(game->snapshot().set("state", encode(rig.state)));
  };
  EXPECT_NO_THROW(load([](Riddles& it) { it.oil = 1; }));
  EXPECT_THROW(load([](Riddles& it) { it.oil = -1; }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.purse = 1; }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.tools = {Ware::oil}; }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.puzzle.chests.pop_back(); }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.search.clues = {{.at = {-5, 99}}}; }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.search.doublings = 40; }), Error);
  EXPECT_THROW(load([](Riddles& it) { it.search.standing = {{1, 1}}; }), Error);
}

}  // namespace
}  // namespace clew::chests::test
