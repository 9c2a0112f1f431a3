// The game of docs/makers/adding-a-game.md, in an arcade whose list of games has that one line.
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

RunPlan feast_plan() { return {catalog::standard_setup(catalog::game_named("crumbs"), 7, {.mode = "feast"})}; }

TEST_F(Crumbs, AnOfferStopsTheGameUntilACardIsPickedByArrowsNumberClickOrTap) {
  const std::vector<std::pair<size_t, std::function<void()>>> ways{{0, [&] { visitor.press({enter}); }},
                                                                   {1,
                                                                    [&] {
                                                                      visitor.press({pad_right, pad_a});
                                                                    }},
                                                                   {2, [&] { visitor.press({digit_3}); }},
                                                                   {1, [&] { visitor.click(Vec2(0.5F)); }},
                                                                   {2, [&] {
                                                                      visitor.tap({0.75F, 0.5F});
                                                                    }}};
  for (const auto& [place, pick] : ways) {
    const auto session = visitor.play(feast_plan());
    visitor.pass(1);
    const std::vector<std::string_view> options = session->game().offered();
    ASSERT_EQ(options.size(), 3U);
    EXPECT_EQ(session->game().tick(), 1);
    pick();
    visitor.pass(0.2F);
    EXPECT_EQ(visitor.traced("event").back().at("option"), Value(options[place]));
    EXPECT_GT(session->game().tick(), 2);
    EXPECT_TRUE(session->game().offered().empty());
  }
}

TEST_F(Crumbs, AKeyThatWasBeingHammeredPicksNoCard) {
  visitor.play("crumbs");
  visitor.press({space});
  const auto session = visitor.play(feast_plan());
  for (int presses = 0; presses < 8; ++presses) visitor.press({space});
  EXPECT_EQ(session->game().offered().size(), 3U);
}

TEST_F(Crumbs, TheGoalOpensAKnotInTheLobbyAndFillsTheNotebook) {
  const auto session = visitor.play(feast_plan());
  const auto bot = catalog::game_named("crumbs").make_bot("perfect", 7);
  while (!session->game().over()) session->step(bot->decide(session->game()));
  visitor.pass(1);
  const std::vector<Value> said = visitor.traced("standing");
  ASSERT_EQ(said.size(), 3U);
  EXPECT_EQ(said[1].at("text"), Value("*Knot 1 is open:* Short night"));
  EXPECT_EQ(said[2].at("text"), Value("1 new in the notebook"));

  visitor.press({escape, enter, down, right, down, right});
  visitor.arcade().ui.focus("Notebook");
  visitor.press({enter});
  EXPECT_EQ(visitor.screen(), "notebook");
  visitor.press({escape});
  visitor.arcade().ui.focus("Play");
  visitor.press({enter, enter});
  visitor.pass(0.5F);
  visitor.arcade().go_home();
  visitor.pass(0.1F);
  EXPECT_EQ(store::suspended_runs(visitor.arcade().files).at(0).board(),
            (catalog::Board{"crumbs", "feast", false, false, 1}));
}

}  // namespace
}  // namespace clew::arcade
