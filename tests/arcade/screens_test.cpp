#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "catalog/setups.hpp"
#include "render/canvas/text_watch.hpp"
#include "stage/view/autoplay.hpp"
#include "store/calendar.hpp"
#include "support/offscreen.hpp"

namespace clew::arcade {
namespace {

using platform::Control;
using test::Visitor;
using enum platform::Control;

/// The game that these tests steer: it answers each arrow at once, and has no opening scene.
constexpr std::string_view swimmer = "deep";

sim::Replay bot_run(std::string_view id, Ticks ticks) {
  stage::Autoplay bot(catalog::game_named(id), catalog::standard_setup(catalog::game_named(id), 7), "expert");
  bot.run_to(ticks);
  return bot.run().replay();
}

sim::Input last_input(const Session& session) {
  const sim::InputLog inputs = session.replay().inputs;
  return inputs[inputs.size() - 1].front();
}

TEST(Play, TheGameRunsAtOneSpeedOnEveryDisplay) {
  std::set<uint64_t> hashes;
  for (const float rate : {30.F, 60.F, 144.F}) {
    Visitor visitor;
    const auto session = visitor.play(swimmer);
    visitor.platform.send(platform::Moved{up, 1});
    visitor.pass(0.5F, rate);
    EXPECT_EQ(session->game().tick(), 36) << rate;
    hashes.insert(session->game().hash());
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST(Play, AStallIsDroppedAndNotCaughtUp) {
  Visitor visitor;
  const auto session = visitor.play(swimmer);
  visitor.pass(5, 0.2F);
  EXPECT_EQ(session->game().tick(), 12);
}

TEST(Play, APressShorterThanATickCountsAndNothingGoesOnAfterAKeyIsLetGo) {
  Visitor visitor;
  const auto session = visitor.play(swimmer);
  visitor.platform.tap(left);
  visitor.pass(1.F / 60, 60);
  EXPECT_EQ(last_input(*session), sim::Input::holding({sim::Button::left}));
  visitor.platform.send(platform::Moved{up, 1});
  visitor.pass(0.3F);
  visitor.platform.send(platform::Moved{up, 0});
  visitor.pass(1.F / 60, 60);
  EXPECT_EQ(last_input(*session), sim::Input{});
}

TEST(Play, LosingTheFocusOrThePadPausesAndLetsGo) {
  for (const platform::Event& loss :
       {platform::Event(platform::FocusChanged{false}), platform::Event(platform::PadLost{})}) {
    Visitor visitor;
    const auto session = visitor.play(swimmer);
    visitor.platform.send(platform::Moved{pad_up, 1});
    visitor.pass(0.1F);
    ASSERT_TRUE(last_input(*session).buttons.any());
    visitor.platform.send(loss);
    visitor.pass(0.2F);
    ASSERT_EQ(visitor.screen(), "pause");
    visitor.press({enter});
    EXPECT_EQ(visitor.screen(), "play");
    EXPECT_EQ(last_input(*session), sim::Input{});
  }
}

TEST(Play, ThePauseRestsUntilThereIsInput) {
  Visitor visitor;
  visitor.play(swimmer);
  visitor.press({escape});
  visitor.pass(3);
  EXPECT_TRUE(visitor.app.resting());
  visitor.press({down});
  EXPECT_FALSE(visitor.app.resting());
}

TEST(Play, HalfSpeedIsHalfTheTicksAndHasItsOwnScoreboard) {
  Visitor visitor;
  Settings settings = visitor.arcade().settings();
  settings.speed.value = 50;
  visitor.arcade().change_settings(settings);
  const auto session = visitor.play(swimmer);
  visitor.pass(0.9F);
  EXPECT_EQ(session->game().tick(), 30);
  session->quit();
  EXPECT_TRUE(visitor.arcade().runs.records().at(session->id()).custom);
}

TEST(Toasts, AHeldAchievementLetsOtherNewsPassAndIsShownAfterwards) {
  test::Offscreen offscreen({64, 36});
  Toasts toasts;
  const auto pass = [&](int seconds, bool held) {
    for (int second = 0; second < seconds; ++second) {
      if (held) toasts.hold_achievements();
      offscreen.frontend.graphics.draw_screen(offscreen.size, [&] {
        offscreen.frontend.ui.begin_frame(1);
        offscreen.frontend.hud.begin();
        toasts.draw(offscreen.frontend);
      });
    }
  };
  toasts.add({.text = "Earned", .seconds = 2, .is_achievement = true});
  toasts.add({.text = "The disk is full", .is_problem = true, .seconds = 3});
  pass(9, true);
  pass(1, false);
  EXPECT_FALSE(toasts.empty());
  pass(1, false);
  EXPECT_TRUE(toasts.empty());
}

TEST(Saves, ClosingSavesAndTheSaveGoesOnlyOnceTheRunIsStored) {
  platform::MemoryStorage storage;
  uint64_t hash = 0;
  {
    Visitor visitor(&storage);
    const auto session = visitor.play(swimmer);
    visitor.press({up, left});
    hash = session->game().hash();
  }
  Visitor visitor(&storage);
  const std::vector<store::Record> saves = store::suspended_runs(visitor.arcade().files);
  ASSERT_EQ(saves.size(), 1U);
  const auto session = Session::resume(visitor.arcade(), saves[0].id);
  EXPECT_EQ(session->game().hash(), hash);
  EXPECT_EQ(Session::resume(visitor.arcade(), saves[0].id), nullptr);
  EXPECT_EQ(storage.list("saves").size(), 1U);
  session->quit();
  storage.flush();
  EXPECT_TRUE(storage.list("saves").empty());
  EXPECT_EQ(storage.list("runs").size(), 1U);
}

TEST(Menus, PressesMadeWithinOneFrameAllReachTheirScreens) {
  Visitor visitor;
  visitor.pass(0.2F);
  for (const Control key : {down, enter, down, down, down, enter}) visitor.platform.tap(key);
  visitor.pass(0.8F);
  EXPECT_EQ(visitor.screen(), "question");
}

TEST(Front, ItGoesFromGameToGameUnderARestingPointerButNotOnceThatHasMoved) {
  for (const float motion : {0.F, 3.F}) {
    Visitor visitor;
    visitor.pass(0.2F);
    visitor.arcade().ui.focus(visitor.arcade().entries[0].id);
    visitor.platform.send(platform::PointerMoved{80, 30, motion, 0});
    visitor.pass(15);
    EXPECT_EQ(visitor.arcade().ui.has_focus(visitor.arcade().entries[1].id), motion == 0);
  }
}

TEST(Seeds, OneThatIsPastedIsPlayedAndOneThatIsNoneIsRefused) {
  Visitor visitor;
  visitor.pass(0.2F);
  visitor.press({down, enter, down, down, down, enter});
  ASSERT_EQ(visitor.screen(), "question");
  visitor.press({enter});
  EXPECT_EQ(visitor.screen(), "question");
  visitor.platform.copy(" 18446744073709551615\n");
  visitor.platform.send(platform::Moved{left_control, 1});
  visitor.press({v});
  visitor.platform.send(platform::Moved{left_control, 0});
  visitor.press({enter, enter, f5, down, enter});
  EXPECT_EQ(visitor.traced("result").at(0).at("seed"), Value("18446744073709551615"));
}

TEST(Seeds, DigitsTypedInTheSameFrameAsEnterAreKept) {
  Visitor visitor;
  visitor.pass(0.2F);
  visitor.press({down, enter, down, down, down, enter});
  visitor.platform.send(platform::Typed{"42"});
  visitor.press({enter, enter, f5, down, enter});
  EXPECT_EQ(visitor.traced("result").at(0).at("seed"), Value("42"));
}

TEST(Settings, TheyOpenOnTheMusicAndTabOrABumperTurnsThePage) {
  Visitor visitor;
  open_settings(visitor.arcade());
  visitor.pass(0.2F);
  visitor.press({left, tab, pad_right_bumper, down, down, enter});
  EXPECT_EQ(visitor.arcade().settings().music, 65);
  EXPECT_FALSE(visitor.arcade().settings().shake);
}

TEST(Daily, ItIsStoredWithItsDateAndStartsAStreak) {
  Visitor visitor;
  Arcade& arcade = visitor.arcade();
  const auto session = visitor.play(session::daily_plan(arcade.platform, arcade.entry(swimmer).definition));
  session->quit();
  EXPECT_EQ(session->setup().seed, store::daily_seed(swimmer, "2027-01-01"));
  EXPECT_EQ(store::career(arcade.runs.records(), swimmer).streak(visitor.platform.utc_seconds()), 1);
}

TEST(Race, TheGhostKeepsStepGivesSplitsAndMarksTheRun) {
  Visitor visitor;
  const sim::Replay rival = bot_run(swimmer, seconds(120));
  const auto session = Session::start(visitor.arcade(), session::race_plan(rival));
  for (int32_t index = 0; index + 1 < rival.inputs.size(); ++index) session->step(rival.inputs[index]);
  EXPECT_EQ(session->ghost()->hash(), session->game().hash());
  ASSERT_FALSE(visitor.traced("split").empty());
  for (const Value& split : visitor.traced("split")) EXPECT_TRUE(split.at("text").as_text().ends_with("0.0 s ahead*"));
  session->quit();
  EXPECT_TRUE(visitor.arcade().runs.records().at(session->id()).notes.raced);
}

TEST(Race, ItGoesOnAgainstItsGhostAfterARestartAndLeavesNoFileBehind) {
  platform::MemoryStorage storage;
  const sim::Replay rival = bot_run(swimmer, seconds(20));
  std::string id;
  {
    Visitor visitor(&storage);
    const auto session = Session::start(visitor.arcade(), session::race_plan(rival));
    for (int32_t index = 0; index < seconds(10); ++index) session->step(rival.inputs[index]);
    id = session->id();
  }
  Visitor visitor(&storage);
  const auto session = Session::resume(visitor.arcade(), id);
  ASSERT_NE(session->ghost(), nullptr);
  EXPECT_EQ(session->ghost()->hash(), session->game().hash());
  EXPECT_EQ(session->next_plan().setup.seed, rival.setup.seed);
  session->quit();
  storage.flush();
  EXPECT_TRUE(storage.list("rivals").empty());
}

TEST(Race, AFileThatHidesItsTuningIsStillCustom) {
  sim::Replay rival = bot_run(swimmer, 1);
  EXPECT_FALSE(session::race_plan(rival).setup.custom);
  rival.setup.tuning.set("unheard_of", 1);
  EXPECT_TRUE(session::race_plan(rival).setup.custom);
}

TEST(Viewer, ADroppedReplayOpensAndIsSoughtAndSteppedEitherWay) {
  Visitor visitor;
  visitor.platform.send(platform::FileDropped{"junk.clew", "clew replay 1 9"});
  visitor.pass(0.1F);
  EXPECT_TRUE(visitor.traced("notice").at(0).at("text").as_text().starts_with("junk.clew: "));
  visitor.platform.send(platform::FileDropped{"run.clew", sim::write_replay(bot_run(swimmer, 1500))});
  visitor.pass(0.2F);
  ASSERT_EQ(visitor.screen(), "replay");
  visitor.press({space, end, left, comma, dot, dot, home});
  std::vector<Value> ticks;
  for (const Value& line : visitor.traced("sought")) ticks.push_back(line.at("tick"));
  EXPECT_EQ(ticks, (std::vector<Value>{1500, 1200, 1199, 1200, 1201, 0}));
}

TEST(Viewer, TheArrowsGoOnSeekingAfterAButtonIsClicked) {
  Visitor visitor;
  open_replay(visitor.arcade(), bot_run(swimmer, 1500));
  visitor.pass(0.2F);
  visitor.click({0.12F, 0.92F});
  EXPECT_FALSE(visitor.platform.is_kept_awake());
  visitor.press({home, right});
  EXPECT_EQ(visitor.traced("sought").back().at("tick"), Value(300));
}

TEST(Play, TheDisplayIsKeptAwakeInPlayAndNotInThePause) {
  Visitor visitor;
  visitor.play(swimmer);
  EXPECT_TRUE(visitor.platform.is_kept_awake());
  visitor.press({escape});
  EXPECT_FALSE(visitor.platform.is_kept_awake());
}

TEST(End, OneKeySavesTheThreadMapAndOnePlaysAgain) {
  Visitor visitor;
  visitor.play(swimmer)->quit();
  for (int skips = 0; skips < 50 && visitor.screen() != "end"; ++skips) visitor.press({pad_a});
  visitor.pass(0.7F);
  visitor.press({t});
  const std::string file = visitor.traced("exported").at(0).at("file").as_text();
  EXPECT_EQ(render::decode_png(*visitor.platform.storage().read(file)).size, Pixels(1200, 1320));
  visitor.press({enter});
  EXPECT_EQ(visitor.screen(), "play");
}

TEST(End, TheUpperHalfOfTheLastSceneIsLeftInSight) {
  for (const sim::GameDefinition* game : catalog::games()) {
    Visitor visitor;
    visitor.play(game->rules.id)->quit();
    for (int skips = 0; skips < 50 && visitor.screen() != "end"; ++skips) visitor.press({pad_a});
    visitor.pass(1);
    float highest = HUGE_VALF;
    render::text_watch.on_drawn = [&](const render::DrawnText& drawn) { highest = std::min(highest, drawn.place.y); };
    visitor.pass(0.1F);
    render::text_watch = {};
    EXPECT_GT(highest, visitor.platform.size().height / 2) << game->rules.id;
    EXPECT_LT(highest, visitor.platform.size().height) << game->rules.id;
  }
}

TEST(End, TheOtherButtonsWaitBehindOne) {
  Visitor visitor;
  visitor.play(swimmer)->quit();
  for (int skips = 0; skips < 50 && visitor.screen() != "end"; ++skips) visitor.press({pad_a});
  visitor.pass(0.7F);
  visitor.press({right, right, enter, down, enter});
  EXPECT_EQ(visitor.screen(), "replay");
  visitor.press({escape, escape});
  EXPECT_EQ(visitor.screen(), "end");
}

TEST(Keys, AReboundKeySteersAfterARestartAndIsNamedByTheLayout) {
  platform::MemoryStorage storage;
  {
    Visitor visitor(&storage);
    open_keys(visitor.arcade(), swimmer);
    visitor.pass(0.2F);
    visitor.press({down, enter, q});
  }
  Visitor visitor(&storage);
  const auto session = visitor.play(swimmer);
  visitor.platform.send(platform::Moved{q, 1});
  visitor.pass(0.1F);
  EXPECT_EQ(last_input(*session), sim::Input::holding({sim::Button::up}));
  visitor.arcade().frontend.letter_on = [](platform::Control key) { return key == q ? "A" : ""; };
  EXPECT_EQ(visitor.arcade().ui.key_label("up"), "A");
}

}  // namespace
}  // namespace clew::arcade
