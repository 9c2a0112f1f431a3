#include "games/delve/rules/relics/bout.hpp"

#include <algorithm>

#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {
namespace {

// All in percent.
constexpr int32_t usual_limb_health = 35;
constexpr int32_t least_zeal = 20;
/// Far beyond what any hero survives, so that the dark does end a run.
constexpr int32_t most_zeal = 5000;
constexpr int32_t still_water_gain = 30;
constexpr int32_t crowbar_gain = 60;
constexpr int32_t weathervane_gain = 20;
constexpr int32_t woodpecker_gain = 20;
constexpr int32_t war_paint_gain = 50;
constexpr int32_t bone_saw_gain = 50;
constexpr int32_t poppy_calm = 5;
constexpr int32_t caltrops_loss = 12;
constexpr int32_t red_moon_loss = 5;
constexpr int32_t still_water_focus = 2;

int32_t hero_zeal(const Bout& bout, Part part) {
  const Duel& duel = bout.duel();
  int32_t zeal = 100;
  if (duel.is_broken(Part::torso)) zeal += bout.figures().broken_torso;
  if (bout.has(Relic::still_water) && duel.focus >= still_water_focus) zeal += still_water_gain;
  if (bout.has(Relic::crowbar) && duel.is_broken(part)) zeal += crowbar_gain;
  if (bout.has(Relic::weathervane) && duel.last_hit && duel.last_hit != part) zeal += weathervane_gain;
  if (bout.has(Relic::woodpecker) && duel.last_hit == part)
    zeal += woodpecker_gain * std::min(duel.repeats + 1, most_stacks);
  if (bout.has(Relic::war_paint) && 2 * bout.hp <= bout.hero.max_hp) zeal += war_paint_gain;
  return zeal;
}

Blow bounded(Blow blow) {
  blow.damage = std::min(blow.damage, most_count);
  return blow;
}

}  // namespace

Bout bout_of(const Config& config, const State& state, const Fight& fight) {
  const Hero& hero = state.hero;
  Bout bout{.tuning = &config.tuning,
            .species = &config.species[fight.species],
            .hero = as_fighter(config, hero),
            .monster = monster_in_fight(config, state.level, fight),
            .calling = hero.build->calling,
            .dark = state.quest->dark,
            .hp = hero.hp,
            .fight = fight};
  bout.monster.block = std::min<int32_t>(bout.monster.block, bout.figures().most_guard);
  for (const Relic relic : hero.build->relics) bout.relics.set(index_of(relic));
  for (const Slot slot : every<Slot>) {
    if (hero.in(slot)) bout.effects[index_of(slot)] = effect_of(config, *hero.in(slot));
  }
  return bout;
}

Move move_of(const Species& species, int32_t stance) {
  constexpr std::array usual_limbs{Part::arms, Part::legs, Part::head, Part::torso};
  return species.stances[stance].move.value_or(Move{usual_limbs[stance % usual_limbs.size()]});
}

std::optional<Move> move_of(const Bout& bout) {
  return bout.fight.stance ? std::optional(move_of(*bout.species, *bout.fight.stance)) : std::nullopt;
}

bool can_take(const Bout& bout, int32_t stance) {
  const Move move = move_of(*bout.species, stance);
  return !bout.duel().is_broken(move.limb) && (move.phase == 0 || move.phase == bout.duel().phase);
}

int32_t phases_of(const Species& species) {
  int32_t phases = 1;
  for (const Stance& stance : species.stances) phases = std::max(phases, stance.move ? stance.move->phase.value : 1);
  return phases;
}

int32_t full_limb(const Bout& bout, Part limb) {
  const auto& given = bout.species->body[index_of(limb)].health;
  const int32_t percent = scaled(given ? given->value : usual_limb_health, bout.figures().limb_health);
  return std::max(1, scaled(bout.monster.max_hp, percent));
}

int32_t limbs_broken(const Duel& duel) { return static_cast<int32_t>(std::ranges::count(duel.limbs, 0)); }

bool hero_goes_first(const Bout& bout) {
  if (bout.has(Relic::hares_foot) || bout.duel().is_broken(Part::legs)) return true;
  const std::optional<Move> move = move_of(bout);
  return (!move || move->trick != Trick::quick) && bout.hero.agility >= bout.monster.agility;
}

int32_t cost_of(const Bout& bout, Technique technique) {
  const int32_t cost = bout.figures().costs[index_of(technique)];
  return bout.has(Relic::first_coin) && !bout.duel().has_used_technique ? cost - 1 : cost;
}

bool can_use(const Bout& bout, Technique technique) {
  const Duel& duel = bout.duel();
  if (technique == Technique::read && std::ranges::max(duel.odds) == 100) return false;
  return !duel.uses(technique) && duel.focus >= cost_of(bout, technique);
}

Part likeliest_target(const Duel& duel) {
  return *std::ranges::max_element(parts, {}, [&](Part part) { return duel.odds[index_of(part)]; });
}

Part covered_with(const Duel& duel, Part parry) {
  return *std::ranges::max_element(parts, {},
                                   [&](Part part) { return part == parry ? -1 : duel.odds[index_of(part)]; });
}

Blow hero_blow(const Bout& bout, Part part, int32_t force) {
  Fighter hero = bout.hero;
  hero.wounds = bout.fight.hero_wounds;
  hero.zeal = hero_zeal(bout, part);
  const bool passes = bout.duel().uses(Technique::feint) || (hero.wounds.poised && bout.has(Relic::duelling_glove));
  Blow blow = plain_blow(bout.tuning->fight, hero, bout.monster, part, force, bout.duel().guard == part && !passes);
  blow.by_hero = true;
  return bounded(blow);
}

int32_t limb_damage(const Bout& bout, int32_t damage) {
  return scaled(damage,
                (bout.duel().uses(Technique::feint) ? 200 : 100) + (bout.has(Relic::bone_saw) ? bone_saw_gain : 0));
}

int32_t monster_zeal(const Bout& bout) {
  const Duel& duel = bout.duel();
  const RelicsTuning& figures = bout.figures();
  int32_t zeal = 100 + figures.dark_strength * bout.dark + figures.rouse * duel.roused;
  zeal += limbs_broken(duel) * (bout.has(Relic::poppy) ? -poppy_calm : figures.rage.value);
  if (bout.has(Relic::caltrops)) zeal -= caltrops_loss * duel.leg_hits;
  if (bout.has(Relic::red_moon)) zeal -= red_moon_loss * duel.bleeding;
  return std::clamp(zeal, least_zeal, most_zeal);
}

int32_t monster_force(const Bout& bout) {
  return bout.fight.stance ? bout.species->stances[*bout.fight.stance].force.value : bout.figures().flail.value;
}

Blow monster_blow(const Bout& bout, Part part, bool parried) {
  Fighter monster = bout.monster;
  monster.wounds = bout.fight.monster_wounds;
  monster.zeal = monster_zeal(bout);
  Fighter hero = bout.hero;
  const std::optional<Move> move = move_of(bout);
  if (move && move->trick == Trick::crush && !bout.has(Relic::snake_stone)) hero.block /= 2;
  if (!parried && bout.has(Relic::shadow_cloak) && bout.duel().last_parry == part) monster.zeal /= 2;
  return bounded(plain_blow(bout.tuning->fight, monster, hero, part, monster_force(bout), parried));
}

int32_t bleeding_damage(const Bout& bout) {
  const int32_t stacks = bout.duel().bleeding;
  return stacks == 0 ? 0 : std::max(1, scaled(bout.hero.power, stacks * bout.figures().bleeding));
}

}  // namespace clew::delve
