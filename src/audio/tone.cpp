#include "audio/tone.hpp"

#include <numbers>
#include <numeric>

namespace clew::audio {
namespace {

constexpr float highest_step = 0.45F;  // of a cycle in one sample
constexpr uint32_t string_size = 2048;

float wrapped(float phase) { return phase - static_cast<float>(static_cast<int>(phase)); }

/// The sine of a phase from 0 to 1, with its error 80 dB down.
float sine(float phase) {
  const float x = 1 - 2 * phase;
  const float square = x * x;
  return x * (1 - square) * (3.141527F + square * (-2.024773F + square * (0.517491F - square * 0.063690F)));
}

/// How near `phase` is to the start of a cycle: 1 on it, and 0 from one sample away.
float nearness(float phase, float step) { return std::max(0.0F, 1 - std::min(phase, 1 - phase) / step); }

/// Rounding off each jump (polyBLEP) and corner (polyBLAMP) keeps high notes from aliasing.
float saw(float phase, float step) {
  const float near = nearness(phase, step);
  return 2 * phase - 1 + std::copysign(near * near, 0.5F - phase);
}

float triangle(float phase, float step) {
  const float peak = nearness(phase, step);
  const float trough = nearness(wrapped(phase + 0.5F), step);
  return 4 * std::abs(phase - 0.5F) - 1 + (trough * trough * trough - peak * peak * peak) * step * 4 / 3;
}

template <class Shape>
Samples cycle(float& phase, float step, Shape shape) {
  Samples out;
  const float start = phase;
  for (int at = 0; at < block_frames; ++at) out[at] = shape(wrapped(start + step * static_cast<float>(at)));
  phase = wrapped(start + step * block_frames);
  return out;
}

/// Falls from 1 to exactly 0, quickly at first, as a struck thing does.
float fall(double share) {
  const auto left = static_cast<float>(1 - std::clamp(share, 0.0, 1.0));
  return left * left * left;
}

}  // namespace

Tone::Tone(const Layer& layer, const Stroke& stroke, Seed seed)
    : layer_(layer),
      stroke_(stroke),
      random_{seed},
      end_(layer.sustain > 0 ? stroke.seconds + layer.release : layer.length()) {}

float Tone::envelope() const {
  const double time = age();
  if (time >= end_) return 0;
  const float decayed = fall((time - layer_.attack - layer_.hold) / layer_.decay);
  const float level =
      time < layer_.attack ? static_cast<float>(time) / layer_.attack : layer_.sustain + (1 - layer_.sustain) * decayed;
  return layer_.sustain > 0 ? level * fall((time - stroke_.seconds) / layer_.release) : level;
}

float Tone::swept(const Sweep& sweep) const {
  if (sweep.from == sweep.to) return sweep.from;
  const double share = std::min(1.0, age() / (layer_.glide > 0 ? layer_.glide : layer_.length()));
  return sweep.from * std::pow(sweep.to / sweep.from, static_cast<float>(share));
}

float Tone::wobble(const Wobble& wobble) const {
  if (wobble.depth == 0) return 0;
  const double cycles = age() * wobble.rate;
  return wobble.depth * sine(static_cast<float>(cycles - std::floor(cycles)));
}

float Tone::noise() { return static_cast<float>(static_cast<int32_t>(random_.bits())) * 0x1p-31F; }

void Tone::excite_string(int period) {
  string_.resize(string_size);
  const auto end = string_.begin() + period;
  float smoothed = 0;
  std::generate(string_.begin(), end, [&] { return smoothed += layer_.bright * (noise() - smoothed); });
  const float mean = std::accumulate(string_.begin(), end, 0.0F) / static_cast<float>(period);
  std::for_each(string_.begin(), end, [&](float& sample) { sample -= mean; });
  // Every pluck is equally strong, whatever the noise drew.
  const float power = std::inner_product(string_.begin(), end, string_.begin(), noise_floor);
  const float scale = 0.5F * std::sqrt(static_cast<float>(period) / power);
  std::for_each(string_.begin(), end, [&](float& sample) { sample *= scale; });
  string_at_ = period;
}

/// Karplus-Strong: a burst of noise goes round a delay, and loses some treble each time.
Samples Tone::pluck(float step) {
  const float period = std::min(1 / step, string_size - 4.0F);
  if (string_.empty()) excite_string(static_cast<int>(period) + 1);
  const float delay = period - 0.5F;  // the averaging adds half a sample
  const auto whole = static_cast<uint32_t>(delay);
  const float part = wrapped(delay);
  const auto behind = [&](uint32_t extra) { return string_[(string_at_ - whole - extra) % string_size]; };
  Samples out;
  for (float& sample : out) {
    sample = 0.5F * ((1 - part) * behind(0) + behind(1) + part * behind(2)) + noise_floor;
    string_[string_at_++ % string_size] = sample;
  }
  return out;
}

Samples Tone::oscillate(float step) {
  Samples out{};
  switch (layer_.wave) {
    case Wave::sine: return cycle(phase_, step, [](float phase) { return sine(phase); });
    case Wave::triangle: return cycle(phase_, step, [=](float phase) { return triangle(phase, step); });
    case Wave::saw: return cycle(phase_, step, [=](float phase) { return saw(phase, step); });
    case Wave::square:
      return cycle(phase_, step, [step, width = layer_.width](float phase) {
        return saw(phase, step) - saw(wrapped(phase + width), step);
      });
    case Wave::fm: {
      constexpr float whole_cycles = 4;  // keeps the bent phase above zero
      const Samples bend = cycle(modulator_phase_, step * layer_.ratio, [](float phase) { return sine(phase); });
      const float from = depth_;
      depth_ = layer_.index * envelope() / (2 * std::numbers::pi_v<float>);
      out = cycle(phase_, step, [](float phase) { return phase + whole_cycles; });
      add(out, bend, from, depth_);
      for (float& sample : out) sample = sine(wrapped(sample));
      break;
    }
    case Wave::pluck: return pluck(step);
    case Wave::noise: std::ranges::generate(out, [this] { return noise(); }); break;
    case Wave::crunch:
      for (float& sample : out) {
        phase_ += step;
        if (phase_ >= 1) held_noise_ = noise();
        phase_ = wrapped(phase_);
        sample = held_noise_;
      }
      break;
  }
  return out;
}

void Tone::render(Block& out, float pitch) {
  ++blocks_;
  if (age() <= 0) return;

  const float hertz = swept(layer_.pitch) * stroke_.transpose * pitch * semitones_to_ratio(wobble(layer_.vibrato));
  Samples samples = oscillate(std::min(hertz / sample_rate, highest_step));
  if (const float drive = layer_.drive; drive > 0) {
    for (float& sample : samples) sample = sample * (1 + drive) / (1 + drive * std::abs(sample));
  }
  if (layer_.filter != Filter::none) {
    filter_.run(samples, layer_.filter, swept(layer_.cutoff) * pitch * std::exp2(wobble(layer_.wah)), layer_.q);
  }

  const float from = level_;
  level_ = envelope() * (1 - (layer_.tremolo.depth - wobble(layer_.tremolo)) / 2);
  const Gains gains = Gains::panned(layer_.gain * stroke_.gain, std::clamp(layer_.pan + stroke_.pan, -1.0F, 1.0F));
  add(out.left, samples, from * gains.left, level_ * gains.left);
  add(out.right, samples, from * gains.right, level_ * gains.right);
}

void render_tones(std::vector<Tone>& tones, Block& out, float pitch) {
  for (Tone& tone : tones) tone.render(out, pitch);
  std::erase_if(tones, [](const Tone& tone) { return tone.finished(); });
}

}  // namespace clew::audio
