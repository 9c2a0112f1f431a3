// What must hold for the rules of every game. This program links the catalog alone.
#include <algorithm>
#include "catalog/judge.hpp"
#include "content/toml.hpp"
#include "core/json.hpp"
#include "sim/timeline.hpp"
#include "sim/verify.hpp"
#include "support/each_game.hpp"
#include "support/errors.hpp"
#include "support/strangers.hpp"

namespace clew::catalog {
namespace {

using test::golden_replays;
using test::rules_named;

sim::Run played_to(const sim::Replay& replay, int32_t place) {
  sim::Run run(rules_named(replay.setup.game), replay.setup);
  for (int32_t index = 0; index < place; ++index) run.step(replay.inputs[index]);
  return run;
}

class EachGame : public test::OfEachGame {};

TEST_P(EachGame, GoldenReplaysGiveTheirHashes) {
  const std::vector<sim::Replay> replays = golden_replays(rules.id);
  ASSERT_FALSE(replays.empty());
  for (const sim::Replay& replay : replays) {
    const Verdict verdict = judge(replay);
    EXPECT_EQ(verdict.difference, std::nullopt);
    EXPECT_EQ(verdict.standard, !replay.setup.custom) << "tuning or content changed with no new revision";
  }
  sim::Replay altered = replays.front();
  altered.hashes.at(2) ^= 1;
  EXPECT_EQ(first_difference(rules, altered), 180);
}

TEST_P(EachGame, ResumingAtARandomTickEndsOnTheSameHash) {
  Random random;
  for (const sim::Replay& replay : golden_replays(rules.id)) {
    sim::Run run(rules, replay.setup);
    for (int32_t index = 0; index < replay.inputs.size(); ++index) {
      if (random.chance(8, replay.inputs.size()))
        run = sim::Run(rules, sim::read_replay(sim::write_replay(run.save())));
      run.step(replay.inputs[index]);
    }
    EXPECT_EQ(run.game().hash(), replay.result.hash);
    EXPECT_EQ(run.game().tally().score, replay.result.tally.score);
    EXPECT_EQ(run.replay().hashes, replay.hashes);
  }
}

TEST_P(EachGame, SeekingEitherWayFindsTheStateThatPlayingDoes) {
  const sim::Replay replay = golden_replays(rules.id).at(0);
  sim::Timeline timeline(rules, replay, {});
  for (const int32_t place : {std::min(timeline.length(), 2000), 1, std::min(timeline.length(), 600), 0}) {
    EXPECT_EQ(timeline.game_at(place)->hash(), played_to(replay, place).game().hash());
  }
}

/// `tree` with its `wanted`th number replaced.
Value with_number(const Value& tree, int32_t& wanted, int64_t number) {
  if (tree.kind() == Value::Kind::whole || tree.kind() == Value::Kind::number)
    return wanted-- == 0 ? Value(number) : tree;
  Value copy = tree.kind() == Value::Kind::map ? Value::map() : tree.kind() == Value::Kind::list ? Value::list() : tree;
  if (tree.kind() == Value::Kind::map) {
    for (const auto& [key, inner] : tree.as_map()) copy.set(key, with_number(inner, wanted, number));
  } else if (tree.kind() == Value::Kind::list) {
    for (const Value& inner : tree.as_list()) copy.push(with_number(inner, wanted, number));
  }
  return copy;
}

int32_t numbers_in(const Value& tree) {
  int32_t left = -1;
  with_number(tree, left, 0);
  return -1 - left;
}

TEST_P(EachGame, EveryHugeTuningValueIsRefused) {
  sim::Setup setup = standard_setup(game_named(rules.id), 1);
  const Value tuning = setup.tuning;
  for (int32_t index = 0, count = numbers_in(tuning); index < count; ++index) {
    int32_t wanted = index;
    setup.tuning = with_number(tuning, wanted, 1'000'000'000);
    EXPECT_NE(test::error_of([&] { rules.start(setup); }).find("expected"), std::string::npos) << to_json(setup.tuning);
  }
}

/// Every copy of `tree` that lacks one key, at any depth. Of a list only the first item is looked into.
std::vector<Value> lacking_a_key(const Value& tree) {
  std::vector<Value> copies;
  if (tree.kind() == Value::Kind::list && !tree.as_list().empty()) {
    for (const Value& first : lacking_a_key(tree.as_list().front())) copies.push_back(Value::list({first}));
  }
  if (tree.kind() != Value::Kind::map) return copies;
  for (const Value::Entry& entry : tree.as_map()) {
    Value::Map others = tree.as_map();
    std::erase(others, entry);
    copies.emplace_back(others);
    for (const Value& inner : lacking_a_key(entry.value)) copies.push_back(Value(tree).set(entry.key, inner));
  }
  return copies;
}

TEST_P(EachGame, AMissingKeyOfTuningOrContentIsAnErrorInEveryRevision) {
  for (int32_t revision = 1; revision <= rules.latest(); ++revision) {
    const sim::Setup whole = standard_setup(definition, 1, {.revision = revision});
    ASSERT_NO_THROW(rules.start(whole));
    for (Value sim::Setup::*part : {&sim::Setup::tuning, &sim::Setup::content}) {
      sim::Setup setup = whole;
      for (const Value& lacking : lacking_a_key(whole.*part)) {
        setup.*part = lacking;
        EXPECT_THROW(rules.start(setup), Error) << to_json(lacking);
      }
    }
  }
}

TEST_P(EachGame, ASeedGivesTheSameMazesInEveryRevision) {
  for (int32_t revision = 1; revision <= rules.latest(); ++revision) {
    for (const std::string_view mode : rules.revision(revision).modes) {
      const auto then = rules.start(standard_setup(definition, 9, {.mode = std::string(mode), .revision = revision}));
      const auto now = rules.start(standard_setup(definition, 9, {.mode = std::string(mode)}));
      for (int32_t level = 1; level <= std::min(rules.levels, 7); ++level)
        EXPECT_EQ(then->level(level).rows, now->level(level).rows);
    }
  }
}

TEST_P(EachGame, EachRevisionHasAGoldenReplay) {
  const std::vector<sim::Replay> replays = golden_replays(rules.id);
  for (int32_t revision = 1; revision <= rules.latest(); ++revision) {
    EXPECT_TRUE(std::ranges::any_of(replays, [&](const sim::Replay& it) { return it.setup.revision == revision; }))
        << revision;
  }
}

/// Gives how many were refused.
int32_t tamper_with_saves(std::string_view id, int32_t trials) {
  constexpr std::array<int64_t, 8> numbers{-1, 0, 1, 7, 100, 8000, 1'000'000'000, -1'000'000'000};
  const sim::Replay replay = golden_replays(id).at(0);
  sim::Replay save = played_to(replay, std::min(replay.inputs.size() / 2, 3000)).save();
  const Value snapshot = save.snapshot;
  const int32_t count = numbers_in(snapshot);
  Random random;
  int32_t refused = 0;
  for (int32_t trial = 0; trial < trials; ++trial) {
    int32_t wanted = random.below(count);
    save.snapshot = with_number(snapshot, wanted, random.pick(numbers));
    refused += test::survives(test::body_of(save), rules_named) ? 0 : 1;
  }
  return refused;
}

TEST_P(EachGame, ATamperedSaveIsRefusedOrSafeToStep) { EXPECT_GT(tamper_with_saves(rules.id, 30), 0); }

class FullSoakOfGame : public EachGame {};

TEST_P(FullSoakOfGame, AnHourOfRandomInputLeavesEveryStateValid) {
  Random random;
  Ticks played = 0;
  for (Seed seed = 1; played < sim::longest_bot_run; ++seed) {
    const std::vector<std::string_view> modes = rules.all_modes(rules.latest());
    const std::string mode(modes[seed % modes.size()]);
    const std::unique_ptr<sim::Game> game = rules.start(standard_setup(definition, seed, {.mode = mode}));
    for (sim::Inputs input; !game->over() && game->tick() < seconds(600); ++played) {
      for (sim::Input& seat : input) {
        if (random.chance(1, 15)) seat = test::random_input(random);
      }
      game->step(input);
      if (played % 500 != 0) continue;
      ASSERT_NO_THROW(game->clone()->restore(game->snapshot())) << seed << " " << game->tick();
    }
  }
}

TEST_P(FullSoakOfGame, ThousandsOfTamperedSaves) { EXPECT_GT(tamper_with_saves(rules.id, 3000), 0); }

CLEW_FOR_EACH_GAME(EachGame);
CLEW_FOR_EACH_GAME(FullSoakOfGame);

TEST(Tuning, ANumberInQuotesIsThatNumber) {
  const sim::GameDefinition& game = game_named("deep");
  const auto tuned = [&](std::string_view toml) {
    sim::Setup setup = standard_setup(game, 1);
    apply_tuning(game, setup, content::parse_toml(toml));
    return setup.tuning;
  };
  EXPECT_EQ(tuned("[fish]\nspeed = '2.5'\nheal = ' 30'"), tuned("[fish]\nspeed = 2.5\nheal = 30"));
  EXPECT_NE(test::error_of([&] { tuned("[fish]\nspeed = '2,5'"); }).find("expected a number"), std::string::npos);
}

TEST(Replays, OneThatClaimsTooMuchIsRefused) {
  sim::Replay replay{.setup = standard_setup(*games().front(), 1)};
  replay.result.ticks = sim::longest_run + 1;
  const auto error = [&] { return test::error_of([&] { sim::read_replay(sim::write_replay(replay)); }); };
  EXPECT_EQ(error(), "it claims to be longer than the limit of 12 hours");
  replay.result.ticks = sim::longest_run;
  EXPECT_EQ(error(), "its hashes are cut short");
  replay.notes.set("name", std::string(9 << 20, 'x'));
  EXPECT_EQ(error(), "its setup is broken, or larger than the limit of 8 MB");
}

TEST(Achievements, OneIsEarnedOnceWhenAllThatItNamesIsTrue) {
  const sim::Setup setup = standard_setup(*games().front(), 1);
  const std::unique_ptr<sim::Game> game = games().front()->rules.start(setup);
  const std::array<Achievement, 2> goals{
      {{.id = "two", .event = "hit", .count = 2, .where = Value::map({{"kind", "ant"}})},
       {.id = "clean", .event = "hit", .count = 3, .without = "hurt"}}};
  Progress notes;
  const auto earned_by = [&](std::string_view name, const char* kind) {
    return note_step(goals, setup, *game, std::array{sim::Event{name, Value::map({{"kind", kind}})}}, notes).size();
  };
  EXPECT_EQ(earned_by("hit", "ant"), 0U);
  EXPECT_EQ(earned_by("hit", "moth"), 0U);
  EXPECT_EQ(earned_by("hurt", "ant"), 0U);
  EXPECT_EQ(earned_by("hit", "ant"), 1U);
  EXPECT_EQ(earned_by("hit", "ant"), 0U);
  EXPECT_EQ(notes.achievements, std::vector<std::string>{"two"});
}

}  // namespace
}  // namespace clew::catalog
