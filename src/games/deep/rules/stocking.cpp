#include "games/deep/rules/stocking.hpp"

#include <algorithm>

#include "games/deep/rules/light.hpp"
#include "games/deep/rules/reef_generator.hpp"
#include "maze/distances.hpp"

namespace clew::deep {
namespace {

constexpr int32_t shortest_patrol = 3;
constexpr int32_t longest_patrol = 6;
/// A green jellyfish keeps this far to one side, which leaves the other side free.
constexpr Fixed patrol_lane = 0.13_fx;
/// Two eels any nearer could take turns to stun the fish, and never let it go.
constexpr int32_t eel_spacing = 5;
constexpr int32_t tries_a_tick = 64;

/// The blocks whose distance is at least `least`, leaving out traps while there is any other.
std::vector<Tile> at_least(const Reef& reef, const maze::Distances& distances, int32_t least) {
  std::vector<Tile> clear;
  std::vector<Tile> trapped;
  for (const Tile tile : distances.area()) {
    if (distances[tile] >= least) (reef.traps[tile].any() ? trapped : clear).push_back(tile);
  }
  return clear.empty() ? trapped : clear;
}

/// One of the blocks that are among the farthest from all that are `taken`, to which it is added.
Tile take_lonely_place(const Reef& reef, std::vector<Tile>& taken, Random& random) {
  const maze::Distances distances = distances_from(reef.walls, taken);
  const int32_t farthest = std::ranges::max(distances.cells);
  return taken.emplace_back(random.pick(at_least(reef, distances, (farthest + 1) / 2)));
}

void lay_patrol(const Reef& reef, Creature& jellyfish, Random& random) {
  const int32_t length = random.between(shortest_patrol, longest_patrol);
  maze::Flood flood;
  flood.spread(
      reef.walls.area(), maze::tile_at(jellyfish.at), [&](Tile /*from*/, Tile to) { return is_open(reef.walls, to); },
      [&](Tile tile) { return flood.distances()[tile] == length; });
  const Fixed lane_x = random.chance(1, 2) ? patrol_lane : -patrol_lane;
  const Point lane{lane_x, random.chance(1, 2) ? patrol_lane : -patrol_lane};
  jellyfish.at += lane;
  jellyfish.other_post = jellyfish.at;
  jellyfish.post = centre_of(flood.reached().back()) + lane;
}

void dig_den(const Reef& reef, Creature& eel, Random& random) {
  const Tile tile = maze::tile_at(eel.at);
  auto sides = maze::directions;
  random.shuffle(sides);
  const auto* rock =
      std::ranges::find_if(sides, [&](Direction side) { return !is_open(reef.walls, step(tile, side)); });
  if (rock != sides.end()) eel.at += centre_of(step({}, *rock)) * (0.49_fx - radius_of(Kind::eel));
  eel.post = eel.at;
  eel.action = Action::lurking;
}

bool is_far_from_eels(const State& state, Tile tile) {
  return std::ranges::none_of(state.creatures, [&](const Creature& it) {
    return it.kind == Kind::eel && chebyshev(maze::tile_at(it.at), tile) < eel_spacing;
  });
}

void add_enemies(const ReefTuning& tuning, const Reef& reef, bool with_angler, State& state, Random& random) {
  const maze::Distances from_home = distances_from(reef.walls, reef.home);
  const int32_t farthest = std::ranges::max(from_home.cells);
  if (with_angler)
    add_creature(reef, state, Kind::angler, random.pick(at_least(reef, from_home, farthest * 3 / 4)), random);

  std::vector<Tile> places = at_least(reef, from_home, std::min<int32_t>(tuning.safe_distance, farthest * 2 / 3));
  random.shuffle(places);
  std::vector<Kind> kinds(scaled_to(reef, tuning.eels), Kind::eel);
  kinds.insert(kinds.end(), scaled_to(reef, tuning.octopuses), Kind::octopus);
  for (int32_t left = scaled_to(reef, tuning.jellyfish); left > 0; --left) {
    kinds.push_back(left % 2 == 0 ? Kind::jellyfish_blue : Kind::jellyfish_green);
  }
  for (size_t index = 0; index < kinds.size(); ++index) {
    const auto place = places.begin() + static_cast<std::ptrdiff_t>(index % places.size());
    if (kinds[index] == Kind::eel) {
      const auto lonely = std::find_if(place, places.end(), [&](Tile tile) { return is_far_from_eels(state, tile); });
      if (lonely != places.end()) std::iter_swap(place, lonely);
    }
    add_creature(reef, state, kinds[index], *place, random);
  }
}

/// Beside an egg if it can be, so that the last eggs are the best guarded.
std::optional<Tile> hidden_place(const Config& config, State& state) {
  const maze::Walls& walls = config.reef.walls;
  const Difficulty difficulty = difficulty_at(config.tuning, state.collected);
  const Fixed near = std::max({difficulty.sight, glow_reach, state.flash > 0 ? flash_reach : 0_fx}) + 1.5_fx;
  for (int32_t attempt = 0; attempt < tries_a_tick; ++attempt) {
    const bool by_an_egg = attempt < tries_a_tick / 2 && !state.eggs.empty();
    const maze::Area area = by_an_egg ? maze::Area::around(state.random.pick(state.eggs), 1) : walls.area();
    const int32_t x = state.random.below(area.w);
    const Tile tile{area.x + x, area.y + state.random.below(area.h)};
    const Point at = centre_of(tile);
    if (!is_open(walls, tile) || within(at, state.fish.at, near)) continue;
    if (!within(at, state.fish.at, shine_reach(difficulty) + 1_fx) || !can_see(walls, state.fish.at, at)) return tile;
  }
  return std::nullopt;
}

}  // namespace

Creature& add_creature(const Reef& reef, State& state, Kind kind, Tile tile, Random& random) {
  const Point at = centre_of(tile);
  Creature creature{
      .id = static_cast<int32_t>(state.creatures.size()), .kind = kind, .at = at, .post = at, .other_post = at};
  if (kind == Kind::jellyfish_green) lay_patrol(reef, creature, random);
  if (kind == Kind::eel) dig_den(reef, creature, random);
  return state.creatures.emplace_back(creature);
}

State stock_reef(const Tuning& tuning, const Reef& reef, Random& random) {
  const ReefTuning& counts = tuning.reef;
  State state{.fish = {.at = centre_of(reef.home)}};
  std::vector<Tile> taken{reef.home};
  for (int32_t turtle = 0; turtle < counts.turtles; ++turtle) {
    const Tile place = take_lonely_place(reef, taken, random);
    add_creature(reef, state, Kind::turtle, place, random).eggs = counts.eggs_per_turtle;
  }
  while (eggs_left(state) < counts.eggs) state.eggs.push_back(take_lonely_place(reef, taken, random));
  add_enemies(counts, reef, !tuning.homecoming, state, random);
  return state;
}

void reinforce(const Config& config, State& state) {
  while (!state.due.empty()) {
    const std::optional<Tile> place = hidden_place(config, state);
    if (!place) return;
    add_creature(config.reef, state, state.due.back(), *place, state.random);
    state.due.pop_back();
  }
}

}  // namespace clew::deep
