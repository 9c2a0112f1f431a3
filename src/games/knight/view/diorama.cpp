#include "games/knight/view/diorama.hpp"

#include "stage/scenery/maze_mesh.hpp"

namespace clew::knight {
namespace {

constexpr int32_t lamp_spacing = 4;
constexpr float lamp_reach = 3.1F;
constexpr float corner_shade = 0.3F;
/// Props are sunk this far, so that none floats over a wall's rounded edge.
constexpr float prop_footing = wall_height - 0.03F;
/// The fog is clear up to this share of the knight's sight, and whole this far beyond it.
constexpr float clear_share = 0.45F;
constexpr float fog_margin = 1.2F;

/// Broad patches of light and shade, so that no two blocks look alike.
void dapple(std::span<render::Vertex> vertices, float depth) {
  for (render::Vertex& vertex : vertices) {
    const Vec2 at = from_above(vertex.position);
    const float patch = wobble(at.x * 0.7F + at.y * 0.3F, 1) * wobble(at.y * 0.8F - at.x * 0.25F, 2);
    const Vec3 shade = 1.F - depth * (0.5F - 0.5F * patch) * Vec3(1.2F, 1, 0.7F);
    vertex.colour = render::Texel(Vec3(vertex.colour) * shade, 0);
  }
}

/// In Descent each lasts until its queen has fallen. A drawn floor's goes by the seed.
const Decor& decor_of(const Sight& sight) {
  const State& state = sight.state;
  if (state.floor.drawn) return floor_looks->floor[(sight.config.seed + last_floor - 1) % last_floor];
  const int32_t floors_each = state.descent ? descent::floors_per_queen : 1;
  return floor_looks->floor[(state.level - 1) / floors_each % last_floor];
}

/// Descent is all rooms, so every other one is paved as a path. A drawn floor's are wherever it is wide.
bool is_paved_as_room(const Floor& floor, Tile tile) {
  if (floor.drawn) {
    return std::ranges::any_of(maze::directions, [&](Direction way) {
      const Tile beside = step(tile, turned(way, 1));
      return is_open(floor.walls, beside) && is_open(floor.walls, step(tile, way)) &&
             is_open(floor.walls, step(beside, way));
    });
  }
  const auto room = std::ranges::find_if(floor.rooms, [&](const maze::Area& it) { return it.contains(tile); });
  return room != floor.rooms.end() && (!floor.ground || (room - floor.rooms.begin()) % 2 == 0);
}

Floor lasting_part(Floor floor) {
  for (const Tile tile : floor.walls.area()) {
    if (floor.ground_at(tile) == Ground::cracked_wall) floor.walls[tile] = maze::Block::floor;
  }
  return floor;
}

}  // namespace

Diorama::Diorama(render::Graphics& graphics, const Sight& sight)
    : art_(graphics.art),
      decor_(decor_of(sight)),
      tiles_(render::load_sheet(std::string("games/knight/tiles/").append(decor_.name)),
             !graphics.detail.effects && render::Graphics::is_software()),
      floor_(lasting_part(sight.floor())),
      seed_(sight.config.seed + sight.state.level),
      scenery_([this](Tile tile, stage::Scenery::Parts& parts) {
        Random random = stage::random_for(seed_, tile);
        if (is_moat(tile)) return build_moat(tile, parts, random);
        is_wall(tile) ? build_wall(tile, parts, random) : build_ground(tile, parts, random);
      }),
      lights_(floor_.walls, sight.config.tuning.knight.sight + 2, corner_shade) {
  place_lamps();
}

void Diorama::place_lamps() {
  std::vector<Tile> sites;
  for (const Tile tile : floor_.walls.area().grown(1)) {
    if (is_wall(tile) && ways_from(floor_.walls, tile) > 0 && manhattan(tile, floor_.door) > 1 &&
        manhattan(tile, floor_.stairs()) > 1)
      sites.push_back(tile);
  }
  Random::stream(seed_, "lamps").shuffle(sites);
  for (const Tile site : sites) {
    if (std::ranges::any_of(lamps_, [&](Tile lamp) { return chebyshev(lamp, site) < lamp_spacing; })) continue;
    lamps_.push_back(site);
    lights_.add_lamp({place_of(site), decor_.lamplight, lamp_reach, 0.35F});
  }
}

float Diorama::layer(std::string_view part, Random& random) const {
  return tiles_.layer(std::string(part) + (random.chance(1, 3) ? "_1" : "_0"));
}

void Diorama::build_ground(Tile tile, stage::Scenery::Parts& parts, Random& random) const {
  if (tile == floor_.stairs()) {
    parts.props.add(model(art_, "stairs"), placed(on_map(place_of(tile)), radians_of(arch_side(floor_))));
    return;
  }
  const Ground ground = floor_.ground_at(tile);
  if (ground == Ground::pit || ground == Ground::water) return build_hollow(tile, parts.props);
  if (ground == Ground::thorns)
    parts.props.add(model(art_, "ground/thorns"), placed(on_map(place_of(tile)), uniform(random, 0, tau)));
  const float picture = floor_.rooms[1].contains(tile)
                            ? tiles_.layer("hall")
                            : layer(is_paved_as_room(floor_, tile) ? "room" : "path", random);
  // A faint chequer shows the grid that he steps on.
  const Colour tint = shaded(Colour(1), (tile.x + tile.y) % 2 == 0 ? 1 : 0.93F);
  stage::add_floor(parts.surfaces, tile, {picture, tint, random.below(4)});
  dapple(std::span(parts.surfaces.vertices).last(4), 0.14F);
}

void Diorama::build_hollow(Tile tile, render::Props& props) const {
  const Ground ground = floor_.ground_at(tile);
  const Vec3 at = on_map(place_of(tile));
  const std::string name = std::string("ground/").append(name_of(ground));
  props.add(model(art_, name), placed(at));
  for (const Direction side : maze::directions) {
    if (floor_.ground_at(step(tile, side)) != ground)
      props.add(model(art_, name + "_bank"), placed(at, radians_of(side)));
  }
}

void Diorama::build_moat(Tile tile, stage::Scenery::Parts& parts, Random& random) const {
  stage::add_floor(parts.surfaces, tile, {tiles_.layer("moat"), Colour(1), 2 * random.below(2)});
  dapple(std::span(parts.surfaces.vertices).last(4), 0.45F);
  if (!random.chance(1, 3)) return;
  const Vec2 at = place_of(tile) + along(uniform(random, 0, tau)) * 0.15F;
  const float heading = uniform(random, 0, tau);
  const float scale = uniform(random, 0.8F, 1.3F);
  parts.props.add(model(art_, random.pick(decor_.moat_props)), placed(on_map(at), heading, scale));
}

void Diorama::build_wall(Tile tile, stage::Scenery::Parts& parts, Random& random) const {
  const size_t first = parts.surfaces.vertices.size();
  const stage::Finish side{layer("side", random)};
  const float top = layer("top", random);
  stage::add_wall(parts.surfaces, tile, [this](Tile it) { return is_wall(it); },
                  {wall_height, decor_.bevel, decor_.roughness, 0.6F}, side,
                  {top, Colour(1), decor_.tiles_turn ? random.below(4) : 0}, {tiles_.layer("path_0")});
  dapple(std::span(parts.surfaces.vertices).subspan(first), 0.4F);
  furnish_wall(tile, parts.props, random);
}

void Diorama::stand_prop(render::Props& props, std::string_view name, Vec2 at, float scale, float headroom,
                         Random& random) const {
  const render::Model& shape = model(art_, name);
  const float height = shape.box.high.y;
  props.add(shape, placed(on_map(at, prop_footing), uniform(random, 0, tau), std::min(scale, headroom / height)));
}

void Diorama::furnish_wall(Tile tile, render::Props& props, Random& random) const {
  const Vec2 centre = place_of(tile);
  const maze::Area& hall = floor_.rooms[1];
  const bool even = (tile.x + tile.y) % 2 == 0;
  for (const Direction side : maze::directions) {
    const Tile before = step(tile, side);
    if (is_wall(before) || before == floor_.door || before == floor_.stairs()) continue;
    const Vec2 face = centre + along(radians_of(side)) * (0.5F - decor_.roughness / 2);
    if (hall.contains(before) ? even : random.chance(1, 3)) {
      const std::string_view trim = hall.contains(before) ? decor_.hanging : random.pick(decor_.trims);
      props.add(model(art_, trim), placed(on_map(face), radians_of(side)));
    }
  }
  // The arch of the stairs stands here.
  if (tile == step(floor_.stairs(), arch_side(floor_))) return;
  if (std::ranges::find(lamps_, tile) != lamps_.end()) {
    stand_prop(props, decor_.lamp, centre, 1, low_prop_height, random);
    return;
  }
  if (hall.grown(1).contains(tile)) {
    if (even) stand_prop(props, decor_.monument, centre, 1, low_prop_height, random);
    return;
  }
  bool inland = true;
  for (const Tile near : maze::Area::around(tile, 1)) inland = inland && is_wall(near);
  const Vec2 at = centre + along(uniform(random, 0, tau)) * 0.14F;
  const float scale = uniform(random, 0.75F, 1.15F);
  if (inland && even && random.chance(3, 5)) {
    stand_prop(props, random.pick(decor_.tall_props), at, 2 * scale, tall_prop_height * scale / 1.15F, random);
  } else if (random.chance(2, 9)) {
    stand_prop(props, random.pick(decor_.low_props), at, scale, low_prop_height, random);
  }
}

void Diorama::add_to(render::Scene& scene, const Sight& sight, std::span<const stage::Light> moving) {
  scene.lighting = {.sky = decor_.sky, .ground = decor_.ground, .sun = decor_.sun, .rim = decor_.rim};
  // The sun stays over the camera's left shoulder, so that no way he faces is a dull one.
  const float heading = heading_along(from_above(scene.camera.target - scene.camera.eye));
  scene.lighting.to_sun = on_map(along(heading - 2.1F) * 0.62F, 0.8F);
  scene.fog = {decor_.fog, sight.knight(), sight.range() * clear_share, sight.range() + fog_margin};
  scene.tiles = &tiles_.texture();
  scene.lights = lights_.update(sight.knight(), moving, scene.time);
  scenery_.add_to(scene);
  for (const Tile lamp : lamps_) {
    if (!sight.shows(place_of(lamp))) continue;
    const float waver = wobble(scene.time * 4, static_cast<uint32_t>(lamp.x * 31 + lamp.y));
    floor_looks->lamp_halo.add_to(scene, art_, on_map(place_of(lamp)),
                                  {{"colour", Colour(Vec3(decor_.lamplight), 1)}, {"waver", waver}});
  }
}

}  // namespace clew::knight
