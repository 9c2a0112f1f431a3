// Where the HUD, tips and notices stand, and what they say.
#include <map>
#include <set>

#include "games/delve/rules/exploring.hpp"
#include "games/delve/seat.hpp"
#include "games/delve/view/exploring_scene.hpp"
#include "games/delve/view/site_prompt.hpp"
#include "stage/view/autoplay.hpp"
#include "support/hud_check.hpp"

namespace clew::delve {
namespace {

using ui::Control;

Table facing_a_knack() {
  Table table;
  const auto has_knack = [](const Species& it) { return it.knack != Knack::none; };
  table.meet(static_cast<int32_t>(std::ranges::find_if(table.config.species, has_knack) - table.config.species.begin()),
             Encounter::lair);
  return table;
}

Table visiting(SiteKind kind) {
  Table table;
  const std::vector<Site>& sites = labyrinth_of(table.config, table.state).sites;
  table.state.thread = {std::ranges::find(sites, kind, &Site::kind)->at};
  return table;
}

bool shows(const Seat& seat, stage::HudRole role) {
  return std::ranges::count(seat.offscreen.frontend.hud.places(), role, &stage::HudPlace::role) > 0;
}

TEST(TheHud, OfAFightKeepsApartOnEveryScreen) {
  Seat seat(facing_a_knack(), test::room_for_every_shape);
  // While blows are struck, nothing is marked on the figures.
  seat.press({Control::up, Control::right, Control::enter});
  seat.runner->linger(0.3F);
  test::expect_hud_keeps_apart(seat.offscreen, *seat.runner);
}

TEST(TheHud, OfAFightLeavesRoomForItsFirstTipOnEveryScreen) {
  Seat seat(facing_a_knack(), test::room_for_every_shape);
  test::on_every_screen(seat.offscreen.frontend, [&](Pixels size) {
    seat.offscreen.size = size;
    seat.offscreen.shoot(*seat.runner);
    EXPECT_TRUE(shows(seat, stage::HudRole::tip));
    test::expect_places_apart(seat.offscreen.frontend.hud);
  });
}

// With no HUD the map moves to the middle, so only the places can be compared.
TEST(TheHud, OfTheMapKeepsApartOnEveryScreen) {
  Seat seat(Table(), test::room_for_every_shape);
  test::on_every_screen(seat.offscreen.frontend, [&](Pixels size) {
    seat.offscreen.size = size;
    seat.offscreen.shoot([&] {
      seat.runner->draw();
      EXPECT_TRUE(shows(seat, stage::HudRole::banner) && shows(seat, stage::HudRole::tip));
      test::crowd(seat.offscreen.frontend.hud);
    });
    test::expect_places_apart(seat.offscreen.frontend.hud);
  });
}

TEST(TheHud, KeepsANoticeOffTheMenu) {
  Seat seat{Table()};
  seat.press({Control::e});
  stage::HudLayout& hud = seat.offscreen.frontend.hud;
  seat.offscreen.shoot([&] {
    seat.runner->draw();
    hud.fit(stage::HudRole::notice, {0.5F, 0}, [](float /*widest*/) { return Vec2(400, 30); });
  });
  EXPECT_GT(hud.places().front().rect.h, seat.screen().h / 2);
  test::expect_places_apart(hud);
}

// Its layout follows the room that it has, so half of a screen is compared with the other half.
TEST(TheHud, DrawsTheMapAndAFightIntoAnyRectangle) {
  const Pixels half(160, 120);
  for (const Table& table : {Table(), facing_a_knack()}) {
    Seat seat(table, {2 * half.x, half.y});
    const auto shot = [&](int side) {
      return seat.offscreen.shoot([&] { seat.runner->draw(seat.screen().column(side, 2, 0)); });
    };
    const render::Image blank = seat.offscreen.shoot([] {}).cropped({}, half);
    const render::Image left = shot(0);
    const render::Image right = shot(1);
    test::expect_places_apart(seat.offscreen.frontend.hud);
    EXPECT_TRUE(left.cropped({half.x, 0}, half) == blank);
    EXPECT_TRUE(right.cropped({}, half) == blank);
    EXPECT_FALSE(left.cropped({}, half) == blank);
    int unlike = 0;
    for (int y = 0; y < half.y; ++y) {
      for (int x = 0; x < half.x; ++x)
        unlike += glm::distance(Vec3(left.at(x, y)), Vec3(right.at(half.x + x, y))) > 20 ? 1 : 0;
    }
    EXPECT_LT(unlike, half.x * half.y / 200);
  }
}

TEST(ALair, ItsButtonItsNoteAndNoticesLeaveTheWayOutInSight) {
  test::Offscreen offscreen(test::room_for_every_shape);
  stage::Stage stage = offscreen.frontend.stage();
  std::set<Direction> tried;
  for (Seed seed = 1; tried.size() < maze::directions.size(); ++seed) {
    Table table(setup_of(seed));
    const Labyrinth& labyrinth = labyrinth_of(table.config, table.state);
    for (const Site& lair : labyrinth.sites) {
      const Direction out =
          *std::ranges::find_if(maze::directions, [&](Direction way) { return labyrinth.leads(lair.at, way); });
      if (lair.kind != SiteKind::static_monster || !tried.insert(out).second) continue;
      table.state.thread = {lair.at};
      Context context(stage, table.config, table.state);
      const EventLog log(context);
      Tips tips(context);
      ExploringScene scene(context, log, tips);
      for (const auto& [size, zoom] :
           {std::pair{Pixels(192, 108), 1.F}, {Pixels(192, 108), 2.F}, {Pixels(90, 195), 1.2F}}) {
        offscreen.size = size;
        offscreen.shoot([&, zoom = zoom] {
          stage.hud.begin();
          context.canvas.scale(zoom);
          scene.draw(context.canvas.bounds(), {});
          const SitePrompt site(context, scene.map(), context.canvas.bounds());
          const Rect exit =
              Rect::around(scene.map().place_of(step(lair.at, out, stride)), Vec2(scene.map().cell() / 2));
          EXPECT_GT(site.note().w, 0);
          EXPECT_FALSE(site.note().overlaps(exit) || site.button().overlaps(exit) ||
                       site.note().overlaps(site.button()))
              << seed << " " << zoom;
          EXPECT_TRUE(std::ranges::any_of(
              stage.hud.places(), [&](const stage::HudPlace& it) { return it.rect.contains(exit.centre() * zoom); }));
        });
      }
    }
  }
}

TEST(TheTrader, ShowsBuyOnTheSameScreenAsHisWares) {
  Table table = visiting(SiteKind::trader);
  table.state.hero.gold = 999;
  Seat seat(table, test::room_for_every_shape);
  ui::Ui& ui = seat.offscreen.frontend.ui;
  seat.press({Control::enter});
  seat.runner->linger(1);
  // No time passes, so nothing scrolls.
  const auto place_of = [&](std::string_view id) {
    seat.offscreen.shoot(*seat.runner);
    ui.reveal(id);
    ui.begin_frame(0);
    return ui.focus_moved_to().value_or(Rect{});
  };
  test::on_every_screen(seat.offscreen.frontend, [&](Pixels size) {
    seat.offscreen.size = size;
    const Rect ware = place_of("cell 2 0");
    const Rect buy = place_of("trade");
    const Rect menu = seat.offscreen.frontend.hud.places().back().rect;
    EXPECT_GT(ware.h * buy.h, 0);
    EXPECT_LT(std::max(ware.bottom(), buy.bottom()) / render::pixels_per_unit(size), menu.bottom() - margin);
    EXPECT_LT(std::abs(buy.y - ware.y), static_cast<float>(size.y) / 3);
  });
}

TEST(TheLog, OfAViewMadeInMidRunSaysWhatHappenedBefore) {
  test::Offscreen offscreen({64, 36});
  stage::Autoplay autoplay(definition(), setup_of(2), "expert");
  const auto& game = sim::Playing<Rules>::of(autoplay.game());
  while (game.state().kills < 2) autoplay.run_to(game.tick() + 1);
  stage::Stage stage = offscreen.frontend.stage();
  const auto recalled = [&](const State& state) {
    const Context context(stage, game.config(), state);
    EventLog log(context);
    log.recall(game.tick());
    return log.lines();
  };
  const std::vector<std::string> goal_alone = recalled(game.state());
  stage.inputs = &autoplay.run().inputs();
  const std::vector<std::string> lines = recalled(game.state());
  EXPECT_EQ(std::ranges::count_if(lines, [](const std::string& it) { return it.find(" slain") != std::string::npos; }),
            2);
  EXPECT_TRUE(std::ranges::any_of(lines, [](const std::string& it) { return it.starts_with("You hit its"); }));
  State elsewhere = game.state();
  ++elsewhere.hero.gold;
  EXPECT_EQ(recalled(elsewhere), goal_alone) << "the inputs do not lead there";
}

TEST(TheTips, ThoseThatWereFollowedDoNotComeBackInTheNextRun) {
  for (const Table& table : {Table(), facing_a_knack()}) {
    std::map<std::string, int> read;
    for (const bool first_run : {true, false}) {
      Seat seat(table, {64, 36},
                {[&](const std::string& key) { return read[key]; },
                 [&](const std::string& key, int times) { read[key] = times; }});
      EXPECT_EQ(shows(seat, stage::HudRole::tip), first_run);
      seat.press({Control::up, Control::right, Control::enter, Control::down, Control::left});
      EXPECT_FALSE(seat.events.empty());
    }
  }
}

TEST(TouchInstructions, NameOnlyButtonsThatAreOnTheScreen) {
  test::Offscreen offscreen({64, 36});
  stage::Frontend& frontend = offscreen.frontend;
  frontend.dress_for(stage::load_profile(definition()));
  test::use_device(frontend.devices, true);
  std::vector<std::string> texts;
  for (const Value& page : frontend.text.find("delve.guide")->as_list()) {
    for (const Value& entry : page.at("entries").as_list())
      texts.push_back(entry.at(entry.find("by_touch") != nullptr ? "by_touch" : "text").as_text());
  }
  const Value& tips = *frontend.text.find("delve.prompts");
  for (const auto& [name, tip] : tips.as_map()) {
    if (tips.find(name + "_by_touch") == nullptr) texts.push_back(tip.as_text());
  }
  const std::set<std::string> buttons{"Rest", "Potion", "Pack", "Bestiary"};
  for (const std::string& text : texts) {
    for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
      const std::string label = frontend.ui.key_label(text.substr(open + 1, text.find('}', open) - open - 1));
      EXPECT_TRUE(buttons.contains(label)) << text;
      EXPECT_TRUE(label != "Rest" || text.find("rests") != std::string::npos) << text;
    }
  }
}

}  // namespace
}  // namespace clew::delve
