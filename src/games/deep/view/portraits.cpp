#include "games/deep/view/portraits.hpp"

#include "games/deep/rules/light.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

using render::Joints;

constexpr std::array lure_shapes{"lure_0", "lure_1", "lure_2", "lure_3"};

void draw_shadow(const Brush& brush, Vec2 at, float size) {
  brush.stamp("shadow", at + Vec2(0.03F, 0.09F), size, Colour(1, 1, 1, 0.5F * brush.lit(at).a));
}

/// The line along which it is about to dash, as far as the first rock.
void draw_aim(const Brush& brush, const Figure& it, const maze::Walls& walls) {
  constexpr int marks = 6;
  constexpr float spacing = 0.27F;
  if (it.creature.action != Action::winding_up || it.creature.velocity == Point{}) return;
  const Vec2 way = glm::normalize(to_vec(it.creature.velocity));
  const Vec2 across = Vec2(-way.y, way.x) * 0.13F;
  for (int mark = 0; mark < marks; ++mark) {
    const Vec2 tip = it.at + way * (0.62F + spacing * mark);
    if (!is_open(walls, block_at(tip))) return;
    const std::array chevron{tip - way * 0.12F + across, tip, tip - way * 0.12F - across};
    const float shown = saturate(it.menace * 2 * marks - mark);
    brush.canvas().stroke(chevron, faded(palette::abyss, 0.6F * shown), 0.1F);
    brush.canvas().stroke(chevron, faded(palette::danger, shown), 0.055F);
  }
}

/// Stars, and a ring that runs out as it comes round.
void draw_daze(const Brush& brush, const Figure& it, const Mood& mood) {
  constexpr float radius = 0.42F;
  constexpr Ticks whole_ring = seconds(3);
  for (int star = 0; star < 3; ++star) {
    const float heading = mood.time * 4 + star * tau / 3;
    brush.stamp("lure_3", it.at + along(heading) * 0.27F, 0.17F, faded(palette::lantern, it.daze), heading);
  }
  if (it.creature.action != Action::stunned) return;
  const float sweep = tau * saturate(static_cast<float>(it.creature.timer) / whole_ring);
  brush.canvas().arc(it.at, radius, faded(palette::abyss, 0.6F * it.daze), 0.09F, 0, sweep);
  brush.canvas().arc(it.at, radius, faded(palette::lantern, it.daze), 0.05F, 0, sweep);
}

void draw_angler(const Brush& brush, const Figure& it, const Mood& mood) {
  const Joints body = it.spine.rippled(0.1F, 0.6F, it.stroke);
  const float facing = render::heading_of(body[1] - body[3]);
  const Vec2 brow = glm::mix(body[1], body[2], 0.5F);
  const float gape = 0.05F + 0.015F * std::sin(it.stroke) + 0.13F * ease(it.menace);
  {
    // From afar it is only its lure.
    const auto saved = brush.canvas().save();
    brush.canvas().fade(1 - progress(glm::distance(it.at, mood.fish), 2.6F, 5.2F) * 0.88F);
    draw_shadow(brush, it.at, 1.3F);
    brush.stamp("jaw", brow + along(facing) * (gape - 0.12F), 0.72F, brush.lit(brow), facing);
    brush.bend_lit("angler", body, 1.06F);
    brush.bend("thread", {body[3], brow, it.lure()}, 0.2F, paled(mood.glow, 0.4F));
  }
  const float pulse = it.lure_pulse(mood);
  brush.glow(it.lure(), 0.8F + 0.6F * pulse, faded(mood.glow, 0.35F + 0.4F * mood.dimming));
  brush.stamp(lure_shapes[mood.angler_stage], it.lure(), 0.26F + 0.07F * pulse, paled(mood.glow, 0.35F), it.heading);
  brush.glow(it.lure(), 0.25F, Colour(1, 1, 1, 0.7F));
  if (it.creature.action == Action::winding_up) {
    for (const float side : {-1.F, 1.F})
      brush.glow(body[2] + along(facing + pi / 2) * side * 0.19F, 0.5F, palette::danger);
  }
}

void draw_eel(const Brush& brush, const Figure& it, const maze::Walls& walls, const Mood& mood) {
  const Vec2 post = to_vec(it.creature.post);
  const Vec2 den = post + (post - place_of(block_at(post))) * 0.45F;
  brush.stamp("shadow", den, 0.46F, Colour(1, 1, 1, 0.85F * brush.lit(post).a));
  const Joints body = it.spine.rippled(0.13F, 2.2F, it.stroke);
  // A tail in its den must not come out on the far side of the wall.
  const auto buried = std::ranges::find_if(body, [&](Vec2 at) { return !is_open(walls, block_at(at)); });
  const float shown = buried == body.end() ? 2 : glm::distance(*buried, body[0]) + 0.3F;
  const auto in_water = [&](Vec2 at) {
    return is_open(walls, block_at(at)) && glm::distance(at, body[0]) < shown ? 1.F : 0.F;
  };
  // Its glare lies under it, or it would be lost in it.
  if (is_charged(it.creature)) brush.glow(it.at, 1.3F, faded(palette::spark, 0.3F * it.menace));
  draw_bent(brush.canvas(), brush.picture("eel"), body, 0.34F,
            [&](Vec2 at) { return faded(brush.lit(at), in_water(at)); });
  if (!is_charged(it.creature)) return;
  Random random = Random::stream(it.creature.id, "arcs", mood.flickers ? static_cast<int>(mood.time * 14) : 0);
  for (size_t joint = 0; joint < body.size(); joint += 2) {
    const Colour colour = faded(palette::spark, it.menace * in_water(body[joint]));
    const float heading = uniform(random, 0, tau);
    brush.shine("bolt", body[joint] + along(heading) * 0.34F, uniform(random, 0.4F, 0.6F), colour, heading);
  }
}

void draw_jellyfish(const Brush& brush, const Figure& it, const Mood& mood) {
  const Colour own = it.creature.kind == Kind::jellyfish_blue ? palette::blue_jellyfish : palette::green_jellyfish;
  const Colour colour = shaded(paled(own, 0.18F), (0.8F + 0.2F * mood.dimming) * (1 - 0.4F * it.daze));
  const float squeeze = std::sin(it.stroke);
  const Vec2 side = along(it.heading + pi / 2);
  // Its own light is brightest just where it is, so it needs a dark ground to show against.
  for (const size_t joint : {0, 3}) brush.stamp("shadow", it.spine.joints()[joint], 0.9F, Colour(1, 1, 1, 0.68F));
  for (int thread = -2; thread <= 2; ++thread) {
    Joints joints = it.spine.rippled(0.07F, 1.1F, it.stroke + thread * 1.3F);
    for (Vec2& joint : joints) joint += side * (thread * (0.066F - 0.008F * squeeze));
    brush.bend(thread == 0 ? "frill" : "thread", joints, thread == 0 ? 0.2F : 0.14F, paled(colour, 0.3F));
  }
  brush.glow(it.at, 1.1F + 0.15F * squeeze, faded(own, 0.25F * mood.dimming));
  const auto saved = brush.canvas().save();
  brush.canvas().translate(it.at);
  brush.canvas().rotate(it.heading);
  brush.canvas().scale({1 - 0.12F * squeeze, 1 + 0.12F * squeeze});
  brush.stamp(name_of(it.creature.kind), {}, 0.58F, colour);
  brush.shine(name_of(it.creature.kind), {}, 0.58F, faded(colour, 0.4F));
}

void draw_octopus(const Brush& brush, const Figure& it) {
  constexpr int arms = 8;
  const float swell = ease(it.menace) * (1 - it.rush);
  draw_shadow(brush, it.at, 0.95F);
  for (int arm = 0; arm < arms; ++arm) {
    const float round = (arm + 0.5F) / arms * 2 - 1;
    // The arms are spread to crawl, curled before a jet, and streamed behind in one.
    const float heading =
        it.heading + glm::mix(round * 2.3F, std::copysign(pi - 0.5F * std::abs(round), round), it.rush);
    const float curl = std::copysign(1.1F + 0.7F * swell, round) * (1 - it.rush);
    const Vec2 root = it.at + along(it.heading) * 0.05F;
    brush.bend_lit("arm",
                   render::limb(root, heading, 0.58F + 0.1F * swell + 0.14F * it.rush, curl, 1 - 0.7F * it.rush,
                                it.stroke + arm * 1.9F),
                   0.13F);
  }
  const Colour skin = glm::mix(Colour(1), paled(palette::danger, 0.65F), swell) * brush.lit(it.at);
  brush.stamp("mantle", it.at - along(it.heading) * 0.06F, 0.56F + 0.025F * std::sin(it.stroke) + 0.15F * swell, skin,
              it.heading);
  brush.glow(it.at, 1.1F, faded(palette::danger, 0.4F * swell));
}

void draw_turtle(const Brush& brush, const Figure& it, const Mood& mood) {
  brush.stamp("shadow", it.at, 1.35F, Colour(1, 1, 1, 0.75F * brush.lit(it.at).a));
  brush.pair("flipper", it.at, it.heading, {0.18F, 0.13F}, 0.66F, 1.25F + 0.55F * std::sin(it.stroke));
  brush.pair("flipper", it.at, it.heading, {0.13F, -0.25F}, 0.38F, 2.2F + 0.3F * std::cos(it.stroke));
  brush.stamp("shell", it.at, 0.9F, brush.lit(it.at), it.heading);
  for (int egg = 0; egg < it.creature.eggs; ++egg) {
    draw_lost_egg(brush,
                  it.at - along(it.heading) * 0.05F + along(it.heading + 0.6F + tau * egg / it.creature.eggs) * 0.11F,
                  mood);
  }
}

}  // namespace

void draw_figure(const Brush& brush, const Figure& figure, const maze::Walls& walls, const Mood& mood) {
  if (figure.presence <= 0) return;
  const auto saved = brush.canvas().save();
  brush.canvas().fade(figure.presence);
  draw_aim(brush, figure, walls);
  switch (figure.creature.kind) {
    case Kind::angler: draw_angler(brush, figure, mood); break;
    case Kind::eel: draw_eel(brush, figure, walls, mood); break;
    case Kind::octopus: draw_octopus(brush, figure); break;
    case Kind::turtle: draw_turtle(brush, figure, mood); break;
    default: draw_jellyfish(brush, figure, mood);
  }
  draw_daze(brush, figure, mood);
}

void draw_lost_egg(const Brush& brush, Vec2 at, const Mood& mood) {
  const float presence = brush.lit(at).a;
  const float phase = mood.time * 1.6F;
  at += Vec2(std::cos(phase * 0.6F), std::sin(phase)) * 0.02F;
  brush.glow(at, 0.9F, faded(mood.glow, 0.3F * presence));
  brush.stamp("shadow", at, 0.62F, Colour(1, 1, 1, 0.7F * presence));
  brush.stamp("egg", at, 0.3F, faded(shaded(paled(mood.glow, 0.7F), 1.1F), presence), 0.5F * std::sin(phase));
  brush.shine("bubble", at, 0.38F, faded(mood.glow, 0.4F * presence));
}

void draw_far_glow(const Brush& brush, Vec2 at, const Mood& mood, float seen, float pulse) {
  const float near = saturate((to_float(glow_reach) + 0.5F - glm::distance(at, mood.fish)) / 1.2F);
  const float strength = near * (0.45F + 1.1F * pulse) * (0.7F + 0.3F * mood.dimming) * (1 - 0.9F * seen);
  brush.glow(at, 1.7F, faded(mood.glow, 0.3F * strength));
  brush.glow(at, 0.5F, faded(paled(mood.glow, 0.3F), 0.6F * strength));
}

}  // namespace clew::deep
