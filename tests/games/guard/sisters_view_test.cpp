// What each seat of Sisters is shown, and what its view must stand in online play.
#include "core/codec.hpp"
#include "games/guard/rig.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/view/daylight.hpp"
#include "games/guard/view/hud.hpp"
#include "games/guard/view/view.hpp"
#include "games/guard/view/warnings.hpp"
#include "sim/bot_seats.hpp"
#include "sim/game_of.hpp"
#include "stage/view/view_runner.hpp"
#include "support/offscreen.hpp"

namespace clew::guard::test {
namespace {

TEST(TheMinimapsOfSisters, EachShowsTheOtherPlayerAndNeverItsOwn) {
  clew::test::Offscreen offscreen;
  const auto game = rulebook().start(setup_of(1, Mode::sisters));
  const auto map_of = [&](sim::Seat seat, std::optional<sim::Seat> moved) {
    Rig rig = Rig::quiet(1, 1, Mode::sisters);
    rig.day().clock = 1;
    if (moved == sisters::minotaur_seat) rig.stand_at(rig.maze().gates[1]);
    if (moved == sisters::phaedra_seat) rig.state.sisters->phaedra.position = centre_of(rig.maze().gates[1]);
    game->restore(game->snapshot().set("state", encode(rig.state)));
    const stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game, seat);
    Rect map;
    const render::Image screen = offscreen.shoot([&] {
      runner.draw();
      map = offscreen.frontend.ui.canvas().to_pixels(minimap_frame(offscreen.frontend.hud).inset(6));
    });
    return screen.cropped(map.at(0, 0), map.size());
  };
  for (const sim::Seat seat : sim::both_seats) {
    const render::Image still = map_of(seat, std::nullopt);
    EXPECT_TRUE(map_of(seat, seat) == still);
    EXPECT_FALSE(map_of(seat, sim::other_seat(seat)) == still);
  }
}

TEST(TheViewOfSisters, BothSeatsSeeTheRingAtTheRoarsReachAndAMarkOverWhomItWouldScare) {
  clew::test::Offscreen offscreen;
  stage::Stage stage = offscreen.frontend.stage();
  Rig rig = Rig::quiet(1, 1, Mode::sisters);
  rig.place(Kind::plain, rig.maze().start() + Tile{1, 0});
  const Rect screen{0, 0, 640, 360};
  for (const sim::Seat seat : sim::both_seats) {
    const Sight sight{rig.config, rig.state, rig.day(), 1, seat, rig.state.position_of(sisters::phaedra_seat)};
    Warnings warnings(stage);
    warnings.animate(sight, 1);
    render::Scene scene{.camera = camera_on(sight.minotaur(), screen.w / screen.h, 0)};
    warnings.add_ring(scene, sight);
    ASSERT_FALSE(scene.sprites.empty());
    for (const render::Sprite& dash : scene.sprites) {
      const Vec3 eye = scene.camera.eye;
      const Vec3 seen_at = glm::mix(eye, dash.at, (eye.y - scene.camera.target.y) / (eye.y - dash.at.y));
      EXPECT_NEAR(glm::distance(from_above(seen_at), sight.minotaur()),
                  to_float(roar_reach(rig.config, rig.day(), rig.state.besieged())), 0.01F);
    }
    EXPECT_FALSE(offscreen.shoot([&] { warnings.draw_marks(sight, scene.camera); }) == offscreen.shoot([] {}));
  }
}

TEST(TheViewOfSisters, ScenesAndNightsFillTheScreenAndDaysAreSplit) {
  clew::test::Offscreen offscreen({64, 36});
  const auto game = rulebook().start(setup_of(1, Mode::sisters_siege));
  const auto fills = [&] {
    return stage::ViewRunner(offscreen.frontend.stage(), definition(), make_view, *game).view().fills_screen();
  };
  EXPECT_TRUE(fills());
  game->step({});
  EXPECT_FALSE(fills());
  Rig rig(1, 1, Mode::sisters_siege);
  rig.day().clock = rig.dusk() - 1;
  rig.play(2);
  game->restore(game->snapshot().set("state", encode(rig.state)));
  EXPECT_TRUE(fills());
}

TEST(TheViewOfSisters, StandsEventsWhoseAdmirersAreNotInTheState) {
  clew::test::Offscreen offscreen({160, 90});
  for (const Mode mode : {Mode::sisters, Mode::sisters_siege}) {
    const sim::Setup setup = setup_of(1, mode);
    const auto real = rulebook().start(setup);
    const auto shown = rulebook().start(setup);
    shown->step({});
    stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *shown);
    sim::BotSeats bots(definition(), setup, {"expert", "expert"}, setup.seed);
    while (real->tick() < seconds(60)) {
      real->step(bots.decide(*real));
      shown->drop_events();
      for (size_t index = 0; index < real->events().size(); ++index) shown->take_event(*real, index);
      runner.observe();
    }
    runner.linger(0.1F);
    offscreen.shoot([&] { runner.draw(); });
    EXPECT_GT(sim::Playing<Rules>::of(*real).state().sisters->deeds.scared[sisters::phaedra_seat], 0);
    EXPECT_FALSE(runner.holds_game());
  }
}

TEST(TheViewOfSisters, FollowsTheStateOverDawnAndMendsAWallThatWasNeverBroken) {
  clew::test::Offscreen offscreen({320, 180});
  const auto game = rulebook().start(setup_of(1, Mode::sisters));
  const auto snapshot_of = [&](int32_t day, bool broken) {
    Rig rig = Rig::quiet(1, day, Mode::sisters);
    const Tile crack = rig.maze().cracks.front();
    rig.day().clock = seconds(10);
    rig.stand_at(step(crack, crack.x % 2 == 0 ? Direction::west : Direction::south));
    if (broken) {
      rig.day().broken.push_back(crack);
      rig.day().walls[crack] = maze::Block::floor;
    }
    return game->snapshot().set("state", encode(rig.state));
  };
  const auto picture_after = [&](const Value& guess, const Value& truth) {
    game->restore(guess);
    stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game, sisters::minotaur_seat);
    offscreen.shoot([&] { runner.draw(); });
    game->restore(truth);
    runner.observe();
    runner.linger(0);
    return offscreen.shoot([&] { runner.draw(); }).cropped({120, 50}, {80, 80});
  };
  const Value standing = snapshot_of(3, false);
  const render::Image right = picture_after(standing, standing);
  EXPECT_FALSE(picture_after(standing, snapshot_of(3, true)) == right);
  EXPECT_TRUE(picture_after(snapshot_of(3, true), standing) == right);
  EXPECT_TRUE(picture_after(snapshot_of(2, false), standing) == right);
}

}  // namespace
}  // namespace clew::guard::test
