// The result, the state and the level, as programs read them.
#include "core/codec.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/hunt/hunt.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {
namespace {

Value entities(const Config& config, const State& state) {
  Value list = Value::list({sim::entity("start", centre_of(config.reef.home))});
  for (const Tile egg : state.eggs) list.push(sim::entity("egg", centre_of(egg)));
  const Fixed dimming = difficulty_at(config.tuning, state.collected).enemy_light;
  for (const Creature& creature : state.creatures) {
    Value entry = sim::entity(name_of(creature.kind), creature.at);
    entry.set("id", creature.id).set("action", name_of(creature.action));
    entry.set("light", encode(light_of(creature) * dimming)).set("visible", is_visible(config, state, creature));
    if (creature.mind) entry.set("awareness", name_of(creature.mind->awareness)).set("blind", creature.mind->blind > 0);
    if (creature.kind == Kind::turtle) entry.set("eggs", creature.eggs);
    if (creature.kind == Kind::jellyfish_green)
      entry.set("patrol", encode(std::array{creature.other_post, creature.post}));
    list.push(std::move(entry));
  }
  for (const Tile tile : config.reef.traps.area()) {
    const Trap trap = config.reef.traps[tile];
    if (trap.kelp) list.push(sim::entity("kelp", centre_of(tile)));
    if (trap.bloom) list.push(sim::entity("bloom", centre_of(tile)));
    if (trap.net) list.push(sim::entity("net", centre_of(tile)));
    if (!trap.current) continue;
    const Tile push = step({}, *trap.current);
    list.push(sim::entity("current", centre_of(tile))
                  .set("direction", name_of(*trap.current))
                  .set("dx", push.x)
                  .set("dy", push.y));
  }
  return list;
}

sim::Tally tally_standard(const State& state) {
  return {
      state.collected,
      Value::map({{"eggs", state.collected}, {"hp", state.fish.hp}, {"medal", name_of(medal_for(state.collected))}}),
      {state.fish.hp, -state.ticks}};
}

}  // namespace

sim::Tally Rules::tally(const Config& /*config*/, const State& state) {
  if (state.hunt) return tally_hunt(state);
  sim::Tally tally = state.homecoming ? tally_homecoming(state) : tally_standard(state);
  if (state.fish.hp == 0 && state.last_hit_by) tally.details.set("cause", name_of(*state.last_hit_by));
  return tally;
}

Value Rules::report(const Config& whole, const State& state) {
  const Config& config = current_reef(whole, state);
  const Difficulty now = difficulty_at(config.tuning, state.collected);
  const Fish& fish = state.fish;
  Value report = Value::map({{"level", 1},
                             {"hp", fish.hp},
                             {"eggs", state.collected},
                             {"stunned", fish.stun > 0},
                             {"inked", fish.ink > 0},
                             {"healed", state.healed},
                             {"sight", encode(sight_of(config.tuning, state).lantern)},
                             {"enemy_light", encode(now.enemy_light)},
                             {"enemy_speed", encode(now.enemy_speed)},
                             {"enemy_count", enemy_count(state)},
                             {"angler_colour", angler_colours[angler_stage(state.collected)]},
                             {"player", encode(fish.at).set("heading", encode(heading_of(fish.velocity)))},
                             {"entities", entities(config, state)}});
  if (state.homecoming) add_homecoming_state(config, state, report);
  if (state.hunt) add_hunt_state(config, state, report);
  return report;
}

sim::Level Rules::level(const Config& whole, int32_t number) {
  const Config& config = whole.later_reefs.empty() ? whole : reef_of_level(whole, number);
  return {to_rows(config.reef.walls), entities(config, config.start)};
}

}  // namespace clew::deep
