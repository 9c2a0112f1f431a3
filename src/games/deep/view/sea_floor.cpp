#include "games/deep/view/sea_floor.hpp"

#include "games/deep/view/caustics.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

using maze::Area;
using maze::Tile;

constexpr int piece_blocks = 3;
/// Painted round each piece, so that no seam shows.
constexpr float margin = 0.0625F;
constexpr size_t most_pieces = 30;
/// A piece is kept while it has this share of the sharpness that is wanted.
constexpr float blurriest = 0.7F;

struct SeaFloorLooks {
  render::Curve litter_distance, litter_size, coral_distance, coral_size, next_coral_size, coral_room;
  render::Drawing litter, coral;
  CLEW_FIELDS(litter_distance, litter_size, coral_distance, coral_size, next_coral_size, coral_room, litter, coral)
};

const render::Looks<SeaFloorLooks> floor_looks{"games/deep/looks/sea_floor.toml"};

Tile piece_of(Tile block) { return block_at(glm::floor((place_of(block) + 0.5F) / static_cast<float>(piece_blocks))); }
Area blocks_of(Tile piece) { return {piece.x * piece_blocks, piece.y * piece_blocks, piece_blocks, piece_blocks}; }
Rect canvas_of(Tile piece) {
  return Rect{piece.x * piece_blocks - 0.5F, piece.y * piece_blocks - 0.5F, piece_blocks, piece_blocks}.inset(-margin);
}

/// Blocks, given row by row, as few rectangles: a software renderer shades the pixels along each edge twice.
std::vector<Area> joined_up(std::span<const Tile> blocks) {
  std::vector<Area> areas;
  for (size_t first = 0, end = 1; first < blocks.size(); first = end++) {
    while (end < blocks.size() && blocks[end] == blocks[end - 1] + Tile{1, 0}) ++end;
    const Area row{blocks[first].x, blocks[first].y, static_cast<int32_t>(end - first), 1};
    if (!areas.empty() && row == Area{areas.back().x, areas.back().y + areas.back().h, areas.back().w, 1}) {
      ++areas.back().h;
    } else {
      areas.push_back(row);
    }
  }
  return areas;
}

/// A software renderer shades squares of four pixels, and twice those that an edge crosses. The margin has room for
/// this.
Rect rect_on_grid(const render::Canvas& canvas, Area blocks) {
  const auto corner = [&](Tile block) {
    return canvas.from_pixels(glm::round(canvas.to_pixels(place_of(block) - 0.5F) / 4.F) * 4.F);
  };
  const Vec2 low = corner({blocks.x, blocks.y});
  const Vec2 size = corner({blocks.x + blocks.w, blocks.y + blocks.h}) - low;
  return {low.x, low.y, size.x, size.y};
}

render::Image rock_image(const maze::Walls& walls) {
  render::Image image = render::Image::filled({walls.width + 2, walls.height + 2}, render::Texel(255));
  for (const Tile tile : open_tiles(walls)) image.at(tile.x + 1, tile.y + 1) = render::Texel(0);
  return image;
}

void strew_sand(const Brush& brush, Tile block) {
  Random random = random_for(block, "litter");
  if (!random.chance(2, 5)) return;
  const Vec2 way = along(uniform(random, 0, tau));
  const Vec2 at = place_of(block) + way * floor_looks->litter_distance.pick(random);
  const float size = floor_looks->litter_size.pick(random);
  const render::Picture picture = brush.graphics.art.picture(random.pick(brush.habitat.litter));
  brush.draw(floor_looks->litter, at, uniform(random, 0, tau), {{"picture", picture}, {"size", size}});
}

void grow_coral(const Brush& brush, const maze::Walls& walls, Tile block) {
  Random random = random_for(block, "coral");
  const int count = walls.contains(block) ? random.between(2, 4) : random.between(-1, 2);
  float size = floor_looks->coral_size.pick(random);
  float heading = uniform(random, 0, tau);
  for (int index = 0; index < count; ++index, size = floor_looks->next_coral_size(size), heading += 0.38F * tau) {
    Vec2 offset = along(heading) * floor_looks->coral_distance.pick(random);
    // It may spread on to the next rock, but hardly over the water, so that the passages stay plain to see.
    const float room = floor_looks->coral_room(size);
    const Tile side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    if (is_open(walls, block + Tile{side.x, 0}) || is_open(walls, block + side))
      offset.x = std::clamp(offset.x, -room, room);
    if (is_open(walls, block + Tile{0, side.y})) offset.y = std::clamp(offset.y, -room, room);
    const Vec2 at = place_of(block) + offset;
    const Colour colour = brush.habitat.colour_at(at, random);
    const render::Picture picture = brush.graphics.art.picture(random.pick(brush.habitat.corals));
    brush.draw(floor_looks->coral, at, 0,
               {{"picture", picture}, {"size", size}, {"colour", colour}, {"turn", uniform(random, 0, tau)}});
  }
}

}  // namespace

Random random_for(Tile block, std::string_view purpose) {
  return Random::stream(static_cast<Seed>(block.x), purpose, block.y);
}

SeaFloor::SeaFloor(const maze::Walls& walls)
    : walls_(walls), rock_(rock_image(walls)), caustics_(caustics_image(), {.repeats = true}) {}

void SeaFloor::paint(const Brush& brush, Tile piece, float sharpness) {
  const Rect rect = canvas_of(piece);
  const Habitat& habitat = brush.habitat;
  render::Layer& layer = pieces_[piece];
  layer.reshape(Pixels(glm::round(rect.size() * sharpness)));
  render::Canvas& canvas = brush.canvas();
  const auto draw = [&] {
    canvas.translate(-rect.at(0, 0));
    {
      const auto saved = canvas.save();
      canvas.blend(render::Blend::replace);
      canvas.shade("games/deep/bake.glsl",
                   {{Vec4(rect.at(0, 0), rect.size()), habitat.sand[0], habitat.sand[1], habitat.rock[0],
                     habitat.rock[1], habitat.rock[2], Vec4(habitat.planks, habitat.embers, 0, 0)}});
      canvas.picture({&rock_}, rect);
    }
    for (const Tile block : blocks_of(piece).grown(1)) {
      if (is_open(walls_, block)) {
        strew_sand(brush, block);
      } else {
        grow_coral(brush, walls_, block);
      }
    }
  };
  brush.graphics.draw_into(layer, draw, Colour(0), rect.w);
}

void SeaFloor::prepare(const Brush& brush, Rect window, Halo halo, float sharpness) {
  sharpness = std::clamp(std::ceil(sharpness / 8) * 8, 48.F, 192.F);
  std::erase_if(pieces_, [&](const auto& it) { return it.second.size().x < piece_blocks * sharpness * blurriest; });
  const Tile low = block_at(window.at(0, 0));
  const Tile high = block_at(window.at(1, 1) + margin);
  const Area blocks{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
  const Area soon_needed = Area::around(piece_of(block_at(halo.at)), 2);
  const auto is_far = [&](const auto& it) {
    return !soon_needed.contains(it.first) && !blocks_of(it.first).overlaps(blocks.grown(1));
  };
  if (pieces_.size() > most_pieces) std::erase_if(pieces_, is_far);

  shown_.clear();
  for (const Tile block : blocks) {
    const Vec2 nearest = glm::clamp(halo.at, place_of(block) - 0.5F, place_of(block) + 0.5F);
    const bool lit = !brush.light.is_dark(block);
    if (lit || halo.nearness(nearest) > 0) shown_[{piece_of(block), lit}].push_back(block);
  }
  const size_t painted = pieces_.size();
  for (const auto& entry : shown_) {
    const Tile piece = entry.first.first;
    if (!pieces_.contains(piece) && pieces_.size() < ration_) paint(brush, piece, sharpness);
  }
  if (std::ranges::any_of(shown_, [&](const auto& entry) { return !pieces_.contains(entry.first.first); }))
    shown_.clear();
  for (const Tile piece : soon_needed) {
    if (pieces_.size() == painted && painted < ration_ && !pieces_.contains(piece)) paint(brush, piece, sharpness);
  }
}

void SeaFloor::draw(const Brush& brush, const render::Texture& light, Halo halo) const {
  render::Canvas& canvas = brush.canvas();
  const auto saved = canvas.save();
  canvas.blend(render::Blend::replace);
  const Vec4 drift = glm::fract(Vec4(0.013F, 0.021F, 0.017F, -0.011F) * brush.time);
  for (const auto& [batch, blocks] : shown_) {
    const auto [piece, lit] = batch;
    const Rect rect = canvas_of(piece);
    // A layer's rows run upwards.
    const render::ShaderInputs inputs{
        {Vec4(rect.x, rect.bottom(), rect.w, -rect.h), brush.light.mapping(), Vec4(halo.at, halo.reach, brush.time),
         Vec4(Vec3(palette->abyss), brush.graphics.brightness), drift},
        {&light, &caustics_}};
    canvas.shade("games/deep/floor.glsl", inputs, brush.graphics.detail.effects ? "LIT RELIEF" : (lit ? "LIT" : ""));
    const render::Picture whole = pieces_.at(piece).picture();
    for (const Area area : joined_up(blocks)) {
      const Rect part = rect_on_grid(canvas, area);
      canvas.picture(whole.cropped(rect.share_of(part)), part);
    }
  }
}

}  // namespace clew::deep
