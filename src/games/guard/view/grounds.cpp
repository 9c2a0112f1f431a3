#include "games/guard/view/grounds.hpp"

#include "games/guard/view/daylight.hpp"
#include "games/guard/view/walls.hpp"
#include "stage/scenery/maze_mesh.hpp"

namespace clew::guard {
namespace {

constexpr float landmark_scale = 1.05F;
constexpr int square_side = 6;
constexpr float tree_scale = 1.5F;
/// The admirers camp this near the maze, and each day further along its sides.
constexpr int camp_depth = 3;
constexpr std::array<std::string_view, 2> tents{"tent_pink", "tent_blue"};
const Vec3 court_tint{0.94F};

/// A part of what a prop's shadow is the shadow of.
struct PropSolid {
  static constexpr bool has_defaults = true;

  std::vector<std::string_view> models;
  Vec2 at{}, half{};
  float bottom = 0, top = 1, taper = 1;
  bool round = false;
  CLEW_FIELDS(models, at, half, bottom, top, taper, round)
};

struct ShadowLooks {
  std::vector<PropSolid> props;
  CLEW_FIELDS(props)
};

const render::Looks<ShadowLooks> shadow_looks{"games/guard/looks/shadows.toml"};

}  // namespace

Grounds::Grounds(render::Art& art, const Sight& sight)
    : art_(art),
      tiles_(art.tiles("games/guard/tiles")),
      maze_(sight.maze()),
      vines_(sight.state.siege ? sight.state.siege->vines : std::vector<Tile>()),
      day_(sight.state.level),
      season_(season_of(day_)),
      seed_(sight.config.seed),
      broken_(sight.day().broken),
      scenery_([this](Tile tile, stage::Scenery::Parts& parts) { build(tile, parts); }, square_side),
      shade_(sight_reach, wall_height) {
  cast_shadows();
}

bool Grounds::stands(Tile tile) const { return is_masonry(maze_, tile) && std::ranges::count(broken_, tile) == 0; }

std::optional<Grounds::Prop> Grounds::prop_outside(Tile tile, Random& random) const {
  const auto on_road = [&](Tile gate) { return maze::gap(tile.x, gate.x) < 2 || maze::gap(tile.y, gate.y) < 2; };
  // Trees keep back from the south wall, which they would hide.
  const bool clear = tile.y < maze_.walls.height || tile.y > maze_.walls.height + 1;
  if (std::ranges::any_of(maze_.gates, on_road) || (tile.x + tile.y) % 2 != 0) return std::nullopt;
  const Vec3 at = on_map(place_of(tile) + Vec2(uniform(random, -0.3F, 0.3F), 0));
  const float heading = uniform(random, 0, tau);
  const int32_t roll = random.below(12);
  const auto is_camp = [&](Tile gate) { return chebyshev(tile, gate) <= 1 + 2 * day_; };
  const int out = std::max({-tile.x, -tile.y, tile.x + 1 - maze_.walls.width, tile.y + 1 - maze_.walls.height});
  if (roll >= 7 && out > 1 && out <= camp_depth && std::ranges::any_of(maze_.gates, is_camp))
    return Prop{random.pick(tents), at, 1, pi + uniform(random, -0.6F, 0.6F)};
  if (roll < 2 && clear) return Prop{"cypress", at, tree_scale, heading};
  if (roll < 4 && clear) return Prop{season_.tree, at, tree_scale, heading};
  if (roll == 4) return Prop{"shrub", at, 1, heading};
  return std::nullopt;
}

std::optional<Grounds::Prop> Grounds::prop_at(Tile tile) const {
  // By the way from the centre, so that things stay where they were when the maze grows.
  Random random = stage::random_for(seed_ + 1, tile - maze_.centre());
  const Vec2 place = place_of(tile);
  if (tile == maze_.centre()) return Prop{"pagoda", on_map(place)};
  if (std::ranges::count(vines_, tile) > 0) return Prop{"arbour", on_map(place)};
  if (!maze_.walls.contains(tile)) return prop_outside(tile, random);
  if (!stands(tile) || std::ranges::count(maze_.cracks, tile) > 0) return std::nullopt;
  if (!is_pier(maze_, tile)) {
    const auto opens_here = [&](const Passage& it) {
      return std::ranges::count(it.mouths, step(tile, Direction::south)) > 0;
    };
    if (!random.chance(1, 7) || std::ranges::any_of(maze_.passages, opens_here)) return std::nullopt;
    const bool faces_south = runs_east(maze_, tile);
    return Prop{season_.hanging, on_map(place, wall_height), 1,
                faces_south           ? pi
                : random.chance(1, 2) ? pi / 2
                                      : -pi / 2};
  }
  const Vec3 top = on_map(place, pier_height);
  if (const auto mark = std::ranges::find(maze_.landmarks, tile, &Landmark::tile); mark != maze_.landmarks.end()) {
    return Prop{name_of(mark->emblem), top, landmark_scale};
  }
  const auto flanks = [&](Tile opening) { return manhattan(tile, opening) == 1; };
  if (std::ranges::any_of(maze_.gates, flanks)) return Prop{"column", top};
  // Nothing tall stands where it would hide a corridor or a crack.
  const Tile behind = step(tile, Direction::north);
  const bool backed = tile.y == 0 || (is_masonry(maze_, behind) && std::ranges::count(maze_.cracks, behind) == 0);
  if (maze_.in_precinct(tile)) return Prop{backed ? "column" : random.chance(1, 4) ? season_.ornament : "pot", top};
  const int32_t roll = random.below(10);
  // An olive inside the maze would be taken for the landmark.
  const std::string_view tree = season_.tree == name_of(Emblem::olive) ? "cypress" : season_.tree;
  if (roll < 3 && backed) return Prop{tree, top, 0.95F, uniform(random, 0, tau)};
  if (roll == 3) return Prop{season_.ornament, top, 1, pi + uniform(random, -1, 1)};
  if (roll == 4 && random.chance(1, 2)) return Prop{"pot", top};
  if (roll == 5) return Prop{"shrub", top, 0.85F};
  return std::nullopt;
}

std::string_view Grounds::floor_at(Tile tile, Random& random) const {
  for (int32_t spot = 0; spot < spot_count; ++spot) {
    if (tile == maze_.spot(spot)) return "spot";
  }
  if (maze_.in_precinct(tile)) return "court";
  if (std::ranges::count(broken_, tile) > 0) return "rubble";
  if (maze_.walls.contains(tile))
    return random.chance(2, 7) ? season_.litter : season_.ground[random.weighted(std::array{4, 3, 2, 1})];
  for (const Tile gate : maze_.gates) {
    if (step(gate, maze_.side_of(gate), manhattan(gate, tile)) == tile) return "paving";
  }
  return random.chance(1, 4) ? "grass_1" : "grass_0";
}

void Grounds::build(Tile tile, stage::Scenery::Parts& parts) const {
  Random random = stage::random_for(seed_, tile - maze_.centre());
  const std::string_view floor = floor_at(tile, random);
  const int turns = maze_.in_precinct(tile) || !maze_.walls.contains(tile) ? 0 : random.below(4);
  if (stands(tile)) add_wall(parts.surfaces, tiles_, maze_, tile, random);
  stage::add_floor(parts.surfaces, tile, {tiles_.layer(floor), Colour(1), turns});
  const Vec3 tint = maze_.in_precinct(tile) ? court_tint : floor.starts_with("grass") ? season_.grass : season_.earth;
  for (render::Vertex& corner : std::span(parts.surfaces.vertices).last(4)) {
    const Vec2 at = from_above(corner.position);
    const float patch = wobble(at.x * 0.5F + at.y * 0.2F, 1) * wobble(at.y * 0.6F - at.x * 0.15F, 2);
    corner.colour = render::to_texel({tint + Vec3(0.06F, 0.07F, 0.08F) * patch, 0});
  }
  if (const std::optional<Prop> prop = prop_at(tile)) {
    parts.props.add(model(art_, prop->name), placed(prop->at, prop->heading, prop->scale));
  }
}

void Grounds::cast_shadows() {
  std::vector<stage::Caster> casters;
  for (const Tile tile : maze_.walls.area().grown(sight_reach)) {
    if (stands(tile)) casters.push_back({place_of(tile), solid_of_wall(maze_, tile)});
    const std::optional<Prop> prop = prop_at(tile);
    if (!prop) continue;
    for (const PropSolid& it : shadow_looks->props) {
      if (std::ranges::count(it.models, prop->name) == 0) continue;
      const Vec2 heights = prop->at.y + Vec2(it.bottom, it.top) * prop->scale;
      casters.push_back({from_above(prop->at) + it.at * prop->scale,
                         {it.half * prop->scale, heights.x, heights.y, it.taper, it.round}});
    }
  }
  shade_.set_casters(std::move(casters));
}

void Grounds::show_gaps(const std::vector<Tile>& broken) {
  if (broken == broken_) return;
  const std::vector<Tile> shown = std::exchange(broken_, broken);
  for (const Tile crack : maze_.cracks) {
    if (std::ranges::count(shown, crack) != std::ranges::count(broken, crack)) scenery_.refresh(crack);
  }
  cast_shadows();
}

void Grounds::add_to(render::Scene& scene) {
  scene.tiles = &tiles_.texture();
  scene.lights = shade_.update(scene.fog.centre, scene.lighting.to_sun);
  scenery_.add_to(scene);
}

}  // namespace clew::guard
