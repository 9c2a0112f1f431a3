// One sound effect as it plays, once or held, from its place on the map.
#pragma once

#include <vector>

#include "audio/placing.hpp"
#include "audio/tone.hpp"

namespace clew::audio {

struct Room {
  float reverb = 0, muffle = 0;
};

class Source {
 public:
  enum class Mode { once, held };

  Source(Patch patch, const Play& how, Mode mode, Seed seed);

  /// Glides to `how`, and takes back a stop.
  void steer(const Play& how);
  void stop() { stopping_ = true; }
  bool finished() const;

  /// A held sound fades out and waits while `paused`.
  void render(Bus& out, const Listener& listener, const Room& room, bool paused);

 private:
  void strike(bool sustained_layers_too);
  void repeat();
  Block place(const Block& sound, const Gains& wanted);

  Patch patch_;
  Play how_;
  Mode mode_;
  Random random_;
  std::vector<Tone> tones_;
  Muffler muffler_;
  std::optional<Gains> gains_;
  float pitch_, muffle_, presence_;
  float since_strike_ = 0;
  bool stopping_ = false;
};

}  // namespace clew::audio
