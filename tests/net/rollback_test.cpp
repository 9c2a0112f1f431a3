// Guessing at a far seat, and going back.
#include "net/rollback.hpp"

#include <map>

#include "support/modes_for_two.hpp"

namespace clew::net {
namespace {

/// How often each event happens.
struct Counts {
  void add(const sim::Game& game) {
    for (const sim::Event& event : game.events()) ++(event.milestone ? milestones : others)[event.name];
  }

  std::map<std::string_view, int32_t> milestones;
  std::map<std::string_view, int32_t> others;
};

class Guessing : public test::OfEachModeForTwo {
 protected:
  const sim::GameDefinition& game = catalog::game_named(GetParam().game);
  Counts real;
  Counts shown;

  /// Plays the first seat of a match of bots. On every tick it goes back `delay` ticks, and steps them again.
  void expect_in_step(const sim::Skills& skills, Ticks most_ticks, int32_t delay) {
    sim::Run truth(game.rules, GetParam().setup(4));
    sim::BotSeats bots(game, truth.setup(), skills, truth.setup().seed);
    while (!truth.game().over()) {
      truth.step(bots.decide_until(truth.game(), most_ticks));
      real.add(truth.game());
    }
    ASSERT_FALSE(real.others.empty());

    const sim::InputLog& all = truth.inputs();
    Rollback rollback(game, truth.setup(), {}, 0);
    bool moved = true;
    for (int32_t frame = 0; !rollback.shown().over(); ++frame) {
      ASSERT_LT(frame, 3 * all.size());
      const int32_t due = rollback.inputs[1].size();
      const int32_t own = rollback.inputs[0].size();
      if (due <= own - delay || (due < own && !moved)) rollback.inputs[1].add(all[std::min(due, all.size() - 1)][1]);
      moved = rollback.advance([&] { return all[std::min(own, all.size() - 1)][0]; });
      if (moved) shown.add(rollback.shown());
    }
    EXPECT_EQ(rollback.confirmed().hashes(), truth.hashes());
    EXPECT_EQ(rollback.shown().result(), truth.game().result());
    EXPECT_EQ(shown.milestones, real.milestones);
    for (const auto& [name, count] : real.others) EXPECT_GE(shown.others[name], count) << name;
  }
};

TEST_P(Guessing, GoingBackOnEveryTickEndsAsTheRealGameDoesAndShowsFewEventsThatNeverHappen) {
  expect_in_step({"regular", "regular"}, seconds(60), 8);
  for (const auto& [name, count] : real.others) EXPECT_LE(shown.others[name], count + count / 2 + 3) << name;
}

TEST_P(Guessing, WhereEveryGuessIsRightEachEventIsShownJustOnce) {
  expect_in_step({"regular", ""}, seconds(40), longest_guess - 2);
  EXPECT_EQ(shown.others, real.others);
}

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

TEST_P(FullGuessing, AWholeMatchWithTheLongestDelayEndsAsTheRealOneDoes) {
  expect_in_step({"regular", "regular"}, sim::longest_bot_run, longest_guess - 2);
}

CLEW_FOR_EACH_MODE_FOR_TWO(Guessing, false);
CLEW_FOR_EACH_MODE_FOR_TWO(FullGuessing, false);

}  // namespace
}  // namespace clew::net
