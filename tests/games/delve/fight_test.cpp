#include <set>

#include "games/delve/rules/habits.hpp"
#include "games/delve/table.hpp"

namespace clew::delve {
namespace {

using enum Part;

struct Offered {
  int32_t with_parry = 0;
  int32_t two_attacks = 0;
  int32_t block = 0;

  bool operator==(const Offered&) const = default;
};

Offered offered_to(std::string_view main, std::string_view off) {
  Table table;
  table.hold(main, off);
  table.meet(0);
  std::set<std::tuple<Part, Part>> parrying;
  std::set<std::set<Part>> doubles;
  size_t strikes = 0;
  for (const Choice& choice : choices(table.config, table.state)) {
    if (choice.act != Act::strike) continue;
    ++strikes;
    const Strike& strike = choice.strike;
    EXPECT_NE(strike.parry.has_value(), strike.second_attack.has_value());
    EXPECT_NE(strike.second_attack, strike.attack);
    if (strike.parry) parrying.emplace(strike.attack, *strike.parry);
    if (strike.second_attack) doubles.insert({strike.attack, *strike.second_attack});
  }
  EXPECT_EQ(strikes, parrying.size() + doubles.size());
  return {static_cast<int32_t>(parrying.size()), static_cast<int32_t>(doubles.size()),
          as_fighter(table.config, table.state.hero).block};
}

Table with_choice(MonsterChoice choice) {
  Table table;
  table.config.tuning.monster_choice = choice;
  return table;
}

TEST(AFight, OneTurnResolvesAnAttackAndAParryOnEachSide) {
  Table table;
  table.meet(1);
  for (int32_t time = 0; time < 300; ++time) {
    const FightTurn turn = table.spar({.attack = head, .parry = torso});
    ASSERT_EQ(turn.blows.size(), 2U);
    EXPECT_EQ(table.state.fight->hp, most_count - turn.dealt);
    EXPECT_EQ(table.state.hero.hp, most_count - turn.taken);
    for (const Blow& blow : turn.blows) {
      EXPECT_EQ(blow.part, blow.by_hero ? head : turn.monster_attack);
      EXPECT_EQ(blow.parried, blow.part == (blow.by_hero ? turn.monster_parry : torso) ? 100 : 0);
      EXPECT_EQ(blow.damage == 0, blow.dodged || blow.parried == 100);
    }
  }
}

TEST(AFight, NothingHappensUntilThePlayerConfirms) {
  Table table;
  table.meet(0);
  const Value before = encode(table.state);
  for (const int32_t choice : {sim::no_choice, 999})
    Rules::step(table.config, table.state, {.choice = choice}, table.events);
  EXPECT_EQ(encode(table.state), before);
}

TEST(Loadouts, EachIsOfferedExactlyItsLegalChoices) {
  EXPECT_EQ(offered_to("Notched Sword", "Kitchen Knife"), (Offered{16, 6, 50}));
  EXPECT_EQ(offered_to("Notched Sword", "Barrel Lid"), (Offered{16, 0, 100}));
  EXPECT_EQ(offered_to("Notched Sword", ""), (Offered{16, 0, 50}));
  EXPECT_EQ(offered_to("", "Notched Sword"), (Offered{16, 0, 50}));
  EXPECT_EQ(offered_to("Hedge Bill", ""), (Offered{16, 0, 50}));
  EXPECT_EQ(offered_to("", ""), (Offered{16, 0, 50}));
}

TEST(Loadouts, TwoAttacksDeal90PercentEachAndParryNothing) {
  Table table;
  table.hold("Notched Sword", "Kitchen Knife");
  table.meet(2);
  const FightTurn turn = table.spar({head, legs});
  ASSERT_EQ(turn.blows.size(), 3U);
  EXPECT_EQ(turn.attacks, (std::vector{head, legs}));
  EXPECT_EQ(turn.blows[0].force, 90);
  EXPECT_EQ(turn.blows[1].force, 90);
  EXPECT_EQ(turn.blows[2].parried, 0);
}

TEST(Loadouts, ATwoHandedWeaponSharesTheHandsWithNothing) {
  Table table;
  table.state.hero.pack = {table.item("Hedge Bill")};
  EXPECT_FALSE(table.offers({.act = Act::equip, .slot = Slot::off_hand}));
  table.choose({.act = Act::equip, .slot = Slot::main_hand});
  EXPECT_FALSE(table.state.hero.in(Slot::off_hand));
  table.choose({.act = Act::equip, .place = 1, .slot = Slot::off_hand});
  EXPECT_FALSE(table.state.hero.in(Slot::main_hand));
}

TEST(MonsterChoice, NeverDependsOnThePlayersInEitherMode) {
  for (const MonsterChoice mode : every<MonsterChoice>) {
    Table steady = with_choice(mode);
    steady.hold("Notched Sword", "Kitchen Knife");
    steady.meet(5);
    Table fickle = steady;
    const std::vector<Choice> offered = choices(fickle.config, fickle.state);
    Random whim;
    for (int32_t time = 0; time < 3000; ++time) {
      const FightTurn one = steady.spar({.attack = head, .parry = head});
      const FightTurn other = fickle.spar(offered[whim.below(16 + 6)].strike);
      ASSERT_EQ(one.monster_attack, other.monster_attack);
      ASSERT_EQ(one.monster_parry, other.monster_parry);
    }
  }
}

TEST(MonsterChoice, IsUniformInUniformMode) {
  Table table = with_choice(MonsterChoice::uniform);
  table.meet(0);
  // By this attack, this parry and the last attack, so that a habit of any of the three would show.
  std::array<double, 64> counts{};
  size_t before = 0;
  for (int32_t time = 0; time < 12'800; ++time) {
    const FightTurn turn = table.spar({.attack = head, .parry = head});
    ASSERT_FALSE(turn.foretold);
    ++counts[16 * before + 4 * index_of(turn.monster_attack) + index_of(*turn.monster_parry)];
    before = index_of(turn.monster_attack);
  }
  double chi_squared = 0;
  for (const double count : counts) chi_squared += (count - 200) * (count - 200) / 200;
  EXPECT_LT(chi_squared, 104) << "the 99.9th percentile at 63 degrees of freedom";
}

TEST(MonsterChoice, AStanceForetellsAbout55PercentOfBlows) {
  Table table;
  double all = 0;
  for (int32_t species = 0; species < std::ssize(table.config.species); ++species) {
    table.meet(species);
    double right = 0;
    for (int32_t time = 0; time < 1000; ++time) {
      const FightTurn turn = table.spar({.attack = head, .parry = head});
      right += turn.foretold == turn.monster_attack ? 1 : 0;
    }
    EXPECT_NEAR(right / 1000, 0.55, 0.08) << table.config.species[species].name;
    all += right / 1000;
  }
  EXPECT_NEAR(all / static_cast<double>(table.config.species.size()), 0.55, 0.02);
}

TEST(MonsterChoice, ASpeciesDampsItsOwnStreaks) {
  const auto repeats = [](int32_t restless) {
    Table table;
    table.config.species[0].restless.value = restless;
    table.meet(0);
    int32_t count = 0;
    for (int32_t time = 0; time < 2000; ++time) {
      const Part before = table.state.fight->attacks.part;
      count += table.spar({.attack = head, .parry = head}).monster_attack == before ? 1 : 0;
    }
    return count;
  };
  EXPECT_LT(2 * repeats(80), repeats(0));
}

TEST(Bestiary, CountsWhatWasSeenFromEachStance) {
  Table table;
  table.meet(3);
  const std::optional<int32_t> stance = table.state.fight->stance;
  const FightTurn turn = table.spar({.attack = head, .parry = head});
  Each<Part> expected{};
  expected[index_of(turn.monster_attack)] = 1;
  EXPECT_EQ(find_sighting(table.state.bestiary, 3, stance)->attacks, expected);
  EXPECT_EQ(find_sighting(table.state.bestiary, 2, stance), nullptr);
}

TEST(Blows, ArmourHeadAndParryEachTakeTheirShare) {
  const FightTuning tuning = Table().config.tuning.fight;
  const Fighter attacker{.power = 100};
  const Fighter defender{.armor = spread_armor(tuning, {0, 300, 0, 0}), .block = 50};
  EXPECT_EQ(defender.armor, (Each<Part>{150, 300, 150, 150}));
  EXPECT_EQ(plain_blow(tuning, attacker, defender, torso, 100, false).damage, 33);
  EXPECT_EQ(plain_blow(tuning, attacker, defender, legs, 100, false).damage, 50);
  EXPECT_EQ(plain_blow(tuning, attacker, defender, legs, 100, true).damage, 25);
  EXPECT_EQ(plain_blow(tuning, attacker, defender, head, 100, false).damage, 62);
  EXPECT_EQ(plain_blow(tuning, {.power = 1}, defender, torso, 100, true).damage, 1);
}

TEST(Blows, TheArmsWeakenTheNextBlowAndTheLegsLowerAgilityForATurn) {
  Table table;
  table.meet(2);
  for (int32_t time = 0; time < 200; ++time) {
    const Part part = parts[time % 4];
    const FightTurn turn = table.spar({.attack = part, .parry = head});
    const Blow& mine = *std::ranges::find(turn.blows, true, &Blow::by_hero);
    const bool clean = !mine.dodged && mine.parried == 0;
    EXPECT_EQ(table.state.fight->monster_wounds.hobbled, clean && part == legs);
    if (turn.blows[0].by_hero && part == arms && clean) {
      EXPECT_EQ(turn.blows[1].weakened, 70);
    }
    if (part == head) {
      EXPECT_EQ(std::ranges::find(turn.blows, false, &Blow::by_hero)->weakened, 100);
    }
  }
}

TEST(Blows, AStaticMonsterHitsHarderThanAnAmbusherOfItsKind) {
  const Table table;
  const auto power = [&](Encounter encounter) {
    return monster_in_fight(table.config, 1, {0, Modifier::strong, encounter}).power;
  };
  EXPECT_EQ(power(Encounter::lair), scaled(power(Encounter::ambush), 200));
}

TEST(Fleeing, AFailedTryCostsABlowAndDeathNamesTheSpecies) {
  int32_t escapes = 0;
  Table table;
  for (int32_t time = 0; time < 400; ++time) {
    table.state.hero.hp = 1;
    table.meet(2);
    table.choose({Act::flee});
    escapes += table.last<Fled>()->escaped ? 1 : 0;
    EXPECT_EQ(table.last<FreeBlow>() == nullptr, table.last<Fled>()->escaped);
    if (table.state.hero.hp > 0) continue;
    EXPECT_EQ(Rules::outcome(table.state), sim::Outcome::lost);
    EXPECT_EQ(Rules::tally(table.config, table.state).details.at("cause").as_text(), "Sporecap");
  }
  EXPECT_NEAR(escapes, 400 * 0.46, 35);
}

}  // namespace
}  // namespace clew::delve
