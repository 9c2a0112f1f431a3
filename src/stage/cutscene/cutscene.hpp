// A cutscene as a timeline, read from script files. docs/makers/cutscenes.md gives their format.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew::stage {

/// A scene's pictures are this wide and high, with the ground at zero. Each stands `picture_pitch` right of the last.
constexpr float picture_width = 1000;
constexpr float picture_height = 400;
constexpr float picture_pitch = 1250;

/// A number that changes with time.
class Curve {
 public:
  Curve() : Curve(0) {}
  explicit Curve(float value) : keys_{{0, value}} {}

  /// From `start`, heads for `value` in place of wherever it was going.
  void change(float start, float seconds, float value);
  float at(float time) const;

 private:
  struct Key {
    float time;
    float value;
  };
  std::vector<Key> keys_;
};

/// One cut-out of a puppet. Its turns are in degrees, clockwise when the puppet faces right.
struct PuppetPart {
  std::string picture;
  float x = 0, y = 0;
  float pivot_x = 0, pivot_y = 0;
  float pixels_per_unit = 1;
  /// At rest; swings while it stands, walks and talks; and held while it acts.
  float turn = 0, idle = 0, walk = 0, talk = 0, act = 0;
};

struct Actor {
  std::string name;
  std::vector<PuppetPart> parts;
  float size = 1;
  Curve x, y;
  /// 1 for right and -1 for left.
  Curve facing{1};
  Curve opacity, acting;
};

struct SpokenLine {
  float start = 0;
  float seconds = 0;
  /// The actor of this name is the one that talks.
  std::string speaker;
  std::string title;
  std::string text;
  std::string recording;
};

struct SoundCue {
  float time = 0;
  std::string sound;
};

struct Cutscene {
  float seconds = 0;
  /// Which picture shows, from 0; between two while the scene turns.
  Curve picture;
  std::vector<Actor> actors;
  std::vector<SpokenLine> lines;
  std::vector<SoundCue> sounds;

  /// Null between lines.
  const SpokenLine* line_at(float time) const;
};

using Cutscenes = std::map<std::string, Cutscene, std::less<>>;

struct ScriptText {
  std::string_view file;
  std::string_view text;
};

/// Later scripts may use the puppets and speakers of earlier ones. Throws an Error with the file and line.
Cutscenes parse_cutscenes(std::span<const ScriptText> scripts);
/// The same for assets.
Cutscenes load_cutscenes(std::span<const std::string_view> paths);

/// Whether scripts/voices made the line's recording from the line as it now stands.
bool is_recorded(const SpokenLine& line);

}  // namespace clew::stage
