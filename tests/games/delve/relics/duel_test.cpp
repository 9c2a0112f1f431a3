// The rules of a fight in Relics.
#include <set>

#include "games/delve/relics/ring.hpp"
#include "games/delve/rules/loot.hpp"

namespace clew::delve {
namespace {

using enum Part;

TEST(Limbs, EachHasItsOwnHealthAndBreaksAtNone) {
  Ring ring;
  EXPECT_EQ(ring.turn(head).dealt, 100);
  EXPECT_EQ(ring.duel().limbs, (Each<Part>{200, 300, 300, 300}));
  ring.turn(head);
  EXPECT_FALSE(ring.last<LimbBroken>());
  ring.turn(head);
  EXPECT_EQ(ring.last<LimbBroken>()->part, head);
}

TEST(Limbs, ABrokenOneTakesItsMovesAway) {
  Ring ring;
  ring.break_limb(arms);
  for (int turn = 0; turn < 6; ++turn) {
    EXPECT_EQ(ring.state.fight->stance, 1);
    ring.choose({.act = Act::strike, .strike = {.attack = torso, .parry = legs}});
  }
}

TEST(Limbs, BreakingTheOneThatStrikesStopsItsBlow) {
  Ring ring;
  EXPECT_EQ(ring.break_limb(arms).taken, 0);
  EXPECT_TRUE(ring.last<LimbBroken>()->interrupted);
}

TEST(Limbs, EachBreakEnragesTheMonster) {
  Ring ring;
  EXPECT_EQ(ring.break_limb(head).taken, 105);
  EXPECT_EQ(ring.break_limb(torso).taken, 110);
}

TEST(Limbs, ABrokenHeadMakesStancesTruer) {
  Ring ring;
  ring.turn(head, head);
  EXPECT_EQ(std::ranges::max(ring.duel().odds), 55);
  ring.break_limb(head);
  EXPECT_EQ(std::ranges::max(ring.duel().odds), 65);
}

TEST(Limbs, ABrokenTorsoAddsToEveryBlow) {
  Ring ring;
  ring.break_limb(torso);
  EXPECT_EQ(ring.turn(head).dealt, 115);
}

TEST(Limbs, BrokenArmsEndTheGuard) {
  Ring ring;
  EXPECT_EQ(ring.turn(legs).dealt, 50);
  ring.break_limb(arms);
  EXPECT_EQ(ring.turn(legs).dealt, 100);
}

TEST(Limbs, BrokenLegsLetTheHeroStrikeFirst) {
  Ring ring;
  ring.config.species[0].agility.value = 9;
  ring.break_limb(legs);
  EXPECT_FALSE(ring.last<FightTurn>()->blows.front().by_hero);
  ring.turn(head);
  EXPECT_TRUE(ring.last<FightTurn>()->blows.front().by_hero);
}

TEST(Limbs, AMonsterWithNoMoveLeftFlails) {
  Ring ring;
  ring.break_limb(legs);
  ring.break_limb(arms);
  EXPECT_FALSE(ring.state.fight->stance);
  ring.choose({.act = Act::strike, .strike = {.attack = head, .parry = head}});
  EXPECT_EQ(ring.last<FightTurn>()->blows.back().force, 60);
}

TEST(Odds, ThoseShownAreThoseOfTheBlows) {
  Ring ring;
  Each<Part> shown{};
  Each<Part> landed{};
  constexpr int32_t turns = 1500;
  for (int32_t turn = 0; turn < turns; ++turn) {
    for (const Part part : parts) shown[index_of(part)] += ring.duel().odds[index_of(part)];
    ring.state.hero.hp = ring.state.fight->hp = 1000;
    ring.limb(torso) = 300;
    ring.choose({.act = Act::strike, .strike = {.attack = torso, .parry = head}});
    landed[index_of(ring.last<FightTurn>()->monster_attack)] += 100;
  }
  for (const Part part : parts) EXPECT_NEAR(landed[index_of(part)], shown[index_of(part)], 3 * turns);
}

TEST(Odds, AfterTwoWrongParriesInARowTheBlowIsCertain) {
  Ring ring;
  for (const Part parry : {legs, head, legs}) {
    ring.turn(torso, parry);
    EXPECT_FALSE(ring.is_certain());
  }
  ring.turn(torso, legs);
  EXPECT_EQ(ring.duel().odds[index_of(ring.duel().target)], 100);
}

TEST(Odds, AHealthyHeroCannotDieInAnAmbushByCandlelight) {
  for (const auto& [hp, dark, survives] : {std::tuple{600, 0, true}, {599, 0, false}, {1000, 1, false}}) {
    Ring ring;
    ring.state.hero.hp = hp;
    ring.state.quest->dark = dark;
    ring.config.species[0].strength.value = 9999;
    ring.meet(0);
    ring.turn(head);
    EXPECT_EQ(ring.state.hero.hp, survives ? 1 : 0);
    EXPECT_EQ(ring.last<Fled>() != nullptr, survives);
  }
}

TEST(Skills, AParryEarnsFocusInATurnWithNoSkill) {
  Ring ring;
  ring.turn(head);
  EXPECT_EQ(ring.duel().focus, 2);
  ring.turn(head, head);
  EXPECT_EQ(ring.duel().focus, 3);
  ring.use(Technique::feint);
  ring.turn(head, head);
  EXPECT_EQ(ring.duel().focus, 2);
}

TEST(Skills, OneCostsFocusAndNoTurn) {
  Ring ring;
  EXPECT_EQ(ring.use(Technique::cover).taken, 0);
  EXPECT_EQ(ring.duel().focus, 1);
  EXPECT_FALSE(ring.offers({.act = Act::skill, .place = 0})) << "it is in use";
  EXPECT_TRUE(ring.offers({.act = Act::skill, .place = 1}));
  EXPECT_FALSE(ring.offers({.act = Act::skill, .place = 2})) << "it costs two";
}

TEST(Skills, CoverAlsoParriesTheLikeliestOtherPart) {
  Ring ring;
  ring.use(Technique::cover);
  EXPECT_EQ(ring.turn(head, legs).taken, 0);
  EXPECT_EQ(ring.turn(head, legs).taken, 100);
}

TEST(Skills, FeintIgnoresTheGuardAndTakesTwiceAsMuchFromALimb) {
  Ring ring;
  ring.use(Technique::feint);
  EXPECT_EQ(ring.turn(legs).dealt, 100);
  EXPECT_EQ(ring.limb(legs), 100);
}

TEST(Skills, ReadShowsWhereTheBlowWillLand) {
  Ring ring;
  ring.duel().target = legs;
  ring.use(Technique::read);
  EXPECT_EQ(ring.duel().odds, (Each<Part>{0, 0, 0, 100}));
}

TEST(Skills, GashAddsThreeBleeding) {
  Ring ring({}, Calling::reaver);
  ring.use(Technique::gash);
  EXPECT_EQ(ring.turn(legs).dealt, 50 + 3 * 8);
}

TEST(Skills, HexTurnsTheBlowOnItsLimb) {
  Ring ring({}, Calling::hexer);
  ring.duel().focus = 3;
  ring.use(Technique::hex);
  EXPECT_EQ(ring.turn(head).taken, 0);
  EXPECT_EQ(ring.limb(arms), 300 - 90);
}

TEST(Heroes, TheWardenStopsAWholeBlowAndCounters) {
  Ring ring;
  EXPECT_EQ(ring.turn(head, head).taken, 0);
  EXPECT_EQ(ring.turn(torso).dealt, 150);
}

TEST(Heroes, TheReaverAttacksTwiceAndEachUnguardedHitBleeds) {
  Ring ring({}, Calling::reaver);
  EXPECT_EQ(ring.losses_by({.act = Act::strike, .strike = {head, torso}}).dealt, 2 * 70 + 2 * 8);
  EXPECT_EQ(ring.turn(legs, head).taken, 20);
  EXPECT_EQ(ring.duel().bleeding, 2);
}

TEST(Heroes, TheHexersParryTurnsTheStanceOnItsOwnerByItsForce) {
  Ring ring({}, Calling::hexer);
  ring.config.species[0].stances[0].force.value = 200;
  EXPECT_EQ(ring.turn(head, head).taken, 40);
  EXPECT_EQ(ring.limb(arms), 300 - 90);
}

TEST(Heroes, EachFindsOnlyWhatItCanUseUnlessThereIsNothingElse) {
  for (const Calling calling : every<Calling>) {
    Expedition run(calling);
    const auto found = [&] {
      return run.config.kind_of(roll_item(run.config, run.state, Rarity::common, run.state.luck)).type;
    };
    for (int find = 0; find < 100; ++find) EXPECT_TRUE(wields(calling, found(), Slot::main_hand));
    for (ItemKind& kind : run.config.items) kind.type = ItemType::shield;
    EXPECT_EQ(found(), ItemType::shield);
  }
}

TEST(Tricks, VenomHurtsAgainEachTurnButNeverKills) {
  Ring ring({}, Calling::warden, Trick::venom);
  EXPECT_EQ(ring.turn(head).taken, 125);
  EXPECT_EQ(ring.turn(head, head).taken, 25);
  ring.state.hero.hp = 10;
  EXPECT_EQ(ring.turn(head, head).taken, 9);
}

TEST(Tricks, DrainHealsByWhatItDeals) {
  Ring ring({}, Calling::warden, Trick::drain);
  EXPECT_EQ(ring.turn(head).dealt, 0);
  EXPECT_EQ(ring.turn(head, head).dealt, 100);
}

TEST(Tricks, DazeTakesAllFocus) {
  Ring ring({}, Calling::warden, Trick::daze);
  ring.turn(head);
  EXPECT_EQ(ring.duel().focus, 0);
}

TEST(Tricks, CrushHalvesAParry) { EXPECT_EQ(Ring({}, Calling::warden, Trick::crush).turn(head, head).taken, 50); }

TEST(Tricks, QuickComesBeforeTheBlowThatWouldStopIt) {
  EXPECT_EQ(Ring({}, Calling::warden, Trick::quick).break_limb(arms).taken, 100);
}

TEST(Tricks, MendHealsThroughAParryButOnlyForTenTurns) {
  Ring ring({}, Calling::warden, Trick::mend);
  ring.state.fight->hp = 1000;
  EXPECT_EQ(ring.turn(head, head).dealt, 100 - 400);
  ring.duel().turn = 10;
  EXPECT_EQ(ring.turn(torso).dealt, 150);
}

TEST(Tricks, RouseAddsToLaterBlows) {
  Ring ring({}, Calling::warden, Trick::rouse);
  ring.turn(head, head);
  EXPECT_EQ(ring.turn(torso).taken, 140);
}

TEST(Phases, ANewOneMendsTheLimbsAndBringsOtherMoves) {
  Ring ring;
  std::vector<Stance>& stances = ring.config.species[0].stances;
  stances[0].move->phase.value = 1;
  stances[1].move->phase.value = 2;
  ring.state.fight->hp = 1101;
  ring.break_limb(head);
  EXPECT_EQ(ring.state.fight->stance, 0);
  ring.turn(head);
  EXPECT_EQ(ring.last<PhaseBegan>()->phase, 2);
  EXPECT_EQ(ring.limb(head), 300);
  EXPECT_EQ(ring.state.fight->stance, 1);
}

TEST(Effects, OnlyARareItemOrBetterHasOneAndOnlyInRelics) {
  Expedition run;
  for (Item item; item.kind < std::ssize(run.config.items); ++item.kind) {
    EXPECT_FALSE(effect_of(run.config, {item.kind, Rarity::uncommon}));
    EXPECT_TRUE(effect_of(run.config, {item.kind, Rarity::rare}));
  }
  EXPECT_FALSE(effect_of(Table().config, {0, Rarity::legendary}));
}

TEST(Effects, EachComesAtItsMoment) {
  for (const Trigger when : every<Trigger>) {
    Ring ring;
    ring.config.items[0].effect = {when, Boon::bleeding, {1}};
    ring.state.hero.in(Slot::headgear) = Item{0, Rarity::rare};
    std::set<Trigger> came;
    const auto note = [&](Trigger moment) {
      if (std::exchange(ring.duel().bleeding, 0) > 0) came.insert(moment);
    };
    ring.meet(0, Encounter::lair);
    note(Trigger::opening);
    ring.turn(legs, head);
    note(Trigger::parry);
    ring.turn(legs);
    note(Trigger::hurt);
    ring.duel().stunned = true;
    ring.turn(head);
    note(Trigger::hit);
    ring.duel().stunned = true;
    ring.break_limb(legs);
    note(Trigger::breaking);
    EXPECT_EQ(came, std::set{when});
  }
}

TEST(Effects, EachGivesWhatItNames) {
  for (const auto& [gives, dealt, taken, focus] : {std::tuple{Boon::health, 100, 98, 2},
                                                   {Boon::ward, 100, 98, 2},
                                                   {Boon::damage, 102, 100, 2},
                                                   {Boon::bleeding, 116, 100, 2},
                                                   {Boon::focus, 100, 100, 4}}) {
    Ring ring;
    ring.config.items[0].effect = {Trigger::hit, gives, {2}};
    ring.state.hero.in(Slot::headgear) = Item{0, Rarity::rare};
    ring.state.hero.hp = 500;
    const Ring::Losses losses = ring.turn(head);
    EXPECT_EQ(std::tuple(losses.dealt, losses.taken, ring.duel().focus), std::tuple(dealt, taken, focus))
        << name_of(gives);
  }
}

}  // namespace
}  // namespace clew::delve
