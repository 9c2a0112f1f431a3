// What the picture and the sound show, and what they must never give away.
#include <set>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "games/chests/sitter.hpp"
#include "games/chests/view/depths.hpp"
#include "games/chests/view/hud.hpp"
#include "games/last_scene_check.hpp"
#include "stage/input/controls.hpp"

namespace clew::chests::test {
namespace {

render::Image shot_of(const Rig& rig, int32_t best_score = 0) { return Sitter(rig, best_score).shoot(); }

/// Past the level's banner.
Rig facing(Id id) {
  Rig rig;
  rig.face(rig.first(id));
  rig.state.clock = seconds(10);
  return rig;
}

TEST(AnOpenedChest, IsPixelForPixelAnUnopenedOneOnceItsLidHasShut) {
  for (const Id id : {Id::chest, Id::key}) {
    const auto film = [&](bool opens) {
      Sitter sitter(facing(id));
      // The HUD says that the key is held, as it should.
      sitter.runner->moment.hud = id != Id::key;
      sitter.play(1, opens ? Input::holding({Button::action}) : Input{});
      sitter.play(40);
      std::vector<render::Image> frames{sitter.shoot()};
      // The crosshair takes a tenth of a second to come back.
      sitter.play(id == Id::key ? 50 : 57);
      frames.push_back(sitter.shoot());
      sitter.play(20, Input::holding({Button::down}));
      frames.push_back(sitter.shoot());
      return frames;
    };
    const std::vector<render::Image> opened = film(true);
    const std::vector<render::Image> untouched = film(false);
    EXPECT_FALSE(opened[0] == untouched[0]);
    EXPECT_TRUE(opened[1] == untouched[1]);
    EXPECT_TRUE(opened[2] == untouched[2]);
  }
}

TEST(AnOpenedChest, SoundsLikeAnUnopenedOne) {
  const auto sound_of = [](Id id) {
    Rig rig = facing(Id::chest);
    rig.state.ids[rig.first(Id::chest)] = id;
    Sitter sitter(rig);
    sitter.play(10, Input::holding({Button::up}));
    std::vector<float> samples(48'000);
    sitter.offscreen.frontend.mixer.render(samples);
    return samples;
  };
  const std::vector<float> unopened = sound_of(Id::chest);
  EXPECT_GT(std::ranges::max(unopened), 0.01F);
  EXPECT_TRUE(sound_of(Id::opened) == unopened);
}

TEST(TheDungeon, TheDungeonIsDarkBeyondTheTorch) {
  const auto brightness_from = [](int32_t x) {
    sim::Setup setup = setup_of(1);
    catalog::apply_maze(definition(), setup, {"E###########", "............", ".##########."});
    clew::test::Offscreen offscreen({320, 180});
    const auto game = rulebook().start(setup);
    State state = Rules::start(Rules::configure(setup));
    state.player = {centre_of({x, 1}), Angle::degrees(90), {}};
    game->restore(game->snapshot().set("state", encode(state)));
    stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game);
    runner.moment.hud = false;
    int sum = 0;
    for (const render::Texel texel : offscreen.shoot(runner).cropped({156, 86}, {8, 8}).texels)
      sum += texel.r + texel.g + texel.b;
    return sum / (3 * 64);
  };
  EXPECT_GT(brightness_from(11), 70);
  EXPECT_LT(brightness_from(3), 12);
}

TEST(Chests, TheFatalChestHoldsTheGameOverScreenUntilItHasBitten) {
  Rig rig = facing(Id::chest);
  rig.state.ids[rig.first(Id::chest)] = Id::opened;
  Sitter sitter(rig);
  sitter.play(1, Input::holding({Button::action}));
  sitter.runner->view().skip();
  EXPECT_TRUE(sitter.runner->view().holds_game());
  sitter.runner->linger(1);
  EXPECT_TRUE(sitter.runner->view().holds_game());
  sitter.runner->view().skip();
  EXPECT_FALSE(sitter.runner->view().holds_game());
  EXPECT_EQ(sitter.runner->view().ending().headline, "Game over");
}

TEST(TheHud, KeepsItsPartsApartOnEveryScreenAndInHalfOfOne) {
  Sitter sitter(facing(Id::chest), 0, clew::test::room_for_every_shape);
  sitter.play(1, Input::holding({Button::action}));
  sitter.play(30);
  clew::test::expect_draws_in_any_rectangle(sitter.offscreen, *sitter.runner);
  clew::test::expect_hud_keeps_apart(sitter.offscreen, *sitter.runner);
}

TEST(TheTipThatSaysHowToOpenAChest, IsNotShownInLaterRunsToOneWhoHasOpenedOne) {
  Sitter sitter(facing(Id::chest));
  stage::Frontend& frontend = sitter.offscreen.frontend;
  std::map<std::string, int> read;
  frontend.tips = {[&](const std::string& key) { return read[key]; },
                   [&](const std::string& key, int times) { read[key] = times; }};
  const Value start = sitter.game->snapshot();
  const auto run_shows_tip = [&] {
    sitter.game->restore(start);
    sitter.runner.emplace(frontend.stage(), definition(), make_view, *sitter.game);
    sitter.runner->moment.live = true;
    sitter.play(2);
    sitter.shoot();
    return std::ranges::count(frontend.hud.places(), stage::HudRole::tip, &stage::HudPlace::role) > 0;
  };
  EXPECT_TRUE(run_shows_tip());
  EXPECT_TRUE(run_shows_tip());
  sitter.play(1, Input::holding({Button::action}));
  EXPECT_FALSE(run_shows_tip());
}

TEST(View, WordOfAnAchievementWaitsWhileAChestTellsWhatItHeld) {
  Sitter sitter(facing(Id::chest));
  EXPECT_TRUE(sitter.runner->view().has_room_for_notice());
  sitter.play(1, Input::holding({Button::action}));
  EXPECT_FALSE(sitter.runner->view().has_room_for_notice());
  sitter.play(seconds(2), {});
  EXPECT_TRUE(sitter.runner->view().has_room_for_notice());
}

TEST(View, TheEndingShowsWhereTheKeyWasUnlessItWasFound) {
  Rig rig = facing(Id::key);
  const Tile key = rig.first(Id::key);
  Sitter sitter(rig);
  const std::optional<stage::Ending::Secret> secret = sitter.runner->view().ending().secret;
  ASSERT_TRUE(secret);
  EXPECT_EQ(secret->at, Vec2(key.x, key.y));
  sitter.play(1, Input::holding({Button::action}));
  EXPECT_FALSE(sitter.runner->view().ending().secret);
}

TEST(TheExit, TheExitIsAYellowPatchOfFloor) {
  const auto yellow_pixels = [](const Rig& rig) {
    const auto is_yellow = [](render::Texel it) { return it.r > 190 && it.g > 160 && it.b < 70; };
    return std::ranges::count_if(shot_of(rig).cropped({0, 100}, {320, 80}).texels, is_yellow);
  };
  EXPECT_GT(yellow_pixels(facing(Id::exit)), 500);
  EXPECT_LT(yellow_pixels(facing(Id::chest)), 20);
}

TEST(TheHud, TheScreenShowsARunningStopwatchAndTheHighScore) {
  EXPECT_EQ(stopwatch_text(3750), "1:02.5");
  Rig rig = facing(Id::chest);
  const render::Image plain = shot_of(rig);
  EXPECT_FALSE(shot_of(rig, 5000) == plain);
  rig.state.clock += 6;
  EXPECT_FALSE(shot_of(rig) == plain);
}

TEST(TheKey, UnwindsNoThreadUnlessThatAssistIsOn) {
  Rig rig = facing(Id::key);
  rig.click();
  rig.play(2 * rig.config.tuning.player.thread_ticks);
  ASSERT_TRUE(has_key(rig.state));
  EXPECT_FALSE(thread_shows(rig.config, rig.state));
  EXPECT_TRUE(Rules::configure(catalog::standard_setup(definition(), 1, {.twists = {"thread"}})).tuning.player.thread);
}

TEST(TheKey, UnwindsAThreadToTheExitOnlyOnceItHasBeenCarriedForAWhile) {
  Rig rig = facing(Id::key);
  rig.config.tuning.player.thread = true;
  const Ticks wait = rig.config.tuning.player.thread_ticks;
  rig.play(wait + 1);
  EXPECT_FALSE(thread_shows(rig.config, rig.state));
  rig.click();
  rig.play(wait - seconds(1));
  EXPECT_FALSE(thread_shows(rig.config, rig.state));
  rig.state.player.heading = (rig.state.player.heading + Angle::degrees(180)).wrapped();
  const auto dungeon = [&] {
    Sitter sitter(rig);
    sitter.runner->moment.hud = false;
    return sitter.shoot();
  };
  const render::Image without = dungeon();
  rig.play(seconds(2));
  EXPECT_TRUE(thread_shows(rig.config, rig.state));
  EXPECT_FALSE(dungeon() == without);
}

TEST(Landmarks, EachHasAModel) {
  clew::test::Offscreen offscreen({64, 36});
  for (const std::string_view name : names_of<Feature>)
    EXPECT_FALSE(
        model_named(offscreen.frontend.graphics.art, "landmarks/" + std::string(name)).geometry().indices.empty());
}

TEST(Landmarks, EachHasAName) {
  clew::test::Offscreen offscreen({64, 36});
  const stage::Stage stage = offscreen.frontend.stage();
  for (const std::string_view name : names_of<Feature>)
    EXPECT_TRUE(stage.text.find("chests.landmarks." + std::string(name)));
  for (const std::string_view name : names_of<Hue>) EXPECT_TRUE(stage.text.find("chests.hues." + std::string(name)));
}

TEST(Landmarks, OneIsNamedOnlyWhileItIsInSight) {
  clew::test::Offscreen offscreen({64, 36});
  render::Art& art = offscreen.frontend.graphics.art;
  Rig rig(1, 3);
  const Dungeon dungeon(art, art.tiles("games/chests/masonry_half"), rig.config, rig.state);
  const Landmark& landmark = *std::ranges::find_if(dungeon.masonry().landmarks, needs_wall, &Landmark::feature);
  const auto is_named = [&](Tile from, Direction looking) {
    rig.state.player = {centre_of(from), heading_of(looking)};
    return dungeon.landmark_in_view(rig.state) == &landmark;
  };
  const Direction aside = turned(landmark.wall, 1);
  EXPECT_TRUE(is_named(step(landmark.at, opposite(landmark.wall)), landmark.wall));
  EXPECT_FALSE(is_named(landmark.at, opposite(landmark.wall)));
  EXPECT_FALSE(is_named(step(landmark.at, aside, 2), opposite(aside)));
  EXPECT_FALSE(is_named(step(landmark.at, landmark.wall, 2), opposite(landmark.wall)));
}

TEST(Depths, EachHasANameItsLitterAndFourQuartersOfDifferentShapes) {
  clew::test::Offscreen offscreen({64, 36});
  const stage::Stage stage = offscreen.frontend.stage();
  const Config config = Rig().config;
  std::set<std::string_view> names;
  for (int32_t level = 1; level <= 15; ++level) {
    const Depth& depth = depth_of(config, level);
    EXPECT_TRUE(names.insert(depth.name).second);
    EXPECT_TRUE(stage.text.find("chests.depths." + std::string(depth.name)));
    for (const std::string_view name : depth.litter)
      EXPECT_NO_THROW(model_named(stage.graphics.art, "litter/" + std::string(name)));
    for (const Stone stone : every<Stone>) EXPECT_EQ(std::ranges::count(depth.quarters, stone, &Quarter::stone), 1);
  }
}

TEST(ASlipOfTheFinger, TheClickThatClosesAMenuAndCapturesTheMouseOpensNothing) {
  const stage::Profile profile = stage::load_profile(definition());
  stage::Controls controls(profile);
  controls.handling.bindings = profile.bindings;
  ui::Devices devices;
  const auto mouse = [&](float down) {
    devices.update(std::array<platform::Event, 1>{platform::Moved{ui::Control::mouse_left, down}});
  };
  Rig rig = facing(Id::chest);
  const auto frame = [&] {
    controls.read(devices, 0.016F);
    rig.play(1, controls.take());
  };
  mouse(1);
  devices.guard(ui::Change::choice, 0);
  controls.release();
  devices.update({});
  frame();
  mouse(0);
  frame();
  EXPECT_TRUE(rig.log.empty());
  devices.update({}, 1);
  mouse(1);
  frame();
  EXPECT_EQ(rig.log.size(), 1U);
}

TEST(TheLastScene, EndsOrIsSkippedAndLeavesATableau) {
  const sim::GameDefinition& game = catalog::game_named("chests");
  clew::test::LastScenes scenes{game, make_view, catalog::standard_setup(game, 3)};
  scenes.expect_to_end_or_be_skipped(4.1F);
  scenes.expect_a_tableau_when_given_up();
}

TEST(TheLastScene, ShowsWhereTheKeyLayUnlessTheRunWasGivenUpOrIsTheDailyOne) {
  const auto last_scene = [](const sim::Inputs& last, bool daily, bool starred) {
    Rig rig = facing(Id::chest);
    rig.state.ids[rig.first(Id::chest)] = Id::opened;
    Sitter sitter(rig);
    stage::Stage stage = sitter.offscreen.frontend.stage();
    stage.daily = daily;
    sitter.runner.emplace(stage, definition(), make_view, *sitter.game);
    sitter.play(1, last.front());
    sitter.runner->linger(8);
    EXPECT_EQ(sitter.runner->ending().secret.has_value(), starred);
    return sitter.shoot();
  };
  const Input bitten = Input::holding({Button::action});
  const sim::Inputs given_up = sim::Inputs::asking(sim::Request::quit);
  EXPECT_FALSE(last_scene(bitten, false, true) == last_scene(bitten, true, false));
  EXPECT_TRUE(last_scene(given_up, false, false) == last_scene(given_up, true, false));
}

}  // namespace
}  // namespace clew::chests::test
