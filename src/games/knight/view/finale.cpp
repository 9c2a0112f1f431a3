#include "games/knight/view/finale.hpp"

#include "render/scene/sprites.hpp"
#include "stage/lighting/light_look.hpp"

namespace clew::knight {
namespace {

struct Beat {
  float age = 0;
  stage::Cue cue;
  CLEW_FIELDS(age, cue)
};

struct EndLook {
  stage::Shot shot;
  render::Placing hero, prop;
  Vec3 daylight{};
  Colour fog{};
  float sight = 1;
  stage::LightLook lamp;
  Vec3 spot{};
  render::Sprites sprites;
  std::vector<render::Burst> air;
  std::vector<Beat> beats;
  CLEW_FIELDS(shot, hero, prop, daylight, fog, sight, lamp, spot, sprites, air, beats)
};

/// The file explains the fields.
struct FinaleLooks {
  render::Each<End, EndLook> ends;
  render::Curve camera_move, light_change, settling, air_strength, key_reach, victor_distance;
  render::Placing key, victor;
  float key_speed = 0, victor_wait = 0;
  CLEW_FIELDS(ends, camera_move, light_change, settling, air_strength, key_reach, victor_distance, key, victor,
              key_speed, victor_wait)
};

const render::Looks<FinaleLooks> finale_looks{"games/knight/looks/finale.toml"};

constexpr int32_t most_keys = 6;
constexpr int32_t furthest_look = 3;

End end_of(const State& state, sim::Outcome outcome) {
  if (outcome == sim::Outcome::won) return End::flight;
  return state.knight.hp == 0 ? End::fall : state.ticks_left == 0 ? End::sleep : End::camp;
}

/// The way with the most room for a camera, and of those the one that he faces.
Direction clearest_way(const State& state) {
  const Body& body = state.knight.body;
  const Floor& floor = state.floor;
  return std::ranges::max(maze::directions, {}, [&](Direction way) {
    int32_t room = 0;
    while (room < furthest_look && floor.is_passable(step(body.tile, way, room + 1)) &&
           floor.ground_at(step(body.tile, way, room + 1)) != Ground::cracked_wall)
      ++room;
    return std::pair(room, way == body.facing);
  });
}

}  // namespace

Finale::Finale(render::Art& art, const stage::LastScene& clock, const Sight& sight, sim::Outcome outcome)
    : art_(art), clock_(clock), end_(end_of(sight.state, outcome)), at_(sight.knight()) {
  const Direction front = clearest_way(sight.state);
  front_ = radians_of(front);
  if (end_ == End::fall) find_victors(sight, front);
  if (end_ != End::flight) return;
  keys_ = std::min(sight.state.floors_won, most_keys);
  crowned_ = sight.state.descent && !sight.floor().drawn;
}

void Finale::find_victors(const Sight& sight, Direction front) {
  const Floor& floor = sight.floor();
  const Tile middle = sight.state.knight.body.tile;
  const auto nearest =
      std::ranges::min_element(floor.enemies, {}, [&](const Enemy& it) { return manhattan(it.body.tile, middle); });
  if (nearest != floor.enemies.end() && nearest->kind != EnemyKind::queen) victor_ = nearest->kind;
  for (const Tile tile : maze::Area::around(middle, 1)) {
    const bool hides_him = manhattan(tile, step(middle, front)) <= 1;
    const bool taken = std::ranges::any_of(floor.enemies, [&](const Enemy& it) { return it.body.tile == tile; });
    if (hides_him || taken) continue;
    if (!is_open(floor.walls, tile)) victors_.push_back(on_map(place_of(tile), wall_height));
    if (floor.is_walkable(tile) && tile != floor.stairs()) victors_.push_back(on_map(place_of(tile)));
  }
}

Hero::Part Finale::part() const {
  const float age = clock_.age();
  const render::Placing& placing = finale_looks->ends[end_].hero;
  const render::Inputs inputs{{"age", age}, {"time", age}};
  const render::Model& knight = model(art_, "knight");
  const std::string clip(name_of(end_));
  Hero::Part part{.heading = front_, .spin = placing.turn(inputs), .lift = placing.lift(inputs), .crowned = crowned_};
  part.pose.play(knight.clip(clip), age).play(knight.clip(clip + "_loop"), age, finale_looks->settling(age));
  return part;
}

void Finale::animate(stage::Effects& effects, float dt) const {
  const EndLook& look = finale_looks->ends[end_];
  for (const Beat& beat : look.beats) {
    if (clock_.has_just_passed(beat.age)) effects.play(beat.cue, at_);
  }
  const Vec3 spot = placed(on_map(at_, part().lift), front_) * Vec4(look.spot, 1);
  for (const render::Burst& burst : look.air)
    effects.particles.trickle(burst, spot, burst.per_second * finale_looks->air_strength(clock_.age()), dt);
}

render::Camera Finale::camera(const render::Camera& in_play, Rect screen) const {
  const float age = clock_.age();
  const render::Camera last = finale_looks->ends[end_].shot.camera(on_map(at_), front_ + pi, age, screen);
  return stage::swing_between(in_play, last, finale_looks->camera_move(age));
}

void Finale::add_victors(render::Scene& scene) const {
  const render::Model& shape = model(art_, name_of(victor_));
  float age = clock_.age();
  for (const Vec3 stand : victors_) {
    age -= finale_looks->victor_wait;
    const Vec2 out = from_above(stand) - at_;
    const Vec3 at = on_map(at_ + out * finale_looks->victor_distance(age), stand.y);
    render::Figure figure{&shape, finale_looks->victor.at(at, heading_along(along(front_) - out), {{"age", age}})};
    figure.pose.play(shape.clip("idle"), age).play(shape.clip("gloat"), age);
    if (finale_looks->victor.size({{"age", age}}) > 0) scene.figures.push_back(figure);
  }
}

void Finale::add_keys(render::Scene& scene) const {
  const float age = clock_.age();
  const float lift = part().lift;
  for (int32_t key = 0; key < keys_; ++key) {
    const float turn = age * finale_looks->key_speed + tau * static_cast<float>(key) / static_cast<float>(keys_);
    const Vec3 at = on_map(at_ + along(turn) * finale_looks->key_reach(age), lift);
    scene.figures.push_back({&model(art_, "key"), finale_looks->key.at(at, front_, {{"age", age}, {"turn", turn}})});
  }
}

void Finale::add_to(render::Scene& scene, std::vector<stage::Light>& lights) const {
  const EndLook& look = finale_looks->ends[end_];
  const float age = clock_.age();
  const render::Inputs inputs{{"age", age}, {"time", age}};
  const render::Model& prop = model(art_, std::string("ends/").append(name_of(end_)));
  render::Figure figure{&prop, look.prop.at(on_map(at_), front_, inputs)};
  for (const auto& clip : prop.clips) figure.pose.play(clip.second, age);
  scene.figures.push_back(figure);
  const Vec3 spot = placed(on_map(at_, part().lift), front_) * Vec4(look.spot, 1);
  look.sprites.add_to(scene, art_, spot, inputs);
  lights.push_back(look.lamp.at(from_above(spot), inputs));
  add_victors(scene);
  add_keys(scene);
}

void Finale::light(render::Scene& scene) const {
  const EndLook& look = finale_looks->ends[end_];
  const float change = finale_looks->light_change(clock_.age());
  for (Colour* light : {&scene.lighting.sky, &scene.lighting.ground, &scene.lighting.sun})
    *light *= Colour(glm::mix(Vec3(1), look.daylight, change), 1);
  scene.fog.colour = glm::mix(scene.fog.colour, Colour(Vec3(look.fog), 1), change * look.fog.a);
  for (float* reach : {&scene.fog.start, &scene.fog.end}) *reach *= glm::mix(1.F, look.sight, change);
}

}  // namespace clew::knight
