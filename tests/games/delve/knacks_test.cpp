// Counters, and what each knack does and what answers it.
#include "games/delve/rules/knacks.hpp"

#include "games/delve/table.hpp"

namespace clew::delve {
namespace {

using enum Part;

/// A medium monster with that knack and 10 health of its 105.
struct Sparring : Table {
  explicit Sparring(Knack knack) {
    config.species[0].knack = knack;
    config.species[0].health.value = 100;
    config.tuning.labyrinth.monster_health[0].value = 105;
    meet(0);
    state.fight->hp = 10;
  }

  int32_t after(const Blow& blow) { return work_knack(config, 1, *state.fight, std::array{blow}); }
  Fighter monster() const { return monster_in_fight(config, 1, *state.fight); }
};

Blow hit_on(Part part, int32_t parried = 0) { return {.by_hero = true, .part = part, .parried = parried}; }

TEST(Counters, FollowTheHerosParriesAndThoseOfAMonsterThatRipostes) {
  for (const Knack knack : {Knack::none, Knack::riposte}) {
    Sparring bout(knack);
    bool hero_poised = false;
    bool monster_poised = false;
    for (int32_t time = 0; time < 200; ++time) {
      for (const Blow& blow : bout.spar({.attack = head, .parry = legs}).blows) {
        const bool poised = std::exchange(blow.by_hero ? hero_poised : monster_poised, false);
        EXPECT_EQ(blow.counter, poised ? bout.config.tuning.fight.counter.value : 100);
        (blow.by_hero ? monster_poised : hero_poised) |= blow.parried > 0 && (!blow.by_hero || knack == Knack::riposte);
      }
    }
  }
}

TEST(Knacks, APounceNeedsItsLegs) {
  Sparring bout(Knack::pounce);
  EXPECT_EQ(bout.monster().zeal, 170);
  bout.state.fight->monster_wounds.hobbled = true;
  EXPECT_EQ(bout.monster().zeal, 100);
}

TEST(Knacks, AFuryGrowsFourTimesUntilACleanHitOnTheHead) {
  Sparring bout(Knack::fury);
  for (const int32_t zeal : {125, 150, 175, 200, 200}) {
    bout.after(hit_on(head, 50));
    EXPECT_EQ(bout.monster().zeal, zeal);
  }
  bout.after(hit_on(head));
  EXPECT_EQ(bout.monster().zeal, 100);
}

TEST(Knacks, AMenderHealsUnlessItsTorsoIsHitAndNeverPastItsFullHealth) {
  Sparring bout(Knack::mending);
  EXPECT_EQ(bout.after(hit_on(torso)), 0);
  EXPECT_EQ(bout.after(hit_on(arms)), 10);
  EXPECT_EQ(bout.state.fight->hp, 20);
  bout.state.fight->hp = 104;
  EXPECT_EQ(bout.after(hit_on(arms)), 1);
}

TEST(Knacks, AShellCoversThePartThatWasLastHit) {
  Sparring bout(Knack::shell);
  bout.after(hit_on(arms));
  bout.after(hit_on(legs));
  const auto damage = [&](Part part) {
    return plain_blow(bout.config.tuning.fight, {.power = 100}, bout.monster(), part, 100, false).damage;
  };
  EXPECT_EQ(damage(arms), 100);
  EXPECT_EQ(damage(legs), 40);
}

TEST(Knacks, ALeechHealsByWhatItDeals) {
  Sparring bout(Knack::leech);
  EXPECT_EQ(bout.after({.damage = 7}), 7);
  EXPECT_EQ(bout.after({.by_hero = true, .damage = 7}), 0);
}

}  // namespace
}  // namespace clew::delve
