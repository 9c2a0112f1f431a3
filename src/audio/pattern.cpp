#include "audio/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace clew::audio {
namespace {

using content::ScriptLine;

constexpr float accent_gain = 1.4F;
constexpr float soft_gain = 0.5F;
constexpr int longest_note = 64;

/// Removes ":3" from the end of `word`.
int take_steps(std::string_view& word, const ScriptLine& line) {
  const size_t colon = word.find(':');
  if (colon == std::string_view::npos) return 1;
  const int64_t steps = parse_whole(word.substr(colon + 1)).value_or(0);
  if (steps < 1 || steps > longest_note) line.fail("expected a count of steps after the colon in " + in_quotes(word));
  word = word.substr(0, colon);
  return static_cast<int>(steps);
}

/// Removes "!" or "?" from the end of `word`.
float take_gain(std::string_view& word) {
  if (!word.ends_with('!') && !word.ends_with('?')) return 1;
  const float gain = word.back() == '!' ? accent_gain : soft_gain;
  word.remove_suffix(1);
  return gain;
}

float transpose_of(std::string_view name, const ScriptLine& line) {
  if (name == "x") return 0;
  const std::optional<float> hertz = note_hertz(name);
  if (!hertz) line.fail("expected a note, found " + in_quotes(name));
  return *hertz / concert_pitch;
}

void tie(std::vector<Note>& notes, double from, double to) {
  constexpr double rounding = 1e-9;
  for (Note& note : notes) {
    if (std::abs(note.start + note.length - from) < rounding) note.length = to - note.start;
  }
}

void read_bar(ScriptLine& line, int steps, float swing, Pattern& pattern) {
  const auto time_of = [&](int step) { return pattern.bars + (step + (step % 2 == 1 ? swing : 0.0)) / steps; };
  int step = 0;
  while (!line.done() && !line.take("|")) {
    std::string_view word = line.word();
    const double start = time_of(step);
    step += take_steps(word, line);
    const float gain = take_gain(word);
    if (word == "-") {
      tie(pattern.notes, start, time_of(step));
    } else if (word != ".") {
      for (const std::string_view name : split(word, '+')) {
        pattern.notes.push_back({start, time_of(step) - start, transpose_of(name, line), gain});
      }
    }
  }
  ++pattern.bars;
  if (step != steps) line.fail(fmt::format("bar {} of the pattern has {} steps, not {}", pattern.bars, step, steps));
}

}  // namespace

void Pattern::lay(const Pattern& other, int start, float transpose) {
  for (Note note : other.notes) {
    note.start += start;
    note.transpose *= transpose;
    notes.push_back(note);
  }
  bars = std::max(bars, start + other.bars);
}

void read_bars(ScriptLine& line, int steps, float swing, Pattern& pattern) {
  while (!line.done()) read_bar(line, steps, swing, pattern);
}

}  // namespace clew::audio
