#include "games/deep/rules/hunt/angler.hpp"

#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/hits.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "maze/sliding.hpp"

namespace clew::deep {
namespace {

/// One tick of the angler that a player steers.
struct Stalker {
  const Config& config;
  State& state;
  Events& events;
  Creature& self = angler_of(state);
  Hunt& hunt = *state.hunt;
  const StalkerTuning& tuning = config.tuning.hunt->angler;
  const DashTuning& dash = config.tuning.angler.dash;

  void coast() { self.at = slide(config.reef.walls, self.at, self.velocity, radius_of(Kind::angler)); }

  void swim_towards(Point way) {
    Fixed pace = Fixed(config.tuning.angler.speed) / Fixed(config.tuning.fish.speed);
    if (self.rest > 0) pace = pace * tuning.winded_pace;
    if (is_sheltered(config, self.at)) pace = pace * tuning.stung_pace;
    Fish body{.at = self.at, .velocity = self.velocity};
    swim(config.tuning, config.reef, body, way * pace, radius_of(Kind::angler));
    self.at = body.at;
    self.begin(Action::swimming, 0, body.velocity);
  }

  /// It glides to a stop, and then sinks to the middle of its block, where an egg would lie.
  void settle() {
    const Tile tile = maze::tile_at(self.at);
    hunt.still = can_lie_at(config, tile) ? std::min<Ticks>(hunt.still + 1, tuning.settle_ticks) : 0;
    const Ticks left = tuning.settle_ticks - hunt.still;
    if (left > tuning.settle_ticks / 2) return swim_towards({});
    self.at += (centre_of(tile) - self.at) / (left + 1);
    self.begin(left == 0 ? Action::lurking : Action::swimming, 0);
  }

  /// At the fish if it is in sight, and else straight ahead. The aim is taken as the warning starts.
  void wind_up() {
    const bool aims = angler_sees(config, state, state.fish.at) && state.fish.at != self.at;
    if (aims) hunt.facing = with_length(state.fish.at - self.at, 1_fx);
    hunt.sprung = self.action == Action::lurking;
    self.begin(Action::winding_up, hunt.sprung ? tuning.spring_ticks : dash.wind_up_ticks,
               hunt.facing * dash.speed / ticks_per_second);
    events.emplace_back(WindUp{self.id, self.kind});
  }

  void obey(const sim::Input& input) {
    const Point way = sim::movement(input);
    if (way != Point{}) hunt.facing = with_length(way, 1_fx);
    if (input.buttons.has(sim::Button::action) && can_lunge(config, self)) return wind_up();
    if (way == Point{}) return settle();
    hunt.still = 0;
    swim_towards(way);
  }

  void play(const sim::Input& input) {
    count_down(self.rest);
    if (self.action == Action::swimming || self.action == Action::lurking) return obey(input);
    hunt.still = 0;
    if (self.action != Action::winding_up) coast();
    if (self.action == Action::stunned) self.velocity = self.velocity * thrown_drag;
    count_down(self.timer);
    if (self.timer > 0) return;
    if (self.action == Action::winding_up) {
      self.begin(Action::dashing, dash.ticks, self.velocity);
      events.emplace_back(Dash{self.id, self.kind});
      return;
    }
    if (self.action == Action::dashing) self.rest = dash.rest_ticks;
    self.begin(Action::swimming, 0, no_longer_than(self.velocity, config.tuning.angler.speed / ticks_per_second));
  }
};

}  // namespace

bool can_lunge(const Config& config, const Creature& angler) {
  return angler.rest == 0 && !is_sheltered(config, angler.at) &&
         (angler.action == Action::swimming || angler.action == Action::lurking);
}

bool can_lie_at(const Config& config, Tile tile) {
  return !config.reef.trap_at(tile).current && !is_sheltered(config, centre_of(tile));
}

void play_angler(const Config& config, State& state, const sim::Input& input, Events& events) {
  Stalker{config, state, events}.play(input);
}

void land_bite(const Config& config, State& state, Events& events) {
  Creature& angler = angler_of(state);
  const bool touches = state.fish.hp > 0 && within(angler.at, state.fish.at, touch_reach);
  if (!touches || !is_harmful(angler) || is_sheltered(config, state.fish.at) || is_sheltered(config, angler.at)) return;
  const bool ambush = angler.action == Action::lurking || (angler.action != Action::swimming && state.hunt->sprung);
  const int32_t damage = config.tuning.hunt->angler.bite;
  const int32_t swallowed = std::exchange(state.collected, 0);
  Feats& feats = state.hunt->feats[state.hunt->angler()];
  ++feats.bites;
  feats.ambushes += ambush ? 1 : 0;
  feats.swallowed += swallowed;
  wound(config.tuning, state, angler, damage);
  events.emplace_back(Bitten{damage, state.fish.hp, swallowed, ambush});
}

}  // namespace clew::deep
