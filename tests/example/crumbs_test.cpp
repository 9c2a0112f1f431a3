// The game of docs/adding-a-game.md, in an arcade whose list of games has that one line.
#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "catalog/setups.hpp"
#include "content/assets.hpp"
#include "content/files.hpp"
#include "sim/verify.hpp"

namespace clew::arcade {
namespace {

using enum platform::Control;

class Crumbs : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    static const std::string pack = content::read_file(CLEW_EXAMPLE_PACK);
    content::mount_pack(pack);
  }

  test::Visitor visitor;
};

TEST_F(Crumbs, ItIsChosenOnTheFrontScreenAndLostByStandingStill) {
  visitor.pass(0.2F);
  visitor.press({enter, enter});
  ASSERT_EQ(visitor.screen(), "guide");
  visitor.press({enter});
  visitor.pass(42);
  EXPECT_EQ(visitor.screen(), "end");
  const Value result = visitor.traced("result").at(0);
  EXPECT_EQ(result.at("game"), Value("crumbs"));
  EXPECT_EQ(result.at("outcome"), Value("lost"));
}

TEST_F(Crumbs, ItGetsSavesReplaysGhostsAndAchievementsFromTheEngine) {
  Arcade& arcade = visitor.arcade();
  const sim::GameDefinition& game = catalog::game_named("crumbs");
  const auto bot = game.make_bot("perfect", 7);
  auto session = Session::start(arcade, {catalog::standard_setup(game, 7)});
  for (int tick = 0; tick < 300; ++tick) session->step(bot->decide(session->game()));
  const std::string id = session->id();
  session.reset();
  arcade.platform.storage().flush();

  session = Session::resume(arcade, id);
  ASSERT_EQ(session->game().tick(), 300);
  while (!session->game().over()) session->step(bot->decide(session->game()));
  EXPECT_EQ(session->game().outcome(), sim::Outcome::won);
  EXPECT_EQ(first_difference(game.rules, *arcade.runs.open(id)), std::nullopt);
  EXPECT_TRUE(store::career(arcade.runs.records(), "crumbs").achievements.contains("clean_plate"));

  const auto race = visitor.play(session::race_plan(session->replay()));
  EXPECT_EQ(race->ghost()->tick(), race->game().tick());
}

}  // namespace
}  // namespace clew::arcade
