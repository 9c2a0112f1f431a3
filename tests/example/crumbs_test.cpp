// The game of docs/adding-a-game.md, in an arcade whose list of games has that one line.
#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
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
  const stage::Cartridge& game = game_named("crumbs");
  const auto bot = game.make_bot("perfect", 7);
  auto sitting = Sitting::start(arcade, {stage::standard_setup(game, 7)});
  for (int tick = 0; tick < 300; ++tick) sitting->step(bot->decide(sitting->game()));
  const std::string id = sitting->id();
  sitting.reset();
  arcade.platform.storage().flush();

  sitting = Sitting::resume(arcade, id);
  ASSERT_EQ(sitting->game().tick(), 300);
  while (!sitting->game().over()) sitting->step(bot->decide(sitting->game()));
  EXPECT_EQ(sitting->game().outcome(), sim::Outcome::won);
  EXPECT_EQ(first_difference(game.rules, *arcade.runs.open(id)), std::nullopt);
  EXPECT_TRUE(store::career(arcade.runs.records(), "crumbs").achievements.contains("clean_plate"));

  const auto race = visitor.play(race_order(sitting->replay()));
  EXPECT_EQ(race->ghost()->tick(), race->game().tick());
}

}  // namespace
}  // namespace clew::arcade
