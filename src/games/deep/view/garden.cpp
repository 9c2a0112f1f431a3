#include "games/deep/view/garden.hpp"

#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

struct TentacleRing {
  int arms = 1;
  float root = 0, length = 0, brightness = 0;
  CLEW_FIELDS(arms, root, length, brightness)
};

struct GardenLooks {
  render::Curve plant_size, plant_place, plant_pulse, kelp_place, kelp_heading, streak_place, anemone_light,
      tentacle_stretch;
  Strand weed, polyp, kelp, streak, tentacle;
  Limb weed_limb, polyp_limb, kelp_limb, tentacle_limb;
  render::Drawing polyp_glow, arrow, anemone_bed, anemone_heart, fish_shade;
  std::vector<TentacleRing> rings;
  CLEW_FIELDS(plant_size, plant_place, plant_pulse, kelp_place, kelp_heading, streak_place, anemone_light,
              tentacle_stretch, weed, polyp, kelp, streak, tentacle, weed_limb, polyp_limb, kelp_limb, tentacle_limb,
              polyp_glow, arrow, anemone_bed, anemone_heart, fish_shade, rings)
};

const render::Looks<GardenLooks> garden{"games/deep/looks/garden.toml"};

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
void for_each_plant(const Reef& reef, const Habitat& habitat, Halo halo, Visit visit) {
  for (const Tile block : blocks_round(reef, halo)) {
    if (!is_open(reef.walls, block)) continue;
    Random random = random_for(block, "plants");
    for (const Direction side : maze::directions) {
      if (is_open(reef.walls, step(block, side)) || !random.chance(3, 5)) continue;
      const Vec2 to_wall = place_of(step({}, side));
      const Vec2 root =
          place_of(block) + to_wall * 0.52F + Vec2(to_wall.y, to_wall.x) * garden->plant_place.pick(random);
      visit(Plant{root, render::heading_of(-to_wall), garden->plant_size.pick(random), uniform(random, 0, tau),
                  habitat.colour_at(root, random), random.chance(1, 4)});
    }
  }
}

/// The curl that takes a frond out of the fish's way.
float lean_from(Vec2 fish, Vec2 root, float heading) {
  const Vec2 away = root - fish;
  return 2.4F * glm::dot(away, along(heading + pi / 2)) / wake_reach * saturate(2 - 2 * glm::length(away) / wake_reach);
}

float shine_of(const Plant& plant, Halo halo, float time) {
  return halo.nearness(plant.root) * garden->plant_pulse(time * 0.9F + plant.phase);
}

void draw_plant(const Brush& brush, const Plant& plant, Halo halo) {
  const Colour light = brush.lit(plant.root + along(plant.heading) * 0.15F);
  if (light.a <= 0) return;
  const float lean = lean_from(halo.at, plant.root, plant.heading);
  const float phase = brush.time * 1.7F + plant.phase;
  if (!plant.shines) {
    const Colour green = shaded(glm::mix(palette->health, plant.colour, 0.25F), 1.5F);
    const render::Inputs inputs{{"size", plant.size}, {"lean", lean}, {"phase", phase}, {"colour", green * light}};
    brush.bend(garden->weed, garden->weed_limb.from(plant.root, plant.heading, inputs), inputs);
    return;
  }
  for (int arm = -3; arm <= 3; ++arm) {
    const float longer = arm % 2 == 0 ? plant.size : 0;
    const render::Inputs inputs{
        {"arm", arm}, {"long", longer}, {"short", plant.size - longer}, {"lean", lean}, {"phase", phase}};
    brush.bend(garden->polyp, garden->polyp_limb.from(plant.root, plant.heading, inputs),
               {{"colour", plant.colour}, {"seen", light.a}});
  }
  brush.draw(garden->polyp_glow, plant.root, plant.heading,
             {{"colour", plant.colour}, {"shine", light.a * shine_of(plant, halo, brush.time)}});
}

void draw_current(const Brush& brush, Tile block, Direction way) {
  const Vec2 ahead = place_of(step({}, way));
  const float heading = render::heading_of(ahead);
  Random random = random_for(block, "current");
  for (int arrow = 0; arrow < 2; ++arrow) {
    const Vec2 at = place_of(block) + ahead * (glm::fract(brush.time * 1.3F + arrow * 0.5F) - 0.5F);
    brush.draw(garden->arrow, at, heading, {{"seen", brush.lit(at).a}});
  }
  for (int streak = 0; streak < 6; ++streak) {
    const float run = glm::fract(brush.time * 2.6F + uniform(random));
    const Vec2 at =
        place_of(block) + ahead * (run - 0.5F) + along(heading + pi / 2) * garden->streak_place.pick(random);
    brush.bend(garden->streak, {at + ahead * 0.4F, at - ahead * 0.4F}, {{"seen", arch(run) * brush.lit(at).a}});
  }
}

void draw_kelp(const Brush& brush, Tile block, Vec2 fish) {
  constexpr int clumps = 4;
  Random random = random_for(block, "kelp");
  for (int clump = 0; clump < clumps; ++clump) {
    const float round = tau * (clump + garden->kelp_place.pick(random)) / clumps;
    const Vec2 root = place_of(block) + Vec2(-0.08F, 0.2F) + along(round) * 0.34F;
    for (int frond = -1; frond <= 1; ++frond) {
      const float heading = 0.55F * frond + garden->kelp_heading.pick(random);
      const render::Inputs inputs{{"chance", uniform(random)},
                                  {"lean", lean_from(fish, root, heading)},
                                  {"time", brush.time},
                                  {"lag", 2 * root.x + frond}};
      brush.bend_lit(garden->kelp, garden->kelp_limb.from(root, heading, inputs));
    }
  }
}

void draw_anemone(const Brush& brush, Vec2 home, Vec2 fish, float vigour) {
  const float presence = brush.lit(home).a;
  if (presence <= 0) return;
  const Colour colour = faded(paled(glm::mix(palette->spent_anemone, palette->anemone, vigour), 0.12F), presence);
  brush.draw(garden->anemone_bed, home, 0, {{"seen", presence}});
  for (const TentacleRing& ring : garden->rings) {
    for (int arm = 0; arm < ring.arms; ++arm) {
      const float heading = tau * (arm + ring.root) / ring.arms;
      const Vec2 root = home + along(heading) * ring.root;
      const render::Inputs inputs{{"length", ring.length * garden->tentacle_stretch(arm * 2.4F + brush.time)},
                                  {"lean", lean_from(fish, root, heading)},
                                  {"time", brush.time},
                                  {"lag", 2 * heading + ring.arms}};
      brush.bend(garden->tentacle, garden->tentacle_limb.from(root, heading, inputs),
                 {{"colour", shaded(colour, ring.brightness)}});
    }
  }
  brush.draw(garden->anemone_heart, home, 0, {{"colour", colour}});
  brush.draw(garden->fish_shade, fish, 0,
             {{"lit", faded(Colour(1), presence)}, {"distance", glm::distance(fish, home)}});
}

}  // namespace

void light_garden(stage::FlatLight& light, const Reef& reef, const Habitat& habitat, Halo halo, float time) {
  light.shine({place_of(reef.home), faded(palette->anemone, garden->anemone_light(time)), 2.6F});
  for_each_plant(reef, habitat, halo, [&](const Plant& plant) {
    if (!plant.shines) return;
    light.shine(
        {plant.root + along(plant.heading) * 0.14F, faded(plant.colour, 0.6F * shine_of(plant, halo, time)), 1.25F});
  });
}

void draw_garden(const Brush& brush, const Reef& reef, Halo halo, Vec2 fish, float vigour) {
  for_each_plant(reef, brush.habitat, halo, [&](const Plant& plant) { draw_plant(brush, plant, halo); });
  for (const Tile block : blocks_round(reef, halo)) {
    if (reef.traps[block].kelp && !brush.light.is_dark(block)) draw_kelp(brush, block, fish);
    if (const auto way = reef.traps[block].current) draw_current(brush, block, *way);
  }
  draw_anemone(brush, place_of(reef.home), fish, vigour);
}

}  // namespace clew::deep
