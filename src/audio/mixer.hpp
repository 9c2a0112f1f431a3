// Everything that the player hears: effects, music and speech, mixed for the sound device.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "audio/placing.hpp"

namespace clew::audio {

struct Volumes {
  float music = 1, effects = 1, voice = 1;
};

/// Whose picture a sound belongs to, on a split screen.
enum class Side : uint8_t { whole, left, right, right_mirrored };

/// One thread gives the orders and another may render. The same calls give the same samples.
class Mixer {
 public:
  Mixer();
  ~Mixer();

  /// Adds a bank, whose names replace those of earlier banks. Loading the latest one again does nothing.
  void load_sounds(std::string_view asset_path);

  /// The orders that follow are for that side, which has a listener and held sounds of its own, and is heard mostly by
  /// that ear. Those of the right side leave the music, the speech and the room alone.
  void set_side(Side side);

  /// The pitch varies a little each time, as the bank says. An unknown name throws an Error.
  void play(std::string_view sound, const Play& how = {});

  /// Starts a sound that goes on until it is released, or glides it to `how`.
  void hold(std::string_view sound, const Play& how = {}, int instance = 0);
  void release(std::string_view sound, int instance = 0);

  /// Replaces any speech under way, and ducks the music.
  void speak(std::string_view ogg_asset_path);
  void hush();

  /// Cross-fades. The same path again does nothing.
  void play_music(std::string_view asset_path);
  void stop_music();
  /// Each song says how its tempo and instruments follow this.
  void set_tension(float zero_to_one);

  /// Pans and fades the sounds that have a place. Heading 0 is north, and it grows clockwise.
  void set_listener(Spot at, float heading_radians, float range_in_blocks);
  /// Colours the effects, but not music or speech.
  void set_room(float reverb_zero_to_one, float muffle_zero_to_one);

  /// Held sounds and speech fade out and wait, and the music is quieter. `play` still works.
  void set_paused(bool paused);
  /// For leaving a game: fades held sounds and speech, and resets the listener, room, tension and pause.
  void reset();
  void set_volumes(const Volumes& volumes);

  void render(std::span<float> interleaved_stereo);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clew::audio
