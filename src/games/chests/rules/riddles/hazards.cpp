#include "games/chests/rules/riddles/hazards.hpp"

#include "games/chests/rules/riddles/torch.hpp"
#include "maze/sliding.hpp"

namespace clew::chests {
namespace {

constexpr size_t stops_on_a_round = 4;
constexpr Fixed wardens_reach = 0.6_fx;
constexpr Ticks pardon_ticks = seconds(6);
constexpr Ticks rest_of_level = seconds(1'000'000);
constexpr Fixed crowbars_reach = 1.5_fx;
/// A slide that is slower than this has stopped.
constexpr Fixed least_drift = 0.0005_fx;

std::vector<ShiftingWall> choose_shifting_walls(const Ids& ids, size_t count, Random random) {
  const maze::Walls walls = walls_of(ids);
  std::vector<Tile> doorways = tiles_with(ids, Id::path);
  std::erase_if(doorways, [](Tile tile) { return (tile.x + tile.y) % 2 == 0; });
  random.shuffle(doorways);
  std::array<maze::Walls, 2> after_tolls{walls, walls};
  std::vector<ShiftingWall> chosen;
  for (const Tile doorway : doorways) {
    if (chosen.size() == count) break;
    const size_t turn = chosen.size() % 2;
    after_tolls[turn][doorway] = maze::Block::wall;
    if (maze::is_connected(after_tolls[turn]))
      chosen.push_back({doorway, turn == 1});
    else
      after_tolls[turn][doorway] = maze::Block::floor;
  }
  return chosen;
}

/// From fork to fork, starting as far from the player as it ever is.
maze::Path choose_round(const Ids& ids, Random random) {
  const maze::Walls walls = walls_of(ids);
  std::vector<Tile> stops = open_tiles(walls);
  std::erase_if(stops, [&](Tile tile) { return ways_from(walls, tile) < 3; });
  if (stops.size() < stops_on_a_round) return {};
  random.shuffle(stops);
  stops.resize(stops_on_a_round);
  maze::Path round = round_through(walls, stops);
  const maze::Distances steps = maze::distances_from(walls, tiles_with(ids, Id::start).front());
  std::ranges::rotate(round, std::ranges::max_element(round, {}, [&](Tile tile) { return steps[tile]; }));
  return round;
}

bool hinders(const Config& config, const State& state, Hazard floor) {
  return has_hazard(config, state.level, floor) && !state.riddles->has(Ware::boots);
}

}  // namespace

maze::Path round_through(const maze::Walls& walls, const std::vector<Tile>& stops) {
  maze::Path round;
  for (size_t stop = 0; stop < stops.size(); ++stop) {
    const maze::Path leg = maze::shortest_path(walls, stops[stop], stops[(stop + 1) % stops.size()]);
    round.insert(round.end(), leg.begin(), leg.end() - 1);
  }
  return round;
}

bool has_hazard(const Config& config, int32_t level, Hazard hazard) {
  if (!config.tuning.riddles) return false;
  if (config.drawn) return level == config.tuning.levels.first && std::ranges::count(config.drawn->hazards, hazard) > 0;
  const HazardTuning& all = config.tuning.riddles->hazards;
  const Levels levels = std::array{all.walls, all.warden, all.flood, all.ice, all.liar}[index_of(hazard)];
  return level >= levels.from && level <= levels.to;
}

void place_hazards(const Config& config, int32_t level, const Ids& ids, Puzzle& puzzle) {
  if (config.drawn) {
    puzzle.walls = config.drawn->walls;
    puzzle.round = config.drawn->round;
    return;
  }
  const auto count = static_cast<size_t>(config.tuning.riddles->hazards.shifting_walls.value);
  if (has_hazard(config, level, Hazard::walls))
    puzzle.walls = choose_shifting_walls(ids, count, Random::stream(config.seed, "shifting", level));
  if (has_hazard(config, level, Hazard::warden))
    puzzle.round = choose_round(ids, Random::stream(config.seed, "round", level));
}

bool is_blocked(const State& state, Tile tile) {
  return is_solid(id_at(state.ids, tile)) || std::ranges::count(state.riddles->search.standing, tile) > 0;
}

void shift_walls(const Config& config, State& state, Events& events) {
  Riddles& riddles = *state.riddles;
  if (riddles.puzzle.walls.empty()) return;
  const Ticks between_tolls = seconds(config.tuning.riddles->hazards.toll_seconds);
  if (state.clock > 0 && state.clock % between_tolls == 0) events.emplace_back(BellTolled{});
  const bool odd = state.clock / between_tolls % 2 == 1;
  const Point player = state.player.at;
  for (const ShiftingWall& wall : riddles.puzzle.walls) {
    const bool prised = riddles.has(Ware::crowbar) && within(player, centre_of(wall.at), crowbars_reach);
    if (wall.odd != odd || prised)
      std::erase(riddles.search.standing, wall.at);
    else if (!within(maze::offset_from_block(wall.at, player), {}, player_radius))
      add_once(riddles.search.standing, wall.at);
  }
}

std::optional<Warden> warden_of(const Config& config, const State& state) {
  const maze::Path& round = state.riddles->puzzle.round;
  if (round.empty()) return std::nullopt;
  const int64_t walked = int64_t{state.clock} * config.tuning.riddles->hazards.warden_speed.raw / ticks_per_second;
  const size_t stage = static_cast<size_t>(walked / Fixed::one) % round.size();
  const Point from = centre_of(round[stage]);
  const Point to = centre_of(round[(stage + 1) % round.size()]);
  return Warden{from + (to - from) * Fixed{static_cast<int32_t>(walked % Fixed::one)}, stage};
}

void meet_warden(const Config& config, State& state, Events& events) {
  Riddles& riddles = *state.riddles;
  count_down(riddles.search.pardon);
  const std::optional<Warden> warden = warden_of(config, state);
  if (!warden || riddles.search.pardon > 0 || !within(warden->at, state.player.at, wardens_reach)) return;
  const int32_t fine = config.tuning.riddles->hazards.warden_seconds;
  const bool gives = riddles.has(Ware::seal);
  // His gift comes once a level, or one could live on it.
  riddles.search.pardon = gives ? rest_of_level : pardon_ticks;
  add_oil(config, riddles, gives ? fine : -fine);
  events.emplace_back(WardenMet{gives ? fine : -fine});
}

void wade_or_slide(const Config& config, State& state, Point meant) {
  const HazardTuning& tuning = config.tuning.riddles->hazards;
  Point& drift = state.riddles->search.drift;
  Point move = hinders(config, state, Hazard::flood) ? meant * tuning.wading : meant;
  if (hinders(config, state, Hazard::ice)) move = drift + (move - drift) * tuning.grip;
  if (meant == Point{} && within(move, {}, least_drift)) move = {};
  const Point from = state.player.at;
  if (move != Point{})
    state.player.at = maze::slide(from, move, player_radius, [&](Tile tile) { return is_blocked(state, tile); });
  drift = state.player.at - from;
}

bool washes_chalk(const Config& config, const State& state) {
  return has_hazard(config, state.level, Hazard::flood) && !state.riddles->has(Ware::wax);
}

void wash_chalk(const Config& config, State& state) {
  if (!washes_chalk(config, state)) return;
  const Ticks lasts = seconds(config.tuning.riddles->hazards.chalk_seconds);
  std::erase_if(state.riddles->search.marks, [&](const ChalkMark& mark) { return state.clock - mark.made >= lasts; });
}

}  // namespace clew::chests
