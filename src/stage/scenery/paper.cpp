#include "stage/scenery/paper.hpp"

namespace clew::stage {
namespace {

constexpr float shadow_shade = 0.84F;
constexpr Vec2 shadow_fall{0.13F, 0.18F};
/// On a finer sheet a shadow would only muddy the passages.
constexpr float least_block_for_shadows = 9;

}  // namespace

void fill_blocks(render::Canvas& canvas, const maze::Walls& blocks, Colour colour) {
  // On whole pixels, so that no seam shows between one row and the next.
  const auto snapped = [&](int x, int y) {
    return canvas.from_pixels(glm::round(canvas.to_pixels(Vec2(x, y) - 0.5F)));
  };
  for (int y = 0; y < blocks.height; ++y) {
    for (int x = 0; x < blocks.width; ++x) {
      const int first = x;
      while (x < blocks.width && !is_open(blocks, {x, y})) ++x;
      if (x == first) continue;
      const Vec2 low = snapped(first, y);
      const Vec2 size = snapped(x, y + 1) - low;
      canvas.fill({low.x, low.y, size.x, size.y}, colour);
    }
  }
}

float enter_sheet(render::Canvas& canvas, const maze::Walls& walls, Rect box, const Paper& paper) {
  const Vec2 blocks(walls.width, walls.height);
  const float border = 0.07F * std::max(blocks.x, blocks.y);
  const Rect sheet = box.fitted(blocks + border);
  canvas.fill(sheet, paper.ground, 10);
  const float block = sheet.w / (blocks.x + border);
  canvas.translate(sheet.centre() - (blocks - 1.F) * block / 2.F);
  canvas.scale(block);
  if (block >= least_block_for_shadows) {
    const render::Canvas::Saved saved = canvas.save();
    canvas.translate(shadow_fall);
    fill_blocks(canvas, walls, shaded(paper.ground, shadow_shade));
  }
  canvas.frame(Rect{-0.5F, -0.5F, blocks.x, blocks.y}, paper.ink, 2 / block);
  fill_blocks(canvas, walls, paper.ink);
  return block;
}

}  // namespace clew::stage
