// The recipe for a sound effect or an instrument, and its text form. docs/makers/sound.md explains each setting.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/script.hpp"

namespace clew::audio {

CLEW_ENUM(Wave, sine, triangle, saw, square, fm, pluck, noise, crunch)
CLEW_ENUM(Filter, none, lowpass, highpass, bandpass)

/// A4, at which instruments are written.
constexpr float concert_pitch = 440;

/// In hertz.
struct Sweep {
  float from = concert_pitch, to = concert_pitch;
};

struct Wobble {
  float rate = 0, depth = 0;
};

/// One oscillator with its envelope and filter. Times are in seconds.
struct Layer {
  Wave wave = Wave::sine;
  Sweep pitch, cutoff;
  Filter filter = Filter::none;
  float gain = 1, pan = 0, delay = 0;
  float attack = 0.003F, hold = 0, decay = 0.2F, sustain = 0, release = 0.08F;
  float glide = 0, detune = 0;
  float width = 0.5F, ratio = 2, index = 2, bright = 0.5F;
  float q = 0.7F, drive = 0;
  Wobble vibrato, tremolo, wah;

  float length() const { return attack + hold + decay; }
};

struct Patch {
  std::vector<Layer> layers;
  float gain = 1;
  float vary = 0.4F;  // semitones either way
  float every = 0;    // seconds between repeats while it is held
  float reverb = 0;
  bool dry = false;  // the room leaves it alone

  /// Seconds until the last layer has decayed.
  float length() const;
};

using Bank = std::map<std::string, Patch, std::less<>>;

Bank read_bank(std::vector<content::ScriptLine> lines);

/// Reads a line that starts with a wave, and adds one layer for each pitch on it.
void read_layers(content::ScriptLine& line, Patch& patch);

float number_within(content::ScriptLine& line, float low, float high);

/// The frequency of a note such as "c4", "f#3" or "bb5".
std::optional<float> note_hertz(std::string_view name);

float semitones_to_ratio(float semitones);

}  // namespace clew::audio
