// The rules of play, and those that keep a slip of the finger from killing.
#include "games/chests/rig.hpp"
#include "maze/sliding.hpp"
#include "support/errors.hpp"

namespace clew::chests::test {
namespace {

Rig hall() { return Rig::drawn({"1111111", "1000001", "1000001", "1005001", "1000001", "1000001", "1111111"}); }
/// The wrong chest is ahead, the key behind and the exit to the right.
Rig junction() { return Rig::drawn({"11111", "14521", "11611", "11111"}); }

TEST(TheMaze, AWallIsABlockAsWideAsAPassage) {
  Rig rig = Rig::drawn({"11111", "15101", "14111"});
  rig.play(60, Input::holding({Button::up}));
  EXPECT_NEAR(to_float(rig.state.player.at.x), 1.5 - to_float(player_radius), 0.001);
  rig.state.player.at = centre_of({3, 1});
  rig.play(60, Input::holding({Button::down}));
  EXPECT_NEAR(to_float(rig.state.player.at.x), 2.5 + to_float(player_radius), 0.001);
}

TEST(Controls, FourKeysMoveAndTheMouseTurnsTheView) {
  const auto after = [](Button button, int32_t degrees) {
    Rig rig = hall();
    rig.play(1, {.look_x = Angle::degrees(degrees)});
    rig.play(19, Input::holding({button}));
    return maze::tile_at(rig.state.player.at) - Tile{3, 3};
  };
  EXPECT_EQ(after(Button::up, 0), (Tile{1, 0}));
  EXPECT_EQ(after(Button::down, 0), (Tile{-1, 0}));
  EXPECT_EQ(after(Button::left, 0), (Tile{0, -1}));
  EXPECT_EQ(after(Button::right, 0), (Tile{0, 1}));
  EXPECT_EQ(after(Button::up, -90), (Tile{0, -1}));
}

TEST(Controls, AClickOpensTheChestThatThePlayerFacesAndNoOther) {
  Rig rig = junction();
  rig.play(1, {.look_x = Angle::degrees(-90)});
  rig.click();
  EXPECT_TRUE(rig.log.empty());
  rig.play(1, {.look_x = Angle::degrees(90)});
  rig.click();
  EXPECT_EQ(tiles_with(rig.state.ids, Id::opened), (std::vector<Tile>{{3, 1}}));
}

TEST(TheMaze, TheLevelIsAnArrayOfIdsThatHoldsAllOfItsState) {
  EXPECT_EQ(every<Id>, (std::array{Id::path, Id::wall, Id::chest, Id::opened, Id::key, Id::start, Id::exit}));
  Rig rig = Rig::drawn({"11111", "13531", "11611", "11111"});
  EXPECT_EQ(Rules::report(rig.config, rig.state).at("ids").as_list()[1].as_list()[2].as_whole(0, 6), 5);
  EXPECT_TRUE(has_key(rig.state));
  rig.click();
  EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::lost);
}

TEST(Chests, OpeningA4GivesTheKeyAtOnceAndA2DoesNotAndEitherBecomesA3) {
  for (const Id id : {Id::chest, Id::key}) {
    Rig rig = junction();
    const Tile chest = rig.first(id);
    rig.face(chest);
    rig.play(1, Input::holding({Button::action}));
    EXPECT_EQ(has_key(rig.state), id == Id::key);
    EXPECT_EQ(rig.state.ids[chest], Id::opened);
    EXPECT_EQ(rig.all<ChestOpened>().at(0).was, id == Id::key ? 4 : 2);
    EXPECT_FALSE(Rules::outcome(rig.state));
  }
}

TEST(Chests, OpeningA3KillsWhateverItOnceHeld) {
  for (const Id id : {Id::chest, Id::key}) {
    Rig rig = junction();
    rig.face(rig.first(id));
    rig.click();
    rig.wait_for_lid();
    rig.click();
    EXPECT_EQ(rig.all<ChestOpened>().at(1).was, 3);
    EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::lost);
    EXPECT_EQ(Rules::tally(rig.config, rig.state).details.at("cause").as_text(), "reopened");
  }
}

TEST(TheExit, TheExitAsksForTheKeyAndWithItStartsTheNextLevelByItself) {
  Rig rig = junction();
  rig.play(60, Input::holding({Button::right}));
  EXPECT_EQ(rig.all<ExitLocked>().size(), 1U);
  EXPECT_EQ(rig.state.level, 1);
  rig.face(rig.first(Id::key));
  rig.click();
  rig.play(10, Input::holding({Button::left}));
  EXPECT_EQ(rig.state.level, 2);
  EXPECT_EQ(rig.state.ids, make_level(rig.config, 2));
  EXPECT_FALSE(has_key(rig.state));
}

TEST(Scoring, TheScoreGrowsWithLevelsWonAndWithSpeed) {
  const auto score_after = [](Ticks dawdling) {
    Rig rig;
    for (int level = 1; level <= 2; ++level) {
      rig.state.ids[rig.first(Id::key)] = Id::opened;
      rig.play(dawdling - 1);
      rig.state.player.at = centre_of(rig.first(Id::exit));
      rig.play(1);
    }
    return rig.state.score;
  };
  // The two levels have 31 and 49 blocks to walk, and so pars of 744 and 1,176 ticks.
  EXPECT_EQ(score_after(744), 1500 + 1612);
  EXPECT_EQ(score_after(3000), 1198 + 1281);
}

TEST(ASlipOfTheFinger, ADoubleClickOpensOnceAndClicksAreIgnoredUntilTheLidHasShut) {
  Rig rig = junction();
  for (int click = 0; click < 45; ++click) rig.click();
  EXPECT_EQ(rig.log.size(), 1U);
  rig.click();
  EXPECT_TRUE(rig.state.fatal);
}

TEST(ASlipOfTheFinger, AHeldButtonDoesNotRepeatNorOpenAChestThatItIsCarriedTo) {
  Rig rig = junction();
  rig.play(seconds(10), Input::holding({Button::action}));
  rig.face(rig.first(Id::key));
  rig.play(seconds(1), Input::holding({Button::action}));
  EXPECT_EQ(rig.log.size(), 1U);
}

TEST(ASlipOfTheFinger, AClickThroughAWallOrOutOfReachOpensNothing) {
  const auto opens = [](const std::string& row, Fixed reach, Fixed x) {
    Rig rig = Rig::drawn({"11111", row, "11111"});
    rig.config.tuning.player.reach = reach;
    rig.state.player.at.x = x;
    rig.click();
    return !rig.log.empty();
  };
  EXPECT_TRUE(opens("15041", 3_fx, 1_fx));
  EXPECT_FALSE(opens("15141", 3_fx, 1_fx));
  EXPECT_TRUE(opens("15041", 1.4_fx, 1.65_fx));
  EXPECT_FALSE(opens("15041", 1.4_fx, 1.55_fx));
}

TEST(Walking, IsNoFasterOnADiagonalAndSlidesAlongWalls) {
  for (const Input& input : {Input::holding({Button::up}), Input::holding({Button::up, Button::left})}) {
    Rig rig = hall();
    rig.play(30, input);
    EXPECT_NEAR(to_float(length(rig.state.player.at - centre_of({3, 3}))), 1.6, 0.02);
  }
  Rig rig = Rig::drawn({"1111111", "1500001", "1111111"});
  rig.play(120, Input::holding({Button::up, Button::left}));
  EXPECT_EQ(maze::tile_at(rig.state.player.at), (Tile{5, 1}));
}

TEST(Walking, RandomInputNeverPutsThePlayerInsideAWallOrAChest) {
  for (Seed seed = 1; seed <= 30; ++seed) {
    Rig rig(seed, 1 + static_cast<int32_t>(seed % 5));
    if (seed % 2 == 0) rig.config.tuning.player.speed = 8_fx;
    Random random = Random::stream(seed, "hands");
    Input input;
    for (int tick = 0; tick < 3000; ++tick) {
      if (random.chance(1, 20)) input.buttons = {static_cast<uint8_t>(random.below(16))};
      input.look_x = Angle::degrees(random.between(-12, 12));
      rig.play(1, input);
      const Point at = rig.state.player.at;
      for (const Tile tile : maze::Area::around(maze::tile_at(at), 1)) {
        const bool overlaps = within(maze::offset_from_block(tile, at), {}, player_radius - 0.01_fx);
        ASSERT_FALSE(overlaps && is_solid(id_at(rig.state.ids, tile))) << "seed " << seed << ", tick " << tick;
      }
    }
  }
}

TEST(Saves, AnImpossibleStateIsRefused) {
  const auto error_after = [](auto&& damage) {
    Rig rig;
    damage(rig.state);
    return clew::test::error_of([&] { Rules::validate(rig.config, rig.state); });
  };
  EXPECT_EQ(error_after([](State&) {}), "no error");
  EXPECT_EQ(error_after([](State& state) { state.level = 0; }), "the level is out of range");
  EXPECT_EQ(error_after([](State& state) { state.ids[{0, 0}] = Id::path; }), "the maze is not this level's");
  EXPECT_EQ(error_after([](State& state) { state.player.at = {}; }), "the player is not on a path");
  EXPECT_EQ(error_after([](State& state) { state.score = 1; }), "the score is out of range");
  EXPECT_EQ(error_after([](State& state) { state.lids.push_back({}); }), "too many lids are up");
  EXPECT_EQ(error_after([](State& state) { state.fatal = Tile{}; }), "the fatal chest was never opened");
}

}  // namespace
}  // namespace clew::chests::test
