// Where the HUD stands, and what it offers.
#include <map>

#include "core/codec.hpp"
#include "games/guard/siege_rig.hpp"
#include "games/guard/view/view.hpp"
#include "render/gl/draw_calls.hpp"
#include "support/hud_check.hpp"

namespace clew::guard::test {
namespace {

using stage::HudRole;

/// The real view on the rig's state.
struct Shown {
  Shown(clew::test::Offscreen& offscreen, const Rig& rig) : game(rulebook().start(setup_of(1, rig.config.mode))) {
    game->restore(game->snapshot().set("state", encode(rig.state)));
    offscreen.frontend.dress_for(stage::load_profile(definition()));
    runner.emplace(offscreen.frontend.stage(), definition(), make_view, *game);
    runner->moment.live = true;
  }

  void play(float time) {
    runner->advance(time, [&] {
      game->step({});
      return true;
    });
  }

  std::unique_ptr<sim::Game> game;
  std::optional<stage::ViewRunner> runner;
};

Rig begun(int32_t day, Mode mode = Mode::story) {
  Rig rig(1, day, mode);
  rig.day().clock = seconds(1);
  return rig;
}

bool shows(const clew::test::Offscreen& offscreen, HudRole role) {
  return std::ranges::count(offscreen.frontend.hud.places(), role, &stage::HudPlace::role) > 0;
}

TEST(TheHud, KeepsApartOnEveryScreenWithItsMostGaugesItsLargestMapAndTheDaysBanner) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Shown shown(offscreen, begun(story_days, Mode::hardship));
  clew::test::expect_hud_keeps_apart(offscreen, *shown.runner);
  EXPECT_TRUE(shows(offscreen, HudRole::banner));
}

TEST(TheHud, KeepsApartOnEveryScreenWithACountdownAndATip) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Rig rig = begun(1);
  rig.day().clock = seconds(4);
  rig.day().needs[index_of(Need::her_food)] = seconds(9);
  Shown shown(offscreen, rig);
  shown.play(0.5F);
  clew::test::expect_hud_keeps_apart(offscreen, *shown.runner);
}

TEST(TheHud, KeepsApartOnEveryScreenWithAllOfASiegesGifts) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Rig rig = begun(siege_days, Mode::siege);
  rig.state.siege->gifts.assign(every<siege::Gift>.begin(), every<siege::Gift>.begin() + siege_days - 1);
  Shown shown(offscreen, rig);
  clew::test::expect_hud_keeps_apart(offscreen, *shown.runner);
}

TEST(TheCrowd, OfEveryLeaderAndAHundredFollowersTakesAFewMoreDrawCallsThanNone) {
  clew::test::Offscreen offscreen({160, 90});
  const auto draw_calls = [&](const Rig& rig) {
    const Shown shown(offscreen, rig);
    shown.runner->view().skip();
    offscreen.shoot(*shown.runner);
    const auto before = render::draw_calls.made;
    offscreen.shoot(*shown.runner);
    return render::draw_calls.made - before;
  };
  Siege rig;
  rig.day().clock = seconds(5);
  const auto alone = draw_calls(rig);
  for (const siege::Leader leader : every<siege::Leader>) rig.march(leader, 10, 0);
  for (Admirer& admirer : rig.day().admirers) {
    admirer.tile = admirer.next = rig.maze().centre() + Tile{admirer.id % 7 - 3, 3};
    admirer.way.clear();
    admirer.doing = Doing::waiting;
  }
  const auto crowded = draw_calls(rig);
  EXPECT_GT(crowded, alone);
  EXPECT_LE(crowded, alone + 8);
}

TEST(TheHud, KeepsToTheTopQuarterOfAnUprightPhone) {
  clew::test::Offscreen offscreen({90, 195});
  clew::test::use_device(offscreen.frontend.devices, true);
  for (const auto& [mode, most] : {std::pair{Mode::story, 0.2F}, {Mode::hardship, 0.25F}}) {
    const Shown shown(offscreen, begun(story_days, mode));
    offscreen.shoot(*shown.runner);
    for (const stage::HudPlace& place : offscreen.frontend.hud.places()) {
      if (place.role != HudRole::panel) continue;
      EXPECT_LT(place.rect.bottom(), most * offscreen.frontend.hud.area().h);
    }
  }
}

TEST(TheHud, LeavesRoomForANoticeBesideTheLedger) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Rig rig = begun(1);
  rig.day().clock = rig.dusk() - 1;
  Shown shown(offscreen, rig);
  shown.play(0.1F);
  shown.runner->view().skip();
  clew::test::on_every_screen(offscreen.frontend, [&](Pixels size) {
    stage::HudLayout& hud = offscreen.frontend.hud;
    offscreen.size = size;
    offscreen.shoot([&] {
      shown.runner->draw();
      const auto ledger = std::ranges::find(hud.places(), HudRole::panel, &stage::HudPlace::role);
      ASSERT_NE(ledger, hud.places().end());
      const Rect sums = ledger->rect;
      const auto notice = hud.fit(HudRole::notice, {0.5F, 0}, [](float /*widest*/) { return Vec2(560, 68); });
      EXPECT_FALSE(notice.value_or(stage::HudPlace{.rect = sums}).rect.overlaps(sums));
    });
  });
}

TEST(TheHud, DrawsIntoAnyRectangle) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Shown shown(offscreen, begun(1));
  clew::test::expect_draws_in_any_rectangle(offscreen, *shown.runner);
}

TEST(TheDigButton, ShowsOnlyOnDaysWithPits) {
  clew::test::Offscreen offscreen({64, 36});
  for (const int32_t day : {first_day_of_traps - 1, first_day_of_traps}) {
    const Shown shown(offscreen, begun(day));
    EXPECT_EQ(shown.runner->view().has_use_for(Button::use), day == first_day_of_traps);
    EXPECT_TRUE(shown.runner->view().has_use_for(Button::action));
  }
}

TEST(Tips, OneThatWasReadDoesNotComeBackInTheNextRun) {
  clew::test::Offscreen offscreen({64, 36});
  std::map<std::string, int> read;
  offscreen.frontend.tips = {[&](const std::string& key) { return read[key]; },
                             [&](const std::string& key, int times) { read[key] = times; }};
  for (const bool first_run : {true, false}) {
    Shown shown(offscreen, begun(1));
    shown.play(0.1F);
    shown.runner->linger(2);
    offscreen.shoot(*shown.runner);
    EXPECT_EQ(shows(offscreen, HudRole::tip), first_run);
  }
}

}  // namespace
}  // namespace clew::guard::test
