#include "games/deep/bot/percept.hpp"

#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"

namespace clew::deep {
namespace {

/// The width of a 4:3 screen, over its height.
constexpr Fixed screen_shape = 1.33_fx;
/// What shows between the blots while the ink is thick.
constexpr Fixed inked_reach = 1.2_fx;

Creature outside_of(const Creature& it) {
  Creature seen{.id = it.id, .kind = it.kind, .at = it.at, .velocity = it.velocity, .action = it.action};
  if (it.mind) seen.mind = Mind{.awareness = it.mind->awareness};
  return seen;
}

}  // namespace

Percept perceive(const Config& config, const State& state, bool with_blocks, bool all_seeing) {
  const Point eye = state.fish.at;
  const Fixed view = view_reach(difficulty_at(config.tuning, state.collected));
  const Point screen_reach{view * screen_shape, view};
  Percept seen{.from = eye,
               .blinded = !all_seeing && state.fish.ink > config.tuning.fish.ink_ticks / 2,
               .glow_reach = sight_of(config.tuning, state).glow,
               .alarm = alarm_of(state)};
  const auto on_screen = [&](Point at) {
    return abs(at.x - eye.x) <= screen_reach.x && abs(at.y - eye.y) <= screen_reach.y &&
           (!seen.blinded || within(at, eye, inked_reach));
  };
  const auto glows = [&](Point at) { return all_seeing || (on_screen(at) && within(at, eye, seen.glow_reach)); };

  // Coral glows by itself. Drawn reefs have long walls, whose blocks the lantern only grazes.
  const auto shows_coral = [&](Tile tile) {
    return config.trial && !is_open(config.reef.walls, tile) &&
           within(centre_of(tile), eye, sight_of(config.tuning, state).lantern);
  };

  if (with_blocks) {
    const maze::Area all = config.reef.walls.area();
    const maze::Area near = maze::Area::around(maze::tile_at(eye), screen_reach.x.round()).clipped(all);
    for (const Tile tile : all_seeing ? all : near) {
      if (all_seeing || (on_screen(centre_of(tile)) && (shows_coral(tile) || is_lit(config, state, centre_of(tile))))) {
        seen.blocks.push_back({tile, config.reef.walls[tile], config.reef.traps[tile]});
      }
    }
  }
  for (const Tile egg : all_seeing ? state.eggs : seeming_eggs(state)) {
    if (glows(centre_of(egg))) seen.glows.push_back({centre_of(egg)});
  }
  if (state.homecoming) {
    for (const Passing& egg : state.homecoming->stay.scattered) {
      if (glows(egg.at)) seen.glows.push_back({egg.at});
    }
  }
  if (const std::optional<Point> egg = scouted_egg(state); egg && !glows(*egg)) seen.glows.push_back({*egg});
  for (const Creature& it : state.creatures) {
    if (it.eggs > 0 && glows(it.at)) seen.glows.push_back({it.at});
    if (all_seeing) {
      seen.creatures.push_back(it);
    } else if (on_screen(it.at) && (is_visible(config, state, it) || is_marked(state, it))) {
      seen.creatures.push_back(outside_of(it));
    } else if (it.kind == Kind::angler && !is_hidden(state, it) && glows(it.at)) {
      seen.glows.push_back({it.at, true});
    }
  }
  return seen;
}

}  // namespace clew::deep
