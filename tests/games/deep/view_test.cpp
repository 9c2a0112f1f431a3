// What the picture shows in the standard mode.
#include <numeric>
#include <set>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "games/deep/aquarium.hpp"
#include "games/deep/view/habitat.hpp"
#include "games/last_scene_check.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::deep {
namespace {

class Picture : public testing::Test {
 protected:
  /// Two passages with one wall between, joined far to the east. The fish is at (3, 1).
  static Tank passages(std::string near, std::string far) {
    near.resize(30, '.');
    far.resize(30, '.');
    const std::string rock(31, '#');
    return Tank({rock, near + "#", std::string(29, '#') + ".#", far + "#", rock});
  }

  test::Offscreen offscreen_{{960, 400}};
};

using Endings = Picture;
using FloatingNumbers = Picture;
using TheFishsWake = Picture;

TEST_F(Picture, TheLanternLightsItsPassageAndNotTheFarSideOfAWall) {
  const Aquarium tank(offscreen_, passages("#..S", "#"));
  EXPECT_GT(tank.brightness_at({5, 1}), lit);
  EXPECT_LT(tank.brightness_at({3, 3}), dark);
  EXPECT_LT(tank.brightness_at({10, 1}), dark);
}

TEST_F(Picture, AJellyfishLightsTheFishsPassageOnlyFromInsideIt) {
  const Aquarium empty(offscreen_, passages("#..S", "#"));
  const Aquarium hidden(offscreen_, passages("#..S", "#...B"));
  EXPECT_TRUE(offscreen_.shoot(hidden.runner) == offscreen_.shoot(empty.runner));

  const Aquarium shown(offscreen_, passages("#..S......B", "#"));
  EXPECT_GT(shown.colour_at({10, 1}).b, shown.colour_at({10, 1}).r + lit);
  EXPECT_GT(shown.colour_at({9, 1}).b, empty.colour_at({9, 1}).b + dark);
  EXPECT_LT(shown.brightness_at({10, 3}), dark);
}

TEST_F(Picture, AnEggGlowsFaintlyThroughAWall) {
  const float glow = Aquarium(offscreen_, passages("#..S", "#..o")).brightness_at({3, 3});
  EXPECT_GT(glow, dark + 10);
  EXPECT_LT(glow, Aquarium(offscreen_, passages("#..S.o", "#")).brightness_at({5, 1}) / 2);
}

TEST_F(Picture, AnUnseenAnglersLureGlowsEvenWhereItHangsOverLitRock) {
  Tank tank = passages("#..S", "#..A");
  tank.creature().at.y -= 0.25_fx;
  tank.creature().velocity = {0_fx, -0.01_fx};
  const float bare = Aquarium(offscreen_, passages("#..S", "#")).colour_at({3, 2}).g;
  EXPECT_GT(Aquarium(offscreen_, tank).colour_at({3, 2}).g, bare + dark);
}

TEST_F(Picture, AnUnchargedEelShowsOnlyInTheFishsLight) {
  const render::Image empty = offscreen_.shoot(Aquarium(offscreen_, passages("#..S", "#")).runner);
  EXPECT_TRUE(offscreen_.shoot(Aquarium(offscreen_, passages("#..S......L", "#")).runner) == empty);
  EXPECT_FALSE(offscreen_.shoot(Aquarium(offscreen_, passages("#..S..L", "#")).runner) == empty);

  Tank charged = passages("#..S......L", "#");
  charged.creature().begin(Action::winding_up, 30);
  Aquarium tank(offscreen_, charged);
  tank.runner.linger(0.4F);
  EXPECT_GT(tank.brightness_at({10, 1}), lit);
}

TEST_F(Picture, AnEelsHitLightsTheMazeAroundForAMoment) {
  Aquarium tank(offscreen_, passages("#..SL", "#"));
  EXPECT_LT(tank.brightness_at({3, 3}), dark);
  for (Ticks tick = 0; tick < seconds(3) && tank.state().fish.stun == 0; ++tick) tank.step();
  for (Ticks tick = 0; tick < 30; ++tick) tank.step();
  EXPECT_GT(tank.brightness_at({3, 3}), lit);
  for (Ticks tick = 0; tick < 90; ++tick) tank.step();
  EXPECT_LT(tank.brightness_at({3, 3}), dark);
}

TEST_F(Picture, InkCoversWhatTheLanternLit) {
  Tank inked = passages("#..S", "#");
  inked.fish().ink = 180;
  EXPECT_LT(Aquarium(offscreen_, inked).brightness_at({5, 1}),
            Aquarium(offscreen_, passages("#..S", "#")).brightness_at({5, 1}) / 2);
}

/// How many pixels of the picture's middle third the numbers change. The rest of the HUD is in its corner.
int number_pixels(Aquarium& tank) {
  const auto middle = [&](bool hud) {
    tank.runner.moment.hud = hud;
    return tank.offscreen.shoot(tank.runner).cropped(tank.offscreen.size / 3 - Pixels(0, 40), tank.offscreen.size / 3);
  };
  const render::Image with = middle(true);
  const render::Image without = middle(false);
  return std::inner_product(with.texels.begin(), with.texels.end(), without.texels.begin(), 0, std::plus(),
                            std::not_equal_to());
}

TEST_F(FloatingNumbers, ANumberFloatsUpForAnEggAndForAHitButNotForATurtle) {
  for (const char letter : {'o', 'B', 'T'}) {
    Tank scene = passages(std::string("#..S") + letter, "#");
    if (letter == 'T') scene.state.eggs.resize(scene.state.eggs.size() + std::exchange(scene.creature().eggs, 0));
    Aquarium tank(offscreen_, scene);
    for (Ticks tick = 0; tick < 32; ++tick) tank.step(Input::holding({Button::right}));
    EXPECT_EQ(number_pixels(tank) > 50, letter != 'T') << letter;
  }
}

TEST_F(TheFishsWake, TheFishTrailsParticles) {
  Aquarium tank(offscreen_, passages("#..S", "#"));
  const auto sparks_behind = [&] {
    const render::Image part = offscreen_.shoot(tank.runner).cropped(offscreen_.size / 2 - Pixels(110, 12), {70, 24});
    return std::ranges::count_if(part.texels, [](render::Texel it) { return it.b > 200; });
  };
  tank.runner.linger(1);
  const auto resting = sparks_behind();
  for (Ticks tick = 0; tick < 60; ++tick) tank.step(Input::holding({Button::right}));
  EXPECT_GT(sparks_behind(), resting + 20);
}

TEST_F(Picture, TheHudKeepsItsPartsApartOnEveryScreenAndInHalfOfOne) {
  Tank scene = passages("#..S.....o", "#");
  scene.state.collected = eggs_for_medal[index_of(Medal::bronze)] - 1;
  scene.state.eggs.resize(20 - scene.state.collected);
  Aquarium tank(offscreen_, scene);
  for (Ticks tick = 0; tick < seconds(4) && medal_for(tank.state().collected) == Medal::none; ++tick)
    tank.step(Input::holding({Button::right}));
  // Until the egg's number has gone.
  tank.runner.linger(1.2F);
  test::expect_draws_in_any_rectangle(offscreen_, tank.runner);
  test::expect_hud_keeps_apart(offscreen_, tank.runner);
  EXPECT_EQ(medal_for(tank.state().collected), Medal::bronze);
}

TEST_F(Picture, EveryCreatureShowsWhateverItIsDoing) {
  offscreen_.size = {96, 54};
  const render::Image empty = offscreen_.shoot(Aquarium(offscreen_, passages("#..S", "#")).runner);
  for (const char letter : std::string_view("ALBGOT")) {
    for (const Action action : {Action::winding_up, Action::stunned}) {
      Tank scene = passages(std::string("#..S.") + letter, "#");
      scene.creature().begin(action, 30);
      scene.creature().velocity.x = -0.01_fx;
      Aquarium tank(offscreen_, scene);
      const render::Image first = offscreen_.shoot(tank.runner);
      tank.runner.linger(0.3F);
      EXPECT_FALSE(first == empty) << letter;
      EXPECT_FALSE(offscreen_.shoot(tank.runner) == first) << letter;
    }
  }
}

TEST_F(Picture, ShowsTheGhostOfARacedRun) {
  Aquarium tank(offscreen_, passages("#..S", "#"));
  Aquarium ghost(offscreen_, passages("#..S", "#"));
  for (Ticks tick = 0; tick < 30; ++tick) ghost.step(Input::holding({Button::right}));
  const render::Image alone = offscreen_.shoot(tank.runner);
  tank.runner.moment.ghosts = {ghost.game.get()};
  tank.runner.linger(0);
  EXPECT_FALSE(offscreen_.shoot(tank.runner) == alone);
}

TEST_F(Picture, TheLureTurnsFromGreenToRed) {
  float last = 0;
  for (const int32_t eggs : {0, 4, 8, 12}) {
    Tank scene = passages("#..S", "#..A");
    scene.state.eggs.resize(20 - eggs);
    scene.state.collected = eggs;
    scene.creature().at.x = 2.35_fx;
    scene.creature().velocity.x = 0.01_fx;
    const Vec3 glow = Aquarium(offscreen_, scene).colour_at({3, 3});
    EXPECT_EQ(glow.g > glow.r * 1.2F, eggs == 0);
    EXPECT_GT(glow.r / glow.g, last) << eggs;
    last = glow.r / glow.g;
  }
}

TEST_F(Endings, EachOfTheFourResultsHasItsOwnEnding) {
  std::set<std::string> seen;
  for (const int32_t eggs : eggs_for_medal) {
    Tank tank = passages("#..S", "#");
    tank.state.eggs.resize(20 - eggs);
    tank.state.collected = eggs;
    tank.fish().hp = 0;
    const Aquarium ended(offscreen_, tank);
    const stage::Ending ending = ended.runner.view().ending();
    EXPECT_NO_THROW(offscreen_.frontend.graphics.art.picture(ending.emblem));
    EXPECT_FALSE(ended.runner.view().holds_game());
    seen.insert({ending.headline, ending.emblem});
  }
  EXPECT_EQ(seen.size(), 8);
}

TEST_F(Picture, TheLastEggStartsAShortSwimHome) {
  Tank last = passages("#..S.....o", "#");
  last.state.eggs.resize(1);
  last.state.collected = 19;
  Aquarium tank(offscreen_, last);
  for (Ticks tick = 0; tick < seconds(4) && !tank.game->over(); ++tick) tank.step(Input::holding({Button::right}));
  EXPECT_TRUE(tank.runner.view().holds_game());
  tank.runner.linger(7);
  EXPECT_FALSE(tank.runner.view().holds_game());
}

TEST_F(Endings, TheEggsOfAFishThatDiesStillHatchAtHome) {
  const auto fry_round_home = [&](int32_t eggs) {
    Tank tank = passages("#..S", "#");
    tank.state.eggs.resize(20 - eggs);
    tank.state.collected = eggs;
    tank.fish() = {.at = centre_of({20, 1}), .hp = 0};
    const Pixels nest(stage::above_results({0, 0, Vec2(offscreen_.size).x, Vec2(offscreen_.size).y}).centre());
    const render::Image middle = offscreen_.shoot(Aquarium(offscreen_, tank).runner).cropped(nest - 90, Pixels(180));
    return std::ranges::count_if(middle.texels,
                                 [](render::Texel it) { return it.r > 220 && it.g > 170 && it.b < 150; });
  };
  EXPECT_GT(fry_round_home(7), fry_round_home(1) + 200);
}

TEST_F(Picture, TheOpenSeaShowsBeyondADimLanternAndTellsNothingOfTheMaze) {
  const auto late = [&](std::string far) {
    Tank tank = passages("#..S", std::move(far));
    tank.state.eggs.resize(4);
    tank.state.collected = 16;
    return Aquarium(offscreen_, tank).colour_at({8, 3});
  };
  EXPECT_GT(late("#").b, lit);
  EXPECT_EQ(late("#"), late("#########"));
}

TEST(Habitats, TheSeedChoosesTheReefsLook) {
  std::set<const Habitat*> looks;
  for (Seed seed = 1; seed <= 4; ++seed) looks.insert(&habitat_of(Tank(seed).config));
  EXPECT_EQ(looks.size(), 4);
}

TEST(TheLastScene, EndsOrIsSkippedAndLeavesATableau) {
  const sim::GameDefinition& game = catalog::game_named("deep");
  clew::test::LastScenes scenes{game, make_view, catalog::standard_setup(game, 2)};
  scenes.expect_to_end_or_be_skipped(4.2F);
  scenes.expect_a_tableau_when_given_up();
}

}  // namespace
}  // namespace clew::deep
