#include "games/chests/rules/walking.hpp"

#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/opening.hpp"
#include "maze/sliding.hpp"

namespace clew::chests {
namespace {

Direction longest_view(const Ids& ids, Tile from) {
  return std::ranges::max(maze::directions, {}, [&](Direction way) {
    int32_t blocks = 0;
    while (id_at(ids, step(from, way, blocks + 1)) != Id::wall) ++blocks;
    return blocks;
  });
}

}  // namespace

void begin_level(const Config& config, State& state, int32_t level) {
  state.level = level;
  state.ids = make_level(config, level);
  const Tile start = tiles_with(state.ids, Id::start).front();
  state.player = {centre_of(start), heading_of(longest_view(state.ids, start))};
  state.lids.clear();
  state.clock = state.carried = 0;
}

Point steer(const Config& config, Player& player, const sim::Input& input) {
  player.heading = (player.heading + input.look_x).wrapped();
  player.pitch = std::clamp(player.pitch + input.look_y, -steepest_look, steepest_look);
  const Point push = sim::movement(input);
  if (push == Point{}) return {};
  const Point ahead = forward(player.heading);
  const Point way = Point{-ahead.y, ahead.x} * push.x - ahead * push.y;
  return way * config.tuning.player.speed / ticks_per_second;
}

void walk_freely(const Config& config, State& state, const sim::Input& input) {
  const Point move = steer(config, state.player, input);
  if (sim::movement(input) == Point{}) return;
  state.player.at =
      maze::slide(state.player.at, move, player_radius, [&](Tile tile) { return is_solid(id_at(state.ids, tile)); });
}

void pass_tick(State& state) {
  ++state.clock;
  if (state.carried > 0) ++state.carried;
  lower_lids(state);
}

}  // namespace clew::chests
