// Where the HUD's layout puts things, and which tips a player is shown.
#include "stage/hud/prompts.hpp"
#include "stage/input/touch_pad.hpp"
#include "support/hud_check.hpp"

namespace clew::stage {
namespace {

TEST(TheHudLayout, KeepsPanelsThumbsAndAllThatComesAndGoesApart) {
  test::Offscreen offscreen(test::room_for_every_shape);
  HudLayout& hud = offscreen.frontend.hud;
  hud.left_thumb = hud.right_thumb = true;
  const Panel left{.size = {240, 100}};
  const Panel middle{.anchor = {0.5F, 0}, .size = {130, 50}};
  const Panel right{.anchor = {1, 0}, .size = {180, 180}};
  test::on_every_screen(offscreen.frontend, [&](Pixels size) {
    offscreen.size = size;
    offscreen.shoot([&] {
      hud.begin();
      hud.arrange({left, right, middle});
      const Rect before = hud.place_of(middle).rect;
      test::crowd(hud);
      EXPECT_EQ(hud.place_of(middle).rect.centre(), before.centre());
    });
    test::expect_places_apart(hud);
    EXPECT_EQ(std::ranges::count(hud.places(), HudRole::pause, &HudPlace::role), 1);
    for (const Panel* panel : {&left, &middle, &right})
      EXPECT_FALSE(hud.clear().inset(1).overlaps(hud.place_of(*panel).rect));
  });
}

TEST(TheHudLayout, GrowsWithTheTextWhereThereIsRoom) {
  test::Offscreen offscreen({128, 72});
  offscreen.frontend.ui.text_scale = 2;
  const Panel panel{.size = {100, 40}};
  offscreen.shoot([&] {
    offscreen.frontend.hud.begin();
    offscreen.frontend.hud.arrange({panel});
  });
  EXPECT_EQ(offscreen.frontend.hud.place_of(panel).rect.size(), Vec2(200, 80));
}

TEST(TheHudLayout, ABannerShrinksSoonerThanDropBelowTheMiddle) {
  test::Offscreen offscreen({128, 72});
  offscreen.frontend.ui.text_scale = 2;
  HudLayout& hud = offscreen.frontend.hud;
  offscreen.shoot([&] {
    hud.begin();
    hud.reserve({0, 0, hud.area().w, hud.area().h / 5});
    const std::optional<HudPlace> banner =
        hud.fit(HudRole::banner, {0.5F, 0.2F}, [](float /*widest*/) { return Vec2(400, 116); });
    ASSERT_TRUE(banner);
    EXPECT_LT(banner->rect.bottom(), hud.area().centre().y);
  });
}

TEST(TheHudLayout, ANoticeStandsBesideAPartThatTakesTheWholeHeight) {
  test::Offscreen offscreen({128, 72});
  HudLayout& hud = offscreen.frontend.hud;
  offscreen.shoot([&] {
    hud.begin();
    hud.reserve(hud.area().column(0, 2, 0));
    EXPECT_TRUE(hud.fit(HudRole::notice, {0.5F, 0}, [](float /*widest*/) { return Vec2(400, 60); }));
  });
  test::expect_places_apart(hud);
}

TEST(TheTouchPad, AButtonThatIsLeftOutIsNotDrawnAndTakesNoTap) {
  using Phase = platform::Touched::Phase;
  test::Offscreen offscreen({192, 108});
  Frontend& frontend = offscreen.frontend;
  const Profile profile{.game = "guard", .touch = {.steering = Steering::none, .buttons = {sim::Button::use}}};
  const render::Image blank = offscreen.shoot([] {});
  for (const bool left_out : {false, true}) {
    TouchPad pad(profile);
    if (left_out) pad.unused.set(sim::Button::use);
    frontend.devices.update(std::array<platform::Event, 2>{platform::Touched{1, Phase::down, 172, 88},
                                                           platform::Touched{1, Phase::up, 172, 88}});
    EXPECT_EQ(pad.read(frontend.devices, offscreen.size, 0).pressed.has(sim::Button::use), !left_out);
    EXPECT_EQ(offscreen.shoot([&] { pad.draw(frontend.ui, frontend.graphics.art); }) == blank, left_out);
    frontend.devices.update({});
  }
}

TEST(TheHudLayout, LeavesTheThumbsAllTheRoomThatTheirControlsTake) {
  using sim::Button;
  test::Offscreen offscreen({192, 108});
  Frontend& frontend = offscreen.frontend;
  test::use_device(frontend.devices, true);
  for (const Profile& profile :
       {Profile{.game = "knight", .touch = {.steering = Steering::cross, .buttons = {Button::action}}},
        Profile{.game = "guard",
        .touch = {.steering = Steering::stick, .buttons = {Button::action, Button::alt, Button::use}}}}) {
    frontend.dress_for(profile);
    TouchPad pad(profile);
    pad.read(frontend.devices, offscreen.size, 0);
    const auto shoot = [&](bool with_pad) {
      return offscreen.shoot([&] {
        frontend.hud.begin();
        if (with_pad) pad.draw(frontend.ui, frontend.graphics.art);
        for (const HudPlace& place : frontend.hud.places()) frontend.ui.canvas().fill(place.rect.inset(-8), Colour(1));
      });
    };
    EXPECT_TRUE(shoot(true) == shoot(false)) << profile.game;
  }
}

/// A player whose tips are remembered from run to run.
struct Learner {
  test::Offscreen offscreen{{64, 36}};
  std::map<std::string, int> read;
  const std::string tip = "pause.resume";

  Learner() {
    offscreen.frontend.tips = {[this](const std::string& key) { return read[key]; },
                               [this](const std::string& key, int times) { read[key] = times; }};
  }

  /// Whether a tip came up in a new run. It is on the screen for `seconds`, and then `after` is done.
  bool run(void (Prompts::*show)(const std::string&, int, float), int times, float seconds,
           const std::function<void(Prompts&)>& after = {}) {
    const Stage stage = offscreen.frontend.stage();
    Prompts prompts(stage);
    (prompts.*show)(tip, times, Prompts::usual_seconds);
    const bool shown = !prompts.idle();
    prompts.animate(seconds);
    if (seconds > 0) {
      offscreen.shoot([&] {
        stage.hud.begin();
        prompts.draw();
      });
    }
    if (after) after(prompts);
    return shown;
  }
};

TEST(ATip, IsShownOnlySoManyTimesInAllOfAPlayersRuns) {
  Learner player;
  EXPECT_TRUE(player.run(&Prompts::offer, 2, 3));
  EXPECT_TRUE(player.run(&Prompts::offer, 2, 3));
  EXPECT_FALSE(player.run(&Prompts::offer, 2, 3));
}

TEST(ATip, ThatWasSeenAndFollowedNeverComesBack) {
  Learner player;
  EXPECT_TRUE(player.run(&Prompts::offer, 5, 0.5F, [&](Prompts& prompts) { prompts.retire(player.tip); }));
  EXPECT_FALSE(player.run(&Prompts::offer, 5, 3));
}

TEST(ATip, ThatNobodyHadTimeToReadComesBack) {
  Learner player;
  EXPECT_TRUE(player.run(&Prompts::offer, 1, 0, [&](Prompts& prompts) { prompts.retire(player.tip); }));
  EXPECT_TRUE(player.run(&Prompts::offer, 1, 0.5F));
  EXPECT_TRUE(player.run(&Prompts::offer, 1, 3));
}

TEST(AWarning, IsShownInEveryRun) {
  Learner player;
  for (int run = 0; run < 3; ++run) EXPECT_TRUE(player.run(&Prompts::warn, 1, 3));
}

}  // namespace
}  // namespace clew::stage
