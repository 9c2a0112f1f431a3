// Drawn labyrinths, and the game's share of the Thread.
#include "games/delve/definition.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/view.hpp"
#include "support/trial_rig.hpp"

namespace clew::delve {
namespace {

using clew::test::TrialRig;

const std::string plain_pieces = "r = 'rat', h = 'shrine', l = 'lich'";
const std::string relics_pieces = plain_pieces + ", k = 'kraken', w = 'well'";
const std::string bare_hall = "#########\n#S.....E#\n#########";

TEST(ADrawnLabyrinth, HasItsPiecesWhereTheyWereDrawnAndItsBossOnTheStairs) {
  const Config config = Rules::configure(
      TrialRig(definition()).drawn("mode = 'relics'", "###########\n#r.S.wkh.E#\n###########", relics_pieces));
  const std::vector<Site>& sites = config.labyrinths.at(0).sites;
  ASSERT_EQ(sites.size(), 4U);
  EXPECT_EQ(sites[0].at, (Tile{9, 1}));
  EXPECT_EQ(config.species[sites[0].species].look, MonsterLook::kraken);
  EXPECT_EQ(config.species[sites[1].species].look, MonsterLook::rat);
  EXPECT_EQ(sites[2].kind, SiteKind::event);
  EXPECT_EQ(sites[3].at, (Tile{7, 1}));
  for (const int32_t ambusher : residents(config, 1, false)) EXPECT_EQ(config.species[ambusher].region, Region::grotto);
}

TEST(ADrawnLabyrinth, OfPlainBlocksHasAChamberForEach) {
  const Config config = Rules::configure(TrialRig(definition()).drawn("", "######\n#Sh.E#\n######", plain_pieces));
  EXPECT_EQ(config.labyrinths.at(0).length(), 3);
  EXPECT_EQ(config.labyrinths[0].distance(config.labyrinths[0].sites.at(0).at), 1);
}

TEST(ADrawnLabyrinth, GivesItsKitToTheHeroWhoIsNamedOrPicked) {
  const TrialRig trials(definition());
  const State named =
      Rules::start(Rules::configure(trials.drawn("mode = 'relics'\nkit = ['salt', 'hexer']", bare_hall, "")));
  EXPECT_FALSE(has_offer(named));
  EXPECT_EQ(named.hero.build->calling, Calling::hexer);
  EXPECT_TRUE(named.hero.has(Relic::salt));

  const Config config = Rules::configure(trials.drawn("mode = 'relics'\nkit = ['salt']", bare_hall, ""));
  State picked = Rules::start(config);
  Events events;
  Rules::step(config, picked, {.choice = 1}, events);
  EXPECT_EQ(picked.hero.build->calling, Calling::reaver);
  EXPECT_TRUE(picked.hero.has(Relic::salt));
}

TEST(ADrawnLabyrinth, SaysWhatItStillNeeds) {
  const TrialRig trials(definition());
  for (const auto& [row, why] : {std::pair{"#S........#", "needs one E"},
                                 {"#S.E......#", "too short"},
                                 {"#Sh......E#", "is in a doorway"},
                                 {"#S.r.....E#", "needs a dead end"},
                                 {"#S.....E#h#", "needs a way from the start"},
                                 {"#S.k.l...E#", "is a second boss"}})
    trials.expect_refused("mode = 'relics'", std::string("###########\n") + row + "\n###########", relics_pieces, why);
  trials.expect_refused("mode = 'relics'\nkit = ['hexer', 'reaver']", bare_hall, "", "two heroes");
}

TEST(ADrawnLabyrinth, OfAStrangerIsRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(200, seconds(40), make_view), 10);
}

TEST(FullDrawnLabyrinths, OfStrangersAreRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(4000, seconds(200), make_view), 200);
}

TEST(ADrawnLabyrinth, HasRoomForTheGoalOnTheMapAndInAFight) {
  clew::test::Offscreen offscreen({192, 108});
  const TrialRig trials(definition());
  for (const Ticks tick : {0, 1500}) {
    stage::Autoplay autoplay(definition(), catalog::setup_of(trials.night(4)), "expert");
    offscreen.shoot(autoplay.open(offscreen.frontend.stage(), make_view, tick));
    const std::vector<stage::HudPlace>& places = offscreen.frontend.hud.places();
    EXPECT_TRUE(std::ranges::any_of(places, [](const stage::HudPlace& it) {
      return it.panel != nullptr && it.rect.w > 0 && it.zoom >= 1;
    })) << tick;
  }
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
}  // namespace clew::delve
