// The rules of Relics outside its fights.
#include <map>
#include <set>

#include "catalog/notebook.hpp"
#include "games/delve/relics/ring.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/combinations.hpp"
#include "games/delve/rules/relics/incidents.hpp"

namespace clew::delve {
namespace {

/// At that event, half hurt, and with enough of everything.
Expedition at_event(Incident incident) {
  Expedition run(Calling::warden, {Relic::poppy, Relic::bone_saw});
  run.config.labyrinths[0].sites.push_back({.at = run.state.at(), .kind = SiteKind::event, .incident = incident});
  run.state.hero.hp = run.full_health() * 2 / 5;
  run.state.hero.gold = 100;
  return run;
}

TEST(Offers, ARunBeginsWithThePickOfAHero) {
  Table table(relics_setup(1));
  EXPECT_EQ(Rules::offered(table.config, table.state), (std::vector<std::string_view>{"warden", "reaver", "hexer"}));
  EXPECT_EQ(choices(table.config, table.state).size(), 3);
  table.choose({.act = Act::pick, .place = 1});
  EXPECT_EQ(table.last<sim::Offered>()->options.size(), 3);
  EXPECT_EQ(table.last<sim::Picked>()->option, "reaver");
  EXPECT_EQ(loadout_of(table.config, table.state.hero), Loadout::dual);
}

TEST(Offers, ALairAndABossEachOfferThreeRelicsAndAnAmbushNone) {
  for (const SiteKind kind : {SiteKind::static_monster, SiteKind::boss}) {
    Expedition run;
    run.beat(kind);
    const std::vector<std::string> options = run.last<sim::Offered>()->options;
    ASSERT_EQ(options.size(), 3);
    run.choose({.act = Act::pick, .place = 2});
    EXPECT_TRUE(run.state.hero.has(*from_name<Relic>(options[2])));
  }
  Expedition run;
  run.meet(0);
  run.win_fight();
  EXPECT_FALSE(has_offer(run.state));
}

TEST(Offers, NoneHoldsARelicThatTheHeroHasOrCannotUse) {
  for (const auto& [calling, count] : {std::pair{Calling::reaver, 35}, {Calling::warden, 32}}) {
    Expedition run(calling, {Relic::poppy});
    std::set<std::string_view> offered;
    for (int offer = 0; offer < 200; ++offer) {
      offer_relics(run.config, run.state, run.events);
      for (const std::string_view id : Rules::offered(run.config, run.state)) offered.insert(id);
    }
    EXPECT_EQ(offered.size(), count);
    EXPECT_FALSE(offered.contains("poppy"));
    EXPECT_EQ(offered.contains("salt"), calling == Calling::reaver);
  }
}

TEST(Candle, ItBurnsAStepForEachMoveAndRest) {
  Expedition run;
  const int32_t full = run.labyrinth().length() * 130 / 100 + 26;
  EXPECT_EQ(run.state.quest->candle, full);
  run.go(run.any_way());
  run.choose({Act::rest});
  EXPECT_EQ(run.state.quest->candle, full - 2);
}

TEST(Candle, InTheDarkMonstersHitHarderWithEachStep) {
  Ring ring;
  ring.state.fight.reset();
  ring.state.quest->candle = 1;
  ring.go(ring.any_way());
  EXPECT_TRUE(ring.last<CandleOut>());
  for (int step = 0; step < 3; ++step) ring.go(ring.any_way());
  ring.meet(0, Encounter::lair);
  EXPECT_EQ(ring.turn(Part::head).taken, 145);
}

TEST(Candle, EveryFightPaysAndInTheDarkLittle) {
  Expedition run;
  const auto pay = [&] {
    run.meet(0);
    run.win_fight();
    return run.last<FightWon>()->experience;
  };
  for (int fight = 0; fight < 30; ++fight) EXPECT_EQ(pay(), run.config.species[0].experience);
  run.state.quest->dark = 1;
  EXPECT_EQ(pay(), 1);
}

TEST(Candle, ALongDarkEndsInBlowsThatNoHeroStands) {
  Ring ring;
  ring.state.quest->dark = 100;
  ring.turn(Part::head);
  EXPECT_EQ(ring.state.hero.hp, 0);
}

TEST(Candle, InTheDarkAmbushesAndTheirLootScoreNothing) {
  Expedition run;
  run.state.quest->dark = 1;
  run.config.tuning.loot.item_chance.value = 100;
  const size_t items = run.state.hero.pack.size();
  for (int fight = 0; fight < 30; ++fight) {
    run.meet(0);
    delve::win_fight(run.config, run.state, run.events);
  }
  EXPECT_GT(run.state.hero.pack.size(), items);
  EXPECT_EQ(run.state.score, 0);
}

TEST(Candle, FleeingFromALairBurnsAStepAndFromAnAmbushNone) {
  for (const Encounter encounter : {Encounter::lair, Encounter::ambush}) {
    Ring ring;
    ring.meet(0, encounter);
    const int32_t before = ring.state.quest->candle;
    while (ring.state.fight && ring.state.hero.hp > 0) ring.choose({Act::flee});
    EXPECT_EQ(before - ring.state.quest->candle, encounter == Encounter::lair ? 1 : 0);
  }
}

TEST(Candle, InTheDarkALairGivesNoRelicButABossDoes) {
  for (const SiteKind kind : {SiteKind::static_monster, SiteKind::boss}) {
    Expedition run;
    run.state.quest->dark = 1;
    run.beat(kind);
    EXPECT_EQ(has_offer(run.state), kind == SiteKind::boss);
  }
}

TEST(Candle, OnceItIsOnlyJustEnoughTheWayToTheStairsIsDrawn) {
  for (const int32_t spare : {4, 3}) {
    Expedition run;
    run.state.quest->candle = run.labyrinth().length() + spare + 1;
    run.choose({Act::rest});
    maze::Flood flood;
    flood_inked_map(run.config, run.state, flood);
    EXPECT_EQ(flood.path_to(run.labyrinth().exit).empty(), spare == 4);
    EXPECT_EQ(run.last<Draught>() == nullptr, spare == 4);
  }
}

TEST(Candle, EachLabyrinthHasANewOne) {
  Expedition run;
  run.state.quest->candle = 0;
  run.state.quest->dark = 9;
  descend(run.config, run.state, run.events);
  EXPECT_EQ(run.state.quest->candle, full_candle(run.config, run.state));
  EXPECT_EQ(run.state.quest->dark, 0);
}

TEST(Regions, EachLabyrinthIsOneOfTwoWithFourSpeciesAndABossWithPhases) {
  Config config = Table(relics_setup(1)).config;
  std::set<Region> regions;
  std::map<MonsterLook, Region> homes;
  for (Seed seed = 0; seed < 20; ++seed) {
    config.regions = draw_regions(seed);
    for (int32_t level = 1; level <= labyrinth_count; ++level) {
      const Region region = config.regions[level - 1];
      regions.insert(region);
      EXPECT_EQ(labyrinth_with(region), level);
      for (const bool boss : {false, true}) {
        EXPECT_EQ(residents(config, level, boss).size(), boss ? 1 : 4);
        for (const int32_t species : residents(config, level, boss)) {
          EXPECT_EQ(homes.emplace(config.species[species].look, region).first->second, region);
          EXPECT_EQ(phases_of(config.species[species]) > 1, boss);
        }
      }
    }
  }
  EXPECT_EQ(regions.size(), 6);
  EXPECT_EQ(homes.size(), 30);
}

TEST(Regions, TheGoalIsTheThirdBoss) {
  Expedition run;
  for (int32_t level = 1; level <= labyrinth_count; ++level) {
    EXPECT_EQ(Rules::tally(run.config, run.state).details.at("goal"), Value(false));
    descend(run.config, run.state, run.events);
  }
  EXPECT_EQ(Rules::tally(run.config, run.state).details.at("goal"), Value(true));
}

TEST(Incidents, AllTwelveStandInDeadEnds) {
  std::set<Incident> seen;
  for (Seed seed = 0; seed < 8; ++seed) {
    for (const Labyrinth& labyrinth : Table(relics_setup(seed)).config.labyrinths) {
      for (const Site& site : labyrinth.sites) {
        if (site.kind != SiteKind::event) continue;
        seen.insert(site.incident);
        EXPECT_EQ(std::ranges::count(labyrinth.dead_ends, site.at), 1);
      }
    }
  }
  EXPECT_EQ(seen.size(), 12);
}

TEST(Incidents, EachAnswerDoesWhatItShowsAndOnlyOnce) {
  for (const Incident incident : every<Incident>) {
    for (int32_t answer = 0; answer < answers_an_incident; ++answer) {
      SCOPED_TRACE(name_of(incident));
      Expedition run = at_event(incident);
      const State before = run.state;
      const Deal deal = deal_of(incident, answer, 1);
      const int32_t health = scaled(run.full_health(), deal.health);
      run.choose({.act = Act::answer, .place = answer});
      const Hero& hero = run.state.hero;
      EXPECT_EQ(hero.hp - before.hero.hp, health);
      EXPECT_EQ(hero.gold - before.hero.gold, deal.gold);
      EXPECT_EQ(hero.potions - before.hero.potions, deal.potions);
      EXPECT_EQ(hero.rations - before.hero.rations, deal.rations);
      EXPECT_EQ(hero.experience, deal.experience);
      EXPECT_EQ(run.state.quest->candle - before.quest->candle, deal.candle);
      EXPECT_EQ(hero.rewards[index_of(deal.reward.value_or(Reward::health))], deal.reward ? 1 : 0);
      EXPECT_EQ(!hero.pack.empty(), deal.item);
      EXPECT_EQ(run.state.known[run.labyrinth().exit] != Known::hidden, deal.map);
      EXPECT_EQ(has_offer(run.state), deal.offers_relics);
      EXPECT_EQ(!hero.has(Relic::poppy), deal.takes_oldest_relic);
      EXPECT_EQ(site_at(run.config, run.state, run.state.at()), nullptr);
    }
  }
}

TEST(Incidents, APriceThatWouldKillOrCannotBePaidIsNotOnOffer) {
  Expedition run = at_event(Incident::well);
  run.state.hero.hp = run.full_health() * 15 / 100;
  run.state.hero.gold = 9;
  for (const int32_t answer : {0, 1}) EXPECT_FALSE(run.offers({.act = Act::answer, .place = answer}));
  ++run.state.hero.hp;
  ++run.state.hero.gold;
  for (const int32_t answer : {0, 1}) EXPECT_TRUE(run.offers({.act = Act::answer, .place = answer}));
}

TEST(TheNotebook, HasEveryHeroRelicCombinationEventAndSpecies) {
  std::set<std::string> wanted(option_ids.begin(), option_ids.end());
  wanted.insert(names_of<Incident>.begin(), names_of<Incident>.end());
  for (const Species& species : Table(relics_setup(1)).config.species) wanted.emplace(name_of(species.look));
  for (const Combination& combination : combinations) wanted.emplace(combination.id);
  std::set<std::string> entries;
  for (const catalog::NotebookEntry& entry : catalog::notebook_of(definition(), "relics")) entries.insert(entry.id);
  EXPECT_EQ(entries, wanted);
}

TEST(TheNotebook, GetsWhatARunHasMet) {
  Expedition run = at_event(Incident::tome);
  run.choose({.act = Act::answer, .place = 1});
  run.meet(0);
  EXPECT_EQ(Rules::tally(run.config, run.state).details.at("met"), Value::list({"warden", "tome", "rat"}));
}

TEST(TheNotebook, GetsACombinationWhenItsSecondRelicIsTaken) {
  Expedition run;
  for (const Relic relic : {Relic::splinter, Relic::salt, Relic::wishbone}) {
    run.state.quest->offer.options = {option_of(relic)};
    run.choose({Act::pick});
    EXPECT_EQ(run.last<Combined>() != nullptr, relic == Relic::wishbone);
  }
  EXPECT_EQ(run.state.quest->met.ids.back(), "landslide");
}

TEST(Knots, EachOfTheTenChangesTheTuning) {
  Value before = relics_setup(1).tuning;
  for (int32_t knot = 1; knot <= 10; ++knot) {
    const sim::Setup setup = catalog::standard_setup(definition(), 1, {.mode = "relics", .knot = knot});
    EXPECT_NO_THROW(Rules::configure(setup));
    EXPECT_NE(std::exchange(before, setup.tuning), setup.tuning);
  }
}

TEST(ReleasedFiles, PlayInRelicsToo) {
  sim::Setup setup = relics_setup(1);
  setup.content = setup_of(1).content;
  const auto game = rulebook().start(setup);
  const auto bot = definition().make_bot("regular", 1);
  while (!game->over() && game->tick() < seconds(3600)) game->step(bot->decide(*game));
  EXPECT_TRUE(game->over());
  EXPECT_GT(game->tally().details.at("limbs_broken").as_number(0, most_count), 0);
}

}  // namespace
}  // namespace clew::delve
