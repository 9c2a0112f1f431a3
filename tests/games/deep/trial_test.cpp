// Drawn reefs, and the game's share of the Thread.
#include "games/deep/aquarium.hpp"
#include "support/trial_rig.hpp"

namespace clew::deep {
namespace {

using test::TrialRig;

const std::string reef_pieces = "o = 'egg', t = 'turtle', g = 'jellyfish_green', k = 'kelp', 6 = 'current_east'";
const std::string in_homecoming = "mode = 'homecoming'\n";

sim::Setup drawn(const std::string& head, const std::string& maze, const std::string& more_pieces = "") {
  return TrialRig(definition()).drawn(head, maze, reef_pieces + more_pieces);
}

TEST(ADrawnReef, HasItsPiecesWhereTheyWereDrawnAndNothingElse) {
  const Config config =
      Rules::configure(drawn(in_homecoming + "kit = ['owl']", "Sok6n.\ngh....\n.t####", ", h = 'shark', n = 'net'"));
  const State& start = config.start;
  EXPECT_EQ(config.reef.home, (Tile{0, 0}));
  EXPECT_EQ(start.eggs, (std::vector<Tile>{{1, 0}}));
  EXPECT_TRUE(config.reef.trap_at({2, 0}).kelp);
  EXPECT_EQ(config.reef.trap_at({3, 0}).current, Direction::east);
  EXPECT_TRUE(config.reef.trap_at({4, 0}).net);
  ASSERT_EQ(start.creatures.size(), 3U);
  EXPECT_EQ(maze::tile_at(start.creatures[0].post), (Tile{5, 1}));
  EXPECT_EQ(start.creatures[1].kind, Kind::shark);
  EXPECT_TRUE(start.creatures[1].mind);
  EXPECT_EQ(eggs_left(start), 3);
  EXPECT_TRUE(start.homecoming->has(Hatchling::owl));
}

TEST(ADrawnReef, IsWonWithItsEggsInEitherMode) {
  for (const std::string& mode : {std::string(), in_homecoming}) {
    const sim::Run run = TrialRig(definition()).tried(drawn(mode, "S..o..o"), "regular");
    EXPECT_EQ(run.game().outcome(), sim::Outcome::won) << mode;
    EXPECT_EQ(run.game().tally().score, mode.empty() ? 2 : 4);
  }
}

TEST(ADrawnReef, HasNoMedalsOfItsOwnAndDoesNotEndByStayingHome) {
  Tank tank(1);
  tank.config =
      Rules::configure(drawn("tuning.difficulty.jellyfish_per_egg = 0", "Soooooooo" + std::string(20, '.') + "o"));
  tank.state = tank.config.start;
  tank.hold({Button::right}, seconds(3));
  tank.hold({Button::left, Button::action}, seconds(5));
  EXPECT_EQ(tank.state.collected, 8);
  EXPECT_EQ(maze::tile_at(tank.fish().at), tank.config.reef.home);
  EXPECT_FALSE(Rules::outcome(tank.state));
  EXPECT_TRUE(tank.all<MedalEarned>().empty());
}

TEST(ADrawnReef, SaysWhatItStillNeeds) {
  const TrialRig trials(definition());
  for (const auto& [row, why] : {std::pair<std::string, const char*>{"..o", "needs an S"},
                                 {"S.k", "needs an egg"},
                                 {"S#o", "walled off"},
                                 {"S6o", "home again"},
                                 {"S" + std::string(21, 't'), "limit of 40 eggs"}})
    trials.expect_refused("", row, reef_pieces, why);
  trials.expect_refused(in_homecoming + "kit = ['owl', 'twin', 'veil']", "S.o", reef_pieces, "two hatchlings");
}

TEST(ADrawnReef, OfAStrangerIsRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(250, seconds(15), make_view), 25);
}

TEST(FullDrawnReefs, OfStrangersAreRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(2000, seconds(40), make_view), 250);
}

TEST(TheThread, RisesFromANovicesBronzeToAGoldBeyondTheRegularBot) {
  TrialRig(definition()).expect_a_ladder_of_eight();
}

TEST(FullThread, HasAFairLeg) { TrialRig(definition()).expect_a_fair_leg(20); }

TEST(TheThread, CountsEveryDeed) {
  const TrialRig trials(definition());
  trials.expect_every_deed_in(trials.nights_tried());
}

TEST(TheThread, DressesTheFishInThreeMoreLooks) {
  test::Offscreen offscreen({240, 135});
  Aquarium tank(offscreen, Tank(1));
  std::vector<render::Image> shots;
  for (int32_t look = 0; look <= stage::hero_looks; ++look) {
    tank.runner.moment.look_of_hero = look;
    const render::Image shot = offscreen.shoot(tank.runner);
    EXPECT_EQ(std::ranges::count(shots, shot), 0);
    shots.push_back(shot);
  }
}

}  // namespace
}  // namespace clew::deep
