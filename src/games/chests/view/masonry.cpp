#include "games/chests/view/masonry.hpp"

#include "stage/scenery/maze_mesh.hpp"

namespace clew::chests {
namespace {

constexpr stage::WallShape wall_shape{.height = ceiling_height, .foot_shade = 0.8F, .has_top = false};
constexpr float ceiling_shade = 0.55F;
/// From above, the tops of the walls are the brightest, so that the maze can be read.
constexpr float roofless_side_shade = 0.5F;
constexpr float roofless_floor_shade = 0.5F;
/// One face of wall in this many has some.
constexpr int32_t litter_rarity = 5;

constexpr bool stands_in_niche(Feature feature) {
  using enum Feature;
  return needs_wall(feature) && feature != banner && feature != moon_mural && feature != eye_mural && feature != arms;
}

/// As masonry.glsl reads a vertex: its colour is the first of the two, and its alpha the shade. Its detail is the
/// gloss, the second colour as one number, and the tile.
void apply_finish(render::Vertex& vertex, const Finish& finish, float layer) {
  const glm::ivec3 second(finish.second * 255.F + 0.5F);
  vertex.colour = render::Texel(Vec3(finish.first) * 255.F + 0.5F, vertex.colour.g);
  vertex.detail = {finish.gloss, second.r << 16 | second.g << 8 | second.b, layer};
}

/// Arches and piers are of the walls' own stone, but paler.
Finish dressed(const Finish& wall) {
  const Colour chalk = rgb(0x646c74);
  return {wall.first / 2.F + chalk, wall.second / 2.F + chalk, 0.05F};
}

/// Leaves out the faces that no eye can see: level ones that are turned from it, and with `butted` those that meet
/// the block's edge, and so a wall or the next length of trim.
render::Geometry visible_part(const render::Geometry& whole, bool butted) {
  constexpr float square_on = 0.99F;
  constexpr float edge = 0.499F;
  constexpr float most_bob = 0.1F;
  render::Geometry part{whole.vertices, {}};
  for (auto first = whole.indices.begin(); first != whole.indices.end(); first += 3) {
    const auto& [at, normal, detail, colour] = whole.vertices[*first];
    const bool hidden =
        std::abs(normal.y) > square_on
            ? (at.y - eye_height) * normal.y > most_bob
            : butted && std::max(std::abs(normal.x), std::abs(normal.z)) > square_on && glm::dot(at, normal) > edge;
    if (!hidden) part.indices.insert(part.indices.end(), first, first + 3);
  }
  return part;
}

/// Builds one block.
struct Mason {
  const Masonry& plan;
  Tile tile;
  stage::Scenery::Parts& parts;
  Random random;
  const Quarter& quarter = plan.quarter_at(tile);
  std::string stone{name_of(quarter.stone)};

  bool is_open_towards(Direction way) const { return is_open(plan.walls, step(tile, way)); }
  float layer(const std::string& part) const { return plan.tiles.layer(stone + "_" + part); }

  /// A model's paints give only shades, and its dyes choose its tiles: none for the quarter's wall, then upright wood,
  /// level wood and dressed stone.
  void add_stonework(const std::string& name, Direction facing) {
    const std::array layers{layer("wall"), plan.tiles.layer("post"), plan.tiles.layer("beam"),
                            plan.tiles.layer("dressed")};
    std::vector<render::Vertex>& vertices = parts.surfaces.vertices;
    const size_t first = vertices.size();
    const bool butted = name.ends_with("_trim") || name.ends_with("_arch");
    parts.surfaces.add(visible_part(model_named(plan.art, "masonry/" + name).geometry(), butted),
                       standing_at(tile, facing));
    const std::array finishes{quarter.wall, depths->wood, depths->wood, dressed(quarter.wall)};
    for (render::Vertex& vertex : std::span(vertices).subspan(first)) {
      const auto dye = static_cast<size_t>(vertex.detail.y);
      apply_finish(vertex, finishes[dye], layers[dye]);
    }
  }

  void add_surface(const Finish& finish, float tile_layer, const auto& add) {
    const size_t first = parts.surfaces.vertices.size();
    add();
    for (render::Vertex& vertex : std::span(parts.surfaces.vertices).subspan(first))
      apply_finish(vertex, finish, tile_layer);
  }

  void add_face(Direction way) {
    const Landmark* landmark = plan.landmark_at(tile);
    const bool marked = landmark != nullptr;
    if (marked && landmark->wall == way && stands_in_niche(landmark->feature))
      return add_stonework("niche", opposite(way));
    add_surface(quarter.wall, quarter.facing ? plan.tiles.layer(*quarter.facing) : layer("wall"), [&] {
      stage::add_wall(parts.surfaces, step(tile, way), [&](Tile other) { return other != tile; }, wall_shape, {}, {});
    });
    add_stonework(stone + "_trim", opposite(way));
    if (marked || !random.chance(1, litter_rarity)) return;
    const std::string name(random.pick(plan.depth.litter));
    parts.props.add(model_named(plan.art, "litter/" + name), standing_at(tile, opposite(way)));
  }

  bool has_pier_after(Direction way) const {
    const Direction next = turned(way, 1);
    return is_open_towards(way) && is_open_towards(next) && !is_open(plan.walls, step(step(tile, way), next));
  }

  bool has_seam_towards(Direction way) const {
    return is_open_towards(way) && plan.stone_at(step(tile, way)) != plan.stone_at(tile);
  }

  /// Whether the wall on that side runs on into another quarter, to the left of one who faces it.
  bool has_seam_in_wall(Direction way) const {
    const Direction left = turned(way, -1);
    return !is_open_towards(way) && has_seam_towards(left) && !is_open(plan.walls, step(step(tile, way), left));
  }

  bool is_passage_along(Direction way) const {
    return is_open_towards(way) && is_open_towards(opposite(way)) && ways_from(plan.walls, tile) == 2;
  }

  bool has_arch() const { return has_room_for_arch(tile) && !(plan.ruined && (tile.x + tile.y) % 4 == 1); }

  void build() {
    for (const Direction way : maze::directions) {
      if (has_pier_after(way)) add_stonework(stone + "_pier", opposite(way));
      if (!is_open_towards(way)) add_face(way);
      if (has_seam_in_wall(way)) add_stonework("seam_post", opposite(way));
    }
    for (const Direction way : {Direction::north, Direction::east}) {
      if (has_arch() && is_passage_along(way)) add_stonework(stone + "_arch", way);
      if (has_seam_towards(way)) add_stonework("seam_sill", opposite(way));
    }
    add_surface(quarter.floor, layer("floor"), [&] { stage::add_floor(parts.surfaces, tile, {}); });
    add_surface(quarter.wall, layer("wall"), [&] {
      stage::add_ceiling(parts.surfaces, tile, {.tint = shaded(Colour(1), ceiling_shade)}, ceiling_height);
    });
  }
};

}  // namespace

const Landmark* Masonry::landmark_at(Tile tile) const {
  const auto found = std::ranges::find(landmarks, tile, &Landmark::at);
  return found != landmarks.end() ? &*found : nullptr;
}

const Quarter& Masonry::quarter(int32_t number) const {
  std::array order{0, 1, 2, 3};
  Random::stream(seed, "stones", level).shuffle(order);
  return depth.quarters[order[number]];
}

void Masonry::build_roofless(Tile tile, render::Geometry& surfaces, float height) const {
  if (!walls.area().contains(tile)) return;
  const auto is_wall = [&](Tile it) { return walls.area().contains(it) && !is_open(walls, it); };
  const size_t first = surfaces.vertices.size();
  if (is_wall(tile))
    stage::add_wall(surfaces, tile, is_wall, {.height = height}, {.tint = Colour(roofless_side_shade)}, {});
  else
    stage::add_floor(surfaces, tile, {.tint = Colour(roofless_floor_shade)});
  const Quarter& here = quarter_at(tile);
  const float layer = tiles.layer(is_wall(tile) ? "dressed" : std::string(name_of(here.stone)).append("_floor"));
  for (render::Vertex& vertex : std::span(surfaces.vertices).subspan(first))
    apply_finish(vertex, is_wall(tile) ? dressed(here.wall) : here.floor, layer);
}

void Masonry::build(Tile tile, stage::Scenery::Parts& parts) const {
  if (!is_open(walls, tile)) return;
  Mason{*this, tile, parts, stage::random_for(seed + level, tile)}.build();
}

}  // namespace clew::chests
