#include "games/knight/view/treasures.hpp"

namespace clew::knight {
namespace {

constexpr float key_flight_seconds = 0.9F;

/// A shaft of light, which shows over the walls from afar.
render::Sprite beam(render::Art& art, Vec2 at, Colour colour) {
  return {art.picture("sprites#glow"), on_map(at, 1.1F), {0.8F, 3}, faded(colour, 0.4F), 0, true};
}

}  // namespace

Treasures::Treasures(render::Art& art, Effects& effects, const Floor& floor)
    : art_(art), effects_(effects), since_key_(floor.has_key ? 100 : 0), since_unlocking_(floor.door_open ? 100 : 0) {}

void Treasures::animate(const Sight& sight, float dt) {
  const Floor& floor = sight.floor();
  time_ += dt;
  since_rattle_ += dt;
  since_key_ += floor.has_key ? dt : 0;
  since_unlocking_ += floor.door_open ? dt : 0;
  const auto twinkle = [&](Tile tile, Colour colour, float per_second) {
    if (sight.shows(place_of(tile)))
      effects_.particles.trickle(tinted(bursts::twinkle, colour), on_map(place_of(tile), 0.4F), per_second, dt);
  };
  if (!floor.has_key) twinkle(floor.key, palette::gold, 9);
  twinkle(floor.stairs(), palette::ward, 14);
}

void Treasures::add_key(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const {
  const Floor& floor = sight.floor();
  if (since_key_ >= key_flight_seconds || !sight.shows(place_of(floor.key))) return;
  // Once taken it spins up over his head.
  const float flown = since_key_ / key_flight_seconds;
  const Vec2 place = glm::mix(place_of(floor.key), sight.knight(), ease_out(progress(flown, 0, 0.3F)));
  const Vec3 at = on_map(place, 0.62F + 0.06F * std::sin(time_ * 3) + 0.95F * ease_out(flown));
  const float size = 1 - ease(progress(flown, 0.75F, 1));
  // It sways about facing the camera, since a key seen edge on is a stick.
  const float to_camera = heading_along(from_above(scene.camera.eye - at));
  const float heading = to_camera + 0.7F * std::sin(time_ * 2.2F) + 2 * tau * ease_out(flown);
  scene.figures.push_back({&model(art_, "key"), placed(at, heading, 1.2F * size) * turned({-28, 0, -16})});
  scene.sprites.push_back(halo(art_, at, 1.3F * size, faded(palette::gold, 0.22F)));
  lights.push_back({place, faded(palette::amber, 0.4F * size), 2.6F});
  if (floor.has_key) return;
  scene.sprites.push_back(contact_shadow(art_, place, 0.6F));
  scene.sprites.push_back(beam(art_, place, palette::gold));
}

void Treasures::add_door(render::Scene& scene, const Floor& floor) const {
  const auto* const inwards = std::ranges::find_if(
      maze::directions, [&](Direction direction) { return floor.rooms[1].contains(step(floor.door, direction)); });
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
    const float beat = time_ * 2.4F + at.x + at.y;
    // It ducks under a knight who has no need of it.
    const float size = ease(progress(glm::distance(at, sight.knight()), 0.15F, 0.6F));
    const Mat4 place = placed(on_map(at, 0.1F + 0.04F * std::sin(beat)), beat / 2, size) * turned({0, 0, 10});
    scene.figures.push_back({&model(art_, "potion"), place});
    scene.sprites.push_back(contact_shadow(art_, at, 0.45F));
    scene.sprites.push_back(halo(art_, on_map(at, 0.28F), 0.8F * size, faded(palette::health, 0.35F)));
  }
  add_key(scene, sight, lights);
  if (sight.shows(place_of(floor.door))) {
    add_door(scene, floor);
    lights.push_back({place_of(floor.door), faded(palette::amber, 0.3F), 2.2F, 0.4F});
  }
  if (const Vec2 stairs = place_of(floor.stairs()); sight.shows(stairs)) {
    scene.sprites.push_back(beam(art_, stairs, palette::ward));
    lights.push_back({stairs, faded(palette::ward, 0.4F), 3, 0.3F});
  }
}

}  // namespace clew::knight
