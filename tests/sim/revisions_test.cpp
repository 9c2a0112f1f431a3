// A toy game as one Clew had it, and as a later one has it after growing in every way. Old runs must not notice.
#include <gtest/gtest.h>

#include "sim/game_of.hpp"
#include "sim/run.hpp"
#include "sim/verify.hpp"
#include "support/errors.hpp"

namespace clew::sim {
namespace {

struct Tick {
  static constexpr std::string_view name = "tick";
  CLEW_FIELDS()
};

template <class Toy>
struct ToyRules : Toy {
  using typename Toy::Config;
  using typename Toy::State;
  using Event = std::variant<Tick>;

  static State start(const Config& /*config*/) { return {}; }
  static void validate(const Config& /*config*/, const State& /*state*/) {}
  static std::optional<Outcome> outcome(const State& /*state*/) { return std::nullopt; }
  static Value report(const Config& /*config*/, const State& /*state*/) { return Value::map(); }
  static Level level(const Config& /*config*/, int32_t /*number*/) { return {}; }
  static void step(const Config& config, State& state, const Input& input, std::vector<Event>& /*events*/) {
    const auto menu = Toy::choices(config);
    Toy::eat(config, state, menu[input.choice % menu.size()]);
  }
};

namespace before {

CLEW_ENUM(Fruit, apple, pear)
CLEW_ENUM_COUNTS(Fruit, 2);

struct Toy {
  struct Config {
    Ranged<1, 9> bite, unused;
    CLEW_FIELDS(bite, unused)
  };
  struct State {
    ByEnum<Fruit> eaten{};
    CLEW_FIELDS(eaten)
  };

  static Config configure(const Setup& setup) { return decoded_in_full<Config>(setup.tuning); }
  static std::vector<Fruit> choices(const Config& /*config*/) { return {Fruit::apple, Fruit::pear}; }
  static void eat(const Config& config, State& state, Fruit fruit) { state.eaten[index_of(fruit)] += config.bite; }
  static Tally tally(const Config& /*config*/, const State& state) {
    return {state.eaten[0], Value::map({{"pears", state.eaten[1]}})};
  }
};

const Rulebook rules{.id = "toy", .create = GameOf<ToyRules<Toy>>::create};

}  // namespace before

namespace after {

CLEW_ENUM(Fruit, apple, pear, fig)
CLEW_ENUM_COUNTS(Fruit, 2, 3);

struct Toy {
  struct Tuning {
    Ranged<1, 9> bite, bites_at_once;
    CLEW_FIELDS(bite, bites_at_once)
  };
  struct Config {
    Tuning tuning;
    Vocabulary vocabulary;
  };
  struct State {
    AddedIn<2, int32_t> meals;
    ByEnum<Fruit> eaten{};
    OfMode<int32_t> guests;
    CLEW_FIELDS(meals, eaten, guests)
  };

  static Config configure(const Setup& setup) {
    return {decoded_in_full<Tuning>(setup.tuning), Vocabulary(setup.revision)};
  }
  static std::vector<Fruit> choices(const Config& config) {
    std::vector<Fruit> menu{Fruit::fig, Fruit::apple, Fruit::pear};
    std::erase_if(menu, [&](Fruit fruit) { return !config.vocabulary.has(fruit); });
    return menu;
  }
  static void eat(const Config& config, State& state, Fruit fruit) {
    state.eaten[index_of(fruit)] += config.tuning.bite * config.tuning.bites_at_once / 2;
    ++state.meals.value;
  }
  static Tally tally(const Config& /*config*/, const State& state) {
    return {state.eaten[0], Value::map({{"figs", state.eaten[2]}, {"pears", state.eaten[1]}}), {state.meals.value}};
  }
};

void upgrade(Setup& setup) { setup.tuning = Value::map({{"bite", setup.tuning.at("bite")}, {"bites_at_once", 2}}); }

const Rulebook rules{.id = "toy",
                     .revisions = {{}, {.modes = {"standard", "feast"}, .upgrade = upgrade}},
                     .create = GameOf<ToyRules<Toy>>::create};

}  // namespace after

const Setup old_setup{.game = "toy", .mode = "standard", .tuning = Value::map({{"bite", 3}, {"unused", 5}})};
const Setup new_setup{
    .game = "toy", .revision = 2, .mode = "feast", .tuning = Value::map({{"bite", 3}, {"bites_at_once", 2}})};

Run played(Run run, Ticks until) {
  while (run.game().tick() < until) run.step(sim::Input{.choice = run.game().tick() % 5});
  return run;
}

Replay through_a_file(const Replay& replay) { return read_replay(write_replay(replay)); }

TEST(Revisions, ANewFieldOrEnumValueLeavesAnOldReplaysHashesAlone) {
  const Replay old = played({before::rules, old_setup}, 200).replay();
  EXPECT_EQ(played({after::rules, old_setup}, 200).replay().hashes, old.hashes);
}

TEST(Revisions, TheNewRevisionHashesItsNewFieldAndItsNewValue) {
  const auto hash_of = [](const after::Toy::State& state) {
    const std::unique_ptr<Game> game = after::rules.start(new_setup);
    game->restore(Value::map({{"tick", 0}, {"state", encode(state)}}));
    return game->hash();
  };
  EXPECT_NE(hash_of({.meals = {1}}), hash_of({}));
  EXPECT_NE(hash_of({.eaten = {{0, 0, 1}}}), hash_of({}));
}

TEST(Revisions, AModesOwnStateIsSavedAndHashedOnlyWhereItIsThere) {
  const auto game = after::rules.start(old_setup);
  EXPECT_EQ(game->hash(), before::rules.start(old_setup)->hash());
  game->restore(Value::map({{"tick", 0}, {"state", encode(after::Toy::State{.guests = 0})}}));
  EXPECT_NE(game->hash(), before::rules.start(old_setup)->hash());
  EXPECT_EQ(game->snapshot().at("state").at("guests"), Value(0));
}

TEST(Revisions, ANewChoiceDoesNotRenumberAnOldReplaysInputs) {
  const auto figs = [](const sim::Setup& setup) {
    return played({after::rules, setup}, 1).game().tally().details.at("figs");
  };
  EXPECT_EQ(figs(old_setup), Value(0));
  EXPECT_EQ(figs(new_setup), Value(3));
}

TEST(Revisions, ANewResultDetailOrTieBreakDoesNotFailAnOldReplayButAChangedOneDoes) {
  Replay old = through_a_file(played({before::rules, old_setup}, 200).replay());
  EXPECT_EQ(first_difference(after::rules, old), std::nullopt);
  old.result.tally.details.set("pears", 1);
  EXPECT_EQ(first_difference(after::rules, old), 200);
}

TEST(Revisions, AnOldSaveResumesAndEndsAsItWouldHave) {
  const Replay save = through_a_file(played({before::rules, old_setup}, 90).save());
  const Replay resumed = played({after::rules, save}, 200).replay();
  EXPECT_EQ(resumed.result.hash, played({before::rules, old_setup}, 200).game().hash());
  EXPECT_EQ(resumed.setup.tuning, old_setup.tuning);
}

TEST(Revisions, WithNoUpgradeANewKeyIsAnErrorAndNeverItsMinimum) {
  sim::Setup setup = new_setup;
  setup.tuning = Value::map({{"bite", 3}});
  EXPECT_EQ(test::error_of([&] { after::rules.start(setup); }), "\"bites_at_once\" is missing");
}

TEST(Revisions, EachHasItsOwnModesAndALaterOneIsNewerNotBroken) {
  sim::Setup setup = old_setup;
  setup.mode = "feast";
  EXPECT_THROW(after::rules.start(setup), Error);
  try {
    before::rules.start(new_setup);
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_TRUE(error.is_of_unknown());
  }
}

}  // namespace
}  // namespace clew::sim
