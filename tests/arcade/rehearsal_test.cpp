// Every mode has its shaders ready as it opens.
#include "arcade/shell/listed_views.hpp"
#include "stage/view/autoplay.hpp"
#include "support/modes_for_two.hpp"
#include "support/offscreen.hpp"

namespace clew::arcade {
namespace {

std::vector<test::GameMode> all_modes() {
  std::vector<test::GameMode> all;
  for (const sim::GameDefinition* game : catalog::games()) {
    for (const std::string_view mode : game->rules.all_modes(game->rules.latest()))
      all.push_back({std::string(game->rules.id), std::string(mode)});
  }
  return all;
}

class Rehearsal : public testing::TestWithParam<test::GameMode> {
 protected:
  Rehearsal() { graphics.detail.effects = false; }

  const sim::GameDefinition& game = catalog::game_named(GetParam().game);
  const sim::Setup setup = GetParam().setup(21);
  test::Offscreen offscreen{{160, 90}};
  render::Graphics& graphics = offscreen.frontend.graphics;
};

TEST_P(Rehearsal, LeavesNoShaderForLaterInTheRunOrForItsLastScene) {
  std::optional<size_t> ready;
  for (Ticks tick = 0;; tick += seconds(45)) {
    stage::Autoplay autoplay(game, setup, "expert");
    offscreen.shoot(autoplay.open(offscreen.frontend.stage(), view_maker(game), tick));
    if (!ready) ready = graphics.shaders_kept();
    ASSERT_EQ(graphics.shaders_kept(), ready) << "at tick " << tick;
    if (autoplay.finished() || tick >= seconds(270)) break;
  }
  sim::Run given_up(game.rules, setup);
  given_up.quit();
  offscreen.shoot(stage::ViewRunner(offscreen.frontend.stage(), game, view_maker(game), given_up.game()));
  EXPECT_EQ(graphics.shaders_kept(), ready);
}

TEST_P(Rehearsal, LeavesNoMarkOnThePicture) {
  const auto first_frame = [&](bool rehearses) {
    graphics.rehearses = rehearses;
    stage::Autoplay autoplay(game, setup, "expert");
    return offscreen.shoot(autoplay.open(offscreen.frontend.stage(), view_maker(game), 0));
  };
  const render::Image plain = first_frame(false);
  EXPECT_TRUE(first_frame(true) == plain);
}

INSTANTIATE_TEST_SUITE_P(All, Rehearsal, testing::ValuesIn(all_modes()), testing::PrintToStringParamName());

}  // namespace
}  // namespace clew::arcade
