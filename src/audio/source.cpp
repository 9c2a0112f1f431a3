#include "audio/source.hpp"

#include <utility>

namespace clew::audio {
namespace {

constexpr float fade_in_seconds = 0.05F;
constexpr float fade_out_seconds = 0.2F;
constexpr float glide_seconds = 0.15F;

Play within_limits(Play how) {
  how.gain = how.gain > 0 ? std::min(how.gain, 8.0F) : 0;
  how.pitch = how.pitch > 0 ? std::clamp(how.pitch, 0.125F, 8.0F) : 1;
  how.muffle = how.muffle > 0 ? std::min(how.muffle, 1.0F) : 0;
  return how;
}

}  // namespace

Source::Source(Patch patch, const Play& how, Mode mode, Seed seed)
    : patch_(std::move(patch)),
      how_(within_limits(how)),
      mode_(mode),
      random_{seed},
      pitch_(how_.pitch),
      muffle_(how_.muffle),
      presence_(mode == Mode::once ? 1 : 0) {
  if (patch_.every == 0) patch_.every = patch_.length();
  strike(true);
}

void Source::steer(const Play& how) {
  how_ = within_limits(how);
  stopping_ = false;
}

bool Source::finished() const { return (stopping_ && presence_ == 0) || (mode_ == Mode::once && tones_.empty()); }

void Source::strike(bool sustained_layers_too) {
  const float variation = semitones_to_ratio(patch_.vary * static_cast<float>(random_.between(-100, 100)) / 100);
  for (Layer layer : patch_.layers) {
    const bool endless = mode_ == Mode::held && layer.sustain > 0;
    if (endless && !sustained_layers_too) continue;
    // A drone stays in tune with the music.
    const float ratio = endless ? 1 : variation;
    layer.cutoff = {layer.cutoff.from * ratio, layer.cutoff.to * ratio};
    const Stroke stroke{.gain = patch_.gain, .transpose = ratio, .seconds = endless ? for_ever : layer.length()};
    tones_.emplace_back(layer, stroke, random_.bits());
  }
}

void Source::repeat() {
  since_strike_ += block_seconds * pitch_;
  if (since_strike_ < patch_.every) return;
  since_strike_ -= patch_.every;
  strike(false);
}

Block Source::place(const Block& sound, const Gains& wanted) {
  const Gains from = gains_.value_or(wanted);
  gains_ = {approach(from.left, wanted.left, glide_seconds), approach(from.right, wanted.right, glide_seconds)};
  Block placed;
  add(placed.left, sound.left, from.left, gains_->left);
  add(placed.right, sound.right, from.right, gains_->right);
  return placed;
}

void Source::render(Bus& out, const Listener& listener, const Room& room, bool paused) {
  const Gains wanted = listener.hears(how_);
  const bool waits = mode_ == Mode::held && (paused || wanted.left + wanted.right == 0);
  const float from = presence_;
  presence_ = stopping_ || waits ? approach(from, 0, fade_out_seconds) : approach(from, 1, fade_in_seconds);
  if (from == 0 && presence_ == 0) return;

  if (mode_ == Mode::held) repeat();
  pitch_ = approach(pitch_, how_.pitch, glide_seconds);
  muffle_ = approach(muffle_, how_.muffle, glide_seconds);
  const Room around = patch_.dry ? Room{} : room;
  Block sound;
  render_tones(tones_, sound, pitch_);
  muffler_.run(sound, 1 - (1 - muffle_) * (1 - around.muffle));

  const Block placed = place(sound, wanted);
  const float reverb = std::max(patch_.reverb, around.reverb);
  add(out.dry, placed, from, presence_);
  add(out.wet, placed, from * reverb, presence_ * reverb);
}

}  // namespace clew::audio
