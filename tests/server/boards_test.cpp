// What gets on a server's boards, and what does not.
#include <algorithm>
#include <cmath>

#include "catalog/thread.hpp"
#include "catalog/trials.hpp"
#include "content/toml.hpp"
#include "server/limits.hpp"
#include "server/records.hpp"
#include "store/calendar.hpp"
#include "store/standings.hpp"
#include "support/each_game.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"

namespace clew::server {
namespace {

/// Noon on 1 January 2027.
constexpr int64_t noon = 1798804800;

sim::Replay deep_run(Seed seed, const catalog::Variant& variant = {}, Ticks length = seconds(10)) {
  return test::played_by_bot(catalog::standard_setup(catalog::game_named("deep"), seed, variant), "regular", length)
      .replay();
}

class Boards : public testing::Test {
 protected:
  net::Accepted send(const sim::Replay& replay, const std::string& name = "Ann") {
    records.claim(name, "the token of " + name);
    return records.add(judge_entry(sim::write_replay(replay), name, noon, HUGE_VAL));
  }
  std::string refusal(const sim::Replay& replay, const std::string& name = "Ann") {
    return test::error_of([&] { send(replay, name); });
  }
  size_t rows_on(const net::BoardName& board) { return records.page(board, 0).rows.size(); }

  test::Home home;
  Records records{home.path / records_file};
  net::BoardName standard{"deep", "standard"};
};

TEST_F(Boards, RowsStandAsTheyDoOnALocalBoardAndComeInPages) {
  store::Records local;
  for (int32_t seed = 1; seed <= 60; ++seed) {
    const sim::Replay replay = deep_run(seed);
    const net::Accepted accepted = send(replay);
    local[accepted.run] = store::record_of(accepted.run, replay.setup, replay.result, {.played = seed});
    EXPECT_EQ(store::scoreboard(local, {"deep", "standard"}).at(accepted.rank - 1)->id, accepted.run);
  }
  const net::Page first = records.page(standard, 0);
  const net::Page second = records.page(standard, net::rows_a_page);
  EXPECT_TRUE(first.more && !second.more);
  std::vector<store::Record> rows = first.rows;
  rows.insert(rows.end(), second.rows.begin(), second.rows.end());
  EXPECT_TRUE(std::ranges::equal(rows, store::scoreboard(local, {"deep", "standard"}), {}, &store::Record::id,
                                 &store::Record::id));
}

TEST_F(Boards, EachModeKnotTrialAndDayHasItsOwn) {
  send(deep_run(1, {.mode = "homecoming", .knot = 2}));
  EXPECT_EQ(send(deep_run(store::daily_seed("deep", "2026-12-30"))).day_rank, 1);
  EXPECT_EQ(send(deep_run(store::daily_seed("deep", "2027-01-02"))).day_rank, std::nullopt);
  const sim::Replay trial = catalog::makers_run(catalog::thread_trials().front().read());
  send(trial);
  EXPECT_EQ(rows_on({.game = "deep", .mode = "homecoming", .knot = 2}), 1U);
  EXPECT_EQ(rows_on({.game = "deep", .mode = "homecoming"}), 0U);
  EXPECT_EQ(rows_on({.game = "deep", .mode = "standard", .day = "2026-12-30"}), 1U);
  EXPECT_EQ(rows_on(standard), 2U);
  EXPECT_EQ(rows_on(net::BoardName::of(catalog::Board::of(trial.setup))), 1U);
}

TEST_F(Boards, NothingIsBelievedButTheInputs) {
  sim::Replay boast = deep_run(1);
  boast.result.tally.score = 20;
  EXPECT_TRUE(refusal(boast).starts_with("it does not play as it says"));

  sim::Setup easy = boast.setup;
  catalog::apply_tuning(catalog::game_named("deep"), easy, content::parse_toml("[fish]\nspeed = 5"));
  easy.custom = false;
  EXPECT_EQ(refusal(test::played_by_bot(easy, "regular", 600).replay()),
            "its tuning, content or maze is not the game's own");

  sim::Replay signed_falsely = deep_run(1);
  signed_falsely.notes = Value::map({{"name", "Bo"}, {"daily", "2027-01-01"}});
  EXPECT_EQ(send(signed_falsely).day_rank, std::nullopt);
  EXPECT_EQ(records.page(standard, 0).rows.at(0).notes, (store::Notes{.name = "Ann", .played = noon}));
}

TEST_F(Boards, ARunThatIsSlowToJudgeIsStopped) {
  EXPECT_EQ(test::error_of([] { judge_entry(sim::write_replay(deep_run(1)), "Ann", noon, -1); }),
            "it takes too long to judge");
}

TEST_F(Boards, ACopyIsRefusedThoughItsFileDiffersAndOnesOwnIsTakenOnce) {
  const sim::Replay original = deep_run(1, {}, seconds(90));
  const std::string id = send(original).run;
  sim::Run copy(catalog::game_named("deep").rules, original.setup);
  for (int32_t index = 0; index < original.inputs.size(); ++index) {
    sim::Input input = original.inputs[index].front();
    input.look_y = {index % 5};
    copy.step(input);
  }
  ASSERT_NE(copy.inputs(), original.inputs);
  EXPECT_EQ(refusal(copy.replay(), "Bo"), "it is a copy of another player's run");
  EXPECT_EQ(send(original).run, id);
  EXPECT_EQ(rows_on(standard), 1U);
}

TEST_F(Boards, ANameIsItsFirstTokensWhichIsStoredOnlyAsAHash) {
  records.claim("Ann", "a very secret token");
  EXPECT_EQ(test::error_of([&] { records.claim("ANN", "another token"); }), "the name \"ANN\" is taken here");
  EXPECT_NO_THROW(records.claim("ann", "a very secret token"));
  for (const auto& file : std::filesystem::directory_iterator(home.path))
    EXPECT_EQ(content::read_file(file.path()).find("very secret"), std::string::npos);
  for (int32_t count = 1; count < most_names_a_token; ++count)
    records.claim("Ann " + std::to_string(count), "a very secret token");
  EXPECT_THROW(records.claim("One more", "a very secret token"), Refused);
}

TEST_F(Boards, WhatTheOwnerRemovesDoesNotComeBack) {
  records.remove_run(send(deep_run(1)).run);
  EXPECT_EQ(refusal(deep_run(1)), "the server's owner has removed this run");
  send(deep_run(2));
  send(deep_run(3), "Bo");
  EXPECT_EQ(records.remove_name("ann"), 1);
  EXPECT_EQ(refusal(deep_run(4)), "the name \"Ann\" is taken here");
  EXPECT_EQ(rows_on(standard), 1U);
}

}  // namespace
}  // namespace clew::server
