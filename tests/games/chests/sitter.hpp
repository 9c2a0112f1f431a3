// A view of a rig's state, in a frontend of its own.
#pragma once

#include "core/codec.hpp"
#include "games/chests/riddles_rig.hpp"
#include "games/chests/turns_rig.hpp"
#include "games/chests/view/view.hpp"
#include "support/hud_check.hpp"

namespace clew::chests::test {

inline sim::Setup setup_for(const Rig& rig) {
  sim::Setup setup = rig.state.riddles ? riddles_setup(rig.config.seed)
                     : rig.state.turns ? turns_setup(rig.config.seed)
                                       : setup_of(rig.config.seed);
  setup.tuning = encode(rig.config.tuning);
  return setup;
}

struct Sitter {
  clew::test::Offscreen offscreen;
  std::unique_ptr<sim::Game> game;
  std::optional<stage::ViewRunner> runner;

  explicit Sitter(const Rig& rig, int32_t best_score = 0, Pixels size = {320, 180})
      : offscreen(size), game(rulebook().start(setup_for(rig))) {
    game->restore(game->snapshot().set("state", encode(rig.state)));
    offscreen.frontend.dress_for(stage::load_profile(definition()));
    runner.emplace(offscreen.frontend.stage(best_score), definition(), make_view, *game);
  }

  void play(Ticks ticks, const Input& input = {}) {
    for (; ticks > 0; --ticks) {
      game->step(input);
      runner->view().observe();
      runner->linger(1.F / ticks_per_second);
    }
  }
  render::Image shoot() { return offscreen.shoot(*runner); }
};

}  // namespace clew::chests::test
