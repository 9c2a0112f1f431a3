#include "games/guard/rules/needs.hpp"

#include "games/guard/rules/siege/gifts.hpp"
#include "games/guard/rules/sisters/basket.hpp"

namespace clew::guard {
namespace {

constexpr Fixed pick_within = 0.7_fx;
/// One bunch in this many grows anywhere at all.
constexpr int32_t stray_one_in = 6;

constexpr Need need_of(Fruit fruit) { return fruit == Fruit::grapes ? Need::her_food : Need::his_food; }

bool is_free(const Turn& turn, Tile tile) {
  constexpr int32_t spacing = 4;
  const auto is_near = [&](Tile other) { return chebyshev(tile, other) < spacing; };
  const Point picker = turn.sisters != nullptr ? turn.sisters->phaedra.position : turn.day.minotaur.position;
  return turn.maze.from_her[tile] != maze::unreachable && !turn.maze.in_precinct(tile) &&
         !is_near(maze::tile_at(picker)) &&
         std::ranges::count(turn.maze.springs, tile) + std::ranges::count(turn.maze.gates, tile) == 0 &&
         std::ranges::none_of(turn.day.crops, [&](const Crop& it) { return std::ranges::any_of(it.lying, is_near); });
}

/// Those of `tiles` that are a few steps from the far end of a secret passage.
std::vector<Tile> beyond_doors(const Labyrinth& maze, std::vector<Tile> tiles) {
  constexpr int32_t few_steps = 3;
  std::vector<Tile> mouths;
  mouths.reserve(maze.passages.size());
  for (const Passage& passage : maze.passages) mouths.push_back(passage.mouths[0]);
  const maze::Distances steps = maze::distances_from(maze.walls, mouths);
  std::erase_if(tiles, [&](Tile tile) { return steps[tile] > few_steps; });
  return tiles;
}

bool grows_in_vineyards(const Turn& turn, Fruit fruit) {
  return fruit == Fruit::grapes && turn.maze.drawn && !turn.maze.drawn->vineyards.empty();
}

/// In any that is bare, and not under his nose.
void grow_in_vineyard(Turn& turn) {
  constexpr int32_t under_his_nose = 2;
  std::vector<Tile>& lying = turn.day.crops[index_of(Fruit::grapes)].lying;
  std::vector<Tile> bare = turn.maze.drawn->vineyards;
  std::erase_if(bare, [&](Tile tile) {
    return std::ranges::count(lying, tile) > 0 ||
           chebyshev(tile, maze::tile_at(turn.day.minotaur.position)) <= under_his_nose;
  });
  if (!bare.empty()) lying.push_back(turn.day.random.pick(bare));
}

/// Grapes mostly grow a set round trip from her. Figs grow at half that distance.
void grow(Turn& turn, Fruit fruit) {
  if (grows_in_vineyards(turn, fruit)) return grow_in_vineyard(turn);
  const auto steps_in = [&](int32_t trip_seconds) {
    return (turn.tuning.minotaur.speed * trip_seconds).round() / (fruit == Fruit::grapes ? 2 : 4);
  };
  const int32_t nearest = steps_in(turn.tuning.needs.shortest_trip_seconds);
  const int32_t farthest = steps_in(turn.tuning.needs.longest_trip_seconds);
  std::vector<Tile> anywhere = open_tiles(turn.maze.walls);
  std::erase_if(anywhere, [&](Tile tile) { return !is_free(turn, tile); });
  std::vector<Tile> usual = anywhere;
  std::erase_if(usual, [&](Tile it) { return turn.maze.from_her[it] < nearest || turn.maze.from_her[it] > farthest; });
  if (fruit == Fruit::grapes && turn.config.grapes_grow_beyond_doors && !turn.maze.passages.empty())
    usual = beyond_doors(turn.maze, anywhere);
  const bool stray = turn.day.random.chance(1, stray_one_in) || usual.empty();
  if (!anywhere.empty())
    turn.day.crops[index_of(fruit)].lying.push_back(turn.day.random.pick(stray ? anywhere : usual));
}

void restore(Turn& turn, Need need) {
  const Ticks portion = portion_ticks(turn.tuning.needs, need);
  Ticks& left = turn.day.needs[index_of(need)];
  left = std::min(left + portion, full_portions * portion);
}

bool is_at(const Day& day, Tile tile) {
  return day.minotaur.stance != Stance::underground && within(day.minotaur.position, centre_of(tile), pick_within);
}

void tend_crop(Turn& turn, Fruit fruit) {
  const Minotaur& him = turn.day.minotaur;
  if (turn.sisters != nullptr)
    sisters::carry_grapes(turn);
  else if (him.stance != Stance::underground && pick_fruit(turn, fruit, him.position))
    serve_fruit(turn, fruit);
  Crop& crop = turn.day.crops[index_of(fruit)];
  if (count_down(crop.ripening)) grow(turn, fruit);
  const auto most =
      grows_in_vineyards(turn, fruit) ? std::ssize(turn.maze.drawn->vineyards) : turn.tuning.needs.bunches.value;
  if (crop.ripening == 0 && std::ssize(crop.lying) < most) {
    crop.ripening = turn.tuning.needs.ripen_ticks;
  }
}

/// A full spring gives a cup for her and a drink for him.
void tend_springs(Turn& turn) {
  for (size_t index = 0; index < turn.day.springs.size(); ++index) {
    const Tile tile = turn.maze.springs[index];
    count_down(turn.day.springs[index]);
    if (turn.day.springs[index] > 0 || !is_at(turn.day, tile)) continue;
    turn.day.springs[index] = turn.tuning.needs.spring_ticks;
    restore(turn, Need::her_water);
    restore(turn, Need::his_water);
    turn.events.emplace_back(WaterDrawn{tile.x, tile.y});
  }
}

}  // namespace

Ticks portion_ticks(const NeedTuning& tuning, Need need) {
  return std::array{tuning.grape_ticks, tuning.cup_ticks, tuning.his_meal_ticks,
                    tuning.his_drink_ticks}[index_of(need)];
}

int32_t portions_left(const NeedTuning& tuning, const Day& day, Need need) {
  const Ticks portion = portion_ticks(tuning, need);
  return (day.needs[index_of(need)] + portion - 1) / portion;
}

bool is_weak(const Config& config, const Day& day) {
  return portions_left(config.tuning.needs, day, Need::his_food) <= 1 ||
         portions_left(config.tuning.needs, day, Need::his_water) <= 1;
}

bool pick_fruit(Turn& turn, Fruit fruit, Point at) {
  std::vector<Tile>& lying = turn.day.crops[index_of(fruit)].lying;
  const auto picked = std::ranges::find_if(lying, [&](Tile tile) { return within(at, centre_of(tile), pick_within); });
  if (picked == lying.end()) return false;
  turn.events.push_back(fruit == Fruit::grapes ? Event(GrapeCollected{picked->x, picked->y})
                                               : Event(FigCollected{picked->x, picked->y}));
  lying.erase(picked);
  return true;
}

void serve_fruit(Turn& turn, Fruit fruit) {
  restore(turn, need_of(fruit));
  if (turn.has(siege::Gift::bookmark)) siege::mark_her_place(turn);
}

void lay_table(Turn& turn) {
  for (const Need need : every<Need>) {
    turn.day.needs[index_of(need)] = full_portions * portion_ticks(turn.tuning.needs, need);
  }
  turn.day.springs.assign(turn.maze.springs.size(), 0);
  for (const Fruit fruit : every<Fruit>) {
    if (!is_felt(turn.config.mode, need_of(fruit))) continue;
    if (grows_in_vineyards(turn, fruit)) {
      turn.day.crops[index_of(fruit)].lying = turn.maze.drawn->vineyards;
      continue;
    }
    for (int32_t count = 0; count < turn.tuning.needs.bunches; ++count) grow(turn, fruit);
  }
}

void tend_needs(Turn& turn) {
  for (const Need need : every<Need>) {
    if (is_felt(turn.config.mode, need)) count_down(turn.day.needs[index_of(need)]);
  }
  tend_crop(turn, Fruit::grapes);
  if (turn.config.mode != Mode::hardship) return;
  tend_crop(turn, Fruit::figs);
  tend_springs(turn);
}

std::optional<Need> unmet_need(const Day& day) {
  for (const Need need : every<Need>) {
    if (day.needs[index_of(need)] == 0) return need;
  }
  return std::nullopt;
}

}  // namespace clew::guard
