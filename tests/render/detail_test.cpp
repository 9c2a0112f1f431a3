// The smaller pictures and models that a small screen is given.
#include <gtest/gtest.h>

#include "content/assets.hpp"
#include "platform/headless/headless.hpp"
#include "render/graphics.hpp"
#include "render/models/shapes.hpp"

namespace clew::render {
namespace {

TEST(Detail, HalvingTakesTheMeanOfFourInEachChannel) {
  const Image image{{3, 2}, {{0, 10, 255, 1}, {4, 20, 255, 1}, Texel(9), {8, 30, 255, 2}, {12, 40, 255, 2}, Texel(9)}};
  EXPECT_EQ(image.halved(), (Image{{1, 1}, {{6, 25, 255, 2}}}));
  EXPECT_EQ((Image{{1, 2}, {Texel(10), Texel(20)}}).halved(), Image::filled({1, 1}, Texel(15)));
}

TEST(Detail, ASheetLooksTheSameHalvedWhereItIsDrawnSmallAndIsWholeAgainAtHighQuality) {
  const Pixels size(256);
  const platform::Headless platform({size.x, size.y});
  Graphics graphics;
  const Picture star = graphics.art.picture("sprites#star");
  const auto drawn = [&](bool high, float share) {
    graphics.detail.effects = high;
    graphics.draw_screen(size, [&] {
      const Vec2 extent = star.size() * share / graphics.canvas().pixels_per_unit();
      graphics.canvas().picture(star, {0, 0, extent.x, extent.y});
    });
    return Graphics::read_screen(size);
  };
  EXPECT_TRUE(drawn(false, 0.6F) == drawn(true, 0.6F));
  EXPECT_FALSE(drawn(false, 1) == drawn(true, 1));
}

TEST(Detail, WeldingJoinsABallsPolesAndKeepsCreases) {
  const Geometry round = ball(6);
  EXPECT_EQ(round.vertices.size(), 5 * 6);
  EXPECT_EQ(welded(round).vertices.size(), 3 * 6 + 2);
  EXPECT_EQ(welded(round).indices.size(), round.indices.size());
  EXPECT_EQ(welded(faceted(plate({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 1))).vertices.size(), 6 * 4);
}

TEST(Detail, EveryCoarseModelFillsNearlyTheSameBoxWithNoMoreTriangles) {
  size_t fine = 0;
  size_t coarse = 0;
  for (const std::string& path : content::list_assets("games/", ".model")) {
    const Model model = parse_model(content::asset(path), path);
    if (model.geometry.indices.empty()) continue;
    const Box whole = model.geometry.box();
    const Box rough = model.coarse_geometry.box();
    const Vec3 strayed = glm::max(glm::abs(whole.low - rough.low), glm::abs(whole.high - rough.high));
    EXPECT_LT(std::max({strayed.x, strayed.y, strayed.z}), 0.06F) << path;
    EXPECT_LE(model.coarse_geometry.indices.size(), model.geometry.indices.size()) << path;
    fine += model.geometry.indices.size();
    coarse += model.coarse_geometry.indices.size();
  }
  EXPECT_LT(coarse, fine * 4 / 5);
}

}  // namespace
}  // namespace clew::render
