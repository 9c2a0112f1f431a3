// The rules of Sisters.
#include "core/codec.hpp"
#include "games/guard/rig.hpp"
#include "games/guard/rules/footing.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard::test {
namespace {

/// A quiet day for two, in which the Minotaur stands at his post.
struct Pair : Rig {
  explicit Pair(int32_t level = 1, Seed seed = 1) : Rig(Rig::quiet(seed, level, Mode::sisters)) {}

  sisters::Phaedra& her() { return state.sisters->phaedra; }
  const SistersTuning& tuning() const { return *config.tuning.sisters; }
  Admirer& first() { return day().admirers.front(); }
  Ticks& food() { return day().needs[index_of(Need::her_food)]; }
  std::vector<Tile>& bunches() { return day().crops[index_of(Fruit::grapes)].lying; }
  const Path& route() const { return maze().routes[0][0]; }

  void put_her(Tile tile) { her().position = centre_of(tile); }
  void she_plays(Ticks ticks, const Input& input) {
    for (; ticks > 0; --ticks) Rules::step(config, state, {{}, input}, log);
  }
  /// One who has just come in by the north gate, and has seen her a step inside it.
  void fool_one(Kind kind = Kind::plain) {
    admit(kind);
    put_her(route()[1]);
    play(1);
  }
  /// Stands her beside a cracked wall, and gives the way through it.
  Direction stand_by(Tile crack) {
    const Direction across = crack.x % 2 == 0 ? Direction::east : Direction::south;
    put_her(step(crack, opposite(across)));
    return across;
  }
  /// Just outside the court's south door.
  Tile doorstep() const { return step(maze().doors[index_of(Direction::south)], Direction::south); }
};

TEST(Phaedra, OutrunsHerBrotherAndCannotRoar) {
  Pair pair;
  const Tile west = pair.maze().centre() + Tile{-3, -3};
  pair.put_her(west);
  pair.stand_at(west);
  const Input east = Input::holding({Button::right});
  for (int tick = 0; tick < 40; ++tick) Rules::step(pair.config, pair.state, {east, east}, pair.log);
  EXPECT_GT(pair.her().position.x, pair.him().position.x + 0.5_fx);
  pair.place(Kind::plain, maze::tile_at(pair.her().position));
  pair.she_plays(roar_ticks, Input::holding({Button::action}));
  EXPECT_EQ(pair.count<Called>(), 1);
  EXPECT_EQ(pair.count<Roared>() + pair.count<Scared>(), 0);
}

TEST(Phaedra, SlipsThroughACrackedWallAndLeavesItStanding) {
  const Labyrinth maze = Pair().maze();
  for (const Tile crack : maze.cracks) {
    Pair pair;
    const Direction across = pair.stand_by(crack);
    pair.she_plays(40, Input::holding({button_for(across)}));
    EXPECT_EQ(maze::tile_at(pair.her().position), step(crack, across));
    EXPECT_EQ(pair.count<Slipped>(), 1);
    EXPECT_TRUE(is_cracked(pair.maze(), pair.day().walls, crack));
  }
}

TEST(Phaedra, IsCaughtBySnaresUnlessSheSkipsAndNeverByPits) {
  const auto is_caught = [](Side by, bool skips) {
    Pair pair(first_day_of_traps);
    const Tile trap = pair.maze().centre() + Tile{-1, -3};
    pair.day().traps.push_back({.tile = trap, .by = by, .armed = true});
    pair.put_her(step(trap, Direction::west));
    pair.she_plays(25, skips ? Input::holding({Button::right, Button::alt}) : Input::holding({Button::right}));
    return pair.her().gait == sisters::Gait::snared;
  };
  EXPECT_TRUE(is_caught(Side::admirer, false));
  EXPECT_FALSE(is_caught(Side::admirer, true));
  EXPECT_FALSE(is_caught(Side::player, false));
}

TEST(TheBasket, OnlyPhaedraPicksAndAriadneEatsOnlyWhatIsCarriedHome) {
  Pair pair;
  pair.food() = seconds(10);
  const Tile bunch = pair.bunches().front();
  pair.stand_at(bunch);
  pair.play(1);
  EXPECT_EQ(pair.count<GrapeCollected>(), 0);
  pair.put_her(bunch);
  pair.play(1);
  EXPECT_EQ(pair.her().carried, 1);
  EXPECT_LT(pair.food(), seconds(10));
  pair.put_her(pair.maze().start());
  pair.play(1);
  EXPECT_EQ(pair.her().carried, 0);
  EXPECT_EQ(pair.food(), seconds(10) - 3 + pair.config.tuning.needs.grape_ticks);
}

TEST(TheBasket, HoldsThreeBunchesAndLeavesTheFourthLying) {
  Pair pair;
  const std::vector<Tile> bunches = pair.bunches();
  ASSERT_EQ(bunches.size(), 4U);
  for (const Tile bunch : bunches) {
    pair.put_her(bunch);
    pair.play(1);
  }
  EXPECT_EQ(pair.her().carried, 3);
  EXPECT_EQ(pair.bunches(), std::vector{bunches.back()});
}

TEST(TheTrain, AnAdmirerWhoSeesHerFollowsHerOffHisRoute) {
  for (const Kind kind : every<Kind>) {
    Pair pair;
    pair.fool_one(kind);
    ASSERT_TRUE(pair.first().follows_phaedra());
    EXPECT_FALSE(is_hidden(pair.maze(), pair.first()));
    const maze::Distances steps = maze::distances_from(pair.day().walls, pair.route()[0]);
    const Tile aside = std::ranges::min(open_tiles(pair.day().walls), {}, [&](Tile it) {
      return std::pair(std::ranges::count(pair.route(), it), maze::gap(steps[it], 7));
    });
    pair.put_her(aside);
    pair.play(seconds(6));
    EXPECT_LE(manhattan(pair.first().tile, aside), 2) << name_of(kind);
    EXPECT_TRUE(pair.first().follows_phaedra());
  }
}

TEST(TheTrain, AWallHidesHerButNotHerCall) {
  Pair pair;
  const Tile crack = pair.maze().cracks.front();
  const Tile beyond = step(crack, pair.stand_by(crack));
  Admirer& admirer = pair.admit();
  admirer.tile = admirer.next = beyond;
  follow(admirer, maze::shortest_path(pair.day().walls, beyond, pair.maze().start()));
  pair.play(2);
  EXPECT_FALSE(pair.first().follows_phaedra());
  pair.she_plays(1, Input::holding({Button::action}));
  EXPECT_TRUE(pair.first().follows_phaedra());
}

TEST(TheTrain, NobodyNoticesHerInHerVeilAndThoseWhoFollowedTurnBack) {
  Pair pair;
  const Input veil = Input::holding({Button::use});
  pair.fool_one();
  pair.admit();
  pair.she_plays(seconds(1), veil);
  EXPECT_EQ(pair.count<Fooled>(), 1);
  EXPECT_EQ(sisters::count_train(pair.day()), 0);
  EXPECT_FALSE(pair.first().knows_phaedra());
}

TEST(TheTrain, WhoeverSeesThroughHerGoesOnToKneelAndIsNeverFooledAgain) {
  for (const Kind kind : every<Kind>) {
    Pair pair;
    pair.fool_one(kind);
    EXPECT_NEAR(pair.idle_until([&] { return pair.first().knows_phaedra(); }), pair.tuning().belief_ticks, 30);
    pair.she_plays(sisters::call_ticks, Input::holding({Button::action}));
    EXPECT_EQ(pair.count<Fooled>(), 1);
    pair.idle_until([&] { return count_kneeling(pair.day()) > 0; });
    EXPECT_EQ(count_kneeling(pair.day()), 1) << name_of(kind);
  }
}

TEST(TheTrain, LosesHerWhenSheRunsTooFarAhead) {
  Pair pair;
  pair.fool_one();
  pair.put_her(pair.maze().gates[2]);
  pair.play(seconds(1));
  ASSERT_EQ(pair.count<Undeceived>(), 1);
  EXPECT_FALSE(pair.all<Undeceived>().front().for_good);
}

TEST(TheCourt, HerCallDrawsAKneelerAwayOnlyFromOutsideAndHeKneelsAgainIfSheLeadsHimIn) {
  Pair pair;
  const Input call = Input::holding({Button::action});
  pair.admit();
  pair.idle_until([&] { return count_kneeling(pair.day()) > 0; });
  pair.she_plays(pair.tuning().call_every_ticks, call);
  EXPECT_EQ(count_kneeling(pair.day()), 1);
  pair.put_her(pair.doorstep());
  pair.play(1);
  pair.she_plays(seconds(2), call);
  EXPECT_EQ(count_kneeling(pair.day()), 0);
  EXPECT_TRUE(pair.first().follows_phaedra());
  pair.put_her(pair.maze().start());
  pair.play(seconds(6));
  EXPECT_EQ(count_kneeling(pair.day()), 1);
}

TEST(TheScore, OneWhoIsLedToTheRoarIsWorthDoubleAndCountsForHer) {
  Pair pair;
  pair.fool_one();
  const int32_t worth = scare_points(pair.first().closest);
  pair.place(Kind::plain, pair.route()[0]);
  pair.stand_at(pair.route()[0]);
  pair.roar();
  const sim::Tally tally = Rules::tally(pair.config, pair.state);
  EXPECT_EQ(sim::scores_of(tally), (sim::BySeat<int32_t>{worth, 2 * worth}));
  EXPECT_EQ(tally.score, 3 * worth);
  EXPECT_EQ(tally.details.find("winner"), nullptr);
}

TEST(ALostDay, CannotBeTriedAgainByTwo) {
  for (const Mode mode : {Mode::sisters, Mode::sisters_siege}) {
    const auto game = rulebook().start(setup_of(1, mode));
    while (!game->over()) game->step({});
    EXPECT_EQ(game->outcome(), sim::Outcome::lost);
    EXPECT_FALSE(game->can_retry());
  }
}

TEST(TheSiegeForTwo, HasTheTuningOfBothModesUnderItsOwn) {
  const Tuning both = Rig(1, 1, Mode::sisters_siege).config.tuning;
  const Tuning siege = Rig(1, 1, Mode::siege).config.tuning;
  EXPECT_EQ(encode(both.sisters), encode(Pair().config.tuning.sisters));
  EXPECT_EQ(encode(both.needs), encode(siege.needs));
  for (int32_t day = 0; day < siege_days; ++day)
    EXPECT_GT(both.siege->processions[day].value, siege.siege->processions[day].value);
}

TEST(TheSiegeForTwo, EitherSeatMakesTheNightsChoices) {
  for (const sim::Seat seat : sim::both_seats) {
    Rig rig(1, 1, Mode::sisters_siege);
    rig.day().clock = rig.dusk() - 1;
    rig.play(2);
    sim::Inputs inputs;
    inputs[seat].choice = siege::sleep_choice;
    Rules::step(rig.config, rig.state, inputs, rig.log);
    Rules::step(rig.config, rig.state, inputs, rig.log);
    EXPECT_EQ(rig.state.siege->gifts.size(), 1U);
    EXPECT_FALSE(rig.state.is_night());
  }
}

TEST(ASaveForTwo, IsRefusedWhereThePairCouldNotBe) {
  const auto is_refused = [](const auto& spoil) {
    Pair pair;
    pair.fool_one();
    spoil(pair);
    try {
      Rules::validate(pair.config, pair.state);
    } catch (const Error&) {
      return true;
    }
    return false;
  };
  EXPECT_FALSE(is_refused([](Pair& it) { it.put_her(it.maze().cracks.front()); }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.put_her({0, 0}); }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.put_her({500, 500}); }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.her().carried = 4; }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.her().call = -1; }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.first().lure->belief = -1; }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.first().doing = Doing::kneeling; }));
  EXPECT_TRUE(is_refused([](Pair& it) { it.state.sisters.reset(); }));
}

TEST(TheReport, TellsAnAgentOfBothSeats) {
  Pair pair;
  pair.fool_one();
  const Value report = Rules::report(pair.config, pair.state);
  EXPECT_EQ(report.at("phaedra").at("x"), encode(pair.her().position.x));
  EXPECT_EQ(report.at("player").at("x"), encode(pair.him().position.x));
  EXPECT_EQ(report.at("train"), Value(1));
  EXPECT_EQ(report.at("entities").as_list().back().at("following"), Value(true));
}

}  // namespace
}  // namespace clew::guard::test
