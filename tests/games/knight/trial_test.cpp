// Drawn floors, and the game's share of the Thread.
#include "games/knight/rig.hpp"
#include "games/knight/view/view.hpp"
#include "support/trial_rig.hpp"

namespace clew::knight::test {
namespace {

using clew::test::TrialRig;

const std::string pieces = "k = 'key', d = 'door', a = 'ant', p = 'potion'";
const std::string descent_pieces = pieces + ", q = 'queen', o = 'pit', c = 'cracked_wall'";

TEST(ADrawnFloor, HasItsPiecesWhereTheyWereDrawn) {
  Rig rig(TrialRig(definition())
              .drawn("mode = 'descent'\nkit = ['mallet']", "#######\n#S.kcE#\n#pao.d#\n#######", descent_pieces));
  EXPECT_EQ(rig.knight().body.tile, (Tile{1, 1}));
  EXPECT_EQ(rig.knight().body.facing, Direction::east);
  EXPECT_EQ(rig.floor().key, (Tile{3, 1}));
  EXPECT_EQ(rig.floor().door, (Tile{5, 2}));
  EXPECT_EQ(rig.floor().potions, (std::vector<Tile>{{1, 2}}));
  EXPECT_EQ(rig.floor().enemies.at(0).body.tile, (Tile{2, 2}));
  EXPECT_EQ(rig.floor().ground_at({3, 2}), Ground::pit);
  EXPECT_FALSE(rig.floor().is_passable({4, 1}));
  EXPECT_TRUE(rig.state.descent->wears(descent::Charm::mallet));
}

TEST(ADrawnFloor, IsWonAtItsStairsWithOrWithoutAKey) {
  const TrialRig trials(definition());
  for (const char* mode : {"", "mode = 'descent'"}) {
    for (const char* maze : {"#######\n#S...E#\n#######", "#######\n#k.SdE#\n#######"})
      EXPECT_EQ(trials.tried(trials.drawn(mode, maze, pieces), "regular").game().outcome(), sim::Outcome::won) << maze;
  }
}

TEST(ADrawnFloor, SaysWhatItStillNeeds) {
  const TrialRig trials(definition());
  for (const auto& [row, why] : {std::pair{"#S.....#", "needs one E"},
                                 {"#S..d.E#", "needs a key"},
                                 {"#S.d.kE#", "passes neither the door nor the stairs"},
                                 {"#Skd.dE#", "a floor has one door"},
                                 {"#S.kq.E#", "one key, or one queen"},
                                 {"#S..o.E#", "the stairs need a way"}})
    trials.expect_refused("mode = 'descent'", std::string("########\n") + row + "\n########", descent_pieces, why);
}

TEST(ADrawnFloor, OfAStrangerIsRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(120, seconds(15), make_view), 30);
}

TEST(FullDrawnFloors, OfStrangersAreRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(1500, seconds(40), make_view), 400);
}

TEST(TheThread, RisesFromANovicesBronzeToAGoldBeyondTheRegularBot) {
  TrialRig(definition()).expect_a_ladder_of_eight();
}

TEST(TheThread, HasAFairLeg) { TrialRig(definition()).expect_a_fair_leg(5); }

TEST(TheThread, CountsEveryDeed) {
  const TrialRig trials(definition());
  trials.expect_every_deed_in(trials.nights_tried());
}

}  // namespace
}  // namespace clew::knight::test
