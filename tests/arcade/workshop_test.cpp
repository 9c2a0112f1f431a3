#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "arcade/workbench.hpp"

namespace clew::arcade {
namespace {

const std::vector<std::string> tiny_maze{"#####", "#S.E#", "#####"};

std::vector<std::string> stored_draft(test::Visitor& visitor) {
  const store::Drafts drafts(visitor.arcade().shelf);
  return drafts.read(drafts.ids().at(0)).value();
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

TEST(Workshop, AMazeIsSavedAsAFileByKeysAlone) {
  using enum platform::Control;
  test::Visitor visitor;
  open_workshop(visitor.arcade(), maze::from_rows(tiny_maze));
  visitor.pass(0.3F);
  visitor.press({right, down, down, left, down, enter});
  const std::string file = visitor.traced("exported").at(0).at("file").as_text();
  EXPECT_EQ(visitor.platform.storage().read(file), "#####\n#S.E#\n#####\n");
}

TEST(Workshop, AWallAcrossTheWayShowsAtOnceWhatItCutsOff) {
  test::Visitor visitor;
  Workbench bench(visitor.arcade(), maze::from_rows(tiny_maze));
  EXPECT_EQ(bench.solution().size(), 3U);
  bench.paint(Brush::wall, {2, 1});
  EXPECT_TRUE(bench.solution().empty());
  EXPECT_EQ(to_rows(bench.cut_off()).at(1), "...#.");
}

TEST(Workshop, EachGameSaysAtOnceWhetherItCanPlayTheMaze) {
  test::Visitor visitor;
  Workbench bench(visitor.arcade(), maze::from_rows(tiny_maze));
  ASSERT_FALSE(bench.verdicts().empty());
  for (const Workbench::Verdict& verdict : bench.verdicts()) EXPECT_NE(verdict.refusal, "") << verdict.cabinet->id;
  bench.generate({maze::Algorithm::prim, 21, 21});
  for (const Workbench::Verdict& verdict : bench.verdicts()) {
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
    Workbench bench(visitor.arcade(), std::nullopt);
    bench.paint(Brush::floor, {0, 0});
    painted = bench.layout();
  }
  test::Visitor visitor(&storage);
  Workbench bench(visitor.arcade(), std::nullopt);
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
  const Workbench first(visitor.arcade(), maze::from_rows(tiny_maze));
  Workbench second(visitor.arcade(), std::nullopt);
  second.paint(Brush::wall, {2, 1});
  second.lift();
  second.leaf(1);
  EXPECT_EQ(to_rows(second.layout()), tiny_maze);
}

}  // namespace
}  // namespace clew::arcade
