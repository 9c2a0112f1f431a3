#include "arcade/sharing/links.hpp"

#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "content/packing.hpp"
#include "stage/input/controls.hpp"

namespace clew::arcade {
namespace {

/// Follows a link, starts its run, and gives that run as it is suspended.
sim::Replay run_behind(test::Visitor& visitor, const std::string& link) {
  sim::Replay suspended;
  visitor.arcade().hooks.record = [&](const sim::Replay& replay) { suspended = replay; };
  open_link(visitor.arcade(), link);
  visitor.pass(0.2F);
  // The challenge, the guide, and a pick that a run may begin with.
  for (int press = 0; press < 3; ++press) {
    visitor.press({platform::Control::enter});
    visitor.pass(1);
  }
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
    record.revision = game->rules.latest();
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

TEST(Links, AChallengeToTodaysDailyRunIsTheFriendsDailyRunToo) {
  test::Visitor visitor;
  const sim::Setup daily = session::daily_plan(visitor.arcade().platform, catalog::game_named("chests")).setup;
  store::Record record = store::record_of("", daily, {}, {});
  EXPECT_EQ(store::notes_of(run_behind(visitor, challenge_link("", record))).daily, "2027-01-01");
  record.twists = {"thread"};
  EXPECT_EQ(store::notes_of(run_behind(visitor, challenge_link("", record))).daily, "");
}

TEST(Links, AChallengeKeepsItsAssistsAndRevisionSaysThatItWasSlowedAndMayEndASentence) {
  test::Visitor visitor;
  const sim::GameDefinition& game = catalog::game_named("chests");
  for (const catalog::Variant& variant : {catalog::Variant{.twists = {"thread", "landmarks"}}, {.revision = 1}}) {
    const sim::Setup setup = catalog::standard_setup(game, 5, variant);
    const std::string link = challenge_link("", store::record_of("", setup, {}, {.slowed = true}));
    for (const char* end : {".", ")!"}) EXPECT_EQ(run_behind(visitor, link + end).setup, setup);
    EXPECT_TRUE(visitor.traced("challenge").back().at("text").as_text().ends_with("They played below full speed."));
  }
}

TEST(Links, TheEndScreenSaysWhoWonAChallengeEvenAfterContinueAndGivesADailysStreak) {
  for (const auto& [score, verdict] : {std::pair{"0", "*A draw:* Ann scored 0 too."}, {"9", "*Ann wins,* with 9."}}) {
    test::Visitor visitor;
    run_behind(visitor, std::string("?game=deep&daily=1&name=Ann&score=") + score);
    const auto session = Session::resume(visitor.arcade(), store::suspended_runs(visitor.arcade().files).at(0).id);
    open_play(visitor.arcade(), session, Opening::play);
    session->quit();
    visitor.pass(4);
    const std::vector<Value> said = visitor.traced("standing");
    ASSERT_EQ(said.size(), 2U);
    EXPECT_EQ(said[0].at("text"), Value(verdict));
    EXPECT_EQ(said[1].at("text"), Value("1 day in a row"));
  }
}

TEST(Links, FiveMinutesOfMouseLookFitInOne) {
  const sim::GameDefinition& game = catalog::game_named("chests");
  const stage::Profile profile = stage::load_profile(game);
  stage::Controls controls(profile);
  ui::Devices devices;
  sim::Run run(game.rules, catalog::standard_setup(game, 1));
  Random hand = Random::stream(1, "hand");
  Vec2 sweep{};
  for (Ticks tick = 0; tick < seconds(300); ++tick) {
    // Sweeps that start about once a second and die away, with a shaky hand.
    if (hand.chance(1, 60)) sweep.x = hand.between(-40, 40);
    if (hand.chance(1, 120)) sweep.y = hand.between(-6, 6);
    sweep *= 0.93F;
    Vec2 counts = glm::round(sweep);
    if (counts != Vec2(0)) counts.x += hand.between(-1, 1);
    devices.update(std::array<platform::Event, 1>{platform::PointerMoved{0, 0, counts.x, counts.y}});
    controls.read(devices, 1.F / ticks_per_second);
    run.step(controls.take());
  }
  EXPECT_NE(run.game().report().at("player"), game.rules.start(run.setup())->report().at("player"));
  const std::optional<std::string> link = replay_link("", run.replay());
  ASSERT_TRUE(link);
  RecordProperty("letters", static_cast<int>(link->size()));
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
                                                        {game + "&mode=x", "has no mode"},
                                                        {game + "&twist=x", "there is no twist"},
                                                        {game + "&knot=11", "there is no knot"},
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
