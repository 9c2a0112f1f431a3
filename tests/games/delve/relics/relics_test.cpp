// What each relic does. Without one, a blow of either side in a `Ring` deals 100.
#include "games/delve/relics/ring.hpp"
#include "games/delve/rules/loot.hpp"

namespace clew::delve {
namespace {

using enum Part;

TEST(Relics, CrackedLensMakesTheBlowAfterOneWrongParryCertain) {
  Ring ring({Relic::cracked_lens});
  ring.turn(head);
  EXPECT_TRUE(ring.is_certain());
}

TEST(Relics, OwlFeatherMakesTheFirstBlowCertain) {
  Ring ring({Relic::owl_feather});
  ring.meet(0);
  EXPECT_TRUE(ring.is_certain());
  ring.turn(head, head);
  EXPECT_FALSE(ring.is_certain());
}

TEST(Relics, ThornRingWoundsOnAParry) { EXPECT_EQ(Ring({Relic::thorn_ring}).turn(head, head).dealt, 130); }

TEST(Relics, IronBellWeakensTheBlowAfterAParry) {
  Ring ring({Relic::iron_bell});
  ring.turn(head, head);
  EXPECT_EQ(ring.turn(torso).taken, 60);
  EXPECT_EQ(ring.turn(torso).taken, 100);
}

TEST(Relics, DuellingGloveGivesAnyHeroACounterThatIgnoresTheGuard) {
  Ring ring({Relic::duelling_glove}, Calling::hexer);
  ring.turn(head, head);
  EXPECT_EQ(ring.turn(legs).dealt, 150);
}

TEST(Relics, LoadedDiePaysForParryingAnUnlikelyBlow) {
  for (const auto& [odds, focus] : {std::pair{45, 3}, {50, 1}}) {
    Ring ring({Relic::loaded_die});
    ring.duel().focus = 0;
    ring.duel().odds = {odds, 100 - odds};
    ring.choose({.act = Act::strike, .strike = {.attack = head, .parry = head}});
    EXPECT_EQ(ring.duel().focus, focus);
  }
}

TEST(Relics, ShadowCloakHalvesABlowOnThePartParriedLastTurn) {
  Ring ring({Relic::shadow_cloak});
  ring.turn(head, head);
  EXPECT_EQ(ring.turn(torso).taken, 50);
  EXPECT_EQ(ring.turn(torso).taken, 100);
}

TEST(Relics, PrayerBeadsCarryFocusIntoTheNextFight) {
  Ring ring({Relic::prayer_beads});
  ring.use(Technique::cover);
  ring.meet(0);
  EXPECT_EQ(ring.duel().focus, 3);
}

TEST(Relics, HairShirtGivesFocusForABlowTaken) {
  Ring ring({Relic::hair_shirt});
  ring.turn(head);
  EXPECT_EQ(ring.duel().focus, 3);
}

TEST(Relics, FirstCoinCheapensOnlyTheFirstSkill) {
  Ring ring({Relic::first_coin});
  ring.use(Technique::cover);
  EXPECT_EQ(ring.duel().focus, 2);
  ring.use(Technique::feint);
  EXPECT_EQ(ring.duel().focus, 1);
}

TEST(Relics, SparkStoneWoundsWithEachSkill) { EXPECT_EQ(Ring({Relic::spark_stone}).use(Technique::cover).dealt, 35); }

TEST(Relics, StillWaterAddsToBlowsWhileFocusIsHeld) {
  Ring ring({Relic::still_water});
  EXPECT_EQ(ring.turn(head).dealt, 130);
  ring.use(Technique::feint);
  EXPECT_EQ(ring.turn(torso).dealt, 100);
}

TEST(Relics, CaltropsMakeLegHitsAddUp) {
  Ring ring({Relic::caltrops});
  ring.duel().guard.reset();
  EXPECT_EQ(ring.turn(legs).taken, 88);
  ring.duel().guard.reset();
  EXPECT_EQ(ring.turn(legs).taken, 76);
}

TEST(Relics, BoneSawTakesMoreFromALimb) {
  Ring ring({Relic::bone_saw});
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.limb(head), 150);
}

TEST(Relics, WishboneHealsOnABreak) {
  Ring ring({Relic::wishbone});
  ring.state.hero.hp = 500;
  EXPECT_EQ(ring.break_limb(arms).taken, -30);
}

TEST(Relics, TrophyHookGivesFocusOnABreak) {
  Ring ring({Relic::trophy_hook});
  ring.break_limb(arms);
  EXPECT_EQ(ring.duel().focus, 3);
}

TEST(Relics, PoppyMakesBreaksCalmTheMonster) { EXPECT_EQ(Ring({Relic::poppy}).break_limb(head).taken, 95); }

TEST(Relics, SplinterSpreadsABreakToTheOtherLimbs) {
  Ring ring({Relic::splinter});
  ring.limb(torso) = 120;
  ring.break_limb(head);
  EXPECT_EQ(ring.duel().limbs, (Each<Part>{0, 0, 60, 60}));
}

TEST(Relics, CrowbarAddsToBlowsOnABrokenLimb) {
  Ring ring({Relic::crowbar});
  EXPECT_EQ(ring.break_limb(head).dealt, 100);
  EXPECT_EQ(ring.turn(head).dealt, 160);
}

TEST(Relics, ThunderEggStunsOnTheFirstBreakOnly) {
  Ring ring({Relic::thunder_egg});
  EXPECT_EQ(ring.break_limb(head).taken, 0);
  EXPECT_EQ(ring.break_limb(torso).taken, 110);
}

TEST(Relics, FishHookMakesTheTorsoBleed) {
  Ring ring({Relic::fish_hook});
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.turn(torso).dealt, 100 + 3 * 8);
}

TEST(Relics, LeechJarHealsByAFifthOfTheBleeding) {
  Ring ring({Relic::leech_jar});
  ring.duel().bleeding = 5;
  EXPECT_EQ(ring.turn(head).taken, 100 - 8);
}

TEST(Relics, SaltMakesBleedingWearTheLimbThatStrikes) {
  Ring ring({Relic::salt});
  ring.duel().bleeding = 5;
  ring.turn(head);
  EXPECT_EQ(ring.limb(arms), 300 - 2 * 40);
}

TEST(Relics, RedMoonMakesBleedingWeaken) {
  Ring ring({Relic::red_moon});
  ring.duel().bleeding = 5;
  EXPECT_EQ(ring.turn(head).taken, 75);
}

TEST(Relics, WeathervaneAddsToABlowOnAnotherPart) {
  Ring ring({Relic::weathervane});
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.turn(arms).dealt, 120);
}

TEST(Relics, WoodpeckerAddsUpOnOnePart) {
  Ring ring({Relic::woodpecker});
  for (const int32_t dealt : {100, 120, 140, 160, 180, 180}) EXPECT_EQ(ring.turn(head).dealt, dealt);
  EXPECT_EQ(ring.turn(arms).dealt, 100);
}

TEST(Relics, BlackHoodFinishesAMonsterThatIsNearlyDead) {
  Ring ring({Relic::black_hood});
  ring.state.fight->hp = 401;
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.turn(head).dealt, 301);
}

TEST(Relics, HaresFootStrikesBeforeAQuickMove) {
  EXPECT_EQ(Ring({Relic::hares_foot}, Calling::warden, Trick::quick).break_limb(arms).taken, 0);
}

TEST(Relics, PhoenixFeatherSavesOnce) {
  Ring ring({Relic::phoenix_feather});
  for (const int32_t left : {501, 0}) {
    ring.state.hero.hp = 50;
    ring.turn(head);
    EXPECT_EQ(ring.state.hero.hp, left);
  }
}

TEST(Relics, HipFlaskGivesAPotionAndMakesDrinkingFree) {
  Expedition run;
  run.state.quest->offer.options = {option_of(Relic::hip_flask)};
  run.choose({Act::pick});
  EXPECT_EQ(run.state.hero.potions, 3);
  Ring ring({Relic::hip_flask});
  ring.state.hero.hp = 100;
  EXPECT_EQ(ring.losses_by({Act::drink}).taken, -450);
}

TEST(Relics, SnakeStoneUndoesFourTricks) {
  const auto against = [](Trick trick) { return Ring({Relic::snake_stone}, Calling::warden, trick); };
  EXPECT_EQ(against(Trick::venom).turn(head).taken, 100);
  EXPECT_EQ(against(Trick::drain).turn(head).dealt, 100);
  EXPECT_EQ(against(Trick::crush).turn(head, head).taken, 0);
  Ring dazing = against(Trick::daze);
  dazing.turn(head);
  EXPECT_EQ(dazing.duel().focus, 2);
}

TEST(Relics, WarPaintAddsToBlowsAtHalfHealth) {
  Ring ring({Relic::war_paint});
  ring.state.hero.hp = 600;
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.turn(head).dealt, 150);
}

TEST(Relics, FeltSolesResetTheStepsInADeadEndAndHealInANewOne) {
  Expedition run(Calling::warden, {Relic::felt_soles});
  run.state.thread = {run.site(SiteKind::trader).at};
  const Direction out = run.any_way();
  run.state.hero.hp = 1;
  for (int visit = 0; visit < 2; ++visit) {
    run.go(out);
    run.state.steps = 9;
    run.go(maze::turned(out, 2));
    EXPECT_EQ(run.last<Stepped>()->steps, 0);
    EXPECT_EQ(run.state.hero.hp, 1 + run.full_health() / 10);
  }
}

TEST(Relics, BeeswaxBurnsNoCandleOnTheWayBack) {
  Expedition run(Calling::warden, {Relic::beeswax});
  const Direction out = run.any_way();
  run.go(out);
  run.go(maze::turned(out, 2));
  EXPECT_EQ(run.state.quest->candle, full_candle(run.config, run.state) - 1);
}

TEST(Relics, MapScrapDrawsEachLabyrinthWhole) {
  Expedition run(Calling::warden, {Relic::map_scrap});
  descend(run.config, run.state, run.events);
  for (const Tile tile : run.labyrinth().dead_ends) EXPECT_NE(run.state.known[tile], Known::hidden);
}

TEST(Relics, TallowHealsAndAddsWaxAfterALair) {
  Expedition run(Calling::warden, {Relic::tallow});
  run.state.hero.hp = 1;
  run.beat(SiteKind::static_monster);
  EXPECT_EQ(run.state.hero.hp, 1 + run.full_health() / 5);
  EXPECT_EQ(run.state.quest->candle, full_candle(run.config, run.state) + 6);
}

TEST(Relics, AnySetOfThemEndsItsFightWithEveryFigureInRange) {
  Random random;
  for (Seed seed = 0; seed < 30; ++seed) {
    Expedition run(random.pick(every<Calling>), {}, seed);
    const State start = run.state;
    for (ItemKind& kind : run.config.items) {
      kind.effect = {random.pick(every<Trigger>), random.pick(every<Boon>), {random.pick(std::array{1, 9, 999})}};
      for (auto& stat : kind.stats)
        stat.value = seed % 3 > 0 ? stat.value : random.pick(std::array{least_stat, 0, most_stat});
    }
    for (int fight = 0; fight < 12; ++fight) {
      run.state = start;
      Hero& hero = run.state.hero;
      const int32_t share = random.between(1, 100);
      for (const Relic relic : every<Relic>) {
        if (random.chance(share, 100)) hero.build->relics.push_back(relic);
      }
      for (const Slot slot : {Slot::headgear, Slot::gloves, Slot::amulet})
        hero.in(slot) = roll_item(run.config, run.state, Rarity::rare, random);
      hero.hp = run.full_health();
      run.state.quest->dark = random.pick(std::array{0, 5, most_count});
      run.meet(random.below(static_cast<int32_t>(run.config.species.size())), Encounter::boss);
      // Each turn takes a point or more from a monster that can no longer heal.
      const int32_t most_turns = monster_in_fight(run.config, 1, *run.state.fight).max_hp + 10 + hero.potions;
      while (run.state.fight && hero.hp > 0) {
        ASSERT_LE(run.state.fight->duel->turn, most_turns) << seed;
        run.choose(random.pick(choices(run.config, run.state)));
        ASSERT_LT(run.events.size(), 100);
        ASSERT_NO_THROW(Rules::validate(run.config, run.state)) << seed;
      }
    }
  }
}

}  // namespace
}  // namespace clew::delve
