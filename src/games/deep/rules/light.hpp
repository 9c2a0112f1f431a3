// What can be seen in the dark. The picture and the bots' eyes both follow this.
#pragma once

#include "games/deep/rules/difficulty.hpp"
#include "maze/sight.hpp"

namespace clew::deep {

/// How far an egg or a lure shows through walls.
constexpr Fixed glow_reach = 4.6_fx;
/// How far an eel's hit lights the maze, over the walls too.
constexpr Fixed flash_reach = 7_fx;

/// An eel is charged from its warning to the end of its strike.
constexpr bool is_charged(const Creature& eel) {
  return eel.action == Action::winding_up || eel.action == Action::dashing;
}

/// How far a creature's own light reaches before any egg has dimmed it; zero where it has none.
constexpr Fixed light_of(const Creature& creature) {
  switch (creature.kind) {
    case Kind::angler: return 2.6_fx;
    case Kind::eel: return is_charged(creature) ? 2.2_fx : 0_fx;
    case Kind::jellyfish_blue:
    case Kind::jellyfish_green: return 1.7_fx;
    default: return 0_fx;
  }
}

/// By the fish's own light, or by an eel's hit.
inline bool is_lit(const Config& config, const State& state, Point point) {
  if (state.flash > 0 && within(point, state.fish.at, flash_reach)) return true;
  return within(point, state.fish.at, difficulty_at(config.tuning, state.collected).sight) &&
         can_see(config.reef.walls, state.fish.at, point);
}

/// From the fish to the nearest edge of the screen. The picture closes in as the light fails.
inline Fixed view_reach(const Difficulty& difficulty) { return 2.2_fx + difficulty.sight * 0.3_fx; }

/// From how far off a creature's own light shows, along a clear line.
inline Fixed shine_reach(const Difficulty& difficulty) { return difficulty.sight + difficulty.enemy_light * 4; }

inline bool is_visible(const Config& config, const State& state, const Creature& creature) {
  if (is_lit(config, state, creature.at)) return true;
  return light_of(creature) > 0_fx &&
         within(creature.at, state.fish.at, shine_reach(difficulty_at(config.tuning, state.collected))) &&
         can_see(config.reef.walls, state.fish.at, creature.at);
}

}  // namespace clew::deep
