#include "games/delve/rules/relics/round.hpp"

#include <algorithm>
#include <utility>

namespace clew::delve {
namespace {

// In percent of the hero's power.
constexpr int32_t thorn_ring_damage = 30;
constexpr int32_t spark_stone_damage = 35;
// In percent of full health.
constexpr int32_t wishbone_healing = 3;
constexpr int32_t phoenix_healing = 50;
constexpr int32_t black_hood_health = 15;
constexpr int32_t splinter_damage = 40;

constexpr int32_t loaded_die_odds = 50;
constexpr int32_t leech_jar_percent = 20;
constexpr int32_t gash_bleeding = 3;
/// After so many turns a monster heals no more, so that every fight ends.
constexpr int32_t healing_turns = 10;

SideEffect by(Relic relic) { return {.source = Source::relic, .relic = relic}; }

}  // namespace

void Round::wound(SideEffect note, int32_t damage) {
  if (!bout_.goes_on()) return;
  note.hp = -std::clamp(damage, 1, bout_.fight.hp);
  bout_.fight.hp += note.hp;
  tell(note);
}

void Round::heal_hero(SideEffect note, int32_t hp) {
  note.on_hero = true;
  note.hp = std::min(std::max(hp, 1), bout_.hero.max_hp - bout_.hp);
  if (note.hp == 0 || bout_.hp == 0) return;
  bout_.hp += note.hp;
  tell(note);
}

void Round::heal_monster(Source source, int32_t hp) {
  hp = std::min(hp, bout_.monster.max_hp - bout_.fight.hp);
  if (hp <= 0 || duel_.turn >= healing_turns || !bout_.goes_on()) return;
  bout_.fight.hp += hp;
  tell(SideEffect{.source = source, .hp = hp});
}

void Round::set_off(Trigger trigger) {
  for (const std::optional<Effect>& effect : bout_.effects) {
    if (!effect || effect->when != trigger) continue;
    switch (effect->gives) {
      case Boon::health: heal_hero({Source::item}, effect->amount); break;
      case Boon::focus: gain_focus(effect->amount); break;
      case Boon::ward: add(duel_.ward, effect->amount); break;
      case Boon::damage: wound({Source::item}, effect->amount); break;
      case Boon::bleeding: bleed(effect->amount); break;
    }
  }
}

void Round::open() {
  set_off(Trigger::opening);
  // No fight is over before its first turn.
  bout_.fight.hp = std::max(bout_.fight.hp, 1);
}

void Round::use(Technique technique) {
  duel_.focus -= cost_of(bout_, technique);
  duel_.techniques[index_of(technique)] = duel_.has_used_technique = true;
  tell(SkillUsed{technique});
  if (technique == Technique::gash) bleed(gash_bleeding);
  if (technique == Technique::read) {
    duel_.odds = {};
    duel_.odds[index_of(duel_.target)] = 100;
  }
  if (bout_.has(Relic::spark_stone)) wound(by(Relic::spark_stone), scaled(bout_.hero.power, spark_stone_damage));
}

void Round::wear_limb(Part limb, int32_t damage) {
  int32_t& health = duel_.limbs[index_of(limb)];
  if (health == 0) return;
  health = std::max(0, health - damage);
  if (health == 0) after_break(limb);
}

void Round::after_break(Part limb) {
  const std::optional<Move> move = move_of(bout_);
  tell(LimbBroken{limb, blow_is_due_ && move && move->limb == limb, limbs_broken(duel_)});
  if (limb == Part::arms) duel_.guard.reset();
  if (bout_.has(Relic::wishbone)) heal_hero(by(Relic::wishbone), scaled(bout_.hero.max_hp, wishbone_healing));
  if (bout_.has(Relic::trophy_hook)) gain_focus(1);
  if (bout_.has(Relic::thunder_egg) && !std::exchange(duel_.was_stunned, true)) duel_.stunned = true;
  set_off(Trigger::breaking);
  if (!bout_.has(Relic::splinter)) return;
  // A limb breaks only once, so this goes at most four deep.
  for (const Part other : parts) wear_limb(other, scaled(full_limb(bout_, other), splinter_damage));
}

void Round::hero_strikes(Part part, int32_t force) {
  const Blow blow = hero_blow(bout_, part, force);
  if (account_ != nullptr) account_->blows.push_back(blow);
  bout_.fight.hero_wounds.poised = false;
  bout_.fight.hp = std::max(0, bout_.fight.hp - blow.damage);
  duel_.repeats = duel_.last_hit == part ? std::min(duel_.repeats + 1, most_stacks) : 0;
  duel_.last_hit = part;
  wear_limb(part, limb_damage(bout_, blow.damage));
  if (blow.is_clean()) {
    if (bout_.calling == Calling::reaver) bleed(1);
    if (part == Part::torso && bout_.has(Relic::fish_hook)) bleed(3);
    if (part == Part::legs) add(duel_.leg_hits, 1, most_stacks);
    set_off(Trigger::hit);
  }
  if (bout_.has(Relic::black_hood) && bout_.fight.hp <= scaled(bout_.monster.max_hp, black_hood_health))
    wound(by(Relic::black_hood), bout_.fight.hp);
}

/// The hexer's: the limb that struck takes the blow, and the heavier the stance the worse.
void Round::turn_back(int32_t percent) {
  const int32_t damage = std::min(scaled(scaled(bout_.hero.power, percent), monster_force(bout_)), most_count);
  wound({Source::turned}, damage);
  if (const std::optional<Move> move = move_of(bout_)) wear_limb(move->limb, damage);
}

void Round::take_blow(Blow blow) {
  const int32_t warded = std::min(duel_.ward, blow.damage);
  duel_.ward -= warded;
  blow.damage -= warded;
  const bool saved = blow.damage >= bout_.hp && (duel_.spared || bout_.has(Relic::phoenix_feather));
  if (saved) blow.damage = bout_.hp - 1;
  if (account_ != nullptr) account_->blows.push_back(blow);
  bout_.hp = std::max(0, bout_.hp - blow.damage);
  bout_.escaped = saved && duel_.spared;
  if (saved && !duel_.spared) {
    bout_.relics.reset(index_of(Relic::phoenix_feather));
    heal_hero(by(Relic::phoenix_feather), scaled(bout_.hero.max_hp, phoenix_healing));
  }
}

void Round::after_parry() {
  duel_.misses = 0;
  if (std::ranges::count(duel_.techniques, true) == 0) gain_focus(1);
  if (bout_.has(Relic::loaded_die) && duel_.odds[index_of(duel_.target)] < loaded_die_odds) gain_focus(2);
  if (bout_.calling == Calling::warden || bout_.has(Relic::duelling_glove)) bout_.fight.hero_wounds.poised = true;
  if (bout_.has(Relic::iron_bell)) bout_.fight.monster_wounds.weakened = true;
  if (bout_.has(Relic::thorn_ring)) wound(by(Relic::thorn_ring), scaled(bout_.hero.power, thorn_ring_damage));
  if (bout_.calling == Calling::hexer) turn_back(bout_.figures().turned);
  set_off(Trigger::parry);
}

void Round::after_hurt(int32_t damage) {
  const Trick trick = bout_.has(Relic::snake_stone) ? Trick::none : move_of(bout_).value_or(Move{}).trick;
  if (trick == Trick::venom) add(duel_.venom, std::max(1, scaled(damage, bout_.figures().venom)));
  if (trick == Trick::drain) heal_monster(Source::drain, damage);
  if (trick == Trick::daze && std::exchange(duel_.focus, 0) > 0) tell(SideEffect{Source::daze, true});
  if (bout_.has(Relic::hair_shirt)) gain_focus(1);
  set_off(Trigger::hurt);
}

/// These work wherever the blow lands, and only a broken limb stops them.
void Round::work_own_trick() {
  const Trick trick = move_of(bout_).value_or(Move{}).trick;
  if (trick == Trick::mend) heal_monster(Source::mend, scaled(bout_.monster.max_hp, bout_.figures().mend));
  if (trick != Trick::rouse || !bout_.goes_on()) return;
  add(duel_.roused, 1, most_stacks);
  tell(SideEffect{Source::rouse});
}

void Round::monster_strikes(std::optional<Part> parry, bool dodges) {
  blow_is_due_ = false;
  if (const std::optional<Move> move = move_of(bout_); move && duel_.is_broken(move->limb)) return;
  if (std::exchange(duel_.stunned, false)) return tell(SideEffect{Source::stunned});
  if (duel_.uses(Technique::hex)) return turn_back(bout_.figures().hexed);

  const Part target = duel_.target;
  const bool parried =
      parry && (parry == target || (duel_.uses(Technique::cover) && covered_with(duel_, *parry) == target));
  Blow blow = monster_blow(bout_, target, parried);
  blow.dodged = dodges && !parried;
  if (blow.dodged) blow.damage = 0;
  bout_.fight.monster_wounds.weakened = false;
  take_blow(blow);
  if (!bout_.goes_on()) return;
  if (parry && !parried) add(duel_.misses, 1, most_stacks);
  if (parried) after_parry();
  if (!parried && !blow.dodged) after_hurt(blow.damage);
  work_own_trick();
}

void Round::close(std::optional<Part> parry) {
  if (const int32_t damage = bleeding_damage(bout_); damage > 0 && bout_.goes_on()) {
    wound({Source::bleeding}, damage);
    if (bout_.has(Relic::leech_jar)) heal_hero(by(Relic::leech_jar), scaled(damage, leech_jar_percent));
    const std::optional<Move> move = move_of(bout_);
    if (bout_.has(Relic::salt) && move) wear_limb(move->limb, 2 * damage);
  }
  // Venom never kills.
  if (const int32_t damage = std::min(duel_.venom, bout_.hp - 1); damage > 0 && bout_.goes_on()) {
    bout_.hp -= damage;
    tell(SideEffect{Source::venom, true, -damage});
  }
  duel_.last_parry = parry;
  duel_.techniques = {};
  add(duel_.turn, 1);
}

void Round::play(const std::optional<Strike>& strike, bool dodges) {
  const std::optional<Part> parry = strike ? strike->parry : std::nullopt;
  blow_is_due_ = true;
  if (!hero_goes_first(bout_)) monster_strikes(parry, dodges);
  if (strike) {
    const int32_t force = strike->second_attack ? bout_.tuning->fight.double_attack.value : 100;
    if (bout_.goes_on()) hero_strikes(strike->attack, force);
    if (bout_.goes_on() && strike->second_attack) hero_strikes(*strike->second_attack, force);
  }
  if (blow_is_due_ && bout_.goes_on()) monster_strikes(parry, dodges);
  blow_is_due_ = false;
  close(parry);
}

}  // namespace clew::delve
