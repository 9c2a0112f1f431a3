#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "arcade/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "platform/headless/headless.hpp"
#include "stage/studio.hpp"

namespace clew::cli {
namespace {

constexpr Ticks longest_sample = seconds(5 * 60);
constexpr double least_timed_ms = 400;
constexpr int settling_frames = 100;
constexpr int timed_frames = 300;

template <class Work>
double milliseconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double ticks_a_second(const stage::Cartridge& game, const sim::Replay& replay) {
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

Value measure(const stage::Cartridge& game, Pixels size, render::Quality quality) {
  const stage::Profile profile = stage::load_profile(game);
  stage::Rehearsal recording(game, stage::standard_setup(game, profile.preview_seed), "expert");
  recording.run_to(longest_sample);
  const sim::Replay replay = recording.run().replay();

  stage::Studio studio;
  studio.dress_for(profile);
  render::Governor governor;
  governor.start(quality, render::Graphics::is_software(), size.x * size.y);
  stage::Rehearsal rehearsal(game, replay);
  const stage::Show& show = rehearsal.open(studio.stage(), profile.preview_tick);
  std::vector<double> times;
  float scale = 1;
  const int64_t calls_before = render::draw_calls();
  for (int frame = -settling_frames; frame < timed_frames; ++frame) {
    studio.graphics.detail = governor.detail();
    const double spent = milliseconds_for([&] {
      rehearsal.advance(1.F / ticks_per_second);
      studio.graphics.draw_screen(size, [&] {
        studio.ui.begin_frame(1.F / ticks_per_second);
        show.draw();
      });
      render::Graphics::finish();
    });
    governor.note_frame(static_cast<float>(spent));
    if (frame < 0) continue;
    times.push_back(spent);
    scale = std::min(scale, studio.graphics.detail.scale);
  }
  std::ranges::sort(times);
  const auto rounded = [](double figure) { return std::round(figure * 100) / 100; };
  return Value::map({{"game", game.rules.id},
                     {"ticks_per_second", std::llround(ticks_a_second(game, replay))},
                     {"frame_ms_p50", rounded(times[times.size() / 2])},
                     {"frame_ms_p99", rounded(times[times.size() * 99 / 100])},
                     {"render_scale", rounded(scale)},
                     {"draw_calls", (render::draw_calls() - calls_before) / (settling_frames + timed_frames)}});
}

int run_bench(const Arguments& arguments) {
  const Pixels size = chosen_size(arguments);
  const render::Quality quality = chosen_quality(arguments, render::Quality::automatic);
  const stage::Cartridge* only = arguments.has("GAME") ? &chosen_game(arguments.text("GAME")) : nullptr;
  const platform::Headless platform({size.x, size.y});
  for (const stage::Cartridge* game : arcade::games()) {
    if (only != nullptr && game != only) continue;
    const Value figures = measure(*game, size, quality);
    if (arguments.has("--json")) {
      print_json(figures);
      continue;
    }
    std::string line = fmt::format("{:8}", game->rules.id);
    for (const auto& [name, figure] : figures.as_map()) {
      if (name != "game") line += fmt::format("  {} {}", name, figure.as_number(0, HUGE_VAL));
    }
    print_line(line);
  }
  return exit_done;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "Time the rules and the picture",
          "clew bench knight --size 1280x720",
          {{"GAME", "", "One of: " + arcade::game_ids() + "; all if left out"},
           size_option(),
           quality_option(),
           json_option()},
          run_bench};
}

}  // namespace clew::cli
