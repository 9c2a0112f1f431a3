#include "games/chests/view/dungeon.hpp"

#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/view/glows.hpp"
#include "maze/sight.hpp"

namespace clew::chests {
namespace {

constexpr int square_side = 2;
/// A tile's slopes are per texel, so the shaders are told how much coarser than this its texels are.
constexpr float full_tile_side = 512;
constexpr float bounced_light = 0.64F;
/// How much of a depth's air is left, where no light falls.
constexpr float gloom = 0.75F;
constexpr float corner_shade = 0.5F;
constexpr float naming_reach = 2.8F;
constexpr float naming_cosine = 0.85F;
/// A niche that is seen more nearly edge on than this sine hides what is in it.
constexpr float naming_slant = 0.3F;
/// What needs no wall is above or below the view from nearer than this.
constexpr float overhead = 0.6F;
constexpr Fixed against_wall = 0.45_fx;
constexpr float brand_height = 0.2F;
constexpr float fire_height = 0.44F;
constexpr float candle_height = 0.1F;

/// The exit's own lamp, and a fainter one at each step of the way out, so that its light turns corners.
void light_exit(stage::LightGrid& lights, const maze::Walls& walls, Tile exit) {
  std::vector<Tile> lit{exit};
  size_t first = 0;
  for (const float strength : glow_looks->exit_strengths) {
    const size_t end = lit.size();
    for (; first < end; ++first) {
      const Tile tile = lit[first];
      lights.add_lamp(glow_looks->exit_light.at(place_of(tile), {{"strength", strength}}));
      for (const Direction way : maze::directions) {
        const Tile next = step(tile, way);
        if (is_open(walls, next) && std::ranges::find(lit, next) == lit.end()) lit.push_back(next);
      }
    }
  }
}

bool shows_from(const maze::Walls& walls, Point eye, Tile tile) {
  constexpr Fixed half = 0.49_fx;
  return std::ranges::any_of(std::array<Point, 5>{{{}, {half, half}, {-half, half}, {half, -half}, {-half, -half}}},
                             [&](Point corner) { return can_see(walls, eye, centre_of(tile) + corner); });
}

}  // namespace

Dungeon::Dungeon(render::Art& art, const render::Tiles& tiles, const Config& config, const State& state)
    : masonry_{art,
               tiles,
               walls_of(state.ids),
               {},
               config.seed,
               state.level,
               depth_of(config, state.level),
               has_hazard(config, state.level, Hazard::flood) || has_hazard(config, state.level, Hazard::ice)},
      exit_(tiles_with(state.ids, Id::exit).front()),
      exit_faces_(way_out(state.ids, exit_)),
      scenery_([this](Tile tile, stage::Scenery::Parts& parts) { masonry_.build(tile, parts); }, square_side),
      lights_(masonry_.walls, sight_blocks, corner_shade) {
  masonry_.landmarks = place_landmarks(config, state.level, masonry_.walls);
  add_lamps(lights_);
}

void Dungeon::add_lamps(stage::LightGrid& lights) const {
  for (const Landmark& landmark : masonry_.landmarks) {
    const Vec2 back = needs_wall(landmark.feature) ? along(to_radians(heading_of(landmark.wall))) * 0.15F : Vec2(0);
    lights.add_lamp(
        glow_looks->landmark_light.at(place_of(landmark.at) + back, {{"hue", palette->hues[landmark.hue]}}));
  }
  for (const Ornament& it : ornaments_) {
    const Vec2 back = -along(to_radians(heading_of(it.facing))) * 0.2F;
    if (it.kind == OrnamentKind::sconce) lights.add_lamp(glow_looks->sconce_light.at(place_of(it.at) + back));
    if (it.kind == OrnamentKind::grate) lights.add_lamp(glow_looks->grate_light.at(place_of(it.at)));
  }
  light_exit(lights, masonry_.walls, exit_);
}

std::vector<Tile> Dungeon::blocks_seen_from(Point eye) const {
  // The neighbours of a block that shows are kept too, for what leans out of them.
  std::vector<Tile> seen{maze::tile_at(eye)};
  for (size_t index = 0; index < seen.size(); ++index) {
    const Tile tile = seen[index];
    if (!within(eye, centre_of(tile), Fixed::whole(sight_blocks)) || !shows_from(masonry_.walls, eye, tile)) continue;
    for (const Direction way : maze::directions) {
      const Tile next = step(tile, way);
      if (is_open(masonry_.walls, next) && std::ranges::find(seen, next) == seen.end()) seen.push_back(next);
    }
  }
  return seen;
}

const Landmark* Dungeon::landmark_in_view(const State& state) const {
  const Player& player = state.player;
  const auto hides = [&](Tile tile) {
    return state.riddles ? is_blocked(state, tile) : !is_open(masonry_.walls, tile);
  };
  const Landmark* nearest = nullptr;
  float least = naming_reach;
  for (const Landmark& landmark : masonry_.landmarks) {
    if (chebyshev(landmark.at, maze::tile_at(player.at)) > sight_blocks) continue;
    const Point out = forward(heading_of(opposite(landmark.wall)));
    const Point spot = centre_of(landmark.at) - out * (needs_wall(landmark.feature) ? against_wall : 0_fx);
    const Vec2 way = to_vec(spot - player.at);
    const float distance = glm::length(way);
    if (distance >= least || glm::dot(way, along(to_radians(player.heading))) <= distance * naming_cosine) continue;
    const bool edge_on = -glm::dot(way, to_vec(out)) < distance * naming_slant;
    if (needs_wall(landmark.feature) ? edge_on : distance < overhead) continue;
    if (!maze::line_is_clear(player.at, spot, hides)) continue;
    nearest = &landmark;
    least = distance;
  }
  return nearest;
}

/// A model's joints say what burns or shines on it, by how their names begin.
void Dungeon::add_fixture(render::Scene& scene, const std::string& name, Tile at, Direction facing, Colour hue) const {
  const render::Model& model = model_named(masonry_.art, name);
  render::Figure figure{.model = &model, .place = standing_at(at, facing), .dyes = {hue, Colour(1), Colour(1)}};
  for (const auto& clip : model.clips) figure.pose.play(clip.second, scene.time + static_cast<float>(at.x + 2 * at.y));
  scene.figures.push_back(figure);

  const Glows glows{masonry_.art, scene};
  const auto joints = figure.pose.transforms(model, figure.place);
  for (size_t index = 0; index < model.joints.size(); ++index) {
    const std::string& joint = model.joints[index].name;
    const Vec3 place = joints[index] * Vec4(model.joints[index].pivot, 1);
    if (joint.starts_with("fire")) glows.flame(place, fire_height, hue);
    if (joint.starts_with("brand")) glows.flame(place, brand_height, hue);
    if (joint.starts_with("shaft")) glows.shaft(place, faded(hue, 0.42F));
    if (joint.starts_with("candle")) glows.flame(place, candle_height, hue);
    if (joint.starts_with("sparks")) glows.plume(glow_looks->embers, place, paled(hue, 0.4F));
    if (joint.starts_with("halo")) glows.halo(place, 0.55F, faded(hue, 0.4F));
  }
}

void Dungeon::add_exit(render::Scene& scene) const {
  const render::Model& model = model_named(masonry_.art, "exit");
  render::Figure figure{.model = &model, .place = standing_at(exit_, exit_faces_)};
  figure.pose.play(model.clip("idle"), scene.time);
  scene.figures.push_back(figure);
  const Glows glows{masonry_.art, scene};
  glows.halo(on_map(place_of(exit_), 0.2F), 0.9F, faded(palette->yellow, 0.4F));
  glows.shaft(on_map(place_of(exit_), ceiling_height), faded(palette->yellow, 0.3F));
  glows.plume(glow_looks->exit_sparks, on_map(place_of(exit_)), paled(palette->yellow, 0.35F));
}

void Dungeon::dress(render::Scene& scene) const {
  const Depth& depth = masonry_.depth;
  const Colour air = shaded(depth.air, gloom);
  scene.lighting = {.sky = air, .ground = shaded(air, bounced_light), .sun = Colour(0)};
  scene.inputs.values[3] = shaded(depth.joints, 0.9F + 0.1F * wobble(scene.time));
  scene.tiles = &masonry_.tiles.texture();
  scene.inputs.textures[0] = scene.tiles;
  scene.inputs.values[2].x = full_tile_side / static_cast<float>(scene.tiles->size().x);
}

void Dungeon::add_to(render::Scene& scene, std::span<const Tile> seen, std::span<const stage::Light> passing) {
  dress(scene);
  scene.lights = lights_.update(scene.fog.centre, passing, scene.time);
  scenery_.add_to(scene, seen);
  for (const Tile tile : seen) {
    if (const Landmark* landmark = masonry_.landmark_at(tile)) {
      add_fixture(scene, "landmarks/" + std::string(name_of(landmark->feature)), tile, opposite(landmark->wall),
                  palette->hues[landmark->hue]);
    }
    const auto ornament = std::ranges::find(ornaments_, tile, &Ornament::at);
    if (ornament != ornaments_.end()) {
      add_fixture(scene, "ornaments/" + std::string(name_of(ornament->kind)), tile, ornament->facing,
                  ornament->kind == OrnamentKind::grate ? palette->moonlight : palette->sconce);
    }
    if (tile == exit_) add_exit(scene);
    Glows{masonry_.art, scene}.dust(tile, masonry_.depth.motes);
  }
}

}  // namespace clew::chests
