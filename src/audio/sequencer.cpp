#include "audio/sequencer.hpp"

namespace clew::audio {
namespace {

constexpr size_t most_tones = 96;
constexpr float entrance_width = 0.15F;  // of tension, over which an instrument fades in or out
constexpr float gate = 0.92F;            // the share of a note that is held, so that repeated notes stand apart

float presence(const Instrument& instrument, float tension) {
  const float outside = std::max({instrument.enters - tension, tension - instrument.leaves, 0.0F});
  return 1 - outside / entrance_width;
}

}  // namespace

void Sequencer::strike(const Note& note, float tension) {
  const Instrument& instrument = song_.instruments[note.instrument];
  const Stroke stroke{.gain = song_.gain * instrument.patch.gain * note.gain * presence(instrument, tension),
                      .transpose = note.transpose > 0 ? note.transpose : 1,
                      .pan = instrument.pan + note.pan,
                      .seconds = static_cast<float>(note.length) * song_.bar_seconds(tension) * gate};
  if (stroke.gain <= 0 || tones_.size() >= most_tones) return;
  for (const Layer& layer : instrument.patch.layers) tones_.emplace_back(layer, stroke, random_.bits());
}

Block Sequencer::render(float tension) {
  bar_ += block_seconds / song_.bar_seconds(tension);
  for (; next_note_ < song_.notes.size() && song_.notes[next_note_].start < bar_; ++next_note_) {
    strike(song_.notes[next_note_], tension);
  }
  if (bar_ >= song_.bars) {
    bar_ -= song_.bars;
    next_note_ = 0;
  }
  Block out;
  render_tones(tones_, out);
  return out;
}

}  // namespace clew::audio
