// Trials, in the example game: their files, their referee and their screens.
#include <gtest/gtest.h>

#include "arcade/sharing/links.hpp"
#include "arcade/visitor.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "catalog/judge.hpp"
#include "catalog/trials.hpp"
#include "content/assets.hpp"
#include "content/files.hpp"
#include "sim/referee.hpp"
#include "support/errors.hpp"

namespace clew::catalog {
namespace {

using sim::Medal;

// A step takes 8 ticks, so the third crumb, 9 steps away, is eaten in the second second.
const std::string corridor = R"(clew_trial = 1
game = "crumbs"
title = "The *long* hall"
story = "Three crumbs, {up} and a fourth."
maze = '''
#############
#S..c..c..cc#
#############
'''

[legend]
c = "crumb"

[goal]
do = "eat"
count = 3
within = 10

[silver]
within = 4

[gold]
within = 2
)";

std::string changed(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// Stands still for a while, and then walks right.
sim::Run walked(const std::string& text, Ticks waiting) {
  sim::Run run(game_named("crumbs").rules, setup_of(read_trial(text)));
  sim::Input right;
  right.buttons.set(sim::Button::right);
  while (!run.game().over()) run.step(run.game().tick() < waiting ? sim::Input{} : right);
  return run;
}

sim::Ruling ruling_of(const sim::Run& run) { return run.game().referee()->sheet().ruling; }

class Trials : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    static const std::string pack = content::read_file(CLEW_EXAMPLE_PACK);
    content::mount_pack(pack);
  }
};

TEST_F(Trials, OneEndsAsItsGoalIsMetThoughTheGameWouldGoOn) {
  const sim::Run run = walked(corridor, 0);
  EXPECT_EQ(run.game().outcome(), sim::Outcome::won);
  EXPECT_EQ(run.game().tick(), 65);
  EXPECT_EQ(run.game().tally().score, 3);
}

TEST_F(Trials, AMedalsTimeHoldsToTheTick) {
  const auto medal_after = [](Ticks ticks) { return trial_medal(walked(corridor, ticks - 65).game().tally()); };
  EXPECT_EQ(medal_after(120), Medal::gold);
  EXPECT_EQ(medal_after(121), Medal::silver);
  EXPECT_EQ(medal_after(241), Medal::bronze);
  EXPECT_EQ(medal_after(600), Medal::bronze);
  EXPECT_EQ(medal_after(601), Medal::none);
  EXPECT_EQ(ruling_of(walked(corridor, 601 - 65)), sim::Ruling::out_of_time);
}

TEST_F(Trials, AMedalNeedsThoseBelowIt) {
  const sim::Run run = walked(changed(corridor, "[silver]\n", "[silver]\nscore = 4\n"), 0);
  EXPECT_EQ(trial_medal(run.game().tally()), Medal::bronze);
}

TEST_F(Trials, WhatIsForbiddenEndsItOnceItsAllowanceIsPassed) {
  const sim::Run run = walked(changed(corridor, "do = \"eat\"\ncount = 3", "last = 5\nnever = \"eat\"\nallow = 1"), 0);
  EXPECT_EQ(ruling_of(run), sim::Ruling::forbidden);
  EXPECT_EQ(run.game().tally().score, 2);
}

TEST_F(Trials, WinningTheGameShortOfTheGoalLosesTheTrial) {
  const sim::Run run = walked(changed(corridor, "count = 3", "count = 5"), 0);
  EXPECT_EQ(run.game().outcome(), sim::Outcome::lost);
  EXPECT_EQ(ruling_of(run), sim::Ruling::ended);
}

TEST_F(Trials, ASaveKeepsWhatHasBeenCounted) {
  const sim::Run whole = walked(corridor, 0);
  sim::Run part(game_named("crumbs").rules, whole.setup());
  while (part.game().tick() < 50) part.step(whole.inputs()[0]);
  sim::Run resumed(game_named("crumbs").rules, sim::read_replay(write_replay(part.save())));
  while (!resumed.game().over()) resumed.step(whole.inputs()[0]);
  EXPECT_EQ(resumed.game().result(), whole.game().result());
}

TEST_F(Trials, EachHasItsOwnBoardWhateverItsWordsAndIsNeverStandard) {
  const Verdict verdict = judge(walked(corridor, 0).replay());
  EXPECT_FALSE(verdict.standard || verdict.difference);
  EXPECT_EQ(judge(walked(changed(corridor, "long", "short"), 9).replay()).board, verdict.board);
  EXPECT_NE(judge(walked(changed(corridor, "within = 2", "within = 3"), 0).replay()).board, verdict.board);
}

TEST_F(Trials, AFileAsEditorsSaveItReadsLikeACleanOne) {
  std::string wide = "\xFF\xFE";
  for (const char letter : corridor) wide += std::string{letter, '\0'};
  for (const std::string& text :
       {changed(corridor, "\n", "\r\n"), "\xEF\xBB\xBF" + corridor, wide, changed(corridor, "\n#", "\n\n    #"),
        changed(corridor, "#\n", "#  \n"), changed(corridor, "#S..c..c", "#s  C  C"),
        changed(corridor, "[goal]", "[Goal]"), changed(corridor, "\"crumbs\"", "\" Crumbs\""),
        changed(corridor, "count = 3", "Count = \"3\"")}) {
    EXPECT_TRUE(is_trial_file(text));
    EXPECT_EQ(read_trial(text), read_trial(corridor)) << text;
  }
}

TEST_F(Trials, OneThatCannotBePlayedSaysWhichLineAndWhy) {
  const auto error = [](std::string_view from, std::string_view to) {
    return test::error_of([&] { in_file("a", [&] { return read_trial(changed(corridor, from, to)); }); });
  };
  EXPECT_EQ(error("..cc#", "..cx#"), "a:7: \"x\" in column 12 is not in the legend");
  EXPECT_EQ(error("..cc#", "..c#"), "a:7: this row has 12 blocks, and the first has 13");
  EXPECT_EQ(error("#S", "#."), "a:5: the maze has no start");
  EXPECT_EQ(error("\"crumb\"", "\"../cat\""), "a:12: this game and mode have no piece \"../cat\"; they have: crumb");
  EXPECT_EQ(error("\"eat\"", "\"sleep\""), "a:15: this game and mode have no deed \"sleep\"; they have: eat");
  EXPECT_EQ(error("do = \"eat\"\n", ""), "a:15: count needs a deed under do");
  EXPECT_EQ(error("do = \"eat\"\ncount = 3\n", ""), "a:14: its goal asks for nothing: give it win, do, score or last");
  EXPECT_EQ(error("*long*", std::string(40, 'o')), "a:3: the title is longer than the limit of 40 letters");
  EXPECT_EQ(error("trial = 1", "trial = 2"), "a:1: it was made by a later Clew");
  EXPECT_TRUE(error("[gold]", "[tuning]\nseconds = 0\n[gold]").starts_with("a:23: "));
  EXPECT_TRUE(error("[gold]", "[maker]\nreplay = \"AAAA\"\n[gold]").starts_with("a:23: "));
  EXPECT_TRUE(error("title", "include = \"/etc/passwd\"\ntitle").starts_with("a:3: "));
}

TEST_F(Trials, WhatIsWrittenReadsTheSameWhateverItsWords) {
  TrialFile file = read_trial(corridor);
  EXPECT_EQ(read_trial(write_trial(file)), file);
  file.trial.title = "'''\" \\ [maker] é";
  file.seed = UINT64_MAX;
  file.twists = {"long_night"};
  file.tuning = Value::map({{"seconds", 9}});
  file.maker = "\"]";
  file.proof = walked(corridor, 3).inputs();
  EXPECT_EQ(read_trial(write_trial(file)), file);
}

TEST_F(Trials, ANewProofReplacesTheOldAndKeepsTheComments) {
  const std::string slow = with_proof("# Mind the step.\n" + corridor, "Io", walked(corridor, 200).inputs());
  EXPECT_EQ(trial_medal(makers_run(read_trial(slow)).result.tally), Medal::bronze);
  const std::string quick = with_proof(slow, "Io", walked(corridor, 0).inputs());
  EXPECT_EQ(trial_medal(makers_run(read_trial(quick)).result.tally), Medal::gold);
  EXPECT_TRUE(quick.starts_with("# Mind the step.\n"));
}

TEST_F(Trials, AProofNamesTheRevisionThatItHoldsUnder) {
  ASSERT_EQ(corridor.find("revision"), std::string::npos);
  EXPECT_NE(with_proof(corridor, "Io", walked(corridor, 0).inputs()).find("\nrevision = 1\n"), std::string::npos);
}

TEST_F(Trials, ALinkOpensItsBriefAndOneKeyTriesAgain) {
  using enum platform::Control;
  test::Visitor visitor;
  visitor.pass(0.2F);
  open_link(visitor.arcade(), *arcade::trial_link("http://localhost/", read_trial(corridor)));
  visitor.pass(1);
  ASSERT_EQ(visitor.screen(), "brief");
  visitor.press({enter});
  visitor.pass(1);
  visitor.press({f5});
  EXPECT_EQ(visitor.screen(), "play");
  EXPECT_EQ(visitor.traced("result").size(), 1);
  visitor.pass(0.5F);
  visitor.platform.send(platform::Moved{right, 1});
  visitor.pass(3);
  EXPECT_EQ(visitor.screen(), "trial_end");
  EXPECT_EQ(visitor.traced("medal").at(0).at("medal"), Value("gold"));
}

TEST_F(Trials, OneThatAStrokeInProgressHasSpoiltIsNotPlayed) {
  test::Visitor visitor;
  arcade::MazeEditor bench(visitor.arcade(), read_trial(corridor));
  EXPECT_TRUE(bench.trial_to_play().has_value());
  for (int32_t x = 2; x < 12; ++x) bench.paint(arcade::Brush::floor, {x, 1});
  EXPECT_FALSE(bench.trial_to_play().has_value());
}

TEST_F(Trials, OneIsMadeInTheWorkshopAndGoldTurnsTheDraftIntoATrial) {
  using arcade::Brush;
  platform::MemoryStorage storage;
  {
    test::Visitor visitor(&storage);
    arcade::MazeEditor bench(visitor.arcade(), maze_files::Reading{maze::from_rows({"######", "#S...#", "######"})});
    bench.make_trial(game_named("crumbs"), "standard");
    EXPECT_EQ(bench.trial_refusal(), "the maze has no crumb");
    for (const int32_t x : {4, 3, 2}) bench.paint(Brush::piece, {x, 1});
    bench.paint(Brush::floor, {3, 1});
    bench.lift();
    EXPECT_EQ(bench.trial_refusal(), "");
    EXPECT_EQ(bench.trial()->trial.pieces, (std::vector<sim::Piece>{{"crumb", 2, 1}, {"crumb", 4, 1}}));
    bench.look_for_proof();
    EXPECT_EQ(bench.trial()->proof.size(), 0);

    const auto run = arcade::Session::start(visitor.arcade(), session::trial_plan(*bench.trial()));
    sim::Input right;
    right.buttons.set(sim::Button::right);
    while (!run->game().over()) run->step(right);
    bench.look_for_proof();
  }
  test::Visitor visitor(&storage);
  arcade::MazeEditor bench(visitor.arcade(), std::nullopt);
  EXPECT_EQ(trial_medal(makers_run(bench.trial().value()).result.tally), Medal::gold);

  TrialFile renamed = *bench.trial();
  renamed.trial.title = "Supper";
  bench.revise(renamed);
  EXPECT_GT(bench.trial()->proof.size(), 0);
  bench.paint(Brush::piece, {3, 1});
  bench.lift();
  EXPECT_EQ(bench.trial()->proof.size(), 0);
  bench.undo();
  EXPECT_EQ(bench.trial(), renamed);
}

}  // namespace
}  // namespace clew::catalog
