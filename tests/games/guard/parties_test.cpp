// What revision 2 brought to the story: parties, pits that bar the way, far grapes, verses and a choice of day.
#include "games/guard/rig.hpp"
#include "games/guard/rules/rehearsals.hpp"

namespace clew::guard::test {
namespace {

TEST(Parties, MostAdmirersReachTheCourtWithinASecondOfAnother) {
  Rig rig(3);
  std::vector<Ticks> arrivals;
  for (; rig.day().clock < rig.dusk() - 1; ++rig.day().clock) {
    rig.idle();
    const auto arrived = [&](const Admirer& it) { return rig.maze().in_court(it.tile); };
    arrivals.insert(arrivals.end(), std::erase_if(rig.day().admirers, arrived), rig.day().clock);
  }
  ASSERT_GT(arrivals.size(), 40U);
  size_t in_company = 0;
  for (size_t index = 1; index + 1 < arrivals.size(); ++index)
    in_company += std::min(arrivals[index] - arrivals[index - 1], arrivals[index + 1] - arrivals[index]) < seconds(1);
  EXPECT_GT(in_company * 4, arrivals.size() * 3);
}

TEST(Pits, NobodyPassesOneWhileItHoldsSomeone) {
  for (const bool bars : {true, false}) {
    Rig rig = Rig::quiet(1, first_day_of_traps);
    rig.config.pits_bar_the_way = bars;
    const Tile pit = rig.maze().routes[0][0][6];
    rig.day().traps.push_back({.tile = pit});
    rig.admit();
    rig.play(seconds(1));
    rig.admit();
    rig.play(seconds(12));
    EXPECT_EQ(rig.day().admirers[1].way.size() >= rig.day().admirers[0].way.size(), bars);
  }
}

TEST(Grapes, MostlyGrowAtTheFarEndsOfSecretPassagesOnceThereAreAny) {
  int bunches = 0;
  int by_a_door = 0;
  for (Seed seed = 1; seed <= 8; ++seed) {
    Rig rig(seed, first_day_of_passages);
    for (const Tile bunch : rig.day().crops[index_of(Fruit::grapes)].lying) {
      ++bunches;
      by_a_door += std::ranges::any_of(rig.maze().passages,
                                       [&](const Passage& it) { return manhattan(it.mouths[0], bunch) <= 3; });
    }
  }
  EXPECT_GT(by_a_door * 3, bunches * 2);
}

TEST(Verses, OneThatIsRehearsedNearTheMinotaurGoesInTheNotebook) {
  Rig rig = Rig::quiet();
  rig.admit();
  rig.play(seconds(1));
  EXPECT_EQ(rig.count<Rehearsed>(), 0);
  rig.stand_at(rig.maze().gates[0]);
  rig.play(seconds(3));
  ASSERT_EQ(rig.count<Rehearsed>(), 1);
  EXPECT_EQ(Rules::tally(rig.config, rig.state).details.at("met"),
            Value::list({verse_id(rig.all<Rehearsed>()[0].verse)}));
}

TEST(AChosenDay, BeginsTheRunAndOnlyDaysPlayedAreCounted) {
  sim::Setup setup = setup_of(1);
  catalog::apply_tuning(definition(), setup, Value::map({{"day", Value::map({{"first", 5}})}}));
  const auto game = rulebook().start(setup);
  EXPECT_EQ(game->report().at("level"), Value(5));
  EXPECT_EQ(game->tally().details.at("levels"), Value(0));
  EXPECT_EQ(game->tally().details.at("reached"), Value(5));
}

}  // namespace
}  // namespace clew::guard::test
