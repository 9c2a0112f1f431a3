#include "games/deep/rules/hits.hpp"

#include <algorithm>

#include "games/deep/rules/light.hpp"

namespace clew::deep {

void wound(const Tuning& tuning, State& state, Creature& enemy, int32_t damage) {
  Fish& fish = state.fish;
  fish.hp = std::max(0, fish.hp - damage);
  state.last_hit_by = enemy.kind;
  const Point away = fish.at == enemy.at ? Point{1_fx, 0_fx} : fish.at - enemy.at;
  fish.velocity = with_length(away, tuning.fish.knock_speed / ticks_per_second);
  enemy.begin(Action::stunned, pause_of(tuning, enemy.kind), -fish.velocity);
}

void hit(const Tuning& tuning, State& state, Creature& enemy, Events& events) {
  Fish& fish = state.fish;
  wound(tuning, state, enemy, damage_of(enemy.kind));
  events.emplace_back(Hurt{enemy.kind, enemy.id, damage_of(enemy.kind), fish.hp});
  if (enemy.kind == Kind::eel) {
    state.flash = tuning.fish.stun_ticks;
    if (fish.stun == 0) {
      fish.stun = tuning.fish.stun_ticks;
      events.emplace_back(Stunned{});
    }
  }
  if (enemy.kind == Kind::octopus) {
    fish.ink = tuning.fish.ink_ticks;
    events.emplace_back(Inked{});
  }
}

Ticks pause_of(const Tuning& tuning, Kind kind) {
  switch (kind) {
    case Kind::angler: return tuning.angler.pause_ticks;
    case Kind::eel: return tuning.eel.pause_ticks;
    case Kind::octopus: return tuning.octopus.pause_ticks;
    case Kind::barracuda: return tuning.homecoming->barracuda.pause_ticks;
    case Kind::shark: return tuning.homecoming->shark.pause_ticks;
    default: return tuning.jellyfish.pause_ticks;
  }
}

bool is_harmful(const Creature& creature) {
  if (creature.kind == Kind::eel) return is_charged(creature);
  if (creature.kind == Kind::vent) return creature.action == Action::dashing;
  return damage_of(creature.kind) > 0 && creature.action != Action::stunned;
}

bool would_hit(const Fish& fish, const Creature& enemy) {
  return fish.hp > 0 && within(enemy.at, fish.at, fish_radius + radius_of(enemy.kind)) && is_harmful(enemy);
}

void land_hits(const Config& config, State& state, Events& events) {
  for (Creature& enemy : state.creatures) {
    if (would_hit(state.fish, enemy)) hit(config.tuning, state, enemy, events);
  }
}

}  // namespace clew::deep
