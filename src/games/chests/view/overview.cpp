#include "games/chests/view/overview.hpp"

#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/glows.hpp"
#include "render/scene/sprites.hpp"

namespace clew::chests {
namespace {

struct OverviewEnd {
  Colour air{};
  stage::LightLook light;
  render::Measure flame, lids;
  render::Sprites over_chests;
  CLEW_FIELDS(air, light, flame, lids, over_chests)
};

/// The file explains the fields.
struct OverviewLooks {
  stage::Shot shot;
  render::Curve risen, further, figure_size, laid;
  render::Each<End, OverviewEnd> ends;
  render::SpriteLook stitch, beam, sign;
  stage::LightLook beacon_light;
  float wall_height = 0, chest_size = 1, wave_speed = 1, widest = 0, margin = 0;
  CLEW_FIELDS(shot, risen, further, figure_size, laid, ends, stitch, beam, sign, beacon_light, wall_height, chest_size,
              wave_speed, widest, margin)
};

const render::Looks<OverviewLooks> overview_looks{"games/chests/looks/overview.toml"};

constexpr int overview_square = 8;
/// The share of the way to the edge of sight at which the dark begins.
constexpr float clear_reach = 0.6F;
constexpr float torch_flame = 0.3F;

Tile goal_of(const State& state, Tile exit) { return has_key(state) ? exit : tiles_with(state.ids, Id::key).front(); }

Vec2 middle_of(const State& state) { return Vec2(state.ids.width, state.ids.height) / 2.F; }

Vec2 no_longer_than(Vec2 way, float most) { return way * (most / std::max(glm::length(way), most)); }

/// Upwards in the picture.
Vec3 up_of(const render::Camera& camera) {
  const Mat4 view = camera.view();
  return {view[0].y, view[1].y, view[2].y};
}

float heading_to_camera(const render::Scene& scene) {
  return heading_along(from_above(scene.camera.eye - scene.camera.target));
}

}  // namespace

Overview::Overview(const Dungeon& dungeon, const State& state, End end, std::vector<Vec2> trail, bool keeps_secrets)
    : dungeon_(dungeon),
      state_(state),
      end_(end),
      trail_(std::move(trail)),
      player_(end == End::eaten ? place_of(*state.fatal) : to_vec(state.player.at)),
      goal_(keeps_secrets && end != End::escaped ? std::nullopt : std::optional(goal_of(state, dungeon.exit()))),
      across_(no_longer_than((goal_ ? place_of(*goal_) : middle_of(state)) - player_, overview_looks->widest)),
      reach_(glm::length(across_) / 2 + overview_looks->margin),
      scenery_([this](Tile tile, stage::Scenery::Parts& parts) { build(tile, parts); }, overview_square),
      lights_(dungeon.masonry().walls, static_cast<int>(reach_) + 1) {
  trail_.push_back(player_);
  dungeon.add_lamps(lights_);
}

void Overview::build(Tile tile, stage::Scenery::Parts& parts) const {
  dungeon_.masonry().build_roofless(tile, parts.surfaces, overview_looks->wall_height);
}

/// What happens to them spreads from the player, as a ripple does.
void Overview::add_chests(render::Scene& scene, float age) const {
  render::Art& art = dungeon_.masonry().art;
  const OverviewEnd& look = overview_looks->ends[end_];
  const render::Model& model = model_named(art, "far_chest");
  for (const Tile tile : state_.ids.area()) {
    const Vec2 at = place_of(tile);
    if (!is_chest(state_.ids[tile]) || state_.fatal == tile || glm::distance(at, scene.fog.centre) > reach_) continue;
    const float reached = age - glm::distance(at, player_) / overview_looks->wave_speed;
    const float own_time = scene.time + at.x * 1.3F + at.y;
    const render::Inputs inputs{{"age", reached}, {"time", own_time}, {"opened", state_.ids[tile] == Id::opened}};
    render::Figure figure{&model, placed(on_map(at), heading_to_camera(scene), overview_looks->chest_size)};
    figure.pose.add(model.clip("open"), tile == goal_ ? reached - 1 : look.lids(inputs));
    figure.pose.play(model.clip(name_of(tile == goal_ ? End::escaped : end_)), own_time);
    scene.crowd.push_back(figure);
    if (tile != goal_) look.over_chests.add_to(scene, art, on_map(at), inputs);
  }
}

/// It is laid from the player back to where the level began.
void Overview::add_trail(render::Scene& scene, float age, float size) const {
  const auto laid = static_cast<size_t>(overview_looks->laid(age) * static_cast<float>(trail_.size() - 1));
  for (size_t index = trail_.size() - laid; index < trail_.size(); ++index) {
    const Vec2 way = trail_[index] - trail_[index - 1];
    // In a match, the next turn may start elsewhere.
    if (glm::length(way) > 2) continue;
    scene.sprites.push_back(overview_looks->stitch.at(dungeon_.masonry().art, on_map(trail_[index] - way / 2.F),
                                                      {{"length", glm::length(way)},
                                                       {"heading", heading_along(way)},
                                                       {"size", size},
                                                       {"pulse", scene.time - static_cast<float>(index) / 16}}));
  }
}

void Overview::add_player(render::Scene& scene, float age, float size, Colour fire) const {
  render::Art& art = dungeon_.masonry().art;
  const render::Model& model = model_named(art, end_ == End::eaten ? "chest_fed" : "seeker");
  render::Figure figure{&model,
                        placed(on_map(player_, overview_looks->wall_height / 2), heading_to_camera(scene), size)};
  figure.pose.play(model.clip(name_of(end_)), scene.time);
  scene.figures.push_back(figure);
  const Vec3 torch = place_of_joint(figure, "flame");
  const float flame = overview_looks->ends[end_].flame({{"age", age}});
  const Glows glows{art, scene};
  glows.flame(torch, torch_flame * size * flame, palette->sconce);
  glows.halo(torch, size * flame, faded(fire, 0.3F));
  scene.inputs.values[0] = Vec4(torch + up_of(scene.camera) + on_map(along(heading_to_camera(scene))), 0);
  scene.inputs.values[1] = shaded(fire, flame * (0.6F + 0.04F * wobble(scene.time * 3)));
}

void Overview::add_beacon(render::Scene& scene, Tile goal, float age, float size) const {
  render::Art& art = dungeon_.masonry().art;
  const Vec3 foot = on_map(place_of(goal), overview_looks->wall_height);
  const render::Inputs inputs{{"age", age},
                              {"time", scene.time},
                              {"size", size},
                              {"sign", icon_named(art, goal == dungeon_.exit() ? "exit" : "key")}};
  for (const render::SpriteLook* look : {&overview_looks->beam, &overview_looks->sign}) {
    if (look == &overview_looks->sign && end_ == End::escaped) continue;
    render::Sprite sprite = look->at(art, {}, inputs);
    sprite.at = foot + up_of(scene.camera) * sprite.at.y;
    scene.sprites.push_back(sprite);
  }
  Glows{art, scene}.plume(glow_looks->beacon_sparks, on_map(place_of(goal)),
                          faded(paled(palette->yellow, 0.4F), overview_looks->risen(age)));
}

void Overview::compose(render::Scene& scene, Rect screen, float age, Colour fire) {
  const OverviewEnd& look = overview_looks->ends[end_];
  const float risen = overview_looks->risen(age);
  const float width = glm::length(across_);
  const float further = glm::mix(1.F, overview_looks->further(width), risen);
  const float size = glm::mix(1.F, overview_looks->figure_size(width), risen);
  // The player is on the left and the goal on the right, or else the maze lies behind them.
  const float heading = width > 1 ? heading_along(across_) - pi / 2 : heading_along(middle_of(state_) - player_);
  scene.camera =
      overview_looks->shot.camera(on_map(player_ + across_ * risen / 2.F, size / 2), heading, age, screen, further);
  scene.fog = {palette->dark, player_ + across_ / 2.F, reach_ * clear_reach, reach_};
  dungeon_.dress(scene);
  scene.lighting.sky += look.air;
  scene.lighting.ground += shaded(look.air, clear_reach);
  const render::Inputs inputs{{"age", age}};
  std::vector passing{look.light.at(player_, inputs)};
  if (goal_) passing.push_back(overview_looks->beacon_light.at(place_of(*goal_), inputs));
  scene.lights = lights_.update(scene.fog.centre, passing, scene.time);
  scenery_.add_to(scene);
  add_trail(scene, age, size);
  add_chests(scene, age);
  if (goal_) add_beacon(scene, *goal_, age, size);
  add_player(scene, age, size, fire);
}

}  // namespace clew::chests
