#include "games/deep/view/portraits.hpp"

#include "games/deep/rules/light.hpp"
#include "games/deep/view/homecoming/signs.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

using render::Drawing;
using render::Joints;

struct AnglerLook {
  Ripple ripple;
  render::Curve clearness;
  Drawing dread, jaw, lure, eyes;
  Strand body, rod;
  std::array<render::PictureName, 4> lure_shapes;
  CLEW_FIELDS(ripple, clearness, dread, jaw, lure, eyes, body, rod, lure_shapes)
};

struct EelLook {
  Ripple ripple;
  Drawing den, glare, bolt;
  Strand body;
  CLEW_FIELDS(ripple, den, glare, bolt, body)
};

struct JellyfishLook {
  Ripple ripple;
  Drawing shadow, bell;
  Strand frill, thread;
  render::Curve thread_spacing;
  render::PictureName blue, green;
  CLEW_FIELDS(ripple, shadow, bell, frill, thread, thread_spacing, blue, green)
};

struct OctopusLook {
  Drawing shadow, mantle;
  Strand arm;
  Limb limb;
  Colour flush{};
  CLEW_FIELDS(shadow, mantle, arm, limb, flush)
};

struct CreatureLooks {
  Drawing aim, daze, lost_egg, far_glow, turtle;
  std::array<render::Curve, 2> egg_drift;
  AnglerLook angler;
  EelLook eel;
  JellyfishLook jellyfish;
  OctopusLook octopus;
  CLEW_FIELDS(aim, daze, lost_egg, far_glow, turtle, egg_drift, angler, eel, jellyfish, octopus)
};

const render::Looks<CreatureLooks> creature_looks{"games/deep/looks/creatures.toml"};

/// The line along which it is about to dash, as far as the first rock.
void draw_aim(const Brush& brush, const Figure& it, const maze::Walls& walls) {
  constexpr int marks = 6;
  constexpr float spacing = 0.27F;
  if (it.creature.action != Action::winding_up || it.creature.velocity == Point{}) return;
  const Vec2 way = glm::normalize(to_vec(it.creature.velocity));
  for (int mark = 0; mark < marks; ++mark) {
    const Vec2 tip = it.at + way * (0.62F + spacing * mark);
    if (!is_open(walls, block_at(tip))) return;
    brush.draw(creature_looks->aim, tip, render::heading_of(way), {{"shown", saturate(it.menace * 2 * marks - mark)}});
  }
}

void draw_daze(const Brush& brush, const Figure& it) {
  constexpr Ticks whole_ring = seconds(3);
  if (it.daze <= 0 || is_rooted(it.creature.kind)) return;
  const float left =
      it.creature.action == Action::stunned ? saturate(static_cast<float>(it.creature.timer) / whole_ring) : 0;
  brush.draw(creature_looks->daze, it.at, 0, {{"daze", it.daze}, {"time", brush.time}, {"left", left}});
}

void draw_angler(const Brush& brush, const Figure& it, const Mood& mood) {
  const AnglerLook& look = creature_looks->angler;
  const Joints body = look.ripple.along(it.spine, it.stroke);
  const float facing = render::heading_of(body[1] - body[3]);
  const Vec2 brow = (body[1] + body[2]) / 2.F;
  {
    const auto saved = brush.canvas().save();
    brush.canvas().fade(look.clearness(glm::distance(it.at, mood.fish)));
    brush.draw(look.jaw, brow, facing,
               {{"lit", brush.lit(brow)}, {"stroke", it.stroke}, {"menace", it.menace}, {"snap", it.since_snap}});
    brush.bend_lit(look.body, body);
    brush.bend(look.rod, {body[3], brow, it.lure()}, {{"glow", mood.glow}});
  }
  brush.draw(look.lure, it.lure(), it.heading,
             {{"pulse", it.lure_pulse(mood)},
              {"glow", mood.glow},
              {"dimming", mood.dimming},
              {"shape", brush.graphics.art.picture(look.lure_shapes[mood.angler_stage])}});
  brush.draw(look.eyes, body[3], facing, {{"menace", it.menace}, {"seen", brush.lit(brow).a}});
}

void draw_eel(const Brush& brush, const Figure& it, const maze::Walls& walls, const Mood& mood) {
  const EelLook& look = creature_looks->eel;
  const Vec2 post = to_vec(it.creature.post);
  const Vec2 den = post + (post - place_of(block_at(post))) * 0.45F;
  brush.draw(look.den, den, 0, {{"seen", brush.lit(post).a}});
  const Joints body = look.ripple.along(it.spine, it.stroke, {{"squash", it.squash}});
  // A tail in its den must not come out on the far side of the wall.
  const auto buried = std::ranges::find_if(body, [&](Vec2 at) { return !is_open(walls, block_at(at)); });
  const float shown = buried == body.end() ? 2 : glm::distance(*buried, body[0]) + 0.3F;
  const auto in_water = [&](Vec2 at) {
    return is_open(walls, block_at(at)) && glm::distance(at, body[0]) < shown ? 1.F : 0.F;
  };
  // Its glare lies under it, or it would be lost in it.
  if (is_charged(it.creature)) brush.draw(look.glare, it.at, 0, {{"menace", it.menace}});
  draw_bent(brush.canvas(), brush.picture(look.body), body, look.body.width({}),
            [&](Vec2 at) { return faded(brush.lit(at), in_water(at)); });
  if (!is_charged(it.creature)) return;
  Random random = Random::stream(it.creature.id, "arcs", mood.flickers ? static_cast<int>(mood.time * 14) : 0);
  for (size_t joint = 0; joint < body.size(); joint += 2) {
    const float heading = uniform(random, 0, tau);
    brush.draw(look.bolt, body[joint], heading,
               {{"chance", uniform(random)}, {"strength", it.menace * in_water(body[joint])}});
  }
}

void draw_jellyfish(const Brush& brush, const Figure& it, const Mood& mood) {
  const JellyfishLook& look = creature_looks->jellyfish;
  const bool blue = it.creature.kind == Kind::jellyfish_blue;
  const Colour own = blue ? palette->blue_jellyfish : palette->green_jellyfish;
  const Colour colour = shaded(paled(own, 0.18F), (0.8F + 0.2F * mood.dimming) * (1 - 0.4F * it.daze));
  const Vec2 side = along(it.heading + pi / 2) * look.thread_spacing(it.stroke);
  for (const size_t joint : {0, 3}) brush.draw(look.shadow, it.spine.joints()[joint], 0);
  for (int thread = -2; thread <= 2; ++thread) {
    Joints joints = look.ripple.along(it.spine, it.stroke + thread * 1.3F);
    for (Vec2& joint : joints) joint += side * static_cast<float>(thread);
    brush.bend(thread == 0 ? look.frill : look.thread, joints, {{"colour", colour}});
  }
  brush.draw(look.bell, it.at, it.heading,
             {{"squeeze", std::sin(it.stroke)},
              {"own", own},
              {"colour", colour},
              {"dimming", mood.dimming},
              {"bell", brush.graphics.art.picture(blue ? look.blue : look.green)}});
}

void draw_octopus(const Brush& brush, const Figure& it) {
  constexpr int arms = 8;
  const float swell = ease(it.menace) * (1 - it.rush);
  const OctopusLook& look = creature_looks->octopus;
  const Colour lit = brush.lit(it.at);
  brush.draw(look.shadow, it.at, 0, {{"seen", lit.a}});
  for (int arm = 0; arm < arms; ++arm) {
    const float round = (arm + 0.5F) / arms * 2 - 1;
    // The arms are spread to crawl, curled before a jet, and streamed behind in one.
    const float heading =
        it.heading + glm::mix(round * 2.3F, std::copysign(pi - 0.5F * std::abs(round), round), it.rush);
    const float curl = std::copysign(1.1F + 0.7F * swell, round) * (1 - it.rush);
    const Vec2 root = it.at + along(it.heading) * 0.05F;
    const render::Inputs inputs{
        {"swell", swell}, {"rush", it.rush}, {"curl", curl}, {"stroke", it.stroke}, {"arm", arm}};
    brush.bend_lit(look.arm, look.limb.from(root, heading, inputs));
  }
  brush.draw(look.mantle, it.at, it.heading,
             {{"stroke", it.stroke}, {"swell", swell}, {"skin", glm::mix(Colour(1), look.flush, swell) * lit}});
}

void draw_turtle(const Brush& brush, const Figure& it, const Mood& mood) {
  const Colour lit = brush.lit(it.at);
  brush.draw(creature_looks->turtle, it.at, it.heading, {{"lit", lit}, {"seen", lit.a}, {"stroke", it.stroke}});
  for (int egg = 0; egg < it.creature.eggs; ++egg) {
    draw_lost_egg(brush,
                  it.at - along(it.heading) * 0.05F + along(it.heading + 0.6F + tau * egg / it.creature.eggs) * 0.11F,
                  mood);
  }
}

void draw_body(const Brush& brush, const Figure& figure, const maze::Walls& walls, const Mood& mood) {
  // An eel's den is drawn with it, and must keep still.
  if (figure.creature.kind == Kind::eel) return draw_eel(brush, figure, walls, mood);
  const auto saved = brush.canvas().save();
  brush.squash(figure.at, figure.heading, figure.squash);
  switch (figure.creature.kind) {
    case Kind::angler: draw_angler(brush, figure, mood); break;
    case Kind::octopus: draw_octopus(brush, figure); break;
    case Kind::turtle: draw_turtle(brush, figure, mood); break;
    case Kind::jellyfish_blue:
    case Kind::jellyfish_green: draw_jellyfish(brush, figure, mood); break;
    default: draw_native(brush, figure);
  }
}

}  // namespace

void draw_figure(const Brush& brush, const Figure& figure, const maze::Walls& walls, const Mood& mood) {
  if (figure.presence <= 0) return;
  const auto saved = brush.canvas().save();
  brush.canvas().fade(figure.presence);
  draw_aim(brush, figure, walls);
  draw_body(brush, figure, walls, mood);
  draw_daze(brush, figure);
}

void draw_dread(const Brush& brush, const Figure& figure) {
  if (figure.creature.kind != Kind::angler || figure.presence <= 0) return;
  brush.draw(creature_looks->angler.dread, figure.at, figure.heading,
             {{"seen", figure.presence * (1 - figure.daze / 2)}});
}

void draw_lost_egg(const Brush& brush, Vec2 at, const Mood& mood) {
  const float seen = brush.lit(at).a;
  if (seen <= 0) return;
  const auto& [across, down] = creature_looks->egg_drift;
  brush.draw(creature_looks->lost_egg, at + Vec2(across(mood.time), down(mood.time)), 0,
             {{"seen", seen}, {"glow", mood.glow}, {"time", mood.time}});
}

void draw_far_glow(const Brush& brush, Vec2 at, const Mood& mood, float seen, float pulse) {
  const float near = saturate((mood.glow_reach + 0.5F - glm::distance(at, mood.fish)) / 1.2F);
  const float strength = near * (0.45F + 1.1F * pulse) * (0.7F + 0.3F * mood.dimming) * (1 - 0.9F * seen);
  if (strength > 0) brush.draw(creature_looks->far_glow, at, 0, {{"strength", strength}, {"glow", mood.glow}});
}

}  // namespace clew::deep
