#include <cmath>
#include <set>

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/table.hpp"
#include "support/errors.hpp"

namespace clew::delve {
namespace {

using Modifiers = std::vector<Modifier>;

Modifiers band(int32_t distance, int32_t length) {
  return {modifiers_at(distance, length).begin(), modifiers_at(distance, length).end()};
}

sim::Setup in_maze(std::vector<std::string> rows) {
  sim::Setup setup = setup_of(1);
  setup.maze = std::move(rows);
  return setup;
}

void stand_on(Table& table, SiteKind kind) {
  table.state.thread = {std::ranges::find(table.config.labyrinths[0].sites, kind, &Site::kind)->at};
}

TEST(Ambush, HalfwayInAndTenStepsOnIs35Percent) {
  const Risk risk = ambush_risk(10, 20, 10);
  EXPECT_EQ(risk.base, 100'000);
  EXPECT_EQ(risk.depth, 150'000);
  EXPECT_EQ(risk.noise, 100'000);
  EXPECT_EQ(risk.total().millionths, 350'000);
}

TEST(Ambush, DepthStopsAt30PercentAndTheWholeAt100) {
  EXPECT_EQ(ambush_risk(0, 20, 0).total().millionths, 100'000);
  EXPECT_EQ(ambush_risk(50, 20, 0).total().millionths, 400'000);
  EXPECT_EQ(ambush_risk(20, 20, 61).total().millionths, Chance::certain);
}

TEST(Ambush, Over100000StepsAmbushesComeAsOftenAsShown) {
  Table table;
  const Labyrinth& labyrinth = table.config.labyrinths[0];
  Random feet;
  struct Bin {
    double expected = 0, variance = 0, seen = 0;
  };
  std::array<Bin, 5> bins;
  for (int32_t turn = 0, quiet = 0; turn < 100'000;) {
    const Direction way = feet.pick(maze::directions);
    if (!labyrinth.leads(table.state.at(), way)) continue;
    const Chance shown = risk_at(table.config, table.state, step(table.state.at(), way, stride)).total();
    table.events.clear();
    walk(table.config, table.state, way, table.events);
    const Stepped& stepped = *table.last<Stepped>();
    ASSERT_EQ(stepped.chance.millionths, shown.millionths);
    ASSERT_EQ(stepped.steps, quiet);
    ASSERT_EQ(stepped.ambush, table.state.fight.has_value());
    const double chance = shown.millionths / 1e6;
    Bin& bin = bins[std::min(4, static_cast<int>(chance * 10) - 1)];
    bin = {bin.expected + chance, bin.variance + chance * (1 - chance), bin.seen + (stepped.ambush ? 1 : 0)};
    quiet = stepped.ambush ? 0 : quiet + 1;
    table.state.fight.reset();
    ++turn;
  }
  for (const Bin& bin : bins) EXPECT_NEAR(bin.seen, bin.expected, 3.5 * std::sqrt(bin.variance));
}

TEST(Ambush, ARestHealsUsesARationAndIsATurn) {
  Table table;
  table.state.hero.hp = 1;
  table.state.steps = 90;
  table.choose({Act::rest});
  EXPECT_EQ(table.state.hero.hp, 1 + 54);
  EXPECT_EQ(table.state.hero.rations, 2);
  EXPECT_TRUE(table.last<Stepped>()->ambush);
}

TEST(Ambush, EveryResidentComesButNeverTwiceRunning) {
  Table table;
  std::vector<std::string> met;
  for (int32_t time = 0; time < 60; ++time) {
    table.state.steps = 100;
    table.state.hero.rations = 1;
    table.choose({Act::rest});
    met.push_back(table.last<FightStarted>()->species);
    table.state.fight.reset();
  }
  EXPECT_EQ(std::ranges::adjacent_find(met), met.end());
  EXPECT_EQ(std::set(met.begin(), met.end()).size(), 4);
}

TEST(Ambush, ALoneSpeciesComesEveryTime) {
  Table table;
  table.config.species.resize(1);
  table.state.last_species = 0;
  table.state.steps = 100;
  table.choose({Act::rest});
  EXPECT_EQ(table.last<FightStarted>()->species, table.config.species[0].name);
}

TEST(Modifiers, BandsChangeJustPastOneThirdAndTwoThirds) {
  using enum Modifier;
  EXPECT_EQ(band(0, 30), (Modifiers{weak, medium}));
  EXPECT_EQ(band(10, 30), (Modifiers{weak, medium}));
  EXPECT_EQ(band(11, 30), (Modifiers{medium, strong, dangerous}));
  EXPECT_EQ(band(20, 30), (Modifiers{medium, strong, dangerous}));
  EXPECT_EQ(band(21, 30), (Modifiers{strong, dangerous, deadly}));
  EXPECT_EQ(band(30, 30), (Modifiers{strong, dangerous, deadly}));
}

TEST(Modifiers, AnAmbusherHasEveryModifierOfItsBandAndNoOther) {
  Table table(in_maze({"S......E"}));
  for (int32_t distance = 0; distance <= 7; ++distance) {
    std::set<Modifier> met;
    for (int32_t time = 0; time < 60; ++time) {
      table.state = Rules::start(table.config);
      table.state.luck.counter = time;
      table.state.thread = {{2 * distance + 1, 1}};
      table.state.steps = 100;
      table.choose({Act::rest});
      met.insert(table.last<FightStarted>()->modifier);
    }
    EXPECT_EQ(Modifiers(met.begin(), met.end()), band(distance, 7));
  }
}

TEST(DeadEnds, On1000SeedsTheRecordedOnesAreExactlyTheRealOnes) {
  Config config = Table().config;
  for (config.seed = 0; config.seed < 1000; ++config.seed) {
    const Labyrinth labyrinth = generate_labyrinth(config, static_cast<int32_t>(config.seed % 3) + 1);
    const std::vector<std::string> rows = to_rows(labyrinth.walls);
    std::vector<Tile> real;
    for (int32_t y = 1; y < labyrinth.walls.height; y += 2) {
      for (int32_t x = 1; x < labyrinth.walls.width; x += 2) {
        const std::string around{rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]};
        if (std::ranges::count(around, '#') == 3) real.push_back({x, y});
        ASSERT_EQ(rows[y][x], '.');
        ASSERT_LE(labyrinth.distance({x, y}), labyrinth.length());
      }
    }
    ASSERT_EQ(labyrinth.dead_ends, real) << config.seed;
    for (const Tile end : real) ASSERT_EQ(std::ranges::count(labyrinth.sites, end, &Site::at), end != labyrinth.start);
    for (const Site& site : labyrinth.sites) {
      if (site.kind != SiteKind::static_monster) continue;
      ASSERT_EQ(std::ranges::count(real, site.at), 1);
      ASSERT_EQ(std::ranges::count(band(labyrinth.distance(site.at), labyrinth.length()), site.modifier), 1);
    }
  }
}

TEST(DeadEnds, AStaticMonsterShowsWaitsAndDropsRareLootOrBetter) {
  for (Seed seed = 0; seed < 40; ++seed) {
    Table table(setup_of(seed));
    for (const Site& site : table.config.labyrinths[0].sites)
      EXPECT_TRUE(!site.is_monster() || is_on_map(table.state, site));
    stand_on(table, SiteKind::static_monster);
    table.state.spoils = 0;
    table.choose({Act::attack});
    table.win_fight();
    ASSERT_NE(table.last<Looted>(), nullptr);
    EXPECT_GE(table.last<Looted>()->item.rarity, Rarity::rare);
    EXPECT_TRUE(table.last<Looted>()->from_lair);
    EXPECT_FALSE(table.offers({Act::attack}));
  }
}

TEST(Spoils, EveryAmbushPaysButAfterTheDirectWaysShareLessAndLess) {
  Table table;
  table.config.species[0].experience.value = 100;
  const auto pay = [&] {
    table.meet(0);
    table.win_fight();
    EXPECT_GT(table.last<SuppliesFound>()->gold, 0);
    return table.last<FightWon>()->experience;
  };
  const int32_t share = table.state.spoils;
  EXPECT_NEAR(share, 0.3 * table.config.labyrinths[0].length(), 0.5);
  for (int32_t fight = 0; fight < share; ++fight) EXPECT_EQ(pay(), 100);
  for (const int32_t experience : {35, 21, 12, 7, 4, 2, 1, 1}) EXPECT_EQ(pay(), experience);
}

TEST(Spoils, OnlyAnAmbusherFarBelowTheHeroCanBeWavedOffAndItPays) {
  Table table;
  table.meet(2);
  EXPECT_FALSE(table.offers({Act::wave_off}));
  table.state.hero.rewards[index_of(Reward::strength)] = 30;
  table.meet(2, Encounter::lair);
  EXPECT_FALSE(table.offers({Act::wave_off}));
  table.meet(2);
  table.choose({Act::wave_off});
  EXPECT_FALSE(table.state.fight);
  EXPECT_EQ(table.last<FightWon>()->experience, table.config.species[2].experience);
}

TEST(Exit, OpensOnlyOnceItsBossIsBeaten) {
  Table table;
  for (int32_t level = 1; level <= labyrinth_count; ++level) {
    table.state.thread = {labyrinth_of(table.config, table.state).exit};
    EXPECT_FALSE(table.offers({Act::descend}));
    table.choose({Act::attack});
    EXPECT_FALSE(table.offers({Act::flee}));
    table.win_fight();
    EXPECT_FALSE(Rules::outcome(table.state));
    table.choose({Act::descend});
  }
  EXPECT_EQ(Rules::outcome(table.state), sim::Outcome::won);
}

TEST(Trader, SellsWhatTheHeroCanPayForAndBuysThePack) {
  Table table;
  stand_on(table, SiteKind::trader);
  EXPECT_FALSE(table.offers({Act::buy_potion}));
  table.state.hero.gold = 60;
  table.choose({Act::buy_potion});
  EXPECT_EQ(table.state.hero.potions, 4);
  table.choose({Act::sell});
  EXPECT_EQ(table.state.hero.gold, 4);
  EXPECT_TRUE(table.state.hero.pack.empty());
}

TEST(OwnMaze, OneOfChambersKeepsItsShapeAndItsMarks) {
  const Table table(in_maze({"#S#####", "#.....#", "#####.#", "#.....#", "#E#####"}));
  const Labyrinth& labyrinth = table.config.labyrinths.at(0);
  EXPECT_EQ(labyrinth.start, (Tile{1, 1}));
  EXPECT_EQ(labyrinth.exit, (Tile{1, 3}));
  EXPECT_EQ(labyrinth.length(), 5);
}

TEST(OwnMaze, InAnyOtherEachBlockIsAChamberAndTheLargestPartIsPlayed) {
  const Table table(in_maze({".#....", "###..."}));
  EXPECT_EQ(table.config.labyrinths.at(0).start, (Tile{5, 1}));
  EXPECT_EQ(table.config.labyrinths.at(0).length(), 4);
}

TEST(OwnMaze, OneThatCannotBePlayedSaysWhy) {
  const auto error = [](const std::vector<std::string>& rows) { return test::error_of([&] { Table{in_maze(rows)}; }); };
  EXPECT_EQ(error({"###"}), "the maze has no floor");
  EXPECT_EQ(error({"S...#.E"}), "there is no way from the start to the exit");
  EXPECT_EQ(error({"S.E"}), "the maze is too short: the exit must be 3 moves or more from the start");
}

TEST(OwnMaze, AnyScatterOfBlocksIsRefusedOrPlayable) {
  Config config = Table().config;
  Random random;
  int32_t played = 0;
  for (int32_t time = 0; time < 1500; ++time) {
    const int32_t height = random.between(1, 7);
    std::vector<std::string> rows(height, std::string(random.between(1, 7), '#'));
    for (std::string& row : rows)
      std::ranges::generate(row, [&] { return random.pick(std::string_view("#######........SE")); });
    test::error_of([&] {
      const Labyrinth labyrinth = furnish_own_maze(config, rows);
      EXPECT_TRUE(labyrinth.is_chamber(labyrinth.start) && is_connected(labyrinth.walls));
      for (const Site& site : labyrinth.sites) EXPECT_TRUE(labyrinth.is_chamber(site.at));
      ++played;
    });
  }
  EXPECT_GT(played, 200);
}

}  // namespace
}  // namespace clew::delve
