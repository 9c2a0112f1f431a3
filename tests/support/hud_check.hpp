// Checks a game's real HUD on every shape of screen, with and without touch, and at both ends of the text sizes.
#pragma once

#include <gtest/gtest.h>

#include "support/offscreen.hpp"

namespace clew::test {

/// 16:9, 4:3, 21:9, and a phone either way. The layout is in units, so a few pixels will do.
constexpr std::array<Pixels, 5> screen_shapes{{{192, 108}, {144, 108}, {210, 90}, {195, 90}, {90, 195}}};
constexpr Pixels room_for_every_shape{210, 195};

inline void use_device(ui::Devices& devices, bool touch) {
  using Phase = platform::Touched::Phase;
  if (touch) {
    devices.update(
        std::array<platform::Event, 2>{platform::Touched{1, Phase::down, 0, 0}, platform::Touched{1, Phase::up, 0, 0}});
  } else {
    devices.update(std::array<platform::Event, 2>{platform::Moved{ui::Control::scroll_lock, 1},
                                                  platform::Moved{ui::Control::scroll_lock, 0}});
  }
  devices.update({});
}

/// Calls `check` with each size of screen, once for each device and text size.
inline void on_every_screen(stage::Frontend& frontend, const std::function<void(Pixels)>& check) {
  for (const Pixels size : screen_shapes) {
    for (const bool touch : {false, true}) {
      for (const float text_scale : {1.F, 2.F}) {
        SCOPED_TRACE(testing::Message() << size.x << "x" << size.y << (touch ? " touch" : "") << " text "
                                        << text_scale);
        use_device(frontend.devices, touch);
        frontend.ui.text_scale = text_scale;
        check(size);
      }
    }
  }
}

/// Adds whichever of a banner, a tip and a notice is not on show, as large as they come.
inline void crowd(stage::HudLayout& hud) {
  for (const auto& [role, anchor, area] : {std::tuple{stage::HudRole::banner, Vec2(0.5F, 0.3F), Vec2(420, 100)},
                                           {stage::HudRole::tip, Vec2(0.5F, 1), Vec2(800, 53)},
                                           {stage::HudRole::notice, Vec2(0.5F, 0), Vec2(640, 68)}}) {
    if (std::ranges::count(hud.places(), role, &stage::HudPlace::role) > 0) continue;
    const auto wrapped = [size = area](float widest) {
      return Vec2(std::min(size.x, widest), size.y + 33 * (std::ceil(size.x / widest) - 1));
    };
    EXPECT_TRUE(hud.fit(role, anchor, wrapped)) << "no room for a " << name_of(role);
  }
}

inline void expect_places_apart(const stage::HudLayout& hud) {
  const std::vector<stage::HudPlace>& places = hud.places();
  for (size_t index = 0; index < places.size(); ++index) {
    const stage::HudPlace& place = places[index];
    SCOPED_TRACE(testing::Message() << name_of(place.role) << " " << index);
    EXPECT_GT(place.rect.w, 0);
    EXPECT_GE(place.zoom, place.role == stage::HudRole::panel ? 0.9F : 0.7F);
    EXPECT_LT(glm::distance(place.rect.clipped(hud.area()).size(), place.rect.size()), 0.1F);
    for (size_t other = 0; other < index; ++other)
      EXPECT_FALSE(place.rect.overlaps(places[other].rect)) << "covers " << name_of(places[other].role) << " " << other;
  }
}

/// `runner` is on `offscreen`, which has `room_for_every_shape`, at a moment when its HUD marks nothing in the world.
/// No places overlap, and the HUD draws only in them and in the very middle.
inline void expect_hud_keeps_apart(Offscreen& offscreen, stage::ViewRunner& runner) {
  stage::HudLayout& hud = offscreen.frontend.hud;
  runner.moment.live = true;
  on_every_screen(offscreen.frontend, [&](Pixels size) {
    offscreen.size = size;
    runner.moment.hud = false;
    const render::Image bare = offscreen.shoot(runner);
    runner.moment.hud = true;
    std::vector<Rect> allowed;
    const render::Image shown = offscreen.shoot([&] {
      runner.draw();
      const render::Canvas& canvas = offscreen.frontend.ui.canvas();
      allowed.push_back(canvas.to_pixels(Rect::around(hud.area().centre(), Vec2(90))));
      for (const stage::HudPlace& place : hud.places()) allowed.push_back(canvas.to_pixels(place.rect).inset(-1.5F));
      crowd(hud);
    });
    expect_places_apart(hud);
    int drawn = 0;
    int strayed = 0;
    for (int index = 0; index < size.x * size.y; ++index) {
      const Pixels at(index % size.x, index / size.x);
      if (glm::distance(Vec3(shown.at(at.x, at.y)), Vec3(bare.at(at.x, at.y))) < 40) continue;
      ++drawn;
      strayed += std::ranges::none_of(allowed, [&](Rect it) { return it.contains(Vec2(at) + 0.5F); }) ? 1 : 0;
    }
    EXPECT_GT(drawn, 0);
    EXPECT_EQ(strayed, 0);
  });
}

/// In the right half of a screen, as for a second player, it shows the world as a screen of that size does, lays its
/// HUD out there, and leaves the other half alone. `offscreen` has `room_for_every_shape`.
inline void expect_draws_in_any_rectangle(Offscreen& offscreen, stage::ViewRunner& runner) {
  const Pixels half(100, 150);
  offscreen.size = half;
  runner.moment.hud = false;
  const render::Image alone = offscreen.shoot(runner);
  offscreen.size.x *= 2;
  const auto in_right_half = [&] { runner.draw(offscreen.frontend.ui.canvas().bounds().column(1, 2, 0)); };
  const render::Image part = offscreen.shoot(in_right_half).cropped({half.x, 0}, half);
  float difference = 0;
  for (size_t index = 0; index < part.texels.size(); ++index)
    difference += glm::distance(Vec3(part.texels[index]), Vec3(alone.texels[index]));
  EXPECT_LT(difference / static_cast<float>(part.texels.size()), 2);

  runner.moment.hud = true;
  const render::Image other_half = offscreen.shoot(in_right_half).cropped({}, half);
  EXPECT_TRUE(offscreen.frontend.hud.is_upright());
  expect_places_apart(offscreen.frontend.hud);
  EXPECT_TRUE(other_half == offscreen.shoot([] {}).cropped({}, half));
}

}  // namespace clew::test
