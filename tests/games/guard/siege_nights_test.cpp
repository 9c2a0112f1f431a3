// Siege's nights: the jobs, the routes that follow from them, the gift, and saves.
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/siege_rig.hpp"
#include "support/errors.hpp"

namespace clew::guard::test {
namespace {

using siege::Hitch;
using siege::Job;

struct Night : Siege {
  explicit Night(std::initializer_list<Gift> gifts = {}) : Siege(gifts) { go_to_bed(); }

  const SiegeTuning& tuning() const { return *config.tuning.siege; }
  std::vector<Tile> blocks_for(Job job) {
    std::vector<Tile> tiles = siege::workable(tuning(), siege());
    std::erase_if(tiles, [&](Tile tile) { return siege::job_at(siege(), tile) != job; });
    return tiles;
  }
  void work(Tile tile) { play(1, {.choice = siege::choice_for(tuning(), siege(), tile)}); }
  void wake() {
    play(1, {.choice = siege::sleep_choice});
    play(1, {.choice = 0});
  }
};

void check_routes_after_random_nights(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    Rig rig(seed, 1, Mode::siege);
    Random random = Random::stream(seed, "jobs");
    siege::Siege& siege = *rig.state.siege;
    for (int32_t night = 1; night < siege_days; ++night, siege.tonight.clear()) {
      while (siege::jobs_left(*rig.config.tuning.siege, siege) > 0) {
        // It builds wherever it can, and seldom opens a wall.
        const Tile tile{random.between(1, 27), random.between(1, 27)};
        const std::optional<Job> job = siege::job_at(siege, tile);
        const bool wanted = job == Job::build || (job == Job::open && random.chance(1, 30));
        if (wanted && !siege::hitch_at(*rig.config.tuning.siege, siege, tile)) siege::work(siege, tile);
      }
      for (int32_t gate = 0; gate < gate_count; ++gate) {
        for (const Path& route : siege.maze.routes[gate]) {
          ASSERT_TRUE(route.front() == siege.maze.gates[gate] && route.back() == siege.maze.centre()) << seed;
          for (size_t at = 1; at < route.size(); ++at)
            ASSERT_TRUE(is_open(siege.maze.walls, route[at]) && manhattan(route[at - 1], route[at]) == 1) << seed;
        }
      }
    }
  }
}

TEST(Nights, EveryRouteIsWholeAfterAnyBuilding) { check_routes_after_random_nights(10); }
TEST(FullNights, EveryRouteIsWholeAfterAnyBuilding) { check_routes_after_random_nights(500); }

TEST(Nights, TheDayWaitsForSleepAndThenForAGift) {
  Night rig;
  rig.play(seconds(2));
  EXPECT_EQ(rig.day().clock, 0);
  rig.play(1, {.choice = siege::sleep_choice});
  const std::string_view second = Rules::offered(rig.config, rig.state).at(1);
  rig.play(1, {.choice = 1});
  rig.play(5);
  EXPECT_EQ(name_of(rig.siege().gifts.at(0)), second);
  EXPECT_EQ(rig.day().clock, 5);
}

TEST(Nights, AWallAcrossARouteTurnsItAndLasts) {
  Night rig;
  const Path before = rig.maze().routes[0][0];
  const std::vector<Tile> gaps = rig.blocks_for(Job::build);
  const Tile gap = *std::ranges::find_first_of(gaps, before);
  rig.work(gap);
  rig.wake();
  rig.go_to_bed();
  EXPECT_FALSE(is_open(rig.day().walls, gap));
  EXPECT_EQ(std::ranges::count(rig.maze().routes[0][0], gap), 0);
}

TEST(Nights, TheWayFromAGateCannotBeShut) {
  Night rig;
  rig.config.tuning.siege->jobs = {12};
  const Tile inside = rig.maze().routes[0][0][1];
  std::optional<Hitch> last;
  for (const Direction way : {Direction::east, Direction::south, Direction::west}) {
    if (!is_open(rig.maze().walls, step(inside, way))) continue;
    last = siege::hitch_at(rig.tuning(), rig.siege(), step(inside, way));
    rig.work(step(inside, way));
  }
  EXPECT_EQ(last, Hitch::shuts_the_way);
}

TEST(Nights, ThereAreFourJobsOrSixWithTheTrowelAndUndoingOneGivesItBack) {
  for (const int jobs : {4, 6}) {
    Night rig;
    if (jobs == 6) rig.siege().gifts = {Gift::trowel};
    const std::vector<Tile> walls = rig.blocks_for(Job::open);
    for (int count = 0; count < 8; ++count) rig.work(walls[count]);
    EXPECT_EQ(rig.count<Worked>(), jobs);
    rig.work(walls[0]);
    EXPECT_FALSE(is_open(rig.maze().walls, walls[0]));
    EXPECT_EQ(siege::jobs_left(rig.tuning(), rig.siege()), 1);
  }
}

TEST(Nights, ThereAreThreePitsAtMostAndEachIsCoveredAfresh) {
  Night rig;
  for (int count = 0; count < 3; ++count) rig.work(rig.blocks_for(Job::dig).front());
  EXPECT_TRUE(rig.blocks_for(Job::dig).empty());
  rig.wake();
  EXPECT_EQ(rig.day().traps.size(), 3U);
  rig.day().traps.clear();
  rig.play(seconds(20));
  EXPECT_EQ(rig.day().traps.size(), 3U);
}

TEST(Nights, AVineBearsABunchAtDawnAndSlowsWhoeverPasses) {
  Night rig;
  const Tile vine = rig.blocks_for(Job::plant).front();
  rig.work(vine);
  rig.wake();
  EXPECT_EQ(rig.day().crops[index_of(Fruit::grapes)].lying.back(), siege::bunch_of(vine));
  Admirer& admirer = rig.march(Leader::poet, 1)[0];
  admirer.tile = rig.maze().start();
  const Fixed free = siege::pace_of(rig.turn(), admirer);
  admirer.tile = siege::bunch_of(vine);
  EXPECT_EQ(siege::pace_of(rig.turn(), admirer), free / 3);
}

TEST(TheSiege, IsLiftedAtDuskOnDayTwelveWhichIsItsGoal) {
  for (const int32_t day : {siege_days - 1, siege_days}) {
    Siege rig;
    rig.state.level = day;
    rig.go_to_bed();
    EXPECT_EQ(Rules::tally(rig.config, rig.state).details.at("goal"), Value(day == siege_days));
    EXPECT_FALSE(Rules::can_retry(rig.config, rig.state));
  }
}

TEST(Feats, AreNotedAtDusk) {
  Siege rig;
  rig.state.level = 8;
  rig.siege().most_kneeling = spot_count;
  rig.siege().best_rout = 50;
  rig.day().refusal = 1;
  rig.go_to_bed();
  EXPECT_EQ(rig.siege().met.ids, (std::vector<std::string>{"rout", "stampede", "silence", "whisker", "full_house",
                                                           "one_door", "hush", "mime"}));
}

TEST(Feats, ARoarSpoilsTheDumbShowAndPraiseTheLastPage) {
  for (const bool spoilt : {false, true}) {
    Siege rig;
    rig.state.level = siege_days;
    if (spoilt) rig.roar();
    rig.day().ledger.praise = spoilt ? 1 : 0;
    rig.go_to_bed();
    for (const char* feat : {"mime", "last_page"})
      EXPECT_EQ(std::ranges::count(rig.siege().met.ids, feat), spoilt ? 0 : 1) << feat;
  }
}

TEST(Saves, ASiegeThatCouldNotHaveHappenedIsRefused) {
  const auto error_after = [](auto&& damage) {
    Siege rig;
    rig.march(Leader::poet, 2);
    damage(rig);
    return clew::test::error_of([&] { Rules::validate(rig.config, rig.state); });
  };
  EXPECT_EQ(error_after([](Siege&) {}), "no error");
  EXPECT_EQ(error_after([](Siege& rig) { rig.siege().maze.routes[0][0].clear(); }),
            "the maze cannot have been built so");
  EXPECT_EQ(error_after([](Siege& rig) { rig.siege().pits = {{0, 0}}; }), "a pit is out of place");
  EXPECT_EQ(error_after([](Siege& rig) { rig.day().admirers[0].march->procession = 9; }),
            "an admirer has no place in a procession");
  EXPECT_EQ(error_after([](Siege& rig) { rig.him().roar = 5; }), "the roar has no rout");
  EXPECT_EQ(error_after([](Siege& rig) { rig.state.siege.reset(); }), "the save is of another mode");
}

}  // namespace
}  // namespace clew::guard::test
