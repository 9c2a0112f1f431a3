#include "arcade/sharing/links.hpp"

#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "content/packing.hpp"

namespace clew::arcade {
namespace {

/// Follows a link, starts its run, and gives that run as it is suspended.
sim::Replay run_behind(test::Visitor& visitor, const std::string& link) {
  sim::Replay suspended;
  visitor.arcade().hooks.record = [&](const sim::Replay& replay) { suspended = replay; };
  open_link(visitor.arcade(), link);
  visitor.pass(0.2F);
  visitor.press({platform::Control::enter});
  visitor.pass(0.3F);
  visitor.press({platform::Control::enter});
  visitor.arcade().go_home();
  visitor.pass(0.1F);
  visitor.arcade().hooks.record = {};
  return suspended;
}

TEST(Links, AChallengeOpensItsModeAndSeedAndShowsTheNameAsItIs) {
  test::Visitor visitor;
  for (const sim::GameDefinition* game : catalog::games()) {
    store::Record record{.game = std::string(game->rules.id),
                         .mode = std::string(game->rules.modes().back()),
                         .seed = UINT64_MAX,
                         .notes = {.name = "é&*{up}#%"}};
    record.result.tally.score = 12;
    const sim::Setup setup = run_behind(visitor, challenge_link("http://localhost/a/", record)).setup;
    EXPECT_EQ(std::tie(setup.game, setup.mode, setup.seed), std::tie(record.game, record.mode, record.seed));
    EXPECT_EQ(visitor.traced("challenge").back().at("text"),
              Value("*é&\\*\\{up}#%* scored *12* on this seed. Can you beat it?"));
  }
}

TEST(Links, TheDailyRunIsTodays) {
  test::Visitor visitor;
  const GameEntry& entry = visitor.arcade().entries.front();
  const sim::Replay run = run_behind(visitor, "?daily=1&game=" + entry.id);
  EXPECT_EQ(run.setup.seed, session::daily_plan(visitor.arcade().platform, entry.definition).setup.seed);
  EXPECT_EQ(store::notes_of(run).daily, "2027-01-01");
}

TEST(Links, AReplayIsWatchedOrRacedUnlessItIsTooLong) {
  test::Visitor visitor;
  sim::Replay replay = run_behind(visitor, "?seed=9&game=" + visitor.arcade().entries.front().id);
  const std::string link = replay_link("", replay).value();
  open_link(visitor.arcade(), link);
  visitor.pass(0.1F);
  EXPECT_EQ(visitor.screen(), "replay");
  const sim::Replay race = run_behind(visitor, link + "&race=1");
  EXPECT_EQ(race.setup.seed, 9U);
  EXPECT_TRUE(store::notes_of(race).raced);

  std::string noise;
  while (noise.size() < 3 * longest_link) noise += std::to_string(visitor.platform.entropy());
  replay.notes.set("name", noise);
  EXPECT_FALSE(replay_link("", replay));
}

TEST(Links, OneThatIsWrongSaysWhyAndOpensNothing) {
  test::Visitor visitor;
  const std::string game = "?game=" + visitor.arcade().entries.front().id;
  std::string swollen = content::to_base64(content::compress(std::string(2 << 20, 'x'), content::Compression::zlib));
  std::ranges::replace(swollen, '+', '-');
  for (const auto& [link, cause] :
       std::vector<std::pair<std::string, std::string>>{{"?game=%3Cb%3E%", "there is no game"},
                                                        {game + "&seed=-1", "a seed is a whole number"},
                                                        {game + "&mode=x", "there is no mode"},
                                                        {game + "&daily=yes", "daily is 0 or 1"},
                                                        {game + "&daily=1&seed=1", "takes no seed"},
                                                        {game + "&score=lots", "a score is a whole number"},
                                                        {"#replay=AAAA", "damaged or cut short"},
                                                        {"#replay=" + swollen, "limit of 1 MB"}}) {
    open_link(visitor.arcade(), link);
    visitor.pass(0.1F);
    EXPECT_EQ(visitor.screen(), "front");
    EXPECT_NE(visitor.platform.logged().back().find(cause), std::string::npos) << visitor.platform.logged().back();
  }
}

TEST(Fetching, AGameWaitsForItsArt) {
  test::Visitor visitor;
  bool come = false;
  visitor.arcade().hooks.fetch_art = [&](const std::string&) { return come; };
  open_link(visitor.arcade(), "?game=" + visitor.arcade().entries.back().id);
  visitor.pass(0.3F);
  EXPECT_EQ(visitor.screen(), "fetching");
  come = true;
  visitor.pass(0.1F);
  EXPECT_EQ(visitor.screen(), "guide");
}

}  // namespace
}  // namespace clew::arcade
