#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "catalog/game_list.hpp"
#include "core/codec.hpp"
#include "platform/desktop/file_storage.hpp"
#include "platform/memory_storage.hpp"
#include "store/calendar.hpp"
#include "store/preferences.hpp"
#include "store/saves.hpp"
#include "store/standings.hpp"
#include "support/home.hpp"

namespace clew::store {
namespace {

constexpr int64_t new_year = 1798761600;

sim::Replay run_of(int32_t score, const Notes& notes = {}, Seed seed = 1) {
  sim::Replay replay{.setup = {.game = "knight", .seed = seed, .mode = "standard"}, .notes = encode(notes)};
  replay.result.tally.score = score;
  return replay;
}

/// All that a window opens at its start.
struct Opened {
  explicit Opened(platform::Storage& storage) : files(storage) {
    while (runs.audit(SIZE_MAX)) {
    }
    saves = suspended_runs(files);
    storage.flush();
  }

  Files files;
  Preferences preferences{files};
  Runs runs{files};
  std::vector<Record> saves;
};

void fill(platform::Storage& storage) {
  {
    Opened window(storage);
    window.preferences.set(Value::map({{"music", 10}}));
    window.runs.put("toy/a", run_of(5));
    SaveSlot::claim(window.files, "toy/b")->write(run_of(3));
    storage.flush();
  }
  const Opened indexing(storage);
}

const std::array<std::string, 4> every_file{"settings", "index", "runs/toy/a.clew", "saves/toy/b.clew"};

TEST(Store, EveryFileCutOrChangedAnywhereIsReportedAndSetAside) {
  for (const std::string& key : every_file) {
    platform::MemoryStorage sound;
    fill(sound);
    const std::string whole = *sound.read(key);
    for (size_t trial = 0; trial < 2 * whole.size(); ++trial) {
      std::string spoilt = trial < whole.size() ? whole.substr(0, trial) : whole;
      if (trial >= whole.size()) spoilt[trial - whole.size()] ^= static_cast<char>(1 << trial % 7);
      platform::MemoryStorage storage = sound;
      storage.write(key, spoilt, {});
      Opened window(storage);
      const std::vector<Notice> notices = window.files.take_notices();
      ASSERT_EQ(notices.size(), 1U) << key << " " << trial;
      ASSERT_EQ(notices[0].trouble, Trouble::damaged);
      ASSERT_EQ(notices[0].file, key);
      ASSERT_EQ(storage.read(notices[0].aside), spoilt);
      ASSERT_EQ(window.runs.records().size(), key.starts_with("runs") ? 0U : 1U);
    }
  }
}

TEST(Store, AFileFromANewerVersionIsReportedAndStaysAsItIs) {
  for (const std::string& key : every_file) {
    platform::MemoryStorage storage;
    fill(storage);
    const std::string newer = sim::seal({key.ends_with(".clew") ? std::string_view("replay") : key, 99}, "?");
    storage.write(key, newer, {});
    Opened window(storage);
    const std::vector<Notice> notices = window.files.take_notices();
    ASSERT_EQ(notices.size(), 1U) << key;
    EXPECT_EQ(notices[0].trouble, Trouble::newer);
    window.preferences.set(Value::map({{"music", 20}}));
    window.runs.put("toy/c", run_of(1));
    window.runs.rename("toy/c", "Ada");
    storage.flush();
    EXPECT_EQ(storage.read(key), newer);
  }
}

TEST(Store, TwoWindowsLoseNothing) {
  const test::Home home;
  platform::FileStorage first_storage(home.path), second_storage(home.path);
  Opened first(first_storage), second(second_storage);
  for (int round = 0; round < 20; ++round) {
    const std::string number = std::to_string(round);
    first.preferences.set(Value::map({{"a" + number, round}}));
    second.preferences.set(Value::map({{"b" + number, round}}));
    first.runs.put("toy/a" + number, run_of(round));
    second.runs.put("toy/b" + number, run_of(round));
  }
  first_storage.flush();
  second_storage.flush();
  const Opened third(first_storage);
  EXPECT_EQ(third.runs.records().size(), 40U);
  for (int round = 0; round < 20; ++round) {
    for (const std::string side : {"a", "b"}) EXPECT_NE(third.preferences.find(side + std::to_string(round)), nullptr);
  }
}

TEST(Store, ASaveInPlayIsLockedAgainstOtherWindows) {
  const test::Home home;
  platform::FileStorage first_storage(home.path), second_storage(home.path);
  Files first(first_storage), second(second_storage);
  std::optional<SaveSlot> slot = SaveSlot::claim(first, "toy/a");
  slot->write(run_of(1));
  first_storage.flush();
  EXPECT_FALSE(SaveSlot::claim(second, "toy/a"));
  EXPECT_TRUE(suspended_runs(second).empty());
  slot.reset();
  EXPECT_EQ(suspended_runs(second).size(), 1U);
  EXPECT_TRUE(second_storage.list("locks").empty());
}

TEST(Store, ASaveWhoseRunWasStoredIsNoUndo) {
  platform::MemoryStorage storage;
  storage.write("saves/toy/a.clew", sim::write_replay(run_of(1)), {});
  storage.write("runs/toy/a.clew", sim::write_replay(run_of(2)), {});
  EXPECT_TRUE(Opened(storage).saves.empty());
  EXPECT_FALSE(storage.read("saves/toy/a.clew"));
}

TEST(Store, OnAFullDiskThePlayerIsToldOnceAndTheRunIsStoredWhenThereIsRoom) {
  const test::Home home;
  platform::FileStorage storage(home.path);
  Opened window(storage);
  SaveSlot::claim(window.files, "toy/a")->write(run_of(1));
  storage.flush();

  rlimit roomy{};
  ::getrlimit(RLIMIT_FSIZE, &roomy);
  const rlimit full{50, roomy.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &full);
  window.runs.put("toy/a", run_of(2));
  storage.flush();
  window.files.retry();
  storage.flush();
  ::setrlimit(RLIMIT_FSIZE, &roomy);

  const std::vector<Notice> notices = window.files.take_notices();
  ASSERT_EQ(notices.size(), 1U);
  EXPECT_EQ(notices[0].trouble, Trouble::unwritable);
  EXPECT_TRUE(home.has("saves/toy/a.clew"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path / "runs/toy"));
  EXPECT_EQ(window.runs.open("toy/a")->result.tally.score, 2);
  window.files.retry();
  storage.flush();
  EXPECT_TRUE(home.has("runs/toy/a.clew"));
  EXPECT_FALSE(home.has("saves/toy/a.clew"));
}

/// Saves and finishes one run after another, and writes a byte to `pipe` after each of the two.
[[noreturn]] void store_until_killed(const test::Home& home, int life, int pipe) {
  platform::FileStorage storage(home.path);
  Files files(storage);
  Preferences preferences(files);
  Runs runs(files);
  for (int number = 0;; ++number) {
    const std::string id = "toy/" + std::to_string(life) + "-" + std::to_string(number);
    SaveSlot::claim(files, id)->write(run_of(number));
    storage.flush();
    if (::write(pipe, "s", 1) != 1) ::_exit(1);
    runs.put(id, run_of(number));
    preferences.set(Value::map({{"last", id}}));
    if (number % 2 == 0) runs.rename(id, "Ada");
    storage.flush();
    if (::write(pipe, "r", 1) != 1) ::_exit(1);
  }
}

TEST(Store, TwoHundredKillsLoseNoRunAndLeaveNoFileHalfWritten) {
  Random random;
  for (int batch = 0; batch < 20; ++batch) {
    const test::Home home;
    std::map<std::string, bool> finished;
    for (int life = 0; life < 10; ++life) {
      std::array<int, 2> ends{};
      ASSERT_EQ(::pipe(ends.data()), 0);
      const pid_t child = ::fork();
      if (child == 0) store_until_killed(home, life, ends[1]);
      ::close(ends[1]);
      char step = 0;
      for (int steps = 0; ::read(ends[0], &step, 1) == 1; ++steps) {
        finished["toy/" + std::to_string(life) + "-" + std::to_string(steps / 2)] = step == 'r';
        if (steps > 0) continue;
        ::usleep(random.below(8000));
        ::kill(child, SIGKILL);
      }
      ::close(ends[0]);
      ::waitpid(child, nullptr, 0);
    }
    platform::FileStorage storage(home.path);
    Opened window(storage);
    ASSERT_TRUE(window.files.take_notices().empty());
    ASSERT_GE(finished.size(), 10U);
    for (const auto& [id, stored] : finished) {
      const bool suspended = std::ranges::count(window.saves, id, &Record::id) > 0;
      EXPECT_NE(window.runs.records().contains(id), suspended) << id;
      EXPECT_FALSE(stored && suspended) << id;
    }
  }
}

TEST(Store, GreekNamesAndTheLargestSeedSurviveTheFileAndTheIndex) {
  const test::Home home;
  platform::FileStorage storage(home.path);
  {
    Opened window(storage);
    window.runs.put("toy/a", run_of(1, {}, UINT64_MAX));
    window.runs.rename("toy/a", "Αριάδνη Κ.");
    storage.flush();
  }
  Files files(storage);
  Runs runs(files);
  const Record indexed = runs.records().at("toy/a");
  EXPECT_EQ(indexed.seed, UINT64_MAX);
  EXPECT_EQ(indexed.notes.name, "Αριάδνη Κ.");
  EXPECT_EQ(record_of("toy/a", *runs.open("toy/a")), indexed);
}

TEST(Standings, HigherThenEarlierLeadsAndSlowedRunsStandApart) {
  Records records;
  const auto add = [&](const std::string& id, int32_t score, const Notes& notes) {
    records[id] = record_of(id, run_of(score, notes));
  };
  add("late", 5, {.played = 20});
  add("prompt", 5, {.played = 10});
  add("top", 9, {.played = 30});
  add("slow", 99, {.slowed = true});
  std::vector<std::string> order;
  for (const Record* row : scoreboard(records, {"knight", "standard"})) order.push_back(row->id);
  EXPECT_EQ(order, (std::vector<std::string>{"top", "prompt", "late"}));
  EXPECT_EQ(best_score(records, {"knight", "standard", true}), 99);
  EXPECT_EQ(career(records, "knight").best, 9);
}

TEST(Standings, AssistsAndEachKnotHaveTheirOwnBoardAndTheGoalOpensTheNextKnot) {
  Records records;
  const auto add = [&](int32_t knot, bool goal, const char* met, const std::vector<std::string>& twists, bool custom) {
    sim::Replay run = run_of(knot + 1);
    run.setup = {.game = "knight", .mode = "standard", .custom = custom, .twists = twists, .knot = knot};
    run.result.tally.details = Value::map({{"goal", goal}, {"met", Value::list({met})}});
    records[met] = record_of(met, run);
  };
  EXPECT_EQ(open_knot(records, "knight", "standard"), 0);
  add(0, true, "ant", {}, false);
  add(1, true, "bee", {"slow"}, false);
  add(2, false, "cat", {}, false);
  add(7, true, "dog", {}, true);
  EXPECT_EQ(open_knot(records, "knight", "standard"), 2);
  EXPECT_EQ(met_in(records, "knight", "standard"), (std::set<std::string>{"ant", "bee", "cat"}));
  EXPECT_TRUE(met_in(records, "knight", "other").empty());
  EXPECT_EQ(boards_with_runs(records, catalog::game_named("knight")),
            (std::vector<catalog::Board>{{"knight", "standard"},
                                         {"knight", "standard", false, false, 2},
                                         {"knight", "standard", false, true, 1},
                                         {"knight", "standard", true}}));
}

TEST(Standings, AStreakLastsThroughTheNextDayAndEndsWithAGap) {
  const Career played{.dailies = {{"2026-12-28", 1}, {"2026-12-30", 1}, {"2026-12-31", 0}, {"2027-01-01", 1}}};
  EXPECT_EQ(played.streak(new_year), 3);
  EXPECT_EQ(played.streak(new_year + 2 * seconds_per_day - 1), 3);
  EXPECT_EQ(played.streak(new_year + 2 * seconds_per_day), 0);
}

TEST(Standings, ARetriedRunCountsItsEventsOnce) {
  const auto hits = [](int32_t times) { return decoded<catalog::Counts>(Value::map({{"hit", times}})); };
  const Records records{{"a", record_of("a", run_of(1, {.counts = hits(3)}))},
                        {"b", record_of("b", run_of(1, {.counts = hits(5), .carried = hits(3)}))}};
  EXPECT_EQ(career(records, "knight").counts.at("hit"), 5);
}

TEST(Notes, CountsAreStoredAsAMapInTheirOrderAndNoneIsBelowZero) {
  sim::Replay replay = run_of(1, {});
  const Value stored = Value::map({{"parry", 2}, {"hit", 3}});
  replay.notes.set("counts", stored);
  catalog::Counts counts;
  for (const char* event : {"parry", "hit", "hit", "parry", "hit"}) counts.add(event);
  EXPECT_EQ(notes_of(replay).counts, counts);
  EXPECT_EQ(encode(counts), stored);
  replay.notes.set("counts", Value::map({{"hit", -1}}));
  EXPECT_THROW(notes_of(replay), Error);
}

TEST(Calendar, TheDailySeedChangesAtMidnightUtcAndDiffersByGame) {
  EXPECT_EQ(date_of(new_year - 1), "2026-12-31");
  EXPECT_EQ(date_of(new_year), "2027-01-01");
  EXPECT_NE(daily_seed("toy", "2026-12-31"), daily_seed("toy", "2027-01-01"));
  EXPECT_NE(daily_seed("toy", "2027-01-01"), daily_seed("top", "2027-01-01"));
}

}  // namespace
}  // namespace clew::store
