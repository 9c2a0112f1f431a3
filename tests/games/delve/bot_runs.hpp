// Many runs of one bot, for the tests of balance.
#pragma once

#include <functional>
#include <iostream>

#include "games/delve/table.hpp"
#include "sim/game_of.hpp"

namespace clew::delve {

struct Runs {
  std::vector<sim::Tally> tallies;
  double won_percent = 0;
  double mean_score = 0;
};

/// Is told of each event, and of the state that the player had before it.
using Watcher = std::function<void(const Config& config, const State& before, const Event& event)>;

inline Runs play_runs(sim::Setup setup, std::string_view bot, Seed first, Seed count, const Watcher& watch = {}) {
  Runs runs;
  for (setup.seed = first; setup.seed < first + count; ++setup.seed) {
    const auto game = rulebook().start(setup);
    const auto& playing = sim::Playing<Rules>::of(*game);
    const auto player = definition().make_bot(bot, setup.seed);
    State before = playing.state();
    while (!game->over() && game->tick() < seconds(3600)) {
      game->step(player->decide(*game));
      if (!watch || playing.happened().empty()) continue;
      for (const Event& event : playing.happened()) watch(playing.config(), before, event);
      before = playing.state();
    }
    EXPECT_TRUE(game->over()) << bot << " is stuck on seed " << setup.seed;
    runs.tallies.push_back(game->tally());
    runs.mean_score += game->tally().score / static_cast<double>(count);
    if (game->outcome() == sim::Outcome::won) runs.won_percent += 100.0 / static_cast<double>(count);
  }
  return runs;
}

/// Prints a figure that the manual quotes, and passes it on.
inline double measured(std::string_view name, double figure) {
  std::cout << "  " << name << ": " << figure << '\n';
  return figure;
}

inline double percent(int64_t part, int64_t whole) {
  return 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace clew::delve
