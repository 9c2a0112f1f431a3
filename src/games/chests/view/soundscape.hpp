// What the dungeon sounds like from where the player stands. All shut chests sound the same.
#pragma once

#include "audio/mixer.hpp"
#include "games/chests/view/dungeon.hpp"
#include "games/chests/view/eyes.hpp"

namespace clew::chests {

inline audio::Spot spot_of(Tile tile) { return {static_cast<float>(tile.x), static_cast<float>(tile.y)}; }

/// Once a frame: the music, the drone, the exit's hum, the nearest landmark and the player's heart.
void sound_dungeon(audio::Mixer& mixer, const Config& config, const State& state, const Dungeon& dungeon,
                   const Gaze& gaze);
/// After each tick: every so often, something stirs out of sight.
void sound_distance(audio::Mixer& mixer, const Config& config, const State& state);

/// How loud the exit's hum is to one who holds the key, from 0 on the far side of the maze to 1 on the exit.
float hum_of_exit(const Dungeon& dungeon, Vec2 from);

void silence_dungeon(audio::Mixer& mixer);

}  // namespace clew::chests
