#include "games/chests/rules/rules.hpp"

#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/opening.hpp"
#include "maze/sliding.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {
namespace {

Direction longest_view(const Ids& ids, Tile from) {
  return std::ranges::max(maze::directions, {}, [&](Direction way) {
    int32_t blocks = 0;
    while (id_at(ids, step(from, way, blocks + 1)) != Id::wall) ++blocks;
    return blocks;
  });
}

void begin_level(const Config& config, State& state, int32_t level) {
  state.level = level;
  state.ids = make_level(config, level);
  const Tile start = tiles_with(state.ids, Id::start).front();
  state.player = {centre_of(start), heading_of(longest_view(state.ids, start))};
  state.lids.clear();
  state.clock = state.carried = 0;
}

void walk(const Config& config, State& state, const sim::Input& input) {
  Player& player = state.player;
  player.heading = (player.heading + input.look_x).wrapped();
  player.pitch = std::clamp(player.pitch + input.look_y, -steepest_look, steepest_look);
  const Point push = sim::movement(input);
  if (push == Point{}) return;
  const Point ahead = forward(player.heading);
  const Point way = Point{-ahead.y, ahead.x} * push.x - ahead * push.y;
  player.at = maze::slide(player.at, way * config.tuning.player.speed / ticks_per_second, player_radius,
                          [&](Tile tile) { return is_solid(id_at(state.ids, tile)); });
}

void win_level(const Config& config, State& state, Events& events) {
  const Ticks par = par_of(config, state.level);
  const int32_t points = points_for(par, state.clock);
  state.score += points;
  events.emplace_back(LevelWon{state.level, state.clock, par, points, count_of(state.ids, Id::opened),
                               count_of(state.ids, Id::chest), state.clock < par});
  begin_level(config, state, state.level + 1);
}

bool is_on_exit(const State& state) { return id_at(state.ids, maze::tile_at(state.player.at)) == Id::exit; }

void always_give_thread(sim::Setup& setup) {
  setup.tuning.merge(Value::map({{"player", Value::map({{"thread", true}})}}));
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) {
  Config config{decoded_in_full<Tuning>(setup.tuning), setup.seed};
  if (!setup.maze.empty()) config.own = adopt_maze(setup.maze);
  return config;
}

State Rules::start(const Config& config) {
  State state;
  begin_level(config, state, config.tuning.levels.first);
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Input& input, Events& events) {
  ++state.clock;
  if (state.carried > 0) ++state.carried;
  lower_lids(state);
  const bool was_on_exit = is_on_exit(state);
  walk(config, state, input);

  const bool held = input.buttons.has(sim::Button::action);
  if (!std::exchange(state.action_held, held) && held) {
    if (const std::optional<Tile> chest = chest_in_reach(config, state)) open_chest(config, state, *chest, events);
  }
  if (state.fatal || !is_on_exit(state)) return;
  if (has_key(state))
    win_level(config, state, events);
  else if (!was_on_exit)
    events.emplace_back(ExitLocked{});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  return state.fatal ? std::optional(sim::Outcome::lost) : std::nullopt;
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "chests",
                                  .revisions = {{}, {.upgrade = always_give_thread}},
                                  .levels = highest_level,
                                  .largest_maze = largest_own_maze,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::chests
