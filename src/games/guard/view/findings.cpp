#include "games/guard/view/findings.hpp"

#include "games/guard/view/daylight.hpp"

namespace clew::guard {
namespace {

constexpr float above_floor = 0.01F;

render::Sprite mark(const render::Picture& picture, Tile tile, float size, float opacity, float heading = 0) {
  return {picture, on_map(place_of(tile), above_floor), Vec2(size), Colour(1, 1, 1, opacity), heading, false, true};
}

void add_fruit(render::Scene& scene, stage::Stage& stage, const Day& day) {
  render::Art& art = stage.graphics.art;
  for (const Fruit fruit : every<Fruit>) {
    for (const Tile tile : day.crops[index_of(fruit)].lying) {
      const float beat = scene.time * 2.6F + static_cast<float>(tile.x);
      const Vec3 floor = on_map(place_of(tile));
      const Mat4 place = placed(floor + Vec3(0, 0.42F + 0.07F * std::sin(beat), 0), pi, 1.3F);
      scene.figures.push_back({&model(art, name_of(fruit)), place * turned({-32, 0, 0}) * turned({0, beat * 30, 0})});
      const Colour glow = fruit == Fruit::grapes ? palette::grape : palette::leaf;
      scene.sprites.push_back({art.picture("sprites#ring"), floor + Vec3(0, above_floor, 0),
                               Vec2(1 + 0.08F * std::sin(beat)), glow, 0, false, true});
      add_shadow(scene, stage, floor, 0.5F, 0);
    }
  }
}

void add_springs(render::Scene& scene, render::Art& art, const Sight& sight) {
  for (size_t index = 0; index < sight.day().springs.size() && sight.config.mode == Mode::hardship; ++index) {
    render::Figure spring{&model(art, "spring"), placed(on_map(place_of(sight.maze().springs[index])), pi, 1.2F)};
    const float drawn = share(sight.day().springs[index], sight.config.tuning.needs.spring_ticks);
    spring.pose.at(spring.model->joint("water"), render::Channel::grow) =
        drawn > 0 ? Vec3(-drawn, -0.85F, -drawn) : Vec3(0, 0.2F * std::sin(scene.time * 7), 0);
    scene.figures.push_back(spring);
  }
}

void add_doors(render::Scene& scene, render::Art& art, const Sight& sight) {
  const std::vector<Passage>& passages = sight.maze().passages;
  for (size_t index = 0; index < passages.size(); ++index) {
    for (const Tile mouth : passages[index].mouths) {
      render::Figure door{&model(art, "door"), placed(on_map(place_of(mouth) - Vec2(0, 1 - wall_half)))};
      const float nearness = progress(glm::distance(sight.minotaur(), place_of(mouth)), 1.6F, 1);
      if (sight.day().has_found(index)) door.pose.add(door.model->clip("open"), 0.6F + 0.4F * nearness);
      scene.figures.push_back(door);
    }
  }
}

}  // namespace

void add_floor_marks(render::Scene& scene, render::Art& art, const Sight& sight) {
  const Day& day = sight.day();
  const render::Picture cross = icon(art, "chalk");
  const render::Picture trail = icon(art, "trail");
  for (const Tile tile :
       maze::Area::around(maze::tile_at(day.minotaur.position), sight_reach).clipped(day.chalk.area())) {
    const Chalk chalk = day.chalk[tile];
    if (!chalk.walked() || sight.maze().in_precinct(tile)) continue;
    const float slant = static_cast<float>((tile.x * 7 + tile.y * 3) % 5) * 0.1F;
    scene.sprites.push_back(chalk.blind ? mark(cross, tile, 0.6F, 0.85F, slant) : mark(trail, tile, 0.3F, 0.7F, slant));
  }
  for (const Trap& trap : day.traps) {
    if (trap.by == Side::player) scene.sprites.push_back(mark(icon(art, "pit"), trap.tile, 1.1F, 1));
  }
}

void add_findings(render::Scene& scene, stage::Stage& stage, const Sight& sight) {
  render::Art& art = stage.graphics.art;
  add_fruit(scene, stage, sight.day());
  add_springs(scene, art, sight);
  add_doors(scene, art, sight);
  for (const Trap& trap : sight.day().traps) {
    const Vec3 at = on_map(place_of(trap.tile), trap.holding > 0 ? 0.22F : 0);
    if (trap.by == Side::admirer) scene.figures.push_back({&model(art, "snare"), placed(at)});
  }
}

void twinkle_findings(Effects& effects, const Sight& sight, float dt) {
  for (const Crop& crop : sight.day().crops) {
    for (const Tile tile : crop.lying) effects.particles.trickle(bursts::sparkle, on_map(place_of(tile), 0.7F), 4, dt);
  }
}

}  // namespace clew::guard
