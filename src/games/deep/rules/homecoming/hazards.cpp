#include "games/deep/rules/homecoming/hazards.hpp"

#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/reef_generator.hpp"
#include "games/deep/rules/stocking.hpp"
#include "maze/distances.hpp"
#include "maze/sight.hpp"

namespace clew::deep {
namespace {

constexpr std::array<Kind, reef_count> natives{Kind::barracuda, Kind::shrimp, Kind::shark};
constexpr int32_t nearest_hazard = 4;
constexpr Fixed shrimp_sight = 2.8_fx;
constexpr Ticks shrimp_warning = 40;

/// The blocks with no trap that are `steps` or more from home, or else the farthest, in a random order.
std::vector<Tile> places_beyond(const Reef& reef, int32_t steps, Random& random) {
  const maze::Distances from_home = distances_from(reef.walls, reef.home);
  steps = std::min(steps, std::ranges::max(from_home.cells));
  std::vector<Tile> places = open_tiles(reef.walls);
  std::erase_if(places, [&](Tile tile) { return from_home[tile] < steps || reef.traps[tile].any(); });
  random.shuffle(places);
  return places;
}

void work_vent(const HazardsTuning& tuning, Creature& vent) {
  if (vent.action == Action::lurking) return vent.begin(Action::winding_up, tuning.vent_warning_ticks);
  if (vent.action == Action::winding_up) return vent.begin(Action::dashing, tuning.vent_ticks);
  vent.begin(Action::lurking, tuning.vent_rest_ticks);
}

/// It raises its claw at a light, and snaps it if the light is still there a moment later.
void work_shrimp(const Config& config, State& state, Creature& shrimp, Events& events) {
  const bool sees_light = within(shrimp.at, state.fish.at, shrimp_sight) && !is_covered(config, state) &&
                          !state.homecoming->stay.doused && can_see(config.reef.walls, shrimp.at, state.fish.at);
  if (!sees_light) return shrimp.begin(Action::lurking, 0);
  if (shrimp.action != Action::winding_up) return shrimp.begin(Action::winding_up, shrimp_warning);
  shrimp.begin(Action::lurking, config.tuning.homecoming->hazards.shrimp_rest_ticks);
  make_noise(config.tuning, state, state.fish.at);
  events.emplace_back(Snapped{shrimp.id});
}

}  // namespace

void lay_hazards(const Tuning& tuning, ReefKind kind, Reef& reef, Random& random) {
  if (kind == ReefKind::vents) return;
  int32_t left = scaled_to(reef, tuning.homecoming->reefs.hazards[index_of(kind)]);
  for (const Tile tile : places_beyond(reef, nearest_hazard, random)) {
    if (left-- == 0) return;
    (kind == ReefKind::forest ? reef.traps[tile].bloom : reef.traps[tile].net) = true;
  }
}

void add_natives(const Tuning& tuning, ReefKind kind, const Reef& reef, State& state, Random& random) {
  const ReefsTuning& counts = tuning.homecoming->reefs;
  const auto add = [&](Kind added, int32_t count) {
    const int32_t steps = is_hunter(added) ? 2 * tuning.reef.safe_distance : nearest_hazard;
    for (const Tile tile : places_beyond(reef, steps, random)) {
      if (count-- == 0) return;
      Creature& it = add_creature(reef, state, added, tile, random);
      if (is_hunter(added)) it.mind = Mind{.goal = it.at};
      if (added == Kind::vent) it.begin(Action::lurking, random.below(tuning.homecoming->hazards.vent_rest_ticks));
    }
  };
  const size_t index = index_of(kind);
  add(Kind::angler, counts.anglers[index]);
  add(natives[index], counts.natives[index]);
  if (kind == ReefKind::vents) add(Kind::vent, scaled_to(reef, counts.hazards[index]));
}

void work_hazards(const Config& config, State& state, Events& events) {
  const HazardsTuning& tuning = config.tuning.homecoming->hazards;
  const Trap trap = config.reef.trap_at(maze::tile_at(state.fish.at));
  if (trap.net) state.homecoming->met.add(name_of(Entry::net));
  if (trap.bloom) {
    state.homecoming->met.add(name_of(Entry::bloom));
    state.homecoming->stay.glitter = tuning.glitter_ticks;
  }
  for (Creature& it : state.creatures) {
    if (!is_rooted(it.kind)) continue;
    it.velocity = {};
    count_down(it.timer);
    if (it.timer > 0) continue;
    if (it.kind == Kind::vent) {
      work_vent(tuning, it);
    } else {
      work_shrimp(config, state, it, events);
    }
  }
}

}  // namespace clew::deep
