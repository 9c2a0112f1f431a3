#include "games/deep/rules/fish.hpp"

#include "games/deep/rules/stocking.hpp"
#include "maze/sliding.hpp"

namespace clew::deep {
namespace {

/// How far off the middle of its block the fish must be for an opening on that side to draw it in.
constexpr Fixed corner_help = 0.12_fx;
constexpr Fixed against_rock = 0.3_fx;

/// Turns a straight push against rock towards an opening that it only just misses.
Point round_corner(const maze::Walls& walls, Point at, Point way) {
  if ((way.x == 0_fx) == (way.y == 0_fx)) return way;
  const Tile here = maze::tile_at(at);
  const Direction ahead = maze::direction_to({}, {way.x.raw, way.y.raw});
  const Point offset = at - centre_of(here);
  const auto towards = [&](Direction side) { return dot(offset, centre_of(step({}, side))); };
  if (is_open(walls, step(here, ahead)) || towards(ahead) < against_rock) return way;
  for (const Direction side : {turned(ahead, 1), turned(ahead, -1)}) {
    const Tile beside = step(here, side);
    if (towards(side) > corner_help && is_open(walls, beside) && is_open(walls, step(beside, ahead))) {
      return with_length(centre_of(step(step({}, side), ahead)), length(way));
    }
  }
  return way;
}

void collect(const Config& config, State& state, Point at, bool from_turtle, Events& events) {
  const DifficultyTuning& tuning = config.tuning.difficulty;
  const int32_t eggs = ++state.collected;
  for (int32_t added = 0; added < tuning.jellyfish_per_egg; ++added) {
    state.due.push_back((eggs + added) % 2 == 0 ? Kind::jellyfish_blue : Kind::jellyfish_green);
  }
  if (eggs == tuning.second_angler_eggs) state.due.push_back(Kind::angler);
  reinforce(config, state);
  events.emplace_back(egg_collected(config.tuning, state, at, from_turtle));
  if (!config.trial && medal_for(eggs) != medal_for(eggs - 1)) events.emplace_back(MedalEarned{medal_for(eggs)});
}

}  // namespace

void swim(const Tuning& tuning, const Reef& reef, Fish& fish, Point way, Fixed radius) {
  const Trap trap = reef.trap_at(maze::tile_at(fish.at));
  const Fixed top_speed = (trap.kelp ? tuning.fish.speed * tuning.reef.kelp_speed : Fixed(tuning.fish.speed));
  const Point wanted = fish.stun > 0 ? Point{} : round_corner(reef.walls, fish.at, way) * top_speed / ticks_per_second;
  const Point change = (wanted - fish.velocity) * tuning.fish.grip;
  fish.velocity = change == Point{} ? wanted : fish.velocity + change;
  Point move = fish.velocity;
  if (trap.current) move += centre_of(step({}, *trap.current)) * tuning.reef.current_speed / ticks_per_second;
  fish.at = slide(reef.walls, fish.at, move, radius);
}

EggCollected egg_collected(const Tuning& tuning, const State& state, Point at, bool from_turtle) {
  const Difficulty now = difficulty_at(tuning, state.collected);
  const std::string colour(angler_colours[angler_stage(state.collected)]);
  return {state.collected,    at.x,  at.y, from_turtle, now.sight, now.enemy_light, now.enemy_speed,
          enemy_count(state), colour};
}

void collect_eggs(const Config& config, State& state, Events& events) {
  const auto touches = [&](Point at) { return within(at, state.fish.at, touch_reach); };
  const auto egg = std::ranges::find_if(state.eggs, [&](Tile tile) { return touches(centre_of(tile)); });
  if (egg != state.eggs.end()) {
    const Point at = centre_of(*egg);
    state.eggs.erase(egg);
    collect(config, state, at, false, events);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): each egg adds creatures.
  for (size_t index = 0; index < state.creatures.size(); ++index) {
    while (state.creatures[index].eggs > 0 && touches(state.creatures[index].at)) {
      --state.creatures[index].eggs;
      collect(config, state, state.creatures[index].at, true, events);
    }
  }
}

bool is_home(const Config& config, const State& state) {
  return within(state.fish.at, centre_of(config.reef.home), home_reach);
}

bool can_heal(const Tuning& tuning, const State& state) {
  return !state.healed && state.fish.hp + tuning.fish.heal <= full_health;
}

void visit_home(const Config& config, State& state, bool stay, Events& events) {
  if (!is_home(config, state)) return;
  if (can_heal(config.tuning, state)) {
    state.healed = true;
    state.fish.hp += config.tuning.fish.heal;
    events.emplace_back(Healed{state.fish.hp});
  }
  state.stayed_home = stay && state.collected > 0;
}

}  // namespace clew::deep
