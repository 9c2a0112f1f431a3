// What the picture of Turn About shows, and how it bears a state that jumps.
#include "games/chests/sitter.hpp"
#include "games/chests/view/turns/words.hpp"

namespace clew::chests::test {
namespace {

void jump(Sitter& sitter, const State& state) {
  sitter.game->restore(sitter.game->snapshot().set("state", encode(state)));
  sitter.runner->view().observe();
}

TEST(TheHudOfAMatch, KeepsItsPartsApartOnEveryScreen) {
  TurnsRig rig;
  rig.play_out_phase();
  rig.play(seconds(1));
  Sitter sitter(rig, 0, clew::test::room_for_every_shape);
  clew::test::expect_hud_keeps_apart(sitter.offscreen, *sitter.runner);
}

TEST(TheHudOfAMatch, SaysWhatTheTurnMustDo) {
  TurnsRig rig;
  Sitter sitter(rig);
  const auto says = [&](std::string_view words) {
    return duty_of_turn(sitter.offscreen.frontend.stage(0), rig.config, rig.state).find(words) != std::string::npos;
  };
  EXPECT_TRUE(says("give away a point"));
  rig.in_turn().lost_turns = 2;
  EXPECT_TRUE(says("lose the round"));
  rig.open(Id::chest);
  EXPECT_TRUE(says("Open more"));
  rig.play(seconds(8));
  EXPECT_TRUE(says("astray"));
  rig.turns().left = seconds(10);
  rig.open(Id::key);
  EXPECT_TRUE(says("next turn"));
  rig.next_turn();
  EXPECT_TRUE(says("Too far behind"));
  rig.open(Id::chest);
  rig.open(Id::chest);
  EXPECT_TRUE(says("Reach the exit"));
}

TEST(TheViewOfAMatch, ShowsNoTraceOfABiteOrARoundThatIsTakenBack) {
  const TurnsRig start;
  TurnsRig bitten = start;
  bitten.get_bitten();
  bitten.play(seconds(2));
  TurnsRig next_round = bitten;
  next_round.play_out_pause();
  const auto after = [&](const State& guess) {
    Sitter sitter(start);
    jump(sitter, guess);
    sitter.shoot();
    EXPECT_FALSE(sitter.runner->view().holds_game());
    jump(sitter, start.state);
    sitter.play(seconds(2));
    return sitter.shoot();
  };
  const render::Image undisturbed = after(start.state);
  EXPECT_TRUE(after(bitten.state) == undisturbed);
  EXPECT_TRUE(after(next_round.state) == undisturbed);
}

TEST(TheEndOfAMatch, NamesTheWinnerAndCountsWhatEachDid) {
  TurnsRig rig;
  const sim::Seat first = rig.turns().seat;
  while (!Rules::outcome(rig.state)) {
    rig.get_bitten();
    rig.play_out_pause();
  }
  const Sitter sitter(rig);
  const stage::Ending ending = sitter.runner->ending();
  EXPECT_EQ(ending.headline, first == 0 ? "Player 2 wins" : "Player 1 wins");
  EXPECT_EQ(ending.deeds.back().label, "Times bitten");
  EXPECT_EQ(ending.deeds.back().by_seat[first], "3");
}

}  // namespace
}  // namespace clew::chests::test
