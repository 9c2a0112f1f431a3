#include "session/session.hpp"

#include <gtest/gtest.h>

#include "catalog/judge.hpp"
#include "core/codec.hpp"
#include "platform/headless/headless.hpp"
#include "store/backup.hpp"
#include "store/drafts.hpp"
#include "store/preferences.hpp"
#include "support/each_game.hpp"
#include "support/full_storage.hpp"

namespace clew::session {
namespace {

struct QuietHost final : Host {
  using Host::Host;
  std::string player_name() const override { return "Ada"; }
  bool is_slowed() const override { return false; }
  void on_step(const Session& /*session*/, const Step& /*step*/) override {}
  void on_stop(const Session& /*session*/) override {}
};

class Sessions : public testing::Test {
 protected:
  static sim::Setup setup_of(std::string_view game) { return catalog::standard_setup(catalog::game_named(game), 7); }

  /// Never the same input twice, and never a chest opened. It saves every three seconds.
  static void look_about(Session& session, Ticks ticks) {
    for (; ticks > 0; --ticks) {
      session.step(sim::Input{.look_x = {session.game().tick() % 977}});
      if (session.game().tick() % seconds(3) == 0) session.pass(3);
    }
  }

  /// What another window finds, if this one is killed now.
  std::optional<sim::Replay> found_after_a_crash(const std::string& id) {
    platform::MemoryStorage disk = storage;
    store::Files files(disk);
    std::optional<sim::Replay> found;
    store::read_save(files, id, [&](sim::Replay save) { found = std::move(save); });
    return found;
  }

  test::FillableStorage storage;
  platform::Headless platform{{16, 16}, &storage};
  QuietHost host{platform};
};

TEST_F(Sessions, WhatASaveWritesDoesNotGrowWithTheRunAndACrashLosesThreeSecondsAtMost) {
  const auto session = Session::start(host, {setup_of("chests")});
  const auto largest_write_in = [&](int minutes) {
    size_t largest = 0;
    for (int saves = 0; saves < 20 * minutes; ++saves) {
      look_about(*session, seconds(3));
      storage.flush();
      largest = std::max(largest, storage.last_size);
    }
    return largest;
  };
  const size_t early = largest_write_in(5);
  EXPECT_LT(largest_write_in(20), early * 11 / 10);

  look_about(*session, seconds(2));
  const sim::Replay found = found_after_a_crash(session->id()).value();
  EXPECT_EQ(found.result.ticks, seconds(25 * 60));
  EXPECT_EQ(catalog::judge(found).difference, std::nullopt);
  const store::Backup backup = store::read_backup(store::write_backup(host.files));
  EXPECT_EQ(sim::read_replay(backup.entries.at(store::key_in("saves", session->id()))).result, found.result);
}

TEST_F(Sessions, ALongRunThatIsSuspendedOrFinishedIsOneFile) {
  auto session = Session::start(host, {setup_of("chests")});
  const std::string id = session->id();
  for (int sitting = 0; sitting < 2; ++sitting) {
    look_about(*session, seconds(5 * 60));
    ASSERT_FALSE(storage.list("sequels").empty());
    session.reset();
    storage.flush();
    EXPECT_TRUE(storage.list("sequels").empty());
    session = Session::resume(host, id);
  }
  look_about(*session, seconds(10));
  EXPECT_EQ(found_after_a_crash(id)->result.ticks, seconds(10 * 60 + 9));
  session->quit();
  storage.flush();
  EXPECT_TRUE(storage.list("sequels").empty() && storage.list("saves").empty());
  EXPECT_EQ(catalog::judge(*host.runs.open(id)).difference, std::nullopt);
}

TEST_F(Sessions, ADamagedSequelCostsOnlyThePlayFromThereOn) {
  const auto session = Session::start(host, {setup_of("chests")});
  look_about(*session, seconds(7 * 60));
  storage.write(storage.list("sequels").at(1), "spoilt", {});
  const sim::Replay found = found_after_a_crash(session->id()).value();
  EXPECT_NEAR(found.result.ticks, seconds(4 * 60), seconds(6));
  EXPECT_EQ(catalog::judge(found).difference, std::nullopt);
}

TEST_F(Sessions, AllThatAFullDiskRefusedIsWrittenOnceThereIsRoom) {
  storage.full = true;
  auto session = Session::start(host, race_plan(test::played_by_bot(setup_of("knight"), "expert", 600).replay()));
  look_about(*session, seconds(4));
  const std::string id = session->id();
  session.reset();
  store::Preferences preferences(host.files);
  preferences.set(Value::map({{"music", 5}}));
  store::Drafts(host.files).write("maze/a", {.rows = {"S.E"}});
  storage.flush();
  EXPECT_EQ(host.files.take_notices().size(), 1U);
  EXPECT_EQ(store::suspended_runs(host.files).size(), 1U);
  EXPECT_FALSE(found_after_a_crash(id));

  storage.full = false;
  host.files.retry();
  storage.flush();
  QuietHost later(platform);
  EXPECT_NE(store::Preferences(later.files).find("music"), nullptr);
  EXPECT_EQ(store::Drafts(later.files).read("maze/a").value().rows, std::vector<std::string>{"S.E"});
  const auto resumed = Session::resume(later, id);
  ASSERT_NE(resumed, nullptr);
  EXPECT_EQ(resumed->game().tick(), seconds(4));
  EXPECT_NE(resumed->ghost(), nullptr);
}

TEST_F(Sessions, ALostStoryDayWaitsAmongTheSuspendedRunsAndItsLossIsCountedOnce) {
  auto session = Session::start(host, {setup_of("guard")});
  while (!session->game().over()) session->step({});
  const Ticks lost_at = session->game().tick();
  session.reset();
  storage.flush();
  ASSERT_EQ(host.runs.records().size(), 1U);
  session = Session::resume(host, store::suspended_runs(host.files).at(0).id);
  ASSERT_FALSE(session->game().over());
  EXPECT_EQ(session->game().tally().details.at("retries"), Value(1));

  while (!session->game().over()) session->step({});
  session->retry();
  session->quit();
  storage.flush();
  EXPECT_TRUE(storage.list("saves").empty());
  EXPECT_EQ(catalog::judge(session->replay()).difference, std::nullopt);
  EXPECT_GT(session->game().tick(), lost_at);
  EXPECT_EQ(store::career(host.runs.records(), "guard").ticks, session->game().tick());
}

TEST_F(Sessions, ASaveOrGhostFromALaterClewStaysWhereItIs) {
  const sim::Replay rival = test::played_by_bot(setup_of("knight"), "expert", 600).replay();
  sim::Run run(test::rules_named("knight"), rival.setup);
  run.step({});
  const auto changed = [](sim::Replay replay, const std::function<void(sim::Replay&)>& change) {
    change(replay);
    return sim::write_replay(replay);
  };
  const std::map<std::string, std::string> later{
      {"saves/knight/a.clew", changed(run.save(), [](sim::Replay& it) { it.setup.revision = 99; })},
      {"saves/knight/b.clew", changed(run.save(), [](sim::Replay& it) { it.setup.mode = "tomorrow"; })},
      {"saves/knight/c.clew", changed(run.save(), [](sim::Replay& it) { it.setup.tuning.set("wings", 1); })},
      {"saves/pong/d.clew", changed(run.save(), [](sim::Replay& it) { it.setup.game = "pong"; })},
      {"rivals/knight/e.clew", changed(rival, [](sim::Replay& it) { it.setup.revision = 99; })},
      {"rivals/knight/f.clew", sim::seal({"replay", 99}, "?")}};
  for (const auto& [key, bytes] : later) storage.write(key, bytes, {});
  for (const char* id : {"knight/a", "knight/b", "knight/c", "pong/d"}) EXPECT_EQ(Session::resume(host, id), nullptr);
  for (const char* id : {"knight/e", "knight/f"}) {
    storage.write(store::key_in("saves", id), sim::write_replay(run.save()), {});
    Session::resume(host, id)->quit();
  }
  storage.flush();
  for (const auto& [key, bytes] : later) EXPECT_EQ(storage.read(key), bytes) << key;
  for (const store::Notice& notice : host.files.take_notices()) EXPECT_EQ(notice.trouble, store::Trouble::newer);
  EXPECT_EQ(host.runs.records().size(), 2U);
}

TEST_F(Sessions, ANoteThatOnlyALaterClewKnowsIsPassedOverAndKept) {
  sim::Run run(test::rules_named("knight"), setup_of("knight"));
  run.step({});
  run.annotate(Value::map({{"hat", "red"}}));
  storage.write("saves/knight/a.clew", sim::write_replay(run.save()), {});
  Session::resume(host, "knight/a")->quit();
  storage.flush();
  QuietHost later(platform);
  EXPECT_EQ(later.runs.open("knight/a")->notes.at("hat"), Value("red"));
  EXPECT_TRUE(storage.list("damaged").empty());
}

TEST_F(Sessions, ARaceIsByTheRivalsRevisionAndIsMarkedSoOnTheSameBoard) {
  const auto session = Session::start(
      host, race_plan(test::played_by_bot(catalog::standard_setup(catalog::game_named("guard"), 1, {.revision = 1}),
                                          "expert", 60)
                          .replay()));
  session->step({});
  session->quit();
  const auto rows = store::scoreboard(host.runs.records(), {"guard", "story"});
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0]->revision, 1);
}

}  // namespace
}  // namespace clew::session
