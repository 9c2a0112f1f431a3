// Guessing at a far seat, and going back.
#include "net/rollback.hpp"

#include <map>

#include "support/modes_for_two.hpp"

namespace clew::net {
namespace {

sim::Run played_by_bots(const sim::Setup& setup, Ticks most_ticks) {
  const sim::GameDefinition& game = catalog::game_named(setup.game);
  sim::BotSeats bots(game, setup, {"regular", "regular"}, setup.seed);
  sim::Run run(game.rules, setup);
  while (!run.game().over()) run.step(bots.decide_until(run.game(), most_ticks));
  return run;
}

using Counts = std::map<std::string_view, int32_t>;

class Guessing : public test::OfEachModeForTwo {
 protected:
  const sim::GameDefinition& game = catalog::game_named(GetParam().game);

  /// On every tick it goes back `delay` ticks, and steps them again with the far seat's real input for the first.
  void expect_in_step(Ticks most_ticks, int32_t delay) const {
    const sim::Run truth = played_by_bots(GetParam().setup(4), most_ticks);
    const sim::InputLog& all = truth.inputs();
    Rollback rollback(game, truth.setup(), {}, 0);
    Counts shown;
    Counts milestones;
    bool moved = true;
    for (int32_t frame = 0; !rollback.shown().over(); ++frame) {
      ASSERT_LT(frame, 3 * all.size());
      const int32_t due = rollback.inputs[1].size();
      const int32_t own = rollback.inputs[0].size();
      if (due <= own - delay || (due < own && !moved)) rollback.inputs[1].add(all[std::min(due, all.size() - 1)][1]);
      moved = rollback.advance([&] { return all[std::min(own, all.size() - 1)][0]; });
      if (!moved) continue;
      for (const sim::Event& event : rollback.shown().events()) ++(event.milestone ? milestones : shown)[event.name];
    }
    EXPECT_EQ(rollback.confirmed().hashes(), truth.hashes());
    EXPECT_EQ(rollback.shown().result(), truth.game().result());

    Counts real;
    Counts real_milestones;
    const std::unique_ptr<sim::Game> again = game.rules.start(truth.setup());
    for (int32_t index = 0; index < all.size(); ++index) {
      again->step(all[index]);
      for (const sim::Event& event : again->events()) ++(event.milestone ? real_milestones : real)[event.name];
    }
    ASSERT_FALSE(real.empty());
    EXPECT_EQ(milestones, real_milestones);
    // A wrong guess may show what never happens, but going back does not show again what has been shown.
    for (const auto& [name, count] : real) {
      EXPECT_GE(shown[name], count) << name;
      EXPECT_LE(shown[name], count + count / 2 + 3) << name;
    }
  }
};

TEST_P(Guessing, GoingBackOnEveryTickEndsAsTheRealGameDoesAndShowsEachEventOnce) { expect_in_step(seconds(60), 8); }

TEST_P(Guessing, OnesOwnPressShowsAtOnceAndThePictureWaitsOnlyAfterHalfASecond) {
  Rollback rollback(game, GetParam().setup(4), {}, 0);
  const std::unique_ptr<sim::Game> expected = rollback.shown().clone();
  const sim::Input press = sim::Input::holding({sim::Button::up});
  for (Ticks tick = 0; tick < longest_guess; ++tick) {
    ASSERT_TRUE(rollback.advance([&] { return press; }));
    expected->step(press);
    ASSERT_EQ(rollback.shown().hash(), expected->hash());
  }
  EXPECT_FALSE(rollback.advance([&] { return press; }));
  EXPECT_EQ(rollback.confirmed().game().tick(), 0);
}

class FullGuessing : public Guessing {};

TEST_P(FullGuessing, AWholeMatchWithTheLongestDelay) { expect_in_step(sim::longest_bot_run, longest_guess - 2); }

CLEW_FOR_EACH_MODE_FOR_TWO(Guessing, false);
CLEW_FOR_EACH_MODE_FOR_TWO(FullGuessing, false);

}  // namespace
}  // namespace clew::net
