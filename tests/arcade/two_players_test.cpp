// Two people, or a person and a bot, at one screen.
#include <gtest/gtest.h>

#include "arcade/shell/listed_views.hpp"
#include "platform/pad_slots.hpp"
#include "render/canvas/text_watch.hpp"
#include "stage/view/autoplay.hpp"
#include "support/hud_check.hpp"
#include "support/modes_for_two.hpp"
#include "visitor.hpp"

namespace clew::arcade {
namespace {

using test::Visitor;
using Key = ui::Control;

constexpr float countdown_seconds = 1.5F;

RunPlan race_of(const std::string& game) { return {test::GameMode{game, "race"}.setup(7)}; }

void press_on_pad(Visitor& visitor, platform::PadSlot pad, ui::Control control) {
  for (const float value : {1.F, 0.F}) visitor.platform.send(platform::Moved{control, value, pad});
  visitor.pass(0.6F);
}

sim::Inputs while_holding(Visitor& visitor, const Session& session, std::initializer_list<platform::Moved> held) {
  for (const platform::Moved& moved : held) visitor.platform.send(moved);
  visitor.pass(0.3F);
  const sim::Inputs last = session.inputs()[session.inputs().size() - 1];
  for (const platform::Moved& moved : held) visitor.platform.send(platform::Moved{moved.control, 0, moved.pad});
  visitor.pass(0.2F);
  return last;
}

std::string label_for(Visitor& visitor, sim::Seat seat, std::string_view action) {
  ui::Ui& ui = visitor.arcade().ui;
  ui.seat = seat;
  return ui.key_label(action);
}

std::shared_ptr<Session> seat_on_keyboard(Visitor& visitor, const RunPlan& plan) {
  std::shared_ptr<Session> session = visitor.play(plan);
  EXPECT_EQ(visitor.screen(), "joining");
  for (const ui::Control key : {Key::space, Key::enter, Key::enter}) press_on_pad(visitor, 0, key);
  EXPECT_EQ(visitor.screen(), "play");
  visitor.pass(countdown_seconds);
  return session;
}

TEST(TwoPlayers, TheyAreCountedInAtTheStartAndAfterAPause) {
  Visitor visitor;
  const auto session = seat_on_keyboard(visitor, race_of("knight"));
  EXPECT_GT(session->game().tick(), 0);
  EXPECT_LT(session->game().tick(), seconds(1));

  press_on_pad(visitor, 0, Key::escape);
  const Ticks paused_at = session->game().tick();
  press_on_pad(visitor, 0, Key::escape);
  ASSERT_EQ(visitor.screen(), "play");
  EXPECT_EQ(session->game().tick(), paused_at);
  visitor.pass(countdown_seconds);
  EXPECT_GT(session->game().tick(), paused_at);
}

TEST(TwoPlayers, EachHalfOfTheKeyboardMovesItsOwnSeatAndHasItsOwnPrompts) {
  Visitor visitor;
  const auto session = seat_on_keyboard(visitor, race_of("knight"));
  EXPECT_EQ(while_holding(visitor, *session, {{Key::a, 1}, {Key::enter, 1}}),
            sim::Inputs(sim::Input::holding({sim::Button::left}), sim::Input::holding({sim::Button::action})));
  EXPECT_EQ(label_for(visitor, 0, "action"), "Space");
  EXPECT_EQ(label_for(visitor, 1, "action"), "Enter");
}

TEST(TwoPlayers, OneWhoHasTheKeyboardAloneHasAllOfIt) {
  Visitor visitor;
  const auto session = visitor.play(race_of("knight"));
  press_on_pad(visitor, 3, Key::pad_a);
  press_on_pad(visitor, 3, Key::pad_a);
  ASSERT_EQ(visitor.traced("seated").size(), 1U);
  for (const ui::Control key : {Key::space, Key::enter}) press_on_pad(visitor, 0, key);
  visitor.pass(countdown_seconds);
  EXPECT_EQ(while_holding(visitor, *session, {{Key::pad_up, 1, 3}, {Key::pad_down, 1, 0}, {Key::left, 1}}),
            sim::Inputs(sim::Input::holding({sim::Button::up}), sim::Input::holding({sim::Button::left})));
  EXPECT_EQ(label_for(visitor, 0, "action"), "A");
  EXPECT_EQ(label_for(visitor, 1, "action"), "Space");
}

TEST(TwoPlayers, TheMirroredRacerTurnsTheWayThatTheirPictureDoes) {
  Visitor visitor;
  const auto session = seat_on_keyboard(visitor, race_of("chests"));
  while_holding(visitor, *session, {{Key::d, 1}, {Key::right, 1}});
  Angle turned{};
  for (int32_t index = 0; index < session->inputs().size(); ++index) {
    EXPECT_EQ(session->inputs()[index][1].look_x.raw, -session->inputs()[index][0].look_x.raw);
    turned.raw += session->inputs()[index][0].look_x.raw;
  }
  EXPECT_GT(turned, Angle::degrees(20));
}

TEST(TwoPlayers, TheSecondRacersPictureIsTheFirstsMirrored) {
  test::Offscreen offscreen({200, 100});
  const sim::GameDefinition& game = catalog::game_named("chests");
  const auto race = game.rules.start(race_of("chests").setup);
  for (int tick = 0; tick < 20; ++tick) race->step({{.look_x = Angle::degrees(1)}, {.look_x = Angle::degrees(1)}});
  stage::ViewRunner runner(offscreen.frontend.stage(), game, view_maker(game), *race);
  runner.moment.hud = false;
  runner.linger(3);
  for (const bool effects : {false, true}) {
    offscreen.frontend.graphics.detail.effects = effects;
    const render::Image image = offscreen.shoot(runner);
    float unlike_mirrored = 0;
    float unlike_plain = 0;
    for (int index = 0; index < 90 * 80; ++index) {
      const Pixels at(5 + index % 90, 15 + index / 90);
      unlike_mirrored += glm::distance(Vec3(image.at(at.x, at.y)), Vec3(image.at(199 - at.x, at.y)));
      unlike_plain += glm::distance(Vec3(image.at(at.x, at.y)), Vec3(image.at(100 + at.x, at.y)));
    }
    EXPECT_LT(4 * unlike_mirrored, unlike_plain) << effects;
  }
}

TEST(TwoPlayers, ARaceShowsEachScoreAndItsClockOnce) {
  test::Offscreen offscreen({200, 100});
  for (const std::string name : {"knight", "chests", "guard"}) {
    const sim::GameDefinition& game = catalog::game_named(name);
    stage::Autoplay race(game, race_of(name).setup, "expert");
    stage::ViewRunner& runner = race.open(offscreen.frontend.stage(), view_maker(game), seconds(40));
    runner.linger(3);
    std::multiset<std::string> drawn;
    render::text_watch.on_drawn = [&](const render::DrawnText& it) { drawn.emplace(it.text); };
    offscreen.shoot(runner);
    render::text_watch.on_drawn = {};
    const int32_t score = race.game().racer(0)->tally().score;
    ASSERT_GT(score, 0) << name;
    const bool level = race.game().racer(1)->tally().score == score;
    EXPECT_EQ(drawn.count(offscreen.frontend.text.number(score)), level ? 2 : 1) << name;
    EXPECT_EQ(std::ranges::count_if(drawn, [](const std::string& it) { return it.starts_with("4:"); }), 1) << name;
  }
}

TEST(TwoPlayers, RacersInTurnsMayPassOneKeyboardAndTheSecondStartsWhenReady) {
  Visitor visitor;
  const auto session = visitor.play(race_of("delve"));
  for (const ui::Control key : {Key::space, Key::space, Key::enter}) press_on_pad(visitor, 0, key);
  ASSERT_EQ(visitor.screen(), "play");
  while (session->game().turn() == 0) session->step({});
  visitor.pass(2);
  EXPECT_EQ(session->game().racer(1)->tick(), 0);
  visitor.press({Key::enter});
  visitor.pass(1);
  const Value start = session->game().racer(1)->report().at("player");
  for (const ui::Control way : {Key::up, Key::right, Key::down, Key::left}) {
    if (session->game().racer(1)->report().at("player") == start) press_on_pad(visitor, 0, way);
  }
  EXPECT_NE(session->game().racer(1)->report().at("player"), start);
}

TEST(TwoPlayers, ABotFinishesItsRaceUnseenAndARematchTakesOneKey) {
  Visitor visitor;
  RunPlan plan = race_of("knight");
  plan.bots[1] = "expert";
  const auto session = visitor.play(plan);
  ASSERT_EQ(visitor.screen(), "play");
  while (!session->game().racer(0)->over()) session->step({});
  visitor.pass(8);
  ASSERT_EQ(visitor.screen(), "match_end");
  EXPECT_EQ(session->next_plan().wins, (sim::BySeat<int32_t>{0, 1}));
  const store::Records& records = visitor.arcade().runs.records();
  EXPECT_EQ(store::scoreboard(records, {"knight", "race"}).size(), 1U);
  EXPECT_EQ(store::career(records, "knight").runs, 0);
  visitor.press({Key::enter});
  EXPECT_EQ(visitor.screen(), "play");
}

TEST(TwoPlayers, TheLobbyLeadsToTheSeats) {
  Visitor visitor;
  open_lobby(visitor.arcade(), visitor.arcade().entry("knight"));
  visitor.pass(0.3F);
  visitor.press({Key::right, Key::enter});
  ASSERT_EQ(visitor.screen(), "for_two");
  visitor.press({Key::enter, Key::enter});
  EXPECT_EQ(visitor.screen(), "joining");
}

TEST(PadSlots, APadGetsItsOwnSlotBackAndAnotherTakesAFreeOne) {
  platform::PadSlots slots;
  EXPECT_EQ(slots.plug_in(10, "red"), 0);
  EXPECT_EQ(slots.plug_in(11, "blue"), 1);
  EXPECT_EQ(slots.unplug(10), 0);
  EXPECT_EQ(slots.unplug(11), 1);
  EXPECT_EQ(slots.plug_in(12, "blue"), 1);
  EXPECT_EQ(slots.plug_in(13, "green"), 0);
  EXPECT_EQ(slots.plug_in(14, "red"), 2);
  EXPECT_EQ(slots.plug_in(12, "blue"), 1);
}

class AtOneScreen : public test::OfEachModeForTwo {};

TEST_P(AtOneScreen, ARunWithABotIsSavedResumedAndWatchedAsIfItHadNeverStopped) {
  Visitor visitor;
  const RunPlan plan{.setup = GetParam().setup(3), .bots = {"regular", ""}};
  const auto play_on = [](Session& session) {
    for (Ticks tick = 0; tick < seconds(10); ++tick) session.step({});
  };
  const auto unbroken = Session::start(visitor.arcade(), plan);
  auto session = Session::start(visitor.arcade(), plan);
  const std::string id = session->id();
  for (Session* each : {unbroken.get(), unbroken.get(), session.get()}) play_on(*each);
  session.reset();
  session = Session::resume(visitor.arcade(), id);
  ASSERT_NE(session, nullptr);
  play_on(*session);
  EXPECT_EQ(session->inputs(), unbroken->inputs());
  EXPECT_EQ(session->game().hash(), unbroken->game().hash());

  session->quit();
  open_replay(visitor.arcade(), session->replay());
  visitor.pass(0.2F);
  visitor.press({Key::end});
  EXPECT_EQ(visitor.traced("sought").back().at("tick"), Value(session->game().tick()));
}

CLEW_FOR_EACH_MODE_FOR_TWO(AtOneScreen, true);

}  // namespace
}  // namespace clew::arcade
