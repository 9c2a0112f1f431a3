#include "games/delve/rules/relics/quest.hpp"

#include <algorithm>

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/relics/combinations.hpp"
#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {
namespace {

constexpr int32_t points_a_relic = 100;
constexpr int32_t points_a_health_percent = 3;
constexpr int32_t points_a_candle_step = 3;
constexpr int32_t draught_margin = 3;
constexpr int32_t felt_soles_healing = 10;
constexpr int32_t tallow_healing = 20;
constexpr int32_t tallow_wax = 6;

bool needs_blood(Relic relic) { return relic == Relic::leech_jar || relic == Relic::salt || relic == Relic::red_moon; }

void take_relic(const Config& config, State& state, Relic relic, Events& events) {
  state.hero.build->relics.push_back(relic);
  add(state.score, points_a_relic);
  if (relic == Relic::map_scrap) ink_whole_map(config, state);
  if (relic == Relic::hip_flask) add(state.hero.potions, 1, most_supplies);
  for (const auto& [id, one, other] : combinations) {
    if ((relic != one && relic != other) || !state.hero.has(one) || !state.hero.has(other)) continue;
    state.quest->met.add(id);
    events.emplace_back(Combined{std::string(id)});
  }
}

void set_out_as(const Config& config, State& state, Calling calling) {
  state.hero = new_hero(config, calling);
  if (!config.kit) return;
  state.hero.build->relics = config.kit->relics;
  if (state.hero.has(Relic::hip_flask)) add(state.hero.potions, 1, most_supplies);
}

}  // namespace

EachLabyrinth<Region> draw_regions(Seed seed) {
  Random random = Random::stream(seed, "regions");
  EachLabyrinth<Region> regions{};
  for (int32_t index = 0; index < labyrinth_count; ++index)
    regions[index] = every<Region>[regions_a_labyrinth * index + random.below(regions_a_labyrinth)];
  return regions;
}

void begin_quest(const Config& config, State& state) {
  Quest& quest = state.quest.emplace();
  if (config.kit && config.kit->calling) return set_out_as(config, state, *config.kit->calling);
  for (const Calling calling : every<Calling>) quest.offer.options.push_back(static_cast<int32_t>(calling));
}

bool draws_blood(const Config& config, const Hero& hero) {
  return hero.build->calling == Calling::reaver || hero.has(Relic::fish_hook) ||
         std::ranges::any_of(hero.worn, [&](const std::optional<Item>& item) {
           return item && effect_of(config, *item).value_or(Effect{}).gives == Boon::bleeding;
         });
}

void offer_relics(const Config& config, State& state, Events& events) {
  std::vector<int32_t> weights(every<Calling>.size(), 0);
  const bool bloody = draws_blood(config, state.hero);
  for (const Relic relic : every<Relic>)
    weights.push_back(state.hero.has(relic) || (needs_blood(relic) && !bloody) ? 0 : 1);
  const sim::Offered offered = state.quest->offer.open(option_ids, std::move(weights), state.luck);
  if (has_offer(state)) events.emplace_back(offered);
}

void take_option(const Config& config, State& state, int32_t place, Events& events) {
  const int32_t option = *state.quest->offer.take({.choice = place});
  events.emplace_back(sim::Picked{std::string(option_ids[option])});
  state.quest->met.add(option_ids[option]);
  if (const std::optional<Relic> relic = relic_at(option)) return take_relic(config, state, *relic, events);
  set_out_as(config, state, every<Calling>[option]);
  enter_labyrinth(config, state, state.level);
}

int32_t full_candle(const Config& config, const State& state) {
  const RelicsTuning& figures = *config.tuning.relics;
  return scaled(labyrinth_of(config, state).length(), figures.candle) + figures.candle_spare;
}

void light_candle(const Config& config, State& state) {
  state.quest->candle = full_candle(config, state);
  state.quest->dark = 0;
  state.quest->knows_the_way = false;
  if (state.hero.has(Relic::map_scrap)) ink_whole_map(config, state);
}

void add_wax(State& state, int32_t steps) {
  add(state.quest->candle, steps);
  if (steps > 0) state.quest->dark = 0;
}

void burn_candle(State& state, Events& events) {
  Quest& quest = *state.quest;
  if (quest.candle == 0) return add(quest.dark, 1);
  if (--quest.candle == 0) events.emplace_back(CandleOut{state.level});
}

void feel_draught(const Config& config, State& state, Events& events) {
  if (state.quest->knows_the_way) return;
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  const maze::Distances to_stairs = distances_from(labyrinth.walls, labyrinth.exit);
  const int32_t moves = to_stairs[state.at()] / stride;
  if (state.quest->candle > moves + draught_margin) return;
  state.quest->knows_the_way = true;
  events.emplace_back(Draught{moves});
  for (Tile chamber = state.at(); chamber != labyrinth.exit;) {
    const auto is_nearer = [&](Direction way) {
      return labyrinth.leads(chamber, way) && to_stairs[step(chamber, way)] < to_stairs[chamber];
    };
    chamber = step(chamber, *std::ranges::find_if(maze::directions, is_nearer), stride);
    state.known[chamber] = std::max(state.known[chamber], Known::seen);
  }
}

void step_by_candle(const Config& config, State& state, Tile next, Events& events) {
  const bool winds_back = std::ranges::count(state.thread, next) > 0;
  if (!winds_back || !state.hero.has(Relic::beeswax)) burn_candle(state, events);
  if (!state.hero.has(Relic::felt_soles) || std::ranges::count(labyrinth_of(config, state).dead_ends, next) == 0)
    return;
  state.steps = 0;
  if (state.known[next] == Known::visited) return;
  events.emplace_back(SideEffect{Source::relic, true, heal(config, state.hero, felt_soles_healing), Relic::felt_soles});
}

void ink_whole_map(const Config& config, State& state) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  for (const Tile tile : state.known.area()) {
    if (labyrinth.is_chamber(tile)) state.known[tile] = std::max(state.known[tile], Known::seen);
  }
}

void claim_prize(const Config& config, State& state, Encounter encounter, Events& events) {
  if (encounter == Encounter::lair && state.hero.has(Relic::tallow)) {
    add_wax(state, tallow_wax);
    events.emplace_back(SideEffect{Source::relic, true, heal(config, state.hero, tallow_healing), Relic::tallow});
  }
  const bool ends_run = encounter == Encounter::boss && state.level == std::ssize(config.labyrinths);
  const bool too_dark = encounter == Encounter::lair && state.quest->dark > 0;
  if (!ends_run && !too_dark) offer_relics(config, state, events);
}

int32_t points_at_stairs(const Config& config, const State& state) {
  const int32_t health = 100 * state.hero.hp / as_fighter(config, state.hero).max_hp;
  return points_a_health_percent * health + points_a_candle_step * state.quest->candle;
}

}  // namespace clew::delve
