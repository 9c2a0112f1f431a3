#include "games/deep/rules/homecoming/egg_string.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "maze/distances.hpp"

namespace clew::deep {
namespace {

constexpr int32_t nearest_scatter = 2;
constexpr int32_t farthest_scatter = 4;
constexpr Fixed scatter_spread = 0.25_fx;
constexpr int32_t nursed_per_egg = 3;
/// The shortest string that the twin joins.
constexpr int32_t twins_string = 4;

void add_to_string(const Config& config, State& state, Point at, bool from_turtle, Events& events) {
  ++state.collected;
  events.emplace_back(egg_collected(config.tuning, state, at, from_turtle));
}

/// The blocks a few steps from the fish, or else its own.
std::vector<Tile> scatter_places(const Reef& reef, Point from) {
  maze::Flood flood;
  flood.spread(
      reef.walls.area(), maze::tile_at(from),
      [&](Tile last, Tile to) { return flood.distances()[last] < farthest_scatter && is_open(reef.walls, to); },
      [](Tile) { return false; });
  std::vector<Tile> places = flood.reached();
  std::erase_if(places, [&](Tile tile) { return flood.distances()[tile] < nearest_scatter; });
  return places.empty() ? flood.reached() : places;
}

}  // namespace

int32_t worth_of(const Homecoming& run, int32_t eggs) {
  const int32_t counted = eggs + (run.has(Hatchling::twin) && eggs >= twins_string ? 1 : 0);
  return counted * counted;
}

void gather_eggs(const Config& config, State& state, Events& events) {
  const auto take = [&](Point at, bool from_turtle) {
    const bool touched = within(at, state.fish.at, touch_reach);
    if (touched) add_to_string(config, state, at, from_turtle, events);
    return touched;
  };
  std::erase_if(state.eggs, [&](Tile egg) { return take(centre_of(egg), false); });
  std::erase_if(state.homecoming->stay.scattered, [&](const Passing& egg) { return take(egg.at, false); });
  for (Creature& turtle : state.creatures) {
    while (turtle.eggs > 0 && take(turtle.at, true)) --turtle.eggs;
  }
}

void scatter_eggs(const Config& config, State& state, int32_t damage, Events& events) {
  const StringTuning& tuning = config.tuning.homecoming->string;
  const int32_t whole = tuning.scattering_damage;
  const int32_t eggs = std::min(state.collected, (state.collected * damage + whole - 1) / whole);
  if (eggs == 0) return;
  state.collected -= eggs;
  events.emplace_back(EggsScattered{eggs});
  const std::vector<Tile> places = scatter_places(config.reef, state.fish.at);
  for (int32_t egg = 0; egg < eggs; ++egg) {
    Point at = centre_of(state.random.pick(places));
    at.x += state.random.between(-scatter_spread, scatter_spread);
    at.y += state.random.between(-scatter_spread, scatter_spread);
    if (egg == 0 && state.homecoming->has(Hatchling::fetcher)) {
      add_to_string(config, state, at, false, events);
    } else {
      state.homecoming->stay.scattered.push_back({at, tuning.sink_ticks});
    }
  }
}

void hatch_eggs(const Config& config, State& state, Events& events) {
  if (state.collected == 0 || !is_home(config, state)) return;
  Homecoming& run = *state.homecoming;
  const int32_t eggs = std::exchange(state.collected, 0);
  const int32_t short_of_quota = quota_of(config.tuning, run) - run.stay.eggs_home;
  run.stay.eggs_home += eggs;
  run.hatched += eggs;
  run.longest_string = std::max(run.longest_string, eggs);
  run.score += worth_of(run, eggs);
  events.emplace_back(EggsHatched{eggs, worth_of(run, eggs), run.score});
  if (short_of_quota > 0 && eggs >= short_of_quota) events.emplace_back(QuotaMet{level_of(run.reef)});
  if (run.has(Hatchling::nurse) && state.fish.hp < full_health) {
    state.fish.hp = std::min(full_health, state.fish.hp + eggs * nursed_per_egg);
    events.emplace_back(Healed{state.fish.hp});
  }
}

std::optional<Point> scouted_egg(const State& state) {
  if (!state.homecoming || !state.homecoming->has(Hatchling::scout) || state.eggs.empty()) return std::nullopt;
  const auto far = [&](Tile egg) { return raw_length_squared(centre_of(egg) - state.fish.at); };
  return centre_of(*std::ranges::min_element(state.eggs, {}, far));
}

}  // namespace clew::deep
