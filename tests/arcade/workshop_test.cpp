#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "arcade/workshop/opening.hpp"

namespace clew::arcade {
namespace {

const std::vector<std::string> tiny_maze{"#####", "#S.E#", "#####"};

maze_files::Reading tiny() { return {maze::from_rows(tiny_maze)}; }

std::vector<std::string> stored_draft(test::Visitor& visitor) {
  const store::Drafts drafts(visitor.arcade().files);
  return drafts.read(drafts.ids().at(0)).value().rows;
}

TEST(Workshop, ADroppedMazeIsPaintedByKeysAndByPointerAndEachStrokeIsStored) {
  using enum platform::Control;
  test::Visitor visitor;
  visitor.platform.send(platform::FileDropped{"tiny.TXT", "#####\r\n#S.E#\r\n#####\r\n"});
  visitor.pass(0.3F);
  ASSERT_EQ(visitor.screen(), "workshop");
  visitor.press({enter, right, enter});
  EXPECT_EQ(stored_draft(visitor).at(1), "#S#E#");
  visitor.platform.send(platform::PointerMoved{49, 43, 0, 0});
  visitor.press({mouse_right});
  EXPECT_EQ(stored_draft(visitor), tiny_maze);
  visitor.platform.send(platform::Moved{left_control, 1});
  visitor.press({z});
  EXPECT_EQ(stored_draft(visitor).at(1), "#S#E#");
}

/// A room so large that a block is under a pixel, whose sheet is centred on about (49, 41).
class LargeSheet : public testing::Test {
 protected:
  LargeSheet() {
    open_workshop(visitor.arcade(), {{.walls = maze::Walls::filled(101, 101, maze::Block::floor)}});
    visitor.pass(0.3F);
  }

  void send(const platform::Event& event) {
    visitor.platform.send(event);
    visitor.pass(0.1F);
  }

  /// The column of the one block that a click there paints.
  int painted_by_click(float x) {
    send(platform::PointerMoved{x, 30, 0, 0});
    visitor.press({platform::Control::mouse_left});
    const int column = painted();
    send(platform::Moved{platform::Control::left_control, 1});
    visitor.press({platform::Control::z});
    send(platform::Moved{platform::Control::left_control, 0});
    return column;
  }

  int painted() {
    for (const std::string& row : stored_draft(visitor)) {
      if (row.find('#') != std::string::npos) return static_cast<int>(row.find('#'));
    }
    return -1;
  }

  int blocks_between_clicks() { return painted_by_click(60) - painted_by_click(30); }

  test::Visitor visitor;
};

TEST_F(LargeSheet, TheWheelZoomsOnWhatIsUnderThePointerAndBackToTheWholeSheet) {
  const int whole = blocks_between_clicks();
  const int under_pointer = painted_by_click(30);
  send(platform::Scrolled{6});
  EXPECT_NEAR(painted_by_click(30), under_pointer, 1);
  EXPECT_NEAR(blocks_between_clicks(), whole / 3.8, 1);
  send(platform::Scrolled{-30});
  EXPECT_EQ(painted_by_click(30), under_pointer);
  EXPECT_EQ(blocks_between_clicks(), whole);
}

TEST_F(LargeSheet, APinchZoomsAndPaintsNothing) {
  using Phase = platform::Touched::Phase;
  const int whole = blocks_between_clicks();
  send(platform::Touched{1, Phase::down, 40, 30});
  send(platform::Touched{2, Phase::down, 50, 30});
  send(platform::Touched{2, Phase::moved, 70, 30});
  send(platform::Touched{2, Phase::up, 70, 30});
  send(platform::Touched{1, Phase::moved, 35, 30});
  send(platform::Touched{1, Phase::up, 35, 30});
  EXPECT_EQ(painted(), -1);
  visitor.pass(0.1F);
  EXPECT_NEAR(blocks_between_clicks(), whole / 3.0, 1);
}

TEST_F(LargeSheet, AZoomedSheetFollowsTheArrows) {
  using enum platform::Control;
  visitor.press({enter, equals, equals, equals, equals, equals});
  const int at_first = painted_by_click(60);
  visitor.press({enter});
  for (int step = 0; step < 40; ++step) visitor.press({right});
  EXPECT_NEAR(painted_by_click(60), at_first + 40, 4);
}

TEST_F(LargeSheet, ADragWithinOneFramePaintsAStraightStrokeFromThePressedBlock) {
  const int pressed = painted_by_click(30);
  const int released = painted_by_click(60);
  send(platform::PointerMoved{30, 30, 0, 0});
  visitor.platform.send(platform::Moved{platform::Control::mouse_left, 1});
  visitor.platform.send(platform::PointerMoved{60, 45, 30, 15});
  send(platform::Moved{platform::Control::mouse_left, 0});
  visitor.pass(0.2F);
  const maze::Walls walls = maze::from_rows(stored_draft(visitor)).walls;
  std::vector<maze::Tile> stroke;
  for (const maze::Tile tile : walls.area()) {
    if (!is_open(walls, tile)) stroke.push_back(tile);
  }
  ASSERT_FALSE(stroke.empty());
  EXPECT_EQ(stroke.front().x, pressed);
  EXPECT_EQ(stroke.back().x, released);
  for (const maze::Tile tile : stroke) EXPECT_NEAR(tile.y - stroke.front().y, (tile.x - pressed) / 2.0, 2);
}

TEST(Workshop, ADroppedJsonMapAsksWhichLayerIsTheWalls) {
  test::Visitor visitor;
  visitor.platform.send(platform::FileDropped{"map.json", R"({"width": 2, "height": 1, "layers": [
      {"type": "tilelayer", "name": "Rock", "data": [1, 0]}, {"type": "tilelayer", "name": "Moss", "data": [0, 1]}]})"});
  visitor.pass(1);
  ASSERT_EQ(visitor.screen(), "walls");
  visitor.press({platform::Control::enter});
  visitor.pass(0.3F);
  EXPECT_EQ(visitor.screen(), "workshop");
  EXPECT_EQ(stored_draft(visitor), std::vector<std::string>{"#."});
}

TEST(Workshop, WhatWasInferredOfADroppedMazeIsSaid) {
  test::Visitor visitor;
  visitor.platform.send(platform::FileDropped{"maze.csv", "1,1,1\n1,0,1\n1,1,1\n"});
  visitor.pass(0.3F);
  EXPECT_EQ(visitor.traced("inferred").at(0).at("text").as_text(), "1 is wall");
}

TEST(Workshop, LeavingARunThatWasStartedThereComesBackToIt) {
  test::Visitor visitor;
  open_workshop(visitor.arcade(), tiny());
  visitor.pass(0.3F);
  visitor.play("chests");
  ASSERT_NE(visitor.screen(), "workshop");
  visitor.arcade().go_home();
  visitor.pass(1);
  ASSERT_EQ(visitor.screen(), "workshop");
  visitor.press({platform::Control::escape});
  visitor.pass(0.3F);
  EXPECT_NE(visitor.screen(), "workshop");
  EXPECT_EQ(visitor.arcade().home, nullptr);
}

TEST(Workshop, DiscardingAsksFirstAndADoublePressDeletesOneDraft) {
  using enum platform::Control;
  test::Visitor visitor;
  for (int draft = 0; draft < 3; ++draft) {
    open_workshop(visitor.arcade(), tiny());
    visitor.pass(0.3F);
  }
  const auto drafts = [&] { return visitor.platform.storage().list("drafts").size(); };
  visitor.press({right, down, down, left, down, down, down, down, right, enter, enter});
  visitor.pass(1);
  ASSERT_EQ(visitor.screen(), "warning");
  EXPECT_EQ(drafts(), 3U);
  visitor.press({down, right, enter, enter});
  visitor.pass(1);
  EXPECT_EQ(drafts(), 2U);
}

TEST(Workshop, AMazeIsSavedAsAFileByKeysAlone) {
  using enum platform::Control;
  test::Visitor visitor;
  open_workshop(visitor.arcade(), tiny());
  visitor.pass(0.3F);
  visitor.press({right, down, down, left, down, enter});
  const std::string file = visitor.traced("exported").at(0).at("file").as_text();
  EXPECT_EQ(visitor.platform.storage().read(file), "#####\n#S.E#\n#####\n");
}

TEST(Workshop, AWallAcrossTheWayShowsAtOnceWhatItCutsOff) {
  test::Visitor visitor;
  MazeEditor bench(visitor.arcade(), tiny());
  EXPECT_EQ(bench.solution().size(), 3U);
  bench.paint(Brush::wall, {2, 1});
  EXPECT_TRUE(bench.solution().empty());
  EXPECT_EQ(to_rows(bench.cut_off()).at(1), "...#.");
}

TEST(Workshop, EachGameSaysAtOnceWhetherItCanPlayTheMaze) {
  test::Visitor visitor;
  MazeEditor bench(visitor.arcade(), tiny());
  ASSERT_FALSE(bench.verdicts().empty());
  for (const MazeEditor::Verdict& verdict : bench.verdicts()) EXPECT_NE(verdict.refusal, "") << verdict.entry->id;
  bench.generate({maze::Algorithm::prim, 21, 21});
  for (const MazeEditor::Verdict& verdict : bench.verdicts()) {
    ASSERT_EQ(verdict.refusal, "");
    const sim::Replay replay = visitor.play({verdict.setup})->replay();
    EXPECT_EQ(replay.setup.maze, to_rows(bench.layout()));
    EXPECT_TRUE(replay.setup.custom);
  }
}

TEST(Workshop, ADraftOutlastsARestartANewMazeAndItsOwnDiscarding) {
  platform::MemoryStorage storage;
  maze::Layout painted;
  {
    test::Visitor visitor(&storage);
    MazeEditor bench(visitor.arcade(), std::nullopt);
    bench.paint(Brush::floor, {0, 0});
    painted = bench.layout();
  }
  test::Visitor visitor(&storage);
  MazeEditor bench(visitor.arcade(), std::nullopt);
  EXPECT_EQ(bench.layout(), painted);
  bench.generate({maze::Algorithm::prim, 9, 9});
  bench.blank(9, 9);
  EXPECT_EQ(bench.solution().size(), 13U);
  bench.generate({maze::Algorithm::eller, 9, 9});
  EXPECT_EQ(storage.list("drafts").size(), 2U);
  bench.leaf(1);
  EXPECT_EQ(bench.layout(), painted);
  bench.discard();
  EXPECT_EQ(storage.list("drafts").size(), 1U);
  bench.undo();
  EXPECT_EQ(bench.layout(), painted);
  EXPECT_EQ(storage.list("drafts").size(), 2U);
}

TEST(Workshop, ASecondWindowDrawsOnACopy) {
  test::Visitor visitor;
  const MazeEditor first(visitor.arcade(), tiny());
  MazeEditor second(visitor.arcade(), std::nullopt);
  second.paint(Brush::wall, {2, 1});
  second.lift();
  second.leaf(1);
  EXPECT_EQ(to_rows(second.layout()), tiny_maze);
}

}  // namespace
}  // namespace clew::arcade
