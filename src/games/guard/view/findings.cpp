#include "games/guard/view/findings.hpp"

#include "games/guard/view/daylight.hpp"
#include "games/guard/view/siege/looks.hpp"

namespace clew::guard {
namespace {

struct FindingLooks {
  render::Sprites trail, dead_end, pit, ring;
  render::Each<Fruit, Colour> ring_colours;
  render::Placing fruit, spring, snare;
  render::Curve ripple, door;
  CLEW_FIELDS(trail, dead_end, pit, ring, ring_colours, fruit, spring, snare, ripple, door)
};

const render::Looks<FindingLooks> finding_looks{"games/guard/looks/findings.toml"};

void add_fruit(render::Scene& scene, stage::Stage& stage, const Day& day) {
  render::Art& art = stage.graphics.art;
  for (const Fruit fruit : every<Fruit>) {
    for (const Tile tile : day.crops[index_of(fruit)].lying) {
      const float beat = scene.time * 2.6F + static_cast<float>(tile.x);
      const Vec3 floor = on_map(place_of(tile));
      const Mat4 place = finding_looks->fruit.at(floor, pi, {{"beat", beat}});
      scene.crowd.push_back({&model(art, name_of(fruit)), place * turned({0, beat * 30, 0})});
      finding_looks->ring.add_to(scene, art, floor, {{"beat", beat}, {"colour", finding_looks->ring_colours[fruit]}});
      add_shadow(scene, stage, floor, 0.5F, 0);
    }
  }
}

void add_springs(render::Scene& scene, render::Art& art, const Sight& sight) {
  for (size_t index = 0; index < sight.day().springs.size() && sight.config.mode == Mode::hardship; ++index) {
    render::Figure spring{&model(art, "spring"),
                          finding_looks->spring.at(on_map(place_of(sight.maze().springs[index])), pi)};
    const float drawn = share(sight.day().springs[index], sight.config.tuning.needs.spring_ticks);
    spring.pose.at(spring.model->joint("water"), render::Channel::grow) =
        drawn > 0 ? Vec3(-drawn, -0.85F, -drawn) : Vec3(0, finding_looks->ripple(scene.time), 0);
    scene.crowd.push_back(spring);
  }
}

void add_doors(render::Scene& scene, render::Art& art, const Sight& sight) {
  const std::vector<Passage>& passages = sight.maze().passages;
  for (size_t index = 0; index < passages.size(); ++index) {
    for (const Tile mouth : passages[index].mouths) {
      render::Figure door{&model(art, "door"), placed(on_map(place_of(mouth) - Vec2(0, 1 - wall_half)))};
      const float opened = finding_looks->door(glm::distance(sight.minotaur(), place_of(mouth)));
      if (sight.day().has_found(index)) door.pose.add(door.model->clip("open"), opened);
      scene.crowd.push_back(door);
    }
  }
}

/// They doze while they rest.
void add_geese(render::Scene& scene, render::Art& art, const Sight& sight) {
  if (!sight.state.has(siege::Gift::geese)) return;
  for (const Vec2 offset : siege_looks->geese) {
    const float beat = sight.state.siege->geese_rest > 0 ? 0 : scene.time + offset.y;
    const Vec3 at = on_map(place_of(sight.maze().centre()) + offset);
    scene.crowd.push_back({&model(art, "goose"), siege_looks->goose.at(at, pi + offset.x / 2, {{"beat", beat}})});
  }
}

}  // namespace

void add_floor_marks(render::Scene& scene, render::Art& art, const Sight& sight) {
  const Day& day = sight.day();
  for (const Tile tile :
       maze::Area::around(maze::tile_at(sight.state.position_of(sight.seat)), sight_reach).clipped(day.chalk.area())) {
    const Chalk chalk = day.chalk[tile];
    if (!chalk.walked() || sight.maze().in_precinct(tile)) continue;
    (chalk.blind ? finding_looks->dead_end : finding_looks->trail)
        .add_to(scene, art, on_map(place_of(tile)), {{"slant", (tile.x * 7 + tile.y * 3) % 5}});
  }
  for (const Trap& trap : day.traps) {
    if (trap.by != Side::player) continue;
    const Minotaur& him = day.minotaur;
    const bool is_being_dug = him.stance == Stance::digging && !trap.armed && &trap == &day.traps.back();
    finding_looks->pit.add_to(scene, art, on_map(place_of(trap.tile)),
                              {{"dug", is_being_dug ? 1 - share(him.busy, dig_ticks) : 1}});
  }
}

void add_findings(render::Scene& scene, stage::Stage& stage, const Sight& sight) {
  render::Art& art = stage.graphics.art;
  add_fruit(scene, stage, sight.day());
  add_springs(scene, art, sight);
  add_doors(scene, art, sight);
  add_geese(scene, art, sight);
  for (const Trap& trap : sight.day().traps) {
    if (trap.by != Side::admirer) continue;
    const Mat4 place = finding_looks->snare.at(on_map(place_of(trap.tile)), pi, {{"holding", trap.holding > 0}});
    scene.crowd.push_back({&model(art, "snare"), place});
  }
}

void twinkle_findings(stage::Effects& effects, const Sight& sight, float dt) {
  for (const Crop& crop : sight.day().crops) {
    for (const Tile tile : crop.lying) effects.trickle(cues->twinkling, place_of(tile), dt);
  }
}

}  // namespace clew::guard
