#include "games/delve/view/view.hpp"
#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/seat.hpp"
#include "games/delve/view/card_scenes.hpp"
#include "games/delve/view/fight_controls.hpp"
#include "games/delve/view/map_view.hpp"
#include "games/last_scene_check.hpp"
#include "stage/view/autoplay.hpp"

namespace clew::delve {
namespace {

using enum ui::Control;

Table in_fight() {
  Table table;
  table.meet(4, Encounter::lair);
  return table;
}

Table with_two_weapons() {
  Table table = in_fight();
  table.state.hero.in(Slot::off_hand) = table.state.hero.pack.front();
  return table;
}

Table standing_at(SiteKind kind) {
  Table table;
  const std::vector<Site>& sites = labyrinth_of(table.config, table.state).sites;
  table.state.thread = {std::ranges::find(sites, kind, &Site::kind)->at};
  return table;
}

TEST(Controls, ATurnIsThreePressesAndOneRepeatsIt) {
  for (const auto& [head, legs, confirm, again] :
       {std::array{up, down, enter, r}, std::array{pad_up, pad_down, pad_a, pad_x}}) {
    Seat seat(in_fight());
    seat.press({head, legs});
    EXPECT_TRUE(seat.events.empty());
    // No wait: the next press skips the animation.
    seat.press({confirm, again});
    ASSERT_EQ(seat.all<FightTurn>().size(), 2);
    for (const FightTurn& turn : seat.all<FightTurn>()) {
      EXPECT_EQ(turn.attacks, std::vector{Part::head});
      EXPECT_EQ(turn.parry, Part::legs);
    }
  }
}

TEST(Controls, TwoKeysInOneFrameArePickedInTheOrderPressed) {
  Seat seat(in_fight());
  seat.frame({platform::Moved{right, 1}, platform::Moved{up, 1}, platform::Moved{right, 0}, platform::Moved{up, 0}});
  seat.press({enter});
  seat.wait(0.1F);
  EXPECT_EQ(seat.all<FightTurn>().at(0).attacks, std::vector{Part::torso});
  EXPECT_EQ(seat.all<FightTurn>().at(0).parry, Part::head);
}

TEST(Controls, AFindIsOfferedForWearingOnlyIfThatLosesNothing) {
  test::Offscreen offscreen({64, 36});
  stage::Stage stage = offscreen.frontend.stage();
  Table table;
  Context context(stage, table.config, table.state);
  const auto offers_to_wear = [&](std::string_view name) {
    table.state.hero.pack = {table.item(name)};
    LootScene(context, {}).take_input({});
    return context.ui.has_focus("option");
  };
  EXPECT_TRUE(offers_to_wear("Skull Helmet"));
  EXPECT_FALSE(offers_to_wear("Iron Cudgel")) << "it costs agility";
  EXPECT_FALSE(offers_to_wear("Notched Sword")) << "it changes nothing";
}

TEST(Controls, ATurnIsThreeClicks) {
  Seat seat(in_fight());
  const FightLayout layout(seat.screen());
  seat.click(layout.tag(true, Part::torso).centre());
  seat.click(layout.tag(false, Part::arms).centre());
  seat.click(layout.buttons.at(0.95F, 0.5F));
  ASSERT_EQ(seat.all<FightTurn>().size(), 1);
  EXPECT_EQ(seat.all<FightTurn>()[0].attacks, std::vector{Part::arms});
  EXPECT_EQ(seat.all<FightTurn>()[0].parry, Part::torso);
}

TEST(Controls, TwoWeaponsAttackTwiceByKeysOrClicks) {
  Seat seat(with_two_weapons());
  const FightLayout layout(seat.screen());
  seat.press({x, down, up, enter});
  seat.click(layout.tag(false, Part::legs).centre());
  seat.click(layout.tag(false, Part::head).centre());
  seat.click(layout.buttons.at(0.95F, 0.5F));
  ASSERT_EQ(seat.all<FightTurn>().size(), 2);
  for (const FightTurn& turn : seat.all<FightTurn>()) EXPECT_EQ(turn.attacks, (std::vector{Part::head, Part::legs}));
}

TEST(Controls, AFingerPlaysATurnOnAnUprightPhone) {
  Seat seat(in_fight(), {117, 253});
  const Rect screen = seat.screen();
  const FightLayout layout({0, 0, screen.w / small_screen_zoom, screen.h / small_screen_zoom});
  for (const Vec2 at : {layout.tag(false, Part::legs).centre(), layout.tag(true, Part::head).centre(),
                        layout.buttons.at(0.95F, 0.5F)}) {
    seat.tap(at * small_screen_zoom);
  }
  ASSERT_EQ(seat.all<FightTurn>().size(), 1);
  EXPECT_EQ(seat.all<FightTurn>()[0].parry, Part::head);
}

TEST(Controls, ATurnIsThreeClicksAtTheLargestTextSize) {
  Seat seat(in_fight());
  seat.offscreen.frontend.ui.text_scale = 2;
  const FightLayout layout({0, 0, seat.screen().w / 2, seat.screen().h / 2});
  for (const Vec2 at : {layout.tag(false, Part::legs).centre(), layout.tag(true, Part::arms).centre(),
                        layout.buttons.at(0.95F, 0.5F)}) {
    seat.click(at * 2.F);
  }
  EXPECT_EQ(seat.all<FightTurn>().at(0).attacks, std::vector{Part::legs});
  EXPECT_EQ(seat.all<FightTurn>().at(0).parry, Part::arms);
}

TEST(Controls, KeysTakeALevelAndThenEquipTheFind) {
  Table table = in_fight();
  table.state.fight->hp = 1;
  Seat seat(table);
  for (int turn = 0; turn < 9 && seat.state().fight; ++turn) seat.press({down, up, enter});
  seat.wait(3);
  while (has_reward_due(table.config, seat.state().hero)) {
    const int32_t rank = seat.state().hero.rank;
    seat.press({right, enter});
    seat.wait(1);
    ASSERT_EQ(seat.state().hero.rank, rank + 1);
  }
  seat.press({up, enter});
  ASSERT_EQ(seat.all<Equipped>().size(), 1);
  EXPECT_EQ(seat.all<Equipped>()[0].item, seat.all<Looted>().at(0).kind.name);
}

TEST(Controls, TheMouseAloneWalksFightsLootsAndEquips) {
  const Table table(setup_of(3));
  Seat seat(table);
  const Rect screen = seat.screen();
  for (int move = 0; move < 80 && seat.all<Equipped>().empty(); ++move) {
    const Choice first = choices(table.config, seat.state()).at(0);
    if (seat.state().fight) {
      for (const Vec2 at : {screen.at(0.93F, 0.39F), screen.at(0.08F, 0.48F), screen.at(0.75F, 0.94F)}) seat.click(at);
    } else if (first.act == Act::reward) {
      seat.click(screen.at(0.25F, 0.57F));
    } else if (!seat.all<Looted>().empty()) {
      seat.click(screen.at(0.347F, 0.692F));
    } else {
      const Tile next = step(seat.state().at(), first.way, stride);
      seat.click(screen.at(0.632F, 0.5F) + Vec2(next.x - 7, next.y - 7) * 45.7F);
      EXPECT_EQ(seat.state().at(), next);
    }
    seat.wait(4);
  }
  EXPECT_EQ(seat.all<Equipped>().at(0).item, seat.all<Looted>().at(0).kind.name);
}

TEST(Controls, DrummingOnRepeatPastAFightsEndEatsNoRation) {
  Table table;
  table.state.spoils = 0;
  table.state.hero.hp = 100;
  table.meet(2);
  Seat seat(table);
  seat.press({down, up, enter});
  for (int press = 0; press < 20; ++press) seat.press({r});
  ASSERT_FALSE(seat.state().fight);
  EXPECT_EQ(seat.state().hero.rations, table.state.hero.rations);
  seat.wait(1);
  seat.press({r});
  EXPECT_EQ(seat.state().hero.rations, table.state.hero.rations - 1);
}

TEST(Controls, OneKeyWavesOffAMonsterFarBelowTheHero) {
  Table table;
  table.state.hero.rewards[index_of(Reward::strength)] = 30;
  table.meet(2);
  Seat seat(table);
  seat.press({f});
  EXPECT_EQ(seat.all<WavedOff>().size(), 1);
  EXPECT_EQ(seat.all<FightWon>().size(), 1);
}

TEST(Controls, ThePackEquipsAndKeepsTheArrowsFromWalking) {
  Seat seat{Table()};
  seat.press({e, enter, down, enter});
  EXPECT_EQ(seat.all<Equipped>().at(0).slot, Slot::off_hand);
  seat.press({up, down, left, right});
  EXPECT_TRUE(seat.all<Stepped>().empty());
  EXPECT_TRUE(seat.runner->view().takes_back_key());
  seat.press({escape});
  EXPECT_FALSE(seat.runner->view().takes_back_key());
}

TEST(Controls, AShrineIsNotSpentOnAnUnhurtHero) {
  for (const int32_t lost : {0, 1}) {
    Table table = standing_at(SiteKind::shrine);
    table.state.hero.hp -= lost;
    Seat seat(table);
    seat.press({enter});
    EXPECT_EQ(seat.all<Healed>().size(), lost);
  }
}

TEST(Controls, APadBuysFromTheTrader) {
  Table table = standing_at(SiteKind::trader);
  table.state.hero.gold = 999;
  Seat seat(table);
  seat.press({pad_a, pad_a, pad_a});
  EXPECT_EQ(seat.all<Traded>().at(0).item, table.config.kind_of(table.state.wares[0]).name);
}

TEST(Controls, ThePressAfterAPurchasePutsItOn) {
  Table table = standing_at(SiteKind::trader);
  table.state.hero.gold = 999;
  table.state.wares[0] = table.item("Skull Helmet");
  Seat seat(table);
  seat.press({enter, enter, enter, enter});
  EXPECT_EQ(seat.all<Traded>().size(), 1);
  EXPECT_EQ(seat.all<Equipped>().at(0).item, "Skull Helmet");
}

TEST(View, WordOfAnAchievementWaitsForTheFightsEnd) {
  Table table = in_fight();
  table.state.fight->hp = 1;
  Seat seat(table);
  EXPECT_FALSE(seat.runner->view().has_room_for_notice());
  for (int turn = 0; turn < 9 && seat.state().fight; ++turn) seat.press({down, up, enter});
  seat.wait(3);
  EXPECT_TRUE(seat.runner->view().has_room_for_notice());
}

TEST(View, AStepIntoAWallIsAnsweredAndTakesNoTurn) {
  const Table table;
  const std::array keys{std::pair{Direction::north, up}, std::pair{Direction::east, right},
                        std::pair{Direction::south, down}, std::pair{Direction::west, left}};
  const auto walled = std::ranges::find_if(keys, [&](const auto& it) {
    return index_among(choices(table.config, table.state), {Act::move, it.first}) < 0;
  });
  const auto shot_after = [&](ui::Control control) {
    Seat seat(table);
    seat.press({control});
    EXPECT_TRUE(seat.events.empty());
    return render::Graphics::read_screen(seat.offscreen.size);
  };
  EXPECT_FALSE(shot_after(walled->second) == shot_after(z));
}

TEST(View, TheMapPaintedAgainInPartIsTheMapPaintedWhole) {
  test::Offscreen offscreen({640, 360});
  Table table;
  stage::Stage stage = offscreen.frontend.stage();
  const Context context(stage, table.config, table.state);
  MapView in_part(context);
  MapView whole(context);
  const Rect sheet{300, 20, 860, 680};
  const auto shot = [&](MapView& map, Rect place) {
    offscreen.frontend.graphics.draw_screen(offscreen.size, [&] { map.draw(place, {}); });
    return render::Graphics::read_screen(offscreen.size);
  };
  int black_frames = 0;
  for (int frame = 0; frame < 5; ++frame)
    offscreen.frontend.graphics.draw_screen(offscreen.size, [&] { black_frames += in_part.get_ready(sheet) ? 1 : 0; });
  EXPECT_EQ(black_frames, 2);
  EXPECT_TRUE(shot(in_part, sheet) == shot(whole, sheet));
  for (const Tile chamber : {Tile{7, 7}, Tile{9, 7}, Tile{3, 9}}) {
    ASSERT_EQ(table.state.known[chamber], Known::hidden);
    table.state.known[chamber] = table.state.known[table.state.at()];
    for (MapView* map : {&in_part, &whole}) map->animate(0.1F);
    shot(whole, sheet.inset(50));
    EXPECT_TRUE(shot(in_part, sheet) == shot(whole, sheet));
    for (MapView* map : {&in_part, &whole}) map->animate(1);
  }
}

TEST(View, DrawsAWholeRunAndHoldsTheEndScreenForTheLastBlow) {
  test::Offscreen offscreen({160, 90});
  offscreen.frontend.dress_for(stage::load_profile(definition()));
  for (const auto& [skill, headline] : {std::pair{"perfect", "Daylight"}, {"guesser", "The thread is cut"}}) {
    stage::Autoplay autoplay(definition(), setup_of(2), skill);
    stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 0);
    for (int frame = 0; !autoplay.finished(); ++frame) {
      autoplay.advance(0.1F);
      if (frame % 40 == 0) offscreen.shoot(runner);
    }
    EXPECT_TRUE(runner.view().holds_game());
    // The last blows are shown first.
    runner.linger(5);
    EXPECT_FALSE(runner.view().holds_game());
    EXPECT_EQ(runner.view().ending().headline, headline);
  }
}

TEST(TheLastScene, EndsOrIsSkippedAndLeavesATableau) {
  const sim::GameDefinition& game = catalog::game_named("delve");
  clew::test::LastScenes scenes{game, make_view, catalog::standard_setup(game, 2)};
  scenes.expect_to_end_or_be_skipped(5);
  scenes.expect_a_tableau_when_given_up();
}

}  // namespace
}  // namespace clew::delve
