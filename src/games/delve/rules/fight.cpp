#include "games/delve/rules/fight.hpp"

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/duel.hpp"
#include "games/delve/rules/relics/quest.hpp"

namespace clew::delve {
namespace {

/// One turn's blows. Agility stays as it was when the turn began; a hit on the legs tells on the next one.
class Exchange {
 public:
  Exchange(const Config& config, State& state)
      : config_(config),
        state_(state),
        fight_(*state.fight),
        hero_(hero_in_fight(config, state)),
        monster_(monster_in_fight(config, state.level, fight_)),
        pick_(pick_parts(config, fight_, state.monster_mind)) {
    note_sighting(state.bestiary, fight_, pick_);
    fight_.hero_wounds.hobbled = fight_.monster_wounds.hobbled = false;
  }

  MonsterPick pick() const { return pick_; }
  bool hero_first() const { return hero_strikes_first(config_.tuning.fight, hero_, monster_); }
  bool both_stand() const { return state_.hero.hp > 0 && fight_.hp > 0; }

  Blow hero_strikes(Part part, int32_t force) {
    spend(hero_.wounds, fight_.hero_wounds);
    Blow blow = rolled_blow(config_.tuning.fight, hero_, monster_, part, force, part == pick_.parry, state_.luck);
    blow.by_hero = true;
    if (blow.parried > 0 && knack_of(config_, fight_) == Knack::riposte) fight_.monster_wounds.poised = true;
    return land(blow, fight_.hp, fight_.monster_wounds);
  }

  Blow monster_strikes(std::optional<Part> parry) {
    spend(monster_.wounds, fight_.monster_wounds);
    const Stance* stance = stance_of(config_, fight_);
    const Blow blow = rolled_blow(config_.tuning.fight, monster_, hero_, pick_.attack,
                                  stance != nullptr ? stance->force.value : 100, parry == pick_.attack, state_.luck);
    if (blow.parried > 0) fight_.hero_wounds.poised = true;
    return land(blow, state_.hero.hp, fight_.hero_wounds);
  }

 private:
  /// Moves what lasts for one blow into that blow.
  static void spend(Wounds& of_blow, Wounds& kept) {
    of_blow.weakened = std::exchange(kept.weakened, false);
    of_blow.poised = std::exchange(kept.poised, false);
  }

  static Blow land(const Blow& blow, int32_t& hp, Wounds& wounds) {
    hp = std::max(0, hp - blow.damage);
    if (blow.is_clean() && blow.part == Part::arms) wounds.weakened = true;
    if (blow.is_clean() && blow.part == Part::legs) wounds.hobbled = true;
    return blow;
  }

  const Config& config_;
  State& state_;
  Fight& fight_;
  Fighter hero_;
  Fighter monster_;
  MonsterPick pick_;
};

void end_turn(const Config& config, State& state, std::span<const Blow> blows, Events& events) {
  if (state.hero.hp == 0) return;
  if (state.fight->hp > 0) {
    if (const int32_t hp = work_knack(config, state.level, *state.fight, blows)) events.emplace_back(MonsterHealed{hp});
    return take_stance(config, *state.fight, state.monster_mind);
  }
  win_fight(config, state, events);
}

void suffer_free_blow(const Config& config, State& state, Events& events) {
  if (state.quest) return duel_turn(config, state, std::nullopt, events);
  const Blow blow = Exchange(config, state).monster_strikes(std::nullopt);
  events.emplace_back(FreeBlow{blow});
  end_turn(config, state, std::array{blow}, events);
}

}  // namespace

void start_fight(const Config& config, State& state, int32_t species, Modifier modifier, Encounter encounter,
                 Events& events) {
  Fight fight{species, modifier, encounter};
  fight.hp = monster_in_fight(config, state.level, fight).max_hp;
  if (!state.quest) take_stance(config, fight, state.monster_mind);
  state.fight = fight;
  state.last_species = species;
  state.steps = 0;
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  events.emplace_back(FightStarted{config.species[species].name, modifier, encounter, labyrinth.distance(state.at()),
                                   labyrinth.length()});
  if (state.quest) begin_duel(config, state, events);
}

void win_fight(const Config& config, State& state, Events& events) {
  const Fight won = *std::exchange(state.fight, std::nullopt);
  if (won.encounter != Encounter::ambush) spend_site(config, state);
  collect_spoils(config, state, won, events);
  if (state.quest && won.encounter != Encounter::ambush) claim_prize(config, state, won.encounter, events);
}

bool can_wave_off(const Config& config, const State& state) {
  const FightTuning& tuning = config.tuning.fight;
  if (state.fight->encounter != Encounter::ambush || (state.quest && state.quest->dark > 0)) return false;
  const Fighter hero = as_fighter(config, state.hero);
  const Fighter monster = monster_in_fight(config, state.level, {state.fight->species, state.fight->modifier});
  const int32_t dealt = plain_blow(tuning, hero, monster, Part::torso, 100, false).damage;
  const int64_t taken = plain_blow(tuning, monster, hero, Part::torso, 100, false).damage;
  return taken * ((monster.max_hp + dealt - 1) / dealt) <= scaled(hero.max_hp, tuning.wave_off);
}

void wave_off(const Config& config, State& state, Events& events) {
  events.emplace_back(WavedOff{config.species[state.fight->species].name});
  win_fight(config, state, events);
}

void fight_turn(const Config& config, State& state, const Strike& strike, Events& events) {
  if (state.quest) return duel_turn(config, state, strike, events);
  Exchange exchange(config, state);
  FightTurn turn{.loadout = loadout_of(config, state.hero),
                 .attacks = {strike.attack},
                 .parry = strike.parry,
                 .monster_attack = exchange.pick().attack,
                 .monster_parry = exchange.pick().parry};
  if (strike.second_attack) turn.attacks.push_back(*strike.second_attack);
  if (const Stance* stance = stance_of(config, *state.fight)) turn.foretold = stance->strikes;

  const int32_t force = strike.second_attack ? config.tuning.fight.double_attack.value : 100;
  if (!exchange.hero_first()) turn.blows.push_back(exchange.monster_strikes(strike.parry));
  for (const Part part : turn.attacks) {
    if (exchange.both_stand()) turn.blows.push_back(exchange.hero_strikes(part, force));
  }
  if (exchange.hero_first() && exchange.both_stand()) turn.blows.push_back(exchange.monster_strikes(strike.parry));

  for (const Blow& blow : turn.blows) (blow.by_hero ? turn.dealt : turn.taken) += blow.damage;
  events.emplace_back(turn);
  end_turn(config, state, turn.blows, events);
}

void drink(const Config& config, State& state, Events& events) {
  --state.hero.potions;
  events.emplace_back(Healed{Cure::potion, heal(config, state.hero, config.tuning.hero.potion_heals)});
  if (state.fight && !state.hero.has(Relic::hip_flask)) suffer_free_blow(config, state, events);
}

void flee(const Config& config, State& state, Events& events) {
  const int32_t chance = flee_chance(config.tuning.fight, hero_in_fight(config, state),
                                     monster_in_fight(config, state.level, *state.fight));
  const bool escaped = state.luck.chance(chance, 100);
  events.emplace_back(Fled{escaped});
  if (escaped) {
    // Or a lair's limbs could be broken again and again for nothing.
    if (state.quest && state.fight->encounter == Encounter::lair) burn_candle(state, events);
    state.fight.reset();
  } else {
    suffer_free_blow(config, state, events);
  }
}

}  // namespace clew::delve
