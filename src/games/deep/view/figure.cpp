#include "games/deep/view/figure.hpp"

#include "games/deep/rules/light.hpp"
#include "games/deep/view/palette.hpp"
#include "stage/view/inertia.hpp"

namespace clew::deep {
namespace {

struct Build {
  float length = 0;
  int links = 1;
  float nose = 0, stiffness = 0, sharpest = 0, turn_rate = 0, stroke_rate = 0;
  CLEW_FIELDS(length, links, nose, stiffness, sharpest, turn_rate, stroke_rate)
};

/// The file explains the fields.
struct Bodies {
  render::Each<Kind, Build> build;
  std::array<float, 4> lure_rates{};
  render::Curve lure_turn, lure_reach, lure_strength, eel_flicker, blue_strength, green_strength, dimmed_strength,
      dimmed_reach;
  float egg_strength = 0, eel_strength = 0;
  render::Curve vent_strength, eel_rearing;
  render::Each<Action, float> squashes;
  stage::Springiness flesh;
  float jolt = 0;
  CLEW_FIELDS(build, lure_rates, lure_turn, lure_reach, lure_strength, eel_flicker, blue_strength, green_strength,
              dimmed_strength, dimmed_reach, egg_strength, eel_strength, vent_strength, eel_rearing, squashes, flesh,
              jolt)
};

const render::Looks<Bodies> bodies{"games/deep/looks/bodies.toml"};

const Build& build_of(const Creature& creature) { return bodies->build[creature.kind]; }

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

stage::Lamp dimmed(Vec2 at, Colour colour, float strength, Fixed reach, const Mood& mood) {
  return {at, faded(colour, strength * bodies->dimmed_strength(mood.dimming)),
          to_float(reach) * bodies->dimmed_reach(mood.dimming)};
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
  since_snap += dt;
  if (now.action != creature.action && (now.action == Action::stunned || creature.action == Action::dashing)) {
    since_snap = 0;
    squash_speed = bodies->jolt;
  }
  stage::spring(squash, squash_speed, bodies->squashes[now.action], bodies->flesh, dt);
  creature = now;
  at = place;
  const Build& build = build_of(now);
  const auto follow = [&](float& value, bool wanted, float rate) {
    value = saturate(value + (wanted ? rate : -rate) * dt);
  };
  const bool stalking = now.action != Action::stunned &&
                        (now.mind ? is_hunting(now) : now.kind == Kind::angler && glm::distance(at, mood.fish) < 1.9F);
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
  const float reared = now.kind == Kind::eel ? bodies->eel_rearing(ease(menace)) * (1 - rush) : 0;
  spine.tow(at + along(heading) * (build.nose + reared), heading, dt, den ? 9 : build.stiffness, build.sharpest);
}

Vec2 Figure::lure() const { return at + along(heading + bodies->lure_turn(stroke)) * bodies->lure_reach(menace); }

float Figure::lure_pulse(const Mood& mood) const {
  return 0.5F + 0.5F * std::sin(mood.time * tau * bodies->lure_rates[mood.angler_stage] + creature.id);
}

std::optional<stage::Lamp> Figure::lamp(const maze::Walls& walls, const Mood& mood) const {
  const Fixed reach = light_of(creature);
  switch (creature.kind) {
    case Kind::angler: {
      // The lure may hang over a rock, but its light stays on the angler's side.
      const Vec2 block = place_of(block_at(at));
      const Vec2 from = is_open(walls, block_at(lure())) ? lure() : glm::clamp(lure(), block - 0.45F, block + 0.45F);
      stage::Lamp light = egg_lamp(from, mood);
      light.colour.a *= bodies->lure_strength(lure_pulse(mood));
      return light;
    }
    case Kind::eel: {
      const float flicker = mood.flickers ? bodies->eel_flicker(mood.time, creature.id) : 0;
      return dimmed(at, palette->spark, menace * (bodies->eel_strength + flicker), reach, mood);
    }
    case Kind::jellyfish_blue: return dimmed(at, palette->blue_jellyfish, bodies->blue_strength(stroke), reach, mood);
    case Kind::jellyfish_green:
      return dimmed(at, palette->green_jellyfish, bodies->green_strength(stroke), reach, mood);
    case Kind::vent: return dimmed(at, palette->danger, bodies->vent_strength(menace), reach, mood);
    default: return std::nullopt;
  }
}

stage::Lamp egg_lamp(Vec2 at, const Mood& mood) {
  return dimmed(at, mood.glow, bodies->egg_strength, light_of({.kind = Kind::angler}), mood);
}

}  // namespace clew::deep
