#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/frame_bench.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "cli/stopwatch.hpp"
#include "net/rollback.hpp"
#include "platform/headless/headless.hpp"
#include "sim/verify.hpp"
#include "stage/view/autoplay.hpp"
#include "stage/view/profile.hpp"

namespace clew::cli {
namespace {

constexpr Ticks longest_sample = seconds(5 * 60);
constexpr double least_timed_ms = 400;

double ticks_a_second(const sim::GameDefinition& game, const sim::Replay& replay) {
  double spent = 0;
  int64_t ticks = 0;
  for (; spent < least_timed_ms; ticks += replay.inputs.size()) {
    const std::unique_ptr<sim::Game> played = game.rules.start(replay.setup);
    spent += milliseconds_for([&] {
      for (int32_t index = 0; index < replay.inputs.size(); ++index) played->step(replay.inputs[index]);
    });
  }
  return ticks / spent * 1000;
}

/// The 99th percentile of the time of a tick in a mode for two whose other seat is always this many ticks late.
double rollback_milliseconds(const sim::GameDefinition& game, const sim::Replay& replay) {
  constexpr int32_t ticks_late = 8;
  net::Rollback rollback(game, replay.setup, {}, 0);
  std::vector<double> times;
  for (int32_t index = 0; rollback.inputs[0].size() < replay.inputs.size(); ++index) {
    const int32_t own = rollback.inputs[0].size();
    if (const int32_t far = rollback.inputs[1].size(); far <= index - ticks_late && far < own)
      rollback.inputs[1].add(replay.inputs[far][1]);
    times.push_back(milliseconds_for([&] { rollback.advance([&] { return replay.inputs[own][0]; }); }));
  }
  std::ranges::sort(times);
  return times[times.size() * 99 / 100];
}

Value measure(const sim::GameDefinition& game, const sim::Setup& setup, const FrameTrial& trial) {
  stage::Autoplay recording(game, setup, "expert");
  recording.run_to(longest_sample);
  const sim::Replay replay = recording.run().replay();

  const FrameFigures frames = time_frames(game, replay, trial);
  const double verifying = milliseconds_for([&] { sim::first_difference(game.rules, replay); });
  const auto rounded = [](double figure) { return std::round(figure * 100) / 100; };
  Value figures = Value::map({{"game", game.rules.id},
                              {"mode", setup.mode},
                              {"ticks_per_second", std::llround(ticks_a_second(game, replay))},
                              {"frame_ms_p50", rounded(frames.median)},
                              {"frame_ms_p99", rounded(frames.p99)},
                              {"frame_ms_max", rounded(frames.longest)},
                              {"render_scale", rounded(frames.scale)},
                              {"quad_ms", rounded(frames.quad)},
                              {"quad_ratio", rounded(frames.median / frames.quad)},
                              {"quads_p99", rounded(frames.p99 / frames.quad)},
                              {"quads_max", rounded(frames.longest / frames.quad)},
                              {"own_ms", rounded(frames.own)},
                              {"draw_calls", frames.draw_calls},
                              {"from_tick", frames.from_tick},
                              {"open_ms", rounded(frames.opening)},
                              {"seek_ms", rounded(frames.seek)},
                              {"verify_ms", rounded(verifying)},
                              {"verify_ticks", replay.result.ticks},
                              {"memory_mb", rounded(frames.megabytes)}});
  if (game.rules.seats(setup.mode) > 1 && setup.mode != sim::race_mode)
    figures.set("rollback_quads", std::round(rollback_milliseconds(game, replay) / frames.quad * 1e4) / 1e4);
  return figures;
}

std::vector<sim::Setup> chosen_setups(const sim::GameDefinition& game, const Arguments& arguments) {
  std::vector<sim::Setup> setups{chosen_setup(game, arguments)};
  if (arguments.has("--all-modes")) {
    setups.clear();
    for (const std::string_view mode : game.rules.all_modes(game.rules.latest()))
      setups.push_back(catalog::standard_setup(game, 0, {.mode = std::string(mode)}));
  }
  const Seed seed =
      arguments.has("--seed") ? chosen_setup(game, arguments).seed : stage::load_profile(game).preview_seed;
  for (sim::Setup& setup : setups) setup.seed = seed;
  return setups;
}

void print_figures(const Value& figures) {
  std::string line = fmt::format("{:8} {:13}", figures.at("game").as_text(), figures.at("mode").as_text());
  for (const auto& [name, figure] : figures.as_map()) {
    if (name != "game" && name != "mode") line += fmt::format("  {} {}", name, figure.as_number(0, HUGE_VAL));
  }
  print_line(line);
}

int run_bench(const Arguments& arguments) {
  const Pixels size = chosen_size(arguments);
  const FrameTrial trial{size, chosen_quality(arguments, render::Quality::automatic), arguments.has("--whole")};
  const sim::GameDefinition* only = arguments.has("GAME") ? &chosen_game(arguments.text("GAME")) : nullptr;
  for (const char* option :
       {"--mode", "--twist", "--knot", "--revision", "--maze", "--tuning", "--items", "--monsters", "--trial"}) {
    if (arguments.has("--all-modes") && arguments.has(option))
      throw UsageError(fmt::format("--all-modes times each mode as it is, and takes no {}", option));
  }
  for (const sim::GameDefinition* game : catalog::games()) {
    if (only != nullptr && game != only) continue;
    for (const sim::Setup& setup : chosen_setups(*game, arguments)) {
      // Each gets a context of its own, so that what the driver kept of the last is not counted as its memory.
      const platform::Headless platform({size.x, size.y});
      (arguments.has("--json") ? print_json : print_figures)(measure(*game, setup, trial));
    }
  }
  return exit_done;
}

}  // namespace

Command bench_command() {
  return {"bench", "Time the rules and the picture", "clew bench knight --size 1280x720",
          with_setup_options(
              {"GAME", "", "One of: " + catalog::game_ids() + "; all if left out"},
              {size_option(),
               quality_option(),
               {"--whole", "", "Time every frame of the run and its ending, in place of its busiest five seconds"},
               {"--all-modes", "", "Time every mode, those for two and the race among them"},
               json_option()}),
          run_bench};
}

}  // namespace clew::cli
