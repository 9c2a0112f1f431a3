#include <gtest/gtest.h>

#include <set>
#include "store/import.hpp"
#include "store/preferences.hpp"
#include "store/saves.hpp"
#include "support/each_game.hpp"
#include "support/full_storage.hpp"

namespace clew::store {
namespace {

class Importing : public testing::Test {
 protected:
  Import::Tally carry_over() {
    Files old_files(from);
    Files files(to);
    Import import(files, read_backup(write_backup(old_files)));
    settings = import.settings();
    while (import.take_next()) {
    }
    to.flush();
    EXPECT_TRUE(import.is_finished());
    return import.tally();
  }

  static sim::Setup plain_setup() { return catalog::standard_setup(*catalog::games().front(), 1); }
  static sim::Run run_for(Ticks ticks, sim::Button held = sim::Button::up) {
    sim::Run run(catalog::games().front()->rules, plain_setup());
    while (run.game().tick() < ticks) run.step(sim::Input::holding({held}));
    return run;
  }

  platform::MemoryStorage from;
  test::FillableStorage to;
  Value settings;
};

TEST_F(Importing, ItCarriesRunsSavesDraftsAndSettingsAndWritesOverNothing) {
  const std::string binary("a\n\0b", 4);
  for (const char* key : {"runs/x/1.clew", "drafts/maze/2.clew", "drafts/maze/3.clew", "index", "damaged/settings"})
    from.write(key, binary, {});
  Files old_files(from);
  Preferences(old_files).set(Value::map({{"music", 5}}));
  from.write("saves/x/4.clew", binary, {});
  to.write("drafts/maze/2.clew", "further on", {});

  const Import::Tally tally = carry_over();
  EXPECT_EQ(std::pair(tally.added, tally.beside), std::pair(4, 1));
  EXPECT_EQ(settings, Value::map({{"music", 5}}));
  for (const char* key : {"runs/x/1.clew", "drafts/maze/3.clew", "saves/x/4.clew"}) EXPECT_EQ(to.read(key), binary);
  EXPECT_EQ(to.read("drafts/maze/2.clew"), "further on");
  EXPECT_EQ(to.list("drafts").size(), 3U);
  EXPECT_FALSE(to.read("index"));
  EXPECT_EQ(carry_over().added, 0);
}

TEST_F(Importing, ASaveThatWentFurtherOrAnotherWayIsKeptBesideTheOneHereWithItsGhost) {
  for (const char* id : {"x/behind", "x/further", "x/aside", "x/finished"})
    to.write(key_in("saves", id), sim::write_replay(run_for(20).save()), {});
  from.write("saves/x/behind.clew", sim::write_replay(run_for(10).save()), {});
  from.write("saves/x/further.clew", sim::write_replay(run_for(30).save()), {});
  from.write("rivals/x/further.clew", sim::write_replay(run_for(50).replay()), {});
  from.write("saves/x/aside.clew", sim::write_replay(run_for(10, sim::Button::left).save()), {});
  from.write("runs/x/finished.clew", sim::write_replay(run_for(15, sim::Button::left).replay()), {});

  EXPECT_EQ(carry_over().beside, 3);
  Files files(to);
  const std::vector<Record> saves = suspended_runs(files);
  std::multiset<Ticks> lengths;
  for (const Record& save : saves) {
    lengths.insert(save.result.ticks);
    EXPECT_EQ(to.read(key_in("rivals", save.id)).has_value(), save.result.ticks == 30);
  }
  EXPECT_EQ(lengths, (std::multiset<Ticks>{10, 20, 20, 20, 20, 30}));
  EXPECT_EQ(carry_over().added, 0);
}

TEST_F(Importing, ARunThatDoesNotPlayAsItClaimsGoesToTheCustomBoardWithoutItsAchievements) {
  const sim::Replay honest = run_for(20).replay();
  sim::Replay forged = honest;
  forged.result.tally.score = 99'999;
  forged.notes.set("achievements", Value::list({"everything"}));
  from.write("runs/x/honest.clew", sim::write_replay(honest), {});
  from.write("runs/x/forged.clew", sim::write_replay(forged), {});
  EXPECT_EQ(carry_over().doubted, 1);
  EXPECT_EQ(to.read("runs/x/honest.clew"), from.read("runs/x/honest.clew"));
  const Record stored = record_of("", sim::read_replay(*to.read("runs/x/forged.clew")));
  EXPECT_TRUE(stored.custom);
  EXPECT_TRUE(stored.notes.achievements.empty());
  EXPECT_EQ(carry_over().added, 0);
}

TEST_F(Importing, IntoFullStorageItSaysWhatWasNotStoredAndCanBeDoneAgain) {
  from.write("drafts/maze/1.clew", "x", {});
  to.full = true;
  const Import::Tally tally = carry_over();
  EXPECT_EQ(std::tuple(tally.added, tally.failed, tally.problem), std::tuple(0, 1, "no space left"));
  to.full = false;
  EXPECT_EQ(carry_over().added, 1);
}

TEST(Backup, OneWithAnyBadEntryIsRefusedWhole) {
  for (const char* bad : {"runs/../x.clew 1\nx", "/runs/x.clew 1\nx", "exports/x.clew 1\nx", "runs/x.clew 2\nx",
                          "runs/x.clew -1\n", "runs/x.clew", "settings 1\nx"}) {
    EXPECT_THROW(read_backup(sim::seal(backup_format, std::string("runs/x/1.clew 1\nx") + bad)), Error) << bad;
  }
}

}  // namespace
}  // namespace clew::store
