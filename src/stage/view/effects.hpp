// How an event answers in picture and sound, as a look file describes it, and what plays that.
#pragma once

#include "render/scene/particles.hpp"
#include "stage/hud/floaters.hpp"
#include "stage/view/impact.hpp"

namespace clew::stage {

/// Of a number or a word that floats up.
struct WordsLook {
  Colour colour{1};
  float size = 0;
  Vec3 offset{};
  CLEW_FIELDS(colour, size, offset)
};

struct Cue {
  static constexpr bool has_defaults = true;

  /// `sounds` are heard alike from anywhere, and `sound_there` comes from where it happens.
  std::vector<std::string_view> sounds;
  std::optional<std::string_view> sound_there;
  std::vector<render::Burst> bursts;
  std::optional<WordsLook> words;
  float shake = 0, shake_seconds = Impact::usual_shake_seconds, freeze = 0;
  std::optional<Colour> flash;
  CLEW_FIELDS(sounds, sound_there, bursts, words, shake, shake_seconds, freeze, flash)
};

class Effects {
 public:
  /// A flat world's places are its x and y, and a solid one's its x and z.
  enum class World : uint8_t { solid, flat };

  explicit Effects(Stage& stage, World world = World::solid)
      : particles(stage.graphics.art), impact(stage.comfort), stage_(stage), world_(world) {}

  render::Particles particles;
  Floaters floaters;
  Impact impact;

  /// `at` is on the map. `words` float up from there, if the cue says how they look.
  void play(const Cue& cue, Vec2 at, const std::string& words = {});
  void say(const WordsLook& look, Vec2 at, const std::string& words);
  /// Each burst at its own rate.
  void trickle(std::span<const render::Burst> bursts, Vec2 at, float dt);

  /// The particles and the words. The impact is animated first, by the view, since it decides how much time passes.
  void animate(float dt);
  /// Adds the particles to the scene and draws it, with the flash and the words over it.
  void draw(render::Scene& scene) const;

 private:
  Vec3 in_world(Vec2 at) const { return world_ == World::flat ? Vec3(at, 0) : on_map(at); }

  Stage& stage_;
  World world_;
};

}  // namespace clew::stage
