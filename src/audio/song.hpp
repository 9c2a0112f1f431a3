// A piece of music as a list of notes, and its text form. docs/makers/sound.md explains the format.
#pragma once

#include <string>
#include <vector>

#include "audio/patch.hpp"

namespace clew::audio {

struct Instrument {
  std::string name;
  Patch patch;
  float pan = 0;
  float echo = 0;
  float enters = 0, leaves = 1;  // it plays in full between these tensions
};

/// Times are in bars.
struct Note {
  double start = 0, length = 0;
  float transpose = 1;  // a ratio to concert pitch; 0 for a drum stroke, which is never transposed
  float gain = 1, pan = 0;
  size_t instrument = 0;
};

struct Song {
  float tempo = 120, tense_tempo = 120;  // beats a minute
  float beats = 4;                       // in a bar
  float gain = 1, reverb = 0.2F;
  int bars = 0;
  std::vector<Instrument> instruments;
  std::vector<Note> notes;  // by their start

  float bar_seconds(float tension) const { return beats * 60 / (tempo + (tense_tempo - tempo) * tension); }
};

/// Throws an Error that names the line of any mistake.
Song read_song(std::vector<content::ScriptLine> lines);

}  // namespace clew::audio
