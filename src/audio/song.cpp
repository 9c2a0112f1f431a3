#include "audio/song.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "audio/pattern.hpp"
#include "core/error.hpp"

namespace clew::audio {
namespace {

using content::ScriptLine;
using Patterns = std::map<std::string, Pattern, std::less<>>;

constexpr int most_bars = 1024;
constexpr double echo_beats = 0.75;
constexpr float echo_pan = 0.7F;

/// Joins up the rest of the line: names from `known`, each perhaps with semitones, as in "verse+2".
Pattern read_chain(ScriptLine& line, const Patterns& known, std::string_view kind) {
  Pattern chain;
  do {
    const std::string_view word = line.word();
    const std::string_view name = word.substr(0, word.find_first_of("+-"));
    const std::optional<int64_t> shift = name == word ? 0 : parse_whole(word.substr(name.size()));
    const auto found = known.find(name);
    if (found == known.end() || found->second.bars == 0)
      line.fail(fmt::format("no {} {} above", kind, in_quotes(name)));
    if (!shift || *shift < -48 || *shift > 48) line.fail("expected up to 48 semitones in " + in_quotes(word));
    chain.lay(found->second, chain.bars, semitones_to_ratio(static_cast<float>(*shift)));
    if (chain.bars > most_bars) line.fail(fmt::format("that is over {} bars", most_bars));
  } while (!line.done());
  return chain;
}

Pattern& open_new(ScriptLine& line, Patterns& known) {
  const std::string& name = line.word();
  if (known.contains(name)) line.fail("the name " + in_quotes(name) + " is taken");
  return known[name];
}

class SongReader {
 public:
  void read(ScriptLine& line) {
    if (!read_setting(line) && !read_heading(line)) {
      if (!read_body_) line.expect_end();
      read_body_(line);
    }
    line.expect_end();
  }

  Song finish() {
    require(order_.bars > 0, "the song has no \"order\" line");
    song_.bars = order_.bars;
    for (const Note& note : order_.notes) {
      song_.notes.push_back(note);
      add_echo(note);
    }
    std::ranges::stable_sort(song_.notes, {}, &Note::start);
    return std::move(song_);
  }

 private:
  bool read_setting(ScriptLine& line) {
    if (line.take("tempo")) {
      song_.tempo = number_within(line, 20, 400);
      song_.tense_tempo = line.take("to") ? number_within(line, 20, 400) : song_.tempo;
    } else if (line.take("beats")) {
      song_.beats = number_within(line, 1, 16);
    } else if (line.take("gain")) {
      song_.gain = number_within(line, 0, 16);
    } else if (line.take("reverb")) {
      song_.reverb = number_within(line, 0, 1);
    } else if (line.take("order")) {
      order_.lay(read_chain(line, sections_, "section"), order_.bars, 1);
    } else {
      return false;
    }
    return true;
  }

  bool read_heading(ScriptLine& line) {
    if (line.take("instrument")) {
      read_instrument(line);
      read_body_ = [this](ScriptLine& body) { read_layers(body, song_.instruments.back().patch); };
    } else if (line.take("pattern")) {
      Pattern* pattern = &open_new(line, patterns_);
      const auto steps = static_cast<int>(number_within(line, 1, 64));
      const float swing = line.take("swing") ? number_within(line, 0, 0.5F) : 0;
      if (swing > 0 && steps % 2 == 1) line.fail("swing needs an even count of steps");
      read_body_ = [=](ScriptLine& body) { read_bars(body, steps, swing, *pattern); };
    } else if (line.take("section")) {
      Pattern* section = &open_new(line, sections_);
      section->bars = static_cast<int>(number_within(line, 1, most_bars));
      read_body_ = [this, section](ScriptLine& body) { read_part(body, *section); };
    } else {
      return false;
    }
    return true;
  }

  void read_instrument(ScriptLine& line) {
    Instrument instrument{.name = line.word()};
    while (!line.done()) {
      if (line.take("gain")) {
        instrument.patch.gain = number_within(line, 0, 16);
      } else if (line.take("pan")) {
        instrument.pan = number_within(line, -1, 1);
      } else if (line.take("echo")) {
        instrument.echo = number_within(line, 0, 1);
      } else if (line.take("enters")) {
        instrument.enters = number_within(line, 0, 1);
      } else if (line.take("leaves")) {
        instrument.leaves = number_within(line, 0, 1);
      } else {
        line.expect_end();
      }
    }
    song_.instruments.push_back(std::move(instrument));
  }

  void read_part(ScriptLine& line, Pattern& section) {
    const std::string& name = line.word();
    const auto instrument = std::ranges::find(song_.instruments, name, &Instrument::name);
    if (instrument == song_.instruments.end()) line.fail("no instrument " + in_quotes(name) + " above");
    Pattern part = read_chain(line, patterns_, "pattern");
    if (section.bars % part.bars != 0) {
      line.fail(fmt::format("{} bars do not go evenly into the section's {}", part.bars, section.bars));
    }
    for (Note& note : part.notes) note.instrument = instrument - song_.instruments.begin();
    for (int bar = 0; bar < section.bars; bar += part.bars) section.lay(part, bar, 1);
  }

  /// An echo is a second, quieter note, so that it keeps time as the tempo moves.
  void add_echo(Note note) {
    const Instrument& instrument = song_.instruments[note.instrument];
    note.start += echo_beats / song_.beats;
    note.gain *= instrument.echo;
    note.pan = (instrument.pan > 0 ? -echo_pan : echo_pan) - instrument.pan;
    if (note.gain > 0 && note.start < song_.bars) song_.notes.push_back(note);
  }

  Song song_;
  Patterns patterns_, sections_;
  Pattern order_;
  std::function<void(ScriptLine&)> read_body_;  // of the last heading
};

}  // namespace

Song read_song(std::vector<ScriptLine> lines) {
  SongReader reader;
  for (ScriptLine& line : lines) reader.read(line);
  return reader.finish();
}

}  // namespace clew::audio
