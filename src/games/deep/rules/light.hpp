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
    case Kind::vent: return is_charged(creature) ? 2.2_fx : 1.2_fx;
    default: return 0_fx;
  }
}

/// From the fish to the nearest edge of the screen. The picture closes in as the light fails.
inline Fixed view_reach(const Difficulty& difficulty) { return 2.2_fx + difficulty.sight * 0.3_fx; }

/// From how far off a creature's own light shows, along a clear line.
inline Fixed shine_reach(const Difficulty& difficulty) { return difficulty.sight + difficulty.enemy_light * 4; }

/// How far the fish sees: by its own light, others' lights along a clear line, and glows through walls.
struct Sight {
  Fixed lantern, shine, glow;
};

inline Sight sight_of(const Tuning& tuning, const State& state) {
  const Difficulty difficulty = difficulty_at(tuning, state.collected);
  const Sight lit{difficulty.sight, shine_reach(difficulty), glow_reach};
  if (!state.homecoming || !state.homecoming->stay.doused) return lit;
  const DousedTuning& doused = tuning.homecoming->doused;
  if (state.homecoming->has(Hatchling::owl)) return {doused.sight * 2, lit.shine, lit.glow};
  return {doused.sight, doused.glow, doused.glow};
}

/// By the fish's own light, or by an eel's hit.
inline bool is_lit(const Config& config, const State& state, Point point) {
  if (state.flash > 0 && within(point, state.fish.at, flash_reach)) return true;
  return within(point, state.fish.at, sight_of(config.tuning, state).lantern) &&
         can_see(config.reef.walls, state.fish.at, point);
}

/// In The Hunt, an angler that lies still shows nothing but a lure that is just like an egg.
inline bool is_hidden(const State& state, const Creature& creature) {
  return state.hunt && creature.kind == Kind::angler && creature.action == Action::lurking;
}

inline bool is_visible(const Config& config, const State& state, const Creature& creature) {
  if (is_hidden(state, creature)) return false;
  if (is_lit(config, state, creature.at)) return true;
  return light_of(creature) > 0_fx && within(creature.at, state.fish.at, sight_of(config.tuning, state).shine) &&
         can_see(config.reef.walls, state.fish.at, creature.at);
}

/// Whether a hunter is marked, through rock and in the dark: one that is after the fish is heard, and the lookout
/// finds the others.
inline bool is_marked(const State& state, const Creature& creature) {
  if (!creature.mind) return false;
  if (state.homecoming->has(Hatchling::lookout)) return within(creature.at, state.fish.at, flash_reach);
  return creature.mind->awareness != Awareness::unaware && within(creature.at, state.fish.at, glow_reach);
}

}  // namespace clew::deep
