#include "games/knight/view/treasures.hpp"

#include "games/knight/rules/descent/creatures.hpp"
#include "render/scene/sprites.hpp"
#include "stage/lighting/light_look.hpp"

namespace clew::knight {
namespace {

struct TreasureLooks {
  render::Placing key, potion;
  render::Sprites key_waiting, key_halo, potion_sprites, stairs_beam;
  render::Curve key_nearness, key_size, potion_size;
  render::Measure key_height;
  stage::LightLook key_light, door_light, stairs_light;
  std::vector<render::Burst> key_twinkle, stairs_twinkle;
  CLEW_FIELDS(key, potion, key_waiting, key_halo, potion_sprites, stairs_beam, key_nearness, key_size, potion_size,
              key_height, key_light, door_light, stairs_light, key_twinkle, stairs_twinkle)
};

const render::Looks<TreasureLooks> treasure_looks{"games/knight/looks/treasures.toml"};

constexpr float key_flight_seconds = 0.9F;

}  // namespace

Treasures::Treasures(render::Art& art, stage::Effects& effects, const Floor& floor)
    : art_(art),
      effects_(effects),
      since_key_(floor.has_key ? long_ago : 0),
      since_unlocking_(floor.door_open ? long_ago : 0) {}

void Treasures::animate(const Sight& sight, float dt) {
  const Floor& floor = sight.floor();
  time_ += dt;
  since_rattle_ += dt;
  since_key_ += floor.has_key ? dt : 0;
  since_unlocking_ += floor.door_open ? dt : 0;
  if (!floor.has_key && sight.shows(place_of(floor.key)))
    effects_.trickle(treasure_looks->key_twinkle, place_of(floor.key), dt);
  if (sight.shows(place_of(floor.stairs())))
    effects_.trickle(treasure_looks->stairs_twinkle, place_of(floor.stairs()), dt);
}

void Treasures::add_key(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const {
  const Floor& floor = sight.floor();
  if (since_key_ >= key_flight_seconds || descent::queen_of(floor) != nullptr || !sight.shows(place_of(floor.key)))
    return;
  const float flown = since_key_ / key_flight_seconds;
  const float size = treasure_looks->key_size(flown);
  const render::Inputs inputs{{"time", time_}, {"flown", flown}, {"size", size}};
  const Vec2 place = glm::mix(place_of(floor.key), sight.knight(), treasure_looks->key_nearness(flown));
  const Vec3 at = on_map(place, treasure_looks->key_height(inputs));
  const float to_camera = heading_along(from_above(scene.camera.eye - at));
  scene.figures.push_back({&model(art_, "key"), treasure_looks->key.at(at, to_camera, inputs)});
  treasure_looks->key_halo.add_to(scene, art_, at, inputs);
  lights.push_back(treasure_looks->key_light.at(place, inputs));
  if (!floor.has_key) treasure_looks->key_waiting.add_to(scene, art_, on_map(place));
}

void Treasures::add_door(render::Scene& scene, const Floor& floor) const {
  const auto* const inwards = std::ranges::find_if(maze::directions, [&](Direction direction) {
    return floor.drawn ? direction == floor.drawn->inwards : floor.rooms[1].contains(step(floor.door, direction));
  });
  if (inwards == maze::directions.end()) return;
  const render::Model& door = model(art_, "door");
  render::Figure figure{&door, placed(on_map(place_of(floor.door)), radians_of(opposite(*inwards)))};
  figure.pose.play(door.clip("rattle"), since_rattle_).play(door.clip("open"), since_unlocking_);
  scene.figures.push_back(figure);
}

void Treasures::add_to(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const {
  const Floor& floor = sight.floor();
  for (const Tile potion : floor.potions) {
    const Vec2 at = place_of(potion);
    if (!sight.shows(at)) continue;
    const render::Inputs inputs{{"beat", time_ * 2.4F + at.x + at.y},
                                {"size", treasure_looks->potion_size(glm::distance(at, sight.knight()))}};
    scene.figures.push_back({&model(art_, "potion"), treasure_looks->potion.at(on_map(at), 0, inputs)});
    treasure_looks->potion_sprites.add_to(scene, art_, on_map(at), inputs);
  }
  add_key(scene, sight, lights);
  if (sight.shows(place_of(floor.door))) {
    add_door(scene, floor);
    lights.push_back(treasure_looks->door_light.at(place_of(floor.door)));
  }
  if (const Vec2 stairs = place_of(floor.stairs()); sight.shows(stairs)) {
    treasure_looks->stairs_beam.add_to(scene, art_, on_map(stairs));
    lights.push_back(treasure_looks->stairs_light.at(stairs));
  }
}

}  // namespace clew::knight
