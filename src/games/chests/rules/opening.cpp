#include "games/chests/rules/opening.hpp"

#include "maze/sight.hpp"

namespace clew::chests {
namespace {

/// How far to the side of a chest's middle the line of sight may pass.
constexpr Fixed widest_miss = 0.42_fx;

}  // namespace

std::optional<Tile> chest_in_reach(const Config& config, const State& state) {
  if (is_getaway(config, state)) return std::nullopt;
  const Player& player = state.player;
  const Fixed reach = config.tuning.player.reach;
  const Point ahead = forward(player.heading);
  const auto blocks = [&](Tile tile) { return is_solid(id_at(state.ids, tile)); };
  std::optional<Tile> faced;
  Fixed least_miss = widest_miss;
  for (const Tile tile : maze::Area::around(maze::tile_at(player.at), reach.floor() + 1)) {
    if (!is_chest(id_at(state.ids, tile)) || !within(player.at, centre_of(tile), reach)) continue;
    const Point offset = centre_of(tile) - player.at;
    const Fixed miss = abs(dot(offset, {-ahead.y, ahead.x}));
    if (dot(offset, ahead) <= 0_fx || miss > least_miss || !maze::line_is_clear(player.at, centre_of(tile), blocks))
      continue;
    faced = tile;
    least_miss = miss;
  }
  return faced && lid_at(state, *faced) == nullptr ? faced : std::nullopt;
}

std::optional<Tile> chest_clicked(const Config& config, State& state, const sim::Input& input) {
  const bool held = input.buttons.has(sim::Button::action);
  return !std::exchange(state.action_held, held) && held ? chest_in_reach(config, state) : std::nullopt;
}

const Lid* lid_at(const State& state, Tile chest) {
  const auto lid = std::ranges::find(state.lids, chest, &Lid::at);
  return lid != state.lids.end() ? &*lid : nullptr;
}

void lower_lids(State& state) {
  for (Lid& lid : state.lids) count_down(lid.left);
  std::erase_if(state.lids, [](const Lid& lid) { return lid.left == 0; });
}

void open_chest(const Config& config, State& state, Tile chest, Events& events) {
  const Id was = std::exchange(state.ids[chest], Id::opened);
  events.emplace_back(ChestOpened{chest.x, chest.y, static_cast<int32_t>(was)});
  if (was == Id::key) state.carried = 1;
  if (was == Id::opened)
    state.fatal = chest;
  else
    state.lids.push_back({chest, was, config.tuning.player.lid_ticks});
}

}  // namespace clew::chests
