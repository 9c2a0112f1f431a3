#include "games/deep/view/garden.hpp"

#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

using render::limb;

/// No light reaches further than this beyond the halo.
constexpr int beyond_halo = 4;
/// A plant this near the fish leans away from it.
constexpr float wake_reach = 0.9F;

/// What grows at the foot of one wall of a block of water.
struct Plant {
  Vec2 root;
  float heading;
  float size;
  float phase;
  Colour colour;
  bool shines;
};

maze::Area blocks_round(const Reef& reef, Halo halo) {
  return maze::Area::around(block_at(halo.at), static_cast<int>(halo.reach) + beyond_halo).clipped(reef.walls.area());
}

template <class Visit>
void for_each_plant(const Reef& reef, Halo halo, Visit visit) {
  for (const Tile block : blocks_round(reef, halo)) {
    if (!is_open(reef.walls, block)) continue;
    Random random = random_for(block, "plants");
    for (const Direction side : maze::directions) {
      if (is_open(reef.walls, step(block, side)) || !random.chance(3, 5)) continue;
      const Vec2 to_wall = place_of(step({}, side));
      const Vec2 root = place_of(block) + to_wall * 0.52F + Vec2(to_wall.y, to_wall.x) * uniform(random, -0.35F, 0.35F);
      visit(Plant{root, render::heading_of(-to_wall), uniform(random, 0.24F, 0.38F), uniform(random, 0, tau),
                  coral_colour(root, random), random.chance(1, 4)});
    }
  }
}

/// The curl that takes a frond out of the fish's way.
float lean_from(Vec2 fish, Vec2 root, float heading) {
  const Vec2 away = root - fish;
  return 2.4F * glm::dot(away, along(heading + pi / 2)) / wake_reach * saturate(2 - 2 * glm::length(away) / wake_reach);
}

float shine_of(const Plant& plant, Halo halo, float time) {
  return halo.nearness(plant.root) * (0.8F + 0.2F * std::sin(time * 0.9F + plant.phase));
}

void draw_plant(const Brush& brush, const Plant& plant, Halo halo) {
  const Colour light = brush.lit(plant.root + along(plant.heading) * 0.15F);
  if (light.a <= 0) return;
  const float lean = lean_from(halo.at, plant.root, plant.heading);
  const float phase = brush.time * 1.7F + plant.phase;
  if (!plant.shines) {
    const Colour green = shaded(glm::mix(palette::health, plant.colour, 0.25F), 1.5F);
    brush.bend("weed", limb(plant.root, plant.heading, plant.size * 1.15F, lean, 0.8F, phase), plant.size * 0.8F,
               green * light);
    return;
  }
  const Colour colour = faded(shaded(plant.colour, 0.8F), light.a);
  for (int arm = -3; arm <= 3; ++arm) {
    const float length = plant.size * (arm % 2 == 0 ? 0.8F : 0.62F);
    brush.bend("tentacle", limb(plant.root, plant.heading + arm * 0.42F, length, lean, 0.45F, phase + arm), 0.075F,
               colour);
  }
  brush.glow(plant.root + along(plant.heading) * 0.08F, 0.75F,
             faded(plant.colour, 0.35F * light.a * shine_of(plant, halo, brush.time)));
}

void draw_current(const Brush& brush, Tile block, Direction way) {
  const Vec2 ahead = place_of(step({}, way));
  const float heading = render::heading_of(ahead);
  Random random = random_for(block, "current");
  for (int arrow = 0; arrow < 2; ++arrow) {
    const Vec2 at = place_of(block) + ahead * (glm::fract(brush.time * 1.3F + arrow * 0.5F) - 0.5F);
    brush.shine("chevron", at, 0.62F, faded(palette::foam, 0.3F * brush.lit(at).a), heading);
  }
  for (int streak = 0; streak < 6; ++streak) {
    const float run = glm::fract(brush.time * 2.6F + uniform(random));
    const Vec2 at = place_of(block) + ahead * (run - 0.5F) + along(heading + pi / 2) * uniform(random, -0.4F, 0.4F);
    brush.bend("glow", {at + ahead * 0.4F, at - ahead * 0.4F}, 0.06F,
               faded(palette::foam, arch(run) * brush.lit(at).a));
  }
}

void draw_kelp(const Brush& brush, Tile block, Vec2 fish) {
  constexpr int clumps = 4;
  Random random = random_for(block, "kelp");
  for (int clump = 0; clump < clumps; ++clump) {
    const float round = tau * (clump + uniform(random, 0.3F, 0.7F)) / clumps;
    const Vec2 root = place_of(block) + Vec2(-0.08F, 0.2F) + along(round) * 0.34F;
    for (int frond = -1; frond <= 1; ++frond) {
      const float heading = 0.35F + 0.55F * frond + uniform(random, -0.2F, 0.2F);
      const float length = uniform(random, 0.45F, 0.7F);
      const float phase = brush.time * 1.4F + 2 * root.x + frond;
      brush.bend_lit("kelp", limb(root, heading, length, lean_from(fish, root, heading), 0.8F, phase), 0.17F);
    }
  }
}

void draw_anemone(const Brush& brush, Vec2 home, Vec2 fish, float vigour) {
  const float presence = brush.lit(home).a;
  if (presence <= 0) return;
  struct Ring {
    int arms;
    float root, length, brightness;
  };
  const Colour colour = faded(paled(glm::mix(palette::corals[1], palette::anemone, vigour), 0.12F), presence);
  brush.stamp("shade", home, 1.9F, Colour(1, 1, 1, 0.6F * presence));
  for (const Ring& ring : {Ring{22, 0.26F, 0.6F, 0.9F}, Ring{17, 0.2F, 0.44F, 1.05F}, Ring{12, 0.13F, 0.28F, 1.3F}}) {
    for (int arm = 0; arm < ring.arms; ++arm) {
      const float heading = tau * (arm + ring.root) / ring.arms;
      const Vec2 root = home + along(heading) * ring.root;
      const float length = ring.length * (1 + 0.14F * std::sin(arm * 2.4F + brush.time));
      const float curl = 0.3F + 0.4F * lean_from(fish, root, heading);
      brush.bend("tentacle", limb(root, heading, length, curl, 0.55F, brush.time * 1.5F + 2 * heading + ring.arms),
                 0.14F, shaded(colour, ring.brightness));
    }
  }
  brush.stamp("buttons", home, 0.44F, colour);
  brush.glow(home, 1.6F, faded(colour, 0.25F));
  // Orange is lost on pink, so the fish shades the tentacles under it.
  brush.stamp("shade", fish, 1.25F,
              Colour(1, 1, 1, 0.85F * presence * progress(glm::distance(fish, home), 1.1F, 0.5F)));
}

}  // namespace

void light_garden(stage::FlatLight& light, const Reef& reef, Halo halo, float time) {
  light.shine({place_of(reef.home), faded(palette::anemone, 0.6F + 0.08F * std::sin(time * 1.3F)), 2.6F});
  for_each_plant(reef, halo, [&](const Plant& plant) {
    if (!plant.shines) return;
    light.shine(
        {plant.root + along(plant.heading) * 0.14F, faded(plant.colour, 0.6F * shine_of(plant, halo, time)), 1.25F});
  });
}

void draw_garden(const Brush& brush, const Reef& reef, Halo halo, float vigour) {
  for_each_plant(reef, halo, [&](const Plant& plant) { draw_plant(brush, plant, halo); });
  for (const Tile block : blocks_round(reef, halo)) {
    if (reef.traps[block].kelp && !brush.light.is_dark(block)) draw_kelp(brush, block, halo.at);
    if (const auto way = reef.traps[block].current) draw_current(brush, block, *way);
  }
  draw_anemone(brush, place_of(reef.home), halo.at, vigour);
}

}  // namespace clew::deep
