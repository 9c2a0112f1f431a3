// What the picture shows, and what the end screen says.
#include "games/knight/view/view.hpp"
#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "core/codec.hpp"
#include "games/knight/rig.hpp"
#include "games/knight/view/chase_camera.hpp"
#include "games/knight/view/descent/gauges.hpp"
#include "games/knight/view/reckoning.hpp"
#include "games/knight/view/threats.hpp"
#include "games/last_scene_check.hpp"
#include "sim/game_of.hpp"
#include "stage/view/autoplay.hpp"
#include "support/hud_check.hpp"

namespace clew::knight::test {
namespace {

struct Sitter {
  clew::test::Offscreen offscreen;

  render::Image shoot(const State& state, const sim::Game* ghost = nullptr) {
    const auto game = rulebook().start(setup_of(1));
    game->restore(game->snapshot().set("state", encode(state)));
    stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game);
    runner.moment.ghosts = {ghost};
    runner.linger(0.3F);
    return offscreen.shoot(runner);
  }
};

/// From the compass's middle to the middle of its golden arrow, in pixels; nothing if there is no arrow.
std::optional<Vec2> arrow_in(const render::Image& screen) {
  const Pixels dial(320, 62);
  Vec2 sum(0);
  float count = 0;
  for (const Tile offset : maze::Area::around({}, 18)) {
    const render::Texel texel = screen.at(dial.x + offset.x, dial.y + offset.y);
    const bool on_dial = distance_squared(offset, {}) < 17 * 17;
    if (!on_dial || texel.r < 240 || texel.g < 190 || texel.g > 242 || texel.b > 180) continue;
    sum += Vec2(offset.x, offset.y);
    ++count;
  }
  return count > 60 ? std::optional(sum / count) : std::nullopt;
}

TEST(TheCompass, TheArrowAtTheTopOfTheScreenPointsByTheCamera) {
  Sitter sitter;
  Rig rig;
  rig.floor().has_key = true;
  rig.state.ticks_left -= 1;
  rig.knight().body = {{24, 24}};
  EXPECT_EQ(arrow_in(sitter.shoot(rig.state)), std::nullopt);
  rig.state.hands.idle = 120;
  // The stairs are due north.
  for (const Direction facing : maze::directions) {
    rig.knight().body.facing = facing;
    const std::optional<Vec2> arrow = arrow_in(sitter.shoot(rig.state));
    ASSERT_TRUE(arrow);
    EXPECT_GT(glm::dot(glm::normalize(*arrow), along(-radians_of(facing))), 0.8F) << name_of(facing);
  }
}

TEST(ThePace, HeIsLateSoonerOnAnEarlierFloor) {
  Rig rig;
  EXPECT_FALSE(is_late(rig.state));
  rig.state.ticks_left = seconds(180);
  EXPECT_TRUE(is_late(rig.state));
  rig.state.level = 2;
  EXPECT_FALSE(is_late(rig.state));
}

TEST(ThePace, ThePrizeIsWhatAWinWouldScore) {
  Rig rig;
  rig.state.subtotal = 6420;
  rig.state.ticks_left = seconds(76) - 1;
  EXPECT_EQ(prize_of(rig.state), 28890);
}

TEST(TheCamera, TheCameraTurnsWithHimAndShowsAWizardAtTheEdgeOfItsRange) {
  const auto range = static_cast<float>(Rig().tuning().wizard.range);
  for (const float aspect : {16.F / 9, 4.F / 3, 21.F / 9, 390.F / 844}) {
    for (const Direction facing : maze::directions) {
      const render::Camera camera = chase_camera({}, radians_of(facing), aspect);
      const Rect screen{0, 0, aspect, 1};
      const Vec2 knight = camera.project({}, screen).value();
      const Vec2 hat = camera.project(on_map(along(radians_of(facing)) * range, 1), screen).value();
      EXPECT_NEAR(hat.x, knight.x, 1e-3F);
      EXPECT_GT(hat.y, 0.1F);
      EXPECT_LT(knight.y, 0.8F);
    }
  }
}

TEST(TheCamera, ShowsTheNextTileOverHisHelmInAFight) {
  const Rect screen{0, 0, 1280, 720};
  const render::Camera camera = chase_camera({}, 0, screen.w / screen.h, {.fight = 1});
  EXPECT_LT(camera.project({0, 0, -0.7F}, screen).value().y, camera.project({0, 0.82F, 0}, screen).value().y);
}

TEST(AWizard, WhoIsOffTheScreenIsMarkedAtItsEdge) {
  const Rect screen{0, 0, 1280, 720};
  const render::Camera camera = chase_camera({}, 0, screen.w / screen.h);
  const auto mark = [&](Vec2 wizard) { return threat_place(camera, screen, {}, wizard); };
  EXPECT_EQ(mark({0, -6}), std::nullopt);
  EXPECT_EQ(mark({2, 0}), std::nullopt);
  EXPECT_GT(mark({6, 0}).value().x, 1200);
  EXPECT_LT(mark({-6, 0}).value().x, 80);
  EXPECT_GT(mark({0, 6}).value().y, 640);
}

TEST(ThePicture, TheCameraSeesTheKnightOverAnyWallAndProp) {
  for (const float aspect : {16.F / 9, 390.F / 844}) {
    for (const Framing framing : {Framing{}, {0.5F, 0}, {1, 0}, {0, 0.5F}, {0, 1}}) {
      const Vec3 eye = chase_camera({}, 0, aspect, framing).eye;
      const Vec3 head(0, 0.7F, 0);
      const auto sight_line_at = [&](float distance) {
        return glm::mix(head.y, eye.y, distance / glm::length(from_above(eye)));
      };
      EXPECT_GT(sight_line_at(0.5F), wall_height);
      EXPECT_GT(sight_line_at(0.85F), wall_height + low_prop_height);
      EXPECT_GT(sight_line_at(1.85F), wall_height + tall_prop_height);
    }
  }
}

TEST(ThePicture, TheEndScreenCountsUpTheSubtotalAndBothMultipliers) {
  clew::test::Offscreen offscreen({64, 36});
  State state = Rig().state;
  state.subtotal = 6420;
  state.ticks_left = seconds(75);
  state.floors_won = 3;
  const stage::Ending won = ending_of(offscreen.frontend.text, state, std::nullopt);
  ASSERT_EQ(won.lines.size(), 3U);
  EXPECT_EQ((std::array{won.lines[0].value, won.lines[1].value, won.lines[2].value}), (std::array{6420.0, 3.0, 3.0}));
  EXPECT_EQ(won.lines[1].suffix, "");
  EXPECT_EQ(won.lines[2].suffix, "/2");

  state.floors_won = state.knight.hp = 0;
  EXPECT_EQ(ending_of(offscreen.frontend.text, state, Attacker::ball).reason, "A magic ball got you on floor 1.");
}

TEST(ThePicture, TheShownMultipliersMultiplyOutToTheScore) {
  clew::test::Offscreen offscreen({64, 36});
  Rig rig;
  rig.state.subtotal = 5230;
  rig.state.floors_won = 3;
  for (int32_t left = 1; left < 300; ++left) {
    rig.state.ticks_left = seconds(left);
    rig.knight().hp = 1 + left % full_health;
    int64_t above = 1;
    int64_t below = 1;
    for (const stage::Ending::Line& line : ending_of(offscreen.frontend.text, rig.state, std::nullopt).lines) {
      above *= std::llround(line.value);
      below *= line.suffix.empty() ? 1 : std::stoi(line.suffix.substr(1));
    }
    ASSERT_EQ((above + below - 1) / below, rig.tally().score) << left;
  }
}

TEST(TheHud, KeepsItsPartsApartOnEveryScreenAndInHalfOfOne) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  Rig rig;
  rig.state.subtotal = 6420;
  rig.state.hands.idle = 120;
  const auto game = rulebook().start(setup_of(1));
  game->restore(game->snapshot().set("state", encode(rig.state)));
  stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game);
  runner.linger(1);
  clew::test::expect_draws_in_any_rectangle(offscreen, runner);
  clew::test::expect_hud_keeps_apart(offscreen, runner);
}

TEST(TheHud, KeepsDescentsGaugesApartToo) {
  clew::test::Offscreen offscreen(clew::test::room_for_every_shape);
  stage::Autoplay autoplay(definition(), descent_of(3), "expert");
  stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 5000);
  clew::test::expect_hud_keeps_apart(offscreen, runner);
}

TEST(TheCards, TellWhatIsBelowAndWhichCharmMakesWay) {
  clew::test::Offscreen offscreen({64, 36});
  Rig rig(descent_of(1));
  const auto heading = [&] { return descent::heading_of_offer(offscreen.frontend.text, rig.config, rig.state); };
  EXPECT_EQ(heading(), "Below: wizards and puffballs");
  rig.state.descent->charms.assign(every<descent::Charm>.begin(), every<descent::Charm>.begin() + 6);
  EXPECT_EQ(heading(), "Below: wizards and puffballs. Long thorn makes way.");
}

TEST(TheView, HasAllThatADescentToTheSecondQueenAsksFor) {
  clew::test::Offscreen offscreen({64, 36});
  stage::Autoplay autoplay(definition(), descent_of(3), "expert");
  stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 0);
  const State& state = sim::Playing<Rules>::of(autoplay.game()).state();
  for (int step = 0; !autoplay.finished() && state.level <= 10; ++step) {
    autoplay.advance(0.25F);
    if (step % 16 == 0) offscreen.shoot(runner);
  }
  EXPECT_EQ(state.level, 11);
  EXPECT_EQ(runner.view().ending().lines.at(0).value, 10);
}

TEST(TheView, ShowsAGhostOnTheSameFloor) {
  Sitter sitter;
  const auto ghost = rulebook().start(setup_of(1));
  for (int tick = 0; tick < 30; ++tick) ghost->step(Input::holding({Button::up}));
  const render::Image alone = sitter.shoot(Rig().state);
  EXPECT_TRUE(sitter.shoot(Rig().state) == alone);
  EXPECT_FALSE(sitter.shoot(Rig().state, ghost.get()) == alone);
}

TEST(TheView, HasEveryModelClipAndSoundThatAWholeRunAsksFor) {
  clew::test::Offscreen offscreen({64, 36});
  for (const auto& [bot, outcome] : {std::pair{"regular", sim::Outcome::won}, {"novice", sim::Outcome::lost}}) {
    stage::Autoplay autoplay(definition(), setup_of(1), bot);
    stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 0);
    for (int tenth = 0; !autoplay.finished(); ++tenth) {
      autoplay.advance(0.1F);
      if (tenth % 20 == 0) offscreen.shoot(runner);
    }
    runner.linger(3);
    offscreen.shoot(runner);
    EXPECT_FALSE(runner.view().holds_game());
    EXPECT_EQ(autoplay.game().outcome(), outcome);
  }
}

TEST(TheLastScene, EndsOrIsSkippedAndLeavesATableau) {
  const sim::GameDefinition& game = catalog::game_named("knight");
  clew::test::LastScenes scenes{game, make_view, catalog::standard_setup(game, 3)};
  scenes.expect_to_end_or_be_skipped(3.1F);
  scenes.expect_a_tableau_when_given_up();
}

}  // namespace
}  // namespace clew::knight::test
