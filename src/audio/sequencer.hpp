// Plays a song round and round, making each note as its time comes.
#pragma once

#include <utility>
#include <vector>

#include "audio/song.hpp"
#include "audio/tone.hpp"

namespace clew::audio {

class Sequencer {
 public:
  explicit Sequencer(Song song) : song_(std::move(song)) {}

  Block render(float tension);
  float reverb() const { return song_.reverb; }

 private:
  void strike(const Note& note, float tension);

  Song song_;
  double bar_ = 0;
  size_t next_note_ = 0;
  std::vector<Tone> tones_;
  Random random_;
};

}  // namespace clew::audio
