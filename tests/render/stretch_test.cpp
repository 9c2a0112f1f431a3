#include <gtest/gtest.h>

#include "core/random.hpp"
#include "platform/headless/headless.hpp"
#include "render/gl/rims.hpp"
#include "render/gl/smoothing.hpp"
#include "render/graphics.hpp"

namespace clew::render {
namespace {

TEST(Stretch, ItGivesWhatTheShaderDoesAtDoubleAndAtOtherSizes) {
  const Pixels small(43, 30);
  for (const Pixels size : {Pixels(86, 60), Pixels(71, 50), small}) {
    const platform::Headless platform({size.x, size.y});
    if (!copies_are_free()) GTEST_SKIP() << "only a software renderer stretches without a shader";
    Graphics graphics;
    Canvas& canvas = graphics.canvas();
    Random random;
    Image noise = Image::filled(small);
    for (Texel& texel : noise.texels) texel = {random.below(256), random.below(256), random.below(256), 255};
    const Texture texture(noise, {});
    Layer layer;
    layer.reshape(small);
    graphics.draw_into(layer, [&] { canvas.picture({&texture}, canvas.bounds()); });

    graphics.draw_screen(size, [&] { canvas.picture(layer.picture(), canvas.bounds()); });
    const Image shaded = Graphics::read_screen(size);
    Stretch stretch;
    graphics.draw_screen(size, [&] {
      canvas.owed_clear.pay();
      stretch.onto_screen(layer, {{}, size}, {});
    });
    const Image stretched = Graphics::read_screen(size);

    int worst = 0;
    for (size_t at = 0; at < shaded.texels.size(); ++at) {
      for (const int channel : {0, 1, 2})
        worst = std::max(worst, std::abs(shaded.texels[at][channel] - stretched.texels[at][channel]));
    }
    EXPECT_LE(worst, 4) << size.x;
  }
}

TEST(Stretch, WhatAWorldLeavesOfTheScreenIsClearedAndTheWorldIsNot) {
  const Pixels size(96, 72);
  const platform::Headless platform({size.x, size.y});
  Graphics graphics;
  graphics.detail = {.scale = 0.5F, .effects = false};
  Canvas& canvas = graphics.canvas();
  const Rect world{24, 12, 48, 36};
  const Rect dot{2, 2, 4, 4};
  const auto in_units = [&](Rect it) { return Rect::around(it.centre() * 10.F, it.size() * 10.F); };
  graphics.draw_screen(size, [&] { canvas.fill(canvas.bounds(), rgb(0xff0000)); });
  graphics.draw_screen(size, [&] {
    {
      const Canvas::Saved saved = canvas.save();
      canvas.confine(in_units(world));
      graphics.draw_world([] {}, rgb(0x0000ff));
    }
    canvas.fill(in_units(dot), rgb(0x00ff00));
  });

  Image expected = Image::filled(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x)
      expected.at(x, y) = {0, dot.contains({x, y}) ? 255 : 0, world.contains({x, y}) ? 255 : 0, 255};
  }
  EXPECT_TRUE(Graphics::read_screen(size) == expected);
}

TEST(Stretch, ARimDarkensTheFourNeighboursOfAModelAndNothingElse) {
  constexpr int side = 13;
  constexpr int middle = 6 * side + 6;
  std::vector<uint32_t> picture(side * side, 0xFF80C040), out(side * side);
  picture[middle] = 0x00FFFFFF;
  draw_rims(picture, side, out);
  for (const int beside : {-side, -1, 1, side}) picture[middle + beside] = 0xFF304818;
  EXPECT_EQ(out, picture);
}

TEST(Stretch, SmoothingSoftensAStairAndLeavesAStraightEdge) {
  constexpr int side = 12;
  const auto smoothed = [](const auto& is_white) {
    std::vector<uint32_t> picture(side * side), out(side * side);
    for (int at = 0; at < side * side; ++at) picture[at] = is_white(at % side, at / side) ? UINT32_MAX : 0;
    smooth_steps(picture, side, out);
    return std::pair(picture, out);
  };
  const auto [level, level_after] = smoothed([](int /*x*/, int y) { return y >= 6; });
  EXPECT_EQ(level_after, level);
  const auto [upright, upright_after] = smoothed([](int x, int /*y*/) { return x >= 6; });
  EXPECT_EQ(upright_after, upright);
  const std::vector<uint32_t> stair = smoothed([](int x, int y) { return x > y; }).second;
  EXPECT_NEAR(stair[5 * side + 5] & 0xFF, 80, 2);
  EXPECT_NEAR(stair[5 * side + 6] & 0xFF, 175, 2);
}

}  // namespace
}  // namespace clew::render
