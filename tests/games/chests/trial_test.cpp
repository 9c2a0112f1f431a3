// Drawn levels, and the game's share of the Thread.
#include "games/chests/definition.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/view/view.hpp"
#include "support/trial_rig.hpp"

namespace clew::chests {
namespace {

using clew::test::TrialRig;

const std::string plain_pieces = "k = 'key_chest', c = 'chest', l = 'landmark'";
const std::string riddles_pieces =
    plain_pieces + ", o = 'oil_chest', x = 'liar', r = 'raised_wall', w = 'warden', i = 'ice'";

TEST(ADrawnLevel, HasItsPiecesWhereTheyWereDrawn) {
  const Config config = Rules::configure(TrialRig(definition())
                                             .drawn("mode = 'riddles'\nkit = ['lens']", R"(
###########
###o#x#k###
#ESw.lr.wc#
###########)",
                                                    riddles_pieces));
  const State state = Rules::start(config);
  EXPECT_EQ(tiles_with(state.ids, Id::key), (std::vector<Tile>{{7, 1}}));
  EXPECT_EQ(tiles_with(state.ids, Id::chest), (std::vector<Tile>{{3, 1}, {5, 1}, {9, 2}}));
  EXPECT_EQ(maze::tile_at(state.player.at), (Tile{2, 2}));
  EXPECT_EQ(state.riddles->puzzle.walls.at(0).at, (Tile{6, 2}));
  EXPECT_EQ(state.riddles->puzzle.round.size(), 10U);
  EXPECT_EQ(state.riddles->puzzle.chests.at(0).loot, Loot::oil);
  EXPECT_TRUE(has_hazard(config, 1, Hazard::liar));
  EXPECT_FALSE(has_hazard(config, 1, Hazard::ice));
  EXPECT_TRUE(state.riddles->has(Ware::lens));
}

TEST(ADrawnLevel, IsWonAtItsExitInBothModes) {
  const TrialRig trials(definition());
  for (const char* mode : {"", "mode = 'riddles'"}) {
    const sim::Setup setup = trials.drawn(mode, "########\n####c###\n#E.S..k#\n########", plain_pieces);
    EXPECT_EQ(trials.tried(setup, "regular").game().outcome(), sim::Outcome::won) << mode;
  }
}

TEST(ADrawnLevel, SaysWhatItStillNeeds) {
  const TrialRig trials(definition());
  for (const auto& [row, why] : {std::pair{"#..S..k#", "needs one E"},
                                 {"#E.S..c#", "has no key"},
                                 {"#.ES..k#", "the exit needs a dead end"},
                                 {"#E.S.k.#", "needs a dead end"},
                                 {"#E.S.#k#", "needs a way from the start"},
                                 {"#E.Sw.k#", "needs a second post"}})
    trials.expect_refused("mode = 'riddles'", std::string("########\n") + row + "\n########", riddles_pieces, why);
}

TEST(ADrawnLevel, OfAStrangerIsRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(400, seconds(20), make_view), 20);
}

TEST(FullDrawnLevels, OfStrangersAreRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(6000, seconds(60), make_view), 300);
}

TEST(TheThread, RisesFromANovicesBronzeToAGoldBeyondTheRegularBot) {
  TrialRig(definition()).expect_a_ladder_of_eight();
}

TEST(TheThread, HasAFairLeg) { TrialRig(definition()).expect_a_fair_leg(5); }

TEST(TheThread, CountsEveryDeed) {
  const TrialRig trials(definition());
  std::vector<sim::Run> runs = trials.nights_tried();
  const sim::Setup on_his_round =
      trials.drawn("mode = 'riddles'", "##########\n#ESw...wk#\n##########", riddles_pieces);
  runs.push_back(trials.tried(on_his_round, "novice"));
  trials.expect_every_deed_in(runs);
}

}  // namespace
}  // namespace clew::chests
