// What the real renderer shows of a scene that is drawn in text.
#pragma once

#include "content/toml.hpp"
#include "core/codec.hpp"
#include "games/deep/homecoming_tank.hpp"
#include "games/deep/view/view.hpp"
#include "sim/game_of.hpp"
#include "support/hud_check.hpp"

namespace clew::deep {

/// A tank with a view on it. The fish starts in the middle of the picture.
struct Aquarium {
  std::unique_ptr<sim::Game> game;
  stage::ViewRunner runner;
  test::Offscreen& offscreen;
  Vec2 start;

  static std::unique_ptr<sim::Game> game_of(const Tank& tank) {
    sim::Setup setup = tank.state.homecoming ? homecoming_setup(1) : setup_of(1);
    setup.maze = to_rows(maze::Layout{tank.config.reef.walls, tank.config.reef.home});
    if (tank.state.homecoming) {
      constexpr std::string_view no_traps =
          "reef.currents = 0\nhomecoming.reefs = { kelp_beds = [0, 0, 0], hazards = [0, 0, 0] }";
      catalog::apply_tuning(definition(), setup, content::parse_toml(no_traps));
    }
    const Value snapshot = Value::map({{"tick", 0}, {"state", encode(with_eggs_afar(tank))}});
    auto game = rulebook().start(setup);
    game->restore(snapshot);
    return game;
  }

  /// A tank hides its spare eggs in the rock, where no real game may have them.
  static State with_eggs_afar(const Tank& tank) {
    State state = tank.state;
    std::ranges::replace(state.eggs, Tile{0, 0}, open_tiles(tank.config.reef.walls).back());
    return state;
  }

  Aquarium(test::Offscreen& on, const Tank& tank)
      : game(game_of(tank)),
        runner(on.frontend.stage(), definition(), make_view, *game),
        offscreen(on),
        start(to_vec(tank.state.fish.at)) {
    runner.moment.hud = false;
  }

  void step(Input input = {}) {
    game->step(input);
    runner.view().observe();
    runner.linger(1.F / ticks_per_second);
  }

  const State& state() const { return sim::Playing<Rules>::of(*game).state(); }

  /// The mean colour of the middle of a block, from 0 to 255.
  Vec3 colour_at(Tile block) const {
    const float view =
        to_float(view_reach(difficulty_at(sim::Playing<Rules>::of(*game).config().tuning, state().collected)));
    const Pixels middle =
        offscreen.size / 2 + Pixels((Vec2(block.x, block.y) - start) * (offscreen.size.y / 2.F / view));
    const render::Image part = offscreen.shoot(runner).cropped(middle - 15, {30, 30});
    Vec3 sum(0);
    for (const render::Texel texel : part.texels) sum += Vec3(texel);
    return sum / static_cast<float>(part.texels.size());
  }
  float brightness_at(Tile block) const { return glm::dot(colour_at(block), Vec3(1.F / 3)); }
};

constexpr float dark = 14;
constexpr float lit = 45;

}  // namespace clew::deep
