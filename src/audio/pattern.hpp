// A few bars for one instrument, and how their notes are written.
#pragma once

#include <vector>

#include "audio/song.hpp"

namespace clew::audio {

struct Pattern {
  std::vector<Note> notes;
  int bars = 0;

  /// Adds `other` at bar `start`, moved by the ratio `transpose`.
  void lay(const Pattern& other, int start, float transpose);
};

/// Adds a line of whole bars, each of `steps` steps. `swing` delays every second step by that share of a step.
void read_bars(content::ScriptLine& line, int steps, float swing, Pattern& pattern);

}  // namespace clew::audio
