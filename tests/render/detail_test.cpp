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

TEST(Detail, AModelSeenFromAfarHasARimIfItMayAndIsOpaqueWhereverItIsDrawn) {
  const Pixels size(128, 64);
  const platform::Headless platform({size.x, size.y});
  if (!copies_are_free()) GTEST_SKIP() << "only a software renderer draws rims";
  Graphics graphics;
  graphics.detail = {.scale = 1, .effects = false};
  const Model model = parse_model("colour white #ffffff glow 1\nball white 0.5\n", "ball.model");
  Scene scene{.camera = {{0, 0, 5}, {0, 0, 0}}, .fog = {Colour(1)}, .seen_from_afar = true, .figures = {{&model}}};
  const auto least = [](const Image& image, int channel) {
    return std::ranges::min(image.texels, {}, [&](Texel texel) { return texel[channel]; })[channel];
  };
  const auto darkest = [&] {
    graphics.draw_screen(size, [&] { graphics.draw(scene); });
    return least(Graphics::read_screen(size), 0);
  };
  EXPECT_GT(darkest(), 240);
  scene.may_be_rimmed = true;
  EXPECT_LT(darkest(), 128);

  Layer layer;
  layer.reshape(size);
  graphics.draw_into(layer, [&] { graphics.draw(scene); });
  EXPECT_EQ(least(layer.read(), 3), 255);
}

TEST(Detail, WeldingJoinsABallsPolesAndKeepsCreases) {
  const Geometry round = ball(6);
  EXPECT_EQ(round.vertices.size(), 5 * 6);
  EXPECT_EQ(welded(round).vertices.size(), 3 * 6 + 2);
  EXPECT_EQ(welded(round).indices.size(), round.indices.size());
  EXPECT_EQ(welded(faceted(plate({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 1))).vertices.size(), 6 * 4);
}

TEST(Detail, EveryRoughModelFillsNearlyTheSameBoxWithNoMoreTriangles) {
  std::map<Grade, size_t> corners;
  for (const std::string& path : content::list_assets("games/", ".model")) {
    const Model model = parse_model(content::asset(path), path);
    const Geometry& full = model.geometry();
    if (full.indices.empty()) continue;
    corners[Grade::full] += full.indices.size();
    // A distant model also lacks its outline.
    for (const auto& [grade, most_strayed] : {std::pair(Grade::coarse, 0.06F), std::pair(Grade::distant, 0.09F)}) {
      const Geometry& rough = model.geometry(grade);
      const Vec3 strayed =
          glm::max(glm::abs(full.box().low - rough.box().low), glm::abs(full.box().high - rough.box().high));
      EXPECT_LT(std::max({strayed.x, strayed.y, strayed.z}), most_strayed) << path << " " << name_of(grade);
      EXPECT_LE(rough.indices.size(), full.indices.size()) << path << " " << name_of(grade);
      corners[grade] += rough.indices.size();
    }
  }
  EXPECT_LT(corners[Grade::coarse], corners[Grade::full] * 4 / 5);
  EXPECT_LT(corners[Grade::distant], corners[Grade::coarse] * 4 / 5);
}

}  // namespace
}  // namespace clew::render
