#include "audio/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace clew::audio {
namespace {

using content::ScriptLine;

constexpr float lowest_hertz = 10;
constexpr float highest_hertz = 20000;
constexpr float longest_seconds = 30;
constexpr size_t most_layers = 64;

struct Setting {
  std::string_view name;
  float Layer::*field;
  float low, high;
};

constexpr std::array settings = {
    Setting{"gain", &Layer::gain, 0, 16},
    Setting{"pan", &Layer::pan, -1, 1},
    Setting{"delay", &Layer::delay, 0, longest_seconds},
    Setting{"attack", &Layer::attack, 0.001F, longest_seconds},
    Setting{"hold", &Layer::hold, 0, longest_seconds},
    Setting{"decay", &Layer::decay, 0.005F, longest_seconds},
    Setting{"sustain", &Layer::sustain, 0, 1},
    Setting{"release", &Layer::release, 0.005F, longest_seconds},
    Setting{"glide", &Layer::glide, 0.001F, longest_seconds},
    Setting{"detune", &Layer::detune, -48, 48},
    Setting{"width", &Layer::width, 0.05F, 0.95F},
    Setting{"ratio", &Layer::ratio, 0.1F, 20},
    Setting{"index", &Layer::index, 0, 20},
    Setting{"bright", &Layer::bright, 0.05F, 1},
    Setting{"q", &Layer::q, 0.3F, 30},
    Setting{"drive", &Layer::drive, 0, 30},
};

std::optional<float> take_hertz(ScriptLine& line) {
  if (line.done()) return std::nullopt;
  if (line.number_is_next()) return number_within(line, lowest_hertz, highest_hertz);
  ScriptLine ahead = line;
  const std::optional<float> note = note_hertz(ahead.word());
  if (note) line.word();
  return note;
}

float read_hertz(ScriptLine& line) {
  const std::optional<float> hertz = take_hertz(line);
  if (!hertz) line.fail("expected a frequency or a note, found " + in_quotes(line.word()));
  return *hertz;
}

Wobble read_wobble(ScriptLine& line, float deepest) {
  const float rate = number_within(line, 0.01F, 150);
  return {rate, number_within(line, 0, deepest)};
}

void read_setting(ScriptLine& line, Layer& layer) {
  const std::string& name = line.word();
  if (const std::optional<Filter> filter = from_name<Filter>(name)) {
    if (layer.filter != Filter::none) line.fail("a layer has one filter");
    layer.filter = *filter;
    layer.cutoff.from = read_hertz(line);
    layer.cutoff.to = line.take("to") ? read_hertz(line) : layer.cutoff.from;
  } else if (name == "vibrato") {
    layer.vibrato = read_wobble(line, 24);
  } else if (name == "tremolo") {
    layer.tremolo = read_wobble(line, 1);
  } else if (name == "wah") {
    layer.wah = read_wobble(line, 4);
  } else {
    const auto setting = std::ranges::find(settings, name, &Setting::name);
    if (setting == settings.end()) line.fail("a layer has no setting " + in_quotes(name));
    layer.*setting->field = number_within(line, setting->low, setting->high);
  }
}

Patch read_sound_heading(ScriptLine& line) {
  Patch patch;
  while (!line.done()) {
    if (line.take("gain")) {
      patch.gain = number_within(line, 0, 16);
    } else if (line.take("vary")) {
      patch.vary = number_within(line, 0, 12);
    } else if (line.take("every")) {
      patch.every = number_within(line, 0.02F, longest_seconds);
    } else if (line.take("reverb")) {
      patch.reverb = number_within(line, 0, 1);
    } else if (line.take("dry")) {
      patch.dry = true;
    } else {
      line.expect_end();
    }
  }
  return patch;
}

}  // namespace

float Patch::length() const {
  float longest = 0;
  for (const Layer& layer : layers) longest = std::max(longest, layer.delay + layer.length());
  return longest;
}

float semitones_to_ratio(float semitones) { return std::exp2(semitones / 12); }

std::optional<float> note_hertz(std::string_view name) {
  constexpr std::string_view scale = "c d ef g a b";
  if (name.size() < 2 || name.size() > 3 || name.back() < '0' || name.back() > '8') return std::nullopt;
  const size_t letter = scale.find(name.front());
  if (letter == std::string_view::npos) return std::nullopt;
  int semitone = static_cast<int>(letter) + 12 * (name.back() - '0');
  if (name.size() == 3) {
    if (name[1] != '#' && name[1] != 'b') return std::nullopt;
    semitone += name[1] == '#' ? 1 : -1;
  }
  constexpr int a4 = 57;
  return concert_pitch * semitones_to_ratio(static_cast<float>(semitone - a4));
}

float number_within(ScriptLine& line, float low, float high) {
  const float value = line.number();
  if (!(value >= low && value <= high)) line.fail(fmt::format("expected {} to {}, found {}", low, high, value));
  return value;
}

void read_layers(ScriptLine& line, Patch& patch) {
  Layer layer{.wave = line.choice<Wave>()};
  std::vector<float> pitches;
  while (const std::optional<float> hertz = take_hertz(line)) pitches.push_back(*hertz);
  if (pitches.empty()) pitches.push_back(concert_pitch);
  const float bend = line.take("to") ? read_hertz(line) / pitches.front() : 1;

  float spacing = 0;
  while (!line.done()) {
    if (line.take("step")) {
      spacing = number_within(line, 0, longest_seconds);
    } else {
      read_setting(line, layer);
    }
  }
  for (const float hertz : pitches) {
    const float tuned = hertz * semitones_to_ratio(layer.detune);
    layer.pitch = {tuned, tuned * bend};
    patch.layers.push_back(layer);
    layer.delay += spacing;
  }
  if (patch.layers.size() > most_layers) line.fail(fmt::format("a sound has {} layers at most", most_layers));
}

Bank read_bank(std::vector<ScriptLine> lines) {
  Bank bank;
  Patch* open = nullptr;
  for (ScriptLine& line : lines) {
    if (line.take("sound")) {
      const std::string& name = line.word();
      if (bank.contains(name)) line.fail("there is already a sound " + in_quotes(name));
      open = &(bank[name] = read_sound_heading(line));
    } else if (open != nullptr) {
      read_layers(line, *open);
    } else {
      line.fail("expected \"sound\" and a name");
    }
  }
  return bank;
}

}  // namespace clew::audio
