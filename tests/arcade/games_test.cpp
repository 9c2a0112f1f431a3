// What must hold for every game in the list.
#include <gtest/gtest.h>

#include <filesystem>

#include "arcade/screens/captions.hpp"
#include "arcade/visitor.hpp"
#include "catalog/setups.hpp"
#include "content/files.hpp"
#include "content/toml.hpp"
#include "core/json.hpp"
#include "sim/timeline.hpp"
#include "sim/verify.hpp"
#include "support/errors.hpp"
#include "support/strangers.hpp"

namespace clew::arcade {
namespace {

const sim::Rulebook& rules_named(std::string_view id) { return catalog::game_named(id).rules; }

std::vector<sim::Replay> golden_replays(std::string_view id) {
  std::map<std::string, sim::Replay> by_name;
  for (const auto& entry : std::filesystem::directory_iterator("tests/replays")) {
    sim::Replay replay = sim::read_replay(content::read_file(entry.path()));
    if (replay.setup.game == id) by_name[entry.path()] = std::move(replay);
  }
  std::vector<sim::Replay> replays;
  replays.reserve(by_name.size());
  for (auto& [name, replay] : by_name) replays.push_back(std::move(replay));
  return replays;
}

sim::Run played_to(const sim::Replay& replay, int32_t place) {
  sim::Run run(rules_named(replay.setup.game), replay.setup);
  for (int32_t index = 0; index < place; ++index) run.step(replay.inputs[index]);
  return run;
}

class EachGame : public testing::TestWithParam<std::string> {
 protected:
  const sim::Rulebook& rules = rules_named(GetParam());
};

TEST_P(EachGame, GoldenReplaysGiveTheirHashes) {
  const std::vector<sim::Replay> replays = golden_replays(rules.id);
  ASSERT_FALSE(replays.empty());
  for (sim::Replay replay : replays) {
    EXPECT_EQ(first_difference(rules, replay), std::nullopt);
    replay.hashes.at(2) ^= 1;
    EXPECT_EQ(first_difference(rules, replay), 180);
  }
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
    EXPECT_EQ(run.game().result(), replay.result);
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
  sim::Setup setup = catalog::standard_setup(catalog::game_named(rules.id), 1);
  const Value tuning = setup.tuning;
  for (int32_t index = 0, count = numbers_in(tuning); index < count; ++index) {
    int32_t wanted = index;
    setup.tuning = with_number(tuning, wanted, 1'000'000'000);
    EXPECT_NE(test::error_of([&] { rules.start(setup); }).find("expected"), std::string::npos) << to_json(setup.tuning);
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

TEST_P(EachGame, ItHasTheWordsAndIconsThatTheArcadeShows) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  const GameEntry& entry = arcade.entry(rules.id);
  ASSERT_GE(entry.achievements.size(), 6U);
  for (const char* key : {"title", "genre", "blurb"}) EXPECT_NE(arcade.text(entry.phrase(key)), "");
  for (const Value& page : arcade.text.find(entry.phrase("guide"))->as_list()) {
    for (const Value& line : page.at("entries").as_list())
      EXPECT_NO_THROW(arcade.picture(entry.icon(line.at("icon").as_text())));
  }
  if (const Value* medals = arcade.text.find(entry.phrase("medals"))) {
    for (const Value::Entry& medal : medals->as_map()) {
      if (medal.key == "none") continue;
      EXPECT_NO_THROW(arcade.picture(entry.icon("medal_" + medal.key)));
    }
  }
  for (const auto& [event, mark] : entry.profile.marks)
    EXPECT_NE(arcade.text.find(entry.phrase("legend." + event)), nullptr) << event;
  sim::Timeline timeline(rules, golden_replays(rules.id).at(0), {});
  timeline.scout(timeline.length());
  for (const sim::Timeline::Cue& cue : timeline.cues())
    EXPECT_NE(milestone_caption(arcade.text, entry, cue.event), "") << cue.event.name;
  arcade.feature(entry);
  visitor.play(rules.id);
  open_career(arcade, entry);
  visitor.pass(0.1F);
  open_keys(arcade, rules.id);
  visitor.pass(0.1F);
  open_lobby(arcade, entry);
  visitor.pass(0.1F);
  EXPECT_EQ(visitor.screen(), "lobby");
}

class FullSoakOfGame : public EachGame {};

TEST_P(FullSoakOfGame, AnHourOfRandomInputLeavesEveryStateValid) {
  Random random;
  Ticks played = 0;
  for (Seed seed = 1; played < sim::longest_bot_run; ++seed) {
    const std::unique_ptr<sim::Game> game = rules.start(catalog::standard_setup(catalog::game_named(rules.id), seed));
    for (sim::Input input; !game->over() && game->tick() < seconds(600); ++played) {
      if (random.chance(1, 15)) input = test::random_input(random);
      game->step(input);
      if (played % 500 != 0) continue;
      ASSERT_NO_THROW(game->clone()->restore(game->snapshot())) << seed << " " << game->tick();
    }
  }
}

TEST_P(FullSoakOfGame, ThousandsOfTamperedSaves) { EXPECT_GT(tamper_with_saves(rules.id, 3000), 0); }

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const sim::GameDefinition* game : catalog::games()) names.emplace_back(game->rules.id);
  return names;
}

const auto named_by_game = [](const testing::TestParamInfo<std::string>& game) { return game.param; };
INSTANTIATE_TEST_SUITE_P(All, EachGame, testing::ValuesIn(game_names()), named_by_game);
INSTANTIATE_TEST_SUITE_P(All, FullSoakOfGame, testing::ValuesIn(game_names()), named_by_game);

TEST(Tuning, ANumberInQuotesIsThatNumber) {
  const sim::GameDefinition& game = catalog::game_named("deep");
  const auto tuned = [&](std::string_view toml) {
    sim::Setup setup = catalog::standard_setup(game, 1);
    catalog::apply_tuning(game, setup, content::parse_toml(toml));
    return setup.tuning;
  };
  EXPECT_EQ(tuned("[fish]\nspeed = '2.5'\nheal = ' 30'"), tuned("[fish]\nspeed = 2.5\nheal = 30"));
  EXPECT_NE(test::error_of([&] { tuned("[fish]\nspeed = '2,5'"); }).find("expected a number"), std::string::npos);
}

TEST(Replays, OneThatClaimsTooMuchIsRefused) {
  sim::Replay replay{.setup = catalog::standard_setup(*catalog::games().front(), 1)};
  replay.result.ticks = sim::longest_run + 1;
  const auto error = [&] { return test::error_of([&] { sim::read_replay(sim::write_replay(replay)); }); };
  EXPECT_EQ(error(), "it claims to be longer than the limit of 12 hours");
  replay.result.ticks = sim::longest_run;
  EXPECT_EQ(error(), "its hashes are cut short");
  replay.notes.set("name", std::string(9 << 20, 'x'));
  EXPECT_EQ(error(), "its setup is broken, or larger than the limit of 8 MB");
}

TEST(Achievements, OneIsEarnedOnceWhenAllThatItNamesIsTrue) {
  const sim::Setup setup = catalog::standard_setup(*catalog::games().front(), 1);
  const std::unique_ptr<sim::Game> game = catalog::games().front()->rules.start(setup);
  const std::array<catalog::Achievement, 2> goals{
      {{.id = "two", .event = "hit", .count = 2, .where = Value::map({{"kind", "ant"}})},
       {.id = "clean", .event = "hit", .count = 3, .without = "hurt"}}};
  store::Notes notes;
  const auto earned_by = [&](std::string_view name, const char* kind) {
    return catalog::note_step(goals, setup, *game, std::array{sim::Event{name, Value::map({{"kind", kind}})}}, notes)
        .size();
  };
  EXPECT_EQ(earned_by("hit", "ant"), 0U);
  EXPECT_EQ(earned_by("hit", "moth"), 0U);
  EXPECT_EQ(earned_by("hurt", "ant"), 0U);
  EXPECT_EQ(earned_by("hit", "ant"), 1U);
  EXPECT_EQ(earned_by("hit", "ant"), 0U);
  EXPECT_EQ(notes.achievements, std::vector<std::string>{"two"});
}

}  // namespace
}  // namespace clew::arcade
