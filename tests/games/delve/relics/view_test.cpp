// Relics in a player's hands.
#include "games/delve/relics/ring.hpp"
#include "games/delve/seat.hpp"
#include "games/delve/view/fight_layout.hpp"
#include "games/delve/view/relics/limb_labels.hpp"
#include "stage/view/autoplay.hpp"
#include "support/hud_check.hpp"

namespace clew::delve {
namespace {

using ui::Control;

Expedition in_a_lair() {
  Expedition run(Calling::warden, {Relic::poppy, Relic::bone_saw});
  run.state.thread = {run.site(SiteKind::static_monster).at};
  run.choose({Act::attack});
  return run;
}

TEST(RelicsControls, ASkillIsOneKeyButtonOrTapAndKeepsThePicks) {
  for (const Control control : {Control::c, Control::pad_right_click}) {
    Seat seat(in_a_lair());
    seat.press({Control::up, Control::down, control, Control::enter});
    EXPECT_EQ(seat.all<SkillUsed>().at(0).skill, Technique::feint);
    EXPECT_EQ(seat.all<FightTurn>().at(0).parry, Part::legs);
  }
  Seat seat(in_a_lair(), {117, 253});
  const Vec2 screen = seat.screen().size() / small_screen_zoom;
  seat.tap(FightLayout({0, 0, screen.x, screen.y}, true).skills.at(0.9F, 0.5F) * small_screen_zoom);
  EXPECT_EQ(seat.all<SkillUsed>().at(0).skill, Technique::read);
}

TEST(RelicsControls, TheRelicsAreDealtOnceTheMonsterHasFallenAndTheFindAfterThem) {
  Expedition run = in_a_lair();
  run.state.fight->hp = 1;
  Seat seat(run);
  seat.press({Control::up, Control::down, Control::enter});
  ASSERT_TRUE(has_offer(seat.state()));
  EXPECT_FALSE(seat.runner->cards().is_open());
  seat.wait(3);
  seat.wait(1);
  seat.press({Control::digit_2});
  EXPECT_EQ(seat.all<sim::Picked>().at(0).option, seat.all<sim::Offered>().at(0).options[1]);
  seat.wait(1);
  seat.press({Control::up, Control::enter});
  EXPECT_EQ(seat.all<Equipped>().at(0).item, seat.all<Looted>().at(0).kind.name);
}

TEST(RelicsControls, AnEventIsAnsweredOnlyOnPurpose) {
  Expedition run;
  run.state.thread = {run.site(SiteKind::event).at};
  run.state.hero.gold = 999;
  Seat seat(run);
  seat.press({Control::enter});
  seat.wait(1);
  seat.press({Control::enter});
  EXPECT_TRUE(seat.events.empty());
  seat.wait(1);
  seat.press({Control::enter});
  seat.wait(1);
  seat.press({Control::up, Control::enter});
  EXPECT_EQ(seat.all<Answered>().at(0).answer, 1);
}

TEST(RelicsLabels, SayWhichBlowStopsTheMonstersAndWhatTheOddsAre) {
  test::Offscreen offscreen({64, 36});
  stage::Stage stage = offscreen.frontend.stage();
  Ring ring;
  const Context context(stage, ring.config, ring.state);
  const auto labels = [&] { return label_limbs(context, bout_of(ring.config, ring.state, *ring.state.fight), {}); };
  EXPECT_EQ(labels().hero[index_of(Part::head)].figure, "55%");
  EXPECT_EQ(labels().monster[index_of(Part::legs)].note, "Guarded");
  for (const auto& [health, stops] : {std::pair{101, false}, {100, true}}) {
    ring.limb(Part::arms) = health;
    EXPECT_EQ(labels().monster[index_of(Part::arms)].note == "Stops the blow", stops);
  }
}

TEST(RelicsHud, OfAFightKeepsApartOnEveryScreen) {
  Seat seat(in_a_lair(), test::room_for_every_shape);
  test::on_every_screen(seat.offscreen.frontend, [&](Pixels size) {
    seat.offscreen.size = size;
    seat.offscreen.shoot(*seat.runner);
    test::expect_places_apart(seat.offscreen.frontend.hud);
  });
}

TEST(RelicsView, DrawsAWholeRunOfEachHero) {
  test::Offscreen offscreen({160, 90});
  offscreen.frontend.dress_for(stage::load_profile(definition()));
  for (const std::string_view hero : names_of<Calling>) {
    stage::Autoplay autoplay(definition(), relics_setup(index_of(*from_name<Calling>(hero))), hero);
    stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 0);
    for (int frame = 0; !autoplay.finished(); ++frame) {
      autoplay.advance(0.25F);
      if (frame % 150 == 0) offscreen.shoot(runner);
    }
    runner.linger(4);
    offscreen.shoot(runner);
    EXPECT_EQ(runner.view().ending().lines.back().label, "Limbs broken");
  }
}

}  // namespace
}  // namespace clew::delve
