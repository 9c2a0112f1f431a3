#include "games/deep/view/figure.hpp"

#include "games/deep/rules/light.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

struct Build {
  float length;
  int links;
  /// How far the spine starts ahead of the creature's place.
  float nose;
  float stiffness;
  float sharpest;
  float turn_rate;
  /// Radians a second.
  float stroke_rate;
};

/// By Kind.
constexpr std::array<Build, 6> builds{{{1.36F, 9, 0.4F, 24, 0.16F, 7, 6},
                                       {1.5F, 18, 0.17F, 1.5F, 0.6F, 12, 8},
                                       {0.62F, 8, -0.06F, 1.2F, 0.5F, 2.5F, 3.2F},
                                       {0.7F, 8, -0.06F, 2, 0.5F, 6, 5.5F},
                                       {0.1F, 1, 0, 9, 1, 5, 2.6F},
                                       {0.1F, 1, 0, 9, 1, 2.2F, 2.4F}}};

constexpr float eel_rearing = 0.3F;

/// Pulses a second, by the angler's stage.
constexpr std::array lure_rates{0.7F, 1.F, 1.4F, 1.9F};

const Build& build_of(const Creature& creature) { return builds[index_of(creature.kind)]; }

/// An eel in its den lies with its tail in the rock.
std::optional<float> den_heading(const Creature& creature, const maze::Walls& walls) {
  if (creature.kind != Kind::eel || creature.action != Action::lurking) return std::nullopt;
  const Vec2 out = place_of(maze::tile_at(creature.post)) - to_vec(creature.post);
  if (is_open(walls, block_at(to_vec(creature.post) - out))) return std::nullopt;
  return render::heading_of(out);
}

float first_heading(const Creature& creature, const maze::Walls& walls) {
  return den_heading(creature, walls).value_or(render::heading_of(to_vec(creature.velocity)));
}

/// Lights dim less than their figure says, or the last ones would be lost on a dull screen.
stage::Lamp dimmed(Vec2 at, Colour colour, float strength, Fixed reach, const Mood& mood) {
  return {at, faded(colour, strength * (0.3F + 0.7F * mood.dimming)), to_float(reach) * (0.45F + 0.55F * mood.dimming)};
}

}  // namespace

Figure::Figure(const Creature& first, const maze::Walls& walls, bool visible)
    : creature(first),
      at(to_vec(first.at)),
      heading(first_heading(first, walls)),
      spine(at + along(heading) * build_of(first).nose, heading, build_of(first).length, build_of(first).links),
      stroke(first.id * 2.4F),
      presence(visible ? 1 : 0) {}

void Figure::animate(const Creature& now, Vec2 place, bool visible, const maze::Walls& walls, const Mood& mood,
                     float dt) {
  creature = now;
  at = place;
  const Build& build = build_of(now);
  const auto follow = [&](float& value, bool wanted, float rate) {
    value = saturate(value + (wanted ? rate : -rate) * dt);
  };
  const bool stalking =
      now.kind == Kind::angler && now.action != Action::stunned && glm::distance(at, mood.fish) < 1.9F;
  follow(presence, visible, 7);
  follow(menace, now.action == Action::winding_up || now.action == Action::dashing || stalking, 4);
  follow(rush, now.action == Action::dashing, 7);
  follow(daze, now.action == Action::stunned, 6);

  const std::optional<float> den = den_heading(now, walls);
  const bool moving = now.velocity != Point{} && now.action != Action::stunned;
  if (den || moving)
    heading = approach_heading(heading, den.value_or(render::heading_of(to_vec(now.velocity))), build.turn_rate, dt);
  stroke += dt * build.stroke_rate * (moving ? 1 + menace : 0.5F);
  // An eel rears out of its den before it strikes, so that it is seen for what it is.
  const float reared = now.kind == Kind::eel ? eel_rearing * ease(menace) * (1 - rush) : 0;
  spine.tow(at + along(heading) * (build.nose + reared), heading, dt, den ? 9 : build.stiffness, build.sharpest);
}

Vec2 Figure::lure() const { return at + along(heading + 0.22F * std::sin(stroke * 0.4F)) * (0.66F + 0.1F * menace); }

float Figure::lure_pulse(const Mood& mood) const {
  return 0.5F + 0.5F * std::sin(mood.time * tau * lure_rates[mood.angler_stage] + creature.id);
}

std::optional<stage::Lamp> Figure::lamp(const maze::Walls& walls, const Mood& mood) const {
  const Fixed reach = light_of(creature);
  const float beat = 1.7F + 0.35F * std::sin(stroke);
  switch (creature.kind) {
    case Kind::angler: {
      // The lure may hang over a rock, but its light stays on the angler's side.
      const Vec2 block = place_of(block_at(at));
      const Vec2 from = is_open(walls, block_at(lure())) ? lure() : glm::clamp(lure(), block - 0.45F, block + 0.45F);
      stage::Lamp light = egg_lamp(from, mood);
      light.colour.a *= 0.55F + 0.9F * lure_pulse(mood);
      return light;
    }
    case Kind::eel: {
      const float flicker = mood.flickers ? 0.45F * wobble(mood.time * 16, creature.id) : 0;
      return dimmed(at, palette::spark, menace * (1.7F + flicker), reach, mood);
    }
    case Kind::jellyfish_blue: return dimmed(at, palette::blue_jellyfish, 1.2F * beat, reach, mood);
    case Kind::jellyfish_green: return dimmed(at, palette::green_jellyfish, 0.7F * beat, reach, mood);
    default: return std::nullopt;
  }
}

stage::Lamp egg_lamp(Vec2 at, const Mood& mood) {
  return dimmed(at, mood.glow, 1.1F, light_of({.kind = Kind::angler}), mood);
}

}  // namespace clew::deep
