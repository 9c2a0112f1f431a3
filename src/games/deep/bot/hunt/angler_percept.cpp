#include "games/deep/bot/hunt/angler_percept.hpp"

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"

namespace clew::deep {
namespace {

/// From the angler to the nearest edge of its picture, in whole blocks.
constexpr int32_t blocks_on_screen = 4;

}  // namespace

AnglerPercept perceive_as_angler(const Config& config, const State& state, bool with_blocks, bool all_seeing) {
  const Hunt& hunt = *state.hunt;
  const Point eye = angler_of(state).at;
  const maze::Area all = config.reef.walls.area();
  const maze::Area near = all_seeing ? all : maze::Area::around(maze::tile_at(eye), blocks_on_screen).clipped(all);
  const auto is_felt = [&](Tile tile) {
    return all_seeing || (near.contains(tile) && within(centre_of(tile), eye, glow_reach));
  };
  AnglerPercept seen{.from = eye, .eggs_gone = hunt.feats[hunt.fish].eggs_home + hunt.feats[hunt.angler()].swallowed};
  if (with_blocks) {
    for (const Tile tile : near) {
      if (is_felt(tile)) seen.blocks.push_back({tile, config.reef.walls[tile], config.reef.traps[tile]});
    }
  }
  std::ranges::copy_if(state.eggs, std::back_inserter(seen.eggs), is_felt);
  if (angler_sees(config, state, state.fish.at)) seen.fish = SeenFish{state.fish.at, state.fish.velocity};
  if (const Trace* trace = latest_trace(config.tuning, state)) seen.trace = *trace;
  if (all_seeing) seen.trace = Trace{.at = state.fish.at, .eggs = state.collected};
  return seen;
}

}  // namespace clew::deep
