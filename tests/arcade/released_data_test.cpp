// What players stored and shared with a release opens whole. See tests/released/README.md.
#include <gtest/gtest.h>

#include <filesystem>

#include "arcade/sharing/links.hpp"
#include "arcade/visitor.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "content/files.hpp"
#include "core/codec.hpp"
#include "core/json.hpp"
#include "platform/desktop/file_storage.hpp"
#include "sim/verify.hpp"
#include "support/home.hpp"

namespace clew::arcade {
namespace {

const std::filesystem::path released = "tests/released/82abd41";

Value released_facts() { return parse_json(content::read_file(released / "facts.json")); }

/// The player has kept the release's folder, or imports its backup into an empty one.
class ReleasedData : public testing::TestWithParam<std::string> {
 protected:
  ReleasedData() {
    if (GetParam() == "home")
      std::filesystem::copy(released / "home", home.path, std::filesystem::copy_options::recursive);
    storage.emplace(home.path);
    visitor.emplace(&*storage);
    if (GetParam() == "backup")
      visitor->platform.send(platform::FileDropped{"my.clewdata", content::read_file(released / "backup.clewdata")});
    visitor->pass(0.1F);
    storage->flush();
    visitor->pass(0.3F);
    while (arcade().runs.audit(100)) storage->flush();
  }

  void TearDown() override {
    visitor->pass(0.1F);
    EXPECT_EQ(visitor->platform.logged(), std::vector<std::string>{});
    visitor.reset();
    EXPECT_FALSE(home.has("damaged"));
  }

  Arcade& arcade() { return visitor->arcade(); }

  const Value facts = released_facts();
  test::Home home;
  std::optional<platform::FileStorage> storage;
  std::optional<test::Visitor> visitor;
};

TEST_P(ReleasedData, EverySaveResumesToItsHashAndPlaysOnAsItDid) {
  ASSERT_EQ(store::suspended_runs(arcade().files).size(), facts.at("saves").as_list().size());
  for (const Value& save : facts.at("saves").as_list()) {
    const std::string id = save.at("id").as_text();
    SCOPED_TRACE(id);
    const auto session = Session::resume(arcade(), id);
    ASSERT_NE(session, nullptr);
    EXPECT_EQ(encode(session->game().hash()), save.at("hash"));
    if (const Value* ghost = save.find("ghost_hash")) {
      ASSERT_NE(session->ghost(), nullptr);
      EXPECT_EQ(encode(session->ghost()->hash()), *ghost);
    }
    const sim::Replay whole =
        sim::read_replay(content::read_file(released / "played-on" / save.at("played_on").as_text()));
    for (auto index = decoded<int32_t>(save.at("inputs")); index < whole.inputs.size(); ++index)
      session->step(whole.inputs[index]);
    EXPECT_EQ(session->game().hash(), whole.result.hash);
    storage->flush();
    const std::optional<sim::Replay> stored = arcade().runs.open(id);
    ASSERT_TRUE(stored);
    EXPECT_EQ(stored->hashes, whole.hashes);
    EXPECT_EQ(stored->result.tally.score, whole.result.tally.score);
  }
}

TEST_P(ReleasedData, EveryFinishedRunKeepsItsScoreAndStillVerifies) {
  ASSERT_EQ(arcade().runs.records().size(), facts.at("runs").as_list().size());
  for (const Value& run : facts.at("runs").as_list()) {
    const std::string id = run.at("id").as_text();
    const store::Record record = arcade().runs.records().at(id);
    EXPECT_EQ(to_json(Value::map({{"id", record.id},
                                  {"mode", record.mode},
                                  {"seed", encode(record.seed)},
                                  {"custom", record.custom},
                                  {"score", record.result.tally.score},
                                  {"ticks", record.result.ticks},
                                  {"hash", encode(record.result.hash)},
                                  {"daily", record.notes.daily},
                                  {"achievements", encode(record.notes.achievements)}})),
              to_json(run));
    EXPECT_EQ(record.notes.name, "Zoë K");
    const std::optional<sim::Replay> replay = arcade().runs.open(id);
    ASSERT_TRUE(replay) << id;
    EXPECT_EQ(first_difference(catalog::game_named(record.game).rules, *replay), std::nullopt) << id;
  }
  EXPECT_EQ(store::career(arcade().runs.records(), "knight").streak(visitor->platform.utc_seconds()), 1);
}

TEST_P(ReleasedData, TheSettingsTheReboundKeyAndTheDraftAreKept) {
  // A language that was never chosen is the system's, and this one has none.
  const Value settings = encode(arcade().settings()).set("language", arcade().language());
  for (const auto& [key, value] : facts.at("settings").as_map()) EXPECT_EQ(settings.at(key), value) << key;
  EXPECT_EQ(arcade().entry("deep").profile.bindings[index_of(stage::Action::up)].front(), platform::Control::i);
  const MazeEditor editor(arcade(), std::nullopt);
  EXPECT_EQ(encode(to_rows(editor.layout())), facts.at("draft"));
}

INSTANTIATE_TEST_SUITE_P(From, ReleasedData, testing::Values("home", "backup"),
                         [](const auto& source) { return source.param; });

/// Follows a link, and gives the run that it starts.
sim::Replay run_from(const std::string& link) {
  sim::Replay suspended;
  test::Visitor visitor;
  visitor.arcade().hooks.record = [&](const sim::Replay& replay) { suspended = replay; };
  open_link(visitor.arcade(), link);
  for (int tries = 0; tries < 8; ++tries) {
    visitor.pass(0.4F);
    visitor.press({platform::Control::enter});
  }
  visitor.arcade().go_home();
  visitor.pass(0.1F);
  EXPECT_EQ(visitor.platform.logged(), std::vector<std::string>{});
  return suspended;
}

std::string released_link(std::string_view kind) { return released_facts().at("links").at(kind).as_text(); }

TEST(ReleasedLinks, AChallengeOpensItsGameModeAndSeed) {
  const sim::Setup setup = run_from(released_link("challenge")).setup;
  EXPECT_EQ(std::tuple(setup.game, setup.mode, setup.seed), std::tuple("guard", "endless", 14U));
}

TEST(ReleasedLinks, AReplayIsWatchedToItsEnd) {
  test::Visitor visitor;
  open_link(visitor.arcade(), released_link("replay"));
  visitor.pass(0.5F);
  ASSERT_EQ(visitor.screen(), "replay");
  visitor.press({platform::Control::end});
  EXPECT_EQ(visitor.traced("sought").at(0).at("tick"), Value(2400));
}

TEST(ReleasedLinks, ARunOnAPlayersMazeIsRacedOnThatMaze) {
  const sim::Replay race = run_from(released_link("maze") + "&race=1");
  EXPECT_EQ(encode(race.setup.maze), released_facts().at("draft"));
  EXPECT_TRUE(store::notes_of(race).raced);
}

}  // namespace
}  // namespace clew::arcade
