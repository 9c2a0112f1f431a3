// Notices cover nothing, and tips that have been learnt stay away.
#include "arcade/visitor.hpp"
#include "support/hud_check.hpp"

namespace clew::arcade {
namespace {

TEST(ANotice, OverAMenuHasAStripOfItsOwnAndTheMenuKeepsItsHeight) {
  test::Offscreen offscreen(test::room_for_every_shape);
  stage::Frontend& frontend = offscreen.frontend;
  render::Canvas& canvas = frontend.ui.canvas();
  test::on_every_screen(frontend, [&](Pixels size) {
    Toasts toasts;
    toasts.add({.text = "The file could not be written, since the disk is full. Free some room, and try again."});
    Rect menu;
    const auto frame = [&](bool with_notice) {
      frontend.graphics.draw_screen(size, [&] {
        frontend.ui.begin_frame(1);
        const float height = canvas.bounds().h;
        {
          const render::Canvas::Saved saved = canvas.save();
          toasts.make_room(frontend);
          EXPECT_NEAR(canvas.bounds().h, height, 0.1F);
          menu = canvas.to_pixels(canvas.bounds());
          canvas.fill(canvas.bounds(), Colour(1));
        }
        if (with_notice) toasts.draw(frontend);
      });
      return render::Graphics::read_screen(size);
    };
    frame(true);
    const render::Image without = frame(false);
    const render::Image with = frame(true);
    const int top = static_cast<int>(std::ceil(menu.y));
    EXPECT_FALSE(with == without);
    EXPECT_TRUE(with.cropped({0, top}, {size.x, size.y - top}) == without.cropped({0, top}, {size.x, size.y - top}));
  });
}

TEST(Tips, ThatWereReadInOneVisitAreNotShownInTheNext) {
  platform::MemoryStorage storage;
  const auto shows_tip = [&] {
    test::Visitor visitor(&storage);
    visitor.play("deep");
    visitor.pass(2);
    return std::ranges::count(visitor.arcade().frontend.hud.places(), stage::HudRole::tip, &stage::HudPlace::role) > 0;
  };
  EXPECT_TRUE(shows_tip());
  EXPECT_FALSE(shows_tip());
}

}  // namespace
}  // namespace clew::arcade
